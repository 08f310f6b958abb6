// LTL text into a formula, by recursive descent.

import { cover, type Span } from '../source/span.js';
import { Cursor } from './cursor.js';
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

const SYNTAX = 'the operators are `!`, `X`, `F`, `G`, `U`, `W`, `R`, `&`, `|`, `->` and `<->`.';

const QUOTED = /^"(.+)"$/s;

class Parser extends Cursor<Token['kind']> {
  constructor(
    text: string,
    private readonly syntax: Syntax,
  ) {
    const { within = { start: 0, end: text.length }, known = new Set() } = syntax;
    super('formula', text, tokensOf(text, within, known), within.start);
  }

  whole(): Formula<Span> {
    const formula = this.equivalence();
    if (this.token.kind === ')') this.fail('this `)` has no `(`');
    if (this.token !== this.end) this.expected('an operator', SYNTAX);
    return formula;
  }

  private equivalence(): Formula<Span> {
    const left = this.implication();
    return this.take('iff') ? { kind: 'iff', left, right: this.nested(() => this.equivalence()) } : left;
  }

  private implication(): Formula<Span> {
    const left = this.junction('or', () => this.junction('and', () => this.temporal()));
    return this.take('implies') ? { kind: 'implies', left, right: this.nested(() => this.implication()) } : left;
  }

  private junction(kind: 'and' | 'or', read: () => Formula<Span>): Formula<Span> {
    const first = read();
    const operands = [first];
    // The paper's `b X a` is `b & X a`.
    while (this.take(kind) || (kind === 'and' && this.token.kind === 'next')) operands.push(read());
    return operands.length > 1 ? { kind, operands } : first;
  }

  private temporal(): Formula<Span> {
    const left = this.unary();
    const kind = this.take('until', 'unless', 'release');
    return kind ? { kind, left, right: this.nested(() => this.temporal()) } : left;
  }

  private unary(): Formula<Span> {
    const kind = this.take('not', 'next', 'eventually', 'always');
    if (kind) return { kind, operand: this.nested(() => this.unary()) };
    const constant = this.take('true', 'false');
    if (constant) return constant === 'true' ? TRUE : FALSE;
    return this.token.kind === '(' ? this.parenthesised() : this.proposition();
  }

  private parenthesised(): Formula<Span> {
    const opening = this.token;
    // An operator and its parentheses are one level.
    const isCounted = /^(not|next|eventually|always|until|unless|release|implies|iff)$/.test(
      this.tokens[this.at++ - 1]?.kind ?? '',
    );
    const inner = isCounted ? this.equivalence() : this.nested(() => this.equivalence());
    if (this.token === this.end) this.fail('this `(` is never closed', opening.span);
    return this.take(')') ? inner : this.expected('an operator or `)`', SYNTAX);
  }

  private proposition(): Formula<Span> {
    const first = this.token;
    const { patterns, known } = this.syntax;
    // Where no operator can stand, `R` is the proposition that closes a pattern's scope.
    const isName = first.kind === 'name' || QUOTED.test(first.text) || first.text === 'R' || known?.has(first.text);
    if (!isName && !(patterns && first.kind === 'other')) this.expected('a proposition', SYNTAX);
    let [span, open] = [first.span, 0];
    for (this.at++; patterns && this.token !== this.end; this.at++) {
      const { kind } = this.token;
      if (open === 0 && !/^(name|other|true|false|\()$/.test(kind)) break;
      open += Number(kind === '(') - Number(kind === ')');
      span = cover(span, this.token.span);
    }
    return atom(span);
  }
}

/** A formula whose atoms are places in the text. Throws an `InputError`. */
export const parseSkeleton = (text: string, syntax: Syntax = {}): Formula<Span> => new Parser(text, syntax).whole();

const unquoted = (name: string): string => QUOTED.exec(name)?.[1]?.replace(/\\(.)/g, '$1') ?? name;

/** Reads an LTL formula, or throws an `InputError`. */
export const parseFormula = (text: string, syntax: Syntax = {}): Formula =>
  mapAtoms(parseSkeleton(text, syntax), ({ start, end }) => unquoted(text.slice(start, end)));
