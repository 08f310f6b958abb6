// The entries of `NAME.answers.yaml`. They name their places by words, so they outlive edits elsewhere in the text.
import { InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';

export interface SentenceReference {
  readonly sentence: string;
  /** Which one, counting from 1, where the same words come more than once. Without it, all of them. */
  readonly occurrence?: number;
}

export interface Reference extends SentenceReference {
  readonly phrase: string;
}

interface Credited {
  /** Who says so, if it is not the author. */
  readonly by?: string;
}

export interface Meaning extends Reference, Credited {
  /** A thing's name. */
  readonly means: string;
}

export interface Acceptance extends SentenceReference {
  /** The code of a finding. */
  readonly accept: string;
}

/** How a sentence is to be read: as other English, as `.pspec` statements or declarations, or as asking for nothing. */
export type Reading = Credited &
  ({ readonly reads: string } | { readonly spec: string } | { readonly use: 'commentary' });

export type Correction = SentenceReference & Reading;

export type Answer = Meaning | Acceptance | Correction;

/** Beside `means` or `accept`, the keys of a correction are the user's own notes. */
export const isCorrection = (answer: Answer): answer is Correction => !('means' in answer || 'accept' in answer);

/** A sentence that is to be read as itself only confirms its reading, and keeps its markup. */
export const rewordingOf = (answer: Correction): string | undefined =>
  'reads' in answer && answer.reads !== answer.sentence ? answer.reads : undefined;

/** A correction that cannot be used. Its place, if it has one, is in the text of the `spec`. */
export class AnswerError extends InputError {
  constructor(
    readonly answer: Answer,
    message: string,
    hint?: string,
    span?: Span,
  ) {
    super(message, span && 'spec' in answer ? { text: answer.spec, span } : undefined, hint);
  }
}

/** An answer as an item of a block list. Every JSON string is a YAML string too. */
const entryText = (answer: Answer): string =>
  Object.entries(answer)
    .map(([key, value], i) => `${i === 0 ? '-' : ' '} ${key}: ${JSON.stringify(value)}\n`)
    .join('');

/** Adds to the end of a file that `readAnswers` has made ready, in that file's own line ends. */
export function appended(text: string, answers: readonly Answer[]): string {
  const added = (text === '' || text.endsWith('\n') ? '' : '\n') + answers.map(entryText).join('');
  return text + (text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
}
