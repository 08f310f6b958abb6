// "She picks one of them to inspect it", "Ask a colleague to countersign it": where a rule speaks of the inspecting, it is done.

import type { Event, Frame } from '../../english/frames/frame.js';
import { framesIn, linksOf, mainAtoms, mapMainAtoms, mentionAs, roleFor, roleOf } from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { isQuantified } from '../setting/team-size.js';
import { isActivity, isDenied, means, participantsOf } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import { junctionOf, type Rewrite } from './rewrite.js';

const verbsIn = (frames: readonly Frame[]): string[] => frames.filter(isActivity).map(({ verb }) => verb);

export function delegationsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = new Set(verbsIn(rules.flatMap(framesIn)));
  const asserted = story.flatMap(mainAtoms);
  const done = new Set(verbsIn(asserted));
  // What is only asked for may be refused, so a text that goes on to ask whether it was done has not said that it is.
  const tested = new Set(
    verbsIn(
      story
        .flatMap(framesIn)
        .flatMap((one) => (one.kind === 'link' && one.marker !== 'purpose' ? mainAtoms(one.subordinate) : [])),
    ),
  );
  const places = new Set(asserted.map(({ at }) => at.start));
  const isDelegation = (event: Event): boolean =>
    places.has(event.at.start) &&
    !isDenied(event) &&
    (INTERACTION_VERBS.of(event.verb).includes('appointing') || means(event, 'directing') || event.verb === 'let') &&
    event.content?.kind === 'infinitive' &&
    verbsIn(mainAtoms(event.content.frame)).some(
      (verb) => ruled.has(verb) && (event.verb === 'let' || (!done.has(verb) && !tested.has(verb))),
    );
  return {
    frame(frame) {
      const doer = frame.kind === 'event' && isDelegation(frame) ? mentionAs(frame, 'object', 'recipient') : undefined;
      if (frame.kind !== 'event' || !doer || !frame.content) return frame;
      const { content, ...choosing } = frame;
      const errand = mapMainAtoms(content.frame, (one) => ({
        ...one,
        tense: 'present',
        roles: [roleFor('actor', doer), ...one.roles.filter(({ name }) => name !== 'actor')],
      }));
      return junctionOf('and', [choosing, errand], frame);
    },
  };
}

/** "The board holds a hearing after it votes": where a rule speaks of the voting and no other sentence does it, this one does. */
export function toldInPassingIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const [forbidden, ruled] = [verbsIn(rules.flatMap(mainAtoms)), verbsIn(rules.flatMap(framesIn))];
  const done = verbsIn(story.flatMap(mainAtoms));
  const links = new Set(story.flatMap(linksOf).map(({ subordinate }) => subordinate.span.start));
  return {
    frame(frame) {
      const isOrdering = frame.kind === 'link' && (frame.marker === 'after' || frame.marker === 'before');
      if (!isOrdering || !links.has(frame.subordinate.span.start)) return frame;
      const { subordinate: other, main } = frame;
      if (
        !isActivity(other) ||
        isDenied(other) ||
        (other.tense === 'gerund' && (frame.marker === 'after' || other.passive)) ||
        done.includes(other.verb) ||
        participantsOf(other).some(isQuantified)
      )
        return frame;
      const [doer] = mainAtoms(main).map((one) => roleOf(one, 'actor'));
      const own = mentionAs(other, 'actor');
      const isSame =
        other.tense === 'gerund' || own?.pronoun === 'reader' || (own?.pronoun !== undefined && !frame.fronted);
      if (!(isSame ? ruled : forbidden).includes(other.verb)) return frame;
      const roles = other.roles.map((role) => (role.name === 'actor' && isSame && doer ? doer : role));
      const step = { ...other, roles, tense: own || other.passive ? 'present' : 'order' } as const;
      return junctionOf('and', frame.marker === 'after' ? [step, main] : [main, step], frame);
    },
  };
}
