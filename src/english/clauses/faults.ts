// Signs that a tree is not what the writer meant, each with the words whose class may be to blame.
import { type Model, type Pins, wordClasses } from '../syntax/parse.js';
import type { Word } from '../tree.js';
import { type Clause, chainOf, clausesIn, lower } from './clause.js';
import { isNominal, isVerbal } from './node.js';

export interface Grammar {
  readonly model: Model;
  /** Whether the domain lists a verb, given in the infinitive. */
  readonly isVerb: (word: string) => boolean;
  /** The sentence is an item in a list of instructions. */
  readonly expectsOrders?: boolean;
}

export interface Fault {
  readonly weight: number;
  /** Other ways to tag the sentence, the likeliest first. */
  readonly remedies: readonly Pins[];
}

const FLOW = /^(process|procedure|workflow|flow|scenario|instance)$/;
const OF_FLOW = /^(ends|begins|starts|stops|resumes|repeats|continues|finishes|restarts)$/;
const OPENS_OBJECT = /^(the|an?|its|their|his|her|it|them|him|any|back|up)$/;
const TAKES_OBJECT = /^(awaiting|containing|requiring|using|showing|listing|stating|needing|bearing|exceeding)$/;

const pin = ({ index }: Word, pos: string, form: string): Pins => new Map([[index, { pos, form }]]);
const asNoun = (word: Word): Pins => pin(word, 'NOUN', /[^s]s$/.test(word.text) ? 'NNS' : 'NN');
const asVerb = (word: Word): Pins =>
  pin(
    word,
    'VERB',
    /[^s]s$/.test(word.text) ? 'VBZ' : /ing$/.test(word.text) ? 'VBG' : /ed$/.test(word.text) ? 'VBD' : 'VBP',
  );
const fault = (weight: number, ...remedies: Pins[]): Fault => ({ weight, remedies });

export const isTensed = ({ form }: Clause): boolean => form === 'present' || form === 'past';

export const isSentence = (clause: Clause): boolean =>
  clause.marker === '' &&
  (clause.form === 'imperative' ||
    (isTensed(clause) &&
      (clause.subject !== undefined || clause.complement?.head.label === 'csubj') &&
      clause.subject?.head.form !== 'WDT'));

const stemsOf = (word: string): string[] => [
  word,
  word.replace(/s$/, ''),
  word.replace(/es$/, ''),
  word.replace(/ies$/, 'y'),
  word.replace(/ing$/, ''),
  word.replace(/ing$/, 'e'),
];

/** A slip such as "sents" is still a verb. */
function mayBeVerb(word: Word, { model, isVerb }: Grammar): boolean {
  const classes = wordClasses(model, word.text);
  const slip = /s$/.test(word.text) && wordClasses(model, word.text.slice(0, -1)).verb;
  return word.text === lower(word) && (slip || classes.verb || stemsOf(word.text).some(isVerb));
}

/** A noun where only a verb can stand: "the process ends", "…and files the form". */
function missedVerbs(words: readonly Word[], grammar: Grammar): Fault[] {
  return words.flatMap((word, i) => {
    const [before, after] = [words[i - 1], words[i + 1]];
    if (!before || !isNominal(word)) return [];
    if (FLOW.test(lower(before)) && OF_FLOW.test(word.text)) return [fault(2, asVerb(word))];
    const participial = isNominal(before) && TAKES_OBJECT.test(word.text);
    const starts =
      lower(before) === 'with' &&
      /^(begin|start)$/.test(words[i - 2]?.lemma ?? '') &&
      /ing$/.test(word.text) &&
      after &&
      isNominal(after);
    const follows =
      (isNominal(before) && /[^s]s$/.test(word.text)) || /^(and|or|then|finally|also)$/.test(lower(before));
    const governs =
      follows && OPENS_OBJECT.test(after?.text ?? '') && (!isNominal(before) || !/^(back|up)$/.test(after?.text ?? ''));
    const waits =
      /^(and|then)$/.test(lower(before)) && /^(until|for)$/.test(after?.text ?? '') && /^waits?$/.test(word.text);
    return (participial || starts || governs || waits) && mayBeVerb(word, grammar) ? [fault(1, asVerb(word))] : [];
  });
}

/** A verb that has nothing to act on and could be a noun: "digital ads, emails, or posts". */
function idleVerbs(sentence: Clause, { model, isVerb }: Grammar): Fault[] {
  const clauses = clausesIn(sentence);
  return clauses.flatMap((clause) => {
    const { head, subject, complement } = clause;
    if (!isVerbal(head) || clause.passive || clause.modal || !wordClasses(model, head.text).noun) return [];
    const unmarked = [complement, ...clause.adverbials, ...clause.conjuncts].some(
      (one) =>
        one &&
        one.marker === '' &&
        isTensed(one) &&
        one.subject &&
        one.subject !== subject &&
        one.subject.head.index - head.index <= 4 &&
        one.subject.head.index > head.index &&
        one.subject.determiner === 'bare',
    );
    const headless =
      clause.form === 'imperative' &&
      complement?.head.form === 'VBZ' &&
      complement.marker === '' &&
      !complement.head.label.startsWith('x') &&
      !clause.object &&
      complement.subject === undefined;
    if (headless) return [fault(1, asNoun(head))];
    if (unmarked && (clause.form === 'gerund' || clause.form === 'imperative') && !clause.object)
      return [fault(1, asNoun(head))];
    const rival = chainOf(sentence).some(
      (one) =>
        one !== clause && isTensed(one) && one.subject && one.subject !== subject && one.subject.determiner === 'bare',
    );
    const bare =
      !clause.object && !complement && !clause.particle && clause.obliques.length === 0 && clause.marker === '';
    const isListItem = sentence.conjuncts.includes(clause) && sentence.object !== undefined && head.form === 'VBZ';
    const ofFlow = FLOW.test(subject?.head.lemma ?? '');
    const suspect =
      !isVerb(clause.verb) ||
      isListItem ||
      rival ||
      head.label === 'obj' ||
      (clause === sentence && subject?.head.index === head.index - 1 && head.form === 'VBP' && !subject.plural);
    return bare && suspect && !ofFlow && clause.form !== 'imperative' ? [fault(0.5, asNoun(head))] : [];
  });
}

/** What ends like a sentence and is none: each word that could be its verb is tried. */
function verbless(sentence: Clause, grammar: Grammar): Fault[] {
  const words = sentence.sentence;
  if (isSentence(sentence)) return [];
  const isWhole = /^[.!]$/.test(words.at(-1)?.text ?? '') && sentence.form !== 'gerund';
  const suspects = words.filter((word, i) => {
    const before = words[i - 1];
    return (
      isWhole &&
      before &&
      i < words.length - 2 &&
      !/^VB[ZP]$/.test(word.form) &&
      (isNominal(before) || before.pos === 'ADV') &&
      word.pos !== 'ADP' &&
      mayBeVerb(word, grammar)
    );
  });
  const likeliest = suspects.toSorted((a, b) => Number(grammar.isVerb(b.lemma)) - Number(grammar.isVerb(a.lemma)));
  return [fault(1.5, ...likeliest.slice(0, 3).map(asVerb))];
}

/** Two sentences run together with nothing to join them, or a verb with two subjects. */
function runOns(sentence: Clause): Fault[] {
  const subjects = sentence.sentence.filter(({ head, label }) => head === sentence.head.index && /^nsubj/.test(label));
  const adjoining = sentence.conjuncts.filter(
    (one) =>
      one.link === '' &&
      one.subject === sentence.subject &&
      one.passive !== sentence.passive &&
      sentence.conjuncts.length === 1,
  );
  const nounLike = adjoining.length > 0 && !sentence.passive && !sentence.object;
  return [...(subjects.length > 1 ? [fault(0.5)] : []), ...(nounLike ? [fault(1, asNoun(sentence.head))] : [])];
}

/** An "if" or an opening "should" that has no verb of its own. */
function lostConditions({ sentence: words }: Clause, grammar: Grammar): Fault[] {
  const [opener] = words;
  const head = words[opener?.head ?? -1];
  const comma = words.findIndex(({ text }) => text === ',');
  if (!opener || !/^(if|should|unless|when|once)$/.test(lower(opener)) || comma < 3) return [];
  if (head && head.index < comma && words.slice(1, comma).some(isVerbal)) return [];
  return [
    fault(
      1.5,
      ...words
        .slice(2, comma)
        .filter((word) => isNominal(word) && mayBeVerb(word, grammar))
        .map(asVerb),
    ),
  ];
}

/** The "step" of "go to step 7" is no verb. */
const numberedSteps = ({ sentence: words }: Clause): Fault[] =>
  words.flatMap((word, i) =>
    /^steps?$/.test(lower(word)) && isVerbal(word) && words[i + 1]?.pos === 'NUM' ? [fault(2, asNoun(word))] : [],
  );

export const faultsIn = (sentence: Clause, grammar: Grammar): Fault[] => [
  ...missedVerbs(sentence.sentence, grammar),
  ...verbless(sentence, grammar),
  ...idleVerbs(sentence, grammar),
  ...runOns(sentence),
  ...numberedSteps(sentence),
  ...lostConditions(sentence, grammar),
];
