// An omitted argument is like a pronoun, but the literals of its type come before any thing of a narrower type.
import type { Domain } from '../../language/domain.js';
import { type Hole, SOMEONE } from '../../language/tree.js';
import { namingCost, omissionCost, salienceCost } from '../weights.js';
import { CATEGORY } from './categories.js';
import { inPaperOrder, linked, mentioned, type Ranked } from './ordering.js';
import { pronoun } from './pronoun.js';
import type { Proposer } from './question.js';
import { BINDING_ORDER } from './setting.js';

const literalsOf = ({ span }: Hole, type: string, domain: Domain): Ranked[] =>
  (domain.enumerations.get(type) ?? []).map((name, i) => ({
    term: { kind: 'name', name, span },
    distance: i + 1,
    category: CATEGORY.path,
    standing: BINDING_ORDER.other + 1,
    literal: true,
  }));

export const omitted: Proposer = (whole, setting, domain) => {
  const candidates = whole.candidates.filter(({ term }) => term.kind !== 'name' || term.name !== SOMEONE);
  const hole = { ...whole, candidates };
  const { required, isActor } = setting;
  const literals = literalsOf(hole, required, domain);
  if (literals.length > 0) {
    const named = mentioned(hole, required, setting, domain).filter(({ category }) => category !== CATEGORY.unrelated);
    const all = inPaperOrder([...named, ...linked(hole, required, setting, domain), ...literals]);
    return all.map(({ distance, ...one }) => ({ ...one, cost: salienceCost(distance) }));
  }
  const named = pronoun(hole, setting, domain);
  if (whole.fallback !== SOMEONE && candidates.length === whole.candidates.length)
    return named.map(({ term, cost }) => ({ term, cost: omissionCost(cost) }));
  return [
    { term: { kind: 'name', name: SOMEONE, span: hole.span }, cost: 0 },
    ...named.map(({ term, cost }) => ({ term, cost: namingCost(cost, isActor) })),
  ];
};
