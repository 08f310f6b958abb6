// The words of a Word paragraph, as Word shows them with all changes accepted.
import { codePoint } from 'dingbat-to-unicode';
import { equationText } from '../../equations.js';
import type { Omission } from '../../omissions.js';
import { BREAK, raised, type Words } from '../../parts.js';
import { child, contentOf, descendants, type Element, elementsOf, paragraphsOf } from '../../xml.js';
import { CODE_FONT, CODE_STYLE } from '../styles.js';
import { inherited, isOn, type Styles, setting } from './styles.js';

/** The notes and comments of a file, by the name of the element that refers to them and then by id. */
export type Notes = Readonly<Record<string, ReadonlyMap<string | undefined, Element>>>;

/** A field is an instruction and then its result, which is the text that Word last showed for it. */
interface Field {
  instruction: string;
  isAtResult: boolean;
  hasResult: boolean;
}

/** The fields that stand for words. Others, such as an index entry, rightly show nothing. */
const SHOWS_TEXT = /^\s*(REF|NOTEREF|SEQ|LISTNUM|AUTONUM\w*|INCLUDETEXT|DOCPROPERTY|MERGEFIELD|STYLEREF|EQ)\b/i;
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: BREAK, cr: BREAK, noBreakHyphen: '-' }));

/** Symbol fonts keep their signs, such as ≤, in Unicode's private area. */
const symbolIn = (font: string, code: number): string => codePoint(font, code & 0xff)?.string ?? '\ufffd';

const unshown = (instruction: string): Words[] =>
  SHOWS_TEXT.test(instruction) ? [{ text: instruction, omitted: 'field' }] : [];

/** Of the forms that are offered to newer and older programs, only one is shown. */
export const shownIn = (element: Element): Element[] =>
  element.name === 'AlternateContent' ? elementsOf(element).slice(0, 1) : elementsOf(element);

export class Runs {
  /** A field may go on over many paragraphs. */
  private readonly fields: Field[] = [];
  /** The text boxes that were met, for the caller to take and read after their paragraph. */
  readonly boxes: Element[] = [];

  constructor(
    private readonly styles: Styles,
    private readonly notes: Notes,
  ) {}

  wordsOf(parent: Element, paragraphStyles: readonly Element[]): Words[] {
    return shownIn(parent).flatMap((element): Words[] => {
      if (element.name.endsWith('Pr')) return [];
      if (element.name === 'r') return this.run(element, paragraphStyles);
      if (element.name === 'oMath') return [{ text: equationText(element) }];
      // "Click here to enter text."
      if (child(element, 'sdtPr', 'showingPlcHdr')) return [];
      const words = this.wordsOf(element, paragraphStyles);
      if (element.name === 'fldSimple' && words.length === 0) return unshown(element.attributes.instr ?? '');
      // Text that was moved is read where it went.
      if (element.name === 'moveFrom') return [];
      return element.name === 'del' ? words.map((one) => ({ ...one, omitted: 'deleted' })) : words;
    });
  }

  private run(run: Element, paragraphStyles: readonly Element[]): Words[] {
    const own = this.styles(setting(run, 'rPr', 'rStyle'));
    const holders = [run, ...own, ...paragraphStyles];
    const property = (name: string): Element | undefined => inherited(holders, 'rPr', name);
    const font = property('rFonts')?.attributes.ascii ?? '';
    const isStruck = isOn(property('strike')) || isOn(property('dstrike'));
    const omitted: Omission | undefined = isOn(property('vanish')) ? 'hidden' : isStruck ? 'struck' : undefined;
    const literal = CODE_FONT.test(font) || CODE_STYLE.test(setting(own[0], 'name') ?? '');
    const isRaised = property('vertAlign')?.attributes.val === 'superscript';
    return shownIn(run)
      .flatMap((element) => this.content(element, font))
      .map((words) => {
        const text = isRaised ? raised(words.text) : words.text;
        return { text, bold: isOn(property('b')), literal, omitted: words.omitted ?? omitted };
      });
  }

  private content(element: Element, font: string): Words[] {
    const { name, attributes } = element;
    const field = this.fields.at(-1);
    if (name === 'fldChar') return this.fieldMark(attributes.fldCharType);
    if (name === 'rPr') return [];
    if (field && !field.isAtResult) field.instruction += contentOf(element);
    if (this.fields.some(({ isAtResult }) => !isAtResult)) return [];
    if (field) field.hasResult = true;
    const character = CHARACTERS.get(name);
    if (character) return [{ text: character }];
    switch (name) {
      case 't':
      case 'delText': {
        const text = contentOf(element).replace(/[\r\n]/g, ' ');
        return [{ text: text.replace(/[\uf020-\uf0ff]/g, (sign) => symbolIn(font, sign.charCodeAt(0))) }];
      }
      case 'sym':
        return [{ text: symbolIn(attributes.font ?? font, Number.parseInt(attributes.char ?? '', 16)) }];
      case 'footnoteReference':
      case 'endnoteReference':
      case 'commentReference': {
        const text = `${paragraphsOf(this.notes[name]?.get(attributes.id))} `;
        return [{ text, omitted: name === 'commentReference' ? 'comment' : 'footnote' }];
      }
      case 'ruby':
        return [{ text: contentOf(child(element, 'rubyBase')) }];
      case 'object':
        return [{ text: descendants(element, 'OLEObject')[0]?.attributes.ProgID ?? 'object', omitted: 'object' }];
      case 'txbxContent':
        this.boxes.push(element);
        return [];
      case 'relIds':
      case 'chart':
        return [{ text: name === 'chart' ? 'chart' : 'SmartArt', omitted: 'object' }];
      default:
        return shownIn(element).flatMap((inner) => this.content(inner, font));
    }
  }

  private fieldMark(type: string | undefined): Words[] {
    const field = this.fields.at(-1);
    if (type === 'begin') this.fields.push({ instruction: '', isAtResult: false, hasResult: false });
    if (type === 'separate' && field) field.isAtResult = true;
    if (type !== 'end' || !field) return [];
    this.fields.pop();
    return field.hasResult || this.fields.some(({ isAtResult }) => !isAtResult) ? [] : unshown(field.instruction);
  }
}
