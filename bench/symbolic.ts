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

/** Makes the command say how much processor time it took, which a busy machine changes less than the time on the clock. */
const METER = 'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))';

function symbolic(...args: readonly string[]): { verdicts: Result[]; clock: number; processor: number } {
  const start = performance.now();
  const command = ['--import', METER, 'dist/cli/main.js', 'symbolic', ...args, '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  ok(stdout, stderr);
  const { user, system } = JSON.parse(stderr);
  return { ...JSON.parse(stdout), clock: (performance.now() - start) / 1e3, processor: (user + system) / 1e6 };
}

const [folder] = process.argv.slice(2);
ok(folder, 'give the folder that holds atm.asl');
const atm = join(folder, 'atm.asl');

const paths = symbolic(atm, ...REQUIREMENT).verdicts[0]?.paths.map(
  ({ verdict, condition }) => `${verdict} when ${condition}`,
);
deepStrictEqual(paths, ['holds when numtries = 1', 'fails when numtries >= 2']);
console.log(`as published: ${paths.join(', ')}`);

// The paper's repair: the end of the day resets the limits and nothing else.
const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
writeFileSync(join(scratch, 'atm.asl'), readFileSync(atm, 'utf8').replace(/& FORALL c:card \(IF.*?FI\)/s, ''));
const [repaired] = symbolic(join(scratch, 'atm.asl'), ...REQUIREMENT).verdicts;
rmSync(scratch, { recursive: true });
deepStrictEqual(repaired?.classification, 'valid');
console.log('repaired: valid');

const proofs = Array.from({ length: RUNS }, () => symbolic(atm, '--prove'));
for (const { verdicts } of proofs)
  deepStrictEqual(
    verdicts.map(({ verdict }) => verdict),
    Array(8).fill('holds'),
  );
const median = (measure: 'clock' | 'processor'): number =>
  proofs.map((proof) => proof[measure]).sort((a, b) => a - b)[RUNS >> 1] as number;
console.log(`--prove, the median of ${RUNS} cold starts at a load of ${loadavg()[0]?.toFixed(1)}:`);
console.log(
  `  ${median('clock').toFixed(2)} s on the clock (to be at most ${MOST_SECONDS}), ${median('processor').toFixed(2)} s of processor time`,
);
process.exitCode = median('clock') <= MOST_SECONDS ? 0 : 1;
