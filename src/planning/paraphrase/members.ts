// Where several of a role act at once, an "it" that acts is whichever of them is following the steps.

import type { Frame, Mention } from '../../english/frames/frame.js';
import { framesIn, mainAtoms, mentionAs, roleOf } from '../../english/frames/walk.js';
import { isGeneric } from '../discourse/kinds.js';
import { crowdIn } from '../sharing/crowd.js';
import { isActivity } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';
import { withFiller } from './rewrite.js';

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

export function membersIn(told: readonly Frame[]): Rewrite {
  const crowd = crowdIn(told);
  const others = told
    .flatMap(mainAtoms)
    .filter((atom) => isActivity(atom) && !isGeneral(atom))
    .flatMap((atom) => mentionAs(atom, 'actor') ?? [])
    .filter(({ noun, pronoun }) => !pronoun && noun !== crowd?.noun);
  return crowd && others.length === 0 ? doneBy(crowd.noun) : {};
}

/** "The process" is mostly the flow of work itself. "Process A" and "a process" that take a lock are doers like any other. */
export function programsIn(told: readonly Frame[]): Rewrite {
  const isRunning = (one: Mention): boolean =>
    one.noun === 'process' && (one.suffix.length > 0 || (isGeneric(one) && one.determiner !== 'bare' && !one.plural));
  const isDoer = told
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
