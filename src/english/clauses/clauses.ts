// A dependency tree into clauses.
import type { Word } from '../tree.js';
import { type Clause, type Form, lower, wording } from './clause.js';
import { childOf, childrenOf, inOrder, isNominal, isPredicate, isVerbal, type Node, spanOf, subtree } from './node.js';
import { obliqueOf, phraseOf, prepositionOf, type Setting } from './phrases.js';
import { share } from './sharing.js';

const MODALS: Readonly<Record<string, string>> = { ca: 'can', wo: 'will', "'ll": 'will', sha: 'shall', "'d": 'would' };
const NEGATION = /^(not|n't|never)$/;
/** The parser files these under adverbs, though they open a clause. */
const CONJUNCTIVE = /^(when|whenever|where|wherever|once|how|why)$/;
const CONDITIONAL = /^(if|unless|when|whenever|once|after|before|until|while|because|since|although|though)$/;

/** A conjunct with one of these goes on with a complement, and is no step: "…and whether it is due". */
const ASKED = /^(whether|that)$/;
/** After these, an "if" opens a question: "asks if it is due". */
const ASKING =
  /^(ask|check|see|determine|decide|identify|verify|confirm|find|establish|know|wonder|inquire|enquire|test|assess)$/;

const auxiliariesOf = (node: Node): Node[] => childrenOf(node, 'aux', 'aux:pass', 'cop');

function markerOf(node: Node): string {
  const marks = node.children.filter(
    (child) =>
      child.index < node.index &&
      (child.label === 'mark' ||
        (child.label === 'advmod' && CONJUNCTIVE.test(lower(child))) ||
        (child.label === 'case' && isVerbal(node))),
  );
  const [auxiliary] = auxiliariesOf(node);
  const subject = childOf(node, 'nsubj', 'nsubj:pass', 'expl');
  const inverted = auxiliary && subject && lower(auxiliary) === 'should' && auxiliary.index < subject.index;
  const marker = wording(marks.flatMap((mark) => [mark, ...childrenOf(mark, 'fixed')]));
  return marker === '' && inverted ? 'if' : marker.replace(/^(if|when|whenever|once|whether|unless) .*/, '$1');
}

function formOf(node: Node, hasSubject: boolean, marker: string): Form {
  const first = auxiliariesOf(node)[0] ?? node;
  if (!isVerbal(first)) return 'fragment';
  if (/\bto$/.test(marker) && first.form !== 'VBG') return 'infinitive';
  if (first.form === 'VBG') return 'gerund';
  if (first.form === 'VBN' || (first.form === 'VBD' && !hasSubject && first === node)) return 'participle';
  if (first.form === 'VBD') return lower(first) === first.lemma ? 'present' : 'past';
  return !hasSubject && (first.form === 'VB' || first.form === 'VBP') ? 'imperative' : 'present';
}

/** Whether a dependent is a clause that is joined to its head's, as an equal. */
function isConjunct(head: Node, child: Node): boolean {
  if (child.label === 'conj') return isPredicate(child) || (child.pos === 'ADJ' && !isNominal(head));
  const loose = ['parataxis', 'list', 'dep', 'appos'].includes(child.label);
  return loose && isPredicate(child) && child.index > head.index && !CONDITIONAL.test(markerOf(child));
}

function isQuestion(head: Node, child: Node): boolean {
  const hasObject = childOf(head, 'obj', 'nsubj:pass') !== undefined && !/^(ask|inquire|enquire)$/.test(head.lemma);
  return (
    ASKING.test(head.lemma) &&
    markerOf(child) === 'if' &&
    child.index > head.index &&
    !hasObject &&
    childOf(child, 'nsubj', 'nsubj:pass') !== undefined
  );
}

function isAdverbial(head: Node, child: Node): boolean {
  if (child.label === 'advcl') return !isQuestion(head, child);
  const misfiled = ['ccomp', 'csubj', 'parataxis', 'dep', 'acl'].includes(child.label) && child.index < head.index;
  return (misfiled || child.label === 'parataxis') && isPredicate(child) && !isConjunct(head, child);
}

/** Verbs that the parser joined to a noun of the clause: "sends the form and *files* it". */
const strays = (node: Node): Node[] =>
  childrenOf(node, 'obj', 'obl', 'obl:agent', 'nmod', 'conj')
    .filter((child) => !isPredicate(child) && child.index > node.index)
    .flatMap((child) => [...childrenOf(child, 'conj').filter(isPredicate), ...strays(child)]);

function ownClause(node: Node, antecedent: Word | undefined): Clause {
  const setting: Setting = { readRelative: clauseOf, ...(antecedent && { antecedent }) };
  const copular = !isVerbal(node);
  const auxiliaries = auxiliariesOf(node);
  const nominalSubjects = childrenOf(node, 'nsubj', 'nsubj:pass');
  const subject =
    nominalSubjects.findLast((one) => one.index < node.index) ?? nominalSubjects[0] ?? childOf(node, 'expl');
  const marker = markerOf(node);
  const adverbs = childrenOf(node, 'advmod', 'cc:preconj').flatMap((child) => subtree(child).map(lower));
  const modal = auxiliaries.find((one) => one.form === 'MD' && !(marker === 'if' && lower(one) === 'should'));
  const be = auxiliaries.some((one) => one.lemma === 'be' || one.label === 'aux:pass');
  const form = formOf(node, subject !== undefined, marker);
  const [object, second] = childrenOf(node, 'obj');
  const indirect = childOf(node, 'iobj') ?? (second && object);
  const direct = second ?? object;
  const complement = childrenOf(node, 'xcomp', 'ccomp', 'csubj', 'csubj:pass', 'advcl').find(
    (child) => !isAdverbial(node, child),
  );
  const particle = childOf(node, 'compound:prt');
  const apart = new Set(strays(node).flatMap((stray) => subtree(stray)));
  const words = subtree(node, (child) => child.label === 'cc' || isConjunct(node, child) || isAdverbial(node, child));
  const own = words.filter((word) => !apart.has(word));
  return {
    head: node,
    words: own,
    span: spanOf(own),
    extent: spanOf(subtree(node, (child) => child.label === 'cc')),
    sentence: node.sentence,
    verb: copular ? 'be' : node.lemma,
    ...(particle && { particle: lower(particle) }),
    form,
    passive: !copular && (form === 'participle' || (be && /^VB[ND]$/.test(node.form))),
    perfect: auxiliaries.some((one) => one.lemma === 'have'),
    negated: adverbs.some((adverb) => NEGATION.test(adverb)) || /\bno longer\b/.test(adverbs.join(' ')),
    ...(modal && { modal: MODALS[lower(modal)] ?? lower(modal) }),
    marker,
    link: wording(childrenOf(node, 'cc').slice(0, 1)),
    ...(subject && { subject: phraseOf(subject, setting) }),
    ...(direct && { object: phraseOf(direct, setting) }),
    ...(indirect && { indirect: phraseOf(indirect, setting) }),
    ...(copular &&
      isNominal(node) && { predicate: { preposition: prepositionOf(node), phrase: phraseOf(node, setting) } }),
    obliques: node.children
      .filter((child) => child.label.startsWith('obl') || (child.label.startsWith('nmod') && !isNominal(node)))
      .map((child) => obliqueOf(child, setting)),
    adverbs,
    ...(complement && { complement: joined(complement, antecedent) }),
    adverbials: node.children.filter((child) => isAdverbial(node, child)).map((child) => joined(child, undefined)),
    conjuncts: [],
  };
}

const conjunctNodes = (node: Node): Node[] =>
  inOrder([...node.children.filter((child) => isConjunct(node, child)), ...strays(node)]).flatMap((child) => [
    child,
    ...conjunctNodes(child),
  ]);

const joined = (node: Node, antecedent: Word | undefined): Clause => ({
  ...ownClause(node, antecedent),
  conjuncts: inOrder(conjunctNodes(node))
    .map((child) => ownClause(child, undefined))
    .filter(({ marker }) => !ASKED.test(marker) || marker === markerOf(node)),
});

/** The clause that a word heads, with what its parts leave unsaid filled in. */
export const clauseOf = (node: Node, antecedent?: Word): Clause => share(joined(node, antecedent));
