// Reading and writing one fact.
import { NUMBER_TYPES } from '../../language/domain.js';
import type { Binder, Effect, Sort, Term } from '../machine.js';
import { samplesOf } from '../samples.js';
import { and, assign, FALSE, not, read, TRUE, truth } from '../terms.js';
import { blankOf, control, type Lowering, type Place } from './context.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import type { Relation } from './relations.js';
import type { Fact, Mode, Use } from './survey.js';

/** Holds of an object that was destroyed, or is yet to be created. */
export const ABSENT: Relation = { key: 'object.absent', args: ['Thing'], declared: false };

/**
 * What the lowering keeps beside a relation. `present`: a partial function has a value. `denied`: known to be false.
 * `settled`: an open fact has its answer. `untested`: no test has seen that answer yet.
 */
export const flag = (
  lowering: Lowering,
  { key, args }: Relation,
  kind: 'present' | 'denied' | 'settled' | 'untested',
): string => control(lowering, `${key}.${kind}`, args);

const hasPresence = ({ survey }: Lowering, relation: Relation): boolean =>
  survey.isPartial(relation) || (relation.input !== undefined && relation.value !== undefined);

/** Declares a relation's variable, and gives its name. */
export function variableOf(lowering: Lowering, relation: Relation): string {
  const { key: name, args, value: sort = 'Bool' } = relation;
  if (relation === ABSENT) return control(lowering, name, args);
  if (!lowering.variables.has(name)) {
    const presence = hasPresence(lowering, relation) ? flag(lowering, relation, 'present') : undefined;
    lowering.variables.set(name, { name, args, sort, role: 'state', ...(presence && { presence }) });
  }
  return name;
}

/** The sort from which the environment takes a value. A numeric input has one of its own, for its thresholds. */
export function sortOfAnswers({ objects }: Lowering, { key, value = 'Bool', input }: Relation): Sort {
  return input && NUMBER_TYPES.includes(value) ? samplesOf(key) : objects.sort(value, 'ranged');
}

export function note(
  { lowering, site }: Place,
  { relation, args }: Fact,
  mode: Mode,
  more?: Pick<Use, 'atom' | 'value'>,
): Use {
  const use = { relation, args, mode, site, ...more };
  lowering.uses.push(use);
  return use;
}

export const definedness = (operands: readonly Operand[]): Term =>
  and(operands.flatMap(({ defined }) => defined ?? []));

export function lookAt(lowering: Lowering, { relation, args }: Fact): Operand {
  const present = lowering.survey.isPartial(relation) ? read(flag(lowering, relation, 'present'), termsOf(args)) : TRUE;
  const term = read(variableOf(lowering, relation), termsOf(args));
  return { term, sort: relation.value ?? 'Bool', defined: and([definedness(args), present]) };
}

/** Makes a fact true or false, or gives a function a value, or with `FALSE` and `remove` takes its value away. */
export function write(place: Place, fact: Fact, value: Term, mode: Mode): Effect[] {
  const { lowering } = place;
  const { survey } = lowering;
  const { relation } = fact;
  const args = termsOf(fact.args);
  note(place, fact, mode, { value });
  const removes = relation.value === undefined ? value === FALSE : mode === 'remove';
  const flagged = (kind: Parameters<typeof flag>[2], to: Term): Effect =>
    assign(flag(lowering, relation, kind), args, to);
  // The library undoes the participles of many verbs that the text never uses.
  const matters = !removes || survey.of(fact).some((use) => use.mode !== 'remove');
  return [
    ...(hasPresence(lowering, relation) ? [flagged('present', truth(!removes))] : []),
    ...(matters
      ? [
          assign(
            variableOf(lowering, relation),
            args,
            removes && relation.value ? blankOf(lowering, relation.value) : value,
          ),
        ]
      : []),
    ...(survey.remembered(survey.of(fact)).length > 0 ? [flagged('settled', TRUE)] : []),
    ...(!relation.value && survey.of(fact, 'require').length > 0 ? [flagged('denied', not(value))] : []),
  ];
}

export function exists(place: Place, object: Operand): Term {
  const { lowering } = place;
  const fact = { relation: ABSENT, args: [object] };
  const mayNot = lowering.objects.isObject(object.sort) && lowering.survey.of(fact, 'add', 'remove').length > 0;
  return mayNot ? not(lookAt(lowering, fact).term) : TRUE;
}

export const each = (binders: readonly Binder[], where: Term, body: readonly Effect[]): Effect[] =>
  binders.length === 0 || body.length === 0 ? when(where, body) : [{ kind: 'each', binders, where, body }];

export const pick = (binders: readonly Binder[], where: Term, body: readonly Effect[]): Effect[] =>
  binders.length === 0 && where.kind === 'literal' && where.value
    ? [...body]
    : [{ kind: 'pick', binders, where, body }];

export function when(condition: Term, body: readonly Effect[], otherwise: readonly Effect[] = []): Effect[] {
  if (condition.kind === 'literal') return [...(condition.value ? body : otherwise)];
  return body.length + otherwise.length === 0 ? [] : [{ kind: 'if', condition, body, otherwise }];
}

/** Effects on every tuple that fits a template, in which a sort stands for any of its values. */
export function throughout(
  place: Place,
  template: readonly (Operand | Sort)[],
  effects: (args: Operand[]) => Effect[],
): Effect[] {
  const binders: Binder[] = [];
  const args = template.map((part) => {
    if (typeof part !== 'string') return part;
    binders.push({ name: place.names.fresh('any'), sort: part });
    return operandOf(binders.at(-1) as Binder);
  });
  return each(binders, TRUE, effects(args));
}
