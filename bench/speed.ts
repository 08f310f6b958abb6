// Each figure of docs/speed.md beside its baseline from the same run: npm run bench -- [FOLDER] [GROUP...]
// Times are processor time, of all threads, so that other work on the machine bears little on them.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MAIN = 'dist/cli/main.js';
const METER =
  'data:text/javascript,process.on("exit",()=>console.error("usage",JSON.stringify(process.resourceUsage())))';
const prose = readFileSync('informal-specs/insurance-claim.txt', 'utf8');
const page = readFileSync('informal-specs/message-distribution.txt', 'utf8') + prose;

interface Document {
  readonly name: string;
  readonly text: string;
}

interface Cost {
  readonly seconds: number;
  readonly secondsByClock: number;
  readonly megabytes: number;
}

const documentsIn = (folder: string): Document[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(md|txt)$/.test(name))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));

const wordsIn = (text: string): number => text.match(/\S+/g)?.length ?? 0;
const times = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const sections = (count: number): string => times(count, (i) => `# Part ${i}\n\n${prose}`).join('\n');

const quickest = (costs: readonly Cost[]): Cost =>
  costs.reduce((best, one) => (one.seconds < best.seconds ? one : best));

/** The quickest of some runs of Node. */
function cost(runs: number, ...args: string[]): Cost {
  const once = (): Cost => {
    const start = performance.now();
    const { stderr, status } = spawnSync(process.execPath, ['--import', METER, ...args], {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status === null || status > 1) throw new Error(`${args.join(' ')} failed: ${stderr.slice(0, 500)}`);
    const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('usage {') + 'usage'.length));
    return {
      seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
      secondsByClock: (performance.now() - start) / 1000,
      megabytes: usage.maxRSS / 1024,
    };
  };
  return quickest(times(runs, once));
}

/** Compiles one document, or several as a folder. */
function compiling(texts: readonly string[], ...flags: string[]): Cost {
  const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
  try {
    mkdirSync(join(scratch, 'in'));
    for (const [i, text] of texts.entries()) writeFileSync(join(scratch, 'in', `${i}.md`), text);
    const path = join(scratch, 'in', texts.length === 1 ? '0.md' : '');
    return cost(1, MAIN, 'compile', path, '--out', join(scratch, 'out'), ...flags);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The same on workers, however short or long the documents are. */
const compilingOnWorkers = (texts: readonly string[], jobs = 1): Cost =>
  compiling(texts, '--jobs', `${jobs}`, '--timeout', '7200');

function report(work: string, figure: number, baseline: number, unit: string, bound: number, atLeast = false): void {
  const ratio = figure / baseline;
  const met = atLeast ? ratio >= bound : ratio <= bound;
  if (!met) process.exitCode = 1;
  const floor = `${atLeast ? 'at least' : 'at most'} ${bound}${met ? '' : ': MISSED'}`;
  console.log(
    `${work}: ${figure.toFixed(2)} against ${baseline.toFixed(2)} ${unit}, ${ratio.toFixed(2)} times (${floor})`,
  );
}

/** V8 goes on optimising the reader for a dozen rounds, and its threads' time counts too. */
const ROUNDS = 24;

/** The best of some rounds, of which the early ones only warm the code up. */
async function wordsASecond(documents: readonly Document[], read: (document: Document) => unknown): Promise<number> {
  const words = wordsIn(documents.map(({ text }) => text).join(' '));
  let best = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    for (const document of documents) await read(document);
    const { user, system } = process.cpuUsage(start);
    best = Math.max(best, (1e6 * words) / (user + system));
  }
  return best;
}

/** The documents as the chapters of one, over and over until it has so many words. */
function manualOf(documents: readonly Document[], words: number): string {
  const chapters: string[] = [];
  for (let left = words; left > 0; left -= wordsIn(chapters.at(-1) ?? ''))
    chapters.push(`# Chapter ${chapters.length + 1}\n\n${documents[chapters.length % documents.length]?.text}`);
  return chapters.join('\n\n');
}

const GROUPS: Record<string, (documents: readonly Document[]) => Promise<void> | void> = {
  async warm(documents) {
    const [{ compile }, { default: nlp }] = await Promise.all([
      import(`${process.cwd()}/dist/index.js`),
      import('compromise'),
    ]);
    const own = await wordsASecond(documents, ({ text, name }) => compile(text, { name }));
    const baseline = await wordsASecond(documents, ({ text }) => nlp(text));
    report('text to result, against compromise', own, baseline, 'words a second', 0.25, true);
  },
  cold() {
    // In turns, so that a busy spell of the machine slows both.
    const turns = times(9, () => ({
      own: compiling([page]),
      baseline: cost(1, '--input-type=module', '-e', 'import "compromise"'),
    }));
    const one = quickest(turns.map(({ own }) => own));
    const importing = quickest(turns.map(({ baseline }) => baseline));
    report('one page, against importing compromise', one.seconds, importing.seconds, 's', 2);
    report('one page, against its limit', one.megabytes, 500, 'MB', 1);
    const empty = cost(9, '-e', '').seconds;
    for (const args of [['--help'], ['--version'], ['ltl', 'eval', 'F a', 'b-a']])
      report(`${args.slice(0, 2).join(' ')}, against an empty script`, cost(9, MAIN, ...args).seconds, empty, 's', 3);
  },
  growth() {
    const start = compilingOnWorkers(['The clerk signs the form.']);
    const shapes: Record<string, (count: number) => string[]> = {
      'one section': (count) => [prose.repeat(count)],
      'many sections': (count) => [sections(count)],
      'many files': (count) => times(count, () => prose),
    };
    for (const [shape, texts] of Object.entries(shapes)) {
      const [small, large] = [compilingOnWorkers(texts(30)), compilingOnWorkers(texts(300))];
      const work = `ten times the text as ${shape}`;
      report(work, large.seconds - start.seconds, small.seconds - start.seconds, 's', 12);
      report(work, large.megabytes - start.megabytes, small.megabytes - start.megabytes, 'MB', 12);
    }
  },
  manual(documents) {
    const { seconds, megabytes } = compilingOnWorkers([manualOf(documents, 200 * wordsIn(page))]);
    report(`200 pages in ${seconds.toFixed(0)} s, against their limit`, megabytes, 500, 'MB', 1);
  },
  batch() {
    const pages = times(1000, () => page);
    const [one, two] = [compilingOnWorkers(pages, 1), compilingOnWorkers(pages, 2)];
    report(
      '1,000 pages with one job, against two',
      one.secondsByClock,
      two.secondsByClock,
      's by the clock',
      1.6,
      true,
    );
    report('1,000 pages, against their limit', two.megabytes, 1024, 'MB', 1);
  },
  large() {
    const { seconds, megabytes } = compiling([sections(Math.floor(4.95e6 / (prose.length + 14)))]);
    report(`5 MB in ${seconds.toFixed(0)} s, against its limit`, megabytes, 2048, 'MB', 1);
  },
};

const args = process.argv.slice(2);
const wanted = args.filter((arg) => Object.hasOwn(GROUPS, arg));
const folder = args.find((arg) => !wanted.includes(arg)) ?? 'informal-specs';
const documents = documentsIn(folder);
if (documents.length === 0) throw new Error(`${folder} has no .md or .txt files`);
for (const [name, group] of Object.entries(GROUPS))
  if (wanted.length === 0 || wanted.includes(name)) await group(documents);
