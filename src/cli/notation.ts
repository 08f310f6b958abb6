// What a path is written in.
import { type FormalNotation, formalNotationOf } from '../analyses/notation.js';
import { InputError } from '../source/finding.js';
import { STANDARD_INPUT } from './files.js';

export type Notation = 'english' | FormalNotation;

export const isCode = (path: string): boolean => /\.[cm]?[jt]sx?$/i.test(path);

/** `from` is the notation of standard input, which has no name to tell it by. */
export const notationOf = (path: string, from?: Notation): Notation =>
  (path === STANDARD_INPUT ? from : formalNotationOf(path)) ?? 'english';

export function requireEnglish(path: string): void {
  if (isCode(path)) throw new InputError('it is code, not a document', undefined, 'code can be a side of `refine`.');
  if (formalNotationOf(path))
    throw new InputError('it is a formal specification already', undefined, 'give it to `run`, `check` or `symbolic`.');
}
