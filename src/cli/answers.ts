// A document's answers file, which stands beside it.
import { lstatSync } from 'node:fs';
import { extname } from 'node:path';
import type { AnswersFile } from '../compiler/answers/read.js';
import { decodeText } from '../documents/decode.js';
import { blame } from './failure.js';
import { labelOf, readBytes, STANDARD_INPUT } from './files.js';

/** A broken link is there too, so that it is reported and its answers are not silently missed. */
function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** A file with the document's whole name comes first, so that two documents with one stem can each have their own. */
export function answersPathOf(document: string): string {
  const path = labelOf(document);
  const whole = `${path}.answers.yaml`;
  return isThere(whole) ? whole : `${path.slice(0, path.length - extname(path).length)}.answers.yaml`;
}

export async function loadAnswers(document: string): Promise<AnswersFile> {
  const path = answersPathOf(document);
  if (document === STANDARD_INPUT || !isThere(path)) return { answers: [], text: '' };
  try {
    const { readAnswers } = await import('../compiler/answers/read.js');
    return readAnswers(decodeText(await readBytes(path)));
  } catch (error) {
    throw blame(path, error);
  }
}
