// One document's work, on a worker thread or in the main one. It takes and gives plain data, and writes nothing.
import { basename } from 'node:path';
import { Lines } from '../../source/position.js';
import { bySpan } from '../../source/span.js';
import { renderReport } from '../../views/report/report.js';
import { type Summary, summarise } from '../../views/summary.js';
import { showFinding } from '../../views/terminal/findings.js';
import { painter } from '../../views/terminal/style.js';
import { blame, type FileError } from '../failure.js';
import { labelOf } from '../files.js';
import { compileOpened, openDocument } from '../open.js';
import type { ReadingOptions } from '../options.js';

export interface Job {
  readonly path: string;
  /** Standard input, which only the main thread can read. */
  readonly bytes?: Uint8Array;
  readonly options: ReadingOptions;
  readonly colour: boolean;
  readonly withNotes: boolean;
}

export type Product = { readonly domains: readonly string[] } & (
  | { readonly failure: Pick<FileError, 'file' | 'message' | 'place' | 'hint'> }
  | {
      /** By extension. */
      readonly files: Readonly<Record<string, string>>;
      readonly summary: Summary;
      /** What goes to standard output. */
      readonly printed: string;
    }
);

export default async function runJob({ path, bytes, options, colour, withNotes }: Job): Promise<Product> {
  const file = labelOf(path);
  let domains: readonly string[] = [];
  try {
    const opened = await openDocument(path, options, bytes);
    domains = opened.domains;
    const compilation = await compileOpened(opened, options);
    const { result, specification } = compilation;
    const lines = new Lines(result.text);
    const shown = result.findings.filter(({ severity }) => withNotes || severity !== 'note').sort(bySpan);
    const printed =
      options.format === 'json'
        ? JSON.stringify({ file, ...result })
        : shown.map((finding) => `${showFinding(file, lines, finding, painter(colour))}\n`).join('');
    const files = {
      pspec: specification,
      json: `${JSON.stringify(result)}\n`,
      html: renderReport(compilation, basename(file)),
    };
    return { domains, files, summary: summarise(result), printed };
  } catch (error) {
    const { file: culprit, message, place, hint } = blame(file, error);
    return { domains, failure: { file: culprit, message, place, hint } };
  }
}
