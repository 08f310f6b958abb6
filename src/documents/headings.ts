// Finds the headings of a text that does not mark them.
import { asProse, blockEntry, type Entry, headingEntry, IN_BOLD, isOrder, isProhibition, type Prose } from './entry.js';
import { tagOf } from './markers.js';
import { SCENARIO_STEP } from './unwrap.js';

const SCENARIO = /^(Feature|Rule|Background|Scenario( Outline| Template)?|Example):/;
const GOVERNS = /^(if|when|while|for each|for every|otherwise|else|repeat|until|unless)\b/i;

/** Short, with no closing punctuation and nothing that only a statement has. */
const isBare = ({ words: { text } }: Prose): boolean =>
  text.length <= 90 &&
  text.split(' ').length <= 12 &&
  /^[\p{Lu}\d]/u.test(text) &&
  !/[.,;:!?]["')\]]*$|[.!?] \p{Lu}|=|\b(shall|must)\b|^(yes|no):/u.test(text) &&
  !/^(yes|no):/i.test(text) &&
  !isProhibition(text);

const isTitleCase = (text: string): boolean => !/(^| )(\p{Ll}{4}|the|an?)\b|(^| )\p{Ll}{5}/u.test(text);

const isScenarioStep = (entry?: Entry): boolean => entry?.kind === 'prose' && SCENARIO_STEP.test(entry.words.text);

function isNumberedHeading(entry: Prose, before?: Prose, after?: Entry): boolean {
  const style = entry.marker?.style;
  if (!after || (style !== 'decimal' && style !== 'dotted' && style !== 'step')) return false;
  if (/[a-z]/.test(entry.marker?.number ?? '') || (before?.marker && entry.tight)) return false;
  const next = asProse(after);
  const restarts = next?.marker?.number === '1' && entry.marker?.number !== '1';
  if (next?.marker?.style === style && !restarts && !next.marker.number?.startsWith(`${entry.marker?.number}.`)) {
    return next.marker.number === '1' && next.indent > entry.indent;
  }
  if (style !== 'decimal') return !before?.marker || before.marker.style !== style || isBare(before) === false;
  if (before?.marker?.style === style && Number(before.marker.number) + 1 === Number(entry.marker?.number)) {
    return isTitleCase(entry.words.text) && !isBare(before);
  }
  const flush = !next?.marker && after.indent <= entry.indent;
  return isTitleCase(entry.words.text) || (flush && !/\b(the|an?|your)\b/i.test(entry.words.text));
}

const isShouted = (entry?: Prose): boolean => !!entry && !entry.marker && /^\P{Ll}+ \P{Ll}+$/u.test(entry.words.text);

/** Capitals set a title off only from text in small letters, and an order with nothing under it is no title. */
function isAmongOrders(entry: Prose, isFirst: boolean, before?: Prose, next?: Prose): boolean {
  const neighbours = [entry.tight ? before : undefined, next?.tight ? next : undefined];
  if (!isFirst && isShouted(entry) && neighbours.some(isShouted)) return true;
  const isBareOrder = (other?: Prose): boolean =>
    !!other && !other.marker && isBare(other) && isOrder(other.words.text);
  return isBareOrder(entry) && ([before, next].some(isBareOrder) || (isShouted(entry) && isShouted(next)));
}

function isPlainHeading(entry: Prose, before?: Prose, after?: Entry): boolean {
  const { text } = entry.words;
  const next = asProse(after);
  if (!after || (before?.words.text.endsWith(':') && (entry.tight || entry.indent > before.indent))) return false;
  if (isScenarioStep(entry) && (isScenarioStep(before) || isScenarioStep(after))) return false;
  if (before && entry.indent > before.indent && (entry.tight || before.marker)) return false;
  if (before && entry.tight && entry.indent > 0) return false;
  return !(GOVERNS.test(text) && next?.tight && next.indent > entry.indent && !next.marker);
}

/** Marks the bare lines that come in a series: these are sentences without stops, and not a pile of titles. */
function inSeries(entries: readonly Entry[]): boolean[] {
  const marks = entries.map(() => false);
  let series: Prose[] = [];
  for (let i = 0; i <= entries.length; i++) {
    const entry = asProse(entries[i]);
    if (entry && !entry.marker && isBare(entry)) {
      series.push(entry);
      continue;
    }
    const packed = series.slice(1).filter(({ tight }) => tight).length;
    if (packed >= 2 || series.length >= 4 || i === entries.length) {
      const titled = series[1]?.tight === false && series[2]?.tight;
      marks.fill(true, i - series.length + (titled ? 1 : 0), i);
    }
    series = [];
  }
  return marks;
}

export function findHeadings(entries: readonly Entry[]): Entry[] {
  const serial = inSeries(entries);
  let before: Prose | undefined;
  const headingAt = (entry: Prose, i: number): Entry | undefined => {
    const { marker, words } = entry;
    if (!marker && SCENARIO.test(words.text) && !words.text.endsWith('.')) {
      return headingEntry(words, words.text.startsWith('Feature') ? 1 : 2);
    }
    if (!isBare(entry) || serial[i] || tagOf(words.text)) return undefined;
    if (marker?.number && isNumberedHeading(entry, before, entries[i + 1])) {
      return headingEntry(words, marker.number.split('.').length + 1, marker.number);
    }
    if (marker || isAmongOrders(entry, i === 0, before, asProse(entries[i + 1]))) return undefined;
    return isPlainHeading(entry, before, entries[i + 1]) ? headingEntry(words, i === 0 ? 1 : 2) : undefined;
  };
  return entries.map((entry, i) => {
    const found = (entry.kind === 'prose' && headingAt(entry, i)) || entry;
    before = asProse(found);
    return found;
  });
}

/** For formats that can mark headings: bold lines go under the last marked one, and with none the layout decides. */
export function settleHeadings(entries: readonly Entry[]): Entry[] {
  let marked = 0;
  const settled = entries.map((entry) => {
    if (entry.kind !== 'block' || entry.block.kind !== 'heading') return entry;
    if (entry.block.level === IN_BOLD) return blockEntry({ ...entry.block, level: Math.max(2, marked + 1) });
    marked = entry.block.level;
    return entry;
  });
  if (!marked) return findHeadings(settled);
  const title = asProse(settled[0]);
  return title && !title.marker && isBare(title) ? settled.with(0, headingEntry(title.words, 1)) : settled;
}
