// The words that bear on what a reference means, and on whether a sentence states an aim.
import { WordClasses } from './word-classes.js';

export const REFERENCE_WORDS = new WordClasses({
  /** "She locks it *too*": the same was done to something else before. */
  additive: 'too, as well',
  /** Said of one of two things. */
  former: 'former',
  latter: 'latter',
  remaining: 'other, remaining',
});

export const AIM_WORDS = new WordClasses({
  /** Nouns for what the steps are for. */
  aim: 'purpose, aim, goal, point, objective, intent, intention, idea',
  /** Nouns for the steps themselves. */
  means: 'step, procedure, process, routine, sequence, workflow',
  /** Their object is said to end up in a state: "to *have* the server running". */
  achieving: 'have, get, leave, keep',
});
