// What the readers of a verb's complements share: the verb that governs them, and what they have read so far.
import type { Adverbs } from './adverbs.js';
import type { ContentClause, Remark, Role, RoleFiller, VerbSense } from './frame.js';
import type { ClausePosition, Parsed, SentenceReader, Subordinate } from './sentence-reader.js';
import type { Timing } from './times.js';
import { verbGroupAt } from './verb-groups.js';

export interface Complements extends Adverbs {
  readonly objects: readonly RoleFiller[];
  readonly obliques: readonly Role[];
  readonly particle?: string;
  readonly result?: RoleFiller;
  readonly content?: ContentClause;
  readonly timing: Timing;
  readonly links: readonly Subordinate[];
}

export interface Governor {
  /** Empty for a copula, which takes no object. */
  readonly verb: string;
  readonly senses: readonly VerbSense[];
  readonly passive: boolean;
  readonly subject: RoleFiller | undefined;
  readonly setting: ClausePosition;
  readonly leavesLinks?: boolean | undefined;
}

export type ComplementReader = (
  line: SentenceReader,
  at: number,
  read: Complements,
  governor: Governor,
) => Parsed<Complements> | undefined;

export const NO_COMPLEMENTS: Complements = {
  objects: [],
  obliques: [],
  timing: {},
  links: [],
  negated: false,
  marks: [],
  remarks: [],
};

export const isBare = ({ objects, obliques, content }: Complements): boolean =>
  objects.length + obliques.length === 0 && !content;

export const withRemark = (read: Complements, one: Remark, end: number): Parsed<Complements> => ({
  value: { ...read, remarks: [...read.remarks, one] },
  end,
});

/** Whether a further verb or clause of the sentence starts here. */
export function startsConjunct(line: SentenceReader, at: number): boolean {
  const verb = verbGroupAt(line, at)?.value;
  return verb?.finite || line.startsClause(at);
}
