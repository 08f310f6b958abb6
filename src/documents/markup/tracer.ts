// The parsers of AsciiDoc and reStructuredText tell only the line that a block starts on. This finds its words again.

import { diffArrays } from 'diff';
import type { Finding } from '../../source/finding.js';
import { Lines } from '../../source/position.js';
import type { Span } from '../../source/span.js';
import { type Omission, omitted } from '../omissions.js';
import { BREAK, type PlacedWords, type Words } from '../parts.js';
import { type Piece, pieceAt } from '../passage.js';

const TOKEN = /[\p{L}\p{M}\d]+|\s+|./gsu;
/** The search is quadratic in the differences. Past so many, a paragraph's words all point at the whole of it. */
const MOST_DIFFERENCES = 2000;

/** Pairs as many of the wanted tokens as can be with written ones, in their order. */
function align(wanted: readonly Words[], written: readonly Piece[]): Map<Words, Piece> {
  const textsOf = (tokens: readonly Words[]): string[] => tokens.map(({ text }) => text);
  const partners: (number | undefined)[] = [];
  let at = 0;
  for (const { added, removed, count } of diffArrays(textsOf(wanted), textsOf(written), {
    maxEditLength: MOST_DIFFERENCES,
  }) ?? []) {
    for (let i = 0; i < count && !added; i++) partners.push(removed ? undefined : at + i);
    if (!removed) at += count;
  }
  // A word may also stand earlier, in a link's address or another cell. It belongs beside the word after it.
  for (let i = partners.length - 2; i >= 0; i--) {
    let before = (partners[i + 1] ?? 0) - 1;
    while (isWord(wanted[i]?.text ?? '') && !isWord(written[before]?.text ?? 'a')) before--;
    const isStray = partners[i] !== undefined && partners[i] !== (partners[i - 1] ?? -2) + 1;
    if (isStray && written[before]?.text === wanted[i]?.text) partners[i] = before;
  }
  return new Map(
    wanted.flatMap((token, i) => {
      const place = written[partners[i] ?? -1];
      return place ? [[token, place]] : [];
    }),
  );
}

const isWord = (text: string): boolean => /^[\p{L}\d]/u.test(text);

export class Tracer {
  readonly lines: Lines;
  /** Marks the characters that have been accounted for. */
  private readonly taken: Uint8Array;

  constructor(readonly text: string) {
    this.lines = new Lines(text);
    this.taken = new Uint8Array(text.length);
  }

  line(number: number): string {
    const { start, end } = this.lines.spanOf(number);
    return this.text.slice(start, end);
  }

  take({ start, end }: Span): void {
    this.taken.fill(1, start, end);
  }

  /** Reports each cell of a line, or the whole line, that has words and gave none. */
  leftOut(line: number, omission: Omission): Finding[] {
    const offset = this.lines.spanOf(line).start;
    return [...this.line(line).matchAll(/[^|\s][^|]*/g)].flatMap(({ 0: cell, index }) => {
      const { text, start, end } = pieceAt(cell.trimEnd(), offset + index);
      return /\p{L}{2}/u.test(text) && !this.taken.subarray(start, end).includes(1)
        ? omitted(omission, text, { start, end })
        : [];
    });
  }

  /** The tokens of some lines that are still free. */
  private tokensIn({ start, end }: Span): Piece[] {
    const tokens = [...this.text.slice(start, end).matchAll(TOKEN)].map(({ 0: text, index }) =>
      pieceAt(text, start + index),
    );
    return tokens.filter((token) => token.text.trim() && !this.taken[token.start]);
  }

  /** Words that are not in the lines, such as a variable's, take the place of what stands between their neighbours. */
  place(words: readonly Words[], first: number, last: number): PlacedWords[] {
    const tokens = words.flatMap((one) =>
      (one.text.match(TOKEN) ?? []).map((text) => ({
        ...one,
        text: text.trim() || (one.text === BREAK ? BREAK : ' '),
      })),
    );
    const lines = this.linesSpan(first, last);
    const places = align(
      tokens.filter(({ text }) => text.trim()),
      this.tokensIn(lines),
    );
    for (const place of places.values()) this.take(place);
    const placed: PlacedWords[] = [];
    let [waiting, from] = [[] as Words[], lines.start];
    const settle = (to: number): void => {
      if (waiting.length === 0) return;
      const gap = this.text.slice(from, to);
      const [start, end] = gap.trim() ? [to - gap.trimStart().length, from + gap.trimEnd().length] : [from, to];
      for (const token of waiting) placed.push({ ...token, start, end });
      if (waiting.some(({ text }) => isWord(text))) this.take({ start, end });
    };
    for (const token of tokens) {
      const start = places.get(token)?.start;
      if (start === undefined) {
        waiting.push(token);
        continue;
      }
      settle(start);
      [waiting, from] = [[], start + token.text.length];
      placed.push({ ...token, start, end: from });
    }
    settle(Math.max(from, lines.end));
    return placed;
  }

  /** Whole lines, without the space around them. */
  linesSpan(first: number, last: number): Span {
    const [start, end] = [this.lines.spanOf(first).start, this.lines.spanOf(Math.max(first, last)).end];
    const text = this.text.slice(start, end);
    return text.trim()
      ? { start: end - text.trimStart().length, end: start + text.trimEnd().length }
      : { start, end: start };
  }
}
