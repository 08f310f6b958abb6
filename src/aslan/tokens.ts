// The words and symbols of Aslan, and a cursor over them.
import { InputError } from '../source/finding.js';
import { LIMITS } from '../source/limits.js';
import type { Span } from '../source/span.js';

export interface Token {
  readonly kind: 'word' | 'number' | 'string' | 'symbol' | 'end';
  readonly text: string;
  /** What the parser matches: a word in capitals, or a symbol in its usual spelling. */
  readonly key: string;
  readonly span: Span;
}

export const SECTIONS = ['TYPE', 'CONSTANT', 'VARIABLE', 'AXIOM', 'INITIAL', 'INVARIANT', 'CONSTRAINT', 'TRANSITION'];

/** Only in capitals are these never names, so that a tank may have a `level` and a door an `exit`. */
const RESERVED = new Set([
  ...SECTIONS,
  ...'SPECIFICATION LEVEL END ENTRY EXCEPT EXIT IS TYPEDEF BECOMES THEN ELSE FI'.split(' '),
]);

const SPELLINGS = new Map(
  Object.entries({ '~': '! ¬', '~=': '!= ≠', '&': '&& ∧', '|': '|| ∨', '->': '→', '<->': '↔', '<=': '≤', '>=': '≥' })
    .concat(Object.entries({ "'": '’ ′', '-': '− –', FORALL: '∀', EXISTS: '∃' }))
    .flatMap(([key, others]) => others.split(' ').map((other) => [other, key])),
);

const LEXEME =
  /(?<comment>\/\*[\s\S]*?(?:\*\/|$))|(?<word>[\p{L}_][\p{L}\p{M}\p{N}_]*(?:\$[\d_]+)?)|(?<number>\d+(?:\.\d+)?)|(?<string>"[^"\r\n]*")|<->|->|[~!<>]=|&&|\|\||\S/gu;

export const fault = (text: string, span: Span, message: string, hint?: string): InputError =>
  new InputError(message, { text, span }, hint);

function tokensOf(text: string, { start: from, end }: Span): Token[] {
  return [...text.slice(from, end).matchAll(LEXEME)].flatMap(({ 0: lexeme, index, groups = {} }): Token[] => {
    const start = from + index;
    if (groups.comment && !/^..[\s\S]*\*\/$/.test(lexeme))
      throw fault(text, { start, end: start + 2 }, 'this comment is never closed', 'end it with `*/`.');
    if (groups.comment) return [];
    const kind = (['word', 'number', 'string'] as const).find((one) => groups[one]) ?? 'symbol';
    const key = SPELLINGS.get(lexeme) ?? lexeme.toUpperCase();
    return [{ kind, text: lexeme, key, span: { start, end: start + lexeme.length } }];
  });
}

export class Cursor {
  private readonly tokens: readonly Token[];
  private readonly end: Token;
  private position = 0;
  private depth = 0;

  constructor(
    readonly text: string,
    within: Span = { start: 0, end: text.length },
  ) {
    this.tokens = tokensOf(text, within);
    const last = this.tokens.at(-1)?.span.end ?? within.start;
    this.end = { kind: 'end', text: '', key: '', span: { start: last, end: last } };
  }

  peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  next(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  get done(): boolean {
    return this.peek().kind === 'end';
  }

  get atName(): boolean {
    return this.peek().kind === 'word' && !RESERVED.has(this.peek().text);
  }

  at(...keys: readonly string[]): boolean {
    return keys.includes(this.peek().key);
  }

  accept(...keys: readonly string[]): Token | undefined {
    return this.at(...keys) ? this.next() : undefined;
  }

  expect(key: string, hint?: string): Token {
    return this.accept(key) ?? this.fail(`\`${key}\``, hint);
  }

  name(what = 'a name'): Token {
    return this.atName ? this.next() : this.fail(what);
  }

  /** One or more, with commas between. */
  list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** A list in brackets, if there is one. */
  bracketed<Item>(item: () => Item): Item[] {
    if (!this.accept('(')) return [];
    const items = this.at(')') ? [] : this.list(item);
    if (!this.accept(')')) this.fail('`,` or `)`');
    return items;
  }

  nested<Result>(parse: () => Result): Result {
    if (this.depth++ > LIMITS.nesting) this.refuse(`this is nested deeper than the limit of ${LIMITS.nesting}`);
    const result = parse();
    this.depth--;
    return result;
  }

  /** From a token that was read to the last that was. */
  since({ start }: Span): Span {
    return { start, end: (this.tokens[this.position - 1] ?? this.end).span.end };
  }

  fail(wanted: string, hint?: string): never {
    const found = this.done ? 'the text ends' : `found \`${this.peek().text}\``;
    const advice = this.at("'") ? "a prime goes straight after a variable's name, as in f'(x)." : hint;
    throw fault(this.text, this.peek().span, `expected ${wanted}, but ${found}`, advice);
  }

  refuse(message: string): never {
    throw fault(this.text, this.peek().span, message, 'split it into smaller parts.');
  }
}
