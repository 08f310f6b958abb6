// Sums and comparisons in a normal form: `n - 1 - 1 >= 0` is `n >= 2`.

import type { Arithmetic, Comparison, Term } from '../../machine/machine.js';
import { binary, isLiteral, number, truth } from '../../machine/terms.js';
import { mirror } from '../../source/comparisons.js';
import { memoised } from '../../source/memo.js';
import { idOf, same } from './identity.js';
import { conditional, not } from './logic.js';

interface Sum {
  readonly parts: readonly (readonly [term: Term, coefficient: number])[];
  readonly constant: number;
}

const scale = ({ parts, constant }: Sum, factor: number): Sum => ({
  parts: factor === 0 ? [] : parts.map(([term, coefficient]) => [term, coefficient * factor]),
  constant: constant * factor + 0,
});

function add(a: Sum, b: Sum): Sum {
  const parts = new Map<number, readonly [Term, number]>();
  for (const [term, coefficient] of [...a.parts, ...b.parts])
    parts.set(idOf(term), [term, coefficient + (parts.get(idOf(term))?.[1] ?? 0)]);
  return {
    parts: [...parts.values()].filter(([, coefficient]) => coefficient !== 0),
    constant: a.constant + b.constant,
  };
}

/** What a double cannot hold exactly is left as it is written, for the solver. */
const isExact = ({ parts, constant }: Sum): boolean =>
  [constant, ...parts.map(([, coefficient]) => coefficient)].every(Number.isSafeInteger);

function expand(term: Term): Sum | undefined {
  if (term.kind === 'literal') return typeof term.value === 'number' ? { parts: [], constant: term.value } : undefined;
  if (term.kind !== 'binary' || !['+', '-', '*'].includes(term.operator)) return undefined;
  const [left, right] = [sumOf(term.left), sumOf(term.right)];
  if (term.operator !== '*') return add(left, scale(right, term.operator === '+' ? 1 : -1));
  if (left.parts.length === 0) return scale(right, left.constant);
  return right.parts.length === 0 ? scale(left, right.constant) : undefined;
}

const sumOf: (term: Term) => Sum = memoised((term: Term) => {
  const sum = expand(term);
  return sum && isExact(sum) ? sum : { parts: [[term, 1]], constant: 0 };
});

function termOf({ parts, constant }: Sum): Term {
  const all = [...parts, ...(constant === 0 ? [] : [[undefined, constant] as const])];
  const [first, ...rest] = [...all.filter(([, times]) => times > 0), ...all.filter(([, times]) => times < 0)];
  const product = (term: Term | undefined, times: number): Term =>
    term === undefined ? number(times) : times === 1 ? term : binary('*', number(times), term);
  if (!first) return number(0);
  return rest.reduce(
    (sum, [term, times]) => binary(times > 0 ? '+' : '-', sum, product(term, Math.abs(times))),
    product(first[0], first[1]),
  );
}

export function arithmetic(operator: Arithmetic, left: Term, right: Term): Term {
  if (['+', '-', '*'].includes(operator)) return termOf(sumOf(binary(operator, left, right)));
  const [dividend, divisor] = [sumOf(left), sumOf(right)];
  if (isLiteral(right, 0)) return right;
  if (operator === '/' || dividend.parts.length + divisor.parts.length > 0) return binary(operator, left, right);
  const modulus = Math.abs(divisor.constant);
  const remainder = ((dividend.constant % modulus) + modulus) % modulus;
  return number(operator === 'mod' ? remainder : (dividend.constant - remainder) / divisor.constant + 0);
}

const holds = (operator: Comparison, sign: number): Term =>
  truth(
    { '=': sign === 0, '!=': sign !== 0, '<': sign < 0, '<=': sign <= 0, '>': sign > 0, '>=': sign >= 0 }[operator],
  );

/** Whether it is a chain of IFs with literals as their values, like a process's location. */
const isTable: (term: Term) => boolean = memoised((term: Term) =>
  term.kind === 'if'
    ? [term.body, term.otherwise].some((arm) => arm.kind === 'literal') || isTable(term.otherwise)
    : false,
);

export function comparison(operator: Comparison, left: Term, right: Term): Term {
  if (same(left, right)) return holds(operator, 0);
  if (left.kind === 'literal' && right.kind === 'literal') return holds(operator, left.value < right.value ? -1 : 1);
  if (left.kind === 'literal') return comparison(mirror(operator), right, left);
  if (right.kind === 'literal' && typeof right.value === 'boolean')
    return right.value === (operator === '=') ? left : not(left);
  if (
    right.kind === 'literal' &&
    left.kind === 'if' &&
    isTable(left) &&
    [left.body, left.otherwise].some(({ kind }) => kind !== 'if')
  )
    return conditional(
      left.condition,
      comparison(operator, left.body, right),
      comparison(operator, left.otherwise, right),
    );
  const difference = add(sumOf(left), scale(sumOf(right), -1));
  // An equation that gives a symbol its value stays as it is, to be solved for it.
  const isSolved =
    operator === '=' &&
    [left, right].some(
      (side) =>
        side.kind === 'read' && difference.parts.some(([term, times]) => same(term, side) && Math.abs(times) === 1),
    );
  if (!isExact(difference) || isSolved) return binary(operator, left, right);
  if (difference.parts.length === 0) return holds(operator, difference.constant);
  const flips = difference.parts.every(([, times]) => times < 0);
  const { parts, constant } = scale(difference, flips ? -1 : 1);
  const gains = termOf({ parts: parts.filter(([, times]) => times > 0), constant: 0 });
  const losses = termOf(scale({ parts: parts.filter(([, times]) => times < 0), constant }, -1));
  return binary(flips ? mirror(operator) : operator, gains, losses);
}
