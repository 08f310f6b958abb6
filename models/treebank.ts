import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LABELS } from '../src/english/syntax/tags.js';
import type { Word } from '../src/english/tree.js';

export type GoldWord = Omit<Word, 'index' | 'span'>;
export type Sentence = readonly GoldWord[];

interface Row extends GoldWord {
  /** No space follows it. */
  readonly glued: boolean;
}

/** Drops the subtypes, and the rare labels, that the labeller does not give. */
const keptLabel = (label: string): string => [label, label.replace(/:.*/, '')].find((l) => LABELS.includes(l)) ?? 'dep';

function rowOf(line: string): Row {
  const [, text = '', lemma = '', pos = '', form = '', , head, label = '', , misc = ''] = line.split('\t');
  const glued = misc.includes('SpaceAfter=No');
  return { text, lemma: lemma.toLowerCase(), pos, form, head: Number(head) - 1, label, glued };
}

/** Makes one word of those from `first` to `last`. It takes the place in the tree of the one nearest the root. */
function merge(rows: readonly Row[], first: number, last: number): Row[] {
  const parts = rows.slice(first, last + 1);
  const depth = (row: Row | undefined): number => (row ? 1 + depth(rows[row.head]) : 0);
  const top = parts.reduce((best, part) => (depth(part) < depth(best) ? part : best));
  const end = rows[last] ?? top;
  const front = parts.slice(0, -1).reduce((text, part) => text + part.text, '');
  const lemma = front.toLowerCase() + (end === top ? end.lemma : end.text.toLowerCase());
  const whole = { ...top, text: front + end.text, lemma, glued: end.glued };
  return rows
    .toSpliced(first, parts.length, whole)
    .map((row) => ({ ...row, head: row.head > last ? row.head - (last - first) : Math.min(row.head, first) }));
}

/** The treebank splits words at their hyphens; the tokeniser does not. */
function joinHyphens(rows: readonly Row[]): readonly Row[] {
  const isWord = (row: Row | undefined): boolean => /^[\p{L}\p{N}]/u.test(row?.text ?? '');
  const at = rows.findIndex(
    (row, i) => row.text === '-' && row.glued && rows[i - 1]?.glued && isWord(rows[i - 1]) && isWord(rows[i + 1]),
  );
  return at < 0 ? rows : joinHyphens(merge(rows, at - 1, at + 1));
}

/** The sentences of a CoNLL-U text, as they are written there. */
export const readConllu = (text: string): Row[][] =>
  text
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/).filter((line) => /^\d+\t/.test(line)))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(rowOf));

/** Reads `NAME.conllu.gz` from a folder, with the parser's words and labels. */
export const readTreebank = (folder: string, name: string): (readonly Row[])[] =>
  readConllu(gunzipSync(readFileSync(join(folder, `${name}.conllu.gz`))).toString()).map((rows) =>
    joinHyphens(rows.map((row) => ({ ...row, label: keptLabel(row.label) }))),
  );

/** Whether no two arcs cross, the root's included. */
export function isProjective(sentence: Sentence): boolean {
  const arcs = sentence.map(({ head }, at) => [Math.min(head, at), Math.max(head, at)] as const);
  return arcs.every(([a, b]) => arcs.every(([c, d]) => !(a < c && c < b && b < d)));
}
