import { after, before, has, inflect, labelled, leaf, type Phrase, within } from './phrase.js';
import { actor, prepositional, type Stock, thing, varyNouns, varyVerb } from './vary.js';

// Builds the sentences that procedures are made of, and that the treebank has few of, around its verb phrases.

/** A stock with the treebank's verb phrases, and the phrases that open its sentences. */
export interface PhraseBank extends Stock {
  readonly predicates: readonly Phrase[];
  readonly openers: readonly Phrase[];
  /** Verbs that it shows with a subject that is a noun, and nothing after them. */
  readonly intransitives: readonly string[];
}

const COMPLEMENT = /^(i?obj|obl|compound:prt|advmod|xcomp|ccomp|advcl)$/;

export function phraseBank(stock: Stock, trees: readonly Phrase[]): PhraseBank {
  const fits = (phrase: Phrase, most: number): boolean => {
    const words = within(phrase);
    return words.length <= most && words.every(({ text, label }) => label !== 'dep' && /^[\w,'-]+$/.test(text));
  };
  const predicates = trees
    .flatMap(within)
    .filter((verb) => verb.pos === 'VERB' && verb.lemma !== 'be' && (verb.form !== 'VBN' || has(verb, /^obj$/)))
    .filter((verb) => verb.label !== 'acl:relcl' && !verb.left.some(({ label }) => label === 'obj'))
    .map((verb) => ({ ...verb, left: [], right: verb.right.filter(({ label }) => COMPLEMENT.test(label)) }))
    .filter((verb) => fits(verb, has(verb, /^obj$/) ? 16 : 9) && has(verb, /^(obj|obl|compound:prt|xcomp|ccomp)$/));
  const openers = trees
    .flatMap(({ left }) => left.slice(0, 1))
    .filter((phrase) => phrase.label === 'obl' && fits(phrase, 7))
    .map((phrase) => ({ ...phrase, right: phrase.right.filter(({ pos }) => pos !== 'PUNCT') }));
  const intransitives = trees
    .flatMap(within)
    .filter((verb) => verb.pos === 'VERB' && !has(verb, /^(obj|[xc]comp|expl|compound:prt)$/))
    .filter((verb) => verb.label !== 'acl:relcl' && !/^(be|say|have|do)$/.test(verb.lemma))
    .filter((verb) => verb.left.some(({ label, pos }) => label === 'nsubj' && pos === 'NOUN'))
    .map(({ lemma }) => lemma);
  return { ...stock, predicates, openers, intransitives };
}

const comma = (): Phrase => leaf(',', 'PUNCT ,', 'punct');
const bareVerb = (bank: PhraseBank, form: string): Phrase =>
  varyVerb(bank, leaf(bank.random.pick(bank.verbs), 'VERB', ''), form);
const conjunction = ({ random }: PhraseBank): Phrase => leaf(random.word('and and and and or'), 'CCONJ', 'cc');
const adverb = ({ random }: PhraseBank): Phrase =>
  leaf(random.word('then then then then also first immediately automatically finally manually'), 'ADV', 'advmod');
const place = (bank: PhraseBank): Phrase => prepositional(bank, 'obl', 'in to to on from with into at against via');

function freshObject(bank: PhraseBank): Phrase {
  const { random } = bank;
  const object = thing(bank, 'obj', random.chance(0.4));
  if (random.chance(0.1)) return after(object, prepositional(bank, 'nmod', 'of'));
  return random.chance(0.12) ? after(object, ...conjuncts(bank, () => thing(bank, '', random.chance(0.4)))) : object;
}

/** A verb with what follows it. A later one of several may say "it". */
function predicate(bank: PhraseBank, form: string, later = false): Phrase {
  const { random } = bank;
  const verb = random.chance(0.3)
    ? after(bareVerb(bank, form), freshObject(bank), ...(random.chance(0.5) ? [place(bank)] : []))
    : varyVerb(bank, varyNouns(bank, random.pick(bank.predicates)), form);
  if (!random.chance(later ? 0.3 : 0.05)) return verb;
  const pronoun = leaf(random.word('it it them'), 'PRON PRP', 'obj');
  return { ...verb, right: verb.right.map((part) => (part.label === 'obj' ? pronoun : part)) };
}

/** What follows the first of a list: "and B", ", B and C". */
function conjuncts(bank: PhraseBank, make: () => Phrase): Phrase[] {
  const { random } = bank;
  const middle = Array.from({ length: random.pick([0, 0, 0, 0, 1, 1, 2]) }, () => before(make(), comma()));
  const last = before(make(), conjunction(bank));
  const serial = random.chance(middle.length > 0 ? 0.6 : 0.1);
  return [...middle, serial ? before(last, comma()) : last].map((phrase) => labelled(phrase, 'conj'));
}

function predicates(bank: PhraseBank, form: string, odds: number): Phrase {
  const { random } = bank;
  const first = predicate(bank, form);
  if (!random.chance(odds)) return first;
  // "checks and files the order": the object hangs on the first verb.
  if (first.right[0]?.label === 'obj' && random.chance(0.25)) {
    return { ...first, right: [...conjuncts(bank, () => bareVerb(bank, form)), ...first.right] };
  }
  const next = (): Phrase => predicate(bank, form, true);
  if (random.chance(0.08))
    return after(first, before(labelled(next(), 'conj'), comma(), leaf('then', 'ADV', 'advmod')));
  return after(first, ...conjuncts(bank, () => (random.chance(0.12) ? before(next(), adverb(bank)) : next())));
}

function subject(bank: PhraseBank, label: string, plural: boolean): Phrase {
  const { random } = bank;
  if (random.chance(0.1)) return leaf(plural ? 'they' : random.word('it it she he'), 'PRON PRP', label);
  const head = label === 'nsubj' ? actor(bank, label, plural) : thing(bank, label, plural);
  if (random.chance(0.1)) return after(head, prepositional(bank, 'nmod', 'of of of in for from'));
  if (random.chance(0.02)) return after(head, after(labelled(bareVerb(bank, 'VBN'), 'acl'), place(bank)));
  if (!random.chance(0.06)) return head;
  const relative = leaf(random.word('that that which who'), 'PRON WDT', 'nsubj');
  return after(head, before(labelled(predicate(bank, plural ? 'VBP' : 'VBZ'), 'acl:relcl'), relative));
}

function modal({ random }: PhraseBank): Phrase[] {
  const word = leaf(random.word('shall shall shall shall must must may should can will'), 'AUX MD', 'aux');
  return random.chance(0.12) ? [word, leaf('not', 'PART RB', 'advmod')] : [word];
}

const be = (plural: boolean, label: string): Phrase =>
  plural ? leaf('are', 'AUX VBP', label) : leaf('is', 'AUX VBZ', label);

function passive(bank: PhraseBank, plural: boolean, odds: number): Phrase {
  const { random } = bank;
  const done = (): Phrase => {
    const verb = bareVerb(bank, 'VBN');
    if (random.chance(0.4)) return verb;
    const agent = before(actor(bank, 'obl:agent', false), leaf('by', 'ADP', 'case'));
    return after(verb, random.chance(0.3) ? agent : place(bank));
  };
  const verb = random.chance(odds) ? after(done(), ...conjuncts(bank, done)) : done();
  const have = plural ? leaf('have', 'AUX VBP', 'aux') : leaf('has', 'AUX VBZ', 'aux');
  const auxiliaries = random.chance(0.6)
    ? [be(plural, 'aux:pass')]
    : random.chance(0.7)
      ? [...modal(bank), leaf('be', 'AUX VB', 'aux:pass')]
      : [have, leaf('been', 'AUX VBN', 'aux:pass')];
  return before(
    verb,
    subject(bank, 'nsubj:pass', plural),
    ...auxiliaries,
    ...(random.chance(0.1) ? [adverb(bank)] : []),
  );
}

/** A clause with a subject. `odds` is the chance that it has several verbs. */
function statement(bank: PhraseBank, odds: number): Phrase {
  const { random } = bank;
  const plural = random.chance(0.18);
  if (random.chance(0.18)) return passive(bank, plural, odds);
  const doer = subject(bank, 'nsubj', plural);
  if (random.chance(0.17)) return before(predicates(bank, 'VB', odds), doer, ...modal(bank));
  const form = plural ? 'VBP' : 'VBZ';
  if (random.chance(0.08)) {
    const verb = random.pick(random.chance(0.7) ? bank.intransitives : bank.verbs);
    return before(inflect(leaf(verb, 'VERB', ''), form), doer);
  }
  return before(predicates(bank, form, odds), doer, ...(random.chance(0.12) ? [adverb(bank)] : []));
}

function subordinate(bank: PhraseBank): Phrase {
  const { random } = bank;
  if (random.chance(0.08)) return before(labelled(predicate(bank, 'VB'), 'advcl'), leaf('to', 'PART TO', 'mark'));
  if (random.chance(0.12)) {
    const mark = leaf(random.word('after after before by upon while'), 'SCONJ', 'mark');
    return before(labelled(predicates(bank, 'VBG', 0.15), 'advcl'), mark);
  }
  const plural = random.chance(0.2);
  const clause = random.chance(0.15)
    ? before(leaf(random.pick(bank.adjectives), 'ADJ', ''), subject(bank, 'nsubj', plural), be(plural, 'cop'))
    : statement(bank, 0.1);
  const mark = random.chance(0.3)
    ? leaf(random.word('when when when whenever'), 'ADV', 'advmod')
    : leaf(random.word('if if if if if once once after before unless until while'), 'SCONJ', 'mark');
  return before(labelled(clause, 'advcl'), mark);
}

function opening(bank: PhraseBank): Phrase[] {
  const { random } = bank;
  const pause = (odds: number): Phrase[] => (random.chance(odds) ? [comma()] : []);
  if (random.chance(0.55)) return [];
  if (random.chance(0.55)) {
    return [subordinate(bank), ...pause(0.88), ...(random.chance(0.1) ? [leaf('then', 'ADV', 'advmod')] : [])];
  }
  if (random.chance(0.25)) return [varyNouns(bank, random.pick(bank.openers)), ...pause(0.7)];
  if (random.chance(0.3)) return [prepositional(bank, 'obl', 'for for after upon on in during'), ...pause(0.85)];
  const word = random.word('then then next first finally otherwise afterwards meanwhile subsequently now');
  return [leaf(word, 'ADV', 'advmod'), ...pause(0.6)];
}

function imperative(bank: PhraseBank): Phrase {
  const { random } = bank;
  const verb = predicates(bank, 'VB', 0.3);
  if (random.chance(0.03)) return before(verb, leaf('do', 'AUX VB', 'aux'), leaf('not', 'PART RB', 'advmod'));
  return random.chance(0.04) ? before(verb, leaf(random.word('never always'), 'ADV', 'advmod')) : verb;
}

export function compose(bank: PhraseBank): Phrase {
  const { random } = bank;
  const ordered = random.chance(0.36);
  let clause = ordered ? imperative(bank) : statement(bank, 0.35);
  if (random.chance(0.1)) clause = after(clause, subordinate(bank));
  if (!ordered && random.chance(0.1)) {
    const second = before(labelled(statement(bank, 0.1), 'conj'), conjunction(bank));
    clause = after(clause, random.chance(0.6) ? before(second, comma()) : second);
  }
  clause = before(clause, ...opening(bank));
  return random.chance(ordered ? 0.3 : 0.08) ? clause : after(clause, leaf('.', 'PUNCT .', 'punct'));
}
