// A `should` duty is advice, so it is judged only on the runs that follow the text's other advice: skipping
// "the clerk should call the guest" is allowed, and must not count against "the guest should be called within a day".
import type { Effect, Term } from '../machine.js';
import { assign, not, read, TRUE } from '../terms.js';
import { control, type Lowering } from './context.js';

const SKIPPED = 'advice.skipped';

export const ADVICE_NOTE = 'it is advice, and is judged on the runs that skip no advice';

export const followsAdvice = (lowering: Lowering): Term => not(read(control(lowering, SKIPPED, [])));

/** Nothing is recorded unless some duty has asked. */
export const skipAdvice = ({ variables }: Lowering): Effect[] =>
  variables.has(SKIPPED) ? [assign(SKIPPED, [], TRUE)] : [];
