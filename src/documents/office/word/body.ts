// The paragraphs and tables of a Word file. An element that is not known is entered, so its text is never lost.

import { columnsIn } from '../../measures.js';
import { integerIn } from '../../numerals.js';
import { LIST_INDENT, type Part, textOf, type Words } from '../../parts.js';
import { child, type Element, elementsOf, indexBy } from '../../xml.js';
import { type Archive, damaged } from '../archive.js';
import { CODE_STYLE } from '../styles.js';
import { type Numbered, Numbering } from './numbering.js';
import { Runs, shownIn } from './runs.js';
import { inherited, isOn, type Styles, setting, stylesOf } from './styles.js';
import { rowsOf } from './table.js';

const TWIPS_AN_INCH = 1440;
const BODY_TEXT = 9;

/** Where a paragraph's first line starts, if it or one of its styles says. */
function indentOf(holders: readonly Element[]): number | undefined {
  const measure = (...names: string[]): number | undefined =>
    holders
      .flatMap((holder) => names.map((name) => integerIn(child(holder, 'pPr', 'ind')?.attributes[name])))
      .find((twips) => twips !== undefined);
  const left = measure('left', 'start');
  return left === undefined ? undefined : columnsIn((left - (measure('hanging') ?? 0)) / TWIPS_AN_INCH);
}

function headingLevel(holders: readonly Element[]): number | undefined {
  const outline = integerIn(inherited(holders, 'pPr', 'outlineLvl')?.attributes.val);
  if (outline !== undefined) return outline >= 0 && outline < BODY_TEXT ? outline + 1 : undefined;
  const named = holders.map((style) => /^(?:heading ([1-9])|title|subtitle)$/i.exec(setting(style, 'name') ?? ''));
  const match = named.find(Boolean);
  return match ? Number(match[1] ?? 1) : undefined;
}

class Body {
  /** For each list, where the items of each level stand. */
  private readonly indents = new Map<Element, number[]>();
  /** The words before a paragraph mark that is deleted or hidden, which run on into the next paragraph. */
  private carried: Words[] = [];

  constructor(
    private readonly styles: Styles,
    private readonly numbering: Numbering,
    private readonly runs: Runs,
  ) {}

  partsOf(parent: Element): Part<Words>[] {
    const parts = shownIn(parent).flatMap((element): Part<Words>[] => {
      if (element.name === 'p') return this.paragraph(element);
      if (element.name === 'tbl')
        return [...this.uncarried(), { kind: 'table', indent: 0, rows: rowsOf(element, (cell) => this.partsOf(cell)) }];
      if (element.name === 'altChunk')
        return [{ kind: 'paragraph', indent: 0, words: [{ text: 'imported content', omitted: 'include' }] }];
      const isContents = setting(element, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents';
      return isContents ? [] : this.partsOf(element);
    });
    return /^(body|tc|txbxContent)$/.test(parent.name) ? [...parts, ...this.uncarried()] : parts;
  }

  private uncarried(): Part<Words>[] {
    return this.carried.length > 0 ? [{ kind: 'paragraph', indent: 0, words: this.carried.splice(0) }] : [];
  }

  /** Authors nest by level or by indentation. A level stays where it began, and right of the level above. */
  private itemIndent(
    { list, depth, level }: Numbered,
    [paragraph, ...styles]: readonly [Element, ...Element[]],
  ): number {
    const indents = this.indents.get(list) ?? [];
    this.indents.set(list, indents);
    const set = indentOf([paragraph, level, ...styles]) ?? depth * LIST_INDENT;
    indents[depth] ??= Math.max(set, depth > 0 ? (indents[depth - 1] ?? 0) + 2 : 0);
    return depth === 0 && !setting(level, 'lvlText')?.includes('%') ? set : indents[depth];
  }

  private paragraph(paragraph: Element): Part<Words>[] {
    const styles = this.styles(setting(paragraph, 'pPr', 'pStyle'));
    const holders = [paragraph, ...styles] as const;
    const words = this.carried.splice(0).concat(this.runs.wordsOf(paragraph, styles));
    const mark = child(paragraph, 'pPr', 'rPr');
    const isHidden = isOn(child(mark, 'vanish') ?? inherited(styles, 'rPr', 'vanish')) && !textOf(words).trim();
    if (isHidden || child(mark, 'del') || child(mark, 'moveFrom')) {
      this.carried = words;
      return [];
    }
    const part = this.shaped(holders, words);
    return [...(part ? [part] : []), ...this.runs.boxes.splice(0).flatMap((box) => this.partsOf(box))];
  }

  private shaped(holders: readonly [Element, ...Element[]], words: readonly Words[]): Part<Words> | undefined {
    const name = setting(holders[1], 'name') ?? '';
    const numbered = this.numbering.next(holders);
    const label = numbered?.label;
    const level = headingLevel(holders);
    if (/^toc (\d|heading)/i.test(name)) return undefined;
    if (level) return { kind: 'heading', level, label, words };
    if (numbered && label) return { kind: 'paragraph', indent: this.itemIndent(numbered, holders), label, words };
    const indent = indentOf(numbered ? [...holders, numbered.level] : holders) ?? 0;
    return { kind: CODE_STYLE.test(name) ? 'code' : 'paragraph', indent, words };
  }
}

export async function wordParts(archive: Archive, main: string): Promise<Part<Words>[]> {
  const body = child(await archive.read(main), 'body');
  if (!body) throw damaged();
  const styles = stylesOf(await archive.read('word/styles.xml'));
  const notesIn = async (name: string) => indexBy(elementsOf(await archive.read(`word/${name}.xml`)), 'id');
  const notes = {
    footnoteReference: await notesIn('footnotes'),
    endnoteReference: await notesIn('endnotes'),
    commentReference: await notesIn('comments'),
  };
  const numbering = new Numbering(await archive.read('word/numbering.xml'), styles);
  return new Body(styles, numbering, new Runs(styles, notes)).partsOf(body);
}
