// HTML as a browser parses it, with the place of every node.
import { createRequire } from 'node:module';
import type { DefaultTreeAdapterTypes } from 'parse5';
import type { Span } from '../../source/span.js';
import { type Piece, pieceAt } from '../passage.js';
import { checkNesting } from '../size.js';

/** Markdown may hold HTML but seldom does, so the parser is loaded at its first use. */
const require = createRequire(import.meta.url);

export type Node = DefaultTreeAdapterTypes.ChildNode;
export type Element = DefaultTreeAdapterTypes.Element;

/** A text, and where in it the HTML starts. */
export interface Source {
  readonly text: string;
  readonly offset: number;
}

/** These add no level: a list with its item counts once, as does a table with its row and cell. */
const INNER = /^(html|body|li|d[dt]|t[rdh]|thead|tbody|tfoot|p)$/;

export const isElement = (node: Node): node is Element => 'tagName' in node;

export const attribute = ({ attrs }: Element, name: string): string | undefined =>
  attrs.find((one) => one.name === name)?.value;

export const contentOf = (node: Node): string =>
  isElement(node) ? node.childNodes.map(contentOf).join('') : 'value' in node ? node.value : '';

export const spanOf = ({ sourceCodeLocation: place }: Node, { offset }: Source): Span => ({
  start: offset + (place?.startOffset ?? 0),
  end: offset + (place?.endOffset ?? 0),
});

export function parseHtml({ text, offset }: Source, end = text.length): Node[] {
  const { defaultTreeAdapter, parse, parseFragment }: typeof import('parse5') = require('parse5');
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    // The parser is quadratic in the depth, so it is stopped as it goes.
    onItemPush(element) {
      if (!INNER.test(element.tagName)) checkNesting(++depth, { text, start: spanOf(element, { text, offset }).start });
    },
    onItemPop(element) {
      if (!INNER.test(element.tagName)) depth--;
    },
    // Stray text in a table is moved before it. Joined to the text there, it would have no one place.
    insertTextBefore: (parent, value, table) =>
      defaultTreeAdapter.insertBefore(parent, defaultTreeAdapter.createTextNode(value), table),
  };
  const html = text.slice(offset, end);
  const options = { treeAdapter, sourceCodeLocationInfo: true, scriptingEnabled: false };
  return (/<(html|head|body)\b/i.test(html) ? parse(html, options) : parseFragment(html, options)).childNodes;
}

const decoded = (entity: string): string =>
  (require('entities/decode') as typeof import('entities/decode')).decodeHTML(entity);

const ENTITY_OR_STRAY_TAG = /&#?\w{1,32};?|(<[a-z/!][^<>]*>)/gi;

/** The parser's own text has lost its places, so it is decoded again from the source. A line's end is only a space. */
export function piecesOf(node: Node, source: Source): Piece[] {
  const { start, end } = spanOf(node, source);
  const raw = source.text.slice(start, end).replace(/[\t\r\n]/g, ' ');
  const pieces: Piece[] = [];
  let at = 0;
  for (const { 0: found, 1: tag, index } of raw.matchAll(ENTITY_OR_STRAY_TAG)) {
    pieces.push(pieceAt(raw.slice(at, index), start + at));
    at = index + found.length;
    pieces.push({ text: tag ? '' : decoded(found).replace(/\s/g, ' '), start: start + index, end: start + at });
  }
  return [...pieces, pieceAt(raw.slice(at), start + at)].filter(({ text }) => text);
}
