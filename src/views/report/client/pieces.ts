// Cuts the text wherever a sentence, mention, reference or finding starts or ends, since these overlap freely.
import { sentenceIndex } from '../../../source/sentences.js';
import { cover, type Span } from '../../../source/span.js';
import { decisions, findings, lines, sentences, text, things } from './model.js';

type Kind = 'row' | 'address' | 'sentence' | 'thing' | 'decision' | 'finding';

interface Mark extends Span {
  readonly kind: Kind;
  readonly index: number;
}

/** For each kind, the indices of those that cover it, from the outermost in. */
export type Piece = Span & Readonly<Partial<Record<Kind, number[]>>>;

const marksOf = (kind: Kind, items: readonly { readonly span: Span }[]): Mark[] =>
  items.map(({ span }, index) => ({ ...span, kind, index }));

export interface Row {
  /** The number of its first line. */
  readonly line: number;
  readonly span: Span;
  readonly pieces: Piece[];
}

/** A line that goes on with a sentence joins the one before it, or a hard-wrapped text would be wrapped twice. */
function emptyRows(): Row[] {
  const rows: Row[] = [];
  for (let line = 1; line <= lines.count; line++) {
    const span = lines.spanOf(line);
    const goesOn = (sentences[sentenceIndex(sentences, span)]?.span.start ?? span.start) < span.start;
    const above = goesOn ? rows.pop() : undefined;
    rows.push({ line: above?.line ?? line, span: cover(span, above?.span ?? span), pieces: [] });
  }
  return rows;
}

/** The target of a Markdown link. */
const ADDRESS = /(?<=\]\()[^\s()]{20,}(?=\))/g;

export function allRows(): Row[] {
  const rows = emptyRows();
  const addresses = [...text.matchAll(ADDRESS)].map(({ 0: all, index }) => ({
    span: { start: index, end: index + all.length },
  }));
  const marks = [
    ...marksOf('row', rows),
    ...marksOf('address', addresses),
    ...marksOf('sentence', sentences),
    ...marksOf('decision', decisions),
    ...marksOf('finding', findings),
    ...things.flatMap(({ mentions }, index) => mentions.map((span): Mark => ({ ...span, kind: 'thing', index }))),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  const cuts = [...new Set(marks.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  let open: Mark[] = [];
  let next = 0;
  cuts.forEach((start, i) => {
    for (let mark = marks[next]; mark?.start === start; mark = marks[++next]) open.push(mark);
    open = open.filter(({ end }) => end > start);
    const covering: Partial<Record<Kind, number[]>> = {};
    for (const { kind, index } of open) covering[kind] = [...(covering[kind] ?? []), index];
    rows[covering.row?.[0] ?? -1]?.pieces.push({ start, end: cuts[i + 1] ?? start, ...covering });
  });
  return rows;
}
