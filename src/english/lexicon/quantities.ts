import { WordClasses } from './word-classes.js';

/** Each class is named by its value. */
export const NUMBERS = new WordClasses({
  0: 'zero, nought',
  1: 'one',
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  10: 'ten',
  11: 'eleven',
  12: 'twelve, a dozen',
  13: 'thirteen',
  14: 'fourteen',
  15: 'fifteen',
  16: 'sixteen',
  17: 'seventeen',
  18: 'eighteen',
  19: 'nineteen',
  20: 'twenty',
  30: 'thirty',
  40: 'forty',
  50: 'fifty',
  60: 'sixty',
  70: 'seventy',
  80: 'eighty',
  90: 'ninety',
} as Record<string, string>);

/** Numbers only before a unit or a scale: "an hour", "half a million". */
export const FRACTIONS = new WordClasses({
  1: 'a|an, another, a further',
  0.5: 'half a|an, a half',
  0.25: 'a quarter of a|an',
} as Record<string, string>);

export const SCALES = new WordClasses({
  100: 'hundred',
  1000: 'thousand, k',
  1000000: 'million, mn',
  1000000000: 'billion, bn',
} as Record<string, string>);

/** "Twice" is two times. */
export const REPEATS = new WordClasses({ 1: 'once', 2: 'twice', 3: 'thrice' } as Record<string, string>);

/** These may stand before their number too. */
export const CURRENCIES = new WordClasses({
  USD: '$, us $, us$, usd, us? dollar, dollars',
  EUR: '€, eur, euro, euros',
  GBP: '£, gbp, pound sterling?, pounds sterling?',
  JPY: '¥, jpy, yen',
  CHF: 'chf, swiss? franc',
  CAD: 'cad',
  AUD: 'aud',
  INR: '₹, inr, rupee',
});

/** Each class is named as in `language/units.ts`. */
export const UNITS = new WordClasses({
  milliseconds: 'millisecond, ms, msec',
  seconds: 'second, seconds, sec, secs, s',
  minutes: 'minute, minutes, min, mins, min.',
  hours: 'hour, hours, hr, hrs, h',
  days: 'calendar|full|whole? day, days',
  weeks: 'week, weeks',
  months: 'calendar? month, months',
  years: 'year, years, year old, year of age',
  business_days: 'business|working|work day, workday, weekday',
  ug: 'µg, μg, ug, mcg, microgram',
  mg: 'mg, milligram',
  g: 'g, gram, gramme',
  kg: 'kg, kgs, kilo, kilos, kilogram, kilogramme',
  tonnes: 'tonne, tonnes, metric? ton, t',
  oz: 'oz, ounce',
  lb: 'lb, lbs',
  mm: 'mm, millimetre, millimeter',
  cm: 'cm, centimetre, centimeter',
  m: 'm, metre, meter',
  km: 'km, kilometre, kilometer',
  inch: 'inch, inches',
  ft: 'ft, foot, feet',
  miles: 'mile',
  ul: 'µl, μl, ul, microlitre, microliter',
  ml: 'ml, millilitre, milliliter',
  litres: 'l, litre, liter, litres, liters',
  celsius: '° c, °c, ℃, º c, ºc, ˚ c, ˚c, degree celsius|centigrade|c?, celsius, °',
  fahrenheit: '° f, °f, ℉, degree fahrenheit|f, fahrenheit',
  percent: '%, percent, per cent',
  bar: 'bar',
  mbar: 'mbar, millibar',
  kpa: 'kpa, kilopascal',
  mpa: 'mpa',
  psi: 'psi',
  watts: 'watt, w',
  kw: 'kw, kilowatt',
  mw: 'mw, megawatt',
  volts: 'volt, v',
  kb: 'kb, kilobyte',
  mb: 'mb, megabyte',
  gb: 'gb, gigabyte',
  tb: 'tb, terabyte',
  rpm: 'rpm',
  rcf: 'rcf, xg, x g, × g, ×g',
  ppm: 'ppm',
  knots: 'knot',
  mph: 'mph, mile per|an hour',
  kph: 'kph, kmh, km / h, km/h, km|kilometre|kilometer per|an hour',
});

const MORE =
  'more|greater|higher|larger|bigger|longer|heavier|older|warmer|hotter|faster|taller|wider|deeper|further|stronger|wetter|damper|louder|thicker|dearer|brighter|steeper';
const LESS =
  'less|fewer|lower|smaller|shorter|lighter|younger|colder|cooler|slower|narrower|cheaper|weaker|drier|quieter|thinner|shallower|closer|nearer';

export const COMPARATORS = new WordClasses({
  '>': `${MORE} than, over, above, in excess of, exceeding, beyond, >`,
  '<': `${LESS} than, under, below, beneath, <`,
  '>=': `at least, no|not ${LESS} than, a minimum of, minimum, ${MORE} than or equal to, equal to or ${MORE} than,
    equal to or over|above, at or above|over, >=, ≥`,
  '<=': `at most, no|not ${MORE} than, a maximum of, maximum, up to, up to and including, ${LESS} than or equal to,
    equal to or ${LESS} than, equal to or under|below, at or below|under, not exceeding, <=, ≤`,
  '=': 'exactly, equal to, precisely, just, only, =',
  '!=': 'not equal to, !=, ≠',
});

/** After the number: "750 kg or less". */
export const OPEN_ENDS = new WordClasses({
  '>=': `or|and ${MORE}, or|and over|above|up|upwards, +, at least, minimum`,
  '<=': `or|and ${LESS}, or|and under|below, at most, maximum`,
});

export const RANGES = new WordClasses({
  /** "Seven *more* days" */
  further: 'more, further, additional',
  inside: 'between, from, in|within|inside the range of|from?, ranging from',
  outside: 'outside the? range? of|from?',
  joint: 'and, to, -, –, through',
  inclusive: 'inclusive',
  about: 'about, around, approximately, roughly, ~',
  minus: 'minus, −',
  times: 'more|further|additional? time|times',
});

export const TIMES = new WordClasses({
  within:
    'within, within the next, no|not later than, no|not more than, in no more than, in less than, in under, inside',
  from: 'of, after, from, following, since',
  any: 'any length|amount of time, any time, as long as needed|necessary, a while, some time, hours, days, weeks',
  later: 'later, afterwards',
  /** After a length of time, these say only that it passed. */
  idle: 'of waiting|inactivity|silence',
  /** They leave the number of times open. */
  often: `any number of times, as often as he|she|they|you like|wish|want|please|need, as often as needed|necessary|required,
    as many times as he|she|they|you like|wish|want|please|need, as many times as needed|necessary|required`,
});

/** The units of time, in seconds, so that "1 hour and 40 minutes" can be added up. */
export const TIME_UNITS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    milliseconds: 0.001,
    seconds: 1,
    minutes: 60,
    hours: 3600,
    days: 86_400,
    business_days: 86_400,
    weeks: 604_800,
    months: 2_592_000,
    years: 31_536_000,
  }),
);

const PERIOD = 'morning|afternoon|evening|night|day|week|weekend|month|quarter|year';
const WEEKDAY = 'monday|tuesday|wednesday|thursday|friday|saturday|sunday';

/** Times that are named by the calendar or the clock, and not measured. */
export const DATES = new WordClasses({
  /** These need no preposition. */
  occasion: `the? next|following|same ${PERIOD}, that|this|last ${PERIOD}, first|last thing, the? next|following|last ${WEEKDAY}`,
  recurring: `each|every ${PERIOD}|${WEEKDAY}`,
  day: `${WEEKDAY}, january|february|march|april|june|july|august|september|october|november|december, noon, midnight, midday`,
  fortnight: 'a|one fortnight',
  /** Before "after", this is one day. */
  lag: 'on? the day',
  /** Before a date, these set a deadline. */
  limit: 'by, no|not later than, on or before',
});
