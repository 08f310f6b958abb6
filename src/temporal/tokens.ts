// The words and symbols of an LTL formula.
import type { Span } from '../source/span.js';
import type { Binary, Unary } from './formula.js';

export interface Token {
  readonly kind: Unary | Binary | 'and' | 'or' | '(' | ')' | 'true' | 'false' | 'name' | 'other' | 'end';
  readonly text: string;
  readonly span: Span;
}

const SPELLINGS: Partial<Record<Token['kind'], string>> = {
  not: '! ¬ ~',
  next: 'X ○ ◯',
  eventually: 'F <> ◇ ◊ ⋄',
  always: 'G [] □ ◻',
  until: 'U',
  unless: 'W',
  release: 'R V',
  and: '& && ∧',
  or: '| || ∨',
  implies: '-> => → ⇒',
  iff: '<-> <=> ↔ ⇔',
  '(': '(',
  ')': ')',
  true: 'true True TRUE',
  false: 'false False FALSE',
};

const KINDS = new Map(
  Object.entries(SPELLINGS).flatMap(([kind, all]) => all.split(' ').map((text) => [text, kind as Token['kind']])),
);

export const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
/** A proposition as the paper writes it. */
export const LETTER = /\p{L}\d*/u;

const LEXEME = new RegExp(String.raw`${NAME.source}|<[-=]>|[-=]>|<>|\[\]|&&|\|\||!=|"(?:[^"\\]|\\.)*"|\d+|\S`, 'gu');
const RUN_TOGETHER = /^(?:[FGX]+|[FGX]*\p{L}\d*(?:[UWRV][FGX]*\p{L}\d*)*)$/u;

/** `GFa` and `aUb` are several tokens, and so is `Freq` where `req` is known. A known name is never taken apart. */
function piecesOf(word: string, known: ReadonlySet<string>): string[] {
  if (known.has(word) && !/^[FGX]+$/.test(word)) return [word];
  if (RUN_TOGETHER.test(word)) return word.match(new RegExp(LETTER, 'gu')) ?? [];
  const operators = [...(/^[FGX]*/.exec(word)?.[0] ?? '')];
  const last = operators.findIndex((_, i) => known.has(word.slice(i + 1)));
  return [...operators.slice(0, last + 1), word.slice(last + 1)];
}

export const isOneWord = (name: string): boolean => piecesOf(name, new Set()).length === 1;

export function tokensOf(text: string, { start, end }: Span, known: ReadonlySet<string>): Token[] {
  return [...text.slice(start, end).matchAll(LEXEME)].flatMap(({ 0: word, index }) => {
    let at = start + index;
    return piecesOf(word, known).map((piece): Token => {
      at += piece.length;
      const kind = KINDS.get(piece) ?? (piece.search(NAME) === 0 ? 'name' : 'other');
      return { kind, text: piece, span: { start: at - piece.length, end: at } };
    });
  });
}
