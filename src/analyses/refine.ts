// Whether one specification, or a user's code, keeps to a more abstract one.
import { undecidableClaims, unlessDoubted } from '../machine/claims.js';
import { TIME_PASSES } from '../machine/time.js';
import type { Pairing } from '../refinement/mapping/actions.js';
import { parseRule } from '../refinement/mapping/parse.js';
import { type Refinement, refine } from '../refinement/refine.js';
import { RESPONSE, type Side, sideOf } from '../refinement/side.js';
import { blaming, FileError, InputError } from '../source/finding.js';
import { boundsInWords, caveatOf } from './basis.js';
import type { OpenSpec } from './spec.js';

/** The flags of `refine` that decide its verdicts. */
export interface RefineFlags {
  readonly map?: readonly string[];
  readonly action?: readonly Pairing[];
  readonly hide?: readonly string[];
  readonly progress?: boolean;
  readonly states?: number;
  readonly samples?: number;
  readonly steps?: number;
  readonly seed?: number;
  readonly timeout?: number;
}

/** The facts of an English text and the macros of a box are not state that anyone was asked to implement. */
const requiredOf = ({ compilation, machine }: OpenSpec): string[] | undefined =>
  compilation ? [] : machine ? undefined : [RESPONSE];

const timeCaveat = (specs: readonly OpenSpec[]): string =>
  specs.some(({ machine }) => machine?.transitions.some(({ name }) => TIME_PASSES.includes(name)))
    ? '; how long the two sides take is not compared'
    : '';

/** Every verdict compares all the steps, and `invariants` speaks for the claims of both sides. */
function earned(specs: readonly OpenSpec[], refinement: Refinement): Refinement {
  const machines = specs.flatMap(({ machine }) => machine ?? []);
  const verdicts = refinement.verdicts.map((verdict) =>
    machines.reduce((so, machine) => unlessDoubted(machine, so), verdict),
  );
  const left = new Map(machines.flatMap(undecidableClaims).map((verdict) => [verdict.name, verdict]));
  return { ...refinement, verdicts: [...verdicts, ...left.values()] };
}

/** `specs` are those that the sides came from, the abstract one first. Code has none. */
export function refineSides(
  specs: readonly OpenSpec[],
  abstract: Side,
  concrete: Side,
  flags: RefineFlags,
): Refinement {
  const { map = [], action: pairings = [], hide: hidden = [], progress = false } = flags;
  const { states = 10_000, samples = 200, steps = 200, seed = 1, timeout: seconds = 60 } = flags;
  const proviso = [specs.map(boundsInWords).sort().at(-1), ...new Set(specs.map(caveatOf)), timeCaveat(specs)].join('');
  const required = specs[0] && !abstract.opaque ? requiredOf(specs[0]) : undefined;
  const effort = { states, samples, steps, seed, seconds };
  try {
    const rules = map.map(parseRule);
    return earned(
      specs,
      refine(abstract, concrete, { ...effort, rules, pairings, hidden, progress, required, proviso }),
    );
  } catch (error) {
    throw error instanceof InputError && map.includes(error.place?.text ?? '') ? new FileError('--map', error) : error;
  }
}

/** The two sides must hold each quantity in one unit. */
function inCommonUnits(sides: readonly [OpenSpec, OpenSpec]): readonly [OpenSpec, OpenSpec] {
  const units = sides.flatMap(({ machine }) => machine?.variables.flatMap(({ unit }) => unit ?? []) ?? []);
  const convert = (spec: OpenSpec): OpenSpec =>
    (new Set(units).size > 1 && spec.reopen?.(spec.bounds.scope, { units })) || spec;
  return [convert(sides[0]), convert(sides[1])];
}

export function refineSpec(upper: OpenSpec, under: OpenSpec, flags: RefineFlags): Refinement {
  const [abstract, concrete] = inCommonUnits([upper, under]);
  const lower = blaming(concrete.file, () => sideOf(concrete, abstract));
  return refineSides([abstract, concrete], sideOf(abstract, concrete), lower, flags);
}
