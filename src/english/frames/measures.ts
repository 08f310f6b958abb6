// The one reader of quantities: "$5k", "2,5 kg", "1 hour and 40 minutes", "no more than ninety", "between 3 and 7 °C".

import { ADVERBS, GRAMMAR } from '../lexicon/function-words.js';
import {
  COMPARATORS,
  CURRENCIES,
  DATES,
  FRACTIONS,
  NUMBERS,
  OPEN_ENDS,
  RANGES,
  REPEATS,
  SCALES,
  TIME_UNITS,
  UNITS,
} from '../lexicon/quantities.js';
import type { Amount, Bound, Measure, Operator } from './frame.js';
import {
  cachedAt,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';

const DIGITS = /^([-+]?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,3}(?:\.\d{3}){2,}|\d*\.?\d+))-?(\p{L}*|%)$/u;

const alone = (word: string) => [{ lower: word, lemma: word.replace(/(?<=..)s$/, '') }];

const figureOf = (digits: string): number => Number(digits.replace(/\.\d+\./.test(digits) ? /\./g : /,/g, ''));

/** A number in figures. Its scale or its unit may be written onto it: "5k", "750kg", "5-minute". */
function figuresAt({ words }: SentenceReader, at: number): Parsed<Amount> | undefined {
  const [word, comma, fraction] = words.slice(at, at + 3);
  const isDecimalComma = comma?.text === ',' && comma.attached && fraction?.attached && /^\d/.test(fraction.text);
  const written = isDecimalComma ? `${word?.lower}.${fraction.lower}` : word?.lower;
  const [, digits, tail = ''] = DIGITS.exec(written ?? '') ?? [];
  if (digits === undefined || word?.literal) return undefined;
  const end = at + (isDecimalComma ? 3 : 1);
  const isMoney = CURRENCIES.at(words, at - 1) !== undefined;
  const scale = isMoney && tail === 'm' ? '1000000' : SCALES.at(alone(tail), 0)?.name;
  const unit = scale ? undefined : UNITS.at(alone(tail), 0)?.name;
  if (tail !== '' && !scale && !unit) return undefined;
  return { value: { value: figureOf(digits) * Number(scale ?? 1), ...(unit && { unit }) }, end };
}

/** "ninety", "twenty-five", "twenty five" */
function spelledAt({ words }: SentenceReader, at: number): Parsed<Amount> | undefined {
  const lower = words[at]?.lower ?? '';
  const pieces = (lower.includes('-') ? lower.split('-') : [lower]).map((piece) => NUMBERS.at(alone(piece), 0)?.name);
  const listed = NUMBERS.at(words, at);
  if (!listed && pieces.some((piece) => piece === undefined)) return undefined;
  const value = listed ? Number(listed.name) : pieces.reduce((sum, piece) => sum + Number(piece), 0);
  const end = listed?.end ?? at + 1;
  const units = value >= 20 && value % 10 === 0 ? NUMBERS.at(words, end) : undefined;
  return units && Number(units.name) < 10
    ? { value: { value: value + Number(units.name) }, end: units.end }
    : { value: { value }, end };
}

/** The "an" of "an hour" is a number. That of "an order" is not. */
function fractionAt({ words }: SentenceReader, at: number): Parsed<Amount> | undefined {
  const fraction = FRACTIONS.at(words, at);
  const unit = fraction && UNITS.at(words, fraction.end);
  const isTime =
    unit &&
    TIME_UNITS.has(unit.name) &&
    !/^(NOUN|PROPN)$/.test(words[unit.end]?.pos ?? '') &&
    words[fraction.end]?.pos !== 'ADJ';
  const counts = fraction && (isTime || SCALES.at(words, fraction.end));
  return counts ? { value: { value: Number(fraction.name) }, end: fraction.end } : undefined;
}

function numberAt(line: SentenceReader, at: number): Parsed<Amount> | undefined {
  const minus = RANGES.at(line.words, at, 'minus');
  const start = minus?.end ?? at;
  const number = figuresAt(line, start) ?? spelledAt(line, start) ?? fractionAt(line, start);
  if (!number) return undefined;
  let { end } = number;
  let value = number.value.value * (minus ? -1 : 1);
  for (let scale = SCALES.at(line.words, end); scale; scale = SCALES.at(line.words, end)) {
    value *= Number(scale.name);
    ({ end } = scale);
  }
  return { value: { ...number.value, value: Number(value.toPrecision(14)) }, end };
}

/** A unit with a slash in it, which may be one word or three. */
function rateAt(words: SentenceReader['words'], at: number): Parsed<string> | undefined {
  const end = words[at + 1]?.text === '/' && words[at + 1]?.attached ? at + 3 : at + 1;
  const written = words
    .slice(at, end)
    .map(({ lower }) => lower)
    .join('');
  return /^[a-z]{1,4}\/[a-z]+\d?$/.test(written) && (UNITS.at(words, at)?.end ?? 0) < end && !GRAMMAR.at(words, at)
    ? { value: written.replace('/', '_per_'), end }
    : undefined;
}

function simpleAmountAt(line: SentenceReader, at: number): Parsed<Amount> | undefined {
  const { words } = line;
  const fortnight = DATES.at(words, at, 'fortnight');
  if (fortnight) return { value: { value: 2, unit: 'weeks' }, end: fortnight.end };
  const currency = CURRENCIES.at(words, at);
  const number = numberAt(line, currency?.end ?? at);
  if (!number || number.value.unit) return number;
  // "15 m/s", "600 W/m2"
  const rate = currency ? undefined : rateAt(words, number.end);
  if (rate) return { value: { ...number.value, unit: rate.value }, end: rate.end };
  const unit = currency
    ? { ...currency, end: number.end }
    : (CURRENCIES.at(words, number.end) ?? UNITS.at(words, RANGES.at(words, number.end, 'further')?.end ?? number.end));
  return unit ? { value: { ...number.value, unit: unit.name }, end: unit.end } : number;
}

/** "1 hour and 40 minutes" is one amount, in its smaller unit. */
function readAmount(line: SentenceReader, at: number): Parsed<Amount> | undefined {
  const first = simpleAmountAt(line, at);
  const large = TIME_UNITS.get(first?.value.unit ?? '');
  if (!first || !large) return first;
  const next = isAt(line, first.end, 'and') ? first.end + 1 : first.end;
  const half = FRACTIONS.at(line.words, next, '0.5');
  if (half && next > first.end) return { value: { ...first.value, value: first.value.value + 0.5 }, end: half.end };
  const second = simpleAmountAt(line, next);
  const small = TIME_UNITS.get(second?.value.unit ?? '');
  if (!second || !small || small >= large) return first;
  return {
    value: { ...second.value, value: (first.value.value * large) / small + second.value.value },
    end: second.end,
  };
}

export const amountAt = (line: SentenceReader, at: number): Parsed<Amount> | undefined =>
  cachedAt(readAmount, line, at);

type Bounds = Pick<Measure, 'bounds' | 'outside'>;

/** "between 3 and 7 °C", "outside 2 °C to 8 °C", "200 to 2,000" */
function rangeAt(line: SentenceReader, at: number): Parsed<Bounds> | undefined {
  const { words } = line;
  // "3-5 days" is one word and its unit.
  const [, least, most] = /^(\d+)[-–](\d+)$/.exec(words[at]?.text ?? '') ?? [];
  const shared = Number(least) < Number(most) ? UNITS.at(words, at + 1) : undefined;
  if (shared) {
    const bound = (operator: Operator, digits = ''): Bound => ({ operator, value: Number(digits), unit: shared.name });
    return { value: { bounds: [bound('>=', least), bound('<=', most)] }, end: shared.end };
  }
  const opener = RANGES.at(words, at, 'inside', 'outside');
  const low = amountAt(line, opener?.end ?? at);
  const joint = low && (opener || !isAt(line, low.end, 'and')) ? RANGES.at(words, low.end, 'joint') : undefined;
  const high = joint && amountAt(line, joint.end);
  if (!low || !high) return undefined;
  const unit = high.value.unit ?? low.value.unit;
  const bounds: Bound[] = [
    { operator: '>=', ...(unit && { unit }), ...low.value },
    { operator: '<=', ...(unit && { unit }), ...high.value },
  ];
  const end =
    RANGES.at(words, isPunctuationAt(line, high.end, ',') ? high.end + 1 : high.end, 'inclusive')?.end ?? high.end;
  return { value: { bounds, ...(opener?.name === 'outside' && { outside: true }) }, end };
}

/** The "or more" after a number. In "5 kg or more than the limit", it is not the number's. */
export function openEndAt(line: SentenceReader, at: number): Parsed<Operator> | undefined {
  const open = OPEN_ENDS.at(line.words, at);
  return open && !isAt(line, open.end, 'than') && !amountAt(line, open.end)
    ? { value: open.name, end: open.end }
    : undefined;
}

function boundAt(line: SentenceReader, at: number): Parsed<Bound> | undefined {
  const comparator = COMPARATORS.at(line.words, at);
  const start = comparator?.end ?? at;
  const amount = amountAt(line, RANGES.at(line.words, start, 'about')?.end ?? start);
  if (!amount) return undefined;
  const open = comparator ? undefined : openEndAt(line, amount.end);
  return {
    value: { ...amount.value, operator: comparator?.name ?? open?.value ?? '=', stressed: comparator?.name === '=' },
    end: open?.end ?? amount.end,
  };
}

/** "over 2 kg but under 8 kg" */
function boundsAt(line: SentenceReader, at: number): Parsed<Bounds> | undefined {
  const first = boundAt(line, at);
  if (!first) return undefined;
  const joins = first.value.operator !== '=' && isAt(line, first.end, 'and', 'but');
  const second = joins ? boundAt(line, first.end + 1) : undefined;
  if (!second || second.value.operator === '=') return { value: { bounds: [first.value] }, end: first.end };
  const unit = second.value.unit ?? first.value.unit;
  return {
    value: { bounds: [first.value, second.value].map((one) => ({ ...(unit && { unit }), ...one })) },
    end: second.end,
  };
}

function readMeasure(line: SentenceReader, at: number): Parsed<Measure> | undefined {
  const found = rangeAt(line, at) ?? boundsAt(line, at);
  return found && { value: { kind: 'measure', ...wordingOf(line, at, found.end), ...found.value }, end: found.end };
}

export function measureAt(line: SentenceReader, at: number): Parsed<Measure> | undefined {
  return cachedAt(readMeasure, line, at);
}

export const unitOf = ({ bounds }: Measure): string | undefined => bounds[0]?.unit;

export const isDuration = (measure: Measure): boolean => TIME_UNITS.has(unitOf(measure) ?? '');

export const isExact = ({ bounds }: Measure): boolean => bounds.length === 1 && bounds[0]?.operator === '=';

/** "twice", "only once", "at most three times". A "once" that opens a clause is a marker. */
export function timesAt(line: SentenceReader, at: number): Parsed<Measure> | undefined {
  const comparator = COMPARATORS.at(line.words, at);
  const repeat = REPEATS.at(line.words, comparator?.end ?? at);
  const opensClause = (next: number): boolean =>
    !comparator && !isEnd(line, next) && !isTagged(line, next, 'ADP', 'CCONJ', 'PUNCT', 'ADV', 'SCONJ');
  if (ADVERBS.at(line.words, at, 'again')) return undefined;
  if (repeat && !(repeat.name === '1' && opensClause(repeat.end))) {
    const open = comparator ? undefined : openEndAt(line, repeat.end);
    const end = open?.end ?? repeat.end;
    const bounds: Bound[] = [
      {
        operator: comparator?.name ?? open?.value ?? '=',
        value: Number(repeat.name),
        stressed: comparator?.name === '=',
      },
    ];
    return { value: { kind: 'measure', ...wordingOf(line, at, end), bounds }, end };
  }
  const count = measureAt(line, at);
  const end = count && !unitOf(count.value) ? RANGES.at(line.words, count.end, 'times')?.end : undefined;
  if (!count || !end) return undefined;
  // "Three times at most."
  const open = isExact(count.value) ? openEndAt(line, end) : undefined;
  const bounds = count.value.bounds.map((bound) => (open ? { ...bound, operator: open.value } : bound));
  return { value: { ...count.value, ...wordingOf(line, at, open?.end ?? end), bounds }, end: open?.end ?? end };
}
