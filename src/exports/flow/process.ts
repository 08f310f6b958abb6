// A procedure as a diagram shows it. The report, BPMN and Mermaid all draw this one graph.
import type { Span } from '../../source/span.js';

export type Shape =
  | 'start'
  /** A start that waits for a condition. */
  | 'trigger'
  | 'wait'
  /** A stated purpose. */
  | 'milestone'
  | 'end'
  /** An end that stops the other branches of a `parallel` too. */
  | 'abort'
  | 'task'
  /** A passage that was not understood. */
  | 'unknown'
  | 'exclusive'
  | 'parallel';

export interface Node {
  readonly shape: Shape;
  /** In words. A gateway that only joins has none. */
  readonly label: string;
  /** Who does it, where the text says. */
  readonly actor?: string;
  /** The statement or condition, as the specification has it. */
  readonly formal?: string;
  readonly span?: Span;
}

/** From node to node, by their indices. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly label?: string;
  /** When a gateway takes it. One with a label and no condition is the gateway's default. */
  readonly condition?: string;
}

export interface Process {
  readonly name: string;
  /** In the order of the text, so that only a loop has an edge to an earlier node. */
  readonly nodes: readonly Node[];
  readonly edges: readonly Edge[];
}

export const isActivity = ({ shape }: Node): boolean => shape === 'task' || shape === 'unknown';
export const isGateway = ({ shape }: Node): boolean => shape === 'exclusive' || shape === 'parallel';
