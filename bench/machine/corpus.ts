// Runs, checks and exports every text in a folder, and has Quint type-check and run each export.
// Usage: npx tsx bench/machine/corpus.ts FOLDER. It needs a build, and `quint` on PATH.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Verdicts } from '../../src/machine/verdict.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('name a folder of specifications');
const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
const model = join(scratch, 'model.qnt');

const plainspec = (...args: string[]): string =>
  spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8', maxBuffer: 2 ** 30 }).stdout;
const verdicts = (...args: string[]): Verdicts['verdicts'] =>
  JSON.parse(plainspec(...args, '--format', 'json') || '{"verdicts": []}').verdicts;
const quint = (...args: string[]): boolean => spawnSync('quint', [...args, model]).status === 0;

const rows = readdirSync(folder).map((name) => {
  const path = join(folder, name);
  const [run] = verdicts('run', path, '--samples', '100', '--steps', '10000');
  const checked = verdicts('check', path);
  writeFileSync(model, plainspec('export', path, '--to', 'quint'));
  return {
    name,
    finished: run?.basis.endsWith(': 100 finished') || run?.basis.includes(': 100 finished;') === true,
    decided: checked.length > 0 && checked.every(({ verdict }) => verdict !== 'unknown'),
    failing: checked.flatMap(({ name, verdict }) => (verdict === 'fails' ? [name] : [])).join(' '),
    typechecks: quint('typecheck'),
    runs: quint('run', '--backend=typescript', '--max-samples=20', '--max-steps=200'),
  };
});
rmSync(scratch, { recursive: true });
console.table(rows);
for (const column of ['finished', 'decided', 'typechecks', 'runs'] as const)
  console.log(`${column}: ${rows.filter((row) => row[column]).length} of ${rows.length}`);
