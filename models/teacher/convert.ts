// From the scheme of spaCy's English models to the Universal Dependencies of the treebank.
import { NAME } from '../../src/english/syntax/spelling.js';
import { LABELS } from '../../src/english/syntax/tags.js';
import type { Sentence } from '../treebank.js';
import { type Draft, dependent, draftOf, isNominal, type Node, sentenceOf } from './draft.js';
import { joinFixedPhrases } from './fixed.js';
import {
  demoteCopulas,
  demotePrepositions,
  flattenCoordination,
  headAmountsBySign,
  headRunOnsByFirst,
  raiseSubjects,
  shareObjects,
} from './heads.js';
import { attachPunctuation } from './punctuation.js';

const RENAMED: Record<string, string> = {
  acomp: 'xcomp',
  agent: 'obl',
  attr: 'xcomp',
  auxpass: 'aux:pass',
  csubjpass: 'csubj',
  dative: 'iobj',
  dobj: 'obj',
  intj: 'discourse',
  neg: 'advmod',
  nsubjpass: 'nsubj:pass',
  oprd: 'xcomp',
  poss: 'nmod:poss',
  preconj: 'cc',
  predet: 'det',
  prep: 'obl',
  prt: 'compound:prt',
  quantmod: 'advmod',
  relcl: 'acl:relcl',
};

/** In "tell her to wait" and "ask him whether", the treebank calls the person an indirect object. */
const TELLING = new Set('advise allow ask assure cause convince inform tell urge warn'.split(' '));

function labelOf(draft: Draft, node: Node): string {
  const { label, form, head, at } = node;
  const precedes = at < (head?.at ?? 0);
  if (label === 'aux' && form === 'TO') return 'mark';
  if (label === 'dobj' && head && TELLING.has(head.lemma) && dependent(draft, head, 'xcomp', 'ccomp')) return 'iobj';
  if (label === 'dep' && head && !precedes && node.pos === 'VERB' && form === head.form) return 'conj';
  if (label === 'prep' && node.pos === 'VERB') return isNominal(head) ? 'acl' : 'advcl';
  if (label === 'npadvmod') return isNominal(head) ? 'nmod' : 'obl';
  if (label === 'nummod' && !precedes) return 'flat';
  if (label === 'nmod' && precedes && !dependent(draft, node, 'case')) return 'compound';
  if (label === 'relcl' && draft.some((word) => word.head === node && word.form === 'TO')) return 'acl';
  const renamed = RENAMED[label] ?? label;
  return LABELS.includes(renamed) ? renamed : 'dep';
}

function posOf({ pos, form, label, text }: Node): string {
  if (text === '%') return 'SYM';
  if (form === 'WRB') return 'ADV';
  if (label === 'aux' || label === 'aux:pass') return 'AUX';
  if (form === 'DT' && (label === 'det' || !/^th/i.test(text))) return 'DET';
  return pos;
}

const verbForm = (text: string): string => (/ing$/.test(text) ? 'VBG' : /[^s]s$/.test(text) ? 'VBZ' : 'VB');

/** The teacher's tagger and parser work apart, and it is the parser that is right about "the ward books a taxi". */
function tagVerbs(draft: Draft): void {
  for (const node of draft) {
    const isNoun = ['NOUN', 'PROPN'].includes(node.pos) && ['ROOT', 'conj', 'advcl'].includes(node.label);
    const takesArguments = dependent(draft, node, 'dobj', 'prt', ...(node.label === 'ROOT' ? ['nsubj'] : []));
    if (isNoun && takesArguments && node.text !== NAME) [node.pos, node.form] = ['VERB', verbForm(node.text)];
  }
}

/** In order: each expects the tree that the ones before it leave. */
const REARRANGEMENTS = [
  tagVerbs,
  joinFixedPhrases,
  flattenCoordination,
  shareObjects,
  headRunOnsByFirst,
  raiseSubjects,
  headAmountsBySign,
  demoteCopulas,
  demotePrepositions,
  attachPunctuation,
];

export function toUniversal(sentence: Sentence): Sentence {
  const draft = draftOf(sentence);
  for (const rearrange of REARRANGEMENTS) rearrange(draft);
  for (const node of draft) {
    node.label = labelOf(draft, node);
    node.pos = posOf(node);
    if (node.text === NAME && isNominal(node)) [node.pos, node.form] = ['PROPN', 'NNP'];
  }
  return sentenceOf(draft);
}
