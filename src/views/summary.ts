// A batch in figures: one row a document.
import type { Compilation } from '../compiler/compile.js';

export interface Summary {
  readonly steps: number;
  /** The share of sentences that are sure. Sure commentary is left out, but doubted commentary may be a missed step. */
  readonly understood?: number;
  /** The references that only the author can settle. */
  readonly questions: number;
  readonly errors: number;
  readonly warnings: number;
  readonly notes: number;
}

export interface Row {
  readonly path: string;
  /** The outputs' path under the output folder, without an extension. */
  readonly name: string;
  /** Its figures, or why it was not compiled. */
  readonly outcome: Summary | string;
}

const count = <T>(items: readonly T[], test: (item: T) => boolean): number => items.filter(test).length;

export function summarise({ result, questions }: Compilation): Summary {
  const { sentences, steps, findings } = result;
  const asking = sentences.filter(({ use, sure }) => use !== 'commentary' || !sure);
  return {
    steps: steps.length,
    understood: asking.length > 0 ? count(asking, ({ sure }) => sure) / asking.length : undefined,
    questions: questions.length,
    errors: count(findings, ({ severity }) => severity === 'error'),
    warnings: count(findings, ({ severity }) => severity === 'warning'),
    notes: count(findings, ({ severity }) => severity === 'note'),
  };
}

export const COLUMNS = ['Steps', 'Understood', 'Questions', 'Errors', 'Warnings', 'Notes'];

/** Rounded down, so that 100% means all. */
export const percent = (share: number): string => `${Math.floor(share * 100 + 1e-9)}%`;

export function cellsOf({ steps, understood, questions, errors, warnings, notes }: Summary): string[] {
  const share = understood === undefined ? '-' : percent(understood);
  return [steps, share, questions, errors, warnings, notes].map(String);
}
