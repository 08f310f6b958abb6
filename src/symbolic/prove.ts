// Aslan's proof by induction: the initial state meets the invariant, and each transition keeps it and the constraint.
import { qualifySummary, undecidableClaims } from '../machine/claims.js';
import type { Constraint, Machine, Term } from '../machine/machine.js';
import { LimitReached, type Violation } from '../machine/system.js';
import { and, forall, TRUE } from '../machine/terms.js';
import type { Verdict } from '../machine/verdict.js';
import type { Solver } from '../solver/solver.js';
import type { Span } from '../source/span.js';
import { idOf } from './algebra/identity.js';
import { conjuncts, not } from './algebra/logic.js';
import { Executor } from './executor.js';
import { factsOf, type Path } from './paths.js';
import { witnessOf } from './witness.js';

interface Goal {
  readonly claim: Term;
  readonly violation: Violation;
}

/** The smallest parts of a predicate that must each be true. */
function clausesOf(predicate: Term, outer?: Span): { readonly claim: Term; readonly span?: Span }[] {
  const span = predicate.span ?? outer;
  if (predicate.kind === 'and') return predicate.operands.flatMap((operand) => clausesOf(operand, span));
  if (predicate.kind !== 'forall') return [{ claim: predicate, span }];
  return clausesOf(predicate.body, span).map((clause) => ({
    ...clause,
    claim: forall(predicate.binders, clause.claim),
  }));
}

function goalsOf(constraints: readonly Constraint[], when: string): Goal[] {
  return constraints.flatMap(({ name, predicate, message, span: whole }) =>
    clausesOf(predicate, whole).map(({ claim, span }) => {
      const core = claim.kind === 'forall' ? claim.body : claim;
      const typed =
        name === undefined &&
        core.kind === 'is' &&
        core.operand.kind === 'read' &&
        `\`${core.operand.name}\` is outside its type \`${core.sort}\``;
      return { claim, violation: { name, span, message: message ?? `${typed || 'this is false'} ${when}` } };
    }),
  );
}

type Judgement = Omit<Verdict, 'name'>;

function judge(
  executor: Executor,
  paths: readonly Path[],
  goals: readonly Goal[],
  words: Record<'holds' | 'fails' | 'vacuous', string>,
): Judgement {
  let doubt: string | undefined;
  let hasGoals = goals.length > 0;
  for (const path of paths) {
    const assumed = new Set(factsOf(path).map(idOf));
    const ofState = goals.map(({ claim, violation }) => ({
      value: executor.evaluator.evaluate(claim, path.state, path.parent?.state),
      violation,
    }));
    // A prohibition is an obligation of the step. A precondition, which has no name, is left to `check`.
    const ofStep = path.obligations.flatMap(({ name, condition, message, span }) =>
      name === undefined ? [] : [{ value: condition, violation: { name, message, span } }],
    );
    hasGoals ||= ofStep.length > 0;
    for (const { value, violation } of [...ofStep, ...ofState]) {
      if (conjuncts(value).every((one) => assumed.has(idOf(one)))) continue;
      const answer = witnessOf(executor, path, not(value));
      if (answer.status === 'unknown') doubt ??= answer.reason;
      if (answer.status !== 'sat') continue;
      const { initial, trace } = answer.example;
      return { verdict: 'fails', basis: words.fails, initial, trace, reasons: [violation] };
    }
  }
  if (doubt !== undefined) return { verdict: 'unknown', basis: doubt };
  const isPossible = paths.some((path) => executor.prover.check(factsOf(path)).status !== 'unsat');
  return isPossible
    ? { verdict: 'holds', basis: hasGoals ? words.holds : 'there is no invariant to prove' }
    : { verdict: 'vacuous', basis: words.vacuous };
}

function unlessLimited(name: string, judgement: () => Judgement): Verdict {
  try {
    return { name, ...judgement() };
  } catch (error) {
    if (error instanceof LimitReached) return { name, verdict: 'unknown', basis: error.message };
    throw error;
  }
}

/** The claims of which the other verdicts say nothing, or not all. */
function beyondInduction(machine: Machine): Verdict[] {
  const settled = undecidableClaims(machine);
  const open = (machine.claims ?? []).filter(({ name }) => !settled.some((one) => one.name === name));
  return [
    ...settled,
    ...open.flatMap(({ name, debts }): Verdict[] => {
      if (debts)
        return [
          { name, verdict: 'unknown', basis: 'induction cannot show that a duty is met in the end; use `check`' },
        ];
      return machine.needsCalendar
        ? [{ name, verdict: 'unknown', basis: 'the proof takes a business day for a day' }]
        : [];
    }),
  ];
}

/** One verdict for the initial state, and one for each transition. */
export function prove(machine: Machine, solver: Solver): Verdict[] {
  const { invariants, constraints, transitions } = machine;
  const executor = new Executor(machine, solver);
  executor.simplifies = false;
  const base = unlessLimited('initial', () =>
    judge(executor, executor.initial().paths, goalsOf(invariants, 'in an initial state'), {
      holds: 'proved: every initial state meets the invariant',
      fails: 'an initial state breaks the invariant',
      vacuous: 'no state is initial',
    }),
  );
  const hypothesis = executor.assume(executor.start(TRUE), and(invariants.map(({ predicate }) => predicate))).paths;
  const steps = [...new Set(transitions.map(({ name }) => name))].map((name) =>
    unlessLimited(name, () => {
      const paths = hypothesis.flatMap((parent) =>
        transitions
          .filter((transition) => transition.name === name)
          .flatMap((transition) => executor.outcomes(parent, transition, undefined, false))
          .map(({ branch, event }): Path => ({ ...parent, ...branch, parent, event })),
      );
      return judge(
        executor,
        paths,
        [...goalsOf(invariants, `after \`${name}\``), ...goalsOf(constraints, `of \`${name}\``)],
        {
          holds: 'proved from every state that meets the invariant',
          fails: 'not inductive: it fails from a state that meets the invariant, reachable or not',
          vacuous: 'it has no outcome in any state that meets the invariant',
        },
      );
    }),
  );
  return [qualifySummary(machine, base), ...steps, ...beyondInduction(machine)];
}
