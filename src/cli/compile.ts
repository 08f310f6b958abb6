import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../source/counted.js';
import { InputError } from '../source/finding.js';
import { inert } from '../source/inert.js';
import { renderIndex } from '../views/batch/page.js';
import type { Row } from '../views/summary.js';
import { painter } from '../views/terminal/style.js';
import { showTable } from '../views/terminal/table.js';
import { inputsOf, isFolder, skippedIn } from './batch/inputs.js';
import { printFailedLog } from './batch/printer.js';
import { compileAll } from './batch/run.js';
import { runnerFor } from './batch/runner.js';
import { checkIndex, saveIndex } from './batch/save.js';
import { watch } from './batch/watch.js';
import { hasColour } from './colour.js';
import { EXIT } from './exit.js';
import { blame, cannot } from './failure.js';
import { labelOf, STANDARD_INPUT } from './files.js';
import { refreshIndexes } from './index-page.js';
import type { CompileOptions } from './options.js';

const indexPathOf = ({ out, shard }: CompileOptions): string =>
  join(out, shard ? `_index-${shard.index}-of-${shard.count}.html` : '_index.html');

/** What would fail for every document is told once, before any work. */
async function prepare(paths: readonly string[], { out, domain, watch }: CompileOptions): Promise<void> {
  if (watch && paths.includes(STANDARD_INPUT)) throw new InputError('--watch needs files, and not standard input');
  if (domain && !watch) await (await import('./domains.js')).loadDomains(domain);
  try {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  } catch (error) {
    throw cannot('write', out, error);
  }
}

const compiledIn = (rows: readonly Row[]): number => rows.filter(({ outcome }) => typeof outcome !== 'string').length;

function tellSkipped(paths: readonly string[], { format }: CompileOptions): void {
  const kinds = skippedIn(paths);
  const total = kinds.reduce((sum, [, count]) => sum + count, 0);
  const listed = kinds.map(([ending, count]) => `${count} ${inert(ending)}`).join(', ');
  if (total > 0)
    (format === 'text' ? process.stdout : process.stderr).write(`Skipped ${counted(total, 'file')}: ${listed}.\n`);
}

function concludeBatch(
  paths: readonly string[],
  fresh: readonly Row[],
  all: readonly Row[],
  options: CompileOptions,
): void {
  const { format, force } = options;
  const index = indexPathOf(options);
  saveIndex(index, renderIndex(all), paths, force);
  tellSkipped(paths, options);
  if (format !== 'text') return;
  if (fresh.length > 0) process.stdout.write(`${showTable(fresh, painter(hasColour(process.stdout)))}\n`);
  process.stdout.write(`Compiled ${compiledIn(all)} of ${counted(all.length, 'document')}. See ${inert(index)}\n`);
}

function concludeOne([row]: readonly Row[], { out, format }: CompileOptions): void {
  if (row) refreshIndexes(out, row);
  if (format !== 'text' || !row || typeof row.outcome === 'string') return;
  const { steps, questions, errors, warnings, notes } = row.outcome;
  const figures = [
    counted(steps, 'step'),
    ...(questions > 0 ? [counted(questions, 'question')] : []),
    counted(errors, 'error'),
    counted(warnings, 'warning'),
    counted(notes, 'note'),
  ];
  process.stdout.write(
    `${inert(row.path)}: ${figures.join(', ')}. Wrote ${inert(join(out, row.name))}.pspec, .json and .html\n`,
  );
}

function exitCodeOf(rows: readonly Row[]): number {
  if (compiledIn(rows) < rows.length) return EXIT.unusable;
  return rows.some(({ outcome }) => typeof outcome !== 'string' && outcome.errors > 0) ? EXIT.faulty : EXIT.done;
}

export async function compileCommand(paths: readonly string[], options: CompileOptions): Promise<number> {
  const isBatch = paths.length > 1 || paths.some(isFolder) || options.shard !== undefined;
  try {
    await prepare(paths, options);
    if (isBatch) checkIndex(indexPathOf(options), options.force);
  } catch (error) {
    // The step that uploads the log runs after a failure too.
    if (options.format === 'sarif') printFailedLog(blame(labelOf(paths[0] ?? ''), error));
    throw error;
  }
  const inputs = inputsOf(paths, options);
  const conclude = (fresh: readonly Row[], all: readonly Row[]): void =>
    isBatch ? concludeBatch(paths, fresh, all, options) : concludeOne(fresh, options);
  const runner = await runnerFor(inputs, options);
  try {
    if (options.watch) {
      await watch(paths, runner, options, conclude);
      return EXIT.interrupted;
    }
    const rows = await compileAll(inputs, runner, options);
    if (runner.interruption.aborted) {
      process.stderr.write(`Stopped. ${compiledIn(rows)} of ${counted(inputs.length, 'document')} written.\n`);
      return EXIT.interrupted;
    }
    conclude(rows, rows);
    return exitCodeOf(rows);
  } finally {
    await runner.close();
  }
}
