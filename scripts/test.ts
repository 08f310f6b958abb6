// Runs the test files or folders named as arguments, or else every test, and prints TAP.
// tap's own runner compiles the whole source again for each file, which takes longer than most files' tests.
// Here esbuild compiles everything once, and each file or batch of files then runs as plain JavaScript in a process of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import t, { type Test } from 'tap';
import { OPTIMISE_LATER } from '../src/cli/engine.js';
import { FOR_NODE } from './node-bundle.js';

/** For one file, unless TAP_TIMEOUT says otherwise. */
const TIMEOUT_SECONDS = 300;

/**
 * A file's process lives for seconds, and every core has one. V8's optimiser and the helper threads of its collector
 * would take as long as the tests themselves.
 */
const ENGINE = [OPTIMISE_LATER, '--min-semi-space-size=32', '--max-semi-space-size=32', '--single-threaded-gc'];

/**
 * The tests of these folders keep no state, and most of a file's time would go to loading the reader
 * and warming it up. So they share processes.
 */
const BATCHED = ['test/compiler', 'test/english', 'test/meta', 'test/planning', 'test/temporal'];
const FILES_IN_A_BATCH = 12;

/** It has the longest file, which would otherwise run on alone at the end. */
const SLOWEST = 'test/views';

function batchesOf(files: readonly string[]): string[][] {
  const batches: string[][] = [];
  for (const file of files) {
    const last = batches.at(-1) ?? [];
    const joins = BATCHED.includes(dirname(file)) && dirname(last[0] ?? '') === dirname(file);
    if (joins && last.length < FILES_IN_A_BATCH) last.push(file);
    else batches.push([file]);
  }
  const isSlowest = ([file = '']: readonly string[]): number => Number(dirname(file) === SLOWEST);
  return batches.sort((a, b) => isSlowest(b) - isSlowest(a));
}

const testsIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.test.ts'))
        .map((name) => join(path, name))
    : [path];

const paths = process.argv.slice(2);
const files = (paths.length > 0 ? paths : ['test']).flatMap(testsIn).sort();

mkdirSync('.tap', { recursive: true });
const outdir = mkdtempSync('.tap/compiled-');
t.teardown(() => rmSync(outdir, { recursive: true }));
await build({
  ...FOR_NODE,
  entryPoints: files,
  outbase: '.',
  outdir,
  packages: 'external',
  sourcemap: true,
  sourcesContent: false,
});

/** Runs some files in one process, as a subtest, and says whether they passed. */
async function runBatch(t: Test, batch: readonly string[]): Promise<boolean> {
  // tap names snapshots and fixtures after the main script, which should be the source.
  const rename = `process.argv[1] = ${JSON.stringify(resolve(batch[0] ?? ''))}`;
  const imports = batch
    .map((file) => pathToFileURL(join(outdir, relative('.', file)).replace(/ts$/, 'js')))
    .map((url) => `import ${JSON.stringify(url)};`);
  const main = join(outdir, `${batch[0]?.replaceAll(/\W/g, '-')}.js`);
  writeFileSync(main, imports.join('\n'));
  const child = spawn(
    process.execPath,
    [...ENGINE, '--enable-source-maps', '--import', `data:text/javascript,${encodeURIComponent(rename)}`, main],
    { env: { TAP_TIMEOUT: String(TIMEOUT_SECONDS), ...process.env }, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const output = t.stdin('output', { tapStream: child.stdout, timeout: 0, diagnostic: false });
  const [[code, signal]] = await Promise.all([once(child, 'close'), output]);
  if (code !== 0 && t.passing()) t.fail(`it ended with ${signal ?? code}`, { diagnostic: false });
  return t.passing();
}

t.jobs = availableParallelism();
t.setTimeout(0);
const failed: string[] = [];
await Promise.all(
  batchesOf(files).map((batch) =>
    t.test(batch.join(' '), { timeout: 0, diagnostic: false }, async (t) => {
      if (!(await runBatch(t, batch))) failed.push(batch.join(' '));
    }),
  ),
);
for (const file of failed) t.comment(`failed: ${file}`);
