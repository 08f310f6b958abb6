// Several of a role: "three reviewers", of whom the text then says "each", "all" or "any".
import type { Frame, Mention } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, mentionsIn } from '../../english/frames/walk.js';
import { safeName, typeName } from '../../language/names.js';
import type { Discourse } from '../discourse/discourse.js';
import type { Uses } from '../uses/uses.js';

export interface Cast {
  /** The placemarker that stands for one of them. */
  readonly name: string;
  readonly type: string;
  /** With none, there are as many as the scope of a check. */
  readonly size?: number;
}

export interface Casts {
  readonly all: readonly Cast[];
  of(mention: Mention | undefined): Cast | undefined;
}

/** What is already known of who acts. */
interface Given {
  /** By their noun. */
  readonly casts: ReadonlyMap<string, Cast>;
  /** The phrase does not range over its cast. */
  isParticular(mention: Mention): boolean;
}

/** More members than this make a check too long to be of use. */
const LARGEST = 6;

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

/** Only a text with rules has casts, since only a rule can tell one member from another. */
export function castsIn(told: readonly Frame[], uses: Uses, discourse: Discourse, given: Given): Casts {
  const nounOf = (mention: Mention | undefined): string | undefined => discourse.thingOf(mention)?.noun;
  const rules = told.filter((frame) => mainAtoms(frame).some((atom) => uses.get(atom)?.kind === 'rule'));
  const mentions = rules.length > 0 ? told.flatMap(mentionsIn) : [];
  const ruled = new Set(rules.flatMap(mentionsIn));
  const all = new Map<string | undefined, Cast>(given.casts);
  // The count in "two migrations never run at once" does not say how many there are.
  for (const mention of mentions.filter(
    (one) => sizeIn(one) && !one.pronoun && (!ruled.has(one) || one.determiner !== 'indefinite' || one.total),
  )) {
    const [noun, size = 0] = [nounOf(mention), sizeIn(mention)];
    const isUsed = mentions.some(
      (other) => other !== mention && nounOf(other) === noun && (isQuantified(other) || !other.plural),
    );
    if (noun && isUsed && size <= LARGEST && !all.has(noun) && !mention.senses.includes('kind'))
      all.set(noun, { name: safeName(noun), type: typeName(noun), size });
  }
  // "Each participant votes. If any participant has refused, …"
  const tested = rules.length > 0 ? told.flatMap(linksOf).flatMap(({ subordinate }) => mentionsIn(subordinate)) : [];
  for (const doer of told
    .flatMap(mainAtoms)
    .flatMap((atom) => (uses.get(atom)?.kind === 'step' && mentionAs(atom, 'actor')) || [])) {
    const noun = doer.determiner === 'each' && !doer.pronoun ? nounOf(doer) : undefined;
    if (noun && !all.has(noun) && tested.some((one) => nounOf(one) === noun && isQuantified(one)))
      all.set(noun, { name: safeName(noun), type: typeName(noun) });
  }
  return {
    all: [...all.values()],
    of: (mention) => (mention && given.isParticular(mention) ? undefined : all.get(nounOf(mention))),
  };
}
