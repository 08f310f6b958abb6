// Where several of a role act at once, an "it" that acts is whichever of them is following the steps.

import type { Frame, Mention } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, mentionAs, mentionsIn, roleOf } from '../../english/frames/walk.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { crowdIn } from '../sharing/crowd.js';
import { isActivity, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';
import { withFiller, withoutDescription, wordingFrom } from './rewrite.js';

/** The same doer, called by the noun of its role. */
export const asMember = ({ pronoun: _, ...doer }: Mention, noun: string): Mention => ({
  ...doer,
  noun,
  word: noun,
  determiner: 'definite',
});

/** Gives each "it" that does something the noun of a role. */
export const doneBy = (noun: string): Rewrite => ({
  frame(frame) {
    const doer = isActivity(frame) && !frame.passive ? mentionAs(frame, 'actor') : undefined;
    if (frame.kind !== 'event' || doer?.pronoun !== 'it' || doer.antecedent) return frame;
    return withFiller(frame, doer, asMember(doer, noun));
  },
});

export function membersIn(textFrames: readonly Frame[]): Rewrite {
  const crowd = crowdIn(textFrames);
  const others = textFrames
    .flatMap(mainAtoms)
    .filter((atom) => isActivity(atom) && !isGeneral(atom))
    .flatMap((atom) => mentionAs(atom, 'actor') ?? [])
    .filter(({ noun, pronoun }) => !pronoun && noun !== crowd?.noun);
  const [shared] = textFrames
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'sharing') && mentionAs(atom, 'object')) || []);
  // An "it" that is acted on is not the one who acts, where their sentence has named what they all share.
  const isShared = ({ pronoun, antecedent, at }: Mention): boolean =>
    pronoun === 'it' &&
    !antecedent &&
    !doers.has(at.start) &&
    textFrames
      .filter(({ span }) => contains(span, at))
      .some((frame) => {
        const named = mentionsIn(frame).filter(
          (one) => !one.pronoun && one.at.start < at.start && one.noun !== crowd?.noun,
        );
        return named.length > 0 && named.every(({ noun }) => noun === shared?.noun);
      });
  const doers = new Set(
    textFrames
      .flatMap(framesIn)
      .filter(isAtom)
      .map((atom) => mentionAs(atom, 'actor')?.at.start),
  );
  return {
    ...(crowd && others.length === 0 && doneBy(crowd.noun)),
    mention: (one) =>
      crowd && shared && isShared(one) ? { ...withoutDescription(shared), ...wordingFrom(one), at: one.at } : one,
  };
}

/** "The process" is mostly the flow of work itself. "Process A" and "a process" that take a lock are doers like any other. */
export function programsIn(textFrames: readonly Frame[]): Rewrite {
  const isRunning = (one: Mention): boolean =>
    one.noun === 'process' && (one.suffix.length > 0 || (isGeneric(one) && one.determiner !== 'bare' && !one.plural));
  const isDoer = textFrames
    .flatMap(framesIn)
    .some(
      (frame) =>
        isActivity(frame) &&
        !frame.passive &&
        roleOf(frame, 'object') &&
        [mentionAs(frame, 'actor')].some((one) => one && isRunning(one)),
    );
  // The library's `Process` cannot act, so these need a noun of their own.
  const asProgram = (one: Mention): Mention => ({
    ...one,
    noun: 'program',
    word: 'program',
    senses: [],
    ...(one.suffix.length > 0 && { determiner: 'definite' }),
  });
  return { mention: (one) => (isDoer && one.noun === 'process' ? asProgram(one) : one) };
}
