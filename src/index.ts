// The library's whole public surface. Whatever is exported here keeps working in every later release.
import { loadLibrary } from './assets/library.js';
import { loadModel } from './assets/model.js';
import type { Answer } from './compiler/answers/answer.js';
import { type Compilation, compile as compileDocument } from './compiler/compile.js';
import { readDomain } from './compiler/domains.js';
import type { Result } from './compiler/result.js';
import { readDocument } from './documents/read.js';
import type { Program } from './language/tree.js';

export type { Answer } from './compiler/answers/answer.js';
export type { Result, Step, Thing } from './compiler/result.js';
export type { Decision } from './meta/evaluation.js';
export { type Finding, InputError } from './source/finding.js';
export type { Span } from './source/span.js';

export interface Options {
  /** The file's name. One that ends in `.md` is read as Markdown; Word and PDF are known by their bytes. */
  readonly name?: string;
  /** The texts of domain files. Each may use those before it. */
  readonly domains?: readonly string[];
  /** The entries of an answers file. */
  readonly answers?: readonly Answer[];
  /** Warnings count as errors. */
  readonly strict?: boolean;
}

async function compilationOf(source: string | Uint8Array, options: Options): Promise<Compilation> {
  const { name = '', answers, strict } = options;
  const document = await readDocument(typeof source === 'string' ? Buffer.from(source) : source, name);
  const library = loadLibrary();
  const domains: Program[] = [];
  for (const text of options.domains ?? []) domains.push(readDomain(text, [library, ...domains]));
  return compileDocument(document, { model: loadModel(), library, domains }, { answers, strict });
}

/** What `NAME.json` holds, for a text or a file's bytes. Input that cannot be used rejects with an `InputError`. */
export const compile = async (source: string | Uint8Array, options: Options = {}): Promise<Result> =>
  (await compilationOf(source, options)).result;

/** What `NAME.pspec` holds. */
export const specify = async (source: string | Uint8Array, options: Options = {}): Promise<string> =>
  (await compilationOf(source, options)).specification;
