// "The message": a thing in context of that type, or one that belongs to a thing in context.
import { salienceCost } from '../weights.js';
import { CATEGORY } from './categories.js';
import { inPaperOrder, linked, mentioned } from './ordering.js';
import type { Proposer } from './question.js';

export const typed: Proposer = (hole, setting, domain) => {
  const named = mentioned(hole, hole.type, setting, domain);
  // Once a thing has been called by this very noun, a careful reader looks no further afield.
  const others = named.some(({ category }) => category === CATEGORY.equal)
    ? []
    : linked(hole, hole.type, setting, domain);
  return inPaperOrder([...named, ...others]).map(({ distance, ...one }) => ({ ...one, cost: salienceCost(distance) }));
};
