// A property as `check --property` takes it: a formula in the syntax of LTL or of `.pspec`, or else English.
import { parseExpression } from '../language/parse.js';
import type { Expression } from '../language/tree.js';
import { mapExpression, subexpressions } from '../language/walk.js';
import { InputError } from '../source/finding.js';
import type { Span } from '../source/span.js';
import { expressionOf } from './expressions.js';
import { mapAtoms } from './formula.js';
import { parseSkeleton } from './parse.js';
import { tokensOf } from './tokens.js';

const shifted = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });

/** The pattern at a place in a text, with its spans and errors in that text. */
function patternAt(text: string, { start, end }: Span): Expression {
  try {
    return mapExpression(parseExpression(text.slice(start, end)), (part) => ({
      ...part,
      span: shifted(part.span, start),
      ...(part.kind === 'apply' && { at: shifted(part.at, start) }),
    }));
  } catch (error) {
    if (!(error instanceof InputError && error.place)) throw error;
    throw new InputError(error.message, { text, span: shifted(error.place.span, start) }, error.hint);
  }
}

function attempt(read: () => Expression): Expression | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const SENTENCE = /^[\p{L}\p{N}_'’"“”,;.$€£%-]+(\s+[\p{L}\p{N}_'’"“”,;.$€£%-]+)+$/u;

/** "The order is paid" is English, although `order is Paid` tests a type. */
const hasVerb = (formula: Expression): boolean =>
  subexpressions(formula).some((part) => part.kind === 'is' && /^\p{Ll}/u.test(part.type));

/**
 * The formula, whose atoms may be patterns in either syntax: `G(paid(o) -> F n <= 3)`. It is undefined for an English
 * sentence, which `english/planned.ts` reads. A malformed formula throws an `InputError`.
 */
export function parseProperty(text: string, known: ReadonlySet<string> = new Set()): Expression | undefined {
  const ltl = attempt(() =>
    expressionOf(mapAtoms(parseSkeleton(text, { patterns: true, known }), (span) => patternAt(text, span))),
  );
  const formula = ltl instanceof InputError ? attempt(() => parseExpression(text)) : ltl;
  if (!(formula instanceof InputError)) return SENTENCE.test(text.trim()) && hasVerb(formula) ? undefined : formula;
  const isLtl = tokensOf(text, { start: 0, end: text.length }, known).some(
    ({ kind }) => !/^(name|other|true|false|\(|\))$/.test(kind),
  );
  if (!isLtl && SENTENCE.test(text.trim())) return undefined;
  throw isLtl ? ltl : formula;
}
