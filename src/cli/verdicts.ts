// Printing verdicts, and the exit code that they make.

import type { OpenSpec, Written } from '../analyses/spec.js';
import type { Verdict, Verdicts } from '../machine/verdict.js';
import type { QuotedText } from '../source/quotation.js';
import { painter } from '../views/terminal/style.js';
import { showVerdicts } from '../views/trace/terminal.js';
import { hasColour } from './colour.js';
import { EXIT } from './exit.js';
import { writeWhole } from './files.js';

export interface VerdictOptions {
  readonly format: 'text' | 'json';
  readonly page?: string;
}

/** Nothing fails, but a verdict is `unknown` or `vacuous`. */
const UNDECIDED = 3;

export function exitCodeOfVerdicts(verdicts: readonly Verdict[]): number {
  if (verdicts.some(({ verdict }) => verdict === 'fails')) return EXIT.faulty;
  return verdicts.every(({ verdict }) => verdict === 'holds') ? EXIT.done : UNDECIDED;
}

export async function savePage(path: string, verdicts: readonly Verdict[], telling: QuotedText): Promise<void> {
  writeWhole([[path, (await import('../views/trace/page.js')).tracePage(verdicts, telling)]]);
}

/** Gives the exit code. */
export async function printVerdicts(
  verdicts: readonly Verdict[],
  telling: QuotedText,
  { format, page }: VerdictOptions,
  show = showVerdicts,
): Promise<number> {
  const json: Verdicts = { format: 1, verdicts };
  process.stdout.write(
    format === 'json' ? `${JSON.stringify(json)}\n` : show(verdicts, telling, painter(hasColour(process.stdout))),
  );
  if (page !== undefined) await savePage(page, verdicts, telling);
  return exitCodeOfVerdicts(verdicts);
}

/** An error in an English document counts too, whatever the verdicts on its reading. */
export const withFindings = async ({ file, compilation }: Written | OpenSpec, code: number): Promise<number> =>
  (compilation && (await import('./open.js')).exitCodeOf(file, compilation.result)) || code;
