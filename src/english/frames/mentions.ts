// A noun phrase from its determiner to its head: "none of the three damaged cartons", "the clerk's 5 minute timer".

import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, DETERMINERS, PARTITIVES, POSSESSIVES, PRONOUNS } from '../lexicon/function-words.js';
import { GENERALITIES } from '../lexicon/leanings.js';
import { COMPARATORS, CURRENCIES, FRACTIONS, NUMBERS } from '../lexicon/quantities.js';
import { ADJECTIVES, NOUNS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import { verbBehind, verbOfDoer } from './derivation.js';
import type { Determiner, Measure, Mention, Modifier, Pronoun } from './frame.js';
import { isExact, measureAt, openEndAt, unitOf } from './measures.js';
import {
  cachedAt,
  hasForm,
  indexAfter,
  isAt,
  isPunctuationAt,
  isTagged,
  type Parsed,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';

const PLURAL_PRONOUNS: readonly Pronoun[] = ['they', 'these', 'both', 'we'];

/** A mention whose head is one word, with nothing else said of it. */
export function bareMention(line: SentenceReader, from: number, head: number, to: number): Mention {
  const { span, lower, lemma, form, pos } = line.words[head] as Lexeme;
  const noun = pos === 'NOUN' || pos === 'PROPN' ? lemma : lower;
  const before = line.words[head - 1]?.lemma;
  const senses = [...NOUNS.of(noun), ...(head > from ? NOUNS.of(`${before} ${noun}`) : [])];
  const [verb, does] = [verbBehind(noun, line), verbOfDoer(noun, line)];
  const wording = wordingOf(line, from, to);
  // Without a spread, which would make every field after it slow to add.
  return {
    kind: 'mention',
    span: wording.span,
    text: wording.text,
    logical: wording.logical,
    at: span,
    word: lower,
    noun,
    senses,
    verb,
    does,
    determiner: 'bare',
    modifiers: [],
    suffix: [],
    plural: /^NNP?S$/.test(form) || NOUNS.of(lower).includes('plural'),
    proper: pos === 'PROPN',
    attachments: [],
    restrictions: [],
    sequels: [],
    remarks: [],
  };
}

export const pronounMention = (line: SentenceReader, from: number, to: number, pronoun: Pronoun): Mention => ({
  pronoun,
  ...bareMention(line, from, from, to),
  proper: false,
  plural: PLURAL_PRONOUNS.includes(pronoun),
});

/** "Letter by letter", "step by step" */
export const isPiecemeal = (line: SentenceReader, at: number): boolean =>
  isAt(line, at + 1, 'by') && hasForm(line, at, 'NN') && line.words[at]?.lower === line.words[at + 2]?.lower;

const isNoun = (line: SentenceReader, at: number): boolean =>
  !isPiecemeal(line, at) &&
  isTagged(line, at, 'NOUN', 'PROPN', 'X') &&
  !ADVERBS.at(line.words, at, 'manner') &&
  !isAt(line, at, 'alone');

export const isParticiple = (line: SentenceReader, at: number): boolean =>
  isTagged(line, at, 'VERB') && hasForm(line, at, 'VBN', 'VBD');

/** "*More* than two" and "*maximum* two" bound a number, where "the *maximum* load" describes. */
function opensBound(line: SentenceReader, at: number): boolean {
  const comparator = COMPARATORS.at(line.words, at, '<', '>', '<=', '>=', '=');
  return (
    comparator !== undefined &&
    !(comparator.end === at + 1 && isTagged(line, at - 1, 'DET', 'PRON') && !measureAt(line, at))
  );
}

const isQuality = (line: SentenceReader, at: number): boolean =>
  (isTagged(line, at, 'ADJ') && !opensBound(line, at) && !isAt(line, at, 'examples', 'other', 'preposition')) ||
  isParticiple(line, at) ||
  // "*Read-only* mode"
  (isTagged(line, at, 'ADV') && /.-./.test(line.words[at]?.lower ?? '') && isNoun(line, at + 1)) ||
  (isTagged(line, at, 'VERB') && hasForm(line, at, 'VBG') && !isAt(line, at, 'examples', 'preposition'));

/** The index of the noun that the words from here lead up to, over adjectives, participles and numbers. */
function nounAhead(line: SentenceReader, from: number): number | undefined {
  for (let at = from; at < line.words.length; at++) {
    if (isNoun(line, at)) return at;
    // "A private*/*incognito window"
    if (at > from && isPunctuationAt(line, at, '/') && line.words[at]?.attached && isNoun(line, at + 1)) return at + 1;
    // "Personal *and* payment information"
    if (
      at > from &&
      isTagged(line, at - 1, 'ADJ') &&
      isAt(line, at, 'and', 'or') &&
      isNoun(line, at + 1) &&
      isNoun(line, at + 2)
    )
      return at + 1;
    const joins =
      at > from &&
      isQuality(line, at - 1) &&
      isQuality(line, at + 1 + Number(isPunctuationAt(line, at, ',') && isAt(line, at + 1, 'and', 'or')));
    const isJoint = joins && (isPunctuationAt(line, at, ',/') || isAt(line, at, 'and', 'or'));
    const grades =
      isTagged(line, at, 'ADV') && isQuality(line, at + 1) && !isAt(line, at, 'not', 'never', 'sequence', 'wh');
    const afterComma = isAt(line, at, 'and', 'or') && isPunctuationAt(line, at - 1, ',') && at - 1 > from;
    if (!isQuality(line, at) && !isTagged(line, at, 'NUM') && !isJoint && !grades && !afterComma) return undefined;
  }
  return undefined;
}

/** Whether a preposition with a capital opens a name here: the "On" of "On Hold". */
export const isPlaceName = (line: SentenceReader, at: number): boolean =>
  isTagged(line, at, 'PROPN') && isAt(line, at, 'particle');

/** The index of the head of the nouns from here. A quality between two nouns joins them only if the parser says so. */
function headFrom(line: SentenceReader, first: number): number {
  let head = first;
  for (;;) {
    const skips =
      isPunctuationAt(line, head + 1, '/&') &&
      isNoun(line, head + 2) &&
      (line.words[head + 1]?.attached || isTagged(line, head, 'PROPN'));
    const next = skips ? head + 2 : nounAhead(line, head + 1);
    if (
      next === undefined ||
      /^\p{Lu}$/u.test(line.words[next]?.text ?? '') ||
      (isPlaceName(line, next) && isTagged(line, head, 'NOUN'))
    )
      return head;
    const parent = line.words[head]?.head ?? -1;
    const isCompound =
      parent > head && /^(compound|amod|obl|nmod)/.test(line.words[head]?.label ?? '') && parent <= next + 2;
    if (next > head + 1 && !skips && !isCompound) return head;
    head = next;
  }
}

function modifierAt(line: SentenceReader, at: number): Modifier[] {
  const { lower, span, pos, asAdjective } = line.words[at] as Lexeme;
  if (pos === 'PUNCT' || pos === 'CCONJ' || isPunctuationAt(line, at, '/&')) return [];
  const isDone = isParticiple(line, at) || (pos === 'ADJ' && /[a-z]{3}ed$/.test(lower));
  const kind = isDone
    ? 'participle'
    : pos === 'NUM'
      ? 'number'
      : pos === 'ADJ' || (pos === 'PROPN' && asAdjective > 1)
        ? 'adjective'
        : 'noun';
  return [
    {
      word: lower,
      kind,
      capitalised: pos === 'PROPN' || (at > 0 && /^\p{Lu}\p{Ll}/u.test(line.words[at]?.text ?? '')),
      senses: ADJECTIVES.of(lower),
      span,
    },
  ];
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

/** The "3" of "step 3" and the "A" of "process A". */
function hasSuffix(line: SentenceReader, head: number): boolean {
  const next = line.words[head + 1];
  if (/^\p{Lu}$/u.test(next?.text ?? '') && !isTagged(line, head + 1, 'PRON')) return true;
  const isStep = NOUNS.of(line.words[head]?.lemma ?? '').includes('step');
  if (isStep && /^\d/.test(next?.text ?? '')) return true;
  const measure = measureAt(line, head + 1);
  const isPlain = measure?.end === head + 2 && !unitOf(measure.value) && /^\d/.test(next?.text ?? '');
  return isPlain && !hasForm(line, head, 'NNS') && nounAhead(line, head + 2) === undefined;
}

/** The modifiers and the head, from `start`. The phrase itself began at `from`. */
function nounsAt(line: SentenceReader, from: number, start: number): Parsed<Mention> | undefined {
  const first = nounAhead(line, start);
  // "The latter", "the following", "the oldest": after a determiner, a quality stands for a noun.
  const standsAlone = start > from && (isQuality(line, start) || isTagged(line, start, 'NUM', 'SYM'));
  if (first === undefined && !standsAlone) return undefined;
  const head = first === undefined ? start + Number(isTagged(line, start + 1, 'NUM')) : headFrom(line, first);
  const isNumbered = hasSuffix(line, head);
  // "Steps 1*–7*"
  const isRange = isNumbered && isPunctuationAt(line, head + 2, '-–') && isTagged(line, head + 3, 'NUM');
  const end = head + 1 + (isRange ? 3 : Number(isNumbered));
  const modifiers = range(start, head).flatMap((at) => modifierAt(line, at));
  const suffix = line.words.slice(head + 1, end).map(({ lower }) => lower);
  return { value: { ...bareMention(line, from, head, end), modifiers, suffix }, end };
}

function withMeasure(
  line: SentenceReader,
  from: number,
  start: number,
  determiner: Determiner,
): Parsed<Mention | Measure> | undefined {
  const measure = measureAt(line, start);
  if (!measure) return undefined;
  const { bounds } = measure.value;
  const isCount = !unitOf(measure.value);
  const of = indexAfter(line, measure.end, 'of');
  const whole = of === undefined ? undefined : mentionAt(line, of);
  if (whole?.value.kind === 'mention' && (isCount || !MARKERS.at(line.words, of ?? 0))) {
    const measured = isCount
      ? { count: bounds, total: whole.value.count?.[0]?.value, partitive: true, determiner: 'indefinite' as const }
      : { size: measure.value };
    return { value: { ...whole.value, ...wordingOf(line, from, whole.end), ...measured }, end: whole.end };
  }
  const counted =
    isCount || isNoun(line, measure.end) || start > from ? nounsAt(line, measure.end, measure.end) : undefined;
  if (!counted) {
    const isAll = start > from && isCount;
    const all = { ...pronounMention(line, from, measure.end, 'they'), count: bounds, partitive: true };
    return isAll && bounds[0]?.value !== 1
      ? { value: all, end: measure.end }
      : start > from && isCount
        ? undefined
        : measure;
  }
  // "4 pm" counts nothing.
  const isName =
    (start > from || counted.value.senses.includes('moment')) &&
    isExact(measure.value) &&
    !counted.value.plural &&
    bounds[0]?.value !== 1 &&
    !CURRENCIES.at(line.words, start);
  const name = isName ? nounsAt(line, from, start) : undefined;
  if (name?.end === counted.end) return name;
  // "100 units or more", "one animal at most"
  const open =
    isCount && isExact(measure.value) && nounAhead(line, counted.end + 2) === undefined
      ? openEndAt(line, counted.end)
      : undefined;
  const end = open?.end ?? counted.end;
  const measured = isCount
    ? { count: bounds.map((bound) => (open ? { ...bound, operator: open.value } : bound)) }
    : { size: measure.value };
  const value = { ...counted.value, ...wordingOf(line, from, end), ...measured };
  return { value: determiner === 'bare' && isCount ? { ...value, determiner: 'indefinite' } : value, end };
}

function afterDeterminer(
  line: SentenceReader,
  from: number,
  start: number,
  determiner: Determiner,
): Parsed<Mention | Measure> | undefined {
  const found = withMeasure(line, from, start, determiner) ?? nounsAt(line, from, start);
  if (found?.value.kind !== 'mention' || determiner === 'bare') return found;
  return { ...found, value: { ...found.value, determiner } };
}

/** The noun phrase after "the clerk's" or "its", with its possessor. */
function afterPossessor(
  line: SentenceReader,
  from: number,
  start: number,
  possessor: Mention,
): Parsed<Mention | Measure> | undefined {
  const found = afterDeterminer(line, from, start, 'definite');
  return found?.value.kind === 'mention'
    ? { ...found, value: { ...found.value, possessor, ...(possessor.pronoun === 'nobody' && { determiner: 'no' }) } }
    : undefined;
}

function partitiveAt(line: SentenceReader, at: number): Parsed<Mention> | undefined {
  const quantifier = PARTITIVES.at(line.words, at);
  const whole = quantifier && mentionAt(line, quantifier.end);
  if (!quantifier || whole?.value.kind !== 'mention') return undefined;
  // The "three" of "none of the three cartons" says how many there are, and not how many are meant.
  const value = { ...whole.value, ...wordingOf(line, at, whole.end), determiner: quantifier.name, partitive: true };
  return { value, end: whole.end };
}

function simpleMentionAt(line: SentenceReader, at: number): Parsed<Mention | Measure> | undefined {
  const { words } = line;
  if (words[at]?.literal) return nounsAt(line, at, at);
  // "*One* who attends is sworn."
  if (NUMBERS.at(words, at, '1') && isAt(line, at + 1, 'relative', 'whose'))
    return { value: { ...bareMention(line, at, at, at + 1), determiner: 'indefinite' }, end: at + 1 };
  // "*At least* a locked door" says no more than the rest does.
  const least = COMPARATORS.at(words, at, '>=');
  const one =
    least && FRACTIONS.at(words, least.end, '1') && !measureAt(line, at) ? mentionAt(line, least.end) : undefined;
  if (one) return { ...one, value: { ...one.value, ...wordingOf(line, at, one.end) } };
  const possessive = POSSESSIVES.at(words, at);
  const own =
    possessive && afterPossessor(line, at, possessive.end, pronounMention(line, at, possessive.end, possessive.name));
  const determiner =
    isAt(line, at, 'neither') && isTagged(line, at + 1, 'PROPN', 'PRON') ? undefined : DETERMINERS.at(words, at);
  // "*A third* of the price" is a share of it, and no further thing.
  const share = determiner?.name === 'another' && determiner.end > at + 1 && isAt(line, determiner.end, 'of');
  if (share) return { value: { ...bareMention(line, at, at + 1, at + 2), determiner: 'indefinite' }, end: at + 2 };
  const pronoun = /^(IT|US)$/.test(words[at]?.text ?? '') ? undefined : PRONOUNS.at(words, at);
  const isShort = pronoun && determiner && pronoun.end > determiner.end;
  const measure = measureAt(line, at) && afterDeterminer(line, at, at, 'bare');
  const named = determiner && !isShort ? afterDeterminer(line, at, determiner.end, determiner.name) : undefined;
  // "All its", "all the": two determiners in a row.
  const doubled = !named && determiner?.name === 'all' ? mentionAt(line, determiner.end) : undefined;
  if (doubled?.value.kind === 'mention')
    return { value: { ...doubled.value, ...wordingOf(line, at, doubled.end), determiner: 'all' }, end: doubled.end };
  // "*Those* who do not reply" are any who do not.
  if (pronoun?.name === 'these' && isAt(line, pronoun.end, 'who'))
    return { value: pronounMention(line, at, pronoun.end, 'anyone'), end: pronoun.end };
  const stands = pronoun && { value: pronounMention(line, at, pronoun.end, pronoun.name), end: pronoun.end };
  return (
    partitiveAt(line, at) ??
    own ??
    (isShort ? stands : undefined) ??
    measure ??
    named ??
    stands ??
    (determiner ? quantifierAlone(line, at) : nounsAt(line, at, at))
  );
}

/** "Each follows these steps", "if any fail". */
function quantifierAlone(line: SentenceReader, at: number): Parsed<Mention> | undefined {
  const isSome = GENERALITIES.at(line.words, at, 'share') && hasForm(line, at + 1, 'MD', 'VBP');
  const quantifier = isSome
    ? ({ name: 'any', end: at + 1 } as const)
    : DETERMINERS.at(line.words, at, 'each', 'all', 'any', 'no', 'not-all', 'another');
  if (!quantifier || (quantifier.name === 'no' && !isAt(line, at, 'neither'))) return undefined;
  const value = { ...pronounMention(line, at, quantifier.end, 'they'), determiner: quantifier.name, partitive: true };
  return { value, end: quantifier.end };
}

function readMention(line: SentenceReader, at: number): Parsed<Mention | Measure> | undefined {
  let found = simpleMentionAt(line, at);
  while (found?.value.kind === 'mention' && [undefined, 'anyone', 'nobody'].includes(found.value.pronoun)) {
    const start =
      indexAfter(line, found.end, 'possessive') ??
      (/^'\s?s$/.test(line.words[found.end]?.lower ?? '') ? found.end + 1 : undefined);
    const next = start === undefined ? undefined : afterPossessor(line, at, start, found.value);
    if (!next) break;
    found = next;
  }
  return found;
}

export function mentionAt(line: SentenceReader, at: number): Parsed<Mention | Measure> | undefined {
  return cachedAt(readMention, line, at);
}

/** An adjective or a participle where a noun could stand: "marks it as *taken*". */
export function qualityAt(line: SentenceReader, at: number): Parsed<Mention> | undefined {
  const head = indexAfter(line, at, 'degree') ?? at;
  if (!isQuality(line, head) && !isAt(line, head, 'particle')) return undefined;
  const modifiers = range(at, head).flatMap((one) => modifierAt(line, one));
  return { value: { ...bareMention(line, at, head, head + 1), modifiers, adjectival: true }, end: head + 1 };
}
