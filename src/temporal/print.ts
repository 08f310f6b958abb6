import type { Binary, Formula, Unary } from './formula.js';
import { isOneWord } from './tokens.js';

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

/** Spot reads `Finish` as `F inish`, and these names as operators or constants. In quotes, any name is an atom. */
const TAKEN = /^[FGX](?!\d)|^[URWMV]$|^xor$/;

const isPlain = (name: string): boolean =>
  /^[a-z_]\w*$/i.test(name) && !TAKEN.test(name) && !/^(true|false)$/i.test(name) && isOneWord(name);

/** Tools disagree on precedence, so every operand with two parts is in parentheses. */
function operand(formula: Formula): string {
  const isCompound = 'left' in formula || ('operands' in formula && formula.operands.length > 0);
  return isCompound ? `(${printFormula(formula)})` : printFormula(formula);
}

export function printFormula(formula: Formula): string {
  if (formula.kind === 'atom')
    return isPlain(formula.atom) ? formula.atom : `"${formula.atom.replace(/["\\]/g, '\\$&')}"`;
  const symbol = SYMBOLS[formula.kind];
  if ('left' in formula) return `${operand(formula.left)} ${symbol} ${operand(formula.right)}`;
  if ('operands' in formula) return formula.operands.map(operand).join(` ${symbol} `) || String(formula.kind === 'and');
  const inner = operand(formula.operand);
  return symbol + (formula.kind === 'not' || inner.startsWith('(') ? '' : ' ') + inner;
}
