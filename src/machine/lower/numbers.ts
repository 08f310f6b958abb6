// Which numbers meet which. Variables that are copied into or compared with one another form a class, which has one
// unit and one set of thresholds. If nothing else is done with an input, then the thresholds, with values between and
// beyond them, give every way in which its comparisons can come out.
import { NUMBER_TYPES } from '../../language/domain.js';
import type { Binder, Effect, Machine, Sort, Term } from '../machine.js';
import { samplesOf } from '../samples.js';
import { showTerm } from '../show.js';
import { operandsOf, read, termsOf } from '../terms.js';

export interface NumberClass {
  readonly members: Set<string>;
  readonly thresholds: Set<number>;
  /** Those of the numbers that it meets. A bare number other than zero has the empty one. */
  readonly units: Set<string>;
  /** Two of its members are compared, so a gap between thresholds needs more than one value. */
  isOrdered: boolean;
  /** It takes part in arithmetic, or meets a number that nobody gave. Its thresholds may then miss a case. */
  isInexact: boolean;
}

/** A sum of multiples of values. Any other term has an unknown part. */
interface Sum {
  /** Under keys such as `cost(bill)`, so that two values of one variable stay apart. */
  readonly factors: ReadonlyMap<string, number>;
  readonly constant: number;
  readonly units: readonly string[];
  readonly isUnknown: boolean;
}

/** The class member that each numeric binder stands for. */
type Binders = ReadonlyMap<string, string | undefined>;

const NOTHING: Sum = { factors: new Map(), constant: 0, units: [], isUnknown: false };

const variablesOf = ({ factors }: Sum): string[] => [...factors.keys()].map((key) => key.slice(0, key.indexOf('(')));

function add(a: Sum, b: Sum, factor: number): Sum {
  const factors = new Map(a.factors);
  for (const [name, n] of b.factors) factors.set(name, (factors.get(name) ?? 0) + factor * n);
  return {
    factors,
    constant: a.constant + factor * b.constant,
    units: [...a.units, ...b.units],
    isUnknown: a.isUnknown || b.isUnknown,
  };
}

export class NumberClasses {
  private readonly classes = new Map<string, NumberClass>();
  private readonly sorts: ReadonlyMap<string, Sort>;

  /** `watched` are further terms that will be asked of the machine. */
  constructor(machine: Machine, watched: readonly Term[]) {
    this.sorts = new Map(machine.variables.map(({ name, sort }) => [name, sort]));
    const given = machine.axioms.flatMap((axiom) =>
      axiom.kind === 'binary' && axiom.left.kind === 'read' ? [axiom.left.name] : [],
    );
    for (const { name, role } of machine.variables)
      if (role === 'constant' && !given.includes(name)) this.of(name).isInexact = true;
    const closed = [...machine.axioms, ...machine.invariants.map(({ predicate }) => predicate), ...watched];
    for (const term of [...closed, ...(machine.finished ? [machine.finished] : [])]) this.term(term, new Map());
    for (const { body, parameters } of machine.definitions) this.term(body, this.bind(new Map(), parameters));
    this.effects(machine.initial, new Map());
    for (const { guard, effects, parameters } of machine.transitions) {
      this.term(guard, this.bind(new Map(), parameters));
      this.effects(effects, this.bind(new Map(), parameters));
    }
  }

  of(variable: string): NumberClass {
    const known = this.classes.get(variable) ?? {
      members: new Set([variable]),
      thresholds: new Set(),
      units: new Set(),
      isOrdered: false,
      isInexact: false,
    };
    this.classes.set(variable, known);
    return known;
  }

  private bind(outer: Binders, binders: readonly Binder[]): Binders {
    const inputOf = (sort: Sort): string | undefined => [...this.sorts.keys()].find((name) => samplesOf(name) === sort);
    return new Map([
      ...outer,
      ...binders.map(({ name, sort }) => [name, sort.includes('.') ? inputOf(sort) : undefined] as const),
    ]);
  }

  private sum(term: Term, binders: Binders): Sum {
    const variable = (name: string | undefined, args: readonly Term[] = []): Sum =>
      name === undefined
        ? { ...NOTHING, isUnknown: true }
        : { ...NOTHING, factors: new Map([[`${name}(${args.map((arg) => showTerm(arg))})`, 1]]) };
    if (term.kind === 'literal' && typeof term.value === 'number')
      return { ...NOTHING, constant: term.value, units: term.unit || term.value !== 0 ? [term.unit ?? ''] : [] };
    if (term.kind === 'bound') return variable(binders.get(term.name));
    if (term.kind === 'read')
      return variable(NUMBER_TYPES.includes(this.sorts.get(term.name) ?? '') ? term.name : undefined, term.args);
    if (term.kind !== 'binary') return variable(undefined);
    const [left, right] = [this.sum(term.left, binders), this.sum(term.right, binders)];
    if (term.operator === '+' || term.operator === '-') return add(left, right, term.operator === '+' ? 1 : -1);
    const isScalar = ({ factors, isUnknown, units }: Sum): boolean =>
      factors.size === 0 && !isUnknown && !units.some(Boolean);
    if (term.operator === '*' && isScalar(left)) return add(NOTHING, right, left.constant);
    if (isScalar(right) && right.constant !== 0)
      return add(NOTHING, left, term.operator === '*' ? right.constant : 1 / right.constant);
    for (const name of [left, right].flatMap(variablesOf)) this.of(name).isInexact = true;
    return variable(undefined);
  }

  /** Joins the classes of the variables in a sum that is compared with zero. */
  private relate(sum: Sum): NumberClass | undefined {
    const { factors, constant, units, isUnknown } = sum;
    const [first, ...others] = [...new Set(variablesOf(sum).map((name) => this.of(name)))];
    if (!first) return undefined;
    for (const other of others) {
      for (const key of ['members', 'units'] as const) for (const one of other[key]) first[key].add(one);
      for (const one of other.thresholds) first.thresholds.add(one);
      first.isOrdered ||= other.isOrdered;
      first.isInexact ||= other.isInexact;
      for (const member of other.members) this.classes.set(member, first);
    }
    const [a = 0, b, ...more] = factors.values();
    for (const unit of units) first.units.add(unit);
    if (constant !== 0 || b === undefined) first.thresholds.add(Number((-constant / (a || 1)).toPrecision(12)) + 0);
    first.isInexact ||= isUnknown || (b !== undefined && (more.length > 0 || a !== -b || constant !== 0));
    return first;
  }

  private term(term: Term, outer: Binders): void {
    const binders = 'binders' in term ? this.bind(outer, term.binders) : outer;
    if (term.kind === 'binary' && /[=<>]/.test(term.operator)) {
      const difference = add(this.sum(term.left, binders), this.sum(term.right, binders), -1);
      const joined = this.relate(difference);
      if (joined && difference.factors.size > 1) joined.isOrdered = true;
    }
    if (term.kind === 'read' || term.kind === 'call')
      for (const arg of term.args)
        for (const name of variablesOf(this.sum(arg, binders))) this.of(name).isInexact = true;
    for (const operand of operandsOf(term)) this.term(operand, binders);
  }

  private effects(effects: readonly Effect[], outer: Binders): void {
    for (const effect of effects) {
      const binders = 'binders' in effect ? this.bind(outer, effect.binders) : outer;
      for (const term of termsOf(effect)) this.term(term, binders);
      if ('body' in effect) this.effects([...effect.body, ...('otherwise' in effect ? effect.otherwise : [])], binders);
      else if (effect.kind === 'assign' && NUMBER_TYPES.includes(this.sorts.get(effect.name) ?? ''))
        this.assignment(effect, binders);
    }
  }

  private assignment({ name, args, value }: Extract<Effect, { kind: 'assign' }>, binders: Binders): void {
    if (value.kind === 'read' && value.name.endsWith('.blank')) return;
    const sum = this.sum(value, binders);
    const joined = this.relate(add(this.sum(read(name, args), binders), sum, -1));
    if (joined && sum.factors.size > 0 && value.kind === 'binary') joined.isInexact = true;
  }
}
