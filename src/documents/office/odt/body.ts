// The paragraphs, lists and tables of an ODT file. An element that is not known is entered, so its text is never lost.
import { InputError } from '../../../source/finding.js';
import { equationText } from '../../equations.js';
import { columnsOf } from '../../measures.js';
import { integerIn } from '../../numerals.js';
import { asItem, LIST_INDENT, type Part, type PartCell, type Words } from '../../parts.js';
import { child, descendants, type Element, elementsOf, indexBy, paragraphsOf } from '../../xml.js';
import type { Archive } from '../archive.js';
import { Counters } from '../counters.js';
import { CODE_STYLE } from '../styles.js';
import { deletionAt, type Surroundings, wordsOf } from './spans.js';
import { labelIndent, levelAt, property, Styles } from './styles.js';

/** The list that an element is in. */
interface Within {
  readonly style: Element | undefined;
  readonly counters: Counters;
  readonly depth: number;
  readonly indent: number;
}

const GENERATED = /^(table-of-content|alphabetical-index|illustration-index|table-index|tracked-changes|forms)$/;
/** A spreadsheet repeats an empty cell to the edge of the sheet. */
const MOST_REPEATS = 64;

const count = (value: string | undefined): number => Math.max(integerIn(value) ?? 1, 1);

const aside = (words: Words[]): Part<Words>[] => [{ kind: 'paragraph', indent: 0, words }];

class Body {
  private readonly boxes: Element[] = [];
  private readonly around: Surroundings;
  private readonly headings = new Counters();
  /** What a later list may go on from: a list by its id, or the last list of a style. */
  private readonly earlier = new Map<string | Element | undefined, Counters>();

  constructor(around: Omit<Surroundings, 'onBox'>) {
    this.around = { ...around, onBox: (box) => this.boxes.push(box) };
  }

  partsOf(parent: Element, within?: Within): Part<Words>[] {
    return elementsOf(parent).flatMap((element) => {
      const { name, attributes } = element;
      if (name === 'p' || name === 'h') return this.paragraph(element, within);
      if (name === 'list') return this.list(element, within);
      if (name === 'table') return { kind: 'table', indent: 0, rows: this.rowsOf(element, false) };
      if (name === 'change') return aside(deletionAt(element, this.around));
      if (attributes.display === 'none') return aside([{ text: paragraphsOf(element), omitted: 'hidden' }]);
      return GENERATED.test(name) ? [] : this.partsOf(element, within);
    });
  }

  private paragraph(element: Element, within?: Within): Part<Words>[] {
    const styles = this.around.styles.of(element);
    const words = wordsOf(element, styles, this.around);
    const names = styles.map(({ attributes }) => attributes.name ?? '');
    const indent = within ? within.indent + LIST_INDENT : columnsOf(property(styles, 'paragraph', 'margin-left'));
    const level = element.name === 'h' ? Math.min(count(element.attributes['outline-level']), 10) : undefined;
    const label = level && !within ? this.headingLabel(element, level) : undefined;
    const part: Part<Words> =
      level || names.some((name) => /^(Title|Subtitle)$/.test(name))
        ? { kind: 'heading', level: level ?? 1, label, words }
        : { kind: names.some((name) => CODE_STYLE.test(name)) ? 'code' : 'paragraph', indent, words };
    return [part, ...this.boxes.splice(0).flatMap((box) => this.partsOf(box))];
  }

  private headingLabel({ attributes }: Element, level: number): string | undefined {
    const { outline } = this.around.styles;
    if (!outline || attributes['is-list-header'] === 'true') return undefined;
    const from = attributes['restart-numbering'] === 'true' ? count(attributes['start-value']) : undefined;
    return this.headings.next((depth) => levelAt(outline, depth), level - 1, from).trim();
  }

  private countersFor({ attributes }: Element, style: Element | undefined): Counters {
    const continued = attributes['continue-list'] ?? (attributes['continue-numbering'] === 'true' && style);
    const counters = (continued && this.earlier.get(continued)) || new Counters();
    this.earlier.set(style, counters).set(attributes.id, counters);
    return counters;
  }

  private list(list: Element, outer?: Within): Part<Words>[] {
    const { styles } = this.around;
    const ofParagraph = (): string | undefined =>
      descendants(list, 'p')
        .slice(0, 1)
        .flatMap((first) => styles.of(first).flatMap(({ attributes }) => attributes['list-style-name'] ?? []))[0];
    const style = styles.list(list.attributes['style-name']) ?? outer?.style ?? styles.list(ofParagraph());
    const depth = outer ? outer.depth + 1 : 0;
    const indent = Math.max(labelIndent(style, depth) ?? 0, outer ? outer.indent + 2 : 0);
    const within = { style, depth, indent, counters: outer?.counters ?? this.countersFor(list, style) };
    return elementsOf(list).flatMap((item) => {
      // An item that only holds a deeper list has no label, and takes no number.
      const first = elementsOf(item).find(({ name }) => /^(p|h|list)$/.test(name));
      if (item.name !== 'list-item' || first?.name === 'list') return this.partsOf(item, within);
      const own = styles.list(item.attributes['style-override']) ?? style;
      const label = within.counters.next((at) => levelAt(own, at), depth, integerIn(item.attributes['start-value']));
      return label.trim() ? asItem(this.partsOf(item, within), label.trim(), indent) : this.partsOf(item, within);
    });
  }

  private rowsOf(group: Element, heads: boolean): PartCell<Words>[][] {
    return elementsOf(group).flatMap((element) => {
      if (element.name !== 'table-row') return this.rowsOf(element, element.name === 'table-header-rows');
      const cells = elementsOf(element, 'table-cell').flatMap((cell) => {
        const { attributes } = cell;
        const [columns, rows] = [count(attributes['number-columns-spanned']), count(attributes['number-rows-spanned'])];
        const repeats = Math.min(count(attributes['number-columns-repeated']), MOST_REPEATS);
        return Array<PartCell<Words>>(repeats).fill({ parts: this.partsOf(cell), columns, rows, heads });
      });
      return [cells];
    });
  }
}

async function formulasIn(body: Element, archive: Archive): Promise<Map<string | undefined, string>> {
  const formulas = new Map<string | undefined, string>();
  for (const { attributes } of descendants(body, 'object')) {
    const root = await archive.read(`${attributes.href?.replace(/^\.\/|\/$/g, '')}/content.xml`);
    if (root.name === 'math') formulas.set(attributes.href, equationText(root));
  }
  return formulas;
}

export async function odtParts(archive: Archive): Promise<Part<Words>[]> {
  if (descendants(await archive.read('META-INF/manifest.xml'), 'encryption-data').length > 0)
    throw new InputError('it is an encrypted ODT file', undefined, 'save a copy without the password.');
  const content = await archive.read('content.xml');
  const body = child(content, 'body', 'text');
  if (!body) throw new InputError('it is not a text document', undefined, 'copy the procedure into one.');
  return new Body({
    styles: new Styles(content, await archive.read('styles.xml')),
    changes: indexBy(elementsOf(child(body, 'tracked-changes')), 'id'),
    formulas: await formulasIn(body, archive),
  }).partsOf(body);
}
