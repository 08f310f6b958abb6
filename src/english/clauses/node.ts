import type { Span } from '../../source/span.js';
import type { Word } from '../tree.js';

/** A word with its dependents, in text order. */
export interface Node extends Word {
  readonly children: readonly Node[];
  readonly sentence: readonly Word[];
}

export function rootsOf(words: readonly Word[]): Node[] {
  // Spelled out, since a spread is several times slower and this runs for every word.
  const nodes = words.map(({ index, text, lemma, span, pos, form, head, label }) => ({
    index,
    text,
    lemma,
    span,
    pos,
    form,
    head,
    label,
    sentence: words,
    children: [] as Node[],
  }));
  for (const node of nodes) nodes[node.head]?.children.push(node);
  return nodes.filter((node) => node.head < 0);
}

export const childrenOf = (node: Node, ...labels: readonly string[]): Node[] =>
  node.children.filter((child) => labels.includes(child.label));

export const childOf = (node: Node, ...labels: readonly string[]): Node | undefined =>
  node.children.find((child) => labels.includes(child.label));

export const inOrder = <T extends Word>(words: readonly T[]): T[] => words.toSorted((a, b) => a.index - b.index);

function gather(node: Node, into: Node[]): void {
  into.push(node);
  for (const child of node.children) gather(child, into);
}

/** A word and all below it, less the dependents that `skip` names. */
export function subtree(node: Node, skip?: (child: Node) => boolean): Node[] {
  const words = [node];
  for (const child of node.children) if (!skip?.(child)) gather(child, words);
  return words.sort((a, b) => a.index - b.index);
}

/** The stretch that some words take up, without punctuation at its ends. */
export function spanOf(words: readonly Word[]): Span {
  const solid = words.filter((word) => word.pos !== 'PUNCT');
  const kept = solid.length > 0 ? solid : words;
  return { start: kept[0]?.span.start ?? 0, end: kept.at(-1)?.span.end ?? 0 };
}

export const isVerbal = (node: Word): boolean => node.pos === 'VERB' || node.pos === 'AUX';

export const isNominal = (node: Word): boolean => ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM', 'X'].includes(node.pos);

/** It heads a clause: a verb, or anything that has a copula or a subject. */
export const isPredicate = (node: Node): boolean =>
  isVerbal(node) || childOf(node, 'cop', 'nsubj', 'nsubj:pass', 'aux:pass') !== undefined;
