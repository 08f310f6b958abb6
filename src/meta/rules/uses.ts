// Where each thing is spoken of, or would be under another reading.
import type { Hole } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { labelOf } from '../../store/values.js';
import { type Basis, union } from '../basis.js';
import { groupBy } from '../collections.js';
import { excluding, type Interpretation, type Referent } from '../simulator/referent.js';
import type { Run, Visit } from '../simulator/run.js';

export interface Use {
  readonly visit: Visit;
  readonly mention: Referent;
}

export interface Uses {
  /** By the thing's name, in the order of their times. */
  readonly inSteps: ReadonlyMap<string, readonly Use[]>;
  /** Where in the text each thing is last mentioned outside any statement. */
  readonly inAsides: ReadonlyMap<string, number>;
}

export const means = ({ values }: Referent, name: string): boolean => values.some((value) => labelOf(value) === name);

/** What it takes for a mention to go on not meaning the thing of this name. */
export const notMeaning = (mention: Referent, name: string): Basis =>
  union(mention.rivals.filter((rival) => labelOf(rival) === name).map((rival) => excluding(mention, rival)));

export function usesIn({ visits }: Run, asides: readonly Hole[], interpretation: Interpretation): Uses {
  const uses = visits.flatMap((visit) => visit.mentions.map((mention) => ({ visit, mention })));
  // An aside may point at a hole that is still open, and then it counts for all that the hole could mean.
  const namesIn = (hole: Hole): string[] =>
    interpretation
      .rivalsOf(hole)
      .flatMap(subexpressions)
      .flatMap((part) => {
        if (part.kind === 'hole') return namesIn(part);
        return part.kind === 'name' ? part.name : [];
      });
  const mentioned = asides.flatMap((hole) => namesIn(hole).map((name) => [name, hole.span.start] as const));
  return {
    inSteps: groupBy(uses, ({ mention }) => mention.rivals.map(labelOf)),
    inAsides: new Map(mentioned.sort(([, a], [, b]) => a - b)),
  };
}
