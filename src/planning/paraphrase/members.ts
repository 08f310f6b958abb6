// Where several of a role act at once, an "it" that acts is whichever of them is following the steps.
import type { Frame, Mention } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs } from '../../english/frames/walk.js';
import { crowdIn } from '../sharing/crowd.js';
import { isDeed } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';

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
    const doer = isDeed(frame) && !frame.passive ? mentionAs(frame, 'actor') : undefined;
    if (frame.kind !== 'event' || doer?.pronoun !== 'it' || doer.antecedent) return frame;
    return {
      ...frame,
      roles: frame.roles.map((role) => (role.filler === doer ? { ...role, filler: asMember(doer, noun) } : role)),
    };
  },
});

export function membersIn(told: readonly Frame[]): Rewrite {
  const crowd = crowdIn(told);
  const others = told
    .flatMap(mainAtoms)
    .filter((atom) => isDeed(atom) && !isGeneral(atom))
    .flatMap((atom) => mentionAs(atom, 'actor') ?? [])
    .filter(({ noun, pronoun }) => !pronoun && noun !== crowd?.noun);
  return crowd && others.length === 0 ? doneBy(crowd.noun) : {};
}
