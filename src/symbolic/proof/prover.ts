// Questions about symbolic terms, put to the solver with the machine's axioms and the meanings of their symbols.
import { unnamedMember } from '../../machine/concrete/universe.js';
import type { Machine, SortDeclaration, Term } from '../../machine/machine.js';
import { LimitReached } from '../../machine/system.js';
import { binary, isLiteral, number } from '../../machine/terms.js';
import type { Answer, Model, Solver, Theory } from '../../solver/solver.js';
import { distinct, isClosed, partsOf, symbolsIn } from '../algebra/identity.js';
import { and, conjuncts, not } from '../algebra/logic.js';
import type { Evaluator } from '../execution/state.js';
import { COUNT, withoutOpenCounts } from './counting.js';

/** The effort for a first try, or for a simplification that may be given up without harm. */
const BRIEF_EFFORT = 30_000;

/** The solver's own numbers are arbitrary, so an example is first looked for within these. */
const SMALL_RANGES = [
  [0, 9],
  [-9, 100_000],
] as const;

/** What cannot be settled for any number of objects may still have an example with so many of each sort. */
const SCOPES = [1, 2, 4, 8];

type Question<Example> = (theory: Theory, assertions: readonly Term[], effort: number) => Answer<Example>;

/** Each open sort, given so many unnamed members and no others. */
export function closedSorts(machine: Machine, scope: number): SortDeclaration[] {
  const named = new Set(machine.sorts.flatMap((sort) => (sort.kind === 'objects' ? sort.members : [])));
  return machine.sorts.map((sort) => {
    if (sort.kind !== 'objects' || !sort.open) return sort;
    const unnamed = Array.from({ length: scope + named.size }, (_, i) => unnamedMember(sort.name, i)).filter(
      (name) => !named.has(name),
    );
    return { ...sort, members: [...sort.members, ...unnamed.slice(0, scope)], open: false };
  });
}

export class Prover {
  readonly axioms: readonly Term[];

  constructor(
    readonly evaluator: Evaluator,
    private readonly solver: Solver,
  ) {
    this.axioms = evaluator.machine.axioms.map((axiom) => evaluator.evaluate(axiom, new Map()));
  }

  check(assertions: readonly Term[]): Answer {
    return this.decide(assertions, [], (...problem) => this.solver.check(...problem));
  }

  /** For assertions in which a quantifier ranges over a step's choices. */
  checkAlternating(assertions: readonly Term[]): Answer {
    return this.decide(assertions, [], (...problem) => this.solver.checkAlternating(...problem));
  }

  /** Whether it is quickly seen that the facts make a claim true. */
  entails(facts: readonly Term[], claim: Term): boolean {
    return (
      this.ask([...facts, not(claim)], [], (...problem) => this.solver.check(...problem), BRIEF_EFFORT).status ===
      'unsat'
    );
  }

  /** `shown` holds all that `read` will evaluate. */
  example<Example>(
    assertions: readonly Term[],
    shown: readonly Term[],
    read: (model: Model) => Example,
  ): Answer<Example> {
    const {
      solver,
      evaluator: { symbols },
    } = this;
    const numbers = partsOf([...assertions, ...shown]).filter(
      (part) => part.kind === 'read' && isClosed(part) && symbols.sorts.isNumeric(symbols.get(part.name)?.sort ?? ''),
    );
    return this.decide(assertions, shown, (theory, all, effort) => {
      const answer = solver.solve(theory, all, read, effort);
      for (const [low, high] of answer.status === 'sat' && numbers.length > 0 ? SMALL_RANGES : []) {
        const bounds = numbers.flatMap((one) => [binary('>=', one, number(low)), binary('<=', one, number(high))]);
        const modest = solver.solve(theory, [...all, ...bounds], read, Math.min(effort, BRIEF_EFFORT));
        if (modest.status === 'sat') return modest;
      }
      return answer;
    });
  }

  /** The symbols of some terms, and those that give them their meaning. */
  closure(terms: readonly Term[]): Set<string> {
    const names = new Set(terms.flatMap((term) => [...symbolsIn(term)]));
    for (const name of names)
      for (const axiom of this.evaluator.symbols.meaningOf(name))
        for (const other of symbolsIn(axiom)) names.add(other);
    return names;
  }

  private decide<Example>(
    assertions: readonly Term[],
    shown: readonly Term[],
    question: Question<Example>,
  ): Answer<Example> {
    const { machine, symbols } = this.evaluator;
    const isOverObjects = (part: Term): boolean =>
      'binders' in part && part.binders.some(({ sort }) => symbols.sorts.family(sort).some(({ open }) => open));
    const { effort } = this.solver;
    if (partsOf(this.withMeanings([...this.axioms, ...assertions])).some(isOverObjects)) {
      const quick = this.ask(assertions, shown, question, BRIEF_EFFORT);
      if (quick.status !== 'unknown') return quick;
      for (const scope of SCOPES) {
        const small = this.ask(assertions, shown, question, effort / SCOPES.length, closedSorts(machine, scope));
        if (small.status === 'sat') return small;
        if (small.status === 'unknown') break;
      }
    }
    return this.ask(assertions, shown, question, effort);
  }

  private withMeanings(terms: readonly Term[], shown: readonly Term[] = []): Term[] {
    return distinct([
      ...terms,
      ...[...this.closure([...terms, ...shown])].flatMap((name) => this.evaluator.symbols.meaningOf(name)),
    ]);
  }

  private ask<Example>(
    assertions: readonly Term[],
    shown: readonly Term[],
    question: Question<Example>,
    effort: number,
    closed?: readonly SortDeclaration[],
  ): Answer<Example> {
    const { evaluator } = this;
    const { symbols, machine } = evaluator;
    const whole = and([...this.axioms, ...assertions]);
    if (isLiteral(whole, false)) return { status: 'unsat' };
    try {
      const stated = this.withMeanings(conjuncts(whole), shown);
      const all = closed ? stated : this.withMeanings(stated.map((term) => withoutOpenCounts(evaluator, term)));
      const subsets = machine.sorts.flatMap((sort) => (sort.kind === 'subset' ? [sort.predicate] : []));
      const names = [...this.closure([...all, ...shown, ...subsets])];
      const answer = question(
        { sorts: closed ?? machine.sorts, variables: names.flatMap((name) => symbols.get(name) ?? []) },
        all,
        Math.ceil(Math.min(effort, this.solver.effort)),
      );
      const isDoubtful = answer.status === 'sat' && names.some((name) => name.startsWith(COUNT));
      return isDoubtful ? { status: 'unknown', reason: 'it turns on a count over any number of objects' } : answer;
    } catch (error) {
      if (error instanceof LimitReached) return { status: 'unknown', reason: error.message };
      throw error;
    }
  }
}
