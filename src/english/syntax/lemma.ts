import { memoised } from '../../source/memo.js';
import { IRREGULAR_VERBS } from '../participle.js';
import { type Entry, type Lexicon, lookUp } from './lexicon.js';
import type { Tag } from './tags.js';

const pairs = (table: string): [string, string][] =>
  table.split(',').flatMap((row) => {
    const [lemma = '', ...forms] = row.trim().split(' ');
    return forms.map((form): [string, string] => [form, lemma]);
  });

const VERB_FORMS = new Map([
  ...IRREGULAR_VERBS.flatMap(([base, ...forms]) => forms.map((form): [string, string] => [form, base])),
  ...pairs(`be am is are were being 's 're 'm, have has 've, will wo 'll, would 'd, can ca, shall sha, get gotten,
    do does, go goes, die dying, lie lying lain, tie tying, sing sang sung, flee fled, burn burnt, learn learnt`),
]);
const PLURALS = new Map(
  pairs(`child children, person people, foot feet, tooth teeth, mouse mice, criterion criteria, index indices,
    matrix matrices, appendix appendices, vertex vertices, phenomenon phenomena, stimulus stimuli, life lives,
    cookie cookies, analysis analyses, data data, media media, series series, species species, news news,
    means means, goods goods, premises premises, headquarters headquarters, logistics logistics, thanks thanks`),
);
const PREFIX = /^(?:re|un|de|pre|mis|over|under|with|out|up|off|fore|auto|co)(?=...)/;

/** A word without its final "s", likeliest reading first. */
function withoutS(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  const [short, long] = [word.slice(0, -2), word.slice(0, -1)];
  if (/..ies$/.test(word)) return [`${word.slice(0, -3)}y`, long];
  if (/(ss|sh|[^a]ch|[eo]ach|tach|x|zz)es$/.test(word)) return [short, long, word.slice(0, -3)];
  return /[sohz]es$/.test(word) ? [long, short] : [long];
}

/** Stems that end in a silent "e" more often than not, for verbs that WordNet lacks. */
const SILENT_E = /([^aeiou](at|ut|ur|ar|ir|in|id|od|ud|ac|ak|ok|ap|ul|il)|[^s]s|[^z]z|[vuc]|[^n]g|[bcdfgkpt]l)$/;

/** A word without its "ed" or "ing", likeliest reading first. */
function withoutEnding(word: string): string[] {
  if (/..ied$/.test(word)) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  const stem = word.replace(/(ed|ing)$/, '');
  if (stem === word || !/[aeiouy]/.test(stem)) return [];
  if (/([^aeiou])\1$/.test(stem)) {
    const single = stem.slice(0, -1);
    return /(ss|ll|ff|zz|^.dd|^err)$/.test(stem) ? [stem, single, `${stem}e`] : [single, stem];
  }
  return stem.endsWith('ng') ? [stem, `${stem}e`] : [`${stem}e`, stem];
}

/** The verb that WordNet knows and of which this is an inflected form. */
function knownVerbStem(lexicon: Lexicon, word: string): string | undefined {
  const stem = VERB_FORMS.get(word) ?? [...withoutS(word), ...withoutEnding(word)].find((s) => lookUp(lexicon, s).verb);
  if (stem !== undefined) return stem;
  const prefix = PREFIX.exec(word)?.[0];
  const rest = prefix && knownVerbStem(lexicon, word.slice(prefix.length, 40));
  return rest ? prefix + rest : undefined;
}

function knownNounStem(lexicon: Lexicon, word: string): string | undefined {
  const others = [
    word.replace(/ves$/, 'f'),
    word.replace(/ves$/, 'fe'),
    word.replace(/ses$/, 'sis'),
    word.replace(/men$/, 'man'),
  ].filter((stem) => stem !== word);
  return PLURALS.get(word) ?? [...withoutS(word), ...others].find((stem) => lookUp(lexicon, stem).noun);
}

const guessWithoutS = (word: string): string => (/(us|is)$/.test(word) ? word : (withoutS(word)[0] ?? word));

function guessVerbStem(word: string): string {
  const [first, second = ''] = withoutEnding(word);
  if (first === undefined) return guessWithoutS(word);
  return first === `${second}e` && !SILENT_E.test(second) ? second : first;
}

function infinitive(lexicon: Lexicon, word: string, form: string): string {
  const listed = lookUp(lexicon, word).verb > 0;
  if (listed && (form === 'VB' || form === 'VBP')) return word;
  if (listed && word.endsWith('eed')) return word;
  return knownVerbStem(lexicon, word) ?? (listed ? word : guessVerbStem(word));
}

function singular(lexicon: Lexicon, word: string, form: string): string {
  if (!form.endsWith('S')) return word;
  return knownNounStem(lexicon, word) ?? (lookUp(lexicon, word).noun ? word : guessWithoutS(word));
}

const splitAtHyphen = (word: string): [string, string] => {
  const cut = word.lastIndexOf('-', word.length - 2) + 1;
  return [word.slice(0, cut), word.slice(cut)];
};

/** In lower case. Of a hyphenated word, the last part inflects. */
export function lemma(lexicon: Lexicon, text: string, { pos, form }: Tag): string {
  const word = text.toLowerCase();
  // An acronym's plural is in its small "s": "APIs", but "DNS".
  if (/\p{Lu}{2}s$/u.test(text)) return word.slice(0, -1);
  if (pos === 'PROPN' && text.endsWith('S')) return word;
  if (word === "n't") return 'not';
  if (form === 'MD') return VERB_FORMS.get(word) ?? word;
  const [front, last] = splitAtHyphen(word);
  if (pos === 'VERB' || pos === 'AUX') return front + infinitive(lexicon, last, form);
  return pos === 'NOUN' || pos === 'PROPN' ? front + singular(lexicon, last, form) : word;
}

function joinedEntry(lexicon: Lexicon, whole: string): Entry {
  const word = lexicon.get(whole) ? whole : splitAtHyphen(whole)[1];
  const own = lookUp(lexicon, word);
  const noun = lookUp(lexicon, knownNounStem(lexicon, word) ?? '');
  const verbStem = knownVerbStem(lexicon, word);
  const graded = /^(.{3,}?)(?:er|est)$/.exec(word)?.[1]?.replace(/i$/, 'y');
  const degree = graded && !own.noun ? lookUp(lexicon, graded).adjective || lookUp(lexicon, `${graded}e`).adjective : 0;
  return {
    noun: Math.max(own.noun, noun.noun),
    verb: Math.max(own.verb, verbStem === undefined ? 0 : lookUp(lexicon, verbStem).verb || 1),
    adjective: own.adjective || degree,
    adverb: own.adverb,
    topic: noun.topic || own.topic,
  };
}

const entriesIn = memoised((_: Lexicon) => new Map<string, Entry>());

/** The entry of a word in lower case, joined with those of the stems that it may be a form of. */
export function inflectedEntry(lexicon: Lexicon, word: string): Entry {
  const known = entriesIn(lexicon);
  const entry = known.get(word) ?? joinedEntry(lexicon, word);
  known.set(word, entry);
  return entry;
}
