// Which placemarkers a pattern binds, read off its syntax.
import { type Expression, type Placemarker, THING } from '../../language/tree.js';
import { mapExpression, operandsOf, subexpressions } from '../../language/walk.js';
import type { Place } from './context.js';

/** A negation, a count, a quantifier and an implication keep their placemarkers to themselves. */
export function exposed(pattern: Expression): Placemarker[] {
  if (pattern.kind === 'placemarker') return [pattern];
  const closed =
    ['count', 'every', 'some'].includes(pattern.kind) ||
    ('operator' in pattern && ['not', 'implies'].includes(pattern.operator));
  return closed ? [] : operandsOf(pattern).flatMap(exposed);
}

/** The term that a pattern makes a numeric placemarker equal to, so that its value need not lie in the integer range. */
export function definiens(place: Place, pattern: Expression, name: string): Expression | undefined {
  const isIt = (one: Expression | undefined): boolean =>
    (one?.kind === 'name' || one?.kind === 'placemarker') && one.name === name;
  const candidates = subexpressions(pattern).flatMap((one): Expression[] => {
    if (one.kind === 'binary' && one.operator === '=' && one.left.kind === 'placemarker' && isIt(one.left))
      return [one.right];
    const isFunction = one.kind === 'apply' && place.lowering.relations.find(one.name, one.args.length)?.value;
    return isFunction && isIt(one.args.at(-1)) ? [{ ...one, args: one.args.slice(0, -1) }] : [];
  });
  return candidates.find((term) => !subexpressions(term).some((one) => isIt(one) || one.kind === 'anything'));
}

/** In `balance(_, n: Int)` the number depends on whose balance it is, and in a count each `_` is counted. */
export function nameWildcards(place: Place, pattern: Expression, all: boolean): Expression {
  const rename = (one: Expression): Expression => {
    if (one.kind !== 'apply') return one;
    const relation = place.lowering.relations.find(one.name, one.args.length);
    if (!all && !(relation?.value && one.args.at(-1)?.kind === 'placemarker')) return one;
    const named = (arg: Expression, i: number): Expression =>
      arg.kind === 'anything' && !(relation?.value && i === relation.args.length)
        ? { kind: 'placemarker', name: place.names.fresh('_'), type: relation?.args[i] ?? THING, span: arg.span }
        : arg;
    return { ...one, args: one.args.map(named) };
  };
  if (!all) return mapExpression(pattern, rename);
  const isJunction = pattern.kind === 'binary' && ['and', 'or'].includes(pattern.operator);
  return isJunction
    ? { ...pattern, left: nameWildcards(place, pattern.left, all), right: nameWildcards(place, pattern.right, all) }
    : rename(pattern);
}
