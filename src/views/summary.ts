// A batch in figures: one row a document.
import type { Compilation } from '../compiler/compile.js';
import type { Finding } from '../source/finding.js';

export interface Summary {
  readonly steps: number;
  /** The share of sentences that are sure. Sure commentary is left out, but doubted commentary may be a missed step. */
  readonly understood?: number;
  /** How many sentences that is a share of. */
  readonly sentences: number;
  /** The references that only the author can settle. */
  readonly questions: number;
  /** With `--strict`, a question is an error too. */
  readonly errors: number;
  /** Other than the questions. */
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

/** The findings that are not put as questions. */
export function remarksIn({ result, questions }: Compilation): Finding[] {
  const asked = new Set(questions.map(({ span }) => span.start));
  return result.findings.filter(({ code, span }) => code !== 'ambiguous-reference' || !asked.has(span.start));
}

export function summarise(compilation: Compilation): Summary {
  const { result, questions } = compilation;
  const { sentences, steps, findings } = result;
  const asking = sentences.filter(({ use, sure }) => use !== 'commentary' || !sure);
  return {
    steps: steps.length,
    understood: asking.length > 0 ? count(asking, ({ sure }) => sure) / asking.length : undefined,
    sentences: asking.length,
    questions: questions.length,
    errors: count(findings, ({ severity }) => severity === 'error'),
    warnings: count(remarksIn(compilation), ({ severity }) => severity === 'warning'),
    notes: count(findings, ({ severity }) => severity === 'note'),
  };
}

/** A batch as if it were one document. */
export function totalOf(summaries: readonly Summary[]): Summary {
  const sum = (figure: (one: Summary) => number): number => summaries.reduce((total, one) => total + figure(one), 0);
  const sentences = sum((one) => one.sentences);
  return {
    steps: sum((one) => one.steps),
    understood: sentences > 0 ? sum((one) => (one.understood ?? 0) * one.sentences) / sentences : undefined,
    sentences,
    questions: sum((one) => one.questions),
    errors: sum((one) => one.errors),
    warnings: sum((one) => one.warnings),
    notes: sum((one) => one.notes),
  };
}

export const COLUMNS = ['Steps', 'Understood', 'Questions', 'Errors', 'Warnings', 'Notes'];

/** Rounded down, so that 100% means all. */
export const percent = (share: number): string => `${Math.floor(share * 100 + 1e-9)}%`;

export function cellsOf({ steps, understood, questions, errors, warnings, notes }: Summary): string[] {
  const share = understood === undefined ? '-' : percent(understood);
  return [steps, share, questions, errors, warnings, notes].map(String);
}
