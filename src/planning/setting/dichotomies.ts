// "Each card is either idle or busy" makes the two words opposites, for the length of that text.

import type { Atom } from '../../english/frames/frame.js';
import { isAtom, linksOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { gerund, participle } from '../../english/participle.js';
import { eitherPairsIn } from '../discourse/selection.js';
import type { StepEvent } from './step-events.js';

/** A condition may ask for either of two words, and says nothing of a third. */
const isStated = ({ frames }: Sentence): boolean =>
  frames.parts
    .flatMap(({ frame }) => linksOf(frame))
    .every(
      ({ subordinate }) =>
        !subordinate.text.includes('either') ||
        (subordinate.kind === 'or' && subordinate.operands.every((one) => isAtom(one) && one.tense === 'gerund')),
    );

/** Each second word of a pair, to the first. What a step makes so is no such word: before that step, neither holds. */
export function dichotomiesIn(
  sentences: readonly Sentence[],
  atoms: readonly Atom[],
  stepEvents: readonly StepEvent[],
): Map<string, string> {
  const made = new Set(stepEvents.filter(({ awaited }) => !awaited).map(({ event }) => participle(event.verb)));
  // "Either consenting or refusing" is asked about later as "has consented".
  const done = new Map(
    atoms.flatMap((one) =>
      one.kind === 'event' ? [one.verb, gerund(one.verb)].map((form) => [form, participle(one.verb)] as const) : [],
    ),
  );
  const stateOf = (word: string): string => done.get(word) ?? word;
  return new Map(
    sentences
      .filter((one) => isStated(one) && !one.frames.binding)
      .flatMap(eitherPairsIn)
      .map(([one, other]) => [stateOf(other), stateOf(one)] as const)
      .filter(([other, one]) => other !== one && !made.has(one) && !made.has(other)),
  );
}
