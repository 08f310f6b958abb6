import type { AbstractBlock } from '@asciidoctor/core';
import { htmlParts } from '../../html/read.js';
import { type Format, integerIn, numeral } from '../../numerals.js';
import { asItem, BULLET, captionRow, LIST_INDENT, type Part, type PartCell, type PlacedWords } from '../../parts.js';
import type { Tracer } from '../tracer.js';
import { wordsOf } from './inline.js';
import { VERBATIM } from './parse.js';

/** What is used of the nodes of each kind, which the library's types give only as blocks. */
export interface Node extends Pick<AbstractBlock, 'context' | 'contentModel' | 'lineno' | 'title' | 'level' | 'style'> {
  /** A description list holds pairs of terms and their description. */
  readonly blocks: readonly (Node | [Node[], Node | null])[];
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly text?: string | null;
  readonly lines?: readonly string[];
  readonly numbered?: boolean;
  readonly rows?: Readonly<Record<'head' | 'body' | 'foot', readonly Node[][]>>;
  readonly colspan?: number | null;
  readonly rowspan?: number | null;
  readonly innerDocument?: Node | null;
  readonly document: { playbackAttributes(attributes: object): void };
  content(): Promise<string>;
  sectnum?(): string;
}

const FORMATS = new Map<string | null, Format>([
  ['loweralpha', 'a'],
  ['upperalpha', 'A'],
  ['lowerroman', 'i'],
  ['upperroman', 'I'],
]);

export class Blocks {
  constructor(private readonly tracer: Tracer) {}

  words(html: string | null | undefined, line: number | null): PlacedWords[] {
    const { tracer } = this;
    const first = line ?? 1;
    let last = first + (html ?? '').split('\n').length - 1;
    // Comments and conditions inside a paragraph make it longer in the file than it is shown.
    const lines = Array.from({ length: last - first + 1 }, (_, i) => tracer.line(first + i));
    if (lines.some((text) => /^(\/\/|ifn?def::|ifeval::|endif::)/.test(text)))
      while (tracer.line(last + 1).trim()) last++;
    return tracer.place(wordsOf(html ?? ''), first, last);
  }

  /** The nearest line from `line`, going by `step`, that passes a test. Delimiters and attributes stand between. */
  private near(line: number, step: number, test: RegExp): number {
    return [0, 1, 2, 3, 4].map((i) => line + i * step).find((at) => test.test(this.tracer.line(at))) ?? line;
  }

  async children({ blocks }: Node, indent: number): Promise<Part[]> {
    const parts: Part[][] = [];
    for (const block of blocks) {
      if (Array.isArray(block)) {
        const [terms, description] = block;
        parts.push(
          terms.map((term) => this.term(term, indent)),
          description ? await this.item(description, indent + LIST_INDENT) : [],
        );
      } else {
        // An attribute may be set anew between blocks.
        block.document.playbackAttributes(block.attributes);
        parts.push(this.title(block, indent), await this.block(block, indent));
      }
    }
    return parts.flat();
  }

  private term({ text, lineno }: Node, indent: number): Part {
    return { kind: 'paragraph', indent, words: this.words(`${text}:`, lineno) };
  }

  /** ".Procedure" above a block is shown in bold. A picture's or a listing's is only its caption. */
  private title({ context, title, lineno }: Node, indent: number): Part[] {
    if (!title || /^(section|floating_title|table)$/.test(context)) return [];
    const words = this.words(title, this.near((lineno ?? 1) - 1, -1, /^\.\S/)).map((one) => ({ ...one, bold: true }));
    return /^(image|listing|literal|video)$/.test(context) ? [] : [{ kind: 'paragraph', indent, words }];
  }

  private async item(item: Node, indent: number): Promise<Part[]> {
    const own: Part[] = item.text ? [{ kind: 'paragraph', indent, words: this.words(item.text, item.lineno) }] : [];
    return [...own, ...(await this.children(item, indent))];
  }

  private async list(list: Node, indent: number): Promise<Part[]> {
    const start = integerIn(String(list.attributes.start)) ?? 1;
    const items: Part[][] = [];
    for (const [i, item] of list.blocks.entries()) {
      const label = list.context === 'ulist' ? BULLET : `${numeral(start + i, FORMATS.get(list.style) ?? '1')}.`;
      if (!Array.isArray(item)) items.push(asItem(await this.item(item, indent + LIST_INDENT), label, indent));
    }
    return items.flat();
  }

  private async table({ rows, title, lineno }: Node, indent: number): Promise<Part> {
    const caption = title ? this.words(title, this.near((lineno ?? 1) - 1, -1, /^\.\S/)) : [];
    const all = [captionRow([{ kind: 'paragraph', indent: 0, words: caption }])];
    for (const row of [rows?.head, rows?.body, rows?.foot].flatMap((group) => group ?? [])) {
      const cells: PartCell<PlacedWords>[] = [];
      for (const cell of row) {
        const parts = cell.innerDocument
          ? await this.children(cell.innerDocument, 0)
          : this.paragraphs(cell.text ?? '', cell.lineno ?? 1, 0);
        cells.push({
          parts,
          columns: cell.colspan ?? 1,
          rows: cell.rowspan ?? 1,
          heads: rows?.head.includes(row) ?? false,
        });
      }
      all.push(cells);
    }
    return { kind: 'table', indent, rows: all };
  }

  private paragraphs(html: string, first: number, indent: number): Part[] {
    let line = first;
    return html.split(/(\n\s*\n)/).flatMap((stretch): Part[] => {
      const words = stretch.trim() ? this.words(stretch, this.near(line, 1, /[\p{L}\d]/u)) : [];
      line += stretch.split('\n').length - 1;
      return words.length > 0 ? [{ kind: 'paragraph', indent, words }] : [];
    });
  }

  private async block(node: Node, indent: number): Promise<Part[]> {
    const { context, contentModel, lines = [] } = node;
    const line = node.lineno ?? 1;
    if (context === 'section' || context === 'floating_title') {
      const label = node.numbered ? node.sectnum?.() : undefined;
      const heading: Part = {
        kind: 'heading',
        level: (node.level ?? 0) + 1,
        label,
        words: this.words(node.title, line),
      };
      return [heading, ...(await this.children(node, 0))];
    }
    if (/^(o|u|co)list$/.test(context)) return this.list(node, indent);
    if (context === 'table') return [await this.table(node, indent)];
    if (contentModel === 'simple' || context === 'verse') return this.paragraphs(await node.content(), line, indent);
    if (lines.length === 0) return this.children(node, indent);
    const first = VERBATIM.test(this.tracer.line(line)) ? line + 1 : line;
    const span = this.tracer.linesSpan(first, first + lines.length - 1);
    this.tracer.take(span);
    return context === 'pass'
      ? htmlParts({ text: this.tracer.text, offset: span.start }, span.end, indent)
      : [{ kind: 'code', indent, words: [{ ...span, text: lines.join(' ') }] }];
  }
}
