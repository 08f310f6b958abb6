import { basename } from 'node:path';
import type { FileError } from '../../source/finding.js';
import { jsonPieces } from '../../source/json-pieces.js';
import { pagePieces } from '../../views/page/page.js';
import { reportOf } from '../../views/report/report.js';
import { type Summary, summarise } from '../../views/summary.js';
import { answersPathOf } from '../answers.js';
import { blame } from '../failure.js';
import { labelOf } from '../files.js';
import { compileOpened, openDocument } from '../open.js';
import type { CompileOptions } from '../options.js';
import { type Manner, partFor } from './printer.js';
import type { Outputs } from './save.js';

export interface Job {
  readonly path: string;
  /** Standard input, which only the main thread can read. */
  readonly bytes?: Uint8Array;
  readonly options: CompileOptions;
  readonly manner: Manner;
}

export type Product = { readonly domains: readonly string[] } & (
  | { readonly failure: Pick<FileError, 'file' | 'message' | 'place' | 'hint'> }
  | {
      readonly files: Outputs;
      readonly summary: Summary;
      /** What goes to standard output. */
      readonly printed: string;
    }
);

/**
 * It goes through the pieces twice, so that it never holds more than one. The bytes are in memory of their own, and
 * not in Node's pool, so that a worker can hand them over.
 */
function bytesOf(pieces: () => Iterable<string>, ending = ''): Uint8Array {
  let [size, at] = [ending.length, 0];
  for (const piece of pieces()) size += Buffer.byteLength(piece);
  const bytes = Buffer.alloc(size);
  for (const piece of pieces()) at += bytes.write(piece, at);
  bytes.write(ending, at);
  return bytes;
}

export async function runJob({ path, bytes, options, manner }: Job): Promise<Product> {
  const file = labelOf(path);
  let domains: readonly string[] = [];
  try {
    const opened = await openDocument(path, options, bytes);
    domains = opened.domains;
    const compilation = await compileOpened(opened, options);
    const { result, specification } = compilation;
    const answers = { name: basename(answersPathOf(path)), text: opened.answers.text };
    const report = reportOf(compilation, basename(file), answers);
    const files = {
      pspec: bytesOf(() => [specification]),
      json: bytesOf(() => jsonPieces(result), '\n'),
      html: bytesOf(() => pagePieces(report)),
    };
    return { domains, files, summary: summarise(compilation), printed: partFor(file, result, manner) };
  } catch (error) {
    const { file: culprit, message, place, hint } = blame(file, error);
    return { domains, failure: { file: culprit, message, place, hint } };
  }
}
