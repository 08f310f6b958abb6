// The types of the library's `open`. They are public: later releases may add to them, and change nothing.

import type { Result } from '../compiler/result.js';
import type { Verdict, Verdicts } from '../machine/verdict.js';
import type { Span } from '../source/span.js';

/** The flags that every command on a specification takes. */
export interface BoundsOptions {
  /** Values for constants, by name. */
  readonly set?: Readonly<Record<string, string | number | boolean>>;
  readonly scope?: number;
  readonly intRange?: readonly [low: number, high: number];
  /** The text of a `.pspec` file of `initially` lines. */
  readonly facts?: string;
}

export interface LimitOptions {
  readonly states?: number;
  /** In seconds. */
  readonly timeout?: number;
  /** In megabytes, beyond what the process has in use at the call. */
  readonly memory?: number;
}

export interface CheckOptions extends BoundsOptions, LimitOptions {
  /** Formulas, or English sentences. */
  readonly properties?: readonly string[];
  readonly fairness?: 'weak' | 'strong' | 'none';
}

export interface RunOptions extends BoundsOptions {
  readonly seed?: number;
  readonly samples?: number;
  readonly steps?: number;
}

export interface ProveOptions extends BoundsOptions {
  /** The solver's limit for one question. */
  readonly effort?: number;
}

export interface RefineOptions extends RunOptions, Omit<LimitOptions, 'memory'> {
  /** Each defines an abstract variable over the concrete ones, as in `n = a + b`. */
  readonly map?: readonly string[];
  /** The abstract action that a concrete one refines, where their names differ. */
  readonly action?: Readonly<Record<string, string>>;
  readonly hide?: readonly string[];
  readonly progress?: boolean;
}

export interface DiffOptions extends BoundsOptions, LimitOptions {}

/** A part of one version. */
export interface Excerpt {
  /** The words of the document. */
  readonly sentence: string;
  /** What they were read as. */
  readonly spec: string;
  readonly span: Span;
}

export interface Change {
  readonly kind: 'step' | 'condition' | 'rule' | 'declaration' | 'unread';
  readonly change: 'added' | 'removed' | 'changed' | 'moved';
  readonly old?: Excerpt;
  readonly new?: Excerpt;
}

export interface DiffVerdict extends Verdict {
  /** The version that allows the trace, and that its spans point into. */
  readonly only?: 'old' | 'new';
}

export interface Differences extends Verdicts {
  readonly verdicts: readonly DiffVerdict[];
  readonly changes: readonly Change[];
}

/** Each analysis resolves to what its command prints with `--format json`. */
export interface Specification {
  /** For an English document, what `NAME.json` holds. */
  readonly result: Result | undefined;
  /** For an English document or a `.pspec`, the text of `NAME.pspec`. */
  readonly pspec: string | undefined;
  check(options?: CheckOptions): Promise<Verdicts>;
  run(options?: RunOptions): Promise<Verdicts>;
  prove(options?: ProveOptions): Promise<Verdicts>;
  /** Whether `concrete` keeps to this specification. */
  refine(concrete: Specification, options?: RefineOptions): Promise<Verdicts>;
  /** What changed from this specification to `other`. */
  diff(other: Specification, options?: DiffOptions): Promise<Differences>;
  export(format: 'bpmn' | 'mermaid' | 'quint' | 'csv', options?: BoundsOptions): Promise<string>;
}
