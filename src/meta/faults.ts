// What is wrong with a text, as data. It holds no words, and nothing that would keep a simulation alive.
import type { Expression } from '../language/tree.js';
import type { Severity } from '../source/finding.js';
import type { Span } from '../source/span.js';
import type { Fact } from '../store/store.js';
import type { Value } from '../store/values.js';
import type { ValueRange } from './rules/coverage.js';

/** A verb done to things, such as "the form is signed by the clerk". */
export interface Event {
  readonly participle: string;
  readonly things: readonly Value[];
  readonly actors: readonly Value[];
}

/** A fact about particular things or, where it is not that simple, a formula; or the denial of either. */
export type Proposition = ({ readonly fact: Fact } | { readonly formula: Expression }) & { readonly holds: boolean };

/** A fact that a fault rests on, and the step from which it has been so. */
export interface Source {
  readonly at: Span;
  readonly fact: Fact;
  readonly holds: boolean;
}

/** When a fault comes about, if not on every run. */
export type Occasion =
  { readonly kind: 'branch'; readonly condition: Span; readonly holds: boolean } | { readonly kind: 'round' | 'race' };

/** A rule of the text is cited by its place, and one of a domain file as it is written there. */
export type Citation = { readonly at: Span } | { readonly written: string };

interface Details {
  // General rule 1: errors.
  'used-when-gone': { thing: Value; use?: string; fate?: string; goneAt: Span; occasion?: Occasion };
  'perhaps-gone': { thing: Value };
  'precondition-false': { event: Event; needs: Proposition; source?: Source; occasion?: Occasion };
  'precondition-assumed': { needs: Proposition };
  'rule-broken': { event?: Event; rule: Citation; certain: boolean; source?: Source; occasion?: Occasion };
  'second-value': { fact: Fact; source: Source };
  again: { event: Event; earlier: 'never-done' | 'perhaps-undone' | 'still-so'; source?: Source };
  // General rules 2 to 7.
  'condition-determined': { holds: boolean; source: Source };
  'never-called': { procedure: string };
  'never-raised': object;
  'item-ignored': { items: readonly string[]; steps: readonly Span[] };
  'done-already': { event: Event; doneAt: Span };
  'result-unused': { thing: Value; participle?: string };
  'aim-unmet': { aim: Proposition; contradicted: boolean; source?: Source };
  // References.
  'description-unmatched': { description: Proposition; source?: Source };
  'restores-nothing': { event: Event };
  'two-parts': { thing: Value };
  dangling: object;
  ambiguous: { meaning: Expression; rivals: readonly Expression[] };
  // The repairs of specific rules 1 to 4.
  'parameter-added': { procedure: string };
  'parameter-narrowed': { procedure: string; parameter: string; components: readonly string[] };
  'branch-extended': { thing: Value; madeAt: Span };
  'goal-asserted': object;
  // What the finished program shows.
  gap: { values: ValueRange; others: readonly Span[] };
  overlap: { values: ValueRange; other: Span };
  conflict: { other: Span; values?: ValueRange };
  'actor-unstated': { more: number };
  // The search's own.
  'search-limit': object;
  unintelligible: object;
}

/** One of them, with the words that it points at. */
export type Fault<Kind extends keyof Details = keyof Details> = {
  [One in Kind]: Readonly<{ kind: One; span: Span } & Details[One]>;
}[Kind];

/** A finding before it is put into words. */
export interface Report {
  readonly code: string;
  readonly severity: Severity;
  readonly fault: Fault;
}
