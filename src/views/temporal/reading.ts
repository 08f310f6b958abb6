// A property said back, so that its author can tell whether it is what they meant.
import { LimitReached } from '../../machine/system.js';
import { inert } from '../../source/inert.js';
import { paraphrase } from '../../temporal/english/paraphrase.js';
import { atomsOf, type Formula } from '../../temporal/formula.js';
import { printTrace, type Trace } from '../../temporal/trace.js';
import { examplesOf } from '../../temporal/witness.js';
import type { Paint } from '../terminal/style.js';
import { evaluationOf } from './evaluation.js';
import { showTimeline } from './timeline.js';

export interface Reading {
  readonly formula: Formula;
  readonly words: string;
  readonly meets?: Trace | undefined;
  readonly breaks?: Trace | undefined;
  /** Why a trace is missing. */
  readonly remark?: string;
}

export function readingOf(formula: Formula): Reading {
  const words = paraphrase(formula);
  try {
    const { meets, breaks } = examplesOf(formula);
    const remark = !meets ? 'No trace meets it.' : !breaks && 'Every trace meets it.';
    return { formula, words, meets, breaks, ...(remark && { remark }) };
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return { formula, words, remark: `No traces were looked for, as ${error.message}.` };
  }
}

export function showReading({ formula, words, meets, breaks, remark }: Reading, paint: Paint): string {
  // The notation of a trace has no room for a pattern such as `paid(order)`.
  const notation = (trace: Trace): string =>
    atomsOf(formula).every((name) => /^[\p{L}\p{M}\p{N}_]+$/u.test(name)) ? ` ${printTrace(trace)}` : '';
  const example = (heading: string, trace: Trace | undefined): string[] =>
    trace ? ['', heading + notation(trace), ...showTimeline(evaluationOf(formula, trace), paint)] : [];
  return [
    inert(words),
    ...example(paint('good', 'Meets it:'), meets),
    ...example(paint('error', 'Does not:'), breaks),
    ...(remark ? ['', paint('warning', remark)] : []),
    '',
  ].join('\n');
}
