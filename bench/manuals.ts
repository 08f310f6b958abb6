// Runs and checks every document under a folder, each in a process of its own, and tells how many keep to the limits.
// Usage: npx tsx bench/manuals.ts FOLDER [EVERY]. It needs a build. With EVERY, it takes one document in so many.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from '../src/machine/verdict.js';

const [TIMEOUT, MOST_SECONDS, MOST_MEGABYTES] = [10, 12, 1024];

/** Makes Node print its peak memory, in kilobytes, as it ends. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

const [folder, every = '1'] = process.argv.slice(2);
if (!folder) throw new Error('name a folder of documents');

function measure(command: string, path: string, ...flags: string[]) {
  const started = performance.now();
  const args = ['--import', PEAK, 'dist/cli/main.js', command, path, '--format=json', ...flags];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: 60_000,
  });
  const [seconds, megabytes] = [(performance.now() - started) / 1000, Number(/^peak (\d+)/m.exec(stderr)?.[1]) / 1024];
  const verdicts: Verdict[] = stdout ? JSON.parse(stdout).verdicts : [];
  const faults = {
    'crashed or refused': status === null || status === 2 || verdicts.length === 0,
    [`over ${MOST_SECONDS} s`]: seconds > MOST_SECONDS,
    [`over ${MOST_MEGABYTES} MB`]: megabytes > MOST_MEGABYTES,
    'failed in the first state': verdicts.some(({ verdict, trace }) => verdict === 'fails' && trace?.length === 0),
    'met a limit': verdicts.some(
      ({ verdict, basis }) => verdict === 'unknown' && /limit of .* was reached/.test(basis),
    ),
  };
  const found = Object.keys(faults).filter((fault) => faults[fault]);
  if (found.length > 0) console.log(`${command} ${path}: ${found.join(', ')} (${seconds.toFixed(1)} s)`);
  return { seconds, megabytes, faults };
}

function summary(rows: readonly ReturnType<typeof measure>[]) {
  const seconds = rows.map((row) => row.seconds).sort((a, b) => a - b);
  const counts = Object.keys(rows[0]?.faults ?? {}).map((fault) => [
    fault,
    rows.filter((row) => row.faults[fault]).length,
  ]);
  return {
    documents: rows.length,
    'median s': seconds[seconds.length >> 1]?.toFixed(1),
    'longest s': seconds.at(-1)?.toFixed(1),
    'peak MB': Math.round(Math.max(...rows.map((row) => row.megabytes))),
    ...Object.fromEntries(counts),
  };
}

const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(md|txt)$/i.test(name))
  .sort()
  .filter((_, i) => i % Number(every) === 0)
  .map((name) => join(folder, name));
const rows = paths.map((path) => ({
  run: measure('run', path),
  check: measure('check', path, `--timeout=${TIMEOUT}`),
}));
console.table({ run: summary(rows.map(({ run }) => run)), check: summary(rows.map(({ check }) => check)) });
