// "She has two days to answer it. If she has not done so by then, …": she may answer in that time, and may not.

import type { Event, Frame } from '../../english/frames/frame.js';
import { isAtom, linksOf, mainAtoms, roleOf } from '../../english/frames/walk.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { wordingFrom } from './rewrite.js';

/** Whether a condition says that what was owed has not been done: "she has not", "it is still unanswered". */
function isMissed(test: Frame, owed: Event): boolean {
  const [atom] = mainAtoms(test);
  if (atom?.kind === 'state') return deniedBy(atom.predicate).includes(participle(owed.verb));
  return (
    atom?.kind === 'event' &&
    isDenied(atom) &&
    (atom.verb === owed.verb || (means(atom, 'persisting') && !roleOf(atom, 'object')))
  );
}

export function allowancesIn(textFrames: readonly Frame[]): Rewrite {
  const pairs = textFrames.flatMap((frame, i) => {
    const owed = frame.kind === 'link' && ['after', 'when'].includes(frame.marker) ? frame.main : frame;
    const isOwed =
      isActivity(owed) && !owed.passive && owed.modal !== undefined && owed.deadline !== undefined && !isDenied(owed);
    const link = isOwed
      ? linksOf(textFrames[i + 1] ?? owed).find(
          ({ marker, subordinate }) => marker === 'if' && isMissed(subordinate, owed),
        )
      : undefined;
    return isOwed && link ? [{ owed, test: link.subordinate }] : [];
  });
  return {
    frame(frame) {
      if (frame.kind === 'event' && pairs.some(({ owed }) => owed.at.start === frame.at.start))
        return { ...frame, modal: undefined, tense: 'present', marks: [...frame.marks, 'optionally'] };
      const pair =
        frame.kind === 'link' && frame.marker === 'if'
          ? pairs.find(({ test }) => test.span.start === frame.subordinate.span.start)
          : undefined;
      if (frame.kind !== 'link' || !pair) return frame;
      const at = mainAtoms(pair.test)[0]?.at ?? pair.test.span;
      return {
        ...frame,
        subordinate: { ...pair.owed, ...wordingFrom(pair.test), at, tense: 'perfect', modal: undefined, negated: true },
      };
    },
  };
}

/** "If it has not come 30 minutes after the call" is "…within 30 minutes of the call". */
export function withLateTest(frame: Frame): Frame {
  const test = frame.kind === 'link' && frame.marker === 'if' ? frame.subordinate : undefined;
  if (
    frame.kind !== 'link' ||
    test?.kind !== 'link' ||
    test.marker !== 'after' ||
    !isAtom(test.main) ||
    !isDenied(test.main)
  )
    return frame;
  const { delay, duration: _, ...atom } = test.main;
  const length =
    delay ?? test.main.duration ?? (test.subordinate.kind === 'nominal' ? test.subordinate.filler : undefined);
  const [limit] = length?.kind === 'measure' ? length.bounds : [];
  return limit && length ? { ...frame, subordinate: { ...atom, deadline: { ...wordingFrom(length), limit } } } : frame;
}
