// XML as a small tree. Names have no prefix, since programs choose their own.

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly (Element | string)[];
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
