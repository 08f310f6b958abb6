// Times `plainspec check` on the example boxes, from the start of the process to its end. Build first.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../src/blackbox/box.js';
import { readBox } from '../src/blackbox/read.js';
import type { Verdicts } from '../src/machine/verdict.js';

const FOLDER = 'examples/boxes';
const REPEATS = 5;
const MOST_MS = 2000;

/** Processor time, of all threads, does not grow as the clock's does when the machine is busy. */
const REPORT_USAGE = 'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))';

function check(path: string) {
  const start = performance.now();
  const args = ['--import', REPORT_USAGE, 'dist/cli/main.js', 'check', path, '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const { user, system }: NodeJS.CpuUsage = JSON.parse(stderr);
  const { verdicts }: Verdicts = JSON.parse(stdout);
  return { clock: performance.now() - start, processor: (user + system) / 1000, verdicts };
}

const median = (values: readonly number[]): number => Math.round(values.toSorted((a, b) => a - b)[REPEATS >> 1] ?? 0);

function measure(path: string) {
  const box = readBox(readFileSync(path, 'utf8'));
  const runs = Array.from({ length: REPEATS }, () => check(path));
  return {
    rows: box.rows.length,
    stimuli: namesIn(box, 'stimulus').length,
    verdicts: runs[0]?.verdicts.map(({ verdict }) => verdict).join(' '),
    'processor ms': median(runs.map(({ processor }) => processor)),
    'clock ms': median(runs.map(({ clock }) => clock)),
  };
}

const files = readdirSync(FOLDER).filter((file) => file.endsWith('.box'));
const results = Object.fromEntries(files.map((file) => [file, measure(join(FOLDER, file))]));
console.table(results);
if (Object.values(results).some((one) => one['processor ms'] >= MOST_MS || one.verdicts?.includes('unknown')))
  process.exitCode = 1;
