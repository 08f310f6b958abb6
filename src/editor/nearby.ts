// The findings after an edit, from the sentences near it alone.
//
// Those sentences are compiled as they were and as they are. What differs between the two is what the edit did, and is
// applied to the findings of the whole text. Whatever comes only of taking them out of their context is in both, and
// cancels out. An effect on a sentence further away is missed, so the whole text must still be compiled afterwards.
import { passagesIn } from '../compiler/answers/revision.js';
import type { Block, Document } from '../documents/document.js';
import type { Finding } from '../source/finding.js';
import { mapSpans } from '../source/map-spans.js';
import { bySpan, type Span } from '../source/span.js';

export interface Version {
  readonly document: Document;
  readonly findings: readonly Finding[];
}

/** How many sentences on each side of an edit are near it, if no heading comes first. */
const REACH = 12;

/** Up to this many sentences, to compile the whole text is about as quick as to compile the old and the new excerpt. */
const SHORT = 6 * REACH;

export const isLong = ({ blocks }: Document): boolean => passagesIn(blocks).length > SHORT;

/** The stretch of the old text that an edit replaced. */
function editBetween(before: string, after: string): Span {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (tail < most - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail };
}

function spanAround(edit: Span, { text, blocks }: Document): Span {
  const sentences = passagesIn(blocks).map(({ span }) => span);
  const headings = blocks.flatMap((one) => (one.kind === 'heading' ? [one.title.span.start] : []));
  const first = sentences.filter(({ end }) => end < edit.start).at(-REACH)?.start ?? 0;
  const last = sentences.filter(({ start }) => start > edit.end).at(REACH)?.start ?? text.length;
  return {
    start: Math.max(first, headings.findLast((at) => at <= edit.start) ?? 0),
    end: Math.min(last, headings.find((at) => at > edit.end) ?? text.length),
  };
}

function blocksWithin(blocks: readonly Block[], stretch: Span): Block[] {
  const isIn = ({ span }: { readonly span: Span }): boolean => span.start >= stretch.start && span.start < stretch.end;
  return blocks.flatMap((block): Block[] => {
    switch (block.kind) {
      case 'paragraph':
        return block.sentences.some(isIn) ? [{ ...block, sentences: block.sentences.filter(isIn) }] : [];
      case 'list': {
        const all = block.items.map((item) => ({ ...item, blocks: blocksWithin(item.blocks, stretch) }));
        const items = all.filter((item) => item.blocks.length > 0);
        return items.length > 0 ? [{ ...block, items }] : [];
      }
      case 'table': {
        const rows = block.rows.filter((row, i) => i === 0 || row.some(isIn));
        return rows.length > 1 ? [{ ...block, rows }] : [];
      }
      default:
        return isIn(block.kind === 'heading' ? block.title : block) ? [block] : [];
    }
  });
}

const within = (document: Document, stretch: Span): Document => ({
  ...document,
  blocks: blocksWithin(document.blocks, stretch),
});

/** The sentences near a place, as a document of their own with the spans of the whole. */
export const near = (place: Span, document: Document): Document => within(document, spanAround(place, document));

const placeOf = ({ code, span }: Finding): string => `${code} ${span.start} ${span.end}`;

const wordingOf = (finding: Finding): string => `${placeOf(finding)} ${finding.severity} ${finding.message}`;

function missingFrom(
  findings: readonly Finding[],
  others: readonly Finding[],
  keyOf: (one: Finding) => string,
): Finding[] {
  const keys = new Set(others.map(keyOf));
  return findings.filter((one) => !keys.has(keyOf(one)));
}

/** The findings of the edited text, or undefined if the edit is too wide for this to save time. */
export function findingsAfter(
  before: Version,
  after: Document,
  findingsOf: (document: Document) => readonly Finding[],
): Finding[] | undefined {
  const edit = editBetween(before.document.text, after.text);
  const growth = after.text.length - before.document.text.length;
  const stretch = spanAround(edit, before.document);
  const was = within(before.document, stretch);
  const is = within(after, { start: stretch.start, end: stretch.end + growth });
  if (isLong(was) || isLong(is)) return undefined;
  const follow = (at: number): number => (at >= edit.end ? at + growth : Math.min(at, edit.start));
  const moved = (findings: readonly Finding[]): readonly Finding[] =>
    mapSpans(findings, (span) => (span.end === 0 ? span : { start: follow(span.start), end: follow(span.end) }));
  const [old, now] = [moved(findingsOf(was)), findingsOf(is)];
  // An excerpt with no steps does not mean that the text has none.
  const brought = missingFrom(now, old, wordingOf).filter(({ code }) => code !== 'no-steps');
  const kept = missingFrom(moved(before.findings), [...missingFrom(old, now, wordingOf), ...brought], placeOf);
  return [...kept, ...brought].sort(bySpan);
}
