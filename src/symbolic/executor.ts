// Runs a machine on symbols, down every path that some values can take.
import { bindersFor } from '../aslan/check.js';
import type { Machine, Term, Transition, Variable } from '../machine/machine.js';
import { LimitReached } from '../machine/system.js';
import { isLiteral, read, TRUE } from '../machine/terms.js';
import type { Solver } from '../solver/solver.js';
import { comparison } from './algebra/linear.js';
import { and, conjuncts, factorCommon, not } from './algebra/logic.js';
import { allEqual, bindingsOf } from './algebra/rewriter.js';
import {
  addCondition,
  type Branch,
  type EffectContext,
  freshChoices,
  type Obligation,
  valueIn,
} from './execution/branch.js';
import { runEffects } from './execution/effects.js';
import { solveEquations } from './execution/equations.js';
import { Evaluator, type SymbolicState } from './execution/state.js';
import { type Call, type DeadEnd, factsOf, type Path, type PathEvent, type Run, startOf, stepsOf } from './paths.js';
import { project } from './proof/project.js';
import { Prover } from './proof/prover.js';
import { readableConditions } from './proof/readable.js';

const MOST_PATHS = 512;
const MOST_TESTS = 6;

type Onward = Pick<Run, 'paths' | 'deadEnds'>;

/** A step such as `if damaged(book)`, which only steers a process. Only these have a phrase for a name. */
export const isTest = ({ name }: { readonly name: string }): boolean => name.includes(' ');

const branchAt = (state: SymbolicState): Branch => ({ state, conditions: [], choices: [], obligations: [] });

export class Executor {
  readonly evaluator: Evaluator;
  readonly prover: Prover;
  /** Whether the solver shortens conditions and values for the reader. No verdict depends on it. */
  simplifies = true;

  constructor(
    readonly machine: Machine,
    solver: Solver,
  ) {
    this.evaluator = new Evaluator(machine);
    this.prover = new Prover(this.evaluator, solver);
  }

  /** A run with these constants of the user's, whose names an abandoned run may have given other types. */
  declaring(run: Run, constants: readonly Variable[] = []): Run {
    for (const constant of [...run.constants, ...constants]) this.evaluator.symbols.declare(constant);
    return { ...run, constants: [...run.constants, ...constants] };
  }

  /** From the machine's initial states. */
  initial(constants: readonly Variable[] = []): Run {
    const blank = this.evaluator.blank();
    return this.startRun(constants, () =>
      runEffects(branchAt(blank), this.surroundings(blank, 0, false), this.machine.initial).map((branch) => [
        branch,
        [],
      ]),
    );
  }

  /** From every state, within the types, that meets a predicate. */
  start(predicate: Term, constants: readonly Variable[] = []): Run {
    const { rewriter, symbols, variables } = this.evaluator;
    return this.startRun(constants, () => {
      const arbitrary = this.evaluator.arbitrary();
      const unknowns = [...variables.keys()].map((name) => symbols.get(`${name}$0`) as Variable);
      const problem = { state: arbitrary, conditions: conjuncts(this.evaluator.evaluate(predicate, arbitrary)) };
      const { state, conditions } = solveEquations(rewriter, problem, unknowns, false);
      const typings = [...variables.values()].map((variable) =>
        rewriter.forall(bindersFor(variable), rewriter.is(state.get(variable.name) as Term, variable.sort)),
      );
      return [[{ ...branchAt(state), conditions }, conjuncts(and(typings))]];
    });
  }

  /** Throws `LimitReached`. */
  step(run: Run, call: Call): Run {
    const paths: Path[] = [];
    const deadEnds = [...run.deadEnds];
    for (const path of run.paths) {
      const next = this.stepThroughTests(path, call, MOST_TESTS);
      if (paths.push(...next.paths) > MOST_PATHS)
        throw new LimitReached(`\`${call.name}\` leads to more than ${MOST_PATHS} paths`);
      deadEnds.push(...next.deadEnds);
    }
    return { ...run, paths, deadEnds };
  }

  /** Keeps of each path the part where a predicate on its state is true. */
  assume(run: Run, predicate: Term): Run {
    const paths = run.paths.flatMap((path) =>
      this.extendPath(path, addCondition(path, this.valueOn(path, predicate)), { kind: 'assumption' }),
    );
    return { ...run, paths };
  }

  /** Assumes that two terms are equal, and from then on shows the second for the first. */
  reduce(run: Run, from: Term, to: Term): Run {
    const reductions = run.paths.map((path) => [this.valueOn(path, from), this.valueOn(path, to)] as const);
    return { ...this.assume(run, comparison('=', from, to)), reductions: [...run.reductions, ...reductions] };
  }

  /** A prime in the term marks the value at the start. */
  valueOn(path: Path, term: Term): Term {
    return this.evaluator.evaluate(term, path.state, startOf(path));
  }

  canBreak({ typings }: Path, { before, condition }: Obligation): boolean {
    return this.prover.check([...typings, ...before, not(condition)]).status !== 'unsat';
  }

  /** The branches of one transition, possible or not. */
  outcomes(
    path: Path,
    transition: Transition,
    written: readonly Term[] | undefined,
    forks: boolean,
  ): { branch: Branch; event: PathEvent }[] {
    const { parameters, guard, effects, shown } = transition;
    const { rewriter, symbols } = this.evaluator;
    const outside = this.surroundings(path.state, stepsOf(path).length + 1, forks);
    const args = written?.map((arg) => this.valueOn(path, arg));
    if (args && args.length !== (shown ?? parameters).length) return [];

    // Each parameter starts as a choice, and is then solved for, which an argument settles at once.
    const [chosen, names] = freshChoices(
      path,
      outside,
      parameters.map((one) => ({ ...one, args: [], role: 'state' })),
    );
    const open = bindingsOf(
      parameters,
      names.map((name) => read(name)),
    );
    const labels = (bindings: EffectContext['bindings']): Term[] =>
      shown?.map((term) => valueIn(path, { ...outside, bindings }, term)) ?? [...bindings.values()];
    const problem = { state: open, conditions: args ? conjuncts(allEqual(labels(open), args)) : [] };
    const solved = solveEquations(
      rewriter,
      problem,
      names.map((name) => symbols.get(name) as Variable),
      false,
    );
    const around = { ...outside, bindings: solved.state };
    const typed = parameters.map(({ name, sort }) => rewriter.is(solved.state.get(name) as Term, sort));
    const entry = rewriter.assuming(
      and([...solved.conditions, ...typed, valueIn(path, around, guard)]),
      path.conditions,
    );
    if (isLiteral(entry, false)) return [];
    const event = { kind: 'step', transition, args: args ?? labels(solved.state) } as const;
    return runEffects(addCondition(chosen, entry), around, effects).map((branch) => ({ branch, event }));
  }

  /** A sequence need not name the tests that a process passes on its way to the next step. */
  private stepThroughTests(path: Path, call: Call, tests: number): Onward {
    const direct = this.takeTransition(path, call);
    if (direct.paths.length > 0 || isTest(call) || tests === 0) return direct;
    const names = new Set(this.machine.transitions.filter(isTest).map(({ name }) => name));
    const onward = [...names]
      .flatMap((name) => this.takeTransition(path, { name }).paths)
      .map((next) => this.stepThroughTests(next, call, tests - 1));
    const paths = onward.flatMap((one) => one.paths);
    return paths.length > 0 ? { paths, deadEnds: onward.flatMap((one) => one.deadEnds) } : direct;
  }

  private takeTransition(path: Path, call: Call): Onward {
    const outcomes = this.machine.transitions
      .filter(({ name }) => name === call.name)
      .flatMap((transition) => this.outcomes(path, transition, call.args, true));
    const paths = outcomes.flatMap(({ branch, event }) => this.extendPath(path, branch, event));
    const limit = outcomes
      .flatMap(({ branch }) => branch.obligations.slice(path.obligations.length))
      .find((obligation) => obligation.limit && this.canBreak(path, obligation));
    return {
      paths,
      deadEnds: limit ? [{ parent: path, call, added: [], limit: limit.message }] : this.deadEnd(path, call, paths),
    };
  }

  private surroundings(old: SymbolicState, step: number, forks: boolean): EffectContext {
    return { evaluator: this.evaluator, old, bindings: new Map(), step, forks, enclosing: [], guard: TRUE };
  }

  /** What the initial effects chose is part of the start, and no longer a choice. */
  private startRun(constants: readonly Variable[], cases: () => (readonly [Branch, typings: readonly Term[]])[]): Run {
    const empty = this.declaring({ paths: [], deadEnds: [], setAside: [], constants: [], reductions: [] }, constants);
    const paths = cases().flatMap(([{ state, conditions }, typings]): Path[] => {
      const added = this.feasibleConditions(conditions, typings);
      return added ? [{ ...branchAt(state), conditions: added, added, typings, event: { kind: 'start' } }] : [];
    });
    return { ...empty, paths };
  }

  /** The conditions, made readable, unless the facts rule them out. What the solver cannot decide stays. */
  private feasibleConditions(conditions: readonly Term[], facts: readonly Term[]): readonly Term[] | undefined {
    if (this.prover.check([...facts, ...conditions]).status === 'unsat') return undefined;
    return this.simplifies ? readableConditions(this.prover, conditions, facts) : conjuncts(and(conditions));
  }

  private extendPath(parent: Path, { state, conditions, choices, obligations }: Branch, event: PathEvent): Path[] {
    const more = conditions.slice(parent.conditions.length);
    const added = more.length === 0 ? [] : this.feasibleConditions(more, factsOf(parent));
    return added
      ? [
          {
            state,
            choices,
            obligations,
            parent,
            event,
            added,
            typings: parent.typings,
            conditions: [...parent.conditions, ...added],
          },
        ]
      : [];
  }

  private deadEnd(parent: Path, call: Call, next: readonly Path[]): DeadEnd[] {
    const reaches = next.map(
      ({ choices, added }) => project(this.prover, choices.slice(parent.choices.length), and(added)) ?? TRUE,
    );
    const stuck = conjuncts(not(factorCommon(reaches)));
    if (next.length > 0 && this.prover.checkAlternating([...factsOf(parent), ...stuck]).status !== 'sat') return [];
    return [{ parent, call, added: this.simplifies ? readableConditions(this.prover, stuck, factsOf(parent)) : stuck }];
  }
}
