// Whatever goes wrong becomes one message that names a file, and never a stack trace.
import { getSystemErrorMap } from 'node:util';
import { FileError, InputError } from '../source/finding.js';
import { showInputError } from '../views/terminal/findings.js';
import { painter } from '../views/terminal/style.js';
import { hasColour } from './colour.js';

const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that loops',
  EEXIST: 'a file stands where its folder should be',
  ENOTDIR: 'a file stands where its folder should be',
};

/** An error of the operating system, in plain words. */
export function cannot(verb: 'read' | 'write', file: string, error: unknown): FileError {
  if (error instanceof InputError) return blame(file, error);
  const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
  return new FileError(file, {
    message: `cannot ${verb} it: ${CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message}`,
  });
}

/** Puts an error down to a file, unless it already names one. */
export function blame(file: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  if (error instanceof InputError) return new FileError(file, error);
  return new FileError(file, {
    message: `plainspec failed on it (${error instanceof Error ? error.message : String(error)})`,
    hint: 'this is a fault in plainspec; please report it with the text that caused it.',
  });
}

export const showFailure = (failure: FileError): string =>
  showInputError(failure.file, failure, painter(hasColour(process.stderr)));

export function printFailure(error: unknown, file: string): void {
  process.stderr.write(showFailure(blame(file, error)));
}
