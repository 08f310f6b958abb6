// A pronoun is a reference of the type that its place requires. Salience orders it, and the paper breaks ties.
import { salienceCost } from '../weights.js';
import { CATEGORY } from './categories.js';
import { byPaper, mentioned } from './ordering.js';
import type { Proposer } from './question.js';

/**
 * Where a verb wants an agent, no candidate is ruled out by its type: "the bindery" is known only as a thing, and can
 * act.
 */
const AGENT = 'Agent';

export const pronoun: Proposer = (hole, setting, domain) => {
  const all = mentioned(hole, setting.required, setting, domain);
  const fitting = all.filter(({ category }) => category !== CATEGORY.unrelated);
  return (fitting.length > 0 && setting.required !== AGENT ? fitting : all)
    .toSorted((a, b) => a.distance - b.distance || byPaper(a, b))
    .map(({ term, distance }) => ({ term, cost: salienceCost(distance) }));
};
