// Making patterns true or false, and making and destroying objects.
import { type Expression, type Placemarker, SOMEONE, THING } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { tuples } from '../concrete/layout.js';
import type { Effect, Term } from '../machine.js';
import { and, assign, equal, FALSE, not, or, TRUE, truth } from '../terms.js';
import { type Place, type Reading, within } from './context.js';
import {
  ABSENT,
  definedness,
  each,
  exists,
  flag,
  lookAt,
  note,
  pick,
  throughout,
  variableOf,
  when,
  write,
} from './facts.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { argumentsOf, bind, operands } from './patterns.js';
import type { Relation } from './relations.js';
import { type Fact, type Mode, WRITES } from './survey.js';

/** One relation made true or false. `value` is the last argument of a `single` one. */
export interface Change {
  readonly relation: Relation;
  readonly args: readonly Expression[];
  readonly value?: Expression;
  readonly truth: boolean;
}

/** The single facts that a pattern settles by being true or false, and the parts of it that settle none. */
export function changesOf(place: Place, pattern: Expression, truth = true): { changes: Change[]; rest: Expression[] } {
  const { relations } = place.lowering;
  const settles = (change: Change) => ({ changes: [change], rest: [] });
  const isUse = (one: Expression): one is Extract<Expression, { kind: 'name' | 'apply' }> =>
    one.kind === 'apply' || (one.kind === 'name' && !place.scope.has(one.name));
  if (pattern.kind === 'unary' && pattern.operator === 'not') return changesOf(place, pattern.operand, !truth);
  if (isUse(pattern)) {
    const args = argumentsOf(pattern);
    const relation = relations.find(pattern.name, args.length);
    if (relation)
      return settles(
        relation.value ? { relation, args: args.slice(0, -1), value: args.at(-1), truth } : { relation, args, truth },
      );
    const flag = relations.findFunction(pattern.name, args.length);
    if (flag)
      return settles({
        relation: flag,
        args,
        value: { kind: 'literal', value: truth, span: pattern.span },
        truth: true,
      });
  }
  if (pattern.kind === 'binary' && pattern.operator === (truth ? 'and' : 'or')) {
    const parts = [pattern.left, pattern.right].map((part) => changesOf(place, part, truth));
    return { changes: parts.flatMap(({ changes }) => changes), rest: parts.flatMap(({ rest }) => rest) };
  }
  if (pattern.kind === 'binary' && pattern.operator === '=')
    for (const [target, value] of [
      [pattern.left, pattern.right],
      [pattern.right, pattern.left],
    ] as const) {
      const relation = isUse(target) && relations.findFunction(target.name, argumentsOf(target).length);
      if (relation) return settles({ relation, args: argumentsOf(target), value, truth });
    }
  return {
    changes: [],
    rest: [truth ? pattern : { kind: 'unary', operator: 'not', operand: pattern, span: pattern.span }],
  };
}

/** A term that has no value makes the step fail. */
export const needValues = (given: readonly Operand[]): Effect[] => {
  const condition = definedness(given);
  return condition.kind === 'literal'
    ? []
    : [{ kind: 'require', condition, message: 'a function is applied where it has no value' }];
};

/** `added` hears of each fact that is made true. A `_` is anything, but `someone` where a step adds a fact. */
export function applyChange(
  place: Place,
  change: Change,
  mode: 'add' | 'initial' | 'supply',
  added?: (fact: Fact) => Effect[],
): Effect[] {
  const { relation, value } = change;
  const reading: Reading = { ...place, mode: 'read' };
  const written: Mode = change.truth || mode !== 'add' ? mode : 'remove';
  const columns = change.args.map((arg, i): readonly (Operand | string)[] => {
    if (arg.kind !== 'anything') return operands(reading, arg);
    const sort = relation.args[i] ?? THING;
    return change.truth && mode !== 'initial' && place.lowering.objects.isObject(sort)
      ? [place.lowering.objects.named(SOMEONE)]
      : [sort];
  });
  const values = value ? operands(reading, value) : [];
  const effects = (args: Operand[]): Effect[] => {
    const fact = { relation, args };
    if (!relation.value)
      return [...write(place, fact, truth(change.truth), written), ...(change.truth ? (added?.(fact) ?? []) : [])];
    if (change.truth) return values.flatMap(({ term }) => write(place, fact, term, written));
    const isIt =
      values.length === 0 ? TRUE : or(values.map(({ term }) => equal(lookAt(place.lowering, fact).term, term)));
    return when(isIt, write(place, fact, FALSE, 'remove'));
  };
  const given = [...columns.flat().filter((one) => typeof one !== 'string'), ...values];
  const all = [...tuples(columns)].flatMap((template) => throughout(place, template, effects));
  return [...(change.truth ? needValues(given) : []), ...when(definedness(given), all)];
}

/** Makes a pattern true or false for every value of its placemarkers. */
export function establish(place: Place, pattern: Expression, truth: boolean, mode: 'add' | 'initial'): Effect[] {
  return changesOf(place, pattern, truth).changes.flatMap((change) => {
    const parts = [...change.args, ...(change.value ? [change.value] : [])];
    const placemarkers = subexpressions(pattern).filter((one): one is Placemarker => one.kind === 'placemarker');
    const used = placemarkers.filter(({ name }) =>
      parts.flatMap(subexpressions).some((one) => 'name' in one && one.name === name),
    );
    const { binders, bound } = bind({ ...place, mode: 'read' }, used, pattern);
    return each(binders, TRUE, applyChange(within(place, bound), change, mode));
  });
}

/** Takes away each fact about an object that some step can have added. */
function forget(place: Place, object: Operand, isForgotten: (relation: Relation) => boolean): Effect[] {
  const { lowering } = place;
  const { survey } = lowering;
  const templates = new Map<string, { relation: Relation; template: (Operand | string)[] }>();
  for (const { mode, relation, args } of survey.all) {
    if (mode === 'remove' || !WRITES.includes(mode) || relation === ABSENT || !isForgotten(relation)) continue;
    for (const [i, arg] of args.entries()) {
      if (!survey.mayBeEqual(arg, object)) continue;
      const template = args.map((other, j) => (j === i ? object : other.term.kind === 'literal' ? other : other.sort));
      templates.set(JSON.stringify([relation.key, template]), { relation, template });
    }
  }
  return [...templates.values()].flatMap(({ relation, template }) => {
    if (relation.value && !survey.isPartial(relation)) return [];
    const name = relation.value ? flag(lowering, relation, 'present') : variableOf(lowering, relation);
    return throughout(place, template, (args) => [assign(name, termsOf(args), FALSE)]);
  });
}

/** Its state goes, and its history stays. */
export const destroy = (place: Place, object: Operand): Effect[] => [
  ...forget(place, object, ({ verb }) => !verb),
  ...write(place, { relation: ABSENT, args: [object] }, TRUE, 'add'),
];

/** Brings back a named object, as when a form is printed again after it was shredded. */
export const revive = (place: Place, object: Operand): Effect[] =>
  exists(place, object) === TRUE ? [] : [assign(variableOf(place.lowering, ABSENT), [object.term], FALSE)];

/** Something that binds placemarkers for the effects that follow it. */
export interface Binding {
  readonly bound: ReadonlyMap<string, Operand>;
  around(effects: readonly Effect[]): Effect[];
}

/** Takes the first free object of the type's pool. With none, an action is not enabled and a process meets a limit. */
export function create(place: Place, { name, type }: Placemarker, atomic: boolean): Binding {
  const { objects, survey, scope } = place.lowering;
  const binder = { name: place.names.fresh(name), sort: objects.sort(type) };
  const object = operandOf(binder);
  const fact = { relation: ABSENT, args: [object] };
  note(place, fact, 'remove');
  const sites = survey.ofRelation(ABSENT, 'remove').filter(({ args }) => args[0]?.sort === type).length;
  const pool = objects.pool(type, scope * Math.max(1, atomic ? 1 : sites));
  const free = pool.map((one) => not(exists(place, one)));
  const isFirst = or(
    pool.map(({ term }, i) => and([equal(object.term, term), free[i] as Term, ...free.slice(0, i).map(not)])),
  );
  const message = `more than ${pool.length} objects of type ${type} are created`;
  const reused = survey.of(fact, 'add').length > 0 ? forget(place, object, () => true) : [];
  return {
    bound: new Map([[name, object]]),
    around: (effects) => [
      ...(atomic ? [] : [{ kind: 'require', condition: or(free), message, limit: true } as const]),
      ...pick([binder], isFirst, [...reused, ...revive(place, object), ...effects]),
    ],
  };
}
