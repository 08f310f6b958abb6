// A later tier leaves out what the earlier ones have said: "Requests under $1,000 need the lead's approval. Anything
// over that needs the director."

import type { Atom, Event, Frame, Mention } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs, subjectOf } from '../../english/frames/walk.js';
import { means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { rewritten, withFiller, wordingFrom } from './rewrite.js';

const isTier = (one: Mention | undefined): one is Mention =>
  one?.restrictions.some(({ kind }) => kind === 'comparison') === true;

/** "Needs the director" in full, after "needs the manager's approval". */
function withWhatIsNeeded(tier: Event, before: Atom): Event {
  const [who, needed] = [tier, before].map((one) => (means(one, 'needing') ? mentionAs(one, 'object') : undefined));
  const isShort = who?.determiner === 'definite' && !who.verb && !who.possessor && needed?.possessor && needed.verb;
  const at = who && { start: who.at.start + 1, end: who.at.end };
  return isShort && at ? withFiller(tier, who, { ...needed, ...wordingFrom(who), at, possessor: who }) : tier;
}

export function tiersIn(textFrames: readonly Frame[]): Rewrite {
  const tiers = textFrames.flatMap(mainAtoms).filter((one) => isTier(subjectOf(one)));
  return {
    frame(frame) {
      const subject = frame.kind === 'event' ? subjectOf(frame) : undefined;
      if (frame.kind !== 'event' || subject?.pronoun !== 'anything' || !isTier(subject)) return frame;
      const before = tiers.findLast((one) => one.span.end <= frame.span.start && !subjectOf(one)?.pronoun);
      const { noun, word, senses, plural } = (before && subjectOf(before)) ?? {};
      if (!before || !noun || !word || !senses) return frame;
      const named = ({ pronoun: _, ...one }: Mention): Mention => ({
        ...one,
        noun,
        word,
        senses,
        plural: plural === true,
        determiner: plural ? 'bare' : 'indefinite',
      });
      const whole = rewritten(frame, {
        mention: (one) => ((one.antecedent ?? one.at).start === subject.at.start ? named(one) : one),
      });
      return whole.kind === 'event' ? withWhatIsNeeded(whole, before) : frame;
    },
  };
}
