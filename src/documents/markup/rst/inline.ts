// The words of a paragraph of reStructuredText.
import { RstInterpretedText, type RstNode, RstSubstitutionDef } from 'rst-compiler';
import { raised, type Words } from '../../parts.js';

const CODE_ROLE = /^(code|literal|command|file|kbd|samp|program|option|envvar|(py:)?(func|class|meth|mod|attr|data))$/;

const isMark = (node?: RstNode): boolean => node?.nodeType === 'FootnoteRef' || node?.nodeType === 'CitationRef';

/** The text that each `|name|` stands for. */
export type Substitutions = ReadonlyMap<string, string>;

export const substitutionsIn = (nodes: readonly RstNode[]): Substitutions =>
  new Map(
    nodes.flatMap((node) =>
      node instanceof RstSubstitutionDef && node.directive === 'replace' ? [[node.needle, node.textContent]] : [],
    ),
  );

function interpreted({ role, textContent }: RstInterpretedText): Words {
  // ":ref:`the form <forms>`" shows only its first words.
  const text = /^sup/.test(role) ? raised(textContent) : textContent.replace(/\s<[^<>]*>$/, '');
  return { text, literal: CODE_ROLE.test(role), omitted: /^(strike|del)/.test(role) ? 'struck' : undefined };
}

function shown(node: RstNode, substitutions: Substitutions): Words {
  const { nodeType, textContent: text } = node;
  if (node instanceof RstInterpretedText) return interpreted(node);
  if (nodeType === 'SubstitutionRef') return { text: substitutions.get(text) ?? text };
  return {
    text: text === '\n' ? ' ' : text,
    literal: nodeType === 'InlineLiteral',
    bold: nodeType === 'StrongEmphasis',
  };
}

export const wordsOf = (nodes: readonly RstNode[], substitutions: Substitutions): Words[] =>
  nodes.flatMap((node, i) => {
    if (isMark(node)) return [];
    const words = shown(node, substitutions);
    // The space before a footnote's mark goes with the mark.
    if (isMark(nodes[i + 1])) return { ...words, text: words.text.trimEnd() };
    // "Run this::" leads into a literal block, and is shown with one colon.
    return i < nodes.length - 1 ? words : { ...words, text: words.text.replace(/ ::$/, '').replace(/::$/, ':') };
  });
