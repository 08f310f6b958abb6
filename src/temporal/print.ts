import type { Binary, Formula, Unary } from './formula.js';

const SYMBOLS: Readonly<Record<Unary | Binary | 'and' | 'or', string>> = {
  not: '!',
  next: 'X',
  eventually: 'F',
  always: 'G',
  and: '&',
  or: '|',
  implies: '->',
  iff: '<->',
  until: 'U',
  unless: 'W',
  release: 'R',
};

/** Tools disagree on precedence, so every operand with two parts is in parentheses. */
function operand(formula: Formula): string {
  const isCompound = 'left' in formula || ('operands' in formula && formula.operands.length > 0);
  return isCompound ? `(${printFormula(formula)})` : printFormula(formula);
}

export function printFormula(formula: Formula): string {
  if (formula.kind === 'atom') return formula.atom;
  const symbol = SYMBOLS[formula.kind];
  if ('left' in formula) return `${operand(formula.left)} ${symbol} ${operand(formula.right)}`;
  if ('operands' in formula) return formula.operands.map(operand).join(` ${symbol} `) || String(formula.kind === 'and');
  const inner = operand(formula.operand);
  return symbol + (formula.kind === 'not' || inner.startsWith('(') ? '' : ' ') + inner;
}
