// Watches by looking at the files a few times a second. That works alike on every system, on network drives, and
// with editors that save by replacing the file.
import { setTimeout } from 'node:timers/promises';
import { answersPathOf } from '../answers.js';
import { printFailure } from '../failure.js';
import type { CompileOptions } from '../options.js';
import { type Input, inputsOf, statOf } from './inputs.js';
import { compileAll, type Done } from './run.js';
import type { Runner } from './runner.js';

const PAUSE_MS = 300;

function versionOf(path: string): string {
  const stats = statOf(path);
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
}

/** Compiles what has changed until it is interrupted. `conclude` gets each round's documents, and all of them. */
export async function watch(
  paths: readonly string[],
  runner: Runner,
  options: CompileOptions,
  conclude: (fresh: readonly Done[], all: readonly Done[]) => void,
): Promise<void> {
  const known = new Map<string, { readonly done: Done; readonly versions: ReadonlyMap<string, string> }>();
  const isStale = ({ path, name }: Input): boolean => {
    const last = known.get(path);
    return last?.done.name !== name || [...last.versions].some(([file, version]) => versionOf(file) !== version);
  };
  while (!runner.interruption.aborted) {
    const inputs = inputsOf(paths, options);
    const stale = inputs.filter(isStale);
    const present = new Set(inputs.map(({ path }) => path));
    const gone = [...known.keys()].filter((path) => !present.has(path));
    for (const path of gone) known.delete(path);
    if (stale.length + gone.length > 0) {
      // Taken beforehand, so that a save during the work is noticed.
      const read = stale.flatMap(({ path }) => [
        path,
        answersPathOf(path),
        ...(known.get(path)?.done.domains ?? options.domain ?? []),
      ]);
      const before = new Map(read.map((file) => [file, versionOf(file)]));
      const fresh = await compileAll(stale, runner, options);
      for (const done of fresh) {
        const versions = new Map(
          [done.path, answersPathOf(done.path), ...done.domains].map((file) => [
            file,
            before.get(file) ?? versionOf(file),
          ]),
        );
        known.set(done.path, { done, versions });
      }
      if (runner.interruption.aborted) return;
      try {
        conclude(
          fresh,
          inputs.flatMap(({ path }) => known.get(path)?.done ?? []),
        );
      } catch (error) {
        printFailure(error, options.out);
      }
      process.stderr.write('Watching for changes. Ctrl-C stops.\n');
    }
    await setTimeout(PAUSE_MS);
  }
}
