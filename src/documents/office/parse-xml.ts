// Parses the XML of an office file, within the limits.
import { SaxesParser } from 'saxes';
import { checkNesting, checkParagraphs, checkTextSize } from '../size.js';
import { type Element, NOTHING } from '../xml.js';

/** Their parent is the level of nesting: a list with its item counts once, as does a table with its row and cell. */
const INNER = /^(list-item|table-row|table-cell|tr|tc|sdtContent)$/;
/** The elements around a body and inside a run, which no author nested. */
const WRAPPERS = 8;
/** Word's marks of editing sessions are on nearly every element, and would double the memory. */
const UNUSED = /^(rsid|paraId|textId|space$)/;

const NO_ATTRIBUTES = {};
const MOST_SHARED = 50_000;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

function attributesOf(written: Readonly<Record<string, string>>): Element['attributes'] {
  let kept: Record<string, string> | undefined;
  for (const name in written) {
    if (UNUSED.test(local(name))) continue;
    kept ??= {};
    kept[local(name)] = written[name] ?? '';
  }
  return kept ?? NO_ATTRIBUTES;
}

/** The start of a paragraph or a heading, or a tab, a break or a run of spaces. A tab stop has attributes, and is none. */
const BREAKS = /<(?:\w+:)?(?:(?:p|h|s|br|line-break)[ />]|(?:tab|cr) ?\/)/g;

/** A file with too much is refused before its tree is built, which is what takes the time and the memory. */
function checkSize(xml: string): void {
  let [length, breaks] = [0, 0];
  for (const [, text = ''] of xml.matchAll(/>(?!\s*<)([^<]+)/g)) {
    length += Buffer.byteLength(text);
    checkTextSize(length);
  }
  for (const _ of xml.matchAll(BREAKS)) checkParagraphs(++breaks);
}

export function parseXml(xml: string): Element {
  checkSize(xml);
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  // The children of all open elements, and where each element's begin. Cutting them out wastes no room on growth.
  const nodes: (Element | string)[] = [];
  const starts: number[] = [];
  // Most elements are the same few marks of formatting, so each is kept once.
  const leaves = new Map<string, Element>();
  let depth = -WRAPPERS;
  parser.on('opentag', ({ name }) => {
    starts.push(nodes.length);
    if (!INNER.test(local(name))) checkNesting(++depth);
  });
  parser.on('closetag', (tag) => {
    const [name, start = 0] = [local(tag.name), starts.pop()];
    if (!INNER.test(name)) depth--;
    const element = { name, attributes: attributesOf(tag.attributes), children: nodes.splice(start) };
    const key = element.children.length === 0 && [name, ...Object.entries(element.attributes)].join('\0');
    if (key && !leaves.has(key) && leaves.size < MOST_SHARED) leaves.set(key, element);
    nodes.push((key && leaves.get(key)) || element);
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (text) => nodes.push(text));
  parser.write(xml).close();
  return nodes.find((node) => typeof node !== 'string') ?? NOTHING;
}
