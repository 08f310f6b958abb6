import type { GoldWord, Sentence } from '../treebank.js';

/** A word of a tree that is being rearranged. The root has no head. */
export interface Node {
  readonly at: number;
  readonly text: string;
  readonly lemma: string;
  pos: string;
  form: string;
  label: string;
  head: Node | undefined;
}

/** The words of one sentence, in order. */
export type Draft = readonly Node[];

export function draftOf(sentence: Sentence): Draft {
  const draft = sentence.map((word, at): Node => ({ ...word, at, head: undefined }));
  for (const node of draft) node.head = draft[sentence[node.at]?.head ?? -1];
  return draft;
}

export const sentenceOf = (draft: Draft): GoldWord[] =>
  draft.map(({ at, head, ...word }) => ({ ...word, head: head?.at ?? -1, label: head ? word.label : 'root' }));

/** With one of these labels, or with any if none is given. */
export const dependents = (draft: Draft, head: Node, ...labels: string[]): Node[] =>
  draft.filter((node) => node.head === head && (labels.length === 0 || labels.includes(node.label)));

export const dependent = (draft: Draft, head: Node, ...labels: string[]): Node | undefined =>
  dependents(draft, head, ...labels)[0];

export function attach(node: Node, head: Node | undefined, label = node.label): void {
  node.head = head;
  node.label = label;
}

/** Puts a dependent in its head's place. The old head hangs on it as `label`, and hands over its other dependents. */
export function promote(draft: Draft, node: Node, head: Node, label: string): void {
  attach(node, head.head, head.label);
  for (const other of dependents(draft, head)) if (other.label !== 'fixed') attach(other, node);
  attach(head, node, label);
}

/** The word, its head, and so on up to the root. */
export const lineage = (node: Node | undefined): Node[] => (node ? [node, ...lineage(node.head)] : []);

export const isNominal = (node: Node | undefined): boolean =>
  ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM', 'DET', 'X'].includes(node?.pos ?? '');
