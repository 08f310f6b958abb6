// A machine's term as an analyst would write it, with no more brackets than the grammar needs.
import type { Sort, Term } from '../machine/machine.js';
import { subterms } from '../machine/terms.js';
import { typeName } from './scope.js';

/** The grammar reads both. */
export type Notation = 'aslan' | 'pspec';

type Names = ReadonlyMap<string, string>;

const ASLAN: Readonly<Record<string, string>> = { not: '~', and: '&', or: '|', implies: '->', '!=': '~=', div: '/' };
const LEVELS = [
  ['implies'],
  ['or'],
  ['and'],
  ['not'],
  ['=', '!=', '<', '<=', '>', '>=', 'is'],
  ['+', '-'],
  ['*', '/', 'div', 'mod'],
];
const [COMPARISON, ATOM] = [4, LEVELS.length];

function levelOf(term: Term): number {
  const level = LEVELS.findIndex((operators) => operators.includes(term.kind === 'binary' ? term.operator : term.kind));
  return level < 0 ? ATOM : level;
}

export const spelled = (word: string, notation: Notation): string =>
  notation === 'aslan' ? (ASLAN[word] ?? word.toUpperCase()) : word;

export const printSort = (sort: Sort, notation: Notation): string => (notation === 'aslan' ? typeName(sort) : sort);

/** Plain names for a quantifier's variables, which hide nothing that its body speaks of. */
function plainBinderNames({ binders, body }: Extract<Term, { binders: unknown }>, outer: Names): Names {
  const names = new Map(outer);
  const spoken = subterms(body).flatMap((part) =>
    'args' in part ? [part.name] : part.kind === 'literal' ? [String(part.value)] : [],
  );
  const taken = new Set([...spoken, ...outer.values()].map((name) => name.toLowerCase()));
  for (const { name, sort } of binders) {
    const stem = /^\p{L}(?:[\p{L}\p{N}]|_[\p{L}\p{N}])*/u.exec(name)?.[0] ?? sort.charAt(0).toLowerCase();
    let plain = stem;
    for (let i = 1; taken.has(plain.toLowerCase()); i++) plain = `${stem}${i}`;
    taken.add(plain.toLowerCase());
    names.set(name, plain);
  }
  return names;
}

export function printTerm(term: Term, notation: Notation, names: Names = new Map()): string {
  const word = (text: string): string => spelled(text, notation);
  const print = (inner: Term, least = 0): string =>
    levelOf(inner) < least ? `(${printTerm(inner, notation, names)})` : printTerm(inner, notation, names);
  const level = levelOf(term);
  switch (term.kind) {
    case 'literal':
      if (typeof term.value === 'boolean') return word(String(term.value));
      return term.sort === 'String' ? `"${term.value}"` : String(term.value);
    case 'bound':
      return names.get(term.name) ?? term.name;
    case 'read':
    case 'call':
      return `${term.name.replace(/\/\d+/, '')}${term.old ? "'" : ''}${term.args.length > 0 ? `(${term.args.map((arg) => print(arg)).join(', ')})` : ''}`;
    case 'not':
      return `${notation === 'aslan' ? '~' : 'not '}${print(term.operand, ATOM)}`;
    case 'and':
    case 'or':
      return term.operands.map((operand) => print(operand, level + 1)).join(` ${word(term.kind)} `);
    case 'binary':
      return `${print(term.left, level > COMPARISON ? level : level + 1)} ${word(term.operator)} ${print(term.right, level + 1)}`;
    case 'is':
      return `${print(term.operand, level + 1)} ${word('is')} ${printSort(term.sort, notation)}`;
    case 'if':
      return [
        word('if'),
        print(term.condition),
        word('then'),
        print(term.body),
        word('else'),
        print(term.otherwise),
        word('fi'),
      ].join(' ');
    default: {
      const inner = plainBinderNames(term, names);
      const binders = term.binders.map(({ name, sort }) => `${inner.get(name)}: ${printSort(sort, notation)}`);
      return `${word(term.kind)} ${binders.join(', ')} (${printTerm(term.body, notation, inner)})`;
    }
  }
}
