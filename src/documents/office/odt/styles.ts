// The styles of an ODT file: those that the author named, and the automatic ones that hold direct formatting.

import { columnsOf } from '../../measures.js';
import { formatOf, integerIn } from '../../numerals.js';
import { BULLET } from '../../parts.js';
import { child, type Element, elementsOf, indexBy } from '../../xml.js';
import { type Level, PLAIN_LEVEL } from '../counters.js';
import { lineage } from '../styles.js';

/** The nearest of the styles that sets a property gives it. */
export const property = (styles: readonly Element[], group: 'text' | 'paragraph', name: string): string | undefined =>
  styles.map((style) => child(style, `${group}-properties`)?.attributes[name]).find((value) => value !== undefined);

export class Styles {
  private readonly styles: Map<string | undefined, Element>;
  private readonly lists: Map<string | undefined, Element>;
  /** How headings are numbered. */
  readonly outline: Element | undefined;

  constructor(content: Element, shared: Element) {
    const all = [child(shared, 'styles'), child(content, 'automatic-styles')].flatMap((group) => elementsOf(group));
    const named = (name: string): Element[] => all.filter((style) => style.name === name);
    this.styles = indexBy(named('style'), 'name');
    this.lists = indexBy(named('list-style'), 'name');
    [this.outline] = named('outline-style');
  }

  /** An element's style and its ancestors. */
  of({ attributes }: Element): Element[] {
    const parentOf = (style: Element): Element | undefined => this.styles.get(style.attributes['parent-style-name']);
    return lineage(this.styles.get(attributes['style-name']), parentOf);
  }

  list(name: string | undefined): Element | undefined {
    return this.lists.get(name);
  }
}

const definitionAt = (list: Element | undefined, depth: number): Element | undefined =>
  elementsOf(list).find(({ attributes }) => integerIn(attributes.level) === depth + 1);

export function levelAt(list: Element | undefined, depth: number): Level {
  const definition = definitionAt(list, depth);
  if (!definition || /bullet|image/.test(definition.name)) return { ...PLAIN_LEVEL, template: BULLET };
  const { attributes } = definition;
  const shown = Math.min(integerIn(attributes['display-levels']) ?? 1, depth + 1);
  const counts = Array.from({ length: attributes['num-format'] ? shown : 0 }, (_, i) => `%${depth + 2 - shown + i}`);
  return {
    ...PLAIN_LEVEL,
    format: formatOf(attributes['num-format']),
    start: integerIn(attributes['start-value']) ?? 1,
    template: (attributes['num-prefix'] ?? '') + counts.join('.') + (attributes['num-suffix'] ?? ''),
  };
}

/** Where a level's label stands. */
export function labelIndent(list: Element | undefined, depth: number): number | undefined {
  const alignment = child(definitionAt(list, depth), 'list-level-properties', 'list-level-label-alignment')?.attributes;
  return (
    alignment &&
    Math.max(0, columnsOf(alignment['margin-left']) - columnsOf(alignment['text-indent']?.replace('-', '')))
  );
}
