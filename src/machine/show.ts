// A machine's term in the spelling of `.pspec`, for messages.
import type { Term } from './machine.js';

const TIGHTNESS: Readonly<Record<string, number>> = { implies: 1, or: 2, and: 3, not: 4, '+': 6, '-': 6 };

function tightness(term: Term): number {
  if (term.kind === 'binary') return TIGHTNESS[term.operator] ?? (/[=<>]/.test(term.operator) ? 5 : 7);
  return TIGHTNESS[term.kind] ?? ('binders' in term || term.kind === 'if' || term.kind === 'is' ? 0 : 8);
}

/** `names` gives the words for bound variables whose values are known. */
export function showTerm(term: Term, names: ReadonlyMap<string, string> = new Map()): string {
  const show = (inner: Term): string => showTerm(inner, names);
  const within = (inner: Term): string => (tightness(inner) > tightness(term) ? show(inner) : `(${show(inner)})`);
  switch (term.kind) {
    case 'literal':
      if (term.unit) return `${term.value} ${term.unit}`;
      return term.sort === 'String' ? JSON.stringify(term.value) : String(term.value);
    case 'bound':
      return names.get(term.name) ?? term.name;
    case 'read':
    case 'call':
      return `${term.name.replace(/\/\w+$/, '')}${term.old ? "'" : ''}${term.args.length > 0 ? `(${term.args.map(show).join(', ')})` : ''}`;
    case 'not':
      return `not ${within(term.operand)}`;
    case 'and':
    case 'or':
      return term.operands.map(within).join(` ${term.kind} `);
    case 'binary':
      return `${within(term.left)} ${term.operator} ${within(term.right)}`;
    case 'if':
      return `if ${show(term.condition)} then ${show(term.body)} else ${show(term.otherwise)}`;
    case 'is':
      return `${show(term.operand)} is ${term.sort}`;
    default: {
      const outer = new Map([...names].filter(([name]) => term.binders.every((binder) => binder.name !== name)));
      const binders = term.binders.map(({ name, sort }) => `${name}: ${sort}`).join(', ');
      return `${term.kind} ${binders} (${showTerm(term.body, outer)})`;
    }
  }
}
