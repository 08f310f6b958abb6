// Runs the test files or folders named as arguments, or else every test, and prints TAP.
// tap's own runner compiles the whole source again for each file, which takes longer than most files' tests.
// Here esbuild compiles everything once, and each file then runs as plain JavaScript in a process of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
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

/** Runs one file as a subtest, and says whether it passed. */
async function runFile(t: Test, file: string): Promise<boolean> {
  // tap names snapshots and fixtures after the main script, which should be the source.
  const rename = `process.argv[1] = ${JSON.stringify(resolve(file))}`;
  const compiled = join(outdir, relative('.', file)).replace(/ts$/, 'js');
  const child = spawn(
    process.execPath,
    [...ENGINE, '--enable-source-maps', '--import', `data:text/javascript,${encodeURIComponent(rename)}`, compiled],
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
  files.map((file) =>
    t.test(file, { timeout: 0, diagnostic: false }, async (t) => {
      if (!(await runFile(t, file))) failed.push(file);
    }),
  ),
);
for (const file of failed) t.comment(`failed: ${file}`);
