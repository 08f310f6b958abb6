// Runs and checks every document under a folder, each in a process of its own, and tells how many keep to the limits.
// Times are those of the processor, for `--timeout` too, so other work on the machine does not count.
// Usage: npx tsx bench/manuals.ts FOLDER [EVERY]. It needs a build. With EVERY, it takes one document in so many.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from '../src/machine/verdict.js';

const [TIMEOUT, MOST_SECONDS, MOST_MEGABYTES] = [10, 12, 1024];

/** Makes Node print what it used as it ends. */
const USAGE =
  'data:text/javascript,process.on("exit",()=>console.error("usage",JSON.stringify(process.resourceUsage())))';

const [folder, every = '1'] = process.argv.slice(2);
if (!folder) throw new Error('name a folder of documents');

function measure(command: string, path: string, ...flags: string[]) {
  const args = [
    '--import',
    USAGE,
    '--import',
    './bench/processor-clock.mjs',
    'dist/cli/main.js',
    command,
    path,
    '--format=json',
    ...flags,
  ];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: 600_000,
  });
  const { userCPUTime = 0, systemCPUTime = 0, maxRSS = 0 } = JSON.parse(/^usage (.*)/m.exec(stderr)?.[1] ?? '{}');
  const [seconds, megabytes] = [(userCPUTime + systemCPUTime) / 1e6, maxRSS / 1024];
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
