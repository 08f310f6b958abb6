// Simplifies terms with the solver: a part that the known facts make true or false is taken out.
import type { Term } from '../../machine/machine.js';
import { binary, FALSE, isLiteral, mapOperands, number, TRUE } from '../../machine/terms.js';
import { isClosed, partsOf, sizeOf } from '../algebra/identity.js';
import { arithmetic } from '../algebra/linear.js';
import { and, conditional, conjuncts, not, or } from '../algebra/logic.js';
import type { Prover } from './prover.js';

/** Nobody will read a larger term, however much is taken out. */
const LARGEST = 200;

/** `n > 1` is `n >= 2` for whole numbers, which says the first value that counts. */
function asInclusiveBound({ evaluator: { symbols } }: Prover, atom: Term): Term {
  if (atom.kind !== 'binary' || !['<', '>'].includes(atom.operator) || atom.right.kind !== 'literal') return atom;
  const isFractional = (part: Term): boolean =>
    part.kind === 'read'
      ? symbols.sorts.root(symbols.get(part.name)?.sort ?? 'Decimal') === 'Decimal'
      : part.kind === 'literal'
        ? typeof part.value === 'number' && !Number.isInteger(part.value)
        : part.kind === 'binary' && part.operator === '/';
  if (partsOf([atom]).some(isFractional)) return atom;
  const [operator, step] = atom.operator === '>' ? (['>=', 1] as const) : (['<=', -1] as const);
  return binary(operator, atom.left, arithmetic('+', atom.right, number(step)));
}

/** Simplifies each term in turn, assuming the others as they have been simplified so far. */
function readableTogether(prover: Prover, terms: readonly Term[], facts: readonly Term[]): Term[] {
  const kept = [...terms];
  for (const i of kept.keys())
    kept[i] = readableCondition(prover, kept[i] as Term, [...facts, ...kept.filter((_, j) => j !== i)]);
  return kept;
}

export function readableCondition(prover: Prover, condition: Term, facts: readonly Term[]): Term {
  if (condition.kind === 'literal' || sizeOf(condition) > LARGEST) return condition;
  if (condition.kind === 'and') return and(readableTogether(prover, condition.operands, facts));
  if (condition.kind === 'or')
    return or(
      readableTogether(prover, condition.operands.map(not), facts).map((one) => asInclusiveBound(prover, not(one))),
    );
  if (prover.entails(facts, condition)) return TRUE;
  if (prover.entails(facts, not(condition))) return FALSE;
  if (condition.kind === 'if') {
    const test = readableCondition(prover, condition.condition, facts);
    const arm = (term: Term, known: Term): Term => readableCondition(prover, term, [...facts, known]);
    return conditional(test, arm(condition.body, test), arm(condition.otherwise, not(test)));
  }
  const plain = readableValue(prover, condition, facts);
  return asInclusiveBound(prover, oneSided(prover, plain, facts));
}

/** At the edge of what is possible, `n ~= 1` is `n > 1`. */
function oneSided(prover: Prover, atom: Term, facts: readonly Term[]): Term {
  if (atom.kind !== 'binary' || atom.operator !== '!=') return atom;
  if (atom.right.kind !== 'literal' || typeof atom.right.value !== 'number') return atom;
  const sides = [binary('>', atom.left, atom.right), binary('<', atom.left, atom.right)];
  return sides.find((side) => prover.entails([...facts, atom], side)) ?? atom;
}

/** Takes out the arms of an IF that the facts rule out. */
export function readableValue(prover: Prover, value: Term, facts: readonly Term[]): Term {
  if (!isClosed(value) || sizeOf(value) > LARGEST) return value;
  if (value.kind !== 'if') {
    const rebuilt = mapOperands(value, (operand) => readableValue(prover, operand, facts));
    return prover.evaluator.rewriter.replace(rebuilt, () => undefined);
  }
  const test = readableCondition(prover, value.condition, facts);
  const arm = (term: Term, known: Term): Term =>
    isLiteral(known, false) ? term : readableValue(prover, term, [...facts, known]);
  return conditional(test, arm(value.body, test), arm(value.otherwise, not(test)));
}

/** Conditions that can all be true, less those that the rest imply. Weaker ones tend to come later, so they go first. */
export const readableConditions = (
  prover: Prover,
  conditions: readonly Term[],
  facts: readonly Term[],
): readonly Term[] =>
  conjuncts(and(readableTogether(prover, conjuncts(and(conditions)).toReversed(), facts).reverse()));
