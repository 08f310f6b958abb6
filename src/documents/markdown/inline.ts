// The words of inline Markdown, with their places.
import type { Nodes, PhrasingContent } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import { omitted } from '../omissions.js';
import { BREAK } from '../parts.js';
import { type Piece, pieceAt } from '../passage.js';

/** A masked document, and where in it the parsed text starts. */
export interface Source {
  readonly text: string;
  readonly offset: number;
  /** Gathers what is left out. */
  readonly findings: Finding[];
}

export const spanOf = (node: Nodes, { offset }: Source): Span => ({
  start: offset + (node.position?.start.offset ?? 0),
  end: offset + (node.position?.end.offset ?? 0),
});

const ESCAPE_OR_WRAP = /\\[!-/:-@[-`{-~]|&#?\w{1,31};|([\r\n][\s>]*)/g;

/** The parser's own text has lost its places, so it is decoded again from the source. */
function decode(text: string, { start, end }: Span): Piece[] {
  const pieces: Piece[] = [];
  let at = start;
  for (const { 0: found, 1: wrap, index } of text.slice(start, end).matchAll(ESCAPE_OR_WRAP)) {
    pieces.push(pieceAt(text.slice(at, start + index), at));
    at = start + index + found.length;
    pieces.push({ text: wrap ? BREAK : decodeString(found), start: start + index, end: at });
  }
  return [...pieces, pieceAt(text.slice(at, end), at)].filter((piece) => piece.text);
}

const ELEMENTS =
  'a|abbr|b|big|br|center|cite|code|del|details|div|em|font|i|img|ins|kbd|li|mark|ol|p|s|samp|small|span|strong|sub|summary|sup|tt|u|ul|var|wbr';
const TAG = new RegExp(`^</|^<[!?]|=|/>$|^<(?:${ELEMENTS})>`, 'i');
const STRUCK_TAG = /^<(\/?)(?:del|s|strike)>/i;
const CODE_TAG = /^<(\/?)(?:code|kbd|samp|tt)\b/i;

/** Emphasis nests without limit, so this walks with a stack. */
export function wordsOf(nodes: readonly PhrasingContent[], source: Source): Piece[] {
  const pieces: Piece[] = [];
  const stack = nodes.map((node) => ({ node, inner: false })).reverse();
  let literal = false;
  /** Where an open `<del>` starts, and how many pieces came before it. */
  let struck: { readonly start: number; readonly kept: number } | undefined;
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, inner } = top;
    const span = spanOf(node, source);
    const raw = source.text.slice(span.start, span.end);
    if (node.type === 'text') {
      for (const piece of decode(source.text, span)) {
        pieces.push({ ...piece, literal, text: inner && piece.text === BREAK ? ' ' : piece.text });
      }
    } else if (node.type === 'inlineCode') {
      const ticks = raw.search(/[^`]/);
      pieces.push({ ...pieceAt(raw.slice(ticks, -ticks), span.start + ticks), literal: true });
    } else if (node.type === 'break') {
      pieces.push({ ...span, text: BREAK });
    } else if (node.type === 'html') {
      const code = CODE_TAG.exec(raw);
      const strike = STRUCK_TAG.exec(raw);
      if (code) literal = !code[1];
      else if (strike && !strike[1]) struck ??= { start: span.start, kept: pieces.length };
      else if (strike && struck) {
        const text = pieces.splice(struck.kept).map((piece) => piece.text);
        source.findings.push(omitted('struck', text.join(''), { ...span, start: struck.start }));
        struck = undefined;
      } else if (/^<(br|li|p)\b/i.test(raw)) pieces.push({ ...span, text: BREAK });
      // "<host name>" is a placeholder that the parser took for a tag.
      else if (!TAG.test(raw)) pieces.push({ ...pieceAt(raw, span.start), literal: true });
    } else if (node.type === 'delete') {
      source.findings.push(omitted('struck', raw.slice(2, -2), span));
    } else if ('children' in node) {
      for (const child of node.children.toReversed()) stack.push({ node: child, inner: true });
    }
  }
  return pieces;
}
