// XML from plain calls. Every attribute and every string child is escaped.

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly content: string | readonly Element[];
}

export const element = (
  tag: string,
  attributes: Element['attributes'] = {},
  content: Element['content'] = [],
): Element => ({ tag, attributes, content });

/** XML has no way at all to write most control characters. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function written({ tag, attributes, content }: Element, indent: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined || value === '' ? '' : ` ${name}="${escaped(String(value))}"`,
  );
  const start = `${indent}<${tag}${pairs.join('')}`;
  if (content.length === 0) return `${start} />\n`;
  if (typeof content === 'string') return `${start}>${escaped(content)}</${tag}>\n`;
  return `${start}>\n${content.map((child) => written(child, `${indent}  `)).join('')}${indent}</${tag}>\n`;
}

export const xml = (root: Element): string => `<?xml version="1.0" encoding="UTF-8"?>\n${written(root, '')}`;
