// The XML of an office file as a small tree. Names have no prefix, since programs choose their own.
import { SaxesParser } from 'saxes';
import { checkNesting, checkTextSize } from './size.js';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly (Element | string)[];
}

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

/** Measures the text and the paragraph ends, so that a file with too much is refused before its tree is built. */
function checkText(xml: string): void {
  let length = 0;
  for (const [, text] of xml.matchAll(/>(?!\s*<)([^<]+)|<\/\w+:p(?=>)|<\w+:p\/(?=>)/g)) {
    length += text ? Buffer.byteLength(text) : 1;
    checkTextSize(length);
  }
}

export function parseXml(xml: string): Element {
  checkText(xml);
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

/** Stands for a part or an element that a file does not have. */
export const NOTHING: Element = { name: '', attributes: {}, children: [] };

export const elementsOf = (parent: Element | undefined, name?: string): Element[] =>
  parent?.children.filter((node): node is Element => typeof node !== 'string' && (!name || node.name === name)) ?? [];

/** The element at the end of a path of names. */
export function child(parent: Element | undefined, ...path: readonly string[]): Element | undefined {
  const named = (from: Element | undefined, name: string): Element | undefined =>
    from?.children.find((node): node is Element => typeof node !== 'string' && node.name === name);
  return path.reduce(named, parent);
}

/** The outermost elements of a name, at any depth. */
export const descendants = (parent: Element | undefined, name: string): Element[] =>
  elementsOf(parent).flatMap((element) => (element.name === name ? element : descendants(element, name)));

export const contentOf = (node: Element | string | undefined): string =>
  typeof node === 'object' ? node.children.map(contentOf).join('') : (node ?? '');

/** The text of an element's paragraphs, to quote in a finding. */
export const paragraphsOf = (element: Element | undefined): string =>
  descendants(element, 'p').map(contentOf).join(' ');

export const indexBy = (elements: readonly Element[], attribute: string): Map<string | undefined, Element> =>
  new Map(
    elements.flatMap((one) => (one.attributes[attribute] === undefined ? [] : [[one.attributes[attribute], one]])),
  );
