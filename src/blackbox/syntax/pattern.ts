// The grammar is compiled into dist/ by `npm run grammar`, so this path holds from src/ and from dist/ alike.
import { parse } from '../../../dist/blackbox/syntax/grammar.js';
import type { Span } from '../../source/span.js';
import { syntaxErrorsIn } from '../../source/syntax-errors.js';
import { IMPOSSIBLE, type Pattern } from '../box.js';

export const isKeyword = (word: string): boolean => /^(any|none|stim|response|count|includes|not|and|or)$/i.test(word);

/** `Impossible` is a keyword too, so it may be written in any case. */
export const responseName = (word: string): string =>
  /^impossible$/i.test(word) ? IMPOSSIBLE : word.normalize('NFKC');

/** Reads the history pattern at a place in a text, or throws an `InputError`. */
export const parsePattern = (text: string, { start, end }: Span): Pattern =>
  parse(text.slice(start, end), { errors: syntaxErrorsIn(text, 'pattern'), start, isKeyword, responseName });
