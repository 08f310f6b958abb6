// Ranges in words: "less than 500 pounds", "at least 18 but not over 65", "$10,000 or more".
import type { Comparison, Expression } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { binary, joined } from './expressions.js';

const NUMERALS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER = `(?:[$€£]|eur |usd |gbp )? ?(-?\\d+(?:,\\d{3})*(?:\\.\\d+)?(?![,.]?\\d)|(?:${NUMERALS.join('|')})\\b)`;

const MORE = '(?:more|greater|higher|larger|longer|bigger|older|heavier|later|warmer)';
const LESS = '(?:less|fewer|lower|smaller|shorter|younger|lighter|earlier|colder)';

const BOUNDS: readonly (readonly [Comparison, string])[] = [
  [
    '>=',
    `(?:at least|equal to or (?:over|above|${MORE} than)|${MORE} than or equal to|at or above|reach(?:es)?|>=|≥) ${NUMBER}`,
  ],
  [
    '<=',
    `(?:at most|up to|equal to or (?:under|below|${LESS} than)|${LESS} than or equal to|at or below|<=|≤) ${NUMBER}`,
  ],
  ['>=', `${NUMBER}(?: \\S+)? (?:or|and) (?:${MORE}|over|above)\\b(?! than| ?[$€£\\d])`],
  ['<=', `${NUMBER}(?: \\S+)? (?:or|and) (?:${LESS}|under|below)\\b(?! than| ?[$€£\\d])`],
  ['>', `(?:${MORE} than|over|above|exceeds?|exceeding|in excess of|>) ${NUMBER}`],
  ['<', `(?:${LESS} than|under|below|<) ${NUMBER}`],
  ['=', `(?:exactly|equals?|equal to|=|\\bis) ${NUMBER}(?! ?\\S* (?:or|and|to) )`],
];
const BOUND = new RegExp(BOUNDS.map(([, source]) => `((?:\\bnot? |n't )?)${source}`).join('|'), 'g');
const ANY_NUMBER = new RegExp(`\\d|\\b(?:${NUMERALS.join('|')})\\b`);
const BETWEEN = new RegExp(`(?:between|from) ${NUMBER}(?: \\S+)? (?:and|to) ${NUMBER}`);
const OPPOSITE: Readonly<Record<Comparison, Comparison>> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '=': '!=',
  '!=': '=',
};

export const numberIn = (word: string): number =>
  NUMERALS.includes(word) ? NUMERALS.indexOf(word) : Number(word.replaceAll(',', ''));

function boundsIn(words: string): (readonly [Comparison, number])[] {
  if (!ANY_NUMBER.test(words)) return [];
  const [, low, high] = BETWEEN.exec(words) ?? [];
  if (low && high)
    return [
      ['>=', numberIn(low)],
      ['<=', numberIn(high)],
    ];
  return [...words.matchAll(BOUND)].flatMap((match) =>
    BOUNDS.flatMap(([operator], i) => {
      const [negated, number] = [match[2 * i + 1], match[2 * i + 2]];
      return number === undefined ? [] : [[negated ? OPPOSITE[operator] : operator, numberIn(number)] as const];
    }),
  );
}

/** What `words` say of a quantity, if they set it any bound. */
export function rangeIn(words: string, quantity: () => Expression, span: Span): Expression | undefined {
  const bounds = boundsIn(words);
  const [first, ...rest] = bounds.map(([operator, value]) => ({
    ...binary(operator, quantity(), { kind: 'literal', value, span }),
    span,
  }));
  const outside =
    bounds.length === 2 &&
    / or (?!more|less|over|under|above|below|equal)|\d\S* (?:\S+ )?or (?:more than|over|above) ?[$€£\d]/.test(words);
  return first && joined(outside ? 'or' : 'and', first, ...rest);
}
