import type { Word } from '../tree.js';
import { type Clause, type Determiner, lower, type Oblique, type Phrase, wording } from './clause.js';
import { childOf, childrenOf, inOrder, isPredicate, type Node, spanOf, subtree } from './node.js';

const DETERMINERS: Readonly<Record<string, Determiner>> = {
  the: 'definite',
  this: 'definite',
  that: 'definite',
  these: 'definite',
  those: 'definite',
  each: 'each',
  every: 'each',
  all: 'all',
  both: 'both',
  no: 'no',
  neither: 'no',
};
const PRONOUN =
  /^(it|its|they|them|their|he|him|his|she|her|this|that|these|those|both|who|whom|which|i|me|my|we|us|our|you|your|\w+sel(f|ves))$/;
const PLURAL = /^(they|them|their|these|those|both|themselves|people|men|women|children|criteria)$/;
const RELATIVE = /^(who|whom|which|that)$/;
const BEFORE_HEAD = ['compound', 'amod', 'nummod'];

/** What reading a phrase needs from the clause around it. */
export interface Setting {
  readonly readRelative: (node: Node, antecedent: Word) => Clause;
  /** Inside a relative clause, the noun that it describes. */
  readonly antecedent?: Word;
}

function determinerOf(node: Node): Determiner {
  if (node.children.some((child) => lower(child) === 'neither')) return 'no';
  const words = childrenOf(node, 'det', 'det:predet').map(lower);
  const [word] = words.includes('all') && words.length > 1 ? words.slice(1) : words;
  if (word !== undefined) return Object.hasOwn(DETERMINERS, word) ? (DETERMINERS[word] ?? 'bare') : 'indefinite';
  if (childOf(node, 'nmod:poss')) return 'definite';
  return childrenOf(node, 'nummod').some((number) => number.index < node.index) ? 'indefinite' : 'bare';
}

const modifiersOf = (node: Node): Node[] =>
  inOrder(
    childrenOf(node, ...BEFORE_HEAD)
      .filter((child) => child.index < node.index)
      .flatMap((child) => [...modifiersOf(child), child, ...childrenOf(child, 'conj', 'flat', 'compound:prt')]),
  );

/** The preposition of a phrase, with the words that complete it: "out of", "according to". */
export const prepositionOf = (node: Node): string =>
  wording(
    childrenOf(node, 'case')
      .filter((marker) => marker.index < node.index)
      .flatMap((marker) => [marker, ...childrenOf(marker, 'fixed')]),
  );

export const obliqueOf = (node: Node, setting: Setting): Oblique => ({
  preposition: prepositionOf(node),
  phrase: phraseOf(node, setting),
});

/** In a copular clause the noun is also the clause's head, and these dependents are the clause's. */
const OF_CLAUSE = /^(nsubj|csubj|cop|aux|mark|advcl|obl|expl|parataxis|cc$|punct|case)/;

export function phraseOf(node: Node, setting: Setting): Phrase {
  const possessor = childOf(node, 'nmod:poss');
  const modifiers = modifiersOf(node);
  const suffix = childrenOf(node, 'flat', 'nummod', 'appos', 'dep').filter(
    (child) => child.label === 'flat' || (child.index === node.index + 1 && child.children.length === 0),
  );
  const members = childrenOf(node, 'conj').filter((child) => !isPredicate(child));
  const opening = [...childrenOf(node, 'det', 'det:predet'), ...(possessor ? subtree(possessor) : [])];
  const pronoun = PRONOUN.test(lower(node)) && node.text !== 'IT' && node.text !== 'US';
  return {
    head: node,
    span: spanOf(inOrder([...opening, ...modifiers, node, ...suffix])),
    words: subtree(node, (child) => OF_CLAUSE.test(child.label) || (child.label === 'conj' && isPredicate(child))),
    determiner: determinerOf(node),
    modifiers: modifiers.filter((word) => word.pos !== 'NUM' || /^\d+\D/.test(word.text)),
    suffix,
    plural: /^NNP?S$/.test(node.form) || PLURAL.test(lower(node)),
    pronoun,
    ...(setting.antecedent && RELATIVE.test(lower(node)) && { antecedent: setting.antecedent }),
    ...(possessor && { possessor: phraseOf(possessor, setting) }),
    attachments: childrenOf(node, 'nmod').map((child) => obliqueOf(child, setting)),
    relatives: childrenOf(node, 'acl', 'acl:relcl').map((child) => setting.readRelative(child, node)),
    conjuncts: members.flatMap((member) => {
      const phrase = phraseOf(member, setting);
      return [{ ...phrase, conjuncts: [] }, ...phrase.conjuncts];
    }),
    disjunctive: members.some((member) => childrenOf(member, 'cc').some((word) => lower(word) === 'or')),
  };
}
