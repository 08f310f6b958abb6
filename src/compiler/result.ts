// The shape of `NAME.json`. Outside programs rely on it: fields may be added, and none may change.
import type { Decision } from '../meta/evaluation.js';
import type { Sentence } from '../planning/context.js';
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';

export interface Thing {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  /** Every noun phrase and pronoun that means it. */
  readonly mentions: readonly Span[];
}

export interface Step {
  readonly id: string;
  readonly action: string;
  readonly verb: Span;
  /** An omitted argument has no span. */
  readonly args: readonly { readonly role: string; readonly thing: string; readonly span: Span | null }[];
  /** The steps that can directly follow. */
  readonly next: readonly string[];
}

export interface Result {
  readonly format: 1;
  readonly text: string;
  readonly sentences: readonly Sentence[];
  readonly things: readonly Thing[];
  readonly steps: readonly Step[];
  readonly decisions: readonly Decision[];
  readonly findings: readonly Finding[];
}
