// What holds on every live branch is kept, and what holds on some is kept as conditional on them.
import { List } from 'immutable';
import { printExpression } from '../../language/print.js';
import { mapExpression } from '../../language/walk.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { type Fact, keyOf } from '../../store/store.js';
import { type Basis, union } from '../basis.js';
import type { BoundPattern } from './claim.js';
import { type Belief, type BranchValue, changesSince, type Guard, record, type SimulatedState } from './state.js';

export interface Branch {
  readonly guard: Guard;
  readonly state: SimulatedState;
}

/** Two conditions have one key when they test the same things, whatever the words for them. */
export function guardOf({ pattern, roles }: BoundPattern, holds: boolean): Guard {
  const negated = pattern.kind === 'unary' && pattern.operator === 'not';
  const ground = mapExpression(negated ? pattern.operand : pattern, (part) =>
    part.kind === 'name' ? { ...part, name: roles.get(part.name)?.values.join() ?? part.name } : part,
  );
  const keyed = (truth: boolean): string => `${truth} ${printExpression(ground)}`;
  return { key: keyed(holds !== negated), opposite: keyed(holds === negated), span: pattern.span, holds };
}

/** A fact that is contested again and again keeps only its latest cases. */
const MOST_CASES = 8;

function casesOf(belief: Belief | undefined, guard: Guard): readonly BranchValue[] {
  if (belief?.truth === undefined || !belief.note.origin) return belief?.note.cases ?? [];
  return [{ guard, truth: belief.truth, origin: belief.note.origin }];
}

function mergeBeliefs(fact: Fact, branches: readonly Branch[]): Belief {
  const beliefs = branches.map(({ state }) => state.store.get(fact));
  const basis = union(beliefs.map((belief) => belief?.note.basis ?? []));
  const weakest = beliefs.find((belief) => belief?.note.origin?.how !== 'done') ?? beliefs[0];
  if (weakest?.truth !== undefined && beliefs.every((belief) => belief?.truth === weakest.truth))
    return { ...weakest, note: { ...weakest.note, basis } };
  const cases = new Set(branches.flatMap(({ guard }, i) => casesOf(beliefs[i], guard)));
  return { fact, truth: undefined, note: { basis, cases: [...cases].slice(-MOST_CASES) } };
}

function recordContested(state: SimulatedState, belief: Belief): SimulatedState {
  const guarded = belief.note.cases.reduce(
    (all, { guard }) => all.update(guard.key, List<Fact>(), (facts) => facts.push(belief.fact)),
    state.guarded,
  );
  return { ...record(state, belief), guarded };
}

/** The state after alternatives that all started from `fork`. */
export function join(fork: SimulatedState, branches: readonly Branch[]): SimulatedState {
  const live = branches.filter(({ state }) => state.live);
  const kept = live.length > 0 ? live : branches;
  const changed = kept.flatMap(({ state }) => changesSince(fork, state).map(({ fact }) => fact));
  const joined = uniqueBy(changed, keyOf).reduce(
    (state, fact) => recordContested(state, mergeBeliefs(fact, kept)),
    fork,
  );
  return { ...joined, live: live.length > 0, basis: union([fork.basis, ...kept.map(({ state }) => state.basis)]) };
}

/** The state after arms that ran side by side from `fork`. What they disagree on depends on their timing. */
export function interleave(fork: SimulatedState, arms: readonly SimulatedState[]): SimulatedState {
  const changes = arms.flatMap((arm) => changesSince(fork, arm));
  const joined = [...groupBy(changes, ({ fact }) => [keyOf(fact)]).values()].reduce((state, beliefs) => {
    const written = beliefs.filter(({ fact, note }) => note.origin !== fork.store.get(fact)?.note.origin);
    const [belief] = [...written, ...beliefs] as [Belief];
    const basis = union(beliefs.map(({ note }) => note.basis));
    return written.every(({ truth }) => truth === belief.truth)
      ? recordContested(state, { ...belief, note: { ...belief.note, basis } })
      : record(state, { ...belief, truth: undefined, note: { basis, cases: [] } });
  }, fork);
  const live = fork.live && arms.every((arm) => arm.live);
  return { ...joined, live, basis: union([fork.basis, ...arms.map(({ basis }) => basis)]) };
}

function ruleOut(state: SimulatedState, key: string, basis: Basis): SimulatedState {
  return (state.guarded.get(key) ?? List<Fact>()).reduce((narrowed, fact) => {
    const belief = narrowed.store.get(fact);
    if (!belief) return narrowed;
    const cases = belief.note.cases.filter(({ guard }) => guard.key !== key);
    return record(narrowed, { ...belief, note: { ...belief.note, cases, basis: union([belief.note.basis, basis]) } });
  }, state);
}

/** Inside a second test of the same condition, the first one's branch holds again, and its other branch does not. */
export function recall(before: SimulatedState, { key, opposite }: Guard, basis: Basis): SimulatedState {
  const state = opposite === undefined ? before : ruleOut(before, opposite, basis);
  return (state.guarded.get(key) ?? List<Fact>()).reduce((recalled, fact) => {
    const note = recalled.store.get(fact)?.note;
    const known = note?.cases.findLast(({ guard }) => guard.key === key);
    if (!note || !known) return recalled;
    const provenance = { origin: known.origin, basis: union([note.basis, basis]), cases: [] };
    return record(recalled, { fact, truth: known.truth, note: provenance });
  }, state);
}
