// A formula in words that have one reading. Parentheses show how far each part reaches.
import type { Formula } from '../formula.js';

const isLiteral = (formula: Formula): boolean =>
  formula.kind === 'atom' ||
  (formula.kind === 'not' && formula.operand.kind === 'atom') ||
  ('operands' in formula && formula.operands.length === 0);

/** These open with their own words and run to the end, so as a last part they need no parentheses. */
const runsToEnd = ({ kind }: Formula): boolean => ['not', 'next', 'eventually', 'always', 'implies'].includes(kind);

/** `outermost` is true while the moment spoken of is still the first. */
function say(formula: Formula, outermost: boolean): string {
  const closed = (part: Formula, first = outermost): string =>
    isLiteral(part) ? say(part, first) : `(${say(part, first)})`;
  const last = (part: Formula, first = false): string => (runsToEnd(part) ? say(part, first) : closed(part, first));
  const every = outermost ? 'at every moment' : 'at that moment and every later one';
  const some = outermost ? 'at some moment' : 'at that moment or a later one';
  switch (formula.kind) {
    case 'atom':
      return `${formula.atom} holds`;
    case 'not':
      if (formula.operand.kind === 'atom') return `${formula.operand.atom} does not hold`;
      return `it is false that ${last(formula.operand, outermost)}`;
    case 'and':
    case 'or':
      return formula.operands.map((part) => closed(part)).join(` ${formula.kind} `) || String(formula.kind === 'and');
    case 'implies':
      return `if ${closed(formula.left)}, ${last(formula.right, outermost)}`;
    case 'iff':
      return `${closed(formula.left)} if and only if ${closed(formula.right)}`;
    case 'next': {
      let [steps, { operand }] = [1, formula];
      for (; operand.kind === 'next'; steps++) operand = operand.operand;
      return `${steps === 1 ? 'at the next moment' : `exactly ${steps} moments later`}, ${last(operand)}`;
    }
    case 'always':
      if (formula.operand.kind === 'eventually') return `at infinitely many moments, ${last(formula.operand.operand)}`;
      return `${every}, ${last(formula.operand)}`;
    case 'eventually':
      if (formula.operand.kind === 'always') return `from some moment on for ever, ${last(formula.operand.operand)}`;
      return `${some}, ${last(formula.operand)}`;
    case 'until':
    case 'unless':
    case 'release': {
      const [kept, end] = formula.kind === 'release' ? [formula.right, formula.left] : [formula.left, formula.right];
      const extent = `${outermost ? 'from the start' : 'from then'} up to ${formula.kind === 'release' ? 'and' : 'but not'} including`;
      const coming = formula.kind === 'until' ? 'which must come' : 'or for ever if there is none';
      return `${closed(kept, false)} ${extent} the first moment when ${closed(end, false)}, ${coming}`;
    }
  }
}

/** Whether some part of it speaks of the first moment without saying so. */
const isUntimed = (formula: Formula): boolean =>
  formula.kind === 'atom' ||
  (formula.kind === 'not' && isUntimed(formula.operand)) ||
  ('operands' in formula && formula.operands.some(isUntimed)) ||
  ((formula.kind === 'implies' || formula.kind === 'iff') && [formula.left, formula.right].some(isUntimed));

export function paraphrase(formula: Formula): string {
  const words = say(formula, true);
  const opensWithName = !runsToEnd(formula) || isLiteral(formula);
  if (isUntimed(formula)) return `At the start, ${words}.`;
  return opensWithName ? `It is required that ${words}.` : `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}
