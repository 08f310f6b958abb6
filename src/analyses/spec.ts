// A specification in any notation, as it was written and then opened within bounds.

import type { Compilation } from '../compiler/compile.js';
import { readDomain } from '../compiler/domains.js';
import type { Expression, Program } from '../language/tree.js';
import { type Budget, under } from '../machine/budget.js';
import { type Lowered, lower, type Source } from '../machine/lower.js';
import { type Bounds, DEFAULT_BOUNDS } from '../machine/machine.js';
import { constantsOf, withSettings } from '../machine/settings.js';
import { type Spec, specOf } from '../machine/spec.js';
import { LimitReached } from '../machine/system.js';
import { attributeToFile, blaming, FileError, InputError } from '../source/finding.js';
import type { QuotedText } from '../source/quotation.js';

interface Named {
  /** What it is called in messages. */
  readonly file: string;
  readonly text: string;
}

/** A `.pspec` file, or an English document with its compilation. */
export interface WrittenProgram extends Named {
  readonly notation: 'program';
  readonly program: Program;
  /** The verb library and the domain files. */
  readonly background: readonly Program[];
  readonly compilation?: Compilation;
}

export type Written = WrittenProgram | (Named & { readonly notation: 'asl' | 'box'; readonly compilation?: undefined });

export interface Settings {
  readonly set?: readonly (readonly [name: string, value: string])[];
  readonly scope?: number;
  readonly intRange?: Bounds['integers'];
  /** A file of `initially` lines. */
  readonly facts?: Named;
}

type Variant = Pick<Source, 'calendar' | 'units' | 'isAskedOfCases'>;

export interface OpenSpec extends Spec {
  readonly file: string;
  /** For English and `.pspec`. */
  readonly source?: Source;
  /** For English. */
  readonly compilation?: Compilation;
  /** For English and `.pspec`: the machine again, made ready for these properties or predicates. */
  lowerWith?(formulas: readonly Expression[], scope?: number): Lowered;
  /** For English and `.pspec`: the same at another scope, or lowered otherwise. */
  reopen?(scope: number, variant?: Variant): OpenSpec;
}

export function fromCompilation(file: string, compilation: Compilation): WrittenProgram {
  const { result, program, background } = compilation;
  return { notation: 'program', file, text: result.text, program, background, compilation };
}

export const fromPspec = (file: string, text: string, background: readonly Program[]): WrittenProgram => ({
  notation: 'program',
  file,
  text,
  program: readDomain(text, background),
  background,
});

export const tellingOf = ({ file, text, compilation }: Written | OpenSpec): QuotedText => ({
  file,
  text,
  sentences: compilation?.passages,
});

function readFacts(text: string, earlier: readonly Program[]): Program {
  const facts = readDomain(text, earlier);
  if (facts.declarations.length === 0)
    throw new InputError('it has no facts', undefined, 'write lines such as `initially overdue(atlas)`.');
  const stray = facts.declarations.find(({ kind }) => kind !== 'initially' && kind !== 'object');
  if (!stray) return facts;
  const hint = 'pass other declarations with --domain.';
  throw new InputError('a facts file holds only `initially` and `object` lines', { text, span: stray.span }, hint);
}

function openProgram(written: WrittenProgram, bounds: Bounds, settings: Settings, variant?: Variant): OpenSpec {
  const { set, facts: given } = settings;
  const { file, text, program, background, compilation } = written;
  const facts = given && blaming(given.file, () => readFacts(given.text, [...background, program]));
  const source = { text, program, background, facts, ...variant };
  const lowerWith = (formulas: readonly Expression[], scope = bounds.scope): Lowered => {
    const lowered = lower(source, scope, formulas);
    return { ...lowered, machine: withSettings(lowered.machine, bounds, new Map(set)) };
  };
  const reopen: OpenSpec['reopen'] = (scope, other) =>
    openProgram(written, { ...bounds, scope }, settings, { ...variant, ...other });
  return { ...specOf(text, lowerWith([]).machine, bounds), file, source, compilation, lowerWith, reopen };
}

/** Each is loaded only for its own files. */
const NOTATIONS = { asl: () => import('./notations/asl.js'), box: () => import('./notations/box.js') };

function openFormal({ file }: Written, spec: Spec, { set }: Settings): OpenSpec {
  const machine = spec.machine && withSettings(spec.machine, spec.bounds, new Map(set));
  return { ...spec, ...(machine && specOf(spec.text, machine, spec.bounds)), file };
}

/** A setting that names no constant is passed over. Throws `LimitReached`. */
export async function openWritten(written: Written, settings: Settings, budget?: Budget): Promise<OpenSpec> {
  const { scope = DEFAULT_BOUNDS.scope, intRange: integers = DEFAULT_BOUNDS.integers } = settings;
  const bounds = { scope, integers };
  if (written.notation === 'program') return under(budget, () => openProgram(written, bounds, settings));
  if (settings.facts) throw new InputError('--facts goes only with an English document or a .pspec file');
  const { default: read } = await NOTATIONS[written.notation]();
  return under(budget, () => openFormal(written, read(written.text, bounds), settings));
}

/** Each setting must name a constant of at least one of the specifications. */
function requireConstants(specs: readonly OpenSpec[], { set = [] }: Settings): void {
  const constants = specs.flatMap(({ machine }) => (machine ? constantsOf(machine).map(({ name }) => name) : []));
  const [unknown] = set.find(([name]) => !constants.includes(name)) ?? [];
  if (unknown === undefined) return;
  throw new FileError(specs[0]?.file ?? '', {
    message: `--set names \`${unknown}\`, but there is no such constant`,
    hint: constants.length > 0 ? `its constants are ${[...new Set(constants)].join(', ')}.` : undefined,
  });
}

export async function openAlone(written: Written, settings: Settings, budget?: Budget): Promise<OpenSpec> {
  const spec = await openWritten(written, settings, budget);
  requireConstants([spec], settings);
  return spec;
}

export async function openPair(
  one: Written,
  other: Written,
  settings: Settings,
  budget?: Budget,
): Promise<[OpenSpec, OpenSpec]> {
  const open = (written: Written): Promise<OpenSpec> =>
    openWritten(written, settings, budget).catch((error) =>
      Promise.reject(attributeToFile(written.file, refusalOf(error))),
    );
  const specs: [OpenSpec, OpenSpec] = [await open(one), await open(other)];
  requireConstants(specs, settings);
  return specs;
}

/** A specification too large to lower or to run is input past a limit. */
export const refusalOf = (error: unknown): unknown =>
  error instanceof LimitReached ? new InputError(`it is past a limit: ${error.message}`) : error;
