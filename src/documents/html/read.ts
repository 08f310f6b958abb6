// The parts of a page of HTML. An element that is not known is entered, so its text is never lost.
import { assemble } from '../assemble.js';
import type { Document } from '../document.js';
import { equationText } from '../equations.js';
import { columnsOf } from '../measures.js';
import { formatOf, integerIn, numeral } from '../numerals.js';
import type { Omission } from '../omissions.js';
import {
  asItem,
  BREAK,
  BULLET,
  LIST_INDENT,
  type Part,
  type PartCell,
  type PlacedWords,
  raised,
  wordsIn,
} from '../parts.js';
import type { Element as Xml } from '../xml.js';
import { isBoldIn, isFurniture, listFormat, omissionOf, type Sheet, sheetOf, styleOf } from './looks.js';
import {
  attribute,
  contentOf,
  type Element,
  isElement,
  type Node,
  parseHtml,
  piecesOf,
  type Source,
  spanOf,
} from './tree.js';

/** What an element hands down to those inside it. */
interface Context {
  readonly source: Source;
  readonly sheet: Sheet;
  readonly indent: number;
  readonly bold?: boolean;
  readonly literal?: boolean;
  readonly raised?: boolean;
  readonly omitted?: Omission;
  /** Gives the label of the next item of the list that this is in. */
  readonly count?: (item: Element) => string;
}

/** Words that are not yet in a paragraph, and whole parts. */
type Flow = readonly (PlacedWords | Part)[];

const BLOCK =
  /^(p|div|body|main|section|article|aside|header|footer|blockquote|center|address|figure|figcaption|details|summary|form|fieldset|legend|d[dlt]|hr|t[dh]|caption|option)$/;

function paragraphs(flow: Flow, indent: number): Part[] {
  const parts: Part[] = [];
  let words: PlacedWords[] | undefined;
  for (const next of flow) {
    if ('kind' in next) {
      parts.push(next);
      words = undefined;
    } else if (words) {
      words.push(next);
    } else if (next.text.trim()) {
      words = [next];
      parts.push({ kind: 'paragraph', indent, words });
    }
  }
  return parts;
}

const flowOf = (nodes: readonly Node[], context: Context): Flow => nodes.flatMap((node) => nodeFlow(node, context));

const partsIn = ({ childNodes }: Element, context: Context): Part[] =>
  paragraphs(flowOf(childNodes, context), context.indent);

const elementsIn = ({ childNodes }: Element, name: RegExp): Element[] =>
  childNodes.filter(isElement).filter(({ tagName }) => name.test(tagName));

function counterFor(list: Element, { sheet }: Context): (item: Element) => string {
  if (list.tagName !== 'ol') return () => BULLET;
  const format = listFormat(styleOf(list, sheet)) ?? formatOf(attribute(list, 'type'));
  const step = attribute(list, 'reversed') === undefined ? 1 : -1;
  let next = integerIn(attribute(list, 'start')) ?? (step < 0 ? elementsIn(list, /^li$/).length : 1);
  return (item) => {
    const count = integerIn(attribute(item, 'value')) ?? next;
    next = count + step;
    return `${numeral(count, format)}.`;
  };
}

function itemParts(item: Element, context: Context): Part[] {
  const parts = partsIn(item, { ...context, indent: context.indent + LIST_INDENT });
  // An item that is not displayed takes no number, and one that only holds a deeper list shows none.
  const style = styleOf(item, context.sheet);
  if (context.omitted === 'hidden') return parts;
  const label = context.count?.(item) ?? BULLET;
  const isWrapper = /^(none|block)/.test(style.get('list-style-type') ?? style.get('display') ?? '');
  return isWrapper && parts[0] && 'label' in parts[0] ? parts : asItem(parts, label, context.indent);
}

function tablePart(table: Element, context: Context): Part {
  const cellOf = (cell: Element, within: Context): PartCell<PlacedWords> => ({
    parts: paragraphs(nodeFlow(cell, { ...within, indent: 0 }), 0),
    columns: cell.tagName === 'caption' ? Infinity : (integerIn(attribute(cell, 'colspan')) ?? 1),
    rows: Math.max(integerIn(attribute(cell, 'rowspan')) ?? 1, 1),
    heads: cell.tagName === 'th',
  });
  const rowsIn = (group: Element, outer: Context): PartCell<PlacedWords>[][] =>
    elementsIn(group, /^(caption|thead|tbody|tfoot|tr)$/).flatMap((element) => {
      if (element.tagName === 'caption') return [[cellOf(element, outer)]];
      const within = contextIn(element, outer);
      return element.tagName === 'tr'
        ? [elementsIn(element, /^t[dh]$/).map((cell) => cellOf(cell, within))]
        : rowsIn(element, within);
    });
  return { kind: 'table', indent: context.indent, rows: rowsIn(table, context) };
}

const asXml = ({ tagName, childNodes }: Element): Xml => ({
  name: tagName,
  attributes: {},
  children: childNodes.map((node) => (isElement(node) ? asXml(node) : contentOf(node))),
});

function contextIn(element: Element, outer: Context): Context {
  const { tagName } = element;
  const style = styleOf(element, outer.sheet);
  // Word and Google Docs write their lists flat, and nest them by margins.
  const margin = /^(p|li)$/.test(tagName) ? columnsOf(style.get('margin-left')) : 0;
  return {
    ...outer,
    indent: outer.indent + margin + (tagName === 'dd' ? LIST_INDENT : 0),
    bold: outer.bold || isBoldIn(element, style),
    literal: outer.literal || /^(code|kbd|samp|tt)$/.test(tagName),
    raised: outer.raised || tagName === 'sup' || style.get('vertical-align') === 'super',
    omitted: outer.omitted ?? omissionOf(element, style),
  };
}

function nodeFlow(node: Node, outer: Context): Flow {
  if (!isElement(node)) {
    const { bold, literal, omitted } = outer;
    const pieces = node.nodeName === '#text' ? piecesOf(node, outer.source) : [];
    return pieces.map((piece) => ({
      ...piece,
      text: outer.raised ? raised(piece.text) : piece.text,
      bold,
      literal,
      omitted,
    }));
  }
  if (isFurniture(node)) return [];
  const context = contextIn(node, outer);
  const { tagName } = node;
  const { indent, omitted } = context;
  const whole = (text: string): PlacedWords[] => [{ ...spanOf(node, context.source), text, omitted }];
  if (omitted === 'object') return whole(attribute(node, 'src') ?? attribute(node, 'data') ?? contentOf(node));
  if (tagName === 'br') return whole(BREAK);
  if (tagName === 'math') return whole(equationText(asXml(node)));
  if (tagName === 'pre') return [{ kind: 'code', indent, words: whole(contentOf(node)) }];
  if (tagName === 'table') return [tablePart(node, context)];
  if (tagName === 'li') return itemParts(node, context);
  if (/^(ol|ul|menu)$/.test(tagName)) {
    // Editors often put a list straight inside a list, and mean it to be under the item before.
    const isLoose = /^[ou]l$/.test(node.parentNode?.nodeName ?? '');
    return partsIn(node, {
      ...context,
      indent: indent + (isLoose ? LIST_INDENT : 0),
      count: counterFor(node, context),
    });
  }
  if (/^h[1-6]$/.test(tagName))
    return [{ kind: 'heading', level: Number(tagName[1]), words: partsIn(node, context).flatMap(wordsIn) }];
  if (!BLOCK.test(tagName)) return flowOf(node.childNodes, context);
  const parts = partsIn(node, context);
  // An empty block still parts the words on its two sides.
  return parts.length > 0 ? parts : whole(BREAK);
}

/** The parts of the HTML that stands in a text from `source.offset` to `end`. */
export function htmlParts(source: Source, end?: number, indent = 0): Part[] {
  const nodes = parseHtml(source, end);
  return paragraphs(flowOf(nodes, { source, sheet: sheetOf(nodes), indent }), indent);
}

export const readHtml = (text: string): Document => assemble(text, htmlParts({ text, offset: 0 }));
