// What the subcommands of `ltl` share.
import type { Verdict } from '../../machine/verdict.js';
import type { Formula } from '../../temporal/formula.js';
import { parseFormula } from '../../temporal/parse.js';
import { namesIn, parseTrace, type Trace } from '../../temporal/trace.js';
import type { Evaluation } from '../../views/temporal/evaluation.js';
import { painter } from '../../views/terminal/style.js';
import { hasColour } from '../colour.js';
import { blame } from '../failure.js';

export interface Options {
  readonly format: 'text' | 'json';
}

export const paint = painter(hasColour(process.stdout));

/** An error in an argument or a file goes under its name. */
export function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blame(name, error);
  }
}

export const traceIn = (text: string): Trace => reading('trace', () => parseTrace(text));

export const formulaIn = (text: string, trace: Trace): Formula =>
  reading('formula', () => parseFormula(text, { known: new Set(namesIn(trace)) }));

export const verdictOn = (name: string, isRight: boolean, { value, mark, reason }: Evaluation): Verdict => ({
  name,
  verdict: isRight ? 'holds' : 'fails',
  basis: 'exact on this trace',
  ...{ value, position: mark },
  ...(reason && { reasons: [{ message: reason }] }),
});

export function printJson(verdicts: readonly Verdict[], more: object = {}): void {
  process.stdout.write(`${JSON.stringify({ format: 1, verdicts, ...more })}\n`);
}
