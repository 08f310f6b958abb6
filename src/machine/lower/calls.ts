// A call: its preconditions, what it ensures, and the facts that record it.
import { participle } from '../../english/participle.js';
import { printExpression } from '../../language/print-expression.js';
import { type Expression, type Procedure, type Routine, SOMEONE } from '../../language/tree.js';
import { conjuncts, subexpressions } from '../../language/walk.js';
import { tuples } from '../concrete/layout.js';
import type { Effect, Term } from '../machine.js';
import { showTerm } from '../show.js';
import { isLiteral, not, read, TRUE } from '../terms.js';
import { applyChange, changesOf, destroy, revive } from './changes.js';
import type { Place } from './context.js';
import { exists, flag, note, write } from './facts.js';
import { workOn } from './open.js';
import { type Operand, termsOf } from './operand.js';
import { match, matched, spread } from './patterns.js';
import { type Fact, type Use, WRITES } from './survey.js';

export interface Invocation {
  readonly verb: string;
  readonly meaning: Routine | Procedure;
  /** For each parameter, the members of its argument. */
  readonly roles: readonly (readonly Operand[])[];
  readonly extras: readonly Operand[];
}

/** The place of a routine's conditions, or of a procedure's body. */
export const placeOfCallee = (place: Place, { meaning, roles }: Invocation): Place => ({
  ...place,
  scope: new Map(meaning.parameters.map(({ name }, i) => [name, roles[i] ?? []])),
  own: place.lowering.origin(meaning) === 'program',
});

/** Each conjunct that mentions no role that `isMissing`. */
const applicable = (
  callee: Place,
  pattern: Expression | undefined,
  isMissing: (role: readonly Operand[]) => boolean,
): Expression[] =>
  (pattern ? conjuncts(pattern) : []).filter(
    (part) =>
      !subexpressions(part).some(
        (one) => one.kind === 'name' && callee.scope.has(one.name) && isMissing(callee.scope.get(one.name) ?? []),
      ),
  );

/** What is unknown is assumed. So a fact that the text leaves open fails only if it is known to be false. */
function requirements(callee: Place, { verb, meaning }: Invocation): Effect[] {
  const { lowering } = callee;
  const isAnonymous = (role: readonly Operand[]): boolean => role.every(({ term }) => isLiteral(term, SOMEONE));
  const need = (condition: Term, words: string): Effect[] =>
    isLiteral(condition, true) ? [] : [{ kind: 'require', condition, message: `\`${verb}\` requires ${words}` }];
  return applicable(callee, meaning.kind === 'routine' ? meaning.requires : undefined, isAnonymous).flatMap((part) => {
    const [change] = changesOf(callee, part).changes;
    if (part.kind !== 'binary' && change?.truth && !change.value && change.args.every(({ kind }) => kind === 'name'))
      return spread({ ...callee, mode: 'read' }, change.args).flatMap((args) => {
        const use = note(callee, { relation: change.relation, args }, 'require');
        const isLoose =
          !change.relation.declared &&
          !change.relation.verb &&
          lowering.survey.ofRelation(use.relation, 'initial').length === 0;
        if (!isLoose && !lowering.survey.isOpen(use))
          return need(matched(match({ ...callee, mode: 'watch' }, part)), `\`${printExpression(part)}\``);
        return need(
          not(read(flag(lowering, use.relation, 'denied'), termsOf(args))),
          `\`${printExpression(part)}\`, which is false here`,
        );
      });
    const uses: Use[] = [];
    const condition = matched(match({ ...callee, mode: 'watch', intercept: (use) => void uses.push(use) }, part));
    const isUnknown = uses.some((use) => use.relation.value && lowering.survey.isAsked(use));
    return isUnknown ? [] : need(condition, `\`${printExpression(part)}\``);
  });
}

/** The state of its first role after the actor, and the event with as many arguments as some pattern asks for. */
function records(place: Place, { verb, roles }: Invocation): Fact[] {
  const { relations, objects, survey } = place.lowering;
  const subject = roles.slice(1).find((role) => role.length > 0) ?? roles[0] ?? [];
  return roles.flatMap((_, i) => {
    const relation = relations.find(participle(verb), i + 1);
    if (!relation || relation.value) return [];
    const filled = (role: readonly Operand[], j: number) =>
      role.length === 0 && objects.isObject(relation.args[j] ?? '') ? [objects.named(SOMEONE)] : role;
    const isRead = survey.all.length === 0 || survey.ofRelation(relation).some(({ mode }) => !WRITES.includes(mode));
    if (i > 0 && !isRead) return [];
    return [...tuples((i === 0 ? [subject] : roles.slice(0, i + 1)).map(filled))].map((args) => ({ relation, args }));
  });
}

/** All that a call does, but for a procedure's body. The environment's events have no preconditions. */
export function perform(place: Place, invocation: Invocation, mode: 'add' | 'supply'): Effect[] {
  const { meaning, roles, extras } = invocation;
  const callee = placeOfCallee(place, invocation);
  const { creates = [], destroys = [], ensures } = meaning.kind === 'routine' ? meaning : {};
  const inRoles = (names: readonly string[]): Operand[] =>
    names.flatMap((name) => callee.scope.get(name) ?? []).filter(({ term }) => !isLiteral(term, SOMEONE));
  const made = inRoles(creates);
  const stillThere = [...roles.flat(), ...extras].flatMap((object): Effect[] => {
    const condition = made.includes(object) ? TRUE : exists(place, object);
    const name = object.term.kind === 'read' ? object.term.name.split('.').at(-1) : showTerm(object.term);
    return condition === TRUE
      ? []
      : [{ kind: 'require', condition, message: `\`${name}\` is used after it was destroyed` }];
  });

  const added = new Map<string, Fact>();
  const hear = (fact: Fact): Effect[] => {
    added.set(JSON.stringify([fact.relation.key, termsOf(fact.args)]), fact);
    return [];
  };
  const changes = applicable(callee, ensures, (role) => role.length === 0).flatMap(
    (part) => changesOf(callee, part).changes,
  );
  // Removals come first, so that one who hands a thing to herself still holds it.
  const ensured = changes
    .toSorted((a, b) => Number(a.truth) - Number(b.truth))
    .flatMap((change) => applyChange(callee, change, mode, hear));
  const recorded = records(place, invocation).flatMap((fact) => [...write(place, fact, TRUE, mode), ...hear(fact)]);
  const worked = [...roles.slice(1).flat(), ...extras];
  return [
    ...(mode === 'add' ? [...stillThere, ...requirements(callee, invocation)] : []),
    ...workOn(place, worked.length > 0 ? worked : roles.flat()),
    ...made.flatMap((object) => revive(place, object)),
    ...ensured,
    ...recorded,
    ...(mode === 'add' ? inRoles(destroys).flatMap((object) => destroy(place, object)) : []),
    ...place.lowering.repeats.flatMap((repeat) => repeat(place, [...added.values()])),
  ];
}

/** Who does it and who receives it. What is got from a source goes the other way. */
export function partiesOf({ meaning, roles }: Invocation): Term[] | undefined {
  const [actor] = roles[0] ?? [];
  const inRole = (role: string): Operand | undefined =>
    roles[meaning.parameters.findIndex(({ name }) => name === role)]?.[0];
  return (
    actor && termsOf([inRole('source'), actor, inRole('recipient')].filter((one) => one !== undefined).slice(0, 2))
  );
}
