// Nests a flat series of entries into blocks, by indentation and by the style of their markers.
import type { Block, Passage } from './document.js';
import { asProse, type Entry, type Prose } from './entry.js';
import { type Marker, tagOf } from './markers.js';
import { slice } from './passage.js';
import { splitSentences } from './sentences.js';
import { checkNesting } from './size.js';

interface OpenList {
  readonly style: Marker['style'];
  readonly items: { readonly number?: string; readonly blocks: Block[] }[];
  /** The last item as it was written. */
  last: Prose;
}

/** Numbers that are aligned on their stop differ by a column. */
const slack = (entry: Prose): number => (entry.marker?.number ? 1 : 0);

function isSibling({ style, last }: OpenList, { style: own, number = '' }: Marker): boolean {
  const previous = last.marker?.number ?? '';
  // "i" after "h" is a letter, and "v" after "iv" is a numeral.
  if (style === 'letter' && number === 'i') return previous === 'h';
  if (style === 'roman' && /^(iv v|ix x)$/.test(`${previous} ${number}`)) return true;
  const depth = (label: string): number => label.match(/\d+|[a-z]+/g)?.length ?? 0;
  return style === own && depth(previous) === depth(number);
}

/** Whether an item of another style, though not indented, belongs under the last one. */
function isSubordinate({ last }: OpenList, entry: Prose): boolean {
  const { style, number = '' } = entry.marker ?? {};
  if (style === 'dotted' || style === 'extension') return number.startsWith(last.marker?.number ?? ' ');
  if (last.words.text.endsWith(':') || last.marker?.style === 'step') return true;
  return (
    last.marker?.style !== 'bullet' && (style === 'letter' || style === 'roman' || (style === 'bullet' && entry.tight))
  );
}

/** How many open lists stay open for an item, and whether the innermost of them is its own. */
function placeOf(open: readonly OpenList[], entry: Prose, marker: Marker): { depth: number; sibling: boolean } {
  const depth = open.findLastIndex((list) => list.last.indent <= entry.indent + slack(entry)) + 1;
  const level = (list: OpenList): boolean => Math.abs(list.last.indent - entry.indent) <= slack(entry);
  const own = open.findLastIndex((list, i) => i < depth && level(list) && isSibling(list, marker));
  if (own >= 0) return { depth: own + 1, sibling: true };
  const parent = open.findLastIndex(
    (list, i) => i < depth && (list.last.indent < entry.indent || isSubordinate(list, entry)),
  );
  return { depth: parent + 1, sibling: false };
}

/** A list that is numbered "1." throughout counts up, as it does when Markdown is shown. */
function numberIn({ items, last }: OpenList, { style, number }: Marker): string | undefined {
  const repeated = style === 'decimal' && items.length > 0 && last.marker?.number === number;
  return repeated ? String(Number(items.at(-1)?.number) + 1) : number;
}

/** "1, 2, 1, 2" are two lists, though nothing stands between them. */
const restarts = ({ items, last }: OpenList, { number }: Marker): boolean =>
  number === '1' && items[0]?.number === '1' && last.marker?.number !== '1';

/** Marks the unindented lines that stand between two items with no blank line, and so go on with the first. */
function betweenItems(entries: readonly Entry[]): boolean[] {
  const marks = entries.map(() => false);
  for (let i = entries.length - 2; i >= 0; i--) {
    const [entry, next] = [asProse(entries[i]), asProse(entries[i + 1])];
    const resumes = next?.marker ? next.marker.number !== '1' : next?.tight && marks[i + 1];
    marks[i] = !!entry?.tight && !!resumes && !entry.words.text.endsWith(':');
  }
  return marks;
}

export function outline(entries: readonly Entry[], text?: string): Block[] {
  const top: Block[] = [];
  const open: OpenList[] = [];
  const lazy = betweenItems(entries);
  const current = (): Block[] => open.at(-1)?.items.at(-1)?.blocks ?? top;
  let paragraph: { readonly kind: 'paragraph'; readonly sentences: Passage[] } | undefined;

  const addItem = (entry: Prose, marker: Marker): void => {
    const { depth, sibling } = placeOf(open, entry, marker);
    open.length = depth;
    const earlier = sibling ? open.pop() : undefined;
    const list = earlier && !restarts(earlier, marker) ? earlier : { style: marker.style, items: [], last: entry };
    if (list !== earlier) current().push({ kind: 'list', items: list.items });
    const number = numberIn(list, marker);
    list.items.push({ ...(number && { number }), blocks: [] });
    list.last = entry;
    checkNesting(open.push(list), text === undefined ? undefined : { text, start: entry.words.span.start });
  };

  const addWords = ({ words, tight }: Prose): void => {
    const { tag, length = 0 } = tagOf(words.text) ?? {};
    const sentences = splitSentences(length ? slice(words, length) : words);
    if (sentences.length === 0) return;
    // A question and its "Yes:" are paragraphs of their own, as is whatever follows a lead-in.
    const apart = /[:?]$/.test(paragraph?.sentences.at(-1)?.text.slice(-1) ?? '');
    if (paragraph && paragraph === current().at(-1) && tight && !tag && !apart) {
      for (const sentence of sentences) paragraph.sentences.push(sentence);
    } else {
      paragraph = { kind: 'paragraph', ...(tag && { tag }), sentences };
      current().push(paragraph);
    }
  };

  for (const [i, entry] of entries.entries()) {
    if (entry.kind === 'prose' && entry.marker) addItem(entry, entry.marker);
    else if (!lazy[i]) open.length = open.findLastIndex((list) => list.last.indent < entry.indent) + 1;
    if (entry.kind === 'prose') addWords(entry);
    else current().push(entry.block);
  }
  return top;
}
