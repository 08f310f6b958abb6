// The assignments that a predicate forces. Quint's simulator only guesses, and would never guess a balance of 30,000.
import type { Effect, Term } from '../../machine/machine.js';
import { assign, FALSE, subterms, TRUE } from '../../machine/terms.js';

export const conjunctsOf = (term: Term): Term[] => (term.kind === 'and' ? term.operands.flatMap(conjunctsOf) : [term]);

/** Those of `changes` whose new values a term reads. A definition may read any. */
export const newValuesIn = (term: Term, changes: readonly string[]): string[] =>
  changes.filter((name) =>
    subterms(term).some((one) => (one.kind === 'call' || (one.kind === 'read' && one.name === name)) && !one.old),
  );

export function forcedBy(predicate: Term, changes: readonly string[]): Effect[] {
  const isSettled = (term: Term): boolean => newValuesIn(term, changes).length === 0;
  const put = (target: Term, value: Term): Effect[] =>
    target.kind === 'read' &&
    !target.old &&
    changes.includes(target.name) &&
    [...target.args, value].every((term) => newValuesIn(term, [target.name]).length === 0)
      ? [assign(target.name, target.args, value)]
      : [];
  const under = (condition: Term, body: Term, otherwise: Term): Effect[] => {
    const arms = { body: forcedBy(body, changes), otherwise: forcedBy(otherwise, changes) };
    return arms.body.length + arms.otherwise.length > 0 ? [{ kind: 'if', condition, ...arms }] : [];
  };
  // What rests on other new values comes after them.
  const parts = conjunctsOf(predicate).toSorted(
    (a, b) => newValuesIn(a, changes).length - newValuesIn(b, changes).length,
  );
  return parts.flatMap((part): Effect[] => {
    if (isSettled(part)) return [];
    if (part.kind === 'not') return put(part.operand, FALSE);
    if (part.kind === 'if') return under(part.condition, part.body, part.otherwise);
    if (part.kind === 'binary' && part.operator === 'implies') return under(part.left, part.right, TRUE);
    if (part.kind === 'binary' && part.operator === '=')
      return [...put(part.left, part.right), ...put(part.right, part.left)].slice(0, 1);
    if (part.kind !== 'forall') return put(part, TRUE);
    const body = forcedBy(part.body, changes);
    return body.length > 0 ? [{ kind: 'each', binders: part.binders, where: TRUE, body }] : [];
  });
}

/** Whether the effects give a variable a value at every argument, so that nothing of it is left to guess. */
export const isWhollyAssigned = (name: string, effects: readonly Effect[], binders: readonly string[] = []): boolean =>
  effects.some((effect) => {
    if (effect.kind === 'each')
      return isWhollyAssigned(name, effect.body, [...binders, ...effect.binders.map((binder) => binder.name)]);
    if (effect.kind === 'if')
      return isWhollyAssigned(name, effect.body, binders) && isWhollyAssigned(name, effect.otherwise, binders);
    if (effect.kind !== 'assign' || effect.name !== name) return false;
    return (
      new Set(effect.args.flatMap((arg) => (arg.kind === 'bound' && binders.includes(arg.name) ? [arg.name] : [])))
        .size === effect.args.length
    );
  });
