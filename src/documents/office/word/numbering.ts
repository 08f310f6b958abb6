// Word's lists (ECMA-376, part 1, 17.9). A paragraph names a `num`, which names an abstract list and may override it.
// The count belongs to the abstract list, so two `num`s go on from each other unless one overrides its start.
import { type Format, integerIn } from '../../numerals.js';
import { BULLET } from '../../parts.js';
import { child, type Element, elementsOf, indexBy } from '../../xml.js';
import { Counters, type Level } from '../counters.js';
import { inherited, isOn, type Styles, setting } from './styles.js';

export interface Numbered {
  readonly label: string;
  readonly depth: number;
  /** The same for all items that share a count. */
  readonly list: Element;
  /** The level's definition, which may indent the paragraph. */
  readonly level: Element;
}

const DEEPEST = 8;
const FORMATS = new Map<string | undefined, Format>([
  ['lowerLetter', 'a'],
  ['upperLetter', 'A'],
  ['lowerRoman', 'i'],
  ['upperRoman', 'I'],
]);

const atDepth = (parent: Element | undefined, name: string, depth: number): Element | undefined =>
  elementsOf(parent, name).find(({ attributes }) => integerIn(attributes.ilvl) === depth);

function levelOf(definition: Element | undefined, depth: number): Level {
  const format = setting(definition, 'numFmt');
  const template = setting(definition, 'lvlText') ?? `%${depth + 1}.`;
  return {
    format: FORMATS.get(format) ?? '1',
    start: integerIn(setting(definition, 'start')) ?? 1,
    template: format === 'bullet' ? BULLET : template.replaceAll(format === 'none' ? `%${depth + 1}` : '', ''),
    restartsAfter: integerIn(setting(definition, 'lvlRestart')) ?? depth,
    isLegal: isOn(child(definition, 'isLgl')),
  };
}

export class Numbering {
  private readonly nums: Map<string | undefined, Element>;
  private readonly lists: Map<string | undefined, Element>;
  private readonly counters = new Map<Element, Counters>();
  /** An overridden start counts once, at its first item. */
  private readonly started = new Set<Element>();

  constructor(
    part: Element,
    private readonly styles: Styles,
  ) {
    this.nums = indexBy(elementsOf(part, 'num'), 'numId');
    this.lists = indexBy(elementsOf(part, 'abstractNum'), 'abstractNumId');
  }

  /** An abstract list may only point at a list style, whose own list has the levels. */
  private listOf(num: Element | undefined): Element | undefined {
    const own = this.lists.get(setting(num, 'abstractNumId'));
    const linked = inherited(this.styles(setting(own, 'numStyleLink')), 'pPr', 'numPr', 'numId');
    return this.lists.get(setting(this.nums.get(linked?.attributes.val), 'abstractNumId')) ?? own;
  }

  /** Counts a paragraph, given with its styles, if it is in a list. */
  next(holders: readonly Element[]): Numbered | undefined {
    const num = this.nums.get(inherited(holders, 'pPr', 'numPr', 'numId')?.attributes.val);
    const list = this.listOf(num);
    if (!list) return undefined;
    const ids = holders.flatMap(({ attributes }) => attributes.styleId ?? []);
    const ofStyle = elementsOf(list, 'lvl').find((level) => setting(level, 'pStyle') === (ids[0] ?? ''));
    const written = inherited(holders, 'pPr', 'numPr', 'ilvl')?.attributes.val ?? ofStyle?.attributes.ilvl;
    const depth = Math.min(Math.max(integerIn(written) ?? 0, 0), DEEPEST);
    const definitionAt = (at: number): Element | undefined =>
      child(atDepth(num, 'lvlOverride', at), 'lvl') ?? atDepth(list, 'lvl', at);
    const override = atDepth(num, 'lvlOverride', depth);
    const from = override && !this.started.has(override) ? integerIn(setting(override, 'startOverride')) : undefined;
    if (override) this.started.add(override);
    const counters = this.counters.get(list) ?? new Counters();
    this.counters.set(list, counters);
    const label = counters.next((at) => levelOf(definitionAt(at), at), depth, from).trim();
    return { label, depth, list, level: definitionAt(depth) ?? list };
  }
}
