// Runs the parser of reStructuredText, around what it cannot do.
import { RstDocument, type RstNode, RstNodeRegistrar, type RstParserOutput, RstToHtmlCompiler } from 'rst-compiler';
import { InputError } from '../../../source/finding.js';
import { columns } from '../../lines.js';
import type { Tracer } from '../tracer.js';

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

export function parse(text: string): readonly RstNode[] {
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

/** The library counts a line too few in text that starts right under an empty ".. note::" or ":Field:". */
export function earlyLines(tracer: Tracer): Set<number> {
  const early = new Set<number>();
  const indentAt = (line: number): number => tracer.line(line).search(/\S/);
  for (let line = 1; line < tracer.lines.count; line++) {
    if (!/\.\. [\w:-]+::\s*$|^\s*:[^:]+:\s*$/.test(tracer.line(line)) || early.has(line)) continue;
    for (let next = line + 1; indentAt(next) > indentAt(line); next++) early.add(next - 1);
  }
  return early;
}
