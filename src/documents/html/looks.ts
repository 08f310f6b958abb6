// How an element is shown: by its name, its own style, and the rules for its classes in the page's style sheets.
import type { Format } from '../numerals.js';
import type { Omission } from '../omissions.js';
import { attribute, contentOf, type Element, isElement, type Node } from './tree.js';

/** The declarations for each selector of the form ".class" or "tag.class". Exports use little else. */
export type Sheet = ReadonlyMap<string, string>;

const stylesIn = (node: Node): string[] =>
  !isElement(node) ? [] : node.tagName === 'style' ? [contentOf(node)] : node.childNodes.flatMap(stylesIn);

export function sheetOf(nodes: readonly Node[]): Sheet {
  const sheet = new Map<string, string>();
  const css = nodes
    .flatMap(stylesIn)
    .join('\n')
    .replace(/\/\*[\s\S]*?(\*\/|$)/g, '');
  let [depth, selectors] = [0, ''];
  // What is nested, as under `@media print`, does not hold for every reader.
  for (const [, before = '', brace] of css.matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{') selectors = depth++ === 0 ? before.slice(before.lastIndexOf(';') + 1) : '';
    if (brace !== '}') continue;
    depth = Math.max(0, depth - 1);
    for (const selector of selectors.split(',').map((one) => one.trim()))
      if (/^\w*\.[\w-]+$/.test(selector)) sheet.set(selector, `${sheet.get(selector) ?? ''};${before}`.slice(-2000));
  }
  return sheet;
}

const classesOf = (element: Element): string[] => attribute(element, 'class')?.split(/\s+/) ?? [];

/** A later declaration wins. */
export function styleOf(element: Element, sheet: Sheet): ReadonlyMap<string, string> {
  const rules = classesOf(element).flatMap((name) => [sheet.get(`.${name}`), sheet.get(`${element.tagName}.${name}`)]);
  const declarations = [...rules, attribute(element, 'style')].join(';').toLowerCase().split(';');
  return new Map(
    declarations.map((one) => one.split(':')).map(([name = '', value = '']) => [name.trim(), value.trim()]),
  );
}

type Style = ReturnType<typeof styleOf>;

/** What surrounds a page's text: in HTML's own terms, and in Confluence's, Sphinx's and LibreOffice's. */
const FURNITURE = {
  name: /^(head|title|script|style|template|nav)$/,
  role: /^(navigation|contentinfo|search)$/,
  id: /^(breadcrumb-section|breadcrumbs|footer|toc)$/,
  class: /^(page-metadata|toc-macro|expand-control-icon|headerlink)$/,
};

/** A section's id is made from its title, which may well be "Footer". */
const isSection = (element: Element): boolean =>
  /^(h\d|section)$/.test(element.tagName) || classesOf(element).includes('section');

const isInText = ({ parentNode: parent }: Element): boolean =>
  !!parent &&
  'tagName' in parent &&
  (/^(article|section|blockquote|aside|li)$/.test(parent.tagName) || isInText(parent));

/** Confluence puts a page's attachments and comments in sections after it. */
function sectionAfterPage(element: Element): string | undefined {
  if (!classesOf(element).includes('pageSection')) return undefined;
  const title = element.childNodes.find(isElement)?.childNodes.find(isElement);
  return title && attribute(title, 'id');
}

export const isFurniture = (element: Element): boolean =>
  FURNITURE.name.test(element.tagName) ||
  FURNITURE.role.test(attribute(element, 'role') ?? '') ||
  (FURNITURE.id.test(attribute(element, 'id') ?? '') && !isSection(element)) ||
  classesOf(element).some((name) => FURNITURE.class.test(name)) ||
  (element.tagName === 'footer' && !isInText(element)) ||
  (element.tagName === 'div' && /^(header|footer)$/.test(attribute(element, 'title') ?? '')) ||
  sectionAfterPage(element) === 'attachments';

export function omissionOf(element: Element, style: Style): Omission | undefined {
  const { tagName } = element;
  const isHidden = /^none/.test(style.get('display') ?? '') || /^hidden/.test(style.get('visibility') ?? '');
  if (isHidden || attribute(element, 'hidden') !== undefined) return 'hidden';
  const decoration = `${style.get('text-decoration')} ${style.get('text-decoration-line')} ${attribute(element, 'class')}`;
  if (/^(s|strike|del)$/.test(tagName) || decoration.includes('line-through')) return 'struck';
  if (/^(svg|iframe|object|embed)$/.test(tagName)) return 'object';
  return sectionAfterPage(element) === 'comments' ? 'comment' : undefined;
}

const LIST_STYLES: readonly (readonly [RegExp, Format])[] = [
  [/lower-(alpha|latin)/, 'a'],
  [/upper-(alpha|latin)/, 'A'],
  [/lower-roman/, 'i'],
  [/upper-roman/, 'I'],
];

export const listFormat = (style: Style): Format | undefined =>
  LIST_STYLES.find(([name]) => name.test(style.get('list-style-type') ?? style.get('list-style') ?? ''))?.[1];

export const isBoldIn = ({ tagName }: Element, style: Style): boolean =>
  /bold|[6-9]00/.test(style.get('font-weight') ?? (tagName === 'b' || tagName === 'strong' ? 'bold' : ''));
