import type { Span } from './span.js';

export type Severity = 'error' | 'warning' | 'note';

/** A problem in a text: what is wrong and why it matters, the other places involved, and what to write instead. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  /** A few words to show under `span`. */
  readonly label?: string;
  readonly related?: readonly { readonly span: Span; readonly message: string }[];
  readonly hint?: string;
}

/** Under `--strict`, a warning counts as an error. */
export const warningAsError = (finding: Finding): Finding =>
  finding.severity === 'warning' ? { ...finding, severity: 'error' } : finding;

/** Input that cannot be used at all. Whoever opened the file adds its name. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    /** Where the trouble is, when it has a place in a text. */
    readonly place?: { readonly text: string; readonly span: Span },
    readonly hint?: string,
  ) {
    super(message);
  }
}

/** An `InputError` that has been given its file. */
export class FileError extends InputError {
  constructor(
    readonly file: string,
    { message, place, hint }: Pick<InputError, 'message' | 'place' | 'hint'>,
  ) {
    super(message, place, hint);
  }
}

/** Puts bad input down to a file, unless it already names one. */
export const attributeToFile = (file: string, error: unknown): unknown =>
  error instanceof InputError && !(error instanceof FileError) ? new FileError(file, error) : error;

/** Does some work on a file, or on the text of a flag, and puts bad input down to it. */
export function blaming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw attributeToFile(file, error);
  }
}
