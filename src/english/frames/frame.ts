// What a sentence says, in one small logical form. Steps, conditions, rules and properties are all made of these.
import type { Span } from '../../source/span.js';

interface Placed {
  /** In the document. */
  readonly span: Span;
}

/** "$5k" is 5000 in `USD`. A plain count has no unit. */
export interface Amount extends Placed {
  readonly kind: 'amount';
  readonly value: number;
  readonly unit?: string;
}

export type Quantifier = 'each' | 'all' | 'any' | 'no' | 'some' | 'both' | 'either';

/** A noun phrase. */
export interface Mention extends Placed {
  readonly kind: 'mention';
  /** The singular of its noun, or its pronoun. */
  readonly head: string;
  /** The words that tell it from others with its head: "customs" in "the customs slip", "2" in "valve 2". */
  readonly modifiers: readonly string[];
  readonly quantifier?: Quantifier;
  /** What narrows it down: "over $5,000", "that any reviewer has rejected". */
  readonly restrictions: readonly Frame[];
}

export type Force = 'must' | 'should' | 'may' | 'never';

export interface Role {
  /** `actor`, `object`, `recipient`, or a preposition. */
  readonly name: string;
  readonly filler: Mention | Amount;
}

/** "The clerk must pay it within 5 days." */
export interface Event extends Placed {
  readonly kind: 'event';
  readonly verb: string;
  readonly at: Span;
  readonly roles: readonly Role[];
  readonly force?: Force;
  readonly deadline?: Amount;
  readonly manner: readonly Span[];
}

/** "is torn", "is in Auto mode", "has a licence" */
export interface State extends Placed {
  readonly kind: 'state';
  readonly predicate: string;
  readonly roles: readonly Role[];
}

/** "over $5k", "at most twice" */
export interface Comparison extends Placed {
  readonly kind: 'comparison';
  readonly operator: '=' | '!=' | '<' | '<=' | '>' | '>=';
  readonly left: Mention | Amount;
  readonly right: Mention | Amount;
}

export type Marker =
  'if' | 'unless' | 'only-if' | 'while' | 'when' | 'before' | 'after' | 'until' | 'except' | 'so-that';

/** A frame under a condition, a time or a purpose. */
export interface Link extends Placed {
  readonly kind: 'link';
  readonly marker: Marker;
  readonly main: Frame;
  readonly subordinate: Frame;
}

export type Frame =
  | Event
  | State
  | Comparison
  | Link
  | (Placed &
      (
        | { readonly kind: 'not'; readonly operand: Frame }
        | { readonly kind: 'and' | 'or'; readonly operands: readonly Frame[] }
        /** "Handles one event at a time": it speaks of the setting, and is no step. */
        | { readonly kind: 'assumption' }
        /** A stretch that has a clear part to play, and was not understood. */
        | { readonly kind: 'opaque' }
      ));
