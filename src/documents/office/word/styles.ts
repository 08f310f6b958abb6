// A property of a paragraph or a run is set on it, or comes from its style, or from a style that that is based on.

import { child, type Element, elementsOf, indexBy } from '../../xml.js';
import { lineage } from '../styles.js';

export const setting = (parent: Element | undefined, ...path: readonly string[]): string | undefined =>
  child(parent, ...path)?.attributes.val;

export const isOn = (flag: Element | undefined): boolean =>
  !!flag && !/^(0|false|off)$/.test(flag.attributes.val ?? '');

/** The nearest of the holders that has a property gives it. */
export function inherited(holders: readonly Element[], ...path: readonly string[]): Element | undefined {
  for (const holder of holders) {
    const property = child(holder, ...path);
    if (property) return property;
  }
  return undefined;
}

/** From a style's id to the style and its ancestors. */
export type Styles = (id: string | undefined) => readonly Element[];

export function stylesOf(part: Element): Styles {
  const byId = indexBy(elementsOf(part, 'style'), 'styleId');
  const parentOf = (style: Element): Element | undefined => byId.get(setting(style, 'basedOn'));
  const lineages = new Map([...byId].map(([id, style]) => [id, lineage(style, parentOf)]));
  return (id) => lineages.get(id) ?? [];
}
