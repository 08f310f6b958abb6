import { after, before, labelled, leaf, type Phrase } from './phrase.js';
import type { PhraseBank } from './phrase-bank.js';
import {
  adverb,
  bareVerb,
  comma,
  conjunction,
  conjuncts,
  manner,
  place,
  predicate,
  predicates,
  proviso,
  verbOf,
} from './predicates.js';
import { actor, prepositional, thing, varyWords } from './vary.js';

// Builds the sentences that procedures are made of, and that the treebank has few of.

function relativeClause(bank: PhraseBank, plural: boolean): Phrase {
  const { random } = bank;
  const clause = labelled(predicate(bank, plural ? 'VBP' : 'VBZ'), 'acl:relcl');
  const pronoun = (words: string): Phrase => leaf(random.word(words), 'PRON WDT', 'nsubj');
  if (random.chance(0.7)) return before(clause, pronoun('that that that which who'));
  return after(before(clause, comma(), pronoun('which which who')), comma());
}

function subject(bank: PhraseBank, label: string, plural: boolean): Phrase {
  const { random } = bank;
  const one = (many: boolean): Phrase => (label === 'nsubj' ? actor(bank, label, many) : thing(bank, label, many));
  if (random.chance(0.1)) return leaf(plural ? 'they' : random.word('it it she he'), 'PRON PRP', label);
  if (random.chance(plural ? 0.15 : 0.02)) {
    const joint = leaf(plural ? 'and' : 'or', 'CCONJ', 'cc');
    return after(one(false), before(labelled(one(false), 'conj'), joint));
  }
  if (plural && random.chance(0.05)) {
    const body = leaf(random.word('staff staff personnel crew'), 'NOUN NN', label);
    return random.chance(0.5) ? body : before(body, leaf(random.pick(bank.nouns), 'NOUN NN', 'compound'));
  }
  const head = one(plural);
  if (random.chance(0.1)) return after(head, prepositional(bank, 'nmod', 'of of of in for from'));
  if (random.chance(0.03)) return after(head, after(labelled(bareVerb(bank, 'VBN'), 'acl'), place(bank)));
  if (random.chance(0.015)) return before(head, adverb('only'));
  return random.chance(plural ? 0.16 : 0.06) ? after(head, relativeClause(bank, plural)) : head;
}

function modal({ random }: PhraseBank): Phrase[] {
  const word = leaf(random.word('shall shall shall shall must must may should can will'), 'AUX MD', 'aux');
  return random.chance(0.12) ? [word, leaf('not', 'PART RB', 'advmod')] : [word];
}

const be = (plural: boolean, label: string): Phrase =>
  plural ? leaf('are', 'AUX VBP', label) : leaf('is', 'AUX VBZ', label);
const have = (plural: boolean): Phrase => (plural ? leaf('have', 'AUX VBP', 'aux') : leaf('has', 'AUX VBZ', 'aux'));

function passive(bank: PhraseBank, plural: boolean, odds: number): Phrase {
  const { random } = bank;
  const done = (): Phrase => {
    const verb = bareVerb(bank, 'VBN');
    if (random.chance(0.4)) return verb;
    const agent = before(actor(bank, 'obl:agent', false), leaf('by', 'ADP', 'case'));
    return after(verb, random.chance(0.3) ? agent : place(bank));
  };
  const verb = random.chance(odds) ? after(done(), ...conjuncts(bank, done)) : done();
  const auxiliaries = random.chance(0.6)
    ? [be(plural, 'aux:pass')]
    : random.chance(0.7)
      ? [...modal(bank), leaf('be', 'AUX VB', 'aux:pass')]
      : [have(plural), leaf('been', 'AUX VBN', 'aux:pass')];
  return before(
    verb,
    subject(bank, 'nsubj:pass', plural),
    ...auxiliaries,
    ...(random.chance(0.1) ? [manner(bank)] : []),
  );
}

function intransitive(bank: PhraseBank, plural: boolean): Phrase {
  const { random } = bank;
  const verb = verbOf(random.pick(random.chance(0.7) ? bank.intransitives : bank.verbs), plural ? 'VBP' : 'VBZ');
  return before(random.chance(0.4) ? after(verb, place(bank)) : verb, subject(bank, 'nsubj', plural));
}

/** A clause with a subject. `odds` is the chance that it has several verbs. */
function statement(bank: PhraseBank, odds: number): Phrase {
  const { random } = bank;
  const plural = random.chance(0.2);
  if (random.chance(0.18)) return passive(bank, plural, odds);
  if (random.chance(0.1)) return intransitive(bank, plural);
  const doer = subject(bank, 'nsubj', plural);
  if (random.chance(0.18)) return before(predicates(bank, 'VB', odds), doer, ...modal(bank));
  return before(predicates(bank, plural ? 'VBP' : 'VBZ', odds), doer, ...(random.chance(0.12) ? [manner(bank)] : []));
}

/** What a condition says: that something is so, has been done or happens. */
function circumstance(bank: PhraseBank): Phrase {
  const { random } = bank;
  const plural = random.chance(0.2);
  const doer = (): Phrase => subject(bank, 'nsubj', plural);
  if (random.chance(0.15)) return before(leaf(random.pick(bank.adjectives), 'ADJ', ''), doer(), be(plural, 'cop'));
  if (random.chance(0.06)) return before(predicates(bank, 'VBN', 0.15), doer(), have(plural));
  return random.chance(0.2) ? intransitive(bank, plural) : statement(bank, 0.1);
}

function subordinate(bank: PhraseBank): Phrase {
  const { random } = bank;
  if (random.chance(0.06)) return proviso(bank);
  if (random.chance(0.08)) return before(labelled(predicate(bank, 'VB'), 'advcl'), leaf('to', 'PART TO', 'mark'));
  if (random.chance(0.12)) {
    const mark = leaf(random.word('after after before by upon while'), 'SCONJ', 'mark');
    return before(labelled(predicates(bank, 'VBG', 0.15), 'advcl'), mark);
  }
  const mark = random.chance(0.3)
    ? adverb(random.word('when when when whenever'))
    : leaf(random.word('if if if if if once once after after before unless until while'), 'SCONJ', 'mark');
  return before(labelled(circumstance(bank), 'advcl'), mark);
}

function opening(bank: PhraseBank): Phrase[] {
  const { random } = bank;
  const pause = (odds: number): Phrase[] => (random.chance(odds) ? [comma()] : []);
  if (random.chance(0.58)) return [];
  if (random.chance(0.55)) return [subordinate(bank), ...pause(0.88), ...(random.chance(0.1) ? [adverb('then')] : [])];
  if (random.chance(0.25)) return [varyWords(bank, random.pick(bank.openers)), ...pause(0.7)];
  if (random.chance(0.3)) return [prepositional(bank, 'obl', 'for for after upon on in during'), ...pause(0.85)];
  const word = random.word('then then next first finally otherwise afterwards meanwhile subsequently now');
  return [adverb(word), ...pause(0.6)];
}

/** "checks whether the form is complete". */
function check(bank: PhraseBank, form: string): Phrase {
  const { random } = bank;
  const marks = random.chance(0.15) ? [] : [leaf(random.word('that that whether if'), 'SCONJ', 'mark')];
  const verb = verbOf(random.word('check check verify confirm ensure test determine note'), form);
  return after(verb, before(labelled(circumstance(bank), 'ccomp'), ...marks));
}

function imperative(bank: PhraseBank): Phrase {
  const { random } = bank;
  if (random.chance(0.05)) return check(bank, 'VB');
  const verb = predicates(bank, 'VB', 0.3);
  if (random.chance(0.03)) return before(verb, leaf('do', 'AUX VB', 'aux'), leaf('not', 'PART RB', 'advmod'));
  return random.chance(0.04) ? before(verb, adverb(random.word('never always'))) : verb;
}

/** A second clause, joined to the first by "and", "or" or "otherwise". */
function sequel(bank: PhraseBank, ordered: boolean): Phrase {
  const { random } = bank;
  const clause = ordered ? imperative(bank) : statement(bank, 0.1);
  if (ordered || random.chance(0.2)) {
    const pause = random.chance(0.5) ? comma() : leaf(';', 'PUNCT ,', 'punct');
    return before(labelled(clause, 'parataxis'), pause, adverb('otherwise'), ...(random.chance(0.4) ? [comma()] : []));
  }
  return before(labelled(clause, 'conj'), ...(random.chance(0.6) ? [comma()] : []), conjunction(bank));
}

export function compose(bank: PhraseBank): Phrase {
  const { random } = bank;
  // A list item or a heading may name a thing and ask for nothing.
  if (random.chance(0.02)) return thing(bank, '', random.chance(0.5));
  const ordered = random.chance(0.35);
  const told = (): Phrase =>
    random.chance(0.03) ? before(check(bank, 'VBZ'), subject(bank, 'nsubj', false)) : statement(bank, 0.35);
  let clause = ordered ? imperative(bank) : told();
  if (random.chance(0.1)) clause = after(clause, subordinate(bank));
  if (random.chance(ordered ? 0.015 : 0.12)) clause = after(clause, sequel(bank, ordered));
  clause = before(clause, ...opening(bank));
  return random.chance(ordered ? 0.3 : 0.08) ? clause : after(clause, leaf('.', 'PUNCT .', 'punct'));
}
