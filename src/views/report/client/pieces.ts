// Cuts the text wherever a sentence, mention, reference or finding starts or ends, since these overlap freely.
import type { Span } from '../../../source/span.js';
import { decisions, findings, lines, sentences, things } from './model.js';

type Kind = 'line' | 'sentence' | 'thing' | 'decision' | 'finding';

interface Mark extends Span {
  readonly kind: Kind;
  readonly index: number;
}

/** For each kind, the indices of those that cover it, from the outermost in. */
export type Piece = Span & Readonly<Partial<Record<Kind, number[]>>>;

const marksOf = (kind: Kind, items: readonly { readonly span: Span }[]): Mark[] =>
  items.map(({ span }, index) => ({ ...span, kind, index }));

export function piecesByLine(): Piece[][] {
  const rows = Array.from({ length: lines.count }, (_, i) => ({ span: lines.spanOf(i + 1), pieces: [] as Piece[] }));
  const marks = [
    ...marksOf('line', rows),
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
    rows[covering.line?.[0] ?? -1]?.pieces.push({ start, end: cuts[i + 1] ?? start, ...covering });
  });
  return rows.map(({ pieces }) => pieces);
}
