// Partial evaluation: quantifiers are unrolled over the bounds, definitions are put in, and what is known is folded.
import { memoised } from '../../source/memo.js';
import { spend } from '../budget.js';
import type { Binder, Definition, Machine, Sort, Term } from '../machine.js';
import { LimitReached } from '../system.js';
import { cycleOf } from '../terms.js';
import { type Fixpoint, leastSolution } from './fixpoint.js';
import { constant, type Ground, isConstant, junction, knownValues, negate, operation } from './ground.js';
import type { Layout, Table } from './layout.js';
import type { Universe } from './universe.js';

/** What each bound variable stands for. */
export type Environment = ReadonlyMap<string, Ground>;

/** Values for some binders. It counts only where `admitted` is true, which matters for a subset. */
export interface Binding {
  readonly environment: Environment;
  readonly values: readonly number[];
  readonly admitted: Ground;
}

const MOST_NODES = 20_000_000;

function* mapped<From, To>(items: Iterable<From>, f: (item: From) => To): Generator<To> {
  for (const item of items) yield f(item);
}

/** The relations that must hold for a term to be true, or for it to be false. */
function premises(term: Term, truth: boolean): Extract<Term, { kind: 'read' | 'call' }>[] {
  if (term.kind === 'read') return truth ? [term] : [];
  if (term.kind === 'not') return premises(term.operand, !truth);
  if (term.kind === (truth ? 'and' : 'or'))
    return (term as { operands: Term[] } & Term).operands.flatMap((one) => premises(one, truth));
  const denied = term.kind === 'binary' && term.operator === 'implies' && !truth;
  return denied ? [...premises(term.left, true), ...premises(term.right, false)] : [];
}

/** For each argument of a variable, the values that it has in some row. */
const columnsOf = memoised(({ rows }: Table) =>
  (rows[0]?.args ?? []).map((_, i) => new Set(rows.map(({ args }) => args[i]))),
);

export class Grounder {
  private readonly definitions: ReadonlyMap<string, Definition & { readonly cycle: readonly Definition[] }>;
  private readonly fixpoints = new Map<string, Fixpoint>();
  private nodes = 0;

  constructor(
    machine: Machine,
    readonly universe: Universe,
    readonly layout: Layout,
  ) {
    this.definitions = new Map(
      machine.definitions.map((one) => [one.name, { ...one, cycle: cycleOf(machine.definitions, one.name) }]),
    );
  }

  term(term: Term, environment: Environment = new Map(), past = false): Ground {
    this.spend();
    const ground = (inner: Term): Ground => this.term(inner, environment, past);
    switch (term.kind) {
      case 'literal':
        return constant(this.universe.encode(term.value));
      case 'bound':
        return environment.get(term.name) ?? missing('bound variable', term.name);
      case 'read':
        return this.place(term.name, term.args.map(ground), past || term.old === true);
      case 'call':
        return this.call(term.name, term.args.map(ground), past || term.old === true);
      case 'not':
        return negate(ground(term.operand));
      case 'and':
      case 'or':
        return junction(term.kind, mapped(term.operands, ground));
      case 'binary':
        return term.operator === 'implies'
          ? junction('or', mapped([{ kind: 'not', operand: term.left } as const, term.right], ground))
          : operation(term.operator, ground(term.left), ground(term.right));
      case 'if': {
        const condition = ground(term.condition);
        if (condition.kind === 'value') return ground(condition.value ? term.body : term.otherwise);
        return { kind: 'if', args: [condition, ground(term.body), ground(term.otherwise)] };
      }
      case 'is': {
        const operand = ground(term.operand);
        const among = this.universe.range(term.sort).map((value) => operation('=', operand, constant(value)));
        const inBase = this.universe.isNumeric(term.sort) ? constant(1) : junction('or', among);
        return junction('and', [inBase, this.admits(term.sort, operand)]);
      }
      default:
        return this.quantifier(term, environment, past);
    }
  }

  /** The bindings under which `body` may have the value `truth`. */
  bindings(binders: readonly Binder[], outer: Environment, body: Term, truth = true): Generator<Binding> {
    const needed = premises(body, truth);
    const ranges = binders.map((binder) => this.narrowed(binder, needed));
    return this.extensions({ environment: outer, values: [], admitted: constant(1) }, binders, ranges);
  }

  /** Whether a value meets the predicates of a subset. */
  admits(sort: Sort, value: Ground): Ground {
    const subsets = this.universe.subsets(sort);
    return junction(
      'and',
      subsets.map(({ binder, predicate }) => this.term(predicate, new Map([[binder.name, value]]))),
    );
  }

  /** A variable at some arguments, which is a constant if nothing ever changes it there. */
  place(name: string, args: readonly Ground[], old: boolean): Ground {
    const { table } = this.layout.variables.get(name) ?? missing('variable', name);
    const known = knownValues(args);
    const cell = known && table.cellAt(known);
    if (cell !== undefined) return { kind: 'cell', cell, old, inputs: table.inputs };
    const blank = known || table.rows.length === 0 ? table.blank : undefined;
    return blank === undefined ? { kind: 'lookup', table, args, old } : constant(blank);
  }

  /** Whether a recursive definition reads a cell. */
  derivesFrom(cell: number): boolean {
    return [...this.fixpoints.values()].some(({ sources }) => sources.has(cell));
  }

  /** Every way to give values to the binders that have none so far. */
  private *extensions(
    so: Binding,
    binders: readonly Binder[],
    ranges: readonly (readonly number[])[],
  ): Generator<Binding> {
    const [binder, range] = [binders[so.values.length], ranges[so.values.length]];
    if (!binder || !range) return yield so;
    for (const value of range) {
      this.spend();
      const admitted = junction('and', [so.admitted, this.admits(binder.sort, constant(value))]);
      const environment = new Map(so.environment).set(binder.name, constant(value));
      if (!isConstant(admitted, 0))
        yield* this.extensions({ environment, values: [...so.values, value], admitted }, binders, ranges);
    }
  }

  private call(name: string, args: readonly Ground[], old: boolean): Ground {
    const { parameters, body, cycle } = this.definitions.get(name) ?? missing('definition', name);
    if (cycle.length === 0)
      return this.term(body, new Map(parameters.map((parameter, i) => [parameter.name, args[i] as Ground])), old);
    if (!this.fixpoints.has(name))
      leastSolution(cycle, this.universe, this.fixpoints, (term, environment) => this.term(term, environment));
    return { kind: 'lookup', ...(this.fixpoints.get(name) as Fixpoint), args, old };
  }

  private quantifier(term: Extract<Term, { binders: unknown }>, outer: Environment, past: boolean): Ground {
    const universal = term.kind === 'forall';
    const cases = mapped(this.bindings(term.binders, outer, term.body, !universal), ({ environment, admitted }) => {
      const body = this.term(term.body, environment, past);
      return universal ? junction('or', [negate(admitted), body]) : junction('and', [admitted, body]);
    });
    if (term.kind !== 'count') return junction(universal ? 'and' : 'or', cases);
    const args = [...cases].filter((one) => !isConstant(one, 0));
    return knownValues(args) ? constant(args.length) : { kind: 'sum', args };
  }

  /** A binder's range, less the values at which a relation that must hold never does. */
  private narrowed({ name, sort }: Binder, needed: readonly Extract<Term, { args: unknown }>[]): readonly number[] {
    return needed.reduce((range, relation) => {
      const table = this.layout.variables.get(relation.name)?.table;
      const position = relation.args.findIndex((arg) => arg.kind === 'bound' && arg.name === name);
      if (position < 0 || table?.blank !== 0) return range;
      const column = columnsOf(table)[position];
      return range.filter((value) => column?.has(value));
    }, this.universe.range(sort));
  }

  private spend(): void {
    spend(4);
    if (++this.nodes > MOST_NODES) throw new LimitReached('its quantifiers have too many cases within these bounds');
  }
}

function missing(what: string, name: string): never {
  throw new Error(`the machine has no ${what} \`${name}\``);
}
