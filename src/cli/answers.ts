// A document's answers file, which stands beside it.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { type Answer, AnswerError, appended } from '../compiler/answers/answer.js';
import type { AnswersFile } from '../compiler/answers/read.js';
import { decodeText } from '../documents/decode.js';
import { blame } from './failure.js';
import { labelOf, readBytes, STANDARD_INPUT, writeWhole } from './files.js';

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
  if (document === STANDARD_INPUT || !isThere(path)) return { answers: [], text: '', locate: (error) => error };
  try {
    const { readAnswers } = await import('../compiler/answers/read.js');
    const file = readAnswers(decodeText(await readBytes(path)));
    return { ...file, locate: (error) => blame(path, file.locate(error)) };
  } catch (error) {
    throw blame(path, error);
  }
}

/** Does some work with these answers, and puts a correction that cannot be used down to its line. */
export function withAnswers<Result>(
  { answers, locate }: AnswersFile,
  work: (answers: readonly Answer[]) => Result,
): Result {
  try {
    return work(answers);
  } catch (error) {
    throw error instanceof AnswerError ? locate(error) : error;
  }
}

/** The file is read afresh, as the user may have edited it meanwhile. */
export async function saveAnswer(document: string, answer: Answer): Promise<void> {
  const [path, { text }] = [answersPathOf(document), await loadAnswers(document)];
  writeWhole([[existsSync(path) ? realpathSync(path) : path, appended(text, [answer])]]);
}
