// What Word and ODT have in common about the looks of text.
import type { Element } from '../xml.js';

export const CODE_STYLE = /code|verbatim|preformatted|^source.*text$/i;
export const CODE_FONT = /courier|consolas|mono|menlo/i;

/** A style and those that it is based on, nearest first. A damaged file may base them on each other. */
export function lineage(style: Element | undefined, parentOf: (style: Element) => Element | undefined): Element[] {
  const found = new Set<Element>();
  for (let next = style; next && !found.has(next) && found.size < 32; next = parentOf(next)) found.add(next);
  return [...found];
}
