// Times `plainspec check` on the example boxes, from the start of the process to its end. Build first.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../src/blackbox/box.js';
import { readBox } from '../src/blackbox/read.js';
import { verdictsOf } from '../src/blackbox/verdicts.js';

const FOLDER = 'examples/boxes';
const REPEATS = 5;
const MOST_MS = 2000;

function medianMs(work: () => void): number {
  const durations = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(durations.sort((a, b) => a - b)[REPEATS >> 1] ?? 0);
}

function measure(path: string) {
  const { box } = readBox(readFileSync(path, 'utf8'));
  const check = (): string[] => {
    const { stdout } = spawnSync(process.execPath, ['dist/cli/main.js', 'check', path, '--format', 'json']);
    return JSON.parse(stdout.toString()).verdicts.map(({ verdict }: { verdict: string }) => verdict);
  };
  return {
    rows: box.rows.length,
    stimuli: namesIn(box, 'stimulus').length,
    verdicts: check().join(' '),
    'analysis ms': medianMs(() => verdictsOf(box)),
    'command ms': medianMs(check),
  };
}

const files = readdirSync(FOLDER).filter((file) => file.endsWith('.box'));
const results = Object.fromEntries(files.map((file) => [file, measure(join(FOLDER, file))]));
console.table(results);
if (Object.values(results).some((one) => one['command ms'] >= MOST_MS || one.verdicts.includes('unknown')))
  process.exitCode = 1;
