// The library's whole public surface. Whatever is exported here keeps working in every later release.

import { specificationOf } from './analyses/library.js';
import { formalNotationOf } from './analyses/notation.js';
import { fromCompilation, fromPspec, type Written } from './analyses/spec.js';
import type { Specification } from './analyses/specification.js';
import { loadLibrary } from './assets/library.js';
import { loadModel } from './assets/model.js';
import type { Answer } from './compiler/answers/answer.js';
import { type Compilation, compile as compileDocument } from './compiler/compile.js';
import { readDomain } from './compiler/domains.js';
import type { Result } from './compiler/result.js';
import { decodeText } from './documents/decode.js';
import { readDocument } from './documents/read.js';
import type { Program } from './language/tree.js';

export type {
  BoundsOptions,
  Change,
  CheckOptions,
  Differences,
  DiffOptions,
  DiffVerdict,
  Excerpt,
  LimitOptions,
  ProveOptions,
  RefineOptions,
  RunOptions,
  Specification,
} from './analyses/specification.js';
export type { Answer } from './compiler/answers/answer.js';
export type { Result, StatedRule, Step, Thing } from './compiler/result.js';
export type { Verdict, Verdicts } from './machine/verdict.js';
export type { Decision } from './meta/evaluation.js';
export type { SentenceResult } from './planning/emit/sentences.js';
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

function domainsOf({ domains: texts = [] }: Options): Program[] {
  const domains: Program[] = [];
  for (const text of texts) domains.push(readDomain(text, [loadLibrary(), ...domains]));
  return domains;
}

const bytesOf = (source: string | Uint8Array): Uint8Array =>
  typeof source === 'string' ? Buffer.from(source) : source;

async function compilationOf(source: string | Uint8Array, options: Options): Promise<Compilation> {
  const { name = '', answers, strict } = options;
  const document = await readDocument(bytesOf(source), name);
  return compileDocument(
    document,
    { model: loadModel(), library: loadLibrary(), domains: domainsOf(options) },
    { answers, strict },
  );
}

/** What `NAME.json` holds, for a text or a file's bytes. Input that cannot be used rejects with an `InputError`. */
export const compile = async (source: string | Uint8Array, options: Options = {}): Promise<Result> =>
  (await compilationOf(source, options)).result;

/** What `NAME.pspec` holds. */
export const specify = async (source: string | Uint8Array, options: Options = {}): Promise<string> =>
  (await compilationOf(source, options)).specification;

async function read(source: string | Uint8Array, options: Options): Promise<Written> {
  const { name: file = '' } = options;
  const notation = formalNotationOf(file);
  if (!notation) return fromCompilation(file, await compilationOf(source, options));
  const text = decodeText(bytesOf(source));
  return notation === 'pspec'
    ? fromPspec(file, text, [loadLibrary(), ...domainsOf(options)])
    : { notation, file, text };
}

/** A specification to check, run, prove, compare or export: what `compile` takes, or by its `name` a `.pspec`, `.asl` or `.box`. */
export const open = async (source: string | Uint8Array, options: Options = {}): Promise<Specification> =>
  specificationOf(await read(source, options), loadModel);
