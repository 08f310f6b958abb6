import { NAME } from '../src/english/syntax/spelling.js';
import { after, before, has, inflect, labelled, leaf, type Phrase } from './phrase.js';
import type { Random } from './random.js';
import type { Vocabulary } from './wordnet.js';

/** What new sentences are drawn from. */
export interface Stock extends Vocabulary {
  readonly random: Random;
}

const LETTERS = [...'ABCDEFHILMPQRST'];

const noun = (lemma: string, form: string, label: string): Phrase => inflect(leaf(lemma, 'NOUN', label), form);

function modifier({ random, nouns, verbs, adjectives }: Stock): Phrase {
  if (random.chance(0.65)) return noun(random.pick(nouns), random.chance(0.05) ? 'NNS' : 'NN', 'compound');
  if (random.chance(0.5)) return leaf(random.pick(adjectives), 'ADJ', 'amod');
  return inflect(leaf(random.pick(verbs), 'VERB', 'amod'), 'VBN');
}

function name({ random }: Stock, label: string): Phrase {
  const acronym = Array.from({ length: random.pick([2, 3, 3, 4]) }, () => random.pick(LETTERS)).join('');
  return leaf(random.pick([NAME, NAME, acronym, acronym, 'HR']), 'PROPN NNP', label);
}

/** A fresh noun phrase such as "the test results". */
export function thing(stock: Stock, label: string, plural: boolean, heads = stock.nouns): Phrase {
  const { random } = stock;
  if (!plural && random.chance(0.08)) return name(stock, label);
  if (!plural && label !== 'nsubj' && random.chance(0.03)) {
    const numbered = noun(random.word('step step step section line form stage table'), 'NN', label);
    return after(numbered, leaf(random.word('2 3 4 12'), 'NUM', 'flat'));
  }
  let phrase = noun(random.pick(heads), plural ? 'NNS' : 'NN', label);
  if (random.chance(0.4)) phrase = before(phrase, noun(random.pick(stock.nouns), 'NN', 'compound'));
  if (random.chance(0.2)) phrase = before(phrase, random.chance(0.15) ? name(stock, 'compound') : modifier(stock));
  if (random.chance(plural ? 0.5 : 0.14)) return phrase;
  return before(phrase, leaf(random.word(plural ? 'the the the all' : 'the the the the the a a each'), 'DET', 'det'));
}

export function actor(stock: Stock, label: string, plural: boolean): Phrase {
  return thing(stock, label, plural, stock.random.chance(0.6) ? stock.actors : stock.nouns);
}

/** "of the order", "in the log". */
export const prepositional = (stock: Stock, label: string, prepositions: string): Phrase =>
  before(thing(stock, label, stock.random.chance(0.3)), leaf(stock.random.word(prepositions), 'ADP', 'case'));

function varyNoun(stock: Stock, phrase: Phrase): Phrase {
  const { random } = stock;
  let varied = random.chance(0.25) ? inflect(phrase, phrase.form, random.pick(stock.nouns)) : phrase;
  if (phrase.label === 'compound') return varied;
  if (!has(phrase, /^compound/) && random.chance(0.15)) varied = { ...varied, left: [...varied.left, modifier(stock)] };
  if (phrase.label !== 'obj' || has(phrase, /^nummod/) || !random.chance(0.25)) return varied;
  const bare = { ...varied, left: varied.left.filter(({ label }) => label !== 'det' && label !== 'nmod:poss') };
  return random.chance(0.7) ? inflect(bare, 'NNS') : bare;
}

/** Swaps some nouns and infinitives for words that can be either, and personal pronouns for nouns. */
export function varyWords(stock: Stock, phrase: Phrase): Phrase {
  const vary = (dependent: Phrase): Phrase => varyWords(stock, dependent);
  const varied = { ...phrase, left: phrase.left.map(vary), right: phrase.right.map(vary) };
  if (phrase.pos === 'NOUN' && /^NNS?$/.test(phrase.form)) return varyNoun(stock, varied);
  if (
    phrase.form === 'VB' &&
    /^(xcomp|advcl|acl)$/.test(phrase.label) &&
    phrase.pos === 'VERB' &&
    has(phrase, /^obj$/)
  ) {
    return varyVerb(stock, varied, 'VB');
  }
  if (/^(my|our|your)$/i.test(phrase.text) && stock.random.chance(0.7)) return leaf('the', 'DET', 'det');
  if (!/^(me|us|you|him)$/.test(phrase.text) || !/^(i?obj|obl)$/.test(phrase.label)) return varied;
  return after(before(actor(stock, phrase.label, false), ...varied.left), ...varied.right);
}

/** Puts a verb in a form, and mostly swaps it for another, unless it governs something that few verbs can. */
export function varyVerb(stock: Stock, verb: Phrase, form: string): Phrase {
  const { random } = stock;
  const odds = has(verb, /^(xcomp|iobj|expl)$/) ? 0 : has(verb, /^(ccomp|compound:prt)$/) ? 0.3 : 0.75;
  if (!random.chance(odds)) return inflect(verb, form);
  // Any noun can be made a verb, as in "texts the driver", and then only its place shows it.
  const coined = has(verb, /^obj$/) && random.chance(0.06);
  const swapped = inflect(verb, form, random.pick(coined ? stock.nouns : stock.verbs));
  if (!random.chance(0.05)) return swapped;
  // A prefix makes a verb that no dictionary has.
  const prefix = random.word('re- re- pre- auto- cross- double- hand- back- co- re un de on off');
  return { ...swapped, text: prefix + swapped.text, lemma: prefix + swapped.lemma };
}

/** Swaps about a third of the verbs, each for another in the same form. */
export function varyVerbs(stock: Stock, phrase: Phrase): Phrase {
  const vary = (dependent: Phrase): Phrase => varyVerbs(stock, dependent);
  const varied = { ...phrase, left: phrase.left.map(vary), right: phrase.right.map(vary) };
  const free = phrase.pos === 'VERB' && phrase.form !== 'VBD' && phrase.lemma !== 'be' && phrase.label !== 'case';
  return free && stock.random.chance(0.45) ? varyVerb(stock, varied, phrase.form) : varied;
}

const THIRD_PERSON: Record<string, string> = { be: 'is', have: 'has', do: 'does' };

/** Turns each clause whose subject is a personal pronoun to the third person and the present. */
export function toThirdPerson(stock: Stock, phrase: Phrase): Phrase {
  const turn = (dependent: Phrase): Phrase => toThirdPerson(stock, dependent);
  const turned = { ...phrase, left: phrase.left.map(turn), right: phrase.right.map(turn) };
  const subject = turned.left.find(({ label }) => label.startsWith('nsubj'));
  const personal = subject?.form === 'PRP' && subject.lemma !== 'it';
  if (!subject || !(personal || /^NNP?$/.test(subject.form))) return turned;

  const isTensed = ({ form }: Phrase): boolean => /^VB[DPZ]$/.test(form);
  const agree = (clause: Phrase): Phrase => {
    const left = clause.left.map((word) => {
      if (word === subject && personal) return labelled(actor(stock, '', false), word.label);
      const text = word.pos === 'AUX' && isTensed(word) && THIRD_PERSON[word.lemma];
      return text ? { ...word, text, form: 'VBZ' } : word;
    });
    const right = clause.right.map((part) => (part.label === 'conj' && !has(part, /^nsubj/) ? agree(part) : part));
    const agreed = { ...clause, left, right };
    return clause.pos === 'VERB' && isTensed(clause) && clause.lemma !== 'be' ? varyVerb(stock, agreed, 'VBZ') : agreed;
  };
  return agree(turned);
}
