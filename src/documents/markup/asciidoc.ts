// AsciiDoc, as Asciidoctor reads it. Its tree gives the blocks, and the HTML that it makes of each gives the words.
import {
  type AbstractBlock,
  Html5Converter,
  type Inline,
  Reader as LineReader,
  LoggerManager,
  load,
  MemoryLogger,
} from '@asciidoctor/core';
import type { Finding } from '../../source/finding.js';
import { assemble } from '../assemble.js';
import type { Document } from '../document.js';
import { htmlParts } from '../html/read.js';
import { type Format, integerIn, numeral } from '../numerals.js';
import { omitted } from '../omissions.js';
import {
  asItem,
  BULLET,
  LIST_INDENT,
  type Part,
  type PartCell,
  type PlacedWords,
  type Words,
  wordsIn,
} from '../parts.js';
import { checkNesting } from '../size.js';
import { checkDepth } from './depth.js';
import { Tracer } from './tracer.js';

/** What is used of the nodes of each kind, which the library's types give only as blocks. */
interface Node extends Pick<AbstractBlock, 'context' | 'contentModel' | 'lineno' | 'title' | 'level' | 'style'> {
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
  content(): Promise<string>;
  sectnum(): string;
}

const FORMATS = new Map<string | null, Format>([
  ['loweralpha', 'a'],
  ['upperalpha', 'A'],
  ['lowerroman', 'i'],
  ['upperroman', 'I'],
]);
const VERBATIM = /^(?:-{4,}|\.{4,}|\/{4,}|\+{4,}|```)/;
const COMPOUND = /^(?:={4,}|\*{4,}|_{4,})\s*$/;
const FOOTNOTE_OR_INCLUDE = /(<footnote>.*?<\/footnote>|<a [^>]*\binclude"[^>]*>.*?<\/a>)/s;

/** Blocks nest by the length of their delimiters, and lists by the length of their markers. */
function checkBlocks(text: string): void {
  checkDepth(text, (line) => VERBATIM.exec(line)?.[0]);
  const open: string[] = [];
  for (const { 0: line, index: start } of text.matchAll(/^[=*_.].*/gm)) {
    checkNesting(/^(?:\*+|\.+)(?= \S)/.exec(line)?.[0].length ?? 0, { text, start });
    if (!COMPOUND.test(line)) continue;
    if (open.includes(line)) open.length = open.indexOf(line);
    else checkNesting(open.push(line), { text, start });
  }
}

/** Puts a footnote's own text where its number would be. */
class Converter extends Html5Converter {
  override async convert_inline_footnote({ text }: Inline): Promise<string> {
    return `<footnote>${text ?? ''}</footnote>`;
  }
}

function wordsOf(html: string): Words[] {
  // Asciidoctor draws "<=" as an arrow, but its author meant a comparison.
  const stretches = html.replaceAll('&#8656;', '&lt;=').replaceAll('&#8658;', '=&gt;').split(FOOTNOTE_OR_INCLUDE);
  return stretches.flatMap((stretch, i): Words[] => {
    // The dot keeps a leading space from being dropped.
    const words = htmlParts({ text: `<i>.</i>${stretch}`, offset: 0 })
      .flatMap(wordsIn)
      .slice(1);
    const omission = stretch.startsWith('<footnote>') ? 'footnote' : 'include';
    return i % 2 === 0 ? words : words.map((one) => ({ ...one, omitted: omission }));
  });
}

class Reader {
  constructor(private readonly tracer: Tracer) {}

  words(html: string | null | undefined, line: number | null): PlacedWords[] {
    const first = line ?? 1;
    return this.tracer.place(wordsOf(html ?? ''), first, first + (html ?? '').split('\n').length - 1);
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
    const all: PartCell<PlacedWords>[][] = [
      [{ parts: [{ kind: 'paragraph', indent: 0, words: caption }], columns: Infinity, rows: 1, heads: false }],
    ];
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
      const label = node.numbered ? node.sectnum() : undefined;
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

/** Lines that only direct the parser: comments, attributes, block options and macros. */
const DIRECTIVE = /^\/\/|^:!?[\w-]+!?:|^\[.*\]$|^[\w-]+::\S*\[.*\]$|^```/;

/** Asciidoctor drops text without a word, so each line that gave nothing is looked at. */
function linesLeftOut(tracer: Tracer, header: number | undefined): Finding[] {
  const findings: Finding[] = [];
  let [conditions, inComment, inHeader, continued] = [0, false, false, false];
  for (let line = 1; line <= tracer.lines.count; line++) {
    const text = tracer.line(line).trim();
    if (/^\/{4,}$/.test(text)) inComment = !inComment;
    if (/^if(n?def::.*\[\]|eval::.*)$/.test(text)) conditions++;
    if (text.startsWith('endif::')) conditions--;
    inHeader = line === header || (inHeader && text !== '');
    const isConditional = /^ifn?def::.*\[.+\]$/.test(text);
    const isMarkup: boolean =
      inComment || (inHeader && !text.endsWith('.')) || continued || (DIRECTIVE.test(text) && !isConditional);
    continued = isMarkup && text.endsWith(' \\');
    if (!isMarkup) findings.push(...tracer.leftOut(line, conditions > 0 || isConditional ? 'conditional' : 'markup'));
  }
  return findings;
}

/** A listing or a comment that is never closed takes in the rest of the text. */
const unclosedBlocks = (logger: MemoryLogger, tracer: Tracer): Finding[] =>
  logger.getMessages().flatMap((message) => {
    const line = message.getSourceLocation()?.lineno ?? 1;
    const span = tracer.linesSpan(line, line);
    const rest = tracer.text.slice(span.end, span.end + 200);
    return /^unterminated (listing|literal|comment)/.test(message.getText()) ? omitted('markup', rest, span) : [];
  });

// Inside a list the library has no logger of the document's, and would print its warnings.
Object.defineProperty(LineReader.prototype, 'logger', {
  get(this: LineReader) {
    return this.getLogger() === LoggerManager.logger ? new MemoryLogger() : this.getLogger();
  },
});

export async function readAsciidoc(text: string): Promise<Document> {
  checkBlocks(text);
  const logger = new MemoryLogger();
  // In the secure mode no other file is opened.
  const root = await load(text.replace(/\r{0,2}\n|\r/g, '\n').replaceAll('\u00a0', ' '), {
    safe: 'secure',
    sourcemap: true,
    converter: new Converter('html5'),
    logger,
  });
  const tracer = new Tracer(text);
  const reader = new Reader(tracer);
  const header = root.header?.lineno ?? undefined;
  const title: Part[] = header ? [{ kind: 'heading', level: 1, words: reader.words(root.header?.title, header) }] : [];
  const document = assemble(text, [...title, ...(await reader.children(root as unknown as Node, 0))]);
  return {
    ...document,
    findings: [...document.findings, ...linesLeftOut(tracer, header), ...unclosedBlocks(logger, tracer)],
  };
}
