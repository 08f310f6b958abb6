// The errors of the grammars of Aslan, LTL and history patterns. A grammar calls these where it cannot go on, since
// Peggy's own message would list every token that could have come next, and give no hint.
import { InputError } from './finding.js';
import { LIMITS } from './limits.js';
import type { Span } from './span.js';

/** At the end of the input, its text is empty. */
interface Token {
  readonly text: string;
  readonly span: Span;
}

export interface SyntaxErrors {
  fail(message: string, span: Span, hint?: string): never;
  expected(what: string, found: Token, hint?: string): never;
  /** Called around whatever may hold itself, so that deep nesting is refused before the stack overflows. */
  enter(next: Token): void;
  leave(): void;
}

/** @param noun What a message calls the whole input, as in "the formula ends". */
export function syntaxErrorsIn(text: string, noun: string): SyntaxErrors {
  let depth = 0;
  const fail = (message: string, span: Span, hint?: string): never => {
    throw new InputError(message, { text, span }, hint);
  };
  return {
    fail,
    expected: (what, found, hint) =>
      fail(`expected ${what}, but ${found.text ? `found \`${found.text}\`` : `the ${noun} ends`}`, found.span, hint),
    enter({ span }) {
      if (++depth > LIMITS.nesting)
        fail(`this is nested deeper than the limit of ${LIMITS.nesting}`, span, 'split it into smaller parts.');
    },
    leave: () => void depth--,
  };
}
