// What a sentence does to the flow of its section.
import type { Body, Expression } from '../language/tree.js';
import type { Span } from '../source/span.js';

/** Statements that follow the ones before, or that attach to them as their cue says. */
export interface Joining {
  readonly kind: 'next' | 'otherwise' | 'in-that-case' | 'former' | 'latter' | 'alternatively' | 'meanwhile';
  readonly body: Body;
  /** What the sentence before left open: "Check whether it is signed. If so, …" */
  readonly question?: Expression;
  /** It begins with "then". */
  readonly sequel?: boolean;
}

/** "When…" or "whenever…": a demon where it opens a passage, and later, for "when", a wait. */
export interface Trigger {
  readonly kind: 'trigger';
  readonly recurring: boolean;
  readonly pattern: Expression;
  readonly waits: Body;
  readonly body: Body;
  readonly span: Span;
}

/** "This is repeated for each…", "…until…": a loop around what came before. */
export interface Repetition {
  readonly kind: 'repeat';
  readonly loop: (body: Body) => Body;
  /** The thing that it is done for, if any. */
  readonly item?: string;
  /** It is the whole process that repeats. */
  readonly whole?: boolean;
  /** The label of the first step that repeats. */
  readonly from?: string;
}

export type Move = Joining | Trigger | Repetition;
