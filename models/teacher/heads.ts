// The teacher makes heads of prepositions and of "be". Universal Dependencies makes heads of content words.
import { attach, type Draft, dependent, dependents, isNominal, type Node, promote } from './draft.js';

const SUBJECTS = ['nsubj', 'nsubjpass', 'csubj', 'expl'];

/** "A, B and C": the teacher chains them, and hangs "and" on B. Both B and C go on A, and "and" on C. */
export function flattenCoordination(draft: Draft): void {
  for (const node of draft) {
    if (node.label !== 'cc' || !node.head) continue;
    const next = dependents(draft, node.head, 'conj').find(({ at }) => at > node.at);
    if (next && node.at > node.head.at) attach(node, next);
  }
  for (const node of draft) {
    if (node.label === 'conj' && node.head?.label === 'conj') attach(node, node.head.head);
  }
}

/** "checks and files the order": an object that follows several bare verbs goes on the first. */
export function shareObjects(draft: Draft): void {
  const isBare = (verb: Node): boolean =>
    dependents(draft, verb).every(({ at, label }) => at < verb.at || ['conj', 'punct'].includes(label));
  for (const first of draft) {
    const later = dependents(draft, first, 'conj');
    const last = later.pop();
    if (first.pos !== 'VERB' || !last || last.form !== first.form || ![first, ...later].every(isBare)) continue;
    const opening = dependents(draft, last).filter(({ at }) => at < last.at);
    if (!dependent(draft, last, 'dobj') || opening.some(({ label }) => label !== 'cc')) continue;
    for (const part of dependents(draft, last, 'dobj', 'prep')) attach(part, first);
  }
}

/** "Stop; it is hot": the teacher makes the first clause a complement of the last, where the first should be the head. */
export function headRunOnsByFirst(draft: Draft): void {
  for (const node of draft) {
    const { head } = node;
    if (node.label !== 'ccomp' || !head || head.at < node.at || dependent(draft, node, 'mark')) continue;
    attach(node, head.head, head.label);
    for (const other of dependents(draft, head)) if (other.at < node.at) attach(other, node);
    attach(head, node, 'parataxis');
  }
}

/** "allows the user to leave", "keeps it dry": the subject of a clause with no tense is the object of the verb above. */
export function raiseSubjects(draft: Draft): void {
  for (const node of draft) {
    const subject = dependent(draft, node, 'nsubj', 'nsubjpass');
    if (node.label !== 'ccomp' || !subject || dependent(draft, node, 'mark')) continue;
    const verbs = [node, ...dependents(draft, node, 'aux', 'auxpass')];
    if (verbs.some(({ form }) => ['VBZ', 'VBP', 'VBD', 'MD'].includes(form))) continue;
    attach(subject, node.head, 'dobj');
    node.label = 'xcomp';
  }
}

function predicateOf(draft: Draft, be: Node): Node | undefined {
  const later = (...labels: string[]): Node | undefined =>
    dependents(draft, be, ...labels).find(({ at }) => at > be.at);
  const adverb = dependents(draft, be, 'advmod').findLast(({ at }) => at > be.at);
  const clause = later('xcomp', 'ccomp');
  return later('acomp', 'attr') ?? dependent(draft, be, 'acomp', 'attr') ?? clause ?? later('prep') ?? adverb;
}

export function demoteCopulas(draft: Draft): void {
  for (const be of draft) {
    if (be.lemma !== 'be' || ['aux', 'auxpass'].includes(be.label)) continue;
    if (dependent(draft, be, 'expl')) {
      be.pos = 'VERB';
      for (const thing of dependents(draft, be, 'attr')) thing.label = 'nsubj';
      continue;
    }
    be.pos = 'AUX';
    const predicate = predicateOf(draft, be);
    if (!predicate) continue;
    // "It is best to wait": the clause is the true subject.
    const subject = dependent(draft, be, ...SUBJECTS);
    const clause = dependents(draft, be, 'xcomp', 'ccomp').find((node) => node !== predicate);
    if (subject?.lemma === 'it' && clause) [subject.label, clause.label] = ['expl', 'csubj'];
    // A phrase that followed "be" says something of the clause, though its new head may be a noun.
    for (const phrase of dependents(draft, be, 'prep', 'npadvmod')) phrase.label = 'obl';
    promote(draft, predicate, be, 'cop');
  }
}

/** What a phrase or a clause is to its head, once its preposition has stepped down. */
function modifierLabel({ label, head }: Node, isClause: boolean): string {
  if (!['prep', 'agent', 'dative', 'obl'].includes(label)) return label;
  const ofNoun = label !== 'obl' && isNominal(head);
  if (isClause) return ofNoun ? 'acl' : 'advcl';
  return label === 'agent' ? 'obl:agent' : ofNoun ? 'nmod' : 'obl';
}

export function demotePrepositions(draft: Draft): void {
  // From the right, so that in "from under the bed" the inner phrase has its noun for a head by then.
  for (const preposition of draft.toReversed()) {
    const inner = preposition.pos === 'ADP' ? dependents(draft, preposition, 'nmod', 'obl') : [];
    const object = dependent(draft, preposition, 'pobj', 'pcomp') ?? inner.find(({ at }) => at > preposition.at);
    if (!object) continue;
    const isClause = object.label === 'pcomp' && !dependent(draft, object, 'case');
    preposition.label = modifierLabel(preposition, isClause);
    promote(draft, object, preposition, isClause ? 'mark' : 'case');
    if (['ADP', 'SCONJ'].includes(preposition.pos)) preposition.pos = isClause ? 'SCONJ' : 'ADP';
  }
}

/** "$ 5": the sign is the head. */
export function headAmountsBySign(draft: Draft): void {
  for (const sign of draft) {
    if (sign.form === '$' && sign.head?.pos === 'NUM') promote(draft, sign, sign.head, 'nummod');
  }
}
