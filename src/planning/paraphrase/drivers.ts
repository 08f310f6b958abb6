// "Three forklifts share the aisle. A driver waits…": the vehicles are counted, and their drivers take the steps.

import type { Frame } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs, mentionsIn } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { isGeneric } from '../discourse/kinds.js';
import { sizeIn } from '../setting/team-size.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';

export function driversIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const doers = story
    .flatMap(mainAtoms)
    .flatMap((atom) => mentionAs(atom, 'actor') ?? [])
    .filter(({ pronoun }) => !pronoun);
  const driver = doers.find(
    (one) => isGeneric(one) && !one.plural && INTERACTION_NOUNS.of(one.noun).includes('driver'),
  );
  const fleet = doers.find((one) => one.plural && sizeIn(one));
  const isCounted = rules.flatMap(mentionsIn).some(({ noun, count }) => noun === fleet?.noun && count);
  // Neither is the crowd in its own right: no one vehicle acts, and no group of drivers.
  const isDriven = isCounted && !doers.some(({ noun, plural }) => noun === (plural ? driver : fleet)?.noun);
  return {
    mention: (mention) =>
      driver && isDriven && mention.noun === fleet?.noun && mention.count
        ? { ...mention, noun: driver.noun, word: driver.word, senses: driver.senses, modifiers: driver.modifiers }
        : mention,
  };
}
