// Connectives that simplify as they build. A negation stands only before an atom.

import type { Comparison, Term } from '../../machine/machine.js';
import * as plain from '../../machine/terms.js';
import { memoised } from '../../source/memo.js';
import { distinct, idOf, same } from './identity.js';

const OPPOSITE: Readonly<Record<string, Comparison>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};

export const not: (term: Term) => Term = memoised((term: Term): Term => {
  if ('operands' in term)
    return { kind: term.kind === 'and' ? 'or' : 'and', operands: term.operands.map((one) => not(one)) };
  if (term.kind === 'forall' || term.kind === 'exists')
    return { kind: term.kind === 'forall' ? 'exists' : 'forall', binders: term.binders, body: not(term.body) };
  if (term.kind === 'if') return { ...term, body: not(term.body), otherwise: not(term.otherwise) };
  const opposite = term.kind === 'binary' && OPPOSITE[term.operator];
  return opposite ? plain.binary(opposite, term.left, term.right) : plain.not(term);
});

function junction(kind: 'and' | 'or', terms: readonly Term[]): Term {
  const [join, dual] = kind === 'and' ? [plain.and, plain.or] : [plain.or, plain.and];
  const flat = join(terms);
  if (flat.kind !== kind) return flat;
  const operands = distinct(flat.operands);
  const present = new Set(operands.map(idOf));
  const isDenied = (term: Term): boolean => present.has(idOf(not(term)));
  if (operands.some(isDenied)) return dual([]);
  // a & (a | b) is a, and a & (~a | b) is a & b.
  const shortened = operands.map((operand) => {
    if (!('operands' in operand)) return operand;
    if (operand.operands.some((one) => present.has(idOf(one)))) return join([]);
    return operand.operands.some(isDenied) ? dual(operand.operands.filter((one) => !isDenied(one))) : operand;
  });
  return shortened.every((one, i) => one === operands[i]) ? join(operands) : junction(kind, shortened);
}

export const and = (terms: readonly Term[]): Term => junction('and', terms);
export const or = (terms: readonly Term[]): Term => junction('or', terms);
export const implies = (premise: Term, conclusion: Term): Term => or([not(premise), conclusion]);

export const conjuncts = (term: Term): readonly Term[] =>
  term.kind === 'and' ? term.operands : plain.isLiteral(term, true) ? [] : [term];

/** `(a & b) | (a & c)` as `a & (b | c)`. */
export function factorCommon(cases: readonly Term[]): Term {
  const common = conjuncts(cases[0] ?? plain.TRUE).filter((one) =>
    cases.every((other) => conjuncts(other).some((part) => same(part, one))),
  );
  return and([
    ...common,
    or(cases.map((one) => and(conjuncts(one).filter((part) => !common.some((shared) => same(shared, part)))))),
  ]);
}

export function conditional(condition: Term, body: Term, otherwise: Term): Term {
  if (condition.kind === 'literal') return condition.value ? body : otherwise;
  if (same(body, otherwise)) return body;
  if (plain.isLiteral(body, true)) return or([condition, otherwise]);
  if (plain.isLiteral(body, false)) return and([not(condition), otherwise]);
  if (plain.isLiteral(otherwise, true)) return implies(condition, body);
  if (plain.isLiteral(otherwise, false)) return and([condition, body]);
  for (const [known, arm] of [
    [condition, body],
    [not(condition), otherwise],
  ] as const) {
    if (arm.kind !== 'if') continue;
    const taken = same(arm.condition, known) ? arm.body : same(arm.condition, not(known)) && arm.otherwise;
    if (taken) return arm === body ? conditional(condition, taken, otherwise) : conditional(condition, body, taken);
  }
  return { kind: 'if', condition, body, otherwise };
}
