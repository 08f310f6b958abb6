// A history pattern, by recursive descent.

import { cover, type Span } from '../../source/span.js';
import { Cursor, type Lexeme } from '../../temporal/cursor.js';
import { NAME } from '../../temporal/tokens.js';
import { IMPOSSIBLE, type Pattern, type Relation, type Sum } from '../box.js';

export const isKeyword = (word: string): boolean => /^(any|none|stim|response|count|includes|not|and|or)$/i.test(word);

/** `Impossible` is a keyword too, so it may be written in any case. */
export const responseName = (word: string): string =>
  /^impossible$/i.test(word) ? IMPOSSIBLE : word.normalize('NFKC');

const LEXEME = new RegExp(String.raw`(?<comment>#|//).*|(?<word>${NAME.source})|(?<digits>\d+)|[<>]=|\S`, 'gu');
const SPELLINGS: Readonly<Record<string, string>> = { '≤': '<=', '≥': '>=', '−': '-', '–': '-' };
const RELATIONS: readonly Relation[] = ['<', '<=', '=', '>=', '>'];
const MOST_DIGITS = 9;

/** A token's kind is `name`, `number`, or the keyword or sign itself. */
function tokensOf(text: string, { start, end }: Span): Lexeme<string>[] {
  return [...text.slice(start, end).matchAll(LEXEME)].flatMap(({ 0: lexeme, index, groups = {} }) => {
    if (groups.comment) return [];
    const word = isKeyword(lexeme) ? lexeme.toLowerCase() : 'name';
    const kind = groups.word ? word : groups.digits ? 'number' : (SPELLINGS[lexeme] ?? lexeme);
    return { kind, text: lexeme, span: { start: start + index, end: start + index + lexeme.length } };
  });
}

/** Parentheses may hold either, so which was needed is known only afterwards. */
type Phrase = Pattern | (Sum & { readonly kind: 'sum'; readonly span: Span });

const negated = ({ constant, counts }: Sum): Sum => ({
  constant: -constant,
  counts: counts.map(({ sign, of }) => ({ sign: -sign, of })),
});

const total = (sums: readonly Sum[]): Sum => ({
  constant: sums.reduce((all, { constant }) => all + constant, 0),
  counts: sums.flatMap(({ counts }) => counts),
});

class Parser extends Cursor<string> {
  constructor(text: string, within: Span) {
    super('pattern', text, tokensOf(text, within), within.start);
  }

  whole(): Pattern {
    const phrase = this.disjunction();
    if (this.token.kind === ')') this.fail('this `)` has no `(`', this.token.span);
    if (this.token !== this.end) this.expected('`and`, `or`, `:` or the end of the pattern');
    return this.pattern(phrase);
  }

  private since(first: Lexeme<string>): Span {
    return cover(first.span, (this.tokens[this.at - 1] ?? first).span);
  }

  private pattern(phrase: Phrase): Pattern {
    if (phrase.kind !== 'sum') return phrase;
    const hint = 'compare it, as in `count A > 0`. To count a longer pattern, write `count (A : B)`.';
    this.fail('this is a number, but a pattern is needed here', phrase.span, hint);
  }

  private number(phrase: Phrase): Sum {
    if (phrase.kind === 'sum') return phrase;
    const hint = 'count it, as in `count A` or `count (A : B)`. Join two comparisons with `and`.';
    this.fail('this is a pattern, but a number is needed here', phrase.span, hint);
  }

  private joined(kind: 'or' | 'and' | 'sequence', sign: string, part: () => Phrase): Phrase {
    const first = this.token;
    const head = part();
    const rest: Phrase[] = [];
    while (this.take(sign)) rest.push(part());
    if (rest.length === 0) return head;
    return { kind, parts: [head, ...rest].map((one) => this.pattern(one)), span: this.since(first) };
  }

  private disjunction(): Phrase {
    return this.joined('or', 'or', () => this.joined('and', 'and', () => this.negation()));
  }

  private negation(): Phrase {
    const first = this.token;
    if (!this.take('not'))
      return this.joined('sequence', ':', () => (this.token.kind === 'not' ? this.negation() : this.comparison()));
    return { kind: 'not', of: this.pattern(this.nested(() => this.negation())), span: this.since(first) };
  }

  private comparison(): Phrase {
    const first = this.token;
    let left = this.sum();
    for (let relation = this.take(...RELATIONS); relation; relation = this.take(...RELATIONS)) {
      const leftMinusRight = total([this.number(left), negated(this.number(this.sum()))]);
      left = { kind: 'comparison', relation, leftMinusRight, span: this.since(first) };
    }
    return left;
  }

  private sum(): Phrase {
    const first = this.token;
    const head = first.kind === '-' ? undefined : this.operand();
    const rest: Sum[] = [];
    for (let sign = this.take('+', '-'); sign; sign = this.take('+', '-')) {
      const operand = this.number(this.operand());
      rest.push(sign === '+' ? operand : negated(operand));
    }
    if (head && rest.length === 0) return head;
    return { kind: 'sum', ...total(head ? [this.number(head), ...rest] : rest), span: this.since(first) };
  }

  private operand(): Phrase {
    const first = this.token;
    const { text, span } = first;
    const kind = this.take('any', 'none', 'stim', 'name', 'response', 'number', 'count', 'includes', '(');
    switch (kind) {
      case undefined:
        return this.expected(
          'a pattern or a number',
          first.kind === 'not' ? 'put the `not` in parentheses.' : undefined,
        );
      case 'name':
        return { kind, name: text.normalize('NFKC'), span };
      case 'response':
        return { kind, name: this.response(), span: this.since(first) };
      case 'number':
        if (text.length > MOST_DIGITS) this.fail(`a number may have at most ${MOST_DIGITS} digits`, span);
        return { kind: 'sum', constant: Number(text), counts: [], span };
      case 'count':
      case 'includes': {
        const of = this.pattern(this.nested(() => this.operand()));
        if (kind === 'includes') return { kind, of, span: this.since(first) };
        return { kind: 'sum', constant: 0, counts: [{ sign: 1, of }], span: this.since(first) };
      }
      case '(': {
        const inner = this.nested(() => this.disjunction());
        if (this.token === this.end) this.fail('this `(` is never closed', span);
        if (!this.take(')')) this.expected('`and`, `or`, `:` or `)`');
        return { ...inner, span: this.since(first) };
      }
      default:
        return { kind, span };
    }
  }

  /** A response may be spelled like a keyword: `None` is a common one. */
  private response(): string {
    const { kind, text } = this.token;
    if (kind !== 'name' && !isKeyword(text)) this.expected('the name of a response');
    this.at++;
    return responseName(text);
  }
}

export const parsePattern = (text: string, within: Span): Pattern => new Parser(text, within).whole();
