// "The one that was rejected": any mention may be meant, and the simulated store says which of them fits.
import { salienceCost } from '../weights.js';
import { inPaperOrder, mentioned } from './ordering.js';
import type { Proposer } from './question.js';

export const description: Proposer = (hole, setting, domain) =>
  inPaperOrder(mentioned(hole, hole.type, setting, domain)).map(({ term, distance }) => ({
    term,
    cost: salienceCost(distance),
  }));
