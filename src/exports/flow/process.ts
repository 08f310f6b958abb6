// A procedure as a diagram shows it. The report, BPMN and Mermaid all draw this one graph.
import type { Span } from '../../source/span.js';

export type Shape =
  | 'start'
  /** A start that waits for a condition. */
  | 'trigger'
  | 'wait'
  /** A delay, or the time limit of a wait. */
  | 'timer'
  /** A stated purpose. */
  | 'milestone'
  | 'end'
  /** An end that stops the other branches of a `parallel` too. */
  | 'abort'
  /** An end that stops a called process, and tells its caller why. */
  | 'escape'
  | 'task'
  /** A step that another process carries out. */
  | 'call'
  /** A passage that was not understood. */
  | 'unknown'
  | 'exclusive'
  /** A gateway that takes the way whose event comes first. */
  | 'race'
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
  /** For a call: the index of its process, and whether that runs for several things at once. */
  readonly callee?: { readonly process: number; readonly forEach: boolean };
}

/** From node to node, by their indices. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly label?: string;
  /** When a gateway takes it. One with a label and no condition is the gateway's default. */
  readonly condition?: string;
  /** It leaves a call whose process has ended in the `escape` with the same label. */
  readonly isEscape?: boolean;
}

export interface Process {
  readonly name: string;
  /** In the order of the text, so that only a loop has an edge to an earlier node. */
  readonly nodes: readonly Node[];
  readonly edges: readonly Edge[];
}

export const isActivity = ({ shape }: Node): boolean => ['task', 'call', 'unknown'].includes(shape);
export const isGateway = ({ shape }: Node): boolean => ['exclusive', 'race', 'parallel'].includes(shape);
