// Each figure of docs/speed.md beside its baseline from the same run. With arguments, only the groups named.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MAIN = 'dist/cli/main.js';
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("rss",process.resourceUsage().maxRSS))';
const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
const manuals = readdirSync('informal-specs')
  .filter((file) => file.endsWith('.txt'))
  .map((file) => readFileSync(`informal-specs/${file}`, 'utf8'));
const page =
  readFileSync('informal-specs/message-distribution.txt', 'utf8') +
  readFileSync('informal-specs/insurance-claim.txt', 'utf8');
const prose = readFileSync('informal-specs/insurance-claim.txt', 'utf8');

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** The quickest of some runs of Node. */
function cost(runs: number, ...args: string[]): Cost {
  const once = (): Cost => {
    const start = performance.now();
    const { stderr, status } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status === null || status > 1) throw new Error(`${args.join(' ')} failed: ${stderr.slice(0, 500)}`);
    return {
      seconds: (performance.now() - start) / 1000,
      megabytes: Number([...stderr.matchAll(/rss (\d+)/g)].at(-1)?.[1]) / 1024,
    };
  };
  return Array.from({ length: runs }, once).reduce((best, one) => (one.seconds < best.seconds ? one : best));
}

function written(name: string, texts: readonly string[]): string {
  mkdirSync(join(scratch, name));
  for (const [i, text] of texts.entries()) writeFileSync(join(scratch, name, `${i}.md`), text);
  return join(scratch, name, texts.length === 1 ? '0.md' : '');
}

const compiling = (runs: number, path: string, jobs = 1): Cost =>
  cost(runs, MAIN, 'compile', path, '--out', join(scratch, 'out'), '--jobs', `${jobs}`);
const times = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const sections = (count: number): string => times(count, (i) => `# Part ${i}\n\n${prose}`).join('\n');

function report(work: string, figure: number, baseline: number, unit: string, bound: number, atLeast = false): void {
  const ratio = figure / baseline;
  const met = atLeast ? ratio >= bound : ratio <= bound;
  if (!met) process.exitCode = 1;
  const floor = `${atLeast ? 'at least' : 'at most'} ${bound}${met ? '' : ': MISSED'}`;
  console.log(
    `${work}: ${figure.toFixed(2)} against ${baseline.toFixed(2)} ${unit}, ${ratio.toFixed(2)} times (${floor})`,
  );
}

async function wordsASecond(read: (text: string) => unknown): Promise<number> {
  const words = manuals.join(' ').split(/\s+/).length;
  let best = 0;
  for (let round = 0; round < 60; round++) {
    const start = performance.now();
    for (const text of manuals) await read(text);
    best = Math.max(best, (1000 * words) / (performance.now() - start));
  }
  return best;
}

const GROUPS: Record<string, () => Promise<void> | void> = {
  async warm() {
    const [{ compile }, { default: nlp }] = await Promise.all([
      import(`${process.cwd()}/dist/index.js`),
      import('compromise'),
    ]);
    report(
      'text to result, against compromise',
      await wordsASecond(compile),
      await wordsASecond(nlp),
      'words a second',
      0.25,
      true,
    );
  },
  cold() {
    const one = compiling(5, written('page', [page]));
    report(
      'one page, against importing compromise',
      one.seconds,
      cost(5, '--input-type=module', '-e', 'import "compromise"').seconds,
      's',
      2,
    );
    report('one page, against its limit', one.megabytes, 500, 'MB', 1);
    const empty = cost(9, '-e', '').seconds;
    for (const args of [['--help'], ['--version'], ['ltl', 'eval', 'F a', 'b-a']])
      report(`${args.slice(0, 2).join(' ')}, against an empty script`, cost(9, MAIN, ...args).seconds, empty, 's', 3);
  },
  growth() {
    const start = compiling(3, written('line', ['The clerk signs the form.']));
    const shapes: Record<string, (count: number) => string[]> = {
      'one section': (count) => [prose.repeat(count)],
      'many sections': (count) => [sections(count)],
      'many files': (count) => times(count, () => prose),
    };
    for (const [shape, texts] of Object.entries(shapes)) {
      const [small, large] = [30, 300].map((count) => compiling(1, written(`${shape} ${count}`, texts(count)))) as [
        Cost,
        Cost,
      ];
      report(`ten times the text as ${shape}`, large.seconds - start.seconds, small.seconds - start.seconds, 's', 12);
      report(
        `ten times the text as ${shape}`,
        large.megabytes - start.megabytes,
        small.megabytes - start.megabytes,
        'MB',
        12,
      );
    }
  },
  batch() {
    const folder = written(
      'batch',
      times(1000, () => page),
    );
    const [one, two] = [compiling(1, folder, 1), compiling(1, folder, 2)];
    report('1,000 pages with one job, against two', one.seconds, two.seconds, 's', 1.6, true);
    report('1,000 pages, against their limit', two.megabytes, 1024, 'MB', 1);
  },
  large() {
    const { seconds, megabytes } = compiling(1, written('large', [sections(Math.floor(4.95e6 / (prose.length + 14)))]));
    report(`5 MB in ${seconds.toFixed(0)} s, against its limit`, megabytes, 2048, 'MB', 1);
  },
};

const wanted = process.argv.slice(2);
try {
  for (const [name, group] of Object.entries(GROUPS)) if (wanted.length === 0 || wanted.includes(name)) await group();
} finally {
  rmSync(scratch, { recursive: true });
}
