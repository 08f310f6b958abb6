// Text copied from a terminal may keep its colour codes. One before a list's marker or a heading's would hide it, so
// the text is read without them, and every place is then moved back to where it stands in the file.
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';
import type { Block, Document, Passage } from './document.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with an escape
const COLOUR_CODE = /\x1b\[[\d;]{0,20}m/g;

/** For each character that is left, and for the end, its offset in the whole text. */
function offsetsIn(text: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const { 0: code, index } of text.matchAll(COLOUR_CODE)) {
    while (at < index) offsets.push(at++);
    at += code.length;
  }
  while (at <= text.length) offsets.push(at++);
  return offsets;
}

function moveBack({ blocks, findings }: Document, text: string): Document {
  const offsets = offsetsIn(text);
  const startOf = (start: number): number => offsets[start] ?? text.length;
  const endOf = (end: number): number => (end > 0 ? startOf(end - 1) + 1 : 0);
  const span = ({ start, end }: Span): Span => ({ start: startOf(start), end: Math.max(startOf(start), endOf(end)) });
  const passage = (one: Passage): Passage => ({
    ...one,
    span: span(one.span),
    starts: Int32Array.from(one.starts, startOf),
    ends: Int32Array.from(one.ends, endOf),
    blocks: one.blocks?.map(block),
  });
  function block(one: Block): Block {
    switch (one.kind) {
      case 'heading':
        return { ...one, title: passage(one.title) };
      case 'paragraph':
        return { ...one, sentences: one.sentences.map(passage) };
      case 'list':
        return { ...one, items: one.items.map((item) => ({ ...item, blocks: item.blocks.map(block) })) };
      case 'table':
        return { ...one, rows: one.rows.map((row) => row.map(passage)), titles: one.titles?.map(passage) };
      case 'code':
        return { ...one, span: span(one.span) };
    }
  }
  const finding = (one: Finding): Finding => ({ ...one, span: span(one.span) });
  return { text, blocks: blocks.map(block), findings: findings?.map(finding) };
}

export async function withoutColours(text: string, read: (text: string) => Promise<Document>): Promise<Document> {
  const plain = text.replace(COLOUR_CODE, '');
  return plain === text ? read(text) : moveBack(await read(plain), text);
}
