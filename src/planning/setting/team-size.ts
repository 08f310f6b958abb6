// What one phrase says about several of a role: whether it ranges over them ("each", "any"), and how many there are.
import type { Mention } from '../../english/frames/frame.js';

export interface Team {
  /** The placemarker that stands for one of them. */
  readonly name: string;
  readonly type: string;
  /** With none, there are as many as the scope of a check. */
  readonly size?: number;
}

export const isQuantified = ({ determiner, partitive, count, modifiers }: Mention): boolean =>
  ['each', 'all', 'any', 'both', 'no', 'not-all', 'another'].includes(determiner) ||
  partitive === true ||
  count?.[0]?.operator.startsWith('>') === true ||
  modifiers.some(({ senses }) => senses.includes('other'));

/** The number of a phrase says how many there are, unless it picks some of them: "two of the reviewers". */
export function sizeIn({ count, partitive, determiner, total }: Mention): number | undefined {
  const [bound] = count ?? [];
  return (
    total ??
    (bound?.operator === '=' && bound.value > 1 && !(partitive && determiner === 'indefinite')
      ? bound.value
      : undefined)
  );
}
