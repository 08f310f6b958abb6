// A document as its corrections have it. The compiler works on this text, and `restore.ts` moves its spans back.
//
// A rewording takes the place of its sentence. A `spec` is put after its sentence and counts as a part of it, so that
// each of its statements has a span of its own, as those of a read sentence do.
import type { Block, Document, Passage } from '../../documents/document.js';
import { join, pieceAt } from '../../documents/passage.js';
import { sentencesIn, splitSentences } from '../../documents/sentences.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { mapSpans } from '../../source/map-spans.js';
import { sentenceIndex } from '../../source/sentences.js';
import { bySpan, excerpt, type Span } from '../../source/span.js';
import { AnswerError, type Correction, rewordingOf } from './answer.js';
import { picked, wordsOf } from './places.js';

export interface Change {
  readonly answer: Correction;
  /** The sentence in the author's document. */
  readonly written: Passage;
  /** What stands for it in the revised text. */
  readonly span: Span;
}

export interface Revision {
  readonly original: Document;
  readonly document: Document;
  /** In the order of the text. */
  readonly changes: readonly Change[];
  /** The corrections whose sentence is gone. */
  readonly unused: readonly Correction[];
}

/** Every sentence that is read, which leaves out headings and the titles of columns. */
export function passagesIn(blocks: readonly Block[]): Passage[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'list') return block.items.flatMap((item) => passagesIn(item.blocks));
    if (block.kind !== 'table') return block.kind === 'paragraph' ? block.sentences : [];
    const cells = block.rows.slice(1).flat();
    return cells.flatMap((cell) => (cell.blocks ? passagesIn(cell.blocks) : sentencesIn(cell)));
  });
}

/** The library's callers may pass any object. */
function requireReading(answer: Correction): void {
  const isReading =
    'reads' in answer
      ? typeof answer.reads === 'string' && wordsOf(answer.reads) !== ''
      : 'spec' in answer
        ? typeof answer.spec === 'string'
        : answer.use === 'commentary';
  if (!isReading)
    throw new AnswerError(
      answer,
      `the answer for "${answer.sentence}" does not say how to read it`,
      'give some English as `reads`, statements as `spec`, or `use: commentary`.',
    );
}

function textFor(answer: Correction, own: string): string {
  return 'spec' in answer ? `${own} ${answer.spec}` : (rewordingOf(answer) ?? own);
}

/** How far the changes before an offset of the author's text have moved it. */
function shifter(changes: readonly Change[]): (offset: number) => number {
  const stretches = changes.map(({ written }) => ({ span: { start: written.span.end, end: Infinity } }));
  return (offset) => {
    const last = changes[sentenceIndex(stretches, { start: offset, end: offset })];
    return last ? offset + last.span.end - last.written.span.end : offset;
  };
}

/** The sentences of a table's cell as one passage again. */
function joined(sentences: readonly Passage[]): Passage {
  let [text, starts, ends, literals] = ['', [] as number[], [] as number[], [] as Span[]];
  for (const one of sentences) {
    const [at, gap] = text ? [text.length + 1, [one.span.start]] : [0, []];
    text = text ? `${text} ${one.text}` : one.text;
    starts = [...starts, ...gap, ...Array.from(one.starts)];
    ends = [...ends, ...gap, ...Array.from(one.ends)];
    literals = [...literals, ...one.literals.map(({ start, end }) => ({ start: start + at, end: end + at }))];
  }
  return { text, span: { start: starts[0] ?? 0, end: ends.at(-1) ?? 0 }, starts, ends, literals };
}

function revisedDocument({ blocks, findings = [] }: Document, text: string, changes: readonly Change[]): Document {
  const shift = shifter(changes);
  const moved = ({ start, end }: Span): Span => ({ start: shift(start), end: shift(end) });
  const rewordings = new Map(
    changes.flatMap(({ answer, written, span }) => {
      const words = rewordingOf(answer);
      return words ? [[written.span.start, splitSentences(join([pieceAt(words, span.start)]))]] : [];
    }),
  );
  const movedPassage = (passage: Passage): Passage => ({
    ...passage,
    span: moved(passage.span),
    starts: Int32Array.from(passage.starts, shift),
    ends: Int32Array.from(passage.ends, shift),
  });
  const revisedSentence = (one: Passage): Passage[] => rewordings.get(one.span.start) ?? [movedPassage(one)];

  function revisedCell(cell: Passage): Passage {
    const sentences = sentencesIn(cell);
    const isReworded = sentences.some(({ span }) => rewordings.has(span.start));
    const own = isReworded ? joined(sentences.flatMap(revisedSentence)) : movedPassage(cell);
    return cell.blocks ? { ...own, blocks: cell.blocks.map(revisedBlock) } : own;
  }
  function revisedBlock(block: Block): Block {
    switch (block.kind) {
      case 'heading':
        return { ...block, title: movedPassage(block.title) };
      case 'paragraph':
        return { ...block, sentences: block.sentences.flatMap(revisedSentence) };
      case 'list':
        return { ...block, items: block.items.map((item) => ({ ...item, blocks: item.blocks.map(revisedBlock) })) };
      case 'table':
        return {
          ...block,
          rows: block.rows.map((row) => row.map(revisedCell)),
          titles: block.titles?.map(movedPassage),
        };
      case 'code':
        return { ...block, span: moved(block.span) };
    }
  }
  return { text, blocks: blocks.map(revisedBlock), findings: mapSpans(findings, moved) };
}

/** Of two corrections of one sentence, the later holds. */
export function revise(original: Document, corrections: readonly Correction[]): Revision {
  if (corrections.length === 0) return { original, document: original, changes: [], unused: [] };
  corrections.forEach(requireReading);
  const sentences = uniqueBy(passagesIn(original.blocks), ({ span }) => span.start).sort(bySpan);
  // A sentence may be copied from the file, with its links and tags, or as a reader sees it.
  const namesakes = groupBy(sentences, ({ text, span }) => [
    ...new Set([text, excerpt(original.text, span)].map(wordsOf)),
  ]);
  const about = (answer: Correction): readonly Passage[] =>
    picked(namesakes.get(wordsOf(answer.sentence)) ?? [], answer);
  const answers = new Map(corrections.flatMap((answer) => about(answer).map((one) => [one, answer] as const)));
  const changes: Change[] = [];
  let [text, copied] = ['', 0];
  for (const written of sentences) {
    const answer = answers.get(written);
    if (!answer) continue;
    text += original.text.slice(copied, written.span.start);
    const start = text.length;
    text += textFor(answer, original.text.slice(written.span.start, written.span.end));
    changes.push({ answer, written, span: { start, end: text.length } });
    copied = written.span.end;
  }
  const document = revisedDocument(original, text + original.text.slice(copied), changes);
  return { original, document, changes, unused: corrections.filter((one) => about(one).length === 0) };
}

export const changeAt = ({ changes }: Revision, span: Span): Change | undefined =>
  // What no sentence declares has an empty span at the start of the text.
  span.end > 0 ? changes[sentenceIndex(changes, span)] : undefined;
