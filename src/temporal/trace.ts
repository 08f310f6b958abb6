// Traces in the notation of García and Roach: `-a(bc){d-}`, or with commas and words, `-, req, {ack, -}`.
import { InputError } from '../source/finding.js';
import type { Span } from '../source/span.js';
import type { Lasso } from './lasso.js';
import { LETTER, NAME } from './tokens.js';

/** Each state lists the propositions that are true in it. */
export type Trace = Lasso<readonly string[]>;

/** A word processor turns hyphens into any of these. */
const DASH = /^[-‐‑–—−]$/;
const NOTATION =
  'a state is a proposition, `-` for none, or several in parentheses; a cycle in braces may end the trace.';

export const isLetter = (name: string): boolean => LETTER.exec(name)?.[0] === name;

export const namesIn = ({ states }: Trace): string[] => [...new Set(states.flat())];

/** Reads a trace, or throws an `InputError`. */
export function parseTrace(text: string, within: Span = { start: 0, end: text.length }): Trace {
  const own = text.slice(within.start, within.end);
  const hasWords = own.replace(/\([^()]*\)?/g, '').includes(',');
  const name = hasWords ? NAME : LETTER;
  const tokens = [...own.matchAll(new RegExp(String.raw`${name.source}|\S`, 'gu'))];
  let at = 0;

  function fail(message: string, index = at): never {
    const start = within.start + (tokens[index]?.index ?? own.trimEnd().length);
    throw new InputError(message, { text, span: { start, end: start + (tokens[index]?.[0].length ?? 0) } }, NOTATION);
  }
  const peek = (): string => tokens[at]?.[0] ?? '';
  const expected = (what: string): never =>
    fail(`expected ${what}, but ${peek() ? `found \`${peek()}\`` : 'the trace ends'}`);
  const take = (symbol: string): boolean => peek() === symbol && ++at > 0;

  function proposition(what: string): string {
    const word = peek();
    if (!name.test(word)) expected(what);
    at++;
    return word;
  }

  function state(): string[] {
    const opening = at;
    if (DASH.test(peek()) && take(peek())) return [];
    if (!take('(')) return [proposition('a state')];
    const names = new Set<string>();
    while (!take(')')) {
      if (!peek()) fail('this `(` is never closed', opening);
      names.add(proposition('a proposition or `)`'));
      take(',');
    }
    return [...names];
  }

  function statesBefore(brace: string): string[][] {
    const states: string[][] = [];
    while (peek() && peek() !== brace) {
      states.push(state());
      if (hasWords && !take(',') && peek() && peek() !== brace) expected('a comma');
    }
    return states;
  }

  const stem = statesBefore('{');
  const opening = at;
  if (!take('{')) return stem.length > 0 ? { states: stem, loop: stem.length - 1 } : expected('a state');
  const cycle = statesBefore('}');
  if (!peek()) fail('this `{` is never closed', opening);
  if (cycle.length === 0) fail('a cycle needs at least one state');
  if (tokens[++at]) fail('nothing can follow a cycle, since it repeats for ever');
  return { states: stem.concat(cycle), loop: stem.length };
}

export function printTrace(trace: Trace): string {
  const { states, loop } = trace;
  const [between, inside] = namesIn(trace).every(isLetter) ? ['', ''] : [', ', ' '];
  const shown = states.map((names) => (names.length > 1 ? `(${names.join(inside)})` : (names[0] ?? '-')));
  if (loop < states.length - 1) return [...shown.slice(0, loop), `{${shown.slice(loop).join(between)}}`].join(between);
  // Without a comma, a lone word would read as letters.
  return (between && shown.length === 1 ? [...shown, ...shown] : shown).join(between);
}
