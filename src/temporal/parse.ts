// The grammar is compiled into dist/ by `npm run grammar`, so this path holds from src/ and from dist/ alike.
import { parse } from '../../dist/temporal/grammar.js';
import type { Span } from '../source/span.js';
import { syntaxErrorsIn } from '../source/syntax-errors.js';
import { atom, FALSE, type Formula, mapAtoms, TRUE } from './formula.js';
import { type Token, tokensOf } from './tokens.js';

export interface Syntax {
  /** The part of the text to read. */
  readonly within?: Span;
  /** Names that are propositions even though they look like operators run together. */
  readonly known?: ReadonlySet<string>;
  /** An atom may be a pattern, such as `paid(order)` or `n + 1 <= limit`. */
  readonly patterns?: boolean;
}

const QUOTED = /^"(.+)"$/s;

/** The character that stands for each kind of token in the grammar's input. */
const SYMBOLS: Record<Token['kind'], string> = {
  not: '!',
  next: 'X',
  eventually: 'F',
  always: 'G',
  until: 'U',
  unless: 'W',
  release: 'R',
  and: '&',
  or: '|',
  implies: '→',
  iff: '↔',
  '(': '(',
  ')': ')',
  true: '1',
  false: '0',
  name: 'a',
  other: '?',
  end: '',
};

/** A formula whose atoms are places in the text. Throws an `InputError`. */
export function parseSkeleton(text: string, syntax: Syntax = {}): Formula<Span> {
  const { within = { start: 0, end: text.length }, known = new Set<string>(), patterns = false } = syntax;
  const tokens = tokensOf(text, within, known);
  const last = tokens.at(-1)?.span.end ?? within.start;
  const end: Token = { kind: 'end', text: '', span: { start: last, end: last } };
  return parse(tokens.map(({ kind }) => SYMBOLS[kind]).join(''), {
    errors: syntaxErrorsIn(text, 'formula'),
    tokenAt: (place: number) => tokens[place] ?? end,
    // Where no operator can stand, `R` is the proposition that closes a pattern's scope.
    isName: ({ kind, text }: Token) => kind === 'name' || QUOTED.test(text) || text === 'R' || known.has(text),
    patterns,
    atom,
    TRUE,
    FALSE,
  });
}

const unquoted = (name: string): string => QUOTED.exec(name)?.[1]?.replace(/\\(.)/g, '$1') ?? name;

/** Reads an LTL formula, or throws an `InputError`. */
export const parseFormula = (text: string, syntax: Syntax = {}): Formula =>
  mapAtoms(parseSkeleton(text, syntax), ({ start, end }) => unquoted(text.slice(start, end)));
