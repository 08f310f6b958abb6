import { after, before, inflect, labelled, leaf, type Phrase } from './phrase.js';
import type { PhraseBank } from './phrase-bank.js';
import { prepositional, thing, varyVerb, varyWords } from './vary.js';

// The verb phrases of composed sentences: the treebank's own with their words varied, and fresh ones.

export const comma = (): Phrase => leaf(',', 'PUNCT ,', 'punct');
export const adverb = (word: string): Phrase => leaf(word, 'ADV', 'advmod');
export const verbOf = (lemma: string, form: string): Phrase => inflect(leaf(lemma, 'VERB', ''), form);
export const bareVerb = (bank: PhraseBank, form: string): Phrase =>
  varyVerb(bank, verbOf(bank.random.pick(bank.verbs), form), form);
export const conjunction = ({ random }: PhraseBank): Phrase => leaf(random.word('and and and and or'), 'CCONJ', 'cc');
export const manner = ({ random }: PhraseBank): Phrase =>
  adverb(random.word('then then then then also first immediately automatically finally manually'));
export const place = (bank: PhraseBank): Phrase =>
  prepositional(bank, 'obl', 'in to to to on from with into at against via');

/** What follows the first of a list: "and B", ", B and C". */
export function conjuncts(bank: PhraseBank, make: () => Phrase, middles = [0, 0, 0, 0, 1, 1, 2]): Phrase[] {
  const { random } = bank;
  const middle = Array.from({ length: random.pick(middles) }, () => before(make(), comma()));
  const last = before(make(), conjunction(bank));
  const serial = random.chance(middle.length > 0 ? 0.6 : 0.1);
  return [...middle, serial ? before(last, comma()) : last].map((phrase) => labelled(phrase, 'conj'));
}

/** "if necessary", "once approved". */
export function proviso(bank: PhraseBank): Phrase {
  const { random } = bank;
  const state = random.chance(0.5)
    ? leaf(random.word('necessary possible applicable complete valid available successful'), 'ADJ', '')
    : verbOf(random.chance(0.5) ? random.word('need require approve') : random.pick(bank.verbs), 'VBN');
  return before(labelled(state, 'advcl'), leaf(random.word('if if if once'), 'SCONJ', 'mark'));
}

/** "reports, charts and logs": mostly alike in number, and without articles after the first. */
function things(bank: PhraseBank, label: string): Phrase {
  const { random } = bank;
  const [plural, articles] = [random.chance(0.55), random.chance(0.3)];
  const next = (): Phrase => {
    const item = thing(bank, '', random.chance(0.85) === plural);
    return articles ? item : { ...item, left: item.left.filter(({ pos }) => pos !== 'DET') };
  };
  return after(thing(bank, label, plural), ...conjuncts(bank, next, [0, 0, 1, 1, 2]));
}

/** "such as A and B", "(e.g., A or B)". */
function instances(bank: PhraseBank): Phrase {
  const { random } = bank;
  if (random.chance(0.3)) {
    const inside = before(things(bank, 'appos'), ...(random.chance(0.5) ? [adverb('e.g.'), comma()] : []));
    return after(before(inside, leaf('(', 'PUNCT -LRB-', 'punct')), leaf(')', 'PUNCT -RRB-', 'punct'));
  }
  const lead = random.pick([
    after(leaf('such', 'ADJ', 'case'), leaf('as', 'ADP', 'fixed')),
    leaf('like', 'ADP', 'case'),
    leaf('including', 'VERB VBG', 'case'),
  ]);
  return before(things(bank, 'nmod'), ...(random.chance(0.5) ? [comma()] : []), lead);
}

function freshObject(bank: PhraseBank): Phrase {
  const { random } = bank;
  if (random.chance(0.14)) return things(bank, 'obj');
  if (random.chance(0.05)) return after(thing(bank, 'obj', true), instances(bank));
  const object = thing(bank, 'obj', random.chance(0.4));
  return random.chance(0.1) ? after(object, prepositional(bank, 'nmod', 'of')) : object;
}

function freshPredicate(bank: PhraseBank, form: string): Phrase {
  const { random } = bank;
  const rest = random.chance(0.5) ? [place(bank)] : random.chance(0.08) ? [proviso(bank)] : [];
  if (!random.chance(0.1)) return after(bareVerb(bank, form), freshObject(bank), ...rest);
  const [verb = '', particle = ''] = random.pick(bank.phrasals);
  const parts = [leaf(particle, 'ADP', 'compound:prt'), thing(bank, 'obj', random.chance(0.3))];
  return after(verbOf(verb, form), ...(random.chance(0.2) ? parts.toReversed() : parts), ...rest);
}

/** A verb with what follows it. A later one of several is likelier to say "it". */
export function predicate(bank: PhraseBank, form: string, later = false): Phrase {
  const { random } = bank;
  const verb = random.chance(0.4)
    ? freshPredicate(bank, form)
    : varyVerb(bank, varyWords(bank, labelled(random.pick(bank.predicates), '')), form);
  if (!random.chance(later ? 0.25 : 0.05)) return verb;
  const pronoun = leaf(random.word('it it them'), 'PRON PRP', 'obj');
  const particles = verb.right.filter(({ label }) => label === 'compound:prt');
  const others = verb.right.filter((part) => !particles.includes(part));
  if (!others.some(({ label }) => label === 'obj')) return verb;
  return { ...verb, right: others.flatMap((part) => (part.label === 'obj' ? [pronoun, ...particles] : [part])) };
}

function laterPredicate(bank: PhraseBank, form: string): Phrase {
  const { random } = bank;
  const verb = predicate(bank, form, true);
  if (random.chance(0.12)) return before(verb, manner(bank));
  if (!random.chance(0.04)) return verb;
  return before(verb, ...(random.chance(0.6) ? [comma(), proviso(bank), comma()] : [proviso(bank)]));
}

/** One predicate or, with the given odds, several that share a subject. */
export function predicates(bank: PhraseBank, form: string, odds: number): Phrase {
  const { random } = bank;
  const first = predicate(bank, form);
  if (!random.chance(odds)) return first;
  // "checks and files the order": the object hangs on the first verb.
  if (first.right[0]?.label === 'obj' && random.chance(0.3)) {
    return { ...first, right: [...conjuncts(bank, () => bareVerb(bank, form), [0, 0, 0, 1, 1, 2]), ...first.right] };
  }
  const second = (): Phrase => labelled(predicate(bank, form, true), 'conj');
  if (random.chance(0.08)) return after(first, before(second(), comma(), adverb('then')));
  if (random.chance(0.04)) {
    return after(before(first, leaf('either', 'CCONJ', 'cc')), before(second(), leaf('or', 'CCONJ', 'cc')));
  }
  return after(first, ...conjuncts(bank, () => laterPredicate(bank, form)));
}
