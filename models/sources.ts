import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NAME } from '../src/english/syntax/spelling.js';
import { toUniversal } from './teacher/convert.js';
import { isProjective, readConllu, readTreebank, type Sentence } from './treebank.js';

/** The trees that training starts from. */
export interface Sources {
  /** Web text, parsed by people. */
  readonly treebank: readonly Sentence[];
  /** Published procedures, parsed by the teacher. */
  readonly corpus: readonly Sentence[];
  /** `teacher/procedures.txt`, parsed by the teacher. */
  readonly procedures: readonly Sentence[];
}

/**
 * An arc that crosses another, or has no name, mostly means that the teacher or the conversion went wrong. The
 * identifier before a requirement rightly has none.
 */
const isSound = (sentence: Sentence): boolean =>
  isProjective(sentence) && sentence.every(({ label, text }) => label !== 'dep' || text === NAME);

const readTaught = (folder: string, name: string): Sentence[] =>
  readConllu(readFileSync(join(folder, `${name}.conllu`), 'utf8'))
    .map(toUniversal)
    .filter(isSound);

export const readSources = (data: string, taught: string): Sources => ({
  treebank: readTreebank(join(data, 'treebank'), 'ewt-train'),
  corpus: readTaught(taught, 'corpus'),
  procedures: readTaught(taught, 'procedures'),
});
