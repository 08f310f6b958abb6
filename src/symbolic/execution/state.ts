// A symbolic state, and the value of a machine's term in one.
import { bindersFor } from '../../aslan/check.js';
import type { Definition, Machine, Term, Variable } from '../../machine/machine.js';
import { LimitReached } from '../../machine/system.js';
import { binary, literal, number, read, subterms } from '../../machine/terms.js';
import { freeIn, idOf } from '../algebra/identity.js';
import { and, implies } from '../algebra/logic.js';
import { type Bindings, bindingsOf, Rewriter, variablesOf } from '../algebra/rewriter.js';
import { Symbols } from '../symbols.js';

/** For each variable that can change, its value at the arguments `_p1`, `_p2` and so on. */
export type SymbolicState = ReadonlyMap<string, Term>;

export const placesOf = (variable: Pick<Variable, 'args'>): Term[] => variablesOf(bindersFor(variable));

/** A value at other arguments. */
export const at = (rewriter: Rewriter, value: Term, args: readonly Term[]): Term =>
  rewriter.rewrite(value, new Map(args.map((arg, i) => [`_p${i + 1}`, arg])));

export class Evaluator {
  readonly symbols: Symbols;
  readonly rewriter: Rewriter;
  /** Those that are not constants. */
  readonly variables: ReadonlyMap<string, Variable>;
  private readonly definitions: ReadonlyMap<string, Definition>;
  private readonly fixpoints = new Map<string, number>();

  constructor(readonly machine: Machine) {
    this.symbols = new Symbols(machine);
    this.rewriter = new Rewriter(this.symbols);
    this.variables = new Map(machine.variables.filter(({ role }) => role !== 'constant').map((one) => [one.name, one]));
    this.definitions = new Map(machine.definitions.map((one) => [one.name, one]));
  }

  /** The state of which nothing is known. */
  arbitrary(): SymbolicState {
    return this.stateOf((variable) =>
      read(this.symbols.declare({ ...variable, name: `${variable.name}$0` }), placesOf(variable)),
    );
  }

  /** The state that a machine's initial effects start from. */
  blank(): SymbolicState {
    const { sorts } = this.symbols;
    const arbitrary = this.arbitrary();
    return this.stateOf(({ name, sort }) => {
      if (sorts.isNumeric(sort)) return number(0);
      if (sorts.root(sort) === 'String') return literal('', 'String');
      const [first] = sorts.root(sort) === 'Bool' ? [false] : sorts.family(sort).flatMap(({ members }) => members);
      return first === undefined ? (arbitrary.get(name) as Term) : literal(first, sorts.base(sort));
    });
  }

  evaluate(term: Term, now: SymbolicState, old: SymbolicState = now, bindings: Bindings = new Map()): Term {
    return this.rewriter.rewrite(term, bindings, (part) => {
      if (part.kind !== 'read' && part.kind !== 'call') return undefined;
      const state = part.old ? old : now;
      if (part.kind === 'call') return this.call(part.name, part.args, state);
      const value = state.get(part.name);
      return value ? at(this.rewriter, value, part.args) : read(part.name, part.args);
    });
  }

  /** The variables and definitions that a term's value rests on. */
  dependencies(term: Term): Set<string> {
    const namesIn = (one: Term): string[] => subterms(one).flatMap((part) => ('args' in part ? [part.name] : []));
    const names = new Set(namesIn(term));
    for (const name of names) {
      const definition = this.definitions.get(name);
      if (definition) for (const other of namesIn(definition.body)) names.add(other);
    }
    return names;
  }

  private stateOf(value: (variable: Variable) => Term): SymbolicState {
    return new Map([...this.variables.values()].map((variable) => [variable.name, value(variable)]));
  }

  private call(name: string, args: readonly Term[], state: SymbolicState): Term {
    const { parameters, body } = this.definitions.get(name) as Definition;
    const names = [...this.dependencies(body)];
    if (!names.includes(name)) return this.evaluate(body, state, state, bindingsOf(parameters, args));
    const cycle = [...this.definitions.values()].filter(
      (one) => names.includes(one.name) && this.dependencies(one.body).has(name),
    );
    const values = names.sort().flatMap((one) => state.get(one) ?? []);
    if (values.some((value) => [...freeIn(value)].some((free) => !/^_p\d+$/.test(free))))
      throw new LimitReached(`the recursive relation \`${name}\` is read inside a loop that changes it`);
    const key = JSON.stringify([cycle.map((one) => one.name), values.map(idOf)]);
    if (!this.fixpoints.has(key))
      this.leastSolution(cycle, state, this.fixpoints.set(key, this.fixpoints.size).size - 1);
    return read(`${name}$$${this.fixpoints.get(key)}`, args);
  }

  /** A fixed point is the least one if each of its facts follows from facts of a lower rank. */
  private leastSolution(cycle: readonly Definition[], state: SymbolicState, index: number): void {
    const { symbols, rewriter } = this;
    const ranks = new Map(
      cycle.map(({ name, parameters }) => {
        const like = { args: parameters.map(({ sort }) => sort), role: 'state' } as const;
        return [
          symbols.declare({ ...like, name: `${name}$$${index}`, sort: 'Bool' }),
          symbols.declare({ ...like, name: `${name}$$${index}.rank`, sort: 'Int' }),
        ];
      }),
    );
    const axioms = cycle.flatMap(({ name, parameters, body }) => {
      const binders = parameters.map(({ sort }, i) => ({ name: `${name}$$${i}`, sort }));
      const [symbol, args] = [`${name}$$${index}`, variablesOf(binders)];
      const [fact, rank] = [read(symbol, args), read(ranks.get(symbol) as string, args)];
      const reason = this.evaluate(body, state, state, bindingsOf(parameters, args));
      const earlier = rewriter.replace(reason, (part) =>
        part.kind === 'read' && ranks.has(part.name)
          ? and([part, binary('<', read(ranks.get(part.name) as string, part.args), rank)])
          : undefined,
      );
      const founded = and([earlier, binary('>=', rank, number(0))]);
      return [implies(reason, fact), implies(fact, founded)].map((axiom) => rewriter.forall(binders, axiom));
    });
    for (const symbol of ranks.keys()) symbols.define(symbol, axioms);
  }
}
