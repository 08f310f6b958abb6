import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Block, Passage } from '../../src/documents/document.js';
import { isDocument, readDocument } from '../../src/documents/read.js';
import { NAME, spellings } from '../../src/english/syntax/spelling.js';
import { tokenise } from '../../src/english/syntax/tokenise.js';

/** Longer stretches are mostly lists and tables that have run together. */
const LONGEST = 60;

function passagesOf(block: Block): readonly Passage[] {
  if (block.kind === 'heading') return [block.title];
  if (block.kind === 'paragraph') return block.sentences;
  if (block.kind === 'list') return block.items.flatMap(({ blocks }) => blocks.flatMap(passagesOf));
  return block.kind === 'table' ? block.rows.flat() : [];
}

export const readPassages = async (file: string): Promise<Passage[]> =>
  (await readDocument(readFileSync(file), file)).blocks.flatMap(passagesOf);

/** The words as our parser will see them, each with the space that follows it. */
export function spacedWords({ text, literals }: Pick<Passage, 'text' | 'literals'>): string[] {
  const tokens = tokenise(text, literals);
  const words = spellings(tokens.map((token) => (token.literal ? NAME : token.text)));
  return words.map((word, at) => (tokens[at + 1]?.start === tokens[at]?.end ? word : `${word} `));
}

export function isProse(words: readonly string[]): boolean {
  const english = words.filter((word) => /^\p{L}/u.test(word) && word.trim() !== NAME);
  return english.length >= 2 && english.length >= 0.6 * words.length && words.length <= LONGEST;
}

/** The documents under `corpus/` that may be trained on: neither PET's, nor those that the unseen labels measure. */
export function trainingDocuments(folder: string): string[] {
  const labels = readFileSync(join(folder, 'sentences-unseen.labels'), 'utf8');
  const unseen = new Set(labels.match(/(?<=^=== ).+/gm));
  return readdirSync(join(folder, 'corpus'), { recursive: true, encoding: 'utf8' })
    .map((name) => `corpus/${name}`)
    .filter((path) => isDocument(path) && !path.startsWith('corpus/pet/') && !unseen.has(path))
    .sort()
    .map((path) => join(folder, path));
}
