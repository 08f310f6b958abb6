// A rule of a mapping is an expression of `.pspec`, with two additions: `if c then a else b`, and `island.cars` for
// a field of a field. Both are masked letter for letter before parsing, so that every span points into the user's text.
import { parseExpression } from '../../language/parse.js';
import type { Expression } from '../../language/tree.js';
import { InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';

export interface Conditional {
  readonly condition: Expression;
  readonly body: Expression;
  readonly otherwise: Expression;
}

/** `name = value`, or `name(parameters) = value` for a relation or a function. */
export interface Rule {
  readonly text: string;
  readonly name: string;
  readonly head: Span;
  readonly parameters: readonly string[];
  readonly value: Expression;
  /** In `value`, a conditional is one of these names. */
  readonly conditionals: ReadonlyMap<string, Conditional>;
}

/** A letter, to the grammar. */
const DOT = 'ᐧ';

export const pathOf = (name: string): string[] => name.split(DOT);

const HEAD = /^(\s*)([\p{L}\p{M}\p{N}_]+)\s*(?:\(([^()]*)\)\s*)?:?=/u;
const TOKEN = /"(?:[^"\\]|\\.)*"|[\p{L}\p{M}\p{N}_.]+|\S/gu;

/** The first token outside brackets that ends a part of a conditional. */
function partEnd(text: string, from: number): Span & { word: string } {
  let depth = 0;
  for (const { 0: word, index } of text.slice(from).matchAll(TOKEN)) {
    if (depth === 0 && /^(then|else|end|[)\],])$/.test(word))
      return { word, start: from + index, end: from + index + word.length };
    depth += /^[([]/.test(word) ? 1 : /^[)\]]/.test(word) ? -1 : 0;
  }
  return { word: '', start: text.length, end: text.length };
}

export function parseRule(text: string): Rule {
  const [whole, indent = '', name, parameters] = HEAD.exec(text) ?? [];
  if (!whole || !name) {
    const place = { text, span: { start: 0, end: text.length } };
    throw new InputError('expected an abstract variable and `=`', place, 'write it as in "n = a + b + c".');
  }
  let masked = text.replace(TOKEN, (word) => (/^[\p{L}_]/u.test(word) ? word.replaceAll('.', DOT) : word));

  function parsed(start: number, end: number): Expression {
    try {
      return parseExpression(' '.repeat(start) + masked.slice(start, end));
    } catch (error) {
      if (!(error instanceof InputError && error.place)) throw error;
      throw new InputError(error.message.replaceAll(DOT, '.'), { text, span: error.place.span }, error.hint);
    }
  }

  function expect(wanted: string, from: number): Span {
    const found = partEnd(masked, from);
    if (found.word === wanted) return found;
    throw new InputError(`expected \`${wanted}\``, { text, span: found }, 'write `if CONDITION then A else B`.');
  }

  // The last `if` has no other inside it.
  const conditionals = new Map<string, Conditional>();
  for (const { index: start } of [...masked.matchAll(TOKEN)].filter(([word]) => word === 'if').reverse()) {
    const then = expect('then', start + 2);
    const otherwise = expect('else', then.end);
    const last = partEnd(masked, otherwise.end);
    const end = last.word === 'end' ? last.end : masked.slice(0, last.start).trimEnd().length;
    const mask = `${DOT}${start}`.padEnd(end - start, '_');
    conditionals.set(mask, {
      condition: parsed(start + 2, then.start),
      body: parsed(then.end, otherwise.start),
      otherwise: parsed(otherwise.end, last.start),
    });
    masked = masked.slice(0, start) + mask + masked.slice(end);
  }
  return {
    text,
    name,
    head: { start: indent.length, end: indent.length + name.length },
    parameters: parameters?.split(',').flatMap((one) => one.split(':')[0]?.trim() || []) ?? [],
    value: parsed(whole.length, text.length),
    conditionals,
  };
}
