// What a path is written in. Nearly any text can be read as English, so other notations must be told apart first.
import { extname } from 'node:path';
import { InputError } from '../source/finding.js';
import { STANDARD_INPUT } from './files.js';

export type Notation = 'english' | 'pspec' | 'asl' | 'box';

export const isCode = (path: string): boolean => /\.[cm]?[jt]sx?$/i.test(path);

const formalNotationOf = (path: string): Notation | undefined =>
  (['pspec', 'asl', 'box'] as const).find((notation) => extname(path).toLowerCase() === `.${notation}`);

/** `from` is the notation of standard input, which has no name to tell it by. */
export const notationOf = (path: string, from?: Notation): Notation =>
  (path === STANDARD_INPUT ? from : formalNotationOf(path)) ?? 'english';

export function requireEnglish(path: string): void {
  if (isCode(path))
    throw new InputError('it is code, not a document', undefined, 'code can be the concrete side of `refine`.');
  if (formalNotationOf(path))
    throw new InputError('it is a formal specification already', undefined, 'give it to `run`, `check` or `symbolic`.');
}
