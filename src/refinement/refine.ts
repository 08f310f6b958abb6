// Does the concrete side refine the abstract one? Every state is visited if there are few enough, and runs are sampled if not.

import { showAction } from '../machine/system.js';
import { counted } from '../source/counted.js';
import { InputError } from '../source/finding.js';
import { type BeliefState, Follower } from './abstract/follower.js';
import { withInputsFromCalls } from './abstract/given-inputs.js';
import { mapActions, type Pairing, requireName } from './mapping/actions.js';
import { mapState, type StateOptions } from './mapping/state.js';
import { CONSTRUCT, listed } from './names.js';
import { Obligations, type StatePair } from './obligations.js';
import { type Exhaustion, exhaust } from './search/exhaust.js';
import { SearchResults } from './search/results.js';
import { type Effort, sample } from './search/sample.js';
import { Fault, type Side, take } from './side.js';
import { failingVerdict, type RefinementVerdict, verdictsOf } from './verdicts.js';

export interface Options extends Effort, StateOptions {
  readonly pairings: readonly Pairing[];
  /** Abstract variables that are not compared, and abstract actions that may happen unseen. */
  readonly hidden: readonly string[];
  /** Words that every basis ends with: the scope, and whatever the specifications leave out. */
  readonly proviso: string;
  /** Also ask that the concrete side does not stop where the abstract one goes on. */
  readonly progress: boolean;
  /** The most states to visit before sampling. */
  readonly states: number;
}

export interface Refinement {
  readonly format: 1;
  readonly verdicts: readonly RefinementVerdict[];
  /** How far the search went. */
  readonly basis: string;
  /** The abstract variables that were compared. */
  readonly compared: readonly string[];
  /** The abstract action that each concrete one refines. One that is left out stutters. */
  readonly refines: Readonly<Record<string, string>>;
  /** The abstract actions that nothing refines. */
  readonly unrefined: readonly string[];
}

/** After every state of code has been visited, a few runs look for state that its fields do not show. */
const SHARE_AFTER_EXHAUSTION = 0.1;

function basisOf({ states, limit }: Exhaustion, runs: number, { steps, seed, proviso }: Options): string {
  const visited = `${states.toLocaleString('en')} state${states === 1 ? '' : 's'}`;
  const sampled = `sampled ${counted(runs, 'time')} (up to ${steps} steps, seed ${seed})`;
  if (limit) return `${sampled} after a search of ${visited}${proviso}; ${limit}`;
  return `exhaustive over ${visited}${runs > 0 ? ` as its fields show them, and ${sampled}` : ''}${proviso}`;
}

function progressOf(
  { stuck, limit }: Exhaustion,
  basis: string,
  follower: Follower,
  concrete: Side,
): RefinementVerdict {
  const name = 'deadlock-free';
  if (!stuck) return { name, verdict: limit ? 'unknown' : 'holds', basis: limit ?? basis };
  const allowed = listed([...new Set(follower.allowed(stuck.belief as BeliefState).map(showAction))]);
  const reasons = [{ message: `it can do nothing here, but the abstract side goes on with ${allowed}` }];
  return failingVerdict(name, basis, { pair: stuck, failure: { of: 'step', reasons } }, concrete);
}

/** Code that cannot be built shows no fields or methods to map. */
function failureToStart({ system }: Side): Refinement | undefined {
  try {
    take(system.initial(), 1);
    return undefined;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const basis = 'it could not be built';
    const verdicts: RefinementVerdict[] = [
      { name: 'initial', verdict: 'fails', basis, trace: [], reasons: [error.reason] },
      { name: 'invariants', verdict: 'vacuous', basis },
    ];
    return { format: 1, verdicts, basis, compared: [], refines: {}, unrefined: [] };
  }
}

/** Throws an `InputError` if the mapping does not fit the two sides. */
export function refine(given: Side, concrete: Side, options: Options): Refinement {
  const abstract = withInputsFromCalls(given, concrete.tells ?? []);
  const unbuilt = failureToStart(concrete);
  if (unbuilt) return unbuilt;
  const names = [...abstract.variables, ...abstract.actions];
  const hidden = options.hidden.map((name) => requireName(name, names, 'variable or action of the abstract side'));
  const mapping = mapState(abstract, concrete, { ...options, hidden });
  // With no variable compared, an unpaired method would always pass, so `expressShip` is paired with its likely step,
  // `ship`.
  const likely = [...(concrete.likely ?? [])].filter(([name]) => mapping.compared.length === 0 || name === CONSTRUCT);
  const namesakes = new Map([...mapActions(abstract.actions, concrete.actions, options.pairings), ...likely]);
  if (mapping.compared.length === 0 && namesakes.size === 0)
    throw new InputError(
      'the two sides share no action and no variable, so there is nothing to check',
      undefined,
      `name the concrete actions after ${listed(abstract.actions)}, or pair them with --action CONCRETE=ABSTRACT.`,
    );

  const paired = new Set(namesakes.values());
  const silent = [
    ...hidden.filter((name) => abstract.actions.includes(name)),
    ...abstract.bookkeeping.filter((name) => !paired.has(name)),
  ];
  const follower = new Follower(abstract, mapping.compared, silent);
  const obligations = new Obligations(abstract, concrete, follower, mapping, namesakes);
  const search = { concrete, obligations, results: new SearchResults() };
  const mustGoOn = ({ belief }: StatePair): boolean => options.progress && follower.mustGoOn(belief as BeliefState);
  const exhaustion = exhaust(search, { ...options, mustGoOn });
  const share = exhaustion.limit ? 1 : concrete.opaque ? SHARE_AFTER_EXHAUSTION : 0;
  const effort = { ...options, samples: Math.ceil(options.samples * share), seconds: options.seconds * share };
  const runs = share > 0 ? sample(search, effort) : 0;

  const cutShort = [...search.results.witnesses.values()].some(({ failure }) => failure.of === 'step');
  const remarks = [...(concrete.assumptions ?? []), ...(cutShort ? ['a run ends where a step fails'] : [])];
  const basis = [basisOf(exhaustion, runs, options), ...remarks].join('; ');
  const verdicts = verdictsOf(search.results, concrete, { basis, enough: !exhaustion.limit || runs > 0 });
  if (options.progress) verdicts.push(progressOf(exhaustion, basis, follower, concrete));
  const unrefined = abstract.actions.filter((name) => !paired.has(name) && !silent.includes(name));
  return { format: 1, verdicts, basis, compared: mapping.compared, refines: Object.fromEntries(namesakes), unrefined };
}
