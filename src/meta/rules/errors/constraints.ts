// The constraints of the domain, and its single-valued relations, hold after every statement.
import type { Domain } from '../../../language/domain.js';
import { printExpression } from '../../../language/print.js';
import { groupBy } from '../../../source/collections.js';
import { memoised } from '../../../source/memo.js';
import { atomsIn, type Breach, breachesOf, rivalValues } from '../../../store/constraints.js';
import { union } from '../../basis.js';
import { lookUp } from '../../simulator/claim.js';
import type { Visit } from '../../simulator/run.js';
import type { Belief, SimulatedState } from '../../simulator/state.js';
import type { Grade } from '../../weights.js';
import {
  eventOf,
  gradeOnBranch,
  groundsOf,
  isOnlySuggested,
  latestSource,
  occasionOf,
  onAnyBranch,
  placeOf,
  settledIn,
  sourceOf,
} from '../evidence.js';
import { restingOn, type Simulation } from '../rule.js';
import type { ErrorCheck, StepError } from './error.js';

interface Watched {
  readonly constraint: Domain['constraints'][number];
  readonly index: number;
  /** The relations whose changes can break it, through any derived ones. */
  readonly names: ReadonlySet<string>;
  readonly isDerived: boolean;
}

const watchedByRelation = memoised(({ constraints, derivations }: Domain) => {
  const all = constraints.map((constraint, index): Watched => {
    const names = new Set(atomsIn(constraint.formula).map(({ name }) => name));
    const isDerived = derivations.some(({ head }) => names.has(head.name));
    for (const name of names)
      for (const { head, condition } of derivations)
        if (head.name === name) for (const atom of atomsIn(condition)) names.add(atom.name);
    return { constraint, index, names, isDerived };
  });
  return groupBy(all, ({ names }) => [...names]);
});

/** "A tray must be sterilised before it is used": a text that says so, and has no such step, has a hole. */
function asksForAStep({ constraint }: Watched, { stated, domain }: Simulation): boolean {
  const { formula } = constraint;
  const needed = formula.kind === 'binary' && formula.operator === 'implies' ? formula.right : undefined;
  return needed?.kind === 'apply' && domain.participles.has(needed.name) && stated.has(constraint);
}

const keyOf = ({ certain, bindings }: Breach): string => JSON.stringify([certain, ...bindings]);

function breachOf(watched: Watched, visit: Visit, simulation: Simulation): StepError[] {
  const { constraint, index, names, isDerived } = watched;
  const touched = visit.changes.filter(({ fact }) => names.has(fact.relation));
  const changes = touched.filter(({ note }) => note.origin?.time === visit.time);
  if (changes.length === 0) return [];
  const breachesIn = (state: SimulatedState, seeds: readonly (Belief | undefined)[]) =>
    lookUp(
      simulation.domain,
      state,
      (world) => seeds.flatMap((seed) => breachesOf(world, constraint.formula, seed?.fact)),
      true,
    );
  // A change does not say which derived facts it alters, so then all breaches are found, less those that were there.
  const old = breachesIn(visit.site.state, isDerived ? [undefined] : []);
  const known = new Set(old.answer.map(keyOf));
  const { answer, evidence, basis, guard } = onAnyBranch(
    visit.after,
    (state) => {
      const found = breachesIn(state, isDerived ? [undefined] : changes);
      return { ...found, answer: found.answer.filter((breach) => !known.has(keyOf(breach))) };
    },
    (breaches) => breaches.some(({ certain }) => certain),
  );
  if (answer.length === 0) return [];
  const certain = answer.some((breach) => breach.certain);
  const earlier = settledIn(evidence).filter(({ note }) => note.origin.time < visit.time);
  function gradeOf(): Grade {
    if (!certain) return asksForAStep(watched, simulation) ? (constraint.unread ? 'doubt' : 'warning') : 'unproven';
    if (constraint.unread || isOnlySuggested(earlier)) return 'doubt';
    return guard ? gradeOnBranch(visit, earlier) : 'error';
  }
  return [
    {
      fault: {
        kind: 'rule-broken',
        span: placeOf(visit.statement),
        event: visit.step && eventOf(visit.step),
        rule: simulation.stated.has(constraint)
          ? { at: constraint.span }
          : { written: printExpression(constraint.formula) },
        certain,
        source: latestSource(earlier),
        occasion: occasionOf(guard),
      },
      statement: visit.statement.id,
      aspect: `constraint ${index}`,
      grade: gradeOf(),
      basis: restingOn(visit, basis, old.basis, union(touched.map(({ note }) => note.basis))),
      causedAt: earlier[0]?.note.origin.time,
    },
  ];
}

export const brokenConstraints: ErrorCheck = (visit, simulation) => {
  const byRelation = watchedByRelation(simulation.domain);
  const watching = new Set(visit.changes.flatMap(({ fact }) => byRelation.get(fact.relation) ?? []));
  return [...watching].sort((a, b) => a.index - b.index).flatMap((one) => breachOf(one, visit, simulation));
};

export const secondValues: ErrorCheck = (visit, { domain }) =>
  visit.changes.flatMap(({ fact, truth, note }): StepError[] => {
    if (!truth || note.origin?.time !== visit.time) return [];
    const { answer, evidence, basis } = lookUp(domain, visit.after, (world) => rivalValues(world, fact));
    const other = answer.find(({ differs }) => differs);
    const first = settledIn(evidence).find((belief) => belief.fact.args.at(-1) === other?.value);
    if (!first) return [];
    return [
      {
        fault: { kind: 'second-value', span: placeOf(visit.statement), fact, source: sourceOf(first) },
        statement: visit.statement.id,
        aspect: 'single',
        grade: 'error',
        basis: restingOn(visit, basis),
        grounds: groundsOf([first]),
      },
    ];
  });
