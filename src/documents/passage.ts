// From stretches of a file to the text that a reader sees, keeping the place of every character.
import { countBefore } from '../source/collections.js';
import type { Span } from '../source/span.js';
import type { Passage } from './document.js';

/** Text that stands at a span. If the two differ in length, as with an entity, each character has the whole span. */
export interface Piece extends Span {
  readonly text: string;
  readonly literal?: boolean;
}

/** A passage whose slices share its offsets, so that a document holds them once. */
export interface Run extends Passage {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

export const pieceAt = (text: string, start: number): Piece => ({ text, start, end: start + text.length });

const CLUSTER = /\P{M}\p{M}{0,8}|\p{M}/uy;

function plainForm(cluster: string): string {
  if (/^[\p{Cf}\p{Co}]/u.test(cluster)) return '';
  if (/^[\s\p{Cc}]/u.test(cluster)) return ' ';
  if (/^[‘’‚‛ʼ]/.test(cluster)) return "'";
  if (/^[“”„‟«»]/.test(cluster)) return '"';
  if (/^[‐‑]/.test(cluster)) return '-';
  return cluster.normalize(/^[…\ufb00-\ufb06\uff01-\uff5e]/.test(cluster) ? 'NFKC' : 'NFC');
}

/** The character at an index with its accents, which is the unit that is normalised. */
function clusterAt(text: string, index: number): string {
  const code = text.charCodeAt(index);
  if (code >= 0x20 && code < 0x7f && !(text.charCodeAt(index + 1) >= 0x300)) return text.charAt(index);
  CLUSTER.lastIndex = index;
  return CLUSTER.exec(text)?.[0] ?? text.charAt(index);
}

/** Joins pieces with single spaces, straight quotes and no invisible characters. */
export function join(pieces: readonly Piece[]): Run {
  const characters: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const marked: Span[] = [];
  for (const piece of pieces) {
    const from = characters.length;
    const exact = piece.text.length === piece.end - piece.start;
    for (let i = 0; i < piece.text.length; ) {
      const cluster = clusterAt(piece.text, i);
      const plain = cluster.length === 1 && cluster >= ' ' && cluster <= '~' ? cluster : plainForm(cluster);
      if (plain !== ' ' || (characters.at(-1) ?? ' ') !== ' ') {
        for (let j = 0; j < plain.length; j++) {
          characters.push(plain.charAt(j));
          starts.push(exact ? piece.start + i : piece.start);
          ends.push(exact ? piece.start + i + cluster.length : piece.end);
        }
      }
      i += cluster.length;
    }
    if (piece.literal && characters.length > from) marked.push({ start: from, end: characters.length });
  }
  const text = characters.join('');
  const place = pieces[0]?.start ?? 0;
  const literals = merge([...marked, ...addresses(text)]);
  const span = { start: place, end: place };
  return slice({ text, span, starts: Int32Array.from(starts), ends: Int32Array.from(ends), literals }, 0);
}

const QUOTED_CODE = /`[^`]{1,200}`/g;
/** A word with a scheme, an at sign, a leading slash or dashes, an underscore or dollar inside, or a file's ending. */
const ADDRESS =
  /^www\.|^\{\{|^~?\.{0,2}\/\w|^--[a-z]|\w:\/\/|\w@\w|\w[_$]\w|^[A-Z]:\\|\w\.(com|org|net|gov|txt|ya?ml|json|sh)$/;

function addresses(text: string): Span[] {
  const found = [...text.matchAll(QUOTED_CODE)].map(({ 0: code, index }) => pieceAt(code, index));
  for (const { 0: word, index } of text.matchAll(/(?:\.{1,2}\/|[^ ("'<[.,;:!?)>\]])[^ ]*[^ .,;:!?)"'>\]]/g)) {
    if (ADDRESS.test(word)) found.push(pieceAt(word, index));
  }
  return found;
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    else merged.push({ start, end });
  }
  return merged;
}

/** The index of the first literal that ends after an offset. */
const literalAfter = ({ literals }: Passage, offset: number): number =>
  countBefore(literals, ({ end }) => end <= offset);

export const inLiteral = (passage: Passage, offset: number): boolean =>
  (passage.literals[literalAfter(passage, offset)]?.start ?? Infinity) <= offset;

/** Part of a run, without spaces at its ends. */
export function slice(run: Run, from: number, to = run.text.length): Run {
  const start = from < to && run.text[from] === ' ' ? from + 1 : from;
  const end = start < to && run.text[to - 1] === ' ' ? to - 1 : to;
  const literals = run.literals
    .slice(literalAfter(run, start), literalAfter(run, end) + 1)
    .map((literal) => ({ start: Math.max(literal.start, start) - start, end: Math.min(literal.end, end) - start }))
    .filter((literal) => literal.start < literal.end);
  const first = run.starts[start] ?? run.span.end;
  return {
    text: run.text.slice(start, end),
    span: { start: first, end: end > start ? (run.ends[end - 1] ?? first) : first },
    starts: run.starts.subarray(start, end),
    ends: run.ends.subarray(start, end),
    literals,
  };
}
