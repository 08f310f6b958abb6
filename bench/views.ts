// Checks the report and the exports of every document in some folders, and times the report of a long manual,
// which is made by repeating the documents of the first folder.
//
//     npx tsx bench/views.ts FOLDER...
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { compileOpened, openDocument } from '../src/cli/open.js';
import type { Compilation } from '../src/compiler/compile.js';
import { isDocument } from '../src/documents/read.js';
import { bpmnOf } from '../src/exports/bpmn.js';
import { csvOf } from '../src/exports/csv.js';
import { processesOf } from '../src/exports/flow/processes.js';
import { mermaidOf } from '../src/exports/mermaid.js';
import { page as markupOf } from '../src/views/page/page.js';
import { reportOf } from '../src/views/report/report.js';
import { flowFaults } from '../test/views/labels.js';
import { bpmnComplaints, easelIn, launch, visit } from '../test/views/oracles.js';

/** A hundred pages. */
const MANUAL_WORDS = 50_000;

const paths = process.argv.slice(2).flatMap((folder) =>
  readdirSync(folder)
    .filter(isDocument)
    .map((name) => join(folder, name)),
);
if (paths.length === 0) throw new Error('Name a folder of documents.');

const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));
const browser = await launch();
const easel = await easelIn(browser);

const compiled = async (path: string): Promise<Compilation> => compileOpened(await openDocument(path, {}), {});

/** The time runs from a new tab until the first frame with the document in it. */
async function openReport(compilation: Compilation): Promise<{ faults: string[]; figures: string }> {
  const file = join(scratch, 'report.html');
  writeFileSync(file, markupOf(reportOf(compilation, 'report', { name: 'report.answers.yaml', text: '' })));
  const page = await browser.newPage();
  const meter = await page.context().newCDPSession(page);
  await meter.send('Performance.enable');
  const faults = await visit(page, pathToFileURL(file).href);
  const ms: number = await page.evaluate(
    'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))',
  );
  // On a busy machine, the time that the page's thread has worked says more than the clock.
  const { metrics } = await meter.send('Performance.getMetrics');
  const worked = Math.round((metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN) * 1000);
  await page.locator('.prose [data-decision]').first().click();
  const flow = await flowFaults(page);
  for (const name of ['Replay', 'Rules', 'Domain']) await page.getByRole('button', { name, exact: true }).click();
  await page.close();
  return {
    faults: [...faults, ...flow.faults],
    figures: `${flow.labels} labels, ${Math.round(readFileSync(file).length / 1000)} KB, opens in ${Math.round(ms)} ms (${worked} ms of work)`,
  };
}

async function exportFaults(compilation: Compilation): Promise<string[]> {
  const processes = processesOf(compilation.program, compilation.background);
  const xml = bpmnOf(processes);
  const failed = (error: Error): string[] => [error.message];
  return [
    ...(await bpmnComplaints(xml)),
    ...(await easel.bpmn(xml).then(() => [], failed)),
    ...(await easel.mermaid(mermaidOf(processes)).then(() => [], failed)),
    ...(parse(csvOf(compilation), { bom: true }).length > compilation.result.sentences.length
      ? []
      : ['rows are missing']),
  ];
}

function tell(name: string, figures: string, faults: readonly string[]): void {
  console.log([`${name}: ${figures}`, ...faults].join('\n  FAULT '));
  if (faults.length > 0) process.exitCode = 1;
}

const texts: string[] = [];
for (const path of paths) {
  const compilation = await compiled(path);
  const { faults, figures } = await openReport(compilation);
  tell(path, figures, [...faults, ...(await exportFaults(compilation))]);
  if (path.startsWith(join(process.argv[2] ?? ''))) texts.push(compilation.result.text);
}

let manual = '';
for (let i = 0; manual.split(/\s+/).length < MANUAL_WORDS; i++)
  manual += `# Chapter ${i + 1}\n\n${texts[i % texts.length]}\n\n`;
writeFileSync(join(scratch, 'manual.md'), manual);
const long = await compiled(join(scratch, 'manual.md'));
for (let run = 0; run < 3; run++) {
  const { faults, figures } = await openReport(long);
  tell(`a manual of ${MANUAL_WORDS} words`, figures, faults);
}

await browser.close();
rmSync(scratch, { recursive: true });
