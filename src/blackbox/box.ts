// A black box as it was written: plain data, which a page can carry as JSON.
import type { Span } from '../source/span.js';

export interface Name {
  readonly name: string;
  readonly span: Span;
}

export type Relation = '<' | '<=' | '=' | '>=' | '>';

/** A constant, plus or minus some counts. */
export interface Sum {
  readonly constant: number;
  readonly counts: readonly { readonly sign: number; readonly of: Pattern }[];
}

/** A set of histories. A `name` is that of a macro or of a stimulus. */
export type Pattern = { readonly span: Span } & (
  | { readonly kind: 'any' | 'none' | 'stim' }
  | { readonly kind: 'name' | 'response'; readonly name: string }
  | { readonly kind: 'not' | 'includes'; readonly of: Pattern }
  | { readonly kind: 'sequence' | 'and' | 'or'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'comparison'; readonly relation: Relation; readonly leftMinusRight: Sum }
);

export interface Macro extends Name {
  readonly pattern: Pattern;
}

export interface Row {
  /** A row is known by its line in the file. */
  readonly line: number;
  readonly history: Pattern;
  readonly stimulus: Name;
  readonly response: Name;
  readonly span: Span;
}

export interface Box {
  readonly text: string;
  readonly macros: readonly Macro[];
  readonly rows: readonly Row[];
}

/** The response to a stimulus that cannot occur. It ends a history. */
export const IMPOSSIBLE = 'Impossible';

export const isImpossible = (row: Row): boolean => row.response.name === IMPOSSIBLE;

/** The stimuli or the responses, in the table's order. */
export const namesIn = ({ rows }: Box, column: 'stimulus' | 'response'): string[] => [
  ...new Set(rows.map((row) => row[column].name)),
];

export const rowsFor = ({ rows }: Box, stimulus: string): Row[] => rows.filter((row) => row.stimulus.name === stimulus);

export function operandsOf(pattern: Pattern): readonly Pattern[] {
  if (pattern.kind === 'comparison') return pattern.leftMinusRight.counts.map(({ of }) => of);
  return 'of' in pattern ? [pattern.of] : 'parts' in pattern ? pattern.parts : [];
}
