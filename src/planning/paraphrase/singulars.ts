// "The clerk checks the application. Incomplete applications are put on hold." The plural speaks of the one case at hand,
// and its adjective is a condition.
import type { Frame, Mention, Modifier } from '../../english/frames/frame.js';
import { mainAtoms, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import { groupBy } from '../../source/collections.js';
import { isActivity } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';
import { bare, linkOf, stateFrame, withFiller } from './rewrite.js';

/** "Other forms" and "new forms" say which, and not how they are. */
const POINTING: readonly Modifier['senses'][number][] = ['vacuous', 'contrastive', 'other', 'comparative'];

/** The one word that picks out some of a kind. */
function conditionIn({ plural, determiner, pronoun, count, modifiers, restrictions }: Mention): Modifier | undefined {
  const [word, second] = modifiers;
  const isBare = plural && determiner === 'bare' && !pronoun && !count && restrictions.length === 0;
  return isBare && !second && word?.kind === 'adjective' && !word.senses.some((sense) => POINTING.includes(sense))
    ? word
    : undefined;
}

export function singularsIn(told: readonly Frame[]): Rewrite {
  const story = told.filter((frame) => !isGeneral(frame));
  // Where more clauses follow, the adjective governs them too, which one clause cannot see.
  const single = story.map(mainAtoms).filter((atoms) => atoms.length === 1);
  const asserted = new Set(single.flat().map(({ at }) => at.start));
  const byNoun = groupBy(
    story.flatMap(mentionsIn).filter(({ pronoun }) => !pronoun),
    ({ noun }) => [noun],
  );
  function isOneCase({ noun, at }: Mention): boolean {
    const alike = byNoun.get(noun) ?? [];
    return (
      alike.some((one) => !one.plural && one.at.start < at.start) &&
      alike.every((one) => !one.plural || conditionIn(one))
    );
  }
  return {
    frame(frame) {
      const subject = isActivity(frame) && frame.passive && asserted.has(frame.at.start) ? subjectOf(frame) : undefined;
      const word = subject && conditionIn(subject);
      if (frame.kind !== 'event' || !subject || !word || !isOneCase(subject)) return frame;
      const thing = { ...bare(subject), word: subject.noun, modifiers: [], plural: false };
      return linkOf(
        'if',
        stateFrame({ ...thing, at: word.span }, word.word, subject),
        withFiller(frame, subject, thing),
      );
    },
  };
}
