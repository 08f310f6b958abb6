// The words of inline Markdown, with their places.
import type { Nodes, PhrasingContent } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import type { Span } from '../../source/span.js';
import { type Piece, pieceAt } from '../passage.js';

/** A masked document, and where in it the parsed text starts. */
export interface Source {
  readonly text: string;
  readonly offset: number;
}

export const spanOf = (node: Nodes, { offset }: Source): Span => ({
  start: offset + (node.position?.start.offset ?? 0),
  end: offset + (node.position?.end.offset ?? 0),
});

export const WRAP = '\n';
export const BREAK = '\r';

const ESCAPE_OR_WRAP = /\\[!-/:-@[-`{-~]|&#?\w{1,31};|([\r\n][\s>]*)/g;

/** The parser's own text has lost its places, so it is decoded again from the source. */
export function decode(text: string, { start, end }: Span): Piece[] {
  const pieces: Piece[] = [];
  let at = start;
  for (const { 0: found, 1: wrap, index } of text.slice(start, end).matchAll(ESCAPE_OR_WRAP)) {
    pieces.push(pieceAt(text.slice(at, start + index), at));
    at = start + index + found.length;
    pieces.push({ text: wrap ? WRAP : decodeString(found), start: start + index, end: at });
  }
  return [...pieces, pieceAt(text.slice(at, end), at)].filter((piece) => piece.text);
}

const ELEMENTS =
  'a|abbr|b|big|br|center|cite|code|del|details|div|em|font|i|img|ins|kbd|li|mark|ol|p|s|samp|small|span|strong|sub|summary|sup|tt|u|ul|var|wbr';
const TAG = new RegExp(`^</|^<[!?]|=|/>$|^<(?:${ELEMENTS})>`, 'i');
export const CODE_TAG = /^<(\/?)(?:code|kbd|samp|tt)\b/i;

/** Emphasis nests without limit, so this walks with a stack. */
export function wordsOf(nodes: readonly PhrasingContent[], source: Source): Piece[] {
  const pieces: Piece[] = [];
  const stack = nodes.map((node) => ({ node, inner: false })).reverse();
  let literal = false;
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, inner } = top;
    const span = spanOf(node, source);
    const raw = source.text.slice(span.start, span.end);
    if (node.type === 'text') {
      for (const piece of decode(source.text, span)) {
        pieces.push({ ...piece, literal, text: inner && piece.text === WRAP ? ' ' : piece.text });
      }
    } else if (node.type === 'inlineCode') {
      const ticks = raw.search(/[^`]/);
      pieces.push({ ...pieceAt(raw.slice(ticks, -ticks), span.start + ticks), literal: true });
    } else if (node.type === 'break') {
      pieces.push({ ...span, text: BREAK });
    } else if (node.type === 'html') {
      const code = CODE_TAG.exec(raw);
      if (code) literal = !code[1];
      else if (/^<(br|li|p)\b/i.test(raw)) pieces.push({ ...span, text: BREAK });
      // "<host name>" is a placeholder that the parser took for a tag.
      else if (!TAG.test(raw)) pieces.push({ ...pieceAt(raw, span.start), literal: true });
    } else if ('children' in node && node.type !== 'delete') {
      for (const child of node.children.toReversed()) stack.push({ node: child, inner: true });
    }
  }
  return pieces;
}
