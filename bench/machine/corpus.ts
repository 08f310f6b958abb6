// Runs, checks and exports every specification in a folder, and has Quint type-check and run each export.
// Usage: npx tsx bench/machine/corpus.ts FOLDER. It needs a build, and `quint` on PATH.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { machineSubject } from '../../src/analyses/check/subject.js';
import { quintOfSpec } from '../../src/analyses/quint.js';
import { openSpec } from '../../src/cli/spec.js';
import { simulate } from '../../src/machine/search/simulate.js';

const SAMPLES = 100;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('name a folder of specifications');
const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
const model = join(scratch, 'model.qnt');

const rows = [];
for (const name of readdirSync(folder)) {
  const spec = await openSpec(join(folder, name), {});
  if (!spec.machine) continue;
  const verdicts = machineSubject(spec, spec.machine, [], '').verdicts({ states: 1_000_000 });
  writeFileSync(model, quintOfSpec(spec));
  const quint = spawnSync('quint', [
    'run',
    '--backend=typescript',
    '--seed=1',
    '--max-samples=3',
    '--max-steps=200',
    model,
  ]);
  rows.push({
    name,
    'runs to its end':
      simulate(spec.system(), { seed: 1, samples: SAMPLES, steps: 10_000 })?.endings.finished === SAMPLES,
    decided: verdicts.every(({ verdict }) => verdict !== 'unknown'),
    failing: verdicts.flatMap(({ name, verdict }) => (verdict === 'fails' ? [name] : [])).join(' '),
    'runs in Quint': quint.status === 0,
  });
}
rmSync(scratch, { recursive: true });
console.table(rows);
for (const column of ['runs to its end', 'decided', 'runs in Quint'] as const)
  console.log(`${column}: ${rows.filter((row) => row[column]).length} of ${rows.length}`);
