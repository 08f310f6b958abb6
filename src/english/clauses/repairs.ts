// Slips that the parser makes in a regular way, and that show in the tree itself.
import type { Word } from '../tree.js';
import { lower } from './clause.js';
import { isVerbal } from './node.js';

/** Gives the words that must change, if this one is where a slip shows. */
type Repair = (word: Word, words: readonly Word[]) => Word[];

const SUBORDINATING = /^(if|unless|when|whenever|once|until|while|after|before)$/;
const PARTICLE = /^(on|off|up|down|out|in|over|back|away)$/;

const below = (word: Word, words: readonly Word[], label: RegExp): Word | undefined =>
  words.find((other) => other.head === word.index && label.test(other.label));

/** "If the speed is below 20 knots" hangs on its verb as a noun would. */
const clauseAsNoun: Repair = (word, words) => {
  const opener = below(word, words, /^(mark|advmod)$/);
  if (
    !opener ||
    !SUBORDINATING.test(lower(opener)) ||
    !below(word, words, /^cop$/) ||
    !/^(obl|obj|nmod|nummod|amod|compound|advmod)/.test(word.label)
  )
    return [];
  let top = word;
  for (let above = words[top.head]; above && !isVerbal(above) && above.head >= 0; above = words[top.head]) top = above;
  return [
    { ...word, head: top.head, label: 'advcl' },
    ...(top === word ? [] : [{ ...top, head: word.index, label: 'obl' }]),
  ];
};

/** The "on" of "is switched on" has no noun to go with. */
const strandedParticle: Repair = (word, words) =>
  PARTICLE.test(word.text) && /^(obl|xcomp|obj)$/.test(word.label) && !below(word, words, /./)
    ? [{ ...word, label: 'compound:prt' }]
    : [];

/** "Deliver both to the desk." */
const bothAsObject: Repair = (word, words) => {
  const verb = words[word.head];
  const isObject =
    word.text === 'both' && verb?.index === word.index - 1 && verb.pos === 'VERB' && !below(verb, words, /^obj$/);
  return isObject ? [{ ...word, pos: 'PRON', label: 'obj' }] : [];
};

/** In "more than one order", the order is the object. */
const comparedNoun: Repair = (word, words) => {
  const noun =
    /^(more|fewer|less)$/.test(word.text) && /^(obj|nsubj|obl)/.test(word.label)
      ? below(word, words, /^(obl|nmod)$/)
      : undefined;
  const than = noun && below(noun, words, /^case$/);
  if (!noun || than?.text !== 'than') return [];
  return [
    { ...noun, head: word.head, label: word.label },
    { ...word, head: noun.index, label: 'advmod' },
    { ...than, label: 'advmod' },
  ];
};

/** ", which includes…" cannot be the main clause. */
const relativeAsRoot: Repair = (word, words) => {
  const isRelative = word.head < 0 && below(word, words, /^nsubj/)?.form === 'WDT';
  const main = isRelative
    ? words.findLast(
        (other) =>
          other.head === word.index && other.index < word.index && /^(advcl|ccomp|parataxis)$/.test(other.label),
      )
    : undefined;
  return main
    ? [
        { ...main, head: -1, label: 'root' },
        { ...word, head: main.index, label: 'advcl' },
      ]
    : [];
};

/** "Submit it online." */
const adverbAsObject: Repair = (word, words) => {
  const noun =
    /^(online|offline|overnight|upstairs|downstairs|first|today|daily|weekly|monthly)$/.test(word.text) &&
    word.label === 'obj'
      ? words[word.index - 1]
      : undefined;
  if (noun?.head !== word.index || noun.label !== 'compound') return [];
  const moved = words
    .filter((other) => other.head === word.index && other.index < noun.index)
    .map((other) => ({ ...other, head: noun.index }));
  return [...moved, { ...noun, head: word.head, label: 'obj' }, { ...word, pos: 'ADV', label: 'advmod' }];
};

/** In "put the key in the safe and the slip in the drawer", the slip is a second object, not a second place. */
const gappedObject: Repair = (word, words) => {
  const place = word.label === 'conj' && !isVerbal(word) ? words[word.head] : undefined;
  const verb = place?.label === 'obl' ? words[place.head] : undefined;
  const object = verb && below(verb, words, /^obj$/);
  const prepositionOf = (noun: Word | undefined): string | undefined =>
    noun && below(noun, words, /^case$/)?.text.replace(/^(on|onto|into)$/, 'in');
  const second = words.find(
    (other) =>
      other.index > word.index &&
      /^(obl|nmod)$/.test(other.label) &&
      (other.head === word.index || other.head === verb?.index),
  );
  const isGapped =
    object && second && prepositionOf(word) === undefined && prepositionOf(second) === prepositionOf(place);
  return isGapped ? [{ ...word, head: object.index }] : [];
};

/** A trailing "if" governs the sentence's step, and not a participle that stands near it. */
const buriedCondition: Repair = (word, words) => {
  if (
    !/^(advcl|acl|conj|parataxis|dep)$/.test(word.label) ||
    below(word, words, /^cc$/) ||
    !/^(if|unless)$/.test(below(word, words, /^mark$/)?.text ?? '') ||
    !below(word, words, /^nsubj/)
  )
    return [];
  const isStep = (one: Word): boolean =>
    one.head < 0 ||
    (isVerbal(one) &&
      (one.label === 'conj' ||
        one.label === 'parataxis' ||
        one.label === 'xcomp' ||
        below(one, words, /^nsubj/) !== undefined));
  let host = words[word.head];
  if (host && /^(check|see|ask|determine|decide|verify|know)$/.test(host.lemma)) return [];
  while (host && !isStep(host)) host = words[host.head];
  return host ? [{ ...word, head: host.index, label: 'advcl' }] : [];
};

const REPAIRS = [
  buriedCondition,
  gappedObject,
  clauseAsNoun,
  strandedParticle,
  bothAsObject,
  comparedNoun,
  relativeAsRoot,
  adverbAsObject,
];

export function repaired(parsed: readonly Word[]): Word[] {
  const words = [...parsed];
  for (const repair of REPAIRS)
    for (const word of words) for (const changed of repair(word, words)) words[changed.index] = changed;
  return words;
}
