// Phrases that act as one function word. Universal Dependencies hangs the rest of such a phrase on its first word.
import { attach, type Draft, dependent, dependents, lineage, type Node } from './draft.js';

/** Each phrase, with the parts of speech that the treebank gives its words. */
const PHRASES = Object.entries({
  'as well as': 'ADV ADV ADP',
  'as well': 'ADV ADV',
  'rather than': 'ADV ADP',
  'such as': 'ADJ ADP',
  'due to': 'ADJ ADP',
  'prior to': 'ADJ ADP',
  'because of': 'ADP ADP',
  'according to': 'VERB ADP',
  'instead of': 'ADV ADP',
  'as of': 'ADP ADP',
  'as to': 'ADP ADP',
  'so that': 'SCONJ SCONJ',
  'in order': 'ADP NOUN',
  'whether or not': 'SCONJ CCONJ PART',
  'more than': 'ADJ ADP',
  'less than': 'ADJ ADP',
  'up to': 'ADP ADP',
  'each other': 'DET ADJ',
}).map(([phrase, tags]) => ({ phrase, words: phrase.split(' '), tags: tags.split(' ') }));

/** The label of the whole phrase in the teacher's scheme, or nothing if the words are no fixed phrase here. */
function roleOf(draft: Draft, phrase: string, top: Node, parts: readonly Node[]): string | undefined {
  const last = parts.at(-1) ?? top;
  if (['more than', 'less than', 'up to'].includes(phrase)) return last.label === 'quantmod' ? 'advmod' : undefined;
  if (phrase === 'in order') return dependent(draft, last, 'acl') ? 'prep' : undefined;
  if (phrase === 'as well') return draft[last.at + 1]?.lemma === 'as' ? undefined : top.label;
  return dependent(draft, last, 'pobj', 'pcomp') && top.label !== 'conj' ? 'prep' : top.label;
}

export function joinFixedPhrases(draft: Draft): void {
  for (const first of draft) {
    for (const { phrase, words, tags } of PHRASES) {
      const parts = draft.slice(first.at, first.at + words.length);
      if (!words.every((word, i) => parts[i]?.text.toLowerCase() === word && parts[i].label !== 'fixed')) continue;
      const outer = parts.filter(({ head }) => !head || !parts.includes(head));
      const [top = first] = outer;
      const role = roleOf(draft, phrase, top, parts);
      const isOnePhrase = outer.every(({ head }) => head === top.head) && lineage(top).length > 1;
      if (!role || !isOnePhrase) continue;
      const others = parts.flatMap((part) => dependents(draft, part)).filter((node) => !parts.includes(node));
      attach(first, top.head, role);
      for (const other of others) attach(other, first, other.label === 'acl' ? 'pcomp' : other.label);
      parts.forEach((part, i) => {
        part.pos = tags[i] ?? part.pos;
        if (i > 0) attach(part, first, 'fixed');
      });
    }
  }
}
