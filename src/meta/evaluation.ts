// What meta-evaluation is given, and what it gives back.
import type { Domain } from '../language/domain.js';
import type { Expression, Hole, Program } from '../language/tree.js';
import type { Span } from '../source/span.js';
import type { Fault, Report } from './faults.js';

export interface Problem {
  /** The library and the user's domain files. Their spans do not point into the document. */
  readonly background: readonly Program[];
  /** The partial program, with what was acquired from the text. */
  readonly program: Program;
  /** Holes in passages that gave no statement. Each takes its first candidate. */
  readonly asides: readonly Hole[];
  /** The ids of statements that rest on an unlisted verb or a runner-up parse. */
  readonly doubtful: ReadonlySet<number>;
  /** The author's answers: a hole's id, and the name of the thing that it means. */
  readonly answers: ReadonlyMap<number, string>;
}

/** Why a mention is no candidate. `given` is the reason that came with the hole. */
export type Exclusion =
  { readonly kind: 'mistyped' | 'overruled' | 'aside' } | { readonly kind: 'given'; readonly reason: string };

/** Why a candidate won or lost. */
export type Reason =
  Exclusion | { readonly kind: 'chosen' | 'less-prominent' } | { readonly kind: 'objection'; readonly fault: Fault };

export interface Decision {
  readonly kind: 'pronoun' | 'typed' | 'description' | 'omitted' | 'conversion';
  readonly span: Span;
  readonly status: 'only' | 'forced' | 'preferred' | 'any' | 'answered';
  /** In the order in which they were tried. */
  readonly candidates: readonly {
    readonly thing: string;
    readonly verdict: 'chosen' | 'rejected' | 'possible' | 'implausible';
    readonly reason: string;
    /** For a rejected one: the code of the rule that struck it out, and the words that made the rule bite. */
    readonly rule?: string;
    readonly at?: Span;
  }[];
}

/** A decision with its reasons as data. The compiler puts them into words. */
export interface UnwordedDecision extends Omit<Decision, 'candidates'> {
  readonly candidates: readonly (Omit<Decision['candidates'][number], 'reason' | 'at'> & { readonly reason: Reason })[];
}

/** One simulated statement of the winning reading. Facts are written as in a `.pspec` file. */
export interface Moment<Why = string> {
  readonly statement: number;
  readonly span: Span;
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly assumed: readonly string[];
  /** The candidates that were tried here and given up. */
  readonly backtracks: readonly { readonly reference: Span; readonly thing: string; readonly reason: Why }[];
}

export interface Evaluation {
  /** The program without holes. A filled hole keeps its span. */
  readonly program: Program;
  /** What the program and its background declare. */
  readonly domain: Domain;
  /** What each hole means, by its id. */
  readonly meanings: ReadonlyMap<number, Expression>;
  readonly decisions: readonly UnwordedDecision[];
  readonly reports: readonly Report[];
  readonly replay: readonly Moment<Fault>[];
}
