// Several of a role: "three reviewers", of whom the text then says "each", "all" or "any".

import type { Determiner, Frame, Mention } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, mentionsIn } from '../../english/frames/walk.js';
import { safeName, typeName } from '../../language/names.js';
import { groupBy } from '../../source/collections.js';
import type { Discourse } from '../discourse/discourse.js';
import { receiversIn } from '../paraphrase/messages.js';
import { claimsIn } from '../uses/claims.js';
import type { Uses } from '../uses/use.js';
import { type Cast, isQuantified, sizeIn } from './cast.js';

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

/** Only a rule or a message can tell one member from another, so other texts have no casts. */
export function castsIn(told: readonly Frame[], uses: Uses, discourse: Discourse, given: Given): Casts {
  const nounOf = (mention: Mention | undefined): string | undefined => discourse.thingOf(mention)?.noun;
  const rules = told.filter((frame) => mainAtoms(frame).some((atom) => uses.get(atom)?.kind === 'rule'));
  const receivers = receiversIn(told);
  const mentions = rules.length + receivers.size > 0 ? told.flatMap(mentionsIn) : [];
  const ruled = new Set(
    rules
      .flatMap((frame) => claimsIn(frame))
      .filter(({ atom }) => uses.get(atom)?.kind === 'rule')
      .flatMap(({ atom, links }) => [atom, ...links.map(({ subordinate }) => subordinate)])
      .flatMap(mentionsIn),
  );
  const byNoun = groupBy(mentions, (one) => [nounOf(one)]);
  const all = new Map<string | undefined, Cast>(given.casts);
  // The count in "two migrations never run at once" does not say how many there are.
  for (const mention of mentions.filter(
    (one) => sizeIn(one) && !one.pronoun && (!ruled.has(one) || one.determiner !== 'indefinite' || one.total),
  )) {
    const [noun, size = 0] = [nounOf(mention), sizeIn(mention)];
    const isUsed = byNoun.get(noun)?.some((other) => other !== mention && (isQuantified(other) || !other.plural));
    if (noun && isUsed && size <= LARGEST && !all.has(noun) && !mention.senses.includes('kind'))
      all.set(noun, { name: safeName(noun), type: typeName(noun), size });
  }
  // "Each participant votes. If any participant has refused, …"
  const tested = rules.length > 0 ? told.flatMap(linksOf).flatMap(({ subordinate }) => mentionsIn(subordinate)) : [];
  const testedNouns = new Set(tested.filter(isQuantified).map(nounOf));
  for (const doer of told
    .flatMap(mainAtoms)
    .flatMap((atom) => (uses.get(atom)?.kind === 'step' && mentionAs(atom, 'actor')) || [])) {
    const noun = doer.determiner === 'each' && !doer.pronoun ? nounOf(doer) : undefined;
    if (!noun || all.has(noun) || !testedNouns.has(noun)) continue;
    if (!byNoun.get(noun)?.some((one) => (sizeIn(one) ?? 0) > LARGEST))
      all.set(noun, { name: safeName(noun), type: typeName(noun) });
  }
  // "Both spouses" and "either spouse" are of two.
  for (const { noun } of mentions.filter(({ determiner, pronoun }) => determiner === 'both' && !pronoun))
    if (!all.has(noun) && byNoun.get(noun)?.some(({ determiner }) => determiner === 'any' || determiner === 'no'))
      all.set(noun, { name: safeName(noun), type: typeName(noun), size: 2 });
  // "If any query is open, …" beside "only if every query is closed"
  const asked = groupBy(
    tested.filter(({ pronoun }) => !pronoun),
    (one) => [nounOf(one)],
  );
  for (const [noun, own] of asked) {
    const has = (...determiners: Determiner[]): boolean =>
      own.some(({ determiner }) => determiners.includes(determiner));
    const isTooMany = byNoun.get(noun)?.some((one) => (sizeIn(one) ?? 0) > LARGEST);
    if (noun && !all.has(noun) && !isTooMany && has('each', 'all') && has('any', 'not-all'))
      all.set(noun, { name: safeName(noun), type: typeName(noun) });
  }
  for (const noun of receivers) if (!all.has(noun)) all.set(noun, { name: safeName(noun), type: typeName(noun) });
  // The one who has just received something is no other.
  const isReceiver = (one: Mention): boolean =>
    receivers.has(one.noun) && !one.plural && !isQuantified(one) && !ruled.has(one);
  return {
    all: [...all.values()],
    of: (mention) =>
      mention && (given.isParticular(mention) || isReceiver(mention)) ? undefined : all.get(nounOf(mention)),
  };
}
