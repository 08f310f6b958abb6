// Where sentences end. A full stop ends one unless the words on its two sides say otherwise.
import type { Passage } from './document.js';
import { inLiteral, type Run, slice } from './passage.js';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** Abbreviations that always lead into something. */
const LEADING = words('e.g i.e eg ie cf viz vs mr mrs ms dr prof messrs approx incl excl esp resp attn');
/** Abbreviations that may also close a sentence. */
const CLOSING = words(
  'etc inc ltd co corp dept st jr sr al fig figs sec sect para ch art ref rev ver vol pp tel ext est ca min max ' +
    'hr hrs jan feb mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri',
);
/** Nouns that a letter names, so that the letter is no initial. */
const LETTERED = words(
  'plan option system form appendix annex part section type class grade phase step case line gate room building ' +
    'site area zone group team server node valve tank pump switch state mode level table figure schedule exhibit ' +
    'department company party process item product unit bay drive port',
);
/** Words that begin sentences and are nobody's surname. */
const OPENERS = words(
  'a an the this that these those each every all any some no both either it its he she they we you i his her their ' +
    'our your there if when whenever once after afterwards afterward before while until unless as in on at for to by ' +
    'with upon from during then next now first finally otherwise meanwhile however also but and or so thus ' +
    'therefore subsequently do please',
);

/** Stops, any quotes and brackets that close after them, and a space. Text typeset from tokens has spaces between. */
const STOP = /(?<![.!?])[.!?]+(?:["')\]]| [)\]]| ''(?= )){0,4}(?= )/g;
/** A stop with its space left out. */
const RUN_ON = /(?<=[a-z]{2})\.(?=(?:The|Then|If|When|After|Once|This|It|An?) )/g;

/** Whether a line that ends so may go on with a capital. */
export const endsInAbbreviation = (text: string): boolean => {
  const word = /([\p{L}.]+)\.$/u.exec(text.slice(-12))?.[1] ?? '';
  return isInitials(word) || LEADING.has(word.toLowerCase()) || CLOSING.has(word.toLowerCase());
};

const isInitials = (word: string): boolean => /^(\p{L}\.)*\p{L}$|^Ph\.D$/u.test(word);

function endsSentence(before: string, stop: string, after: string): boolean {
  const next = /^["'([` ]*([\p{L}\d]*)(\.?)/u.exec(after) ?? [];
  const [, following = '', dotted] = next;
  const lower = /^\p{Ll}+$/u.test(following);
  if (/^[,;:.)]/.test(after)) return false;
  if (stop !== '.' && lower && !before.endsWith(' ')) return false;
  if (!/^\.(?!\.)/.test(stop)) return true;
  const [, previous = '', word = ''] = /(?:(\S+) )??[("']?([\p{L}\d.]*) ?$/u.exec(before) ?? [];
  const opens = !lower && OPENERS.has(following.toLowerCase()) && !(following.length === 1 && dotted);
  const key = word.toLowerCase();
  if (LEADING.has(key)) return key === 'ms' && /\d$/.test(previous);
  if (key === 'no' || key === 'nos') return !/\d/.test(following);
  if (key === 'etc' || /^[ap]\.m$/.test(key)) return /^\p{Lu}\p{Ll}/u.test(following) || opens;
  // "Grades it A, B or C. Grade A goes on sale."
  if (isInitials(word))
    return (
      opens ||
      (word.length === 1 && /\b\p{Lu},? (?:or|and) \p{Lu}$/u.test(before)) ||
      (!lower && LETTERED.has(previous.toLowerCase()))
    );
  if (CLOSING.has(key)) return opens || (/^\d+$/.test(previous) && /^\p{Lu}/u.test(following));
  return !(lower && /^\d+$/.test(word));
}

/** Marks what stands inside a short pair of brackets or quotes, where a stop belongs to the aside. */
function asides(text: string): Uint8Array {
  const inside = new Uint8Array(text.length);
  for (const { 0: aside, index } of text.matchAll(
    /\([^()]{1,300}\)|\[[^[\]]{1,300}\]|(?<!\w)"[^" ][^"]{0,200}"(?!\w)/g,
  )) {
    inside.fill(1, index, index + aside.length - 1);
  }
  return inside;
}

export function splitSentences(run: Run): Run[] {
  const { text } = run;
  const inside = asides(text);
  const ends = [...text.matchAll(RUN_ON)].map(({ index }) => index + 1);
  for (const { 0: stop, index } of text.matchAll(STOP)) {
    const end = index + stop.length;
    const after = text.slice(end + 1, end + 40);
    const remark = stop !== '.' && /^\([^()]*\)$/.test(after);
    const code = inLiteral(run, end + 1) && !endsInAbbreviation(text.slice(Math.max(0, end - 12), end));
    if (inside[end - 1] || remark) continue;
    if (code || endsSentence(text.slice(Math.max(0, index - 30), index), stop, after)) ends.push(end);
  }
  const sentences: Run[] = [];
  let start = 0;
  for (const end of [...ends.filter((at) => !inLiteral(run, at)).sort((a, b) => a - b), text.length]) {
    const sentence = slice(run, start, end);
    if (/[\p{L}\d]/u.test(sentence.text)) sentences.push(sentence);
    start = end;
  }
  return sentences;
}

/** The sentences of a table's cell. */
export const sentencesIn = (cell: Passage): Passage[] =>
  splitSentences({ ...cell, starts: Int32Array.from(cell.starts), ends: Int32Array.from(cell.ends) });
