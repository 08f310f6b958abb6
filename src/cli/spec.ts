// The one way in which every command opens a specification, whatever its notation.
import { loadLibrary } from '../assets/library.js';
import type { Compilation } from '../compiler/compile.js';
import { readDomain } from '../compiler/domains.js';
import { decodeText } from '../documents/decode.js';
import type { Expression, Program } from '../language/tree.js';
import { type Lowered, lower, type Source } from '../machine/lower.js';
import { DEFAULT_BOUNDS } from '../machine/machine.js';
import { constantsOf, withSettings } from '../machine/settings.js';
import { type Spec, specOf } from '../machine/spec.js';
import { LimitReached } from '../machine/system.js';
import { InputError } from '../source/finding.js';
import { loadDomains } from './domains.js';
import { blame, FileError } from './failure.js';
import { labelOf, readBytes } from './files.js';
import { type Notation, notationOf } from './notation.js';
import type { SpecOptions } from './spec-options.js';

export interface OpenSpec extends Spec {
  /** What it is called in messages. */
  readonly file: string;
  /** For English and `.pspec`. */
  readonly source?: Source;
  /** For English. */
  readonly compilation?: Compilation;
  /** For English and `.pspec`: the machine again, made ready for these properties or predicates. */
  lowerWith?(formulas: readonly Expression[], scope?: number): Lowered;
}

const FORMATS = { asl: () => import('./formats/asl.js'), box: () => import('./formats/box.js') };

async function loadFacts(path: string, earlier: readonly Program[]): Promise<Program> {
  try {
    const text = decodeText(await readBytes(path));
    const facts = readDomain(text, earlier);
    if (facts.declarations.length === 0)
      throw new InputError('it has no facts', undefined, 'write lines such as `initially overdue(atlas)`.');
    const stray = facts.declarations.find(({ kind }) => kind !== 'initially' && kind !== 'object');
    if (!stray) return facts;
    const hint = 'pass other declarations with --domain.';
    throw new InputError('a facts file holds only `initially` and `object` lines', { text, span: stray.span }, hint);
  } catch (error) {
    throw blame(labelOf(path), error);
  }
}

async function programAt(path: string, notation: Notation, options: SpecOptions) {
  if (notation === 'pspec') {
    const text = decodeText(await readBytes(path));
    const background = [loadLibrary(), ...(await loadDomains(options.domain ?? []))];
    return { text, program: readDomain(text, background), background };
  }
  const { compileOpened, openDocument } = await import('./open.js');
  const compilation = await compileOpened(await openDocument(path, options), {});
  return { ...compilation, text: compilation.result.text, compilation };
}

async function open(path: string, options: SpecOptions): Promise<OpenSpec> {
  const file = labelOf(path);
  const notation = notationOf(path, options.from);
  const bounds = {
    scope: options.scope ?? DEFAULT_BOUNDS.scope,
    integers: options.intRange ?? DEFAULT_BOUNDS.integers,
  };
  const settings = new Map(options.set);
  if (notation === 'asl' || notation === 'box') {
    if (options.facts) throw new InputError('--facts goes only with an English document or a .pspec file');
    const { default: format } = await FORMATS[notation]();
    const spec = format(decodeText(await readBytes(path)), bounds);
    const machine = spec.machine && withSettings(spec.machine, bounds, settings);
    return { ...spec, ...(machine && machine !== spec.machine && specOf(spec.text, machine, bounds)), file };
  }
  const { text, program, background, ...english } = await programAt(path, notation, options);
  const facts = options.facts === undefined ? undefined : await loadFacts(options.facts, [...background, program]);
  const source = { text, program, background, facts };
  const lowerWith = (formulas: readonly Expression[], scope = bounds.scope): Lowered => {
    const lowered = lower(source, scope, formulas);
    return { ...lowered, machine: withSettings(lowered.machine, bounds, settings) };
  };
  const compilation = 'compilation' in english ? english.compilation : undefined;
  return { ...specOf(text, lowerWith([]).machine, bounds), file, source, compilation, lowerWith };
}

/** A specification too large to lower or to run is input past a limit. */
export const blameSpec = (path: string, error: unknown): FileError =>
  blame(labelOf(path), error instanceof LimitReached ? new InputError(`it is past a limit: ${error.message}`) : error);

/** Each `--set` must name a constant of at least one of them. Every error names its file. */
export async function openSpecs(paths: readonly string[], options: SpecOptions): Promise<OpenSpec[]> {
  const specs: OpenSpec[] = [];
  for (const path of paths)
    specs.push(await open(path, options).catch((error) => Promise.reject(blameSpec(path, error))));
  const constants = specs.flatMap(({ machine }) => (machine ? constantsOf(machine).map(({ name }) => name) : []));
  const [unknown] = options.set?.find(([name]) => !constants.includes(name)) ?? [];
  if (unknown === undefined) return specs;
  const hint = constants.length > 0 ? `its constants are ${[...new Set(constants)].join(', ')}.` : undefined;
  throw new FileError(specs[0]?.file ?? '', {
    message: `--set names \`${unknown}\`, but there is no such constant`,
    hint,
  });
}

export const openSpec = async (path: string, options: SpecOptions): Promise<OpenSpec> =>
  (await openSpecs([path], options))[0] as OpenSpec;
