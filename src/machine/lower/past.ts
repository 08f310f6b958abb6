// `times`, `since`, `elapsed`, `being` and `ever`. Each keeps just enough of the run so far, in a variable that has an
// argument for each one of the pattern that is not `_`.

import { printExpression } from '../../language/print-expression.js';
import type { Application, Expression, Quantity } from '../../language/tree.js';
import { isTime } from '../../language/units.js';
import { subexpressions } from '../../language/walk.js';
import { mirror } from '../../source/comparisons.js';
import { InputError } from '../../source/finding.js';
import { tuples } from '../concrete/layout.js';
import type { Binder, Effect, Sort, Term } from '../machine.js';
import {
  and,
  assign,
  assignsAny,
  binary,
  bound,
  call,
  equal,
  exists,
  FALSE,
  not,
  number,
  or,
  read,
  TRUE,
  variablesIn,
} from '../terms.js';
import { hasRunOut } from './clock.js';
import { control, type Lowering, Names, type Past, type Place, type Reading } from './context.js';
import { each, note, throughout, when } from './facts.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { matched, matchWithin, operands } from './patterns.js';
import type { Fact } from './survey.js';

/** The fact under an operator such as `times`. The type check has seen to it that it is a participle. */
const factUnder = (operator: string, part: Expression): Application | undefined =>
  part.kind === 'unary' && part.operator === operator && part.operand.kind === 'apply' ? part.operand : undefined;

/** `times sent(x) >= 2` or `2 <= times sent(x)`, in the first of those orders. */
function comparisonOf(operator: string, part: Expression) {
  const mirrored = part.kind === 'binary' && mirror(part.operator);
  if (!mirrored) return undefined;
  const [left, right] = [factUnder(operator, part.left), factUnder(operator, part.right)];
  if (left && part.right.kind === 'literal') return { fact: left, relation: part.operator, limit: part.right };
  return right && part.left.kind === 'literal' ? { fact: right, relation: mirrored, limit: part.left } : undefined;
}

function delayOf(part: Expression): { fact: Application; relation: string; time: Quantity } | undefined {
  const found = comparisonOf('elapsed', part);
  const { value, unit } = found?.limit ?? {};
  return found && unit && isTime(unit) ? { ...found, time: { value: Number(value), unit } } : undefined;
}

/** The comparisons of `elapsed` with a length of time. */
export const delaysIn = (parts: readonly Expression[]) => parts.flatMap((part) => delayOf(part) ?? []);

/** `sent/_x` for `sent(_, reminder)`. Patterns of one shape share a variable. */
const shapeOf = ({ name, args }: Application): string =>
  `${name}/${args.map(({ kind }) => (kind === 'anything' ? '_' : 'x')).join('')}`;

const kept = <T>({ args }: Application, all: readonly T[]): T[] => all.filter((_, i) => args[i]?.kind !== 'anything');

export class Memory implements Past {
  /** What each variable does when a call records some facts. */
  private readonly updates = new Map<string, (place: Place, facts: readonly Fact[]) => Effect[]>();
  /** What keeps each variable of an `ever` up to date. */
  private readonly latches = new Map<string, { readonly holds: Term; readonly effects: Effect[] }>();
  private readonly activities: readonly Application[];

  /** `parts` are all the expressions that will be read, since a call may be lowered before the pattern that counts it. */
  constructor(
    private readonly lowering: Lowering,
    private readonly parts: readonly Expression[],
  ) {
    this.activities = [
      ...new Map(parts.flatMap((part) => factUnder('being', part) ?? []).map((one) => [shapeOf(one), one])).values(),
    ];
    for (const part of parts) {
      const [counted, delay] = [factUnder('times', part), delayOf(part)];
      if (counted) this.counter(counted);
      if (delay)
        for (const late of [0, 1]) if (this.needs(delay.relation, late)) this.timer(delay.fact, delay.time, late);
      if (part.kind === 'binary' && part.operator === 'since')
        this.sequel(part.left as Application, part.right as Application);
    }
    lowering.listeners.push({
      records: (place, facts) => [...this.updates.values()].flatMap((update) => update(place, facts)),
      follows: (effects) =>
        [...this.latches.values()]
          .filter(({ holds }) => assignsAny(effects, variablesIn(lowering.definitions, holds)))
          .flatMap((latch) => latch.effects),
    });
  }

  get initial(): Effect[] {
    return [...this.latches.values()].flatMap(({ effects }) => effects);
  }

  recall(reading: Reading, part: Expression): Operand | undefined {
    const truth = (term: Term): Operand => ({ term, sort: 'Bool' });
    const [counted, running, delay] = [factUnder('times', part), factUnder('being', part), delayOf(part)];
    if (delay) return truth(this.elapsed(reading, delay));
    if (factUnder('elapsed', part))
      throw new InputError(
        '`elapsed` can only be compared with a length of time',
        reading.own ? { text: this.lowering.text, span: part.span } : undefined,
        'write it as in `elapsed sent(_, notice) < 5 days`.',
      );
    if (counted) {
      const counts = this.keysOf(reading, counted).map((keys) => read(this.counter(counted), keys));
      return { term: counts.reduce((sum, count) => binary('+', sum, count)), sort: 'Int' };
    }
    if (running) return truth(and(this.keysOf(reading, running).map((keys) => call(this.activity(running), keys))));
    if (part.kind === 'unary' && part.operator === 'ever') return truth(this.ever(reading, part.operand));
    if (part.kind !== 'binary' || part.operator !== 'since') return undefined;
    const [later, earlier] = [part.left as Application, part.right as Application];
    const pairs = tuples([this.keysOf(reading, later), this.keysOf(reading, earlier)]);
    return truth(and([...pairs].map((pair) => read(this.sequel(later, earlier), pair.flat()))));
  }

  isWatched(verb: string): boolean {
    const { relations } = this.lowering;
    return this.activities.some(({ name }) => relations.synonyms(relations.verbOf(name) ?? '').includes(verb));
  }

  runs(facts: readonly Fact[], indices: readonly Binder[], isRunning: Term): void {
    const { definitions } = this.lowering;
    for (const pattern of this.activities) {
      const definition = definitions.get(this.activity(pattern));
      if (!definition) continue;
      const isIt = (keys: readonly Operand[]): Term =>
        and(definition.parameters.map(({ name }, i) => equal(bound(name), (keys[i] as Operand).term)));
      const more = exists(indices, and([isRunning, or(this.recorded(pattern, facts).map(isIt))]));
      definitions.set(definition.name, { ...definition, body: or([definition.body, more]) });
    }
  }

  private sortsOf(pattern: Application): Sort[] {
    return kept(pattern, this.lowering.relations.find(pattern.name, pattern.args.length)?.args ?? []);
  }

  /** The arguments under which a pattern is looked up: one tuple for each member of a group. */
  private keysOf(reading: Reading, pattern: Application): Term[][] {
    const alike = this.lowering.relations.alike(pattern.name, pattern.args.length);
    const any = (i: number): Operand => operandOf({ name: '_', sort: alike[0]?.args[i] ?? '' });
    const columns = pattern.args.map((arg, i) => (arg.kind === 'anything' ? [any(i)] : operands(reading, arg)));
    return [...tuples(columns)].map((args) => {
      for (const relation of alike) note(reading, { relation, args }, 'recall', { atom: pattern });
      return termsOf(kept(pattern, args));
    });
  }

  /** The arguments under which a call's facts are filed, each once. */
  private recorded(pattern: Application, facts: readonly Fact[]): Operand[][] {
    const keys = this.lowering.relations.alike(pattern.name, pattern.args.length).map(({ key }) => key);
    const all = facts.filter(({ relation }) => keys.includes(relation.key)).map(({ args }) => kept(pattern, args));
    return [...new Map(all.map((args) => [JSON.stringify(termsOf(args)), args])).values()];
  }

  /** It stops one past the greatest number that it is compared with, so that a loop has finitely many states. */
  private counter(pattern: Application): string {
    const name = control(this.lowering, `times.${shapeOf(pattern)}`, this.sortsOf(pattern), 'Int');
    if (this.updates.has(name)) return name;
    const isAlike = (fact?: Application): boolean => fact !== undefined && shapeOf(fact) === shapeOf(pattern);
    const limits = this.parts.flatMap((part) => comparisonOf('times', part) ?? []).filter(({ fact }) => isAlike(fact));
    const isBounded = limits.length === this.parts.filter((part) => isAlike(factUnder('times', part))).length;
    const most = number(Math.max(0, ...limits.map(({ limit }) => Number(limit.value))));
    this.updates.set(name, (_, facts) =>
      this.recorded(pattern, facts).flatMap((keys) => {
        const count = read(name, termsOf(keys));
        return when(isBounded ? binary('<=', count, most) : TRUE, [
          assign(name, termsOf(keys), binary('+', count, number(1))),
        ]);
      }),
    );
    return name;
  }

  private sequel(later: Application, earlier: Application): string {
    const [first, second] = [this.sortsOf(later), this.sortsOf(earlier)];
    const name = control(this.lowering, `${shapeOf(later)}.since.${shapeOf(earlier)}`, [...first, ...second]);
    this.updates.set(name, (place, facts) => {
      const set = (template: (Operand | Sort)[], value: Term): Effect[] =>
        throughout(place, template, (args) => [assign(name, termsOf(args), value)]);
      return [
        ...this.recorded(earlier, facts).flatMap((keys) => set([...first, ...keys], FALSE)),
        ...this.recorded(later, facts).flatMap((keys) => set([...keys, ...second], TRUE)),
      ];
    });
    return name;
  }

  /** `<` and `>=` need to know when the time is up, `<=` and `>` when it is one tick `late`, and equality both. */
  private needs(relation: string, late: number): boolean {
    return !(late ? ['<', '>='] : ['<=', '>']).includes(relation);
  }

  /** Whether so long has passed, for some arguments. */
  private timer(pattern: Application, time: Quantity, late: number): (keys: readonly Term[]) => Term {
    const { lowering } = this;
    const [ticks, sorts] = [lowering.clock.ticks(time) + late, this.sortsOf(pattern)];
    const name = lowering.clock.timer(control(lowering, `elapsed.${shapeOf(pattern)}.${ticks}`, sorts, 'Int'), sorts);
    const started = control(lowering, `elapsed.${shapeOf(pattern)}`, sorts);
    this.updates.set(name, (_, facts) =>
      this.recorded(pattern, facts)
        .map(termsOf)
        .flatMap((keys) => [assign(name, keys, number(ticks)), assign(started, keys, TRUE)]),
    );
    return (keys) => (ticks === 0 ? TRUE : and([read(started, keys), hasRunOut(read(name, keys))]));
  }

  private elapsed(reading: Reading, { fact, relation, time }: NonNullable<ReturnType<typeof delayOf>>): Term {
    const compare = (keys: readonly Term[]): Term => {
      const has = (late: number): Term => this.timer(fact, time, late)(keys);
      if (relation === '<' || relation === '>=') return relation === '<' ? not(has(0)) : has(0);
      if (relation === '<=' || relation === '>') return relation === '<=' ? not(has(1)) : has(1);
      const isExact = and([has(0), not(has(1))]);
      return relation === '=' ? isExact : not(isExact);
    };
    return and(this.keysOf(reading, fact).map(compare));
  }

  private activity(pattern: Application): string {
    const name = `being ${shapeOf(pattern)}`;
    const parameters = this.sortsOf(pattern).map((sort, i) => ({ name: `being.${i}`, sort }));
    if (!this.lowering.definitions.has(name))
      this.lowering.definitions.set(name, { name, parameters, sort: 'Bool', body: FALSE });
    return name;
  }

  /** It is kept for every value of the pattern's placemarkers, since they may be bound only later in the run. */
  private ever(reading: Reading, pattern: Expression): Term {
    const used = new Set(subexpressions(pattern).flatMap((one) => ('name' in one ? [one.name] : [])));
    const seen = [...reading.scope].filter(([label]) => used.has(label));
    const given: Operand[] = [];
    const binders: Binder[] = [];
    const generalise = (operand: Operand): Operand => {
      if (operand.term.kind === 'literal') return operand;
      binders.push({ name: `ever.${given.push(operand)}`, sort: operand.sort });
      return operandOf(binders.at(-1) as Binder);
    };
    const scope = new Map(seen.map(([label, role]) => [label, role.map(generalise)]));
    const about = [...scope.values()].flat().map(({ term, sort }) => (term.kind === 'literal' ? term.value : sort));
    const name = `ever.${printExpression(pattern)}.${about}`;
    const general: Reading = { ...reading, scope, names: new Names(), mode: 'watch', intercept: undefined };
    const holds = matched(matchWithin(general, pattern));
    control(
      this.lowering,
      name,
      binders.map(({ sort }) => sort),
    );
    this.latches.set(name, {
      holds,
      effects: each(binders, holds, [assign(name, termsOf(binders.map(operandOf)), TRUE)]),
    });
    // The step that is under way may have made it true already.
    return or([
      read(name, termsOf(given)),
      matched(matchWithin({ ...reading, mode: 'watch', intercept: undefined }, pattern)),
    ]);
  }
}
