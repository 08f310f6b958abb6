// Where each thing is spoken of, or would be under another reading.

import { groupBy } from '../../source/collections.js';
import { labelOf } from '../../store/values.js';
import { type Basis, union } from '../basis.js';
import { excluding, type Referent } from '../simulator/referent.js';
import type { Run, Visit } from '../simulator/run.js';

export interface ThingUse {
  readonly visit: Visit;
  readonly mention: Referent;
}

/** Whether another part of the program names a thing, or a passage with no statement does so after this offset. */
export type IsUsedOutside = (name: string, after: number) => boolean;

export interface Uses {
  /** By the thing's name, in the order of their times. */
  readonly inSteps: ReadonlyMap<string, readonly ThingUse[]>;
  readonly isUsedOutside: IsUsedOutside;
}

export const means = ({ values }: Referent, name: string): boolean => values.some((value) => labelOf(value) === name);

/** The picks under which a mention does not mean the thing of this name. */
export const notMeaning = (mention: Referent, name: string): Basis =>
  union(mention.rivals.filter((rival) => labelOf(rival) === name).map((rival) => excluding(mention, rival)));

export function usesIn({ visits }: Run, isUsedOutside: IsUsedOutside): Uses {
  const uses = visits.flatMap((visit) => visit.mentions.map((mention) => ({ visit, mention })));
  return { inSteps: groupBy(uses, ({ mention }) => mention.rivals.map(labelOf)), isUsedOutside };
}
