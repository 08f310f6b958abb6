// A machine's term in the spelling of `.pspec`, for messages.
import type { Term } from './machine.js';

const TIGHTNESS: Readonly<Record<string, number>> = { implies: 1, or: 2, and: 3, not: 4, '+': 6, '-': 6 };

/** The names that the lowering gives to each `_` of a pattern. */
const WILDCARD = /(^|\.new_)(_|any)(_\d+)?$/;

/** Whether it is one fact with `_` among its arguments, or the count of one. Its author wrote no quantifier. */
const isPattern = (term: Term): boolean =>
  (term.kind === 'exists' || term.kind === 'count') &&
  (term.body.kind === 'read' || term.body.kind === 'call') &&
  term.binders.every(({ name }) => WILDCARD.test(name));

function tightness(term: Term): number {
  if (isPattern(term)) return 8;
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
      const outer = [...names].filter(([name]) => term.binders.every((binder) => binder.name !== name));
      if (isPattern(term)) {
        const pattern = showTerm(
          term.body,
          new Map([...outer, ...term.binders.map(({ name }) => [name, '_'] as const)]),
        );
        return term.kind === 'count' ? `count ${pattern}` : pattern;
      }
      const binders = term.binders.map(({ name, sort }) => `${name}: ${sort}`).join(', ');
      return `${term.kind} ${binders} (${showTerm(term.body, new Map(outer))})`;
    }
  }
}
