// Whether one specification, or a user's code, keeps to a more abstract one.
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

/** `specs` are those that the sides came from, the abstract one first. */
export function refineSides(
  specs: readonly OpenSpec[],
  abstract: Side,
  concrete: Side,
  flags: RefineFlags,
): Refinement {
  const { map = [], action: pairings = [], hide: hidden = [], progress = false } = flags;
  const { states = 10_000, samples = 200, steps = 200, seed = 1, timeout: seconds = 60 } = flags;
  const proviso = [specs.map(boundsInWords).sort().at(-1), ...new Set(specs.map(caveatOf))].join('');
  const required = specs[0] && requiredOf(specs[0]);
  const effort = { states, samples, steps, seed, seconds };
  try {
    const rules = map.map(parseRule);
    return refine(abstract, concrete, { ...effort, rules, pairings, hidden, progress, required, proviso });
  } catch (error) {
    throw error instanceof InputError && error.place ? new FileError('--map', error) : error;
  }
}

export function refineSpec(abstract: OpenSpec, concrete: OpenSpec, flags: RefineFlags): Refinement {
  const lower = blaming(concrete.file, () => sideOf(concrete, abstract));
  return refineSides([abstract, concrete], sideOf(abstract, concrete), lower, flags);
}
