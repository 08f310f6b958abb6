import type { DecisionWeights } from './linear.js';

export const WEIGHTS: DecisionWeights = {
  step: {
    bias: 1,
    'mood: past': -3,
    'mood: perfect': -3,
    'mood: would': -3,
    'mood: gerund': -3,
    'mood: participle': -3,
    'subject is about text': -3,
    'cue: example': -3,
  },
  sure: { bias: 1 },
};
