// Patterns against a store, in Kleene's three-valued logic. A free name is a placemarker.
import { type Domain, VALUE_TYPES } from '../language/domain.js';
import type { Application, Expression, Placemarker } from '../language/tree.js';
import { conjuncts } from '../language/walk.js';
import { calculate, compare, compareAtLeast } from './operators.js';
import { isGround, type Template } from './store.js';
import { type Answer, Tables } from './tables.js';
import { literalValue, negate, same, symbolic, type Truth, UNKNOWN, type Value } from './values.js';
import { type Bindings, isFunction, isOfType, read, type World } from './world.js';

type Binary = Extract<Expression, { kind: 'binary' }>;
type Unary = Extract<Expression, { kind: 'unary' }>;
type Atom = Pick<Application, 'name' | 'args'>;

/** A way in which a pattern is not known to be false. */
interface Solution {
  readonly bindings: Bindings;
  readonly certain: boolean;
}

const NONE: Bindings = new Map();

const when = (truth: Truth, bindings: Bindings): Solution[] =>
  truth === false ? [] : [{ bindings, certain: truth === true }];

const denial = (operand: Expression): Expression => ({ kind: 'unary', operator: 'not', operand, span: operand.span });

const truthOfAny = (solutions: readonly Solution[]): Truth =>
  solutions.some(({ certain }) => certain) || (solutions.length === 0 ? false : undefined);

const distinct = (solutions: readonly Solution[]): Bindings[] => [
  ...new Map(
    solutions.filter(({ certain }) => certain).map(({ bindings }) => [[...bindings].sort().join(';'), bindings]),
  ).values(),
];

/** Relations bind placemarkers, so they are matched before the conjuncts that only test them. */
function urgency(conjunct: Expression): number {
  if (conjunct.kind === 'apply') return 0;
  if (conjunct.kind === 'placemarker' || conjunct.kind === 'is') return 1;
  return conjunct.kind === 'binary' && ['or', '='].includes(conjunct.operator) ? 2 : 3;
}

/** `owner(account) = p` says `owner(account, p)`. */
export function asRelation(domain: Domain, { operator, left, right }: Binary): Atom | undefined {
  const read = (call: Expression, value: Expression): Atom | undefined => {
    if (call.kind !== 'apply' && call.kind !== 'name') return undefined;
    const args = call.kind === 'apply' ? call.args : [];
    return isFunction(domain, call.name, args.length) ? { name: call.name, args: [...args, value] } : undefined;
  };
  return operator === '=' ? (read(left, right) ?? read(right, left)) : undefined;
}

class Matcher<Note> {
  constructor(
    private readonly world: World<Note>,
    private readonly tables = new Tables(),
  ) {}

  solve(pattern: Expression, bindings: Bindings): Solution[] {
    switch (pattern.kind) {
      case 'apply':
        return this.atom(pattern, bindings);
      case 'name':
        return this.atom({ name: pattern.name, args: [] }, bindings);
      case 'literal':
        return when(pattern.value === true, bindings);
      case 'placemarker':
        return this.ofType(pattern, pattern.type, bindings);
      case 'is':
        return this.ofType(pattern.subject, pattern.type, bindings);
      case 'unary':
        return when(this.unary(pattern, bindings), bindings);
      case 'some':
        return when(this.hasExample(pattern.binder, pattern.body, bindings) || undefined, bindings);
      case 'every':
        return when(this.hasExample(pattern.binder, denial(pattern.body), bindings) ? false : undefined, bindings);
      case 'binary':
        return this.binary(pattern, bindings);
      default:
        return when(undefined, bindings);
    }
  }

  /** A term's value, or `undefined` for a placemarker that is not yet bound. */
  value(term: Expression, bindings: Bindings): Value | undefined {
    const operand = (inner: Expression): Value => this.value(inner, bindings) ?? UNKNOWN;
    switch (term.kind) {
      case 'anything':
        return undefined;
      case 'placemarker':
        return bindings.get(term.name);
      case 'name':
        return bindings.get(term.name) ?? this.named(term.name);
      case 'literal':
        return literalValue(term);
      case 'apply':
        return this.applied(term.name, term.args.map(operand));
      case 'count':
        return this.count(term.pattern, bindings).least;
      case 'unary':
        return term.operator === '-' ? calculate('*', operand(term.operand), -1) : UNKNOWN;
      case 'binary':
        return calculate(term.operator, operand(term.left), operand(term.right));
      default:
        return UNKNOWN;
    }
  }

  /** The bindings under which these terms have these values. */
  unify(terms: readonly Expression[], values: readonly Value[], bindings: Bindings): Solution[] {
    const extended = new Map(bindings);
    let certain = true;
    for (const [i, term] of terms.entries()) {
      const value = values[i] ?? UNKNOWN;
      const own = this.value(term, extended);
      const fits = term.kind === 'placemarker' ? isOfType(this.world.domain, value, term.type) : true;
      if (fits === false || (own !== undefined && own !== value && value !== UNKNOWN)) return [];
      if (own === undefined && (term.kind === 'name' || term.kind === 'placemarker')) extended.set(term.name, value);
      certain &&= fits === true;
    }
    return [{ bindings: extended, certain }];
  }

  private lower(): Matcher<Note> {
    return new Matcher(this.world, this.tables.lowerStratum());
  }

  private truth(pattern: Expression, bindings: Bindings): Truth {
    return truthOfAny(this.lower().solve(pattern, bindings));
  }

  /** A store has no past: what holds now has held, and the rest is unknown. */
  private unary({ operator, operand }: Unary, bindings: Bindings): Truth {
    if (operator === 'not') return negate(this.truth(operand, bindings));
    return (operator === 'ever' && this.truth(operand, bindings)) || undefined;
  }

  /** A type may have members that nothing names, so only an example settles a quantifier. */
  private hasExample(binder: Placemarker, pattern: Expression, bindings: Bindings): boolean {
    const outer = new Map([...bindings].filter(([name]) => name !== binder.name));
    return truthOfAny(this.lower().all([...conjuncts(pattern), binder], outer)) === true;
  }

  private binary(pattern: Binary, bindings: Bindings): Solution[] {
    const { operator, left, right } = pattern;
    const implies = (from: Expression, to: Expression): Expression => ({
      ...pattern,
      operator: 'implies',
      left: from,
      right: to,
    });
    switch (operator) {
      case 'and':
        return this.all(conjuncts(pattern), bindings);
      case 'or':
        return [...this.solve(left, bindings), ...this.solve(right, bindings)];
      case 'implies': {
        const exceptions = [...conjuncts(left), denial(right)];
        return when(negate(truthOfAny(this.lower().all(exceptions, bindings))), bindings);
      }
      case 'iff':
        return this.all([implies(left, right), implies(right, left)], bindings);
      case 'since':
        return when(undefined, bindings);
      default:
        return this.comparison(pattern, bindings);
    }
  }

  private all(patterns: readonly Expression[], bindings: Bindings): Solution[] {
    return patterns
      .toSorted((a, b) => urgency(a) - urgency(b))
      .reduce(
        (solutions, pattern) =>
          solutions.flatMap((so) =>
            this.solve(pattern, so.bindings).map((next) => ({ ...next, certain: so.certain && next.certain })),
          ),
        when(true, bindings),
      );
  }

  private comparison(pattern: Binary, bindings: Bindings): Solution[] {
    const { operator, left, right } = pattern;
    if (left.kind === 'count') {
      const { least, isAll } = this.count(left.pattern, bindings);
      const other = this.value(right, bindings);
      if (!isAll && other !== undefined) return when(compareAtLeast(operator, least, other), bindings);
    }
    const [a, b] = [this.value(left, bindings), this.value(right, bindings)];
    const relation = asRelation(this.world.domain, pattern);
    if (relation && (a === UNKNOWN || b === UNKNOWN)) return this.atom(relation, bindings);
    if (operator === '=' && a === undefined && b !== undefined) return this.unify([left], [b], bindings);
    if (operator === '=' && b === undefined && a !== undefined) return this.unify([right], [a], bindings);
    return when(compare(operator, a ?? UNKNOWN, b ?? UNKNOWN), bindings);
  }

  private ofType(subject: Expression, type: string, bindings: Bindings): Solution[] {
    const { domain } = this.world;
    const value = this.value(subject, bindings);
    if (value !== undefined) return when(isOfType(domain, value, type), bindings);
    const members = [...domain.objects.keys()].filter((object) => isOfType(domain, object, type));
    return members.flatMap((member) => this.unify([subject], [member], bindings));
  }

  private atom({ name, args }: Atom, bindings: Bindings): Solution[] {
    const template = args.map((arg) => this.value(arg, bindings));
    return this.answers(name, template).flatMap((answer) =>
      this.unify(args, answer.args, bindings).map((so) => ({ ...so, certain: so.certain && answer.certain })),
    );
  }

  private answers(relation: string, template: Template): Answer[] {
    const perhaps = [{ args: template.map((value) => value ?? UNKNOWN), certain: false }];
    if (template.includes(UNKNOWN)) return perhaps;
    const entries = read(this.world, relation, template);
    const stored = entries.filter(({ truth }) => truth).map(({ fact }) => ({ args: fact.args, certain: true }));
    if (isGround(template) && entries[0]?.truth !== undefined) return stored;
    const rules = this.world.domain.derivations.filter(
      ({ head }) => head.name === relation && head.args.length === template.length,
    );
    if (rules.length > 0) {
      const derive = (): Answer[] => rules.flatMap(({ head, condition }) => this.infer(head, condition, template));
      return [...stored, ...(this.tables.solve(`${relation}(${template.join()})`, derive) ?? perhaps)];
    }
    const complete = this.hasAnotherValue(relation, template) || this.world.closed(relation, template);
    return complete ? stored : [...stored, ...perhaps];
  }

  private infer(head: Atom, condition: Expression, template: Template): Answer[] {
    const given = head.args.filter((_, i) => template[i] !== undefined);
    const values = template.filter((value) => value !== undefined);
    return this.unify(given, values, NONE).flatMap((start) =>
      this.solve(condition, start.bindings).map(({ bindings, certain }) => ({
        args: head.args.map((arg) => this.value(arg, bindings) ?? UNKNOWN),
        certain: certain && start.certain,
      })),
    );
  }

  private hasAnotherValue(relation: string, template: Template): boolean {
    if (!isGround(template) || !isFunction(this.world.domain, relation, template.length - 1)) return false;
    return same(this.applied(relation, template.slice(0, -1)), template.at(-1) ?? UNKNOWN) === false;
  }

  private named(name: string): Value | undefined {
    const { domain } = this.world;
    const type = domain.objects.get(name);
    if (type !== undefined) return VALUE_TYPES.includes(type) ? symbolic(name, '', type) : name;
    return isFunction(domain, name, 0) ? this.applied(name, []) : undefined;
  }

  private applied(relation: string, args: readonly Value[]): Value {
    const known = this.answers(relation, [...args, undefined]).find(({ certain }) => certain);
    return known?.args.at(-1) ?? UNKNOWN;
  }

  /** Counts the known matches, and says whether there can be no others. Facts that differ only at a `_` all count. */
  private count(pattern: Expression, bindings: Bindings): { least: number; isAll: boolean } {
    const solutions = this.lower().solve(pattern, bindings);
    const blank = pattern.kind === 'apply' && pattern.args.some(({ kind }) => kind === 'anything');
    const known = solutions.filter(({ certain }) => certain);
    return { least: (blank ? known : distinct(known)).length, isAll: known.length === solutions.length };
  }
}

/** The ways in which a pattern is known to hold. */
export const matches = <Note>(world: World<Note>, pattern: Expression, bindings = NONE): Bindings[] =>
  distinct(new Matcher(world).solve(pattern, bindings));

/** Whether a pattern holds in some way. */
export const truthOf = <Note>(world: World<Note>, pattern: Expression, bindings = NONE): Truth =>
  truthOfAny(new Matcher(world).solve(pattern, bindings));

/** A term's value: `UNKNOWN` when it has none that is known, and `undefined` for an unbound placemarker. */
export const valueIn = <Note>(world: World<Note>, term: Expression, bindings = NONE): Value | undefined =>
  new Matcher(world).value(term, bindings);

/** The bindings that make these terms stand for these values, if any do. */
export const unify = <Note>(
  world: World<Note>,
  terms: readonly Expression[],
  values: readonly Value[],
  bindings = NONE,
): Bindings | undefined => distinct(new Matcher(world).unify(terms, values, bindings))[0];
