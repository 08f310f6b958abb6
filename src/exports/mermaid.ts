// A Mermaid flowchart. It has no lanes, so each step carries its actor's name and colour.
import type { Node, Process, Shape } from './flow/process.js';

const BRACKETS: Readonly<Record<Shape, readonly [string, string]>> = {
  start: ['([', '])'],
  trigger: ['([', '])'],
  wait: ['[/', '/]'],
  timer: ['[/', '/]'],
  milestone: ['>', ']'],
  end: ['([', '])'],
  abort: ['([', '])'],
  escape: ['([', '])'],
  task: ['(', ')'],
  call: ['[[', ']]'],
  unknown: ['[', ']'],
  exclusive: ['{', '}'],
  race: ['{', '}'],
  parallel: ['{', '}'],
};

const LEADS: Partial<Record<Shape, string>> = { trigger: 'When', wait: 'Wait until', milestone: 'So that' };

const FILLS = ['#dbe7ff', '#dcf3e3', '#fdeccb', '#f0e1fb', '#d7f1f4', '#fbe0e6'];

/** Mermaid reads HTML, Markdown, formulas and directives even between quotes, so only plain signs stay as they are. */
export const mermaidText = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[^\p{L}\p{M}\p{N} ,?'=≤≥≠()/]/gu, (sign) => `#${sign.codePointAt(0)};`);

function nodeLine(id: string, { shape, label, actor }: Node): string {
  if (!label) return shape === 'parallel' ? `${id}{"#43;"}` : `${id}((" "))`;
  const [[open, close], lead] = [BRACKETS[shape], actor ?? LEADS[shape]];
  return `${id}${open}"${lead ? `<b>${mermaidText(lead)}</b><br>` : ''}${mermaidText(label)}"${close}`;
}

export function mermaidOf(processes: readonly Process[]): string {
  const actors = [...new Set(processes.flatMap(({ nodes }) => nodes.flatMap(({ actor }) => actor ?? [])))];
  const styleOf = ({ actor }: Node): string => (actor ? `:::actor${actors.indexOf(actor) % FILLS.length}` : '');
  const charts = processes.flatMap(({ name, nodes, edges }, p) => {
    const id = (node: number): string => `p${p + 1}n${node}`;
    const lines = [
      ...nodes.map((node, i) => nodeLine(id(i), node) + styleOf(node)),
      ...edges.map(
        ({ from, to, label, isEscape }) =>
          `${id(from)} ${isEscape ? '-.->' : '-->'}${label ? `|"${mermaidText(label)}"|` : ''} ${id(to)}`,
      ),
    ];
    if (processes.length === 1) return lines;
    return [`subgraph p${p + 1}["${mermaidText(name)}"]`, '  direction TB', ...lines.map((line) => `  ${line}`), 'end'];
  });
  const styles = FILLS.slice(0, actors.length).map((fill, i) => `classDef actor${i} fill:${fill},color:#1f2328`);
  // Charts that no edge joins are stacked across the direction of the whole.
  return `flowchart ${processes.length === 1 ? 'TB' : 'LR'}\n${[...charts, ...styles].map((line) => `  ${line}\n`).join('')}`;
}
