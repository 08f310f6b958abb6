// reStructuredText, with the directives of Docutils and Sphinx. One that is not known is entered, so its text is read.
import {
  RstBulletList,
  RstBulletListItem,
  RstDefinitionListItem,
  RstDirective,
  RstDocument,
  RstEnumeratedList,
  RstFieldListItem,
  RstInterpretedText,
  type RstNode,
  RstNodeRegistrar,
  type RstParserOutput,
  RstSection,
  RstSubstitutionDef,
  RstTable,
  RstTableCell,
  RstToHtmlCompiler,
} from 'rst-compiler';
import { InputError } from '../../source/finding.js';
import { assemble } from '../assemble.js';
import type { Document } from '../document.js';
import { columns } from '../lines.js';
import { integerIn } from '../numerals.js';
import type { Omission } from '../omissions.js';
import {
  asItem,
  BULLET,
  LIST_INDENT,
  type Part,
  type PartCell,
  type PlacedWords,
  raised,
  type Words,
} from '../parts.js';
import { checkDepth } from './depth.js';
import { csvRows } from './rst-csv.js';
import { Tracer } from './tracer.js';

const CODE = /^(code|code-block|sourcecode|parsed-literal|math|doctest|testcode|testoutput|literalinclude)$/;
/** Directives that show no words of the procedure. */
const SILENT =
  /^(contents|toctree|image|index|meta|highlight|sectnum|role|default-role|title|header|footer|tabularcolumns|(current)?module|(section|module|code)author)$/;
const UNREAD = new Map<string, Omission>([
  ['include', 'include'],
  ['raw', 'markup'],
  ['graphviz', 'object'],
  ['mermaid', 'object'],
  ['uml', 'object'],
]);
/** Directives whose first line is a setting, and not a title. */
const SET_UP = /^(only|container|rst-class|class|figure|ifconfig)$/;
const CODE_ROLE = /^(code|literal|command|file|kbd|samp|program|option|envvar|(py:)?(func|class|meth|mod|attr|data))$/;

const isMark = (node?: RstNode): boolean => node?.nodeType === 'FootnoteRef' || node?.nodeType === 'CitationRef';

/** The library counts a line too few in text that starts right under an empty ".. note::" or ":Field:". */
function earlyLines(tracer: Tracer): Set<number> {
  const early = new Set<number>();
  const indentAt = (line: number): number => tracer.line(line).search(/\S/);
  for (let line = 1; line < tracer.lines.count; line++) {
    if (!/\.\. [\w:-]+::\s*$|^\s*:[^:]+:\s*$/.test(tracer.line(line)) || early.has(line)) continue;
    for (let next = line + 1; indentAt(next) > indentAt(line); next++) early.add(next - 1);
  }
  return early;
}

class Reader {
  private readonly early: ReadonlySet<number>;
  private readonly substitutions: ReadonlyMap<string, RstNode>;

  constructor(
    nodes: readonly RstNode[],
    private readonly tracer: Tracer,
  ) {
    this.early = earlyLines(tracer);
    this.substitutions = new Map(
      nodes
        .filter((node) => node instanceof RstSubstitutionDef)
        .filter(({ directive }) => directive === 'replace')
        .map((one) => [one.needle, one]),
    );
  }

  private inline(node: RstNode): Words[] {
    if (isMark(node)) return [];
    const text = node.textContent;
    const role = node instanceof RstInterpretedText ? node.role : '';
    switch (node.nodeType) {
      case 'SubstitutionRef':
        return [{ text: this.substitutions.get(text)?.textContent ?? text }];
      case 'InterpretedText':
        // ":ref:`the form <forms>`" shows only its first words.
        return [
          {
            text: /^sup/.test(role) ? raised(text) : text.replace(/\s<[^<>]*>$/, ''),
            literal: CODE_ROLE.test(role),
            omitted: /^(strike|del)/.test(role) ? 'struck' : undefined,
          },
        ];
      default:
        return [
          {
            text: text === '\n' ? ' ' : text,
            literal: node.nodeType === 'InlineLiteral',
            bold: node.nodeType === 'StrongEmphasis',
          },
        ];
    }
  }

  private words(nodes: readonly RstNode[], { source, nodeType }: RstNode, after = ''): PlacedWords[] {
    // The space before a footnote's mark goes with the mark.
    const words = nodes.flatMap((node, i) =>
      this.inline(node).map((one) => (isMark(nodes[i + 1]) ? { ...one, text: one.text.trimEnd() } : one)),
    );
    const last = words.pop();
    // "Run this::" leads into a literal block, and is shown with one colon.
    if (last)
      words.push({ ...last, text: last.text.replace(/(\s?)::$/, (_, space) => (space ? '' : ':')) }, { text: after });
    const shift = nodeType !== 'FieldListItem' && this.early.has(source.startLineIdx + 1) ? 1 : 0;
    return this.tracer.place(words, source.startLineIdx + 1 + shift, source.endLineIdx + shift);
  }

  private whole({ source, textContent }: RstNode, omitted?: Omission): PlacedWords[] {
    const span = this.tracer.linesSpan(source.startLineIdx + 1, source.endLineIdx);
    this.tracer.take(span);
    return [{ ...span, text: omitted ? this.tracer.text.slice(span.start, span.end) : textContent, omitted }];
  }

  /** Markup that shows nothing. */
  private skip(node: RstNode): Part[] {
    this.whole(node);
    return [];
  }

  all(nodes: readonly RstNode[], indent: number): Part[] {
    return nodes.flatMap((node) => this.partsOf(node, indent));
  }

  private list(list: RstNode, indent: number): Part[] {
    let count = 0;
    return list.children.flatMap((item) => {
      const written = list instanceof RstEnumeratedList && item instanceof RstBulletListItem ? item.bullet : undefined;
      count = integerIn(written) ?? count + 1;
      const label = written ? `${written === '#' ? count : written}.` : BULLET;
      return asItem(this.all(item.children, indent + LIST_INDENT), label, indent);
    });
  }

  private cell(cell: RstNode, heads: boolean): PartCell<PlacedWords> {
    const [columns, rows] = cell instanceof RstTableCell ? [cell.colSpan, cell.rowSpan] : [1, 1];
    return { parts: this.all(cell.children, 0), columns, rows, heads };
  }

  private directive(node: RstDirective, indent: number): Part[] {
    const { directive, initContent, children } = node;
    if (SILENT.test(directive)) return this.skip(node);
    if (CODE.test(directive)) return [{ kind: 'code', indent, words: this.whole(node) }];
    const unread = node.config?.getField('file') ? 'include' : UNREAD.get(directive);
    if (unread) return [{ kind: 'paragraph', indent, words: this.whole(node, unread) }];
    if (directive === 'csv-table') return [{ kind: 'table', indent, rows: csvRows(node.source, this.tracer) }];
    const title = SET_UP.test(directive) ? [] : this.all(initContent, indent);
    const [first] = children;
    const caption = [{ parts: title, columns: Infinity, rows: 1, heads: false }];
    if (directive === 'list-table' && first instanceof RstBulletList) {
      const rows = first.children.map((row) =>
        row.children.flatMap((list) => list.children).map((cell) => this.cell(cell, false)),
      );
      return [{ kind: 'table', indent, rows: [caption, ...rows] }, ...this.all(children.slice(1), indent)];
    }
    const [table, ...rest] = this.all(children, indent);
    if (table?.kind === 'table' && directive === 'table')
      return [{ ...table, rows: [caption, ...table.rows] }, ...rest];
    return [...title, ...(table ? [table] : []), ...rest];
  }

  private partsOf(node: RstNode, indent: number): Part[] {
    if (node instanceof RstSubstitutionDef) return this.skip(node);
    if (node instanceof RstDirective) return this.directive(node, indent);
    if (node instanceof RstSection)
      return [{ kind: 'heading', level: node.level, words: this.words(node.children, node) }];
    if (node instanceof RstTable) {
      const rows = [...node.headRows, ...node.bodyRows].map((row, y) =>
        row.children.map((cell) => this.cell(cell, y < node.headRows.length)),
      );
      return [{ kind: 'table', indent, rows }];
    }
    if (node instanceof RstDefinitionListItem) {
      const words = this.words([node.term, ...node.classifiers].flat(), node);
      return [{ kind: 'paragraph', indent, words }, ...this.all(node.definition, indent + LIST_INDENT)];
    }
    if (node instanceof RstFieldListItem) {
      if (node.body.length === 0) return this.skip(node);
      const name = this.words(node.name, node, ': ');
      const [first, ...rest] = this.all(node.body, indent + LIST_INDENT);
      if (first?.kind === 'paragraph' && !first.label)
        return [{ ...first, indent, words: [...name, ...first.words] }, ...rest];
      return [{ kind: 'paragraph', indent, words: name }, ...(first ? [first] : []), ...rest];
    }
    switch (node.nodeType) {
      case 'Comment':
      case 'HyperlinkTarget':
        return this.skip(node);
      case 'BulletList':
      case 'EnumeratedList':
        return this.list(node, indent);
      case 'LiteralBlock':
      case 'DoctestBlock':
      case 'OptionList':
        return [{ kind: 'code', indent, words: this.whole(node) }];
      case 'FootnoteDef':
      case 'CitationDef':
        return [{ kind: 'paragraph', indent, words: this.whole(node, 'footnote') }];
      case 'Blockquote':
        // A list that is indented too little or too much is still meant to be under what it follows.
        return node.children.flatMap((inner) =>
          this.partsOf(inner, /List$/.test(inner.nodeType) ? indent + LIST_INDENT : indent),
        );
      default:
        return node.children[0]?.isInlineNode
          ? [{ kind: 'paragraph', indent, words: this.words(node.children, node) }]
          : this.all(node.children, indent);
    }
  }
}

/** Only the tree is wanted. The library goes on to resolve links, and fails on any that is defined twice. */
class Parser extends RstToHtmlCompiler {
  nodes: readonly RstNode[] = [];

  override createParserOutput(root: RstDocument): RstParserOutput {
    this.nodes = root.children;
    return super.createParserOutput(new RstDocument(new RstNodeRegistrar(), root.source, [], null));
  }
}

/** The library takes no tabs, no-break spaces or round bullets, and wants something after a marker, even in an empty cell. */
const tidied = (line: string): string =>
  line
    .trimEnd()
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]+/, (space) => ' '.repeat(columns(space)))
    .replace(/^( *)[•‣⁃](?= )/, '$1*')
    .replace(/^ *(?:[-*+] +)?(?:[-*+]|#\.)$/, '$& \u200b');

function parse(text: string): readonly RstNode[] {
  const parser = new Parser();
  // The library knows quotations and definitions only at one set indentation, so that is set to what is there.
  parser.useNodeParser({
    parse(state, indent) {
      const step = state.peekIndentSize() - indent || state.peekIndentSize(1) - indent;
      Object.assign(state.opts, { inputIndentSize: Math.max(1, step) });
      return null;
    },
  });
  try {
    parser.parse(
      text
        .split(/\r{0,2}\n|\r/)
        .map(tidied)
        .join('\n'),
      { disableWarnings: true, disableErrors: true, parseFirstFieldListAsDocumentMeta: false },
    );
  } catch (error) {
    const [cause] = String(error)
      .replace(/^\w*Error:? ?/, '')
      .split('\n');
    throw new InputError(
      `it cannot be read as reStructuredText: ${cause}`,
      undefined,
      'mend the markup, or save it as HTML.',
    );
  }
  return parser.nodes;
}

/** Lines that only direct the parser: the first of a directive, its options, and a label on a line of its own. */
const DIRECTIVE = /^(?:\S+ +)?\.\. |^:[\w-]+:|^\(?\w+[.)]$|^\S*>`_+\S?$/;

export function readRst(text: string): Document {
  checkDepth(text);
  const nodes = parse(text);
  const tracer = new Tracer(text);
  const document = assemble(text, new Reader(nodes, tracer).all(nodes, 0));
  // The library may drop part of a malformed table without a word.
  const lines = Array.from({ length: tracer.lines.count }, (_, i) => i + 1);
  const lost = lines.flatMap((line) =>
    DIRECTIVE.test(tracer.line(line).trim()) ? [] : tracer.leftOut(line, 'markup'),
  );
  return { ...document, findings: [...document.findings, ...lost] };
}
