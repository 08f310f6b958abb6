// The shape of `NAME.json`. Outside programs rely on it: fields may be added, and none may change.
import type { Decision } from '../meta/evaluation.js';
import type { SentenceResult } from '../planning/emit/sentences.js';
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';
import type { Reading } from './answers/answer.js';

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
  readonly force: 'must' | 'may' | 'should';
  /** Where each condition, trigger or wait that the program puts over it is stated. */
  readonly guards: readonly Span[];
  /** The steps that can directly follow. */
  readonly next: readonly string[];
}

/** A rule, property, definition or cardinality. One that forbids or requires an event has the other fields. */
export interface StatedRule {
  readonly span: Span;
  readonly verb?: Span;
  readonly force?: 'must' | 'should' | 'never';
  readonly args?: Step['args'];
  readonly guards?: readonly Span[];
}

export interface Result {
  readonly format: 1;
  readonly text: string;
  readonly sentences: readonly SentenceResult[];
  readonly things: readonly Thing[];
  readonly steps: readonly Step[];
  readonly rules: readonly StatedRule[];
  readonly decisions: readonly Decision[];
  readonly findings: readonly Finding[];
  /** The sentences that are read as an answer says, if there are any. */
  readonly corrections?: readonly ({ readonly span: Span } & Reading)[];
}
