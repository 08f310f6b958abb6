// Tells a line break that only wraps from one that the author meant.
import type { Prose } from './entry.js';
import { isClosed, type Line, widthOf } from './lines.js';
import { type Marker, markerOf, tagOf } from './markers.js';
import { join, type Piece, slice } from './passage.js';
import { endsInAbbreviation } from './sentences.js';

/** What a whole document shows about how its lines were typed. */
export interface Habits {
  /** The column that it wraps at, if it wraps. */
  readonly margin?: number;
  /** Whether the format itself says that a line break is only a space. */
  readonly flowing?: boolean;
  /** The capitals that open a line with a stop. One without its neighbour is an initial. */
  readonly capitals: ReadonlySet<string>;
  /** The lines, such as "2 Print it.", whose number has no stop and is still a step's. */
  readonly stopless: ReadonlySet<string>;
}

const DANGLING = /(?:[,&/(]|\b(?:the|an?|of|to|and|or|for|with|by|from|at|into|that|its|their|is|are|be|shall|must))$/;
const NAMES_A_NUMBER = /\b(?:steps?|sections?|items?|figure|table|page|version|number|than|to|of|at|is)$/i;
export const SCENARIO_STEP = /^(?:Given|When|Then|And|But|GIVEN|WHEN|THEN|AND|BUT)\s/;

const startsLow = (line: Line): boolean => /^["'“‘(<]*\p{Ll}/u.test(line.text);

const STOPLESS = /^(\d{1,3}) +(?=\p{Lu})/u;

/** A line is known by its first words, since Markdown's are seen both with and without their markup. */
const openingOf = (text: string): string => /^\d+ +\p{L}+/u.exec(text)?.[0] ?? '';

/** A bare number may be an amount or a section's. It is a step's if it counts on from a neighbour. */
function stoplessIn(lines: readonly Line[]): Set<string> {
  const numbered = lines.flatMap(({ text }, at) => {
    const number = /^\d{1,3}(?=[.)]?\s)/.exec(text)?.[0];
    return number ? [{ text, at, number: Number(number) }] : [];
  });
  const steps = numbered.filter(({ text, at, number }, i) => {
    const countsOn = (step: number): boolean => {
      const other = numbered[i + step];
      return other?.number === number + step && (isClosed(text) || other.at === at + step);
    };
    return STOPLESS.test(text) && (countsOn(-1) || countsOn(1));
  });
  return new Set(steps.map(({ text }) => openingOf(text)));
}

export const isStopless = (text: string, { stopless }: Habits): boolean => stopless.has(openingOf(text));

export function habitsOf(lines: readonly Line[]): Habits {
  const wrapped = lines
    .filter((line, i) => {
      const next = lines[i + 1];
      return next?.tight && startsLow(next) && !isClosed(line.text) && !markerOf(next.text);
    })
    .map(widthOf)
    .sort((a, b) => a - b);
  const capitals = new Set(lines.flatMap((line) => /^([A-Z]|II)\.\s/.exec(line.text)?.[1] ?? []));
  return { margin: wrapped[Math.floor(wrapped.length * 0.8)], capitals, stopless: stoplessIn(lines) };
}

function listMarker(text: string, habits: Habits): Marker | undefined {
  const [bare, number] = (isStopless(text, habits) && STOPLESS.exec(text)) || [];
  if (bare) return { style: 'decimal', number, length: bare.length };
  const capital = /^([A-Z])\.\s/.exec(text)?.[1];
  if (!capital) return markerOf(text);
  const neighbours = [-1, 1].map((step) => String.fromCharCode(capital.charCodeAt(0) + step));
  return [...neighbours, 'II'].some((letter) => habits.capitals.has(letter)) ? markerOf(text) : undefined;
}

/** Whether the next line's first word would not have fitted on this one. */
function isFull(line: Line, next: Line, { margin, flowing }: Habits): boolean {
  const needed = widthOf(line) + 1 + next.text.search(/\s|$/);
  if (flowing) return needed > 45;
  if (margin === undefined) return needed > 66 && widthOf(line) <= 100 && isClosed(next.text);
  return needed > Math.max(margin * 0.92, 24) && widthOf(line) <= margin * 1.3;
}

/** `listing` says that the lines since a lead-in have been fragments, which may start in lower case. */
function continues(first: Line, last: Line, next: Line, listing: boolean, habits: Habits): boolean {
  if (!next.tight) return false;
  const ending = last.text.slice(-20);
  const full = isFull(last, next, habits);
  const marker = listMarker(next.text, habits);
  if (marker) {
    if (isClosed(ending)) return false;
    const own = isStopless(first.text, habits) ? marker : markerOf(first.text);
    if (own && next.indent <= first.indent + 1 && own.style === marker.style) return false;
    if (marker.style !== 'bullet' && NAMES_A_NUMBER.test(ending) && full) return true;
    return !own && full && marker.number !== '1' && !/^[-*•]/.test(next.text);
  }
  if (tagOf(next.text) && !DANGLING.test(ending)) return false;
  if (ending.endsWith(':')) return full && startsLow(next) && next.indent <= last.indent && widthOf(next) > 30;
  if (isClosed(ending)) return endsInAbbreviation(ending) || (startsLow(next) && !listing && full);
  if (SCENARIO_STEP.test(next.text) || (/^\[.*\]$/.test(last.text) && !startsLow(next))) return false;
  if (listing && next.indent <= first.indent) return (full && widthOf(last) > 40) || /\b(the|an?|of)$/.test(ending);
  return startsLow(next) || full || DANGLING.test(ending) || /^[\d$€£(]/.test(next.text);
}

function piecesOf(lines: readonly Line[]): Piece[] {
  return lines.flatMap(({ text, pieces }, i) => {
    const end = pieces.at(-1)?.end ?? 0;
    const hyphenated = /\p{L}[-\u00ad]$/u.test(text.slice(-2)) && !/^(and|or)\s/.test(lines[i + 1]?.text ?? '');
    return hyphenated ? pieces : [...pieces, { text: ' ', start: end, end: end + 1 }];
  });
}

export function proseOf(lines: readonly [Line, ...Line[]], marker?: Marker): Prose {
  const [first] = lines;
  const all = join(piecesOf(lines));
  const lead = marker ? join([{ text: first.text.slice(0, marker.length), start: 0, end: 0 }]).text.length : 0;
  // A paragraph whose first line alone is indented stands at its margin.
  const indent = marker ? first.indent : Math.min(first.indent, lines[1]?.indent ?? Infinity);
  return { kind: 'prose', indent, tight: first.tight, marker, words: lead ? slice(all, lead) : all };
}

export function unwrap(lines: readonly Line[], habits: Habits): Prose[] {
  const entries: Prose[] = [];
  let [start, listing] = [0, false];
  lines.forEach((last, i) => {
    const [first = last, next] = [lines[start], lines[i + 1]];
    if (next && continues(first, last, next, listing, habits)) return;
    entries.push(proseOf([first, ...lines.slice(start + 1, i + 1)], listMarker(first.text, habits)));
    listing = last.text.endsWith(':') || (listing && !!next?.tight && !isClosed(last.text));
    start = i + 1;
  });
  return entries;
}
