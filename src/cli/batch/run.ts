// Compiles inputs side by side. Files are written as they finish, and findings are printed in the inputs' order.
import { join } from 'node:path';
import { FileError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import type { Row } from '../../views/summary.js';
import { hasColour } from '../colour.js';
import { blame, showFailure } from '../failure.js';
import { labelOf, readBytes, STANDARD_INPUT } from '../files.js';
import type { CompileOptions } from '../options.js';
import type { Input } from './inputs.js';
import { PRINTERS } from './printer.js';
import { startProgress } from './progress.js';
import type { Runner } from './runner.js';
import { saveOutputs } from './save.js';

export interface Done extends Row {
  readonly domains: readonly string[];
}

interface Finished {
  readonly done: Done;
  readonly printed?: string;
  readonly warnings?: readonly string[];
  readonly failure?: FileError;
}

async function compileOne(
  input: Input,
  runner: Runner,
  options: CompileOptions,
  withNotes: boolean,
): Promise<Finished> {
  const { path, name } = input;
  const row = { path: labelOf(path), name, domains: [] as readonly string[] };
  try {
    if (input.failure) throw input.failure;
    const bytes = path === STANDARD_INPUT ? await readBytes(path) : undefined;
    const manner = { format: options.format, colour: hasColour(process.stdout), withNotes };
    const product = await runner.run({ path, bytes, options, manner });
    row.domains = product.domains;
    if ('failure' in product) throw new FileError(product.failure.file, product.failure);
    const warnings = saveOutputs(product.files, join(options.out, name), [path, ...product.domains], options.force);
    return { done: { ...row, outcome: product.summary }, printed: product.printed, warnings };
  } catch (error) {
    const failure = blame(row.path, error);
    const outcome = failure.file === row.path ? failure.message : `see the error in ${failure.file}`;
    return { done: { ...row, outcome }, failure };
  }
}

/** Gives the documents that were done, which is all of them unless the run was interrupted. */
export async function compileAll(inputs: readonly Input[], runner: Runner, options: CompileOptions): Promise<Done[]> {
  const printer = PRINTERS[options.format]();
  const waiting = new Map<number, Finished>();
  const rows: Done[] = [];
  // Many documents may share one wrong domain file.
  const told = new Set<string>();

  const print = ({ done, printed, warnings = [], failure }: Finished): void => {
    rows.push(done);
    if (printed) printer.add(printed);
    for (const warning of warnings) process.stderr.write(`${inert(warning)}\n`);
    if (failure) printer.refuse?.(failure);
    const message = failure && showFailure(failure);
    if (message && !told.has(message)) process.stderr.write(message);
    if (message) told.add(message);
  };
  const printReady = (): void => {
    for (let next = waiting.get(rows.length); next; next = waiting.get(rows.length)) {
      waiting.delete(rows.length);
      print(next);
    }
  };

  const progress = await startProgress(inputs.length);
  const queue = inputs.entries();
  const lane = async (): Promise<void> => {
    for (const [i, input] of queue) {
      const finished = await compileOne(input, runner, options, inputs.length === 1);
      if (runner.interruption.aborted && finished.failure) return;
      waiting.set(i, finished);
      progress.advance(printReady);
      if (runner.interruption.aborted) return;
    }
  };
  await Promise.all(Array.from({ length: runner.lanes }, lane));
  progress.stop();
  for (const [, finished] of [...waiting].sort(([a], [b]) => a - b)) print(finished);
  printer.close?.();
  return rows;
}
