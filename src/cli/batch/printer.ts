// What `compile` prints in each format: a job makes one document's part, and a printer puts the parts together.
import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Result } from '../../compiler/result.js';
import { type Refusal, type SarifResult, sarifLog, sarifResults } from '../../exports/sarif.js';
import type { FileError } from '../../source/finding.js';
import { Lines } from '../../source/position.js';
import { bySpan } from '../../source/span.js';
import { showFinding } from '../../views/terminal/findings.js';
import { painter } from '../../views/terminal/style.js';
import { realPathOf } from '../files.js';
import type { CompileOptions } from '../options.js';
import { VERSION } from '../version.js';

export interface Manner {
  readonly format: CompileOptions['format'];
  readonly colour: boolean;
  readonly withNotes: boolean;
}

export interface Printer {
  add(part: string): void;
  refuse?(failure: FileError): void;
  close?(): void;
}

/** A code host wants paths from the root of the checkout, which is where the command runs. It follows no links. */
function uriOf(file: string): string {
  const path = relative(realPathOf('.'), realPathOf(file));
  const isOutside = isAbsolute(path) || path.split(sep)[0] === '..';
  return isOutside ? pathToFileURL(realPathOf(file)).href : path.split(sep).map(encodeURIComponent).join('/');
}

export function partFor(file: string, result: Result, { format, colour, withNotes }: Manner): string {
  if (format === 'json') return JSON.stringify({ file, ...result });
  if (format === 'sarif') return JSON.stringify(sarifResults(result, uriOf(file)));
  const lines = new Lines(result.text);
  const shown = result.findings.filter(({ severity }) => withNotes || severity !== 'note').sort(bySpan);
  return shown.map((finding) => `${showFinding(file, lines, finding, painter(colour))}\n`).join('');
}

const write = (text: string): void => void process.stdout.write(text);

function jsonPrinter(): Printer {
  let parts = 0;
  write('[');
  return { add: (part) => write(parts++ > 0 ? `,\n${part}` : part), close: () => write(']\n') };
}

const refusalOf = ({ file, message }: FileError): Refusal => ({ uri: uriOf(file), message });

/** The log of a run that could not start. */
export const printFailedLog = (failure: FileError): void => write(sarifLog([], [refusalOf(failure)], VERSION));

function sarifPrinter(): Printer {
  const results: SarifResult[][] = [];
  const refusals: Refusal[] = [];
  return {
    add: (part) => results.push(JSON.parse(part)),
    refuse: (failure) => refusals.push(refusalOf(failure)),
    close: () => write(sarifLog(results.flat(), refusals, VERSION)),
  };
}

export const PRINTERS: Readonly<Record<Manner['format'], () => Printer>> = {
  text: () => ({ add: write }),
  json: jsonPrinter,
  sarif: sarifPrinter,
};
