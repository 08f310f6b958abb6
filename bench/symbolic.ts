// Aslantest's teller machine: checks that it comes out as in the paper, and times `--prove` from a cold start.
//
//   npx tsx bench/symbolic.ts FOLDER      where FOLDER holds the paper's Appendix A as atm.asl
import { deepStrictEqual, ok } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Verdict } from '../src/machine/verdict.js';

type Result = Verdict & { readonly paths: readonly { readonly verdict: string; readonly condition: string }[] };

const RUNS = 5;
const MOST_SECONDS = 3;
const REQUIREMENT = [
  ...[
    '--start',
    '~active & pin_no(card1) ~= pin1 & ~restricted(card1) & retries(card1) = numtries & numtries > 0 & numtries <= 3',
  ],
  ...['--sequence', 'insert_card(card1, pin1); dayrollover'],
  ...['--result', 'retries(card1) = numtries - 1'],
];

function symbolic(...args: readonly string[]): Result[] {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/cli/main.js', 'symbolic', ...args, '--format', 'json'],
    { encoding: 'utf8' },
  );
  ok(stdout, stderr);
  return JSON.parse(stdout).verdicts;
}

const [folder] = process.argv.slice(2);
ok(folder, 'give the folder that holds atm.asl');
const atm = join(folder, 'atm.asl');

const paths = symbolic(atm, ...REQUIREMENT)[0]?.paths.map(({ verdict, condition }) => `${verdict} when ${condition}`);
deepStrictEqual(paths, ['holds when numtries = 1', 'fails when numtries >= 2']);
console.log(`as published: ${paths.join(', ')}`);

// The paper's repair: the end of the day resets the limits and nothing else.
const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
writeFileSync(join(scratch, 'atm.asl'), readFileSync(atm, 'utf8').replace(/& FORALL c:card \(IF.*?FI\)/s, ''));
const [repaired] = symbolic(join(scratch, 'atm.asl'), ...REQUIREMENT);
rmSync(scratch, { recursive: true });
deepStrictEqual(repaired?.classification, 'valid');
console.log('repaired: valid');

const seconds = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  deepStrictEqual(
    symbolic(atm, '--prove').map(({ verdict }) => verdict),
    Array(8).fill('holds'),
  );
  return (performance.now() - start) / 1000;
}).sort((a, b) => a - b);
const median = seconds[RUNS >> 1] as number;
console.log(
  `--prove: ${median.toFixed(2)} s, the median of ${RUNS} cold starts, at a load of ${loadavg()[0]?.toFixed(1)}`,
);
ok(median <= MOST_SECONDS, `it should take at most ${MOST_SECONDS} s`);
