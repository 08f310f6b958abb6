// A call: its preconditions, what it ensures, and the facts that record it.
import { participle } from '../../english/participle.js';
import { printExpression } from '../../language/print-expression.js';
import { type Expression, SOMEONE } from '../../language/tree.js';
import { conjuncts, subexpressions } from '../../language/walk.js';
import { tuples } from '../concrete/layout.js';
import type { Effect, Term } from '../machine.js';
import { showTerm } from '../show.js';
import { isLiteral, not, read, TRUE } from '../terms.js';
import { applyChange, changesOf, destroy, revive } from './changes.js';
import type { Invocation, Place } from './context.js';
import { exists, flag, note, write } from './facts.js';
import { forgetAnswersAbout } from './open.js';
import { type Operand, termsOf } from './operand.js';
import { match, matched, spread } from './patterns.js';
import { type Fact, type Use, WRITES } from './survey.js';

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
          change.relation.input ||
          (!change.relation.declared &&
            !change.relation.verb &&
            lowering.survey.ofRelation(use.relation, 'initial').length === 0);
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
export function records(place: Place, { verb, roles }: Invocation): Fact[] {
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

const inRoles = ({ scope }: Place, names: readonly string[]): Operand[] =>
  names.flatMap((name) => scope.get(name) ?? []).filter(({ term }) => !isLiteral(term, SOMEONE));

/** The prohibitions that a call may break. */
export const judge = (place: Place, invocation: Invocation): Effect[] =>
  place.lowering.listeners.flatMap((listener) => listener.starts?.(place, invocation) ?? []);

/** The duties that it may meet. A procedure meets them at the end of its body. */
export const finish = (place: Place, invocation: Invocation): Effect[] =>
  place.lowering.listeners.flatMap((listener) => listener.finishes?.(place, invocation) ?? []);

/** What must be so for a step to start. The environment's events have no preconditions. */
export function begin(place: Place, invocation: Invocation): Effect[] {
  const { meaning, roles, extras } = invocation;
  const callee = placeOfCallee(place, invocation);
  const made = inRoles(callee, meaning.kind === 'routine' ? meaning.creates : []);
  const stillThere = [...roles.flat(), ...extras.map(({ value }) => value)].flatMap((object): Effect[] => {
    const condition = made.includes(object) ? TRUE : exists(place, object);
    const name = object.term.kind === 'read' ? object.term.name.split('.').at(-1) : showTerm(object.term);
    return condition === TRUE
      ? []
      : [{ kind: 'require', condition, message: `\`${name}\` is used after it was destroyed` }];
  });
  return [...stillThere, ...requirements(callee, invocation), ...judge(place, invocation)];
}

/** All that a call changes, but for a procedure's body. */
export function perform(place: Place, invocation: Invocation, mode: 'add' | 'supply'): Effect[] {
  const { meaning, roles, extras } = invocation;
  const callee = placeOfCallee(place, invocation);
  const { creates = [], destroys = [], ensures } = meaning.kind === 'routine' ? meaning : {};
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
  const worked = [...roles.slice(1).flat(), ...extras.map(({ value }) => value)];
  return [
    ...forgetAnswersAbout(place, worked.length > 0 ? worked : roles.flat()),
    ...inRoles(callee, creates).flatMap((object) => revive(place, object)),
    ...ensured,
    ...recorded,
    ...(mode === 'add' ? inRoles(callee, destroys).flatMap((object) => destroy(place, object)) : []),
    ...(meaning.kind === 'routine' ? finish(place, invocation) : []),
    ...place.lowering.listeners.flatMap((listener) => listener.records?.(place, [...added.values()]) ?? []),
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
