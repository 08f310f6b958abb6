import { InputError } from '../source/finding.js';
import { LIMITS } from '../source/limits.js';

const refuse = (what: string, limit: number): InputError =>
  new InputError(`${what} the limit of ${limit / 1024 / 1024} MB`, undefined, 'split the document into smaller ones.');

export function checkTextSize(bytes: number): void {
  if (bytes > LIMITS.textBytes) throw refuse('its text is past', LIMITS.textBytes);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > LIMITS.packedBytes) throw refuse('it unpacks to more than', LIMITS.packedBytes);
}

/** Needs only the size, so that a huge file is refused before it is read. */
export function checkFileSize(bytes: number, name: string): void {
  if (bytes <= LIMITS.packedBytes) return;
  if (!/\.(docx|pdf)$/i.test(name)) checkTextSize(bytes);
  throw refuse('the file is past', LIMITS.packedBytes);
}
