// A recursive descent's place among its tokens. The parsers of LTL and of history patterns build on it.
import { InputError } from '../source/finding.js';
import { LIMITS } from '../source/limits.js';
import type { Span } from '../source/span.js';

export interface Lexeme<Kind extends string> {
  readonly kind: Kind | 'end';
  readonly text: string;
  readonly span: Span;
}

export class Cursor<Kind extends string> {
  protected readonly end: Lexeme<Kind>;
  protected at = 0;
  private depth = 0;

  /** `noun` is what messages call the whole, and `start` is where they point if it is empty. */
  constructor(
    private readonly noun: string,
    private readonly text: string,
    protected readonly tokens: readonly Lexeme<Kind>[],
    start: number,
  ) {
    const end = tokens.at(-1)?.span.end ?? start;
    this.end = { kind: 'end', text: '', span: { start: end, end } };
  }

  protected get token(): Lexeme<Kind> {
    return this.tokens[this.at] ?? this.end;
  }

  protected take<Wanted extends Kind>(...kinds: readonly Wanted[]): Wanted | undefined {
    const kind = kinds.find((one) => one === this.token.kind);
    if (kind) this.at++;
    return kind;
  }

  protected fail(message: string, span: Span = this.token.span, hint?: string): never {
    throw new InputError(message, { text: this.text, span }, hint);
  }

  protected expected(what: string, hint?: string): never {
    const found = this.token === this.end ? `the ${this.noun} ends` : `found \`${this.token.text}\``;
    this.fail(`expected ${what}, but ${found}`, this.token.span, hint);
  }

  protected nested<Result>(read: () => Result): Result {
    if (++this.depth > LIMITS.nesting) {
      const hint = `split it into smaller ${this.noun}s.`;
      this.fail(`this is nested deeper than the limit of ${LIMITS.nesting}`, this.token.span, hint);
    }
    const result = read();
    this.depth--;
    return result;
  }
}
