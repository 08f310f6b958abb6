// The words of an ODT paragraph, as they are shown with all changes accepted.
import { integerIn } from '../../numerals.js';
import { BREAK, raised, type Words } from '../../parts.js';
import { child, type Element, elementsOf, paragraphsOf } from '../../xml.js';
import { CODE_FONT, CODE_STYLE } from '../styles.js';
import { property, type Styles } from './styles.js';

export interface Surroundings {
  readonly styles: Styles;
  /** The tracked changes, by id. */
  readonly changes: ReadonlyMap<string | undefined, Element>;
  /** The text of each embedded formula, by its address. */
  readonly formulas: ReadonlyMap<string | undefined, string>;
  /** Is given each text box or shape, which is read after its paragraph. */
  readonly onBox: (box: Element) => void;
}

const SHAPE = /^(text-box|custom-shape|rect|ellipse|circle|polygon|caption|connector|line)$/;
/** What a frame holds about its picture. */
const NOT_SHOWN = /^(image|title|desc)$/;

function styled(text: string, styles: readonly Element[]): Words {
  const set = (name: string): string => property(styles, 'text', name) ?? '';
  const isStruck = !/^(none)?$/.test(set('text-line-through-style'));
  return {
    text: /^(super|[1-9])/.test(set('text-position')) ? raised(text) : text,
    bold: /bold|[6-9]00/.test(set('font-weight')),
    literal:
      CODE_FONT.test(set('font-name')) || styles.some(({ attributes }) => CODE_STYLE.test(attributes.name ?? '')),
    omitted: set('display') === 'none' ? 'hidden' : isStruck ? 'struck' : undefined,
  };
}

export function deletionAt({ attributes }: Element, { changes }: Surroundings): Words[] {
  const deletion = child(changes.get(attributes['change-id']), 'deletion');
  const children = elementsOf(deletion).filter(({ name }) => name !== 'change-info');
  return deletion ? [{ text: paragraphsOf({ ...deletion, children }), omitted: 'deleted' }] : [];
}

function wordsIn(element: Element, styles: readonly Element[], around: Surroundings): Words[] {
  const { name, attributes } = element;
  switch (name) {
    case 's':
      return [styled(' '.repeat(Math.min(Math.max(integerIn(attributes.c) ?? 1, 1), 80)), styles)];
    case 'tab':
      return [styled('\t', styles)];
    case 'line-break':
      return [styled(BREAK, styles)];
    case 'note':
      return [{ text: `${paragraphsOf(element)} `, omitted: 'footnote' }];
    case 'annotation':
      return [{ text: `${paragraphsOf(element)} `, omitted: 'comment' }];
    case 'change':
      return deletionAt(element, around);
    case 'hidden-text':
      return [
        { text: attributes['string-value'] ?? '', omitted: attributes['is-hidden'] === 'true' ? 'hidden' : undefined },
      ];
    case 'object':
    case 'object-ole': {
      const formula = around.formulas.get(attributes.href);
      return [formula ? styled(formula, styles) : { text: attributes.href ?? 'object', omitted: 'object' }];
    }
    case 'frame':
      return elementsOf(element).flatMap((inner) => (NOT_SHOWN.test(inner.name) ? [] : wordsIn(inner, styles, around)));
    case 'number':
    case 'ruby-text':
      return [];
    default:
      if (!SHAPE.test(name)) return wordsOf(element, [...around.styles.of(element), ...styles], around);
      around.onBox(element);
      return [];
  }
}

export const wordsOf = (parent: Element, styles: readonly Element[], around: Surroundings): Words[] =>
  parent.children.flatMap((node) =>
    typeof node === 'string' ? styled(node.replace(/[\t\r\n ]+/g, ' '), styles) : wordsIn(node, styles, around),
  );
