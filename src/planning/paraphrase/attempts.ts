// Counts of attempts, put in the words that `structure/retries.ts` reads.
import type { Frame } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { isAttemptNoun, isWordOf } from '../setting/attempts.js';
import { isActivity, means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { withFiller, wordingFrom } from './rewrite.js';

/** In "tries again, making three calls in all", the calls are attempts. */
export function attemptsIn(textFrames: readonly Frame[]): Rewrite {
  const verbs = new Set(
    textFrames
      .flatMap(mainAtoms)
      .filter(isActivity)
      .map(({ verb }) => verb),
  );
  return {
    frame(frame) {
      // "She has three attempts to enter it."
      const [tries] =
        frame.kind === 'event' && means(frame, 'having')
          ? membersOf(roleOf(frame, 'object')?.filler).filter(isAttemptNoun)
          : [];
      const tried = frame.kind === 'event' && frame.content?.kind === 'infinitive' ? frame.content.frame : undefined;
      const [most] = tries?.count ?? [];
      if (tries && most && tried?.kind === 'event')
        return {
          ...tried,
          tense: 'present',
          times: { ...wordingFrom(tries), kind: 'measure', bounds: [{ ...most, operator: '<=' }] },
        };
      const made =
        frame.kind === 'event' && frame.tense === 'gerund' && isWordOf(frame.verb, 'making')
          ? mentionAs(frame, 'object')
          : undefined;
      return frame.kind === 'event' && made?.count && !isAttemptNoun(made) && verbs.has(made.verb ?? made.noun)
        ? withFiller(frame, made, { ...made, noun: 'attempt', word: 'attempts' })
        : frame;
    },
  };
}
