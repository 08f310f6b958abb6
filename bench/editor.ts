// How soon `plainspec lsp` has findings after an edit to one sentence of a 20-page manual, against a warm compile.
// Usage: npx tsx bench/editor.ts [FOLDER]. It needs a build, and Linux for the server's processor time.
// The manual is made of the Markdown files of FOLDER, by default the examples, repeated as often as it takes.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Result } from '../src/index.js';
import { sum } from '../src/source/collections.js';
import { connect } from '../test/editor/client.js';

const [WORDS, EDITS, AIM] = [20 * 400, 20, 0.2];

const folder = process.argv[2] ?? 'informal-specs';
const files = readdirSync(folder).filter((name) => name.endsWith('.md'));
let manual = '';
for (let i = 0; manual.split(/\s+/).length < WORDS; i++)
  manual += `${readFileSync(join(folder, files[i % files.length] ?? ''), 'utf8').replace(/^---.*?^---/ms, '')}\n\n`;

/** Milliseconds of processor time, over all of a process's threads. The kernel counts hundredths of a second. */
function processorTime(pid = process.pid): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

async function timed<Value>(pid: number | undefined, work: () => Promise<Value>): Promise<[Value, number]> {
  const start = processorTime(pid);
  return [await work(), processorTime(pid) - start];
}

const median = (all: readonly number[]): number => all.toSorted((a, b) => a - b)[all.length >> 1] ?? 0;

const { compile } = await import(`${process.cwd()}/dist/index.js`);
const compiles: [Result, number][] = [];
for (let round = 0; round < 4; round++)
  compiles.push(await timed(process.pid, () => compile(manual, { name: 'a.md' })));
const warm = Math.min(...compiles.map(([, time]) => time));
const { steps = [], sentences = [] } = compiles[0]?.[0] ?? {};

const server = spawn(process.execPath, ['dist/cli/main.js', 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
const editor = await connect(server);
const file = await editor.open(join(tmpdir(), `plainspec-${process.pid}.md`), manual);
const rows: { first: number; whole: number; isFinal: boolean }[] = [];
// From the end backwards, so that no edit moves the place of the next. Each gives a step another verb.
for (let i = EDITS - 1; i >= 0; i--) {
  const { start = 0, end = 0 } = steps[Math.floor(((i + 0.5) * steps.length) / EDITS)]?.verb ?? {};
  const ending = /(ed|s|ing)?$/.exec(manual.slice(start, end))?.[0];
  const edit = () => file.edit(file.rangeAt(start, end - start), `${i % 2 ? 'discard' : 'inspect'}${ending}`);
  const [shown, first] = await timed(server.pid, edit);
  const [settled, whole] = await timed(server.pid, file.settled);
  const placesOf = (all: typeof shown): string =>
    all
      .map(({ code, range }) => JSON.stringify([code, range]))
      .sort()
      .join();
  rows.push({ first, whole, isFinal: placesOf(shown) === placesOf(settled) });
}
await editor.quit();

const firsts = rows.map(({ first }) => first);
const share = (time: number): string => `${time} ms, ${(time / warm).toFixed(2)} of it`;
console.log(`${manual.split(/\s+/).length} words in ${sentences.length} sentences; a warm compile takes ${warm} ms`);
console.log(
  `findings after an edit: median ${share(median(firsts))} (at most ${AIM}); worst ${share(Math.max(...firsts))}`,
);
console.log(`the whole text afterwards: median ${share(median(rows.map(({ whole }) => whole)))}`);
console.log(
  `the first findings were the final ones after ${sum(rows.map(({ isFinal }) => Number(isFinal)))} of ${EDITS} edits`,
);
if (median(firsts) > AIM * warm) process.exitCode = 1;
