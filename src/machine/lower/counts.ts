// "At most three" cannot be broken by two, so a claim that names a count may need a larger scope.
import { nameOf } from '../../language/print.js';
import { type Declaration, type Expression, type Rule, THING } from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import { Universe } from '../concrete/universe.js';
import { DEFAULT_BOUNDS, type Machine, type Term } from '../machine.js';
import { effectsIn, subterms } from '../terms.js';

type Stated = Rule | Extract<Declaration, { formula: unknown }>;

const isTimes = (one: Expression): boolean => one.kind === 'unary' && one.operator === 'times';
export const isCount = (one: Expression): boolean => one.kind === 'count' || isTimes(one);

function numberIn(one: Expression, declarations: readonly Declaration[]): number {
  if (one.kind === 'literal') return Number(one.value);
  const constant = declarations.findLast(
    (other) => other.kind === 'constant' && one.kind === 'name' && other.name === one.name,
  );
  return constant?.kind === 'constant' && constant.value?.kind === 'literal' ? Number(constant.value.value) : 0;
}

/** The fewest cases that any count in a claim ranges over. A count of mere things may be of very few, so it has none. */
function fewestCasesIn(machine: Machine, name: string, scope: number, atoms: readonly Term[]): number {
  const universe = new Universe(machine, { ...DEFAULT_BOUNDS, scope });
  const conditions = [
    ...atoms,
    ...machine.invariants.filter((one) => one.name === name).map(({ predicate }) => predicate),
    ...effectsIn(machine).flatMap((one) => (one.kind === 'require' && one.name === name ? [one.condition] : [])),
  ];
  const sizes = conditions
    .flatMap(subterms)
    .flatMap((term) =>
      term.kind === 'count'
        ? [term.binders.reduce((size, { sort }) => size * (sort === THING ? 0 : universe.range(sort).length), 1)]
        : [],
    );
  return sizes.length > 0 ? Math.min(...sizes) : 0;
}

/** One more than any number that a count is compared with, unless there are enough objects already. */
export function scopeFor(
  stated: Stated,
  declarations: readonly Declaration[],
  machine: Machine,
  scope: number,
  atoms: readonly Term[],
): number {
  const parts = expressionsOf(stated).flatMap(subexpressions);
  const sides = parts.flatMap((one) =>
    one.kind === 'binary' && [one.left, one.right].some(isCount) ? [one.left, one.right] : [],
  );
  const needed = Math.floor(Math.max(0, ...sides.map((side) => numberIn(side, declarations)))) + 1;
  if (needed <= scope) return needed;
  // The scope also bounds how often an outside trigger comes.
  if (machine.variables.some(({ name }) => name.endsWith('.raised'))) return needed;
  const hasStrangers = machine.sorts.some((sort) => sort.kind === 'objects' && sort.open);
  const isCramped = parts.some(isTimes) ? hasStrangers : fewestCasesIn(machine, nameOf(stated), scope, atoms) < needed;
  return isCramped ? needed : scope;
}
