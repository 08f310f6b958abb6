// The parts of a reStructuredText document. A directive that is not known is entered, so its text is read.
import {
  RstBulletList,
  RstBulletListItem,
  RstDefinitionListItem,
  RstDirective,
  RstEnumeratedList,
  RstFieldListItem,
  type RstNode,
  RstSection,
  RstSubstitutionDef,
  RstTable,
  RstTableCell,
} from 'rst-compiler';
import { integerIn } from '../../numerals.js';
import type { Omission } from '../../omissions.js';
import { asItem, BULLET, captionRow, LIST_INDENT, type Part, type PartCell, type PlacedWords } from '../../parts.js';
import type { Tracer } from '../tracer.js';
import { csvRows } from './csv.js';
import { type Substitutions, substitutionsIn, wordsOf } from './inline.js';
import { earlyLines } from './parse.js';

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

export class Blocks {
  private readonly early: ReadonlySet<number>;
  private readonly substitutions: Substitutions;

  constructor(
    nodes: readonly RstNode[],
    private readonly tracer: Tracer,
  ) {
    this.early = earlyLines(tracer);
    this.substitutions = substitutionsIn(nodes);
  }

  private words(nodes: readonly RstNode[], { source, nodeType }: RstNode, after = ''): PlacedWords[] {
    const words = [...wordsOf(nodes, this.substitutions), { text: after }];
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
    const caption = captionRow(title);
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
