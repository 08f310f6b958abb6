// The paper's order: by category, and within one by how the thing was bound.
import type { Domain } from '../../language/domain.js';
import type { Candidate, Hole } from '../../language/tree.js';
import { categoryOf, linksTo } from './categories.js';
import type { Hypothesis } from './question.js';
import { BINDING_ORDER, type HoleContext, likeliestName, typeOfTerm } from './setting.js';

export interface Ranked extends Candidate, Pick<Hypothesis, 'declares' | 'literal'> {
  readonly category: number;
  readonly standing: number;
}

export const byPaper = (a: Ranked, b: Ranked): number => a.category - b.category || a.standing - b.standing;

/** The mentions that the text offers, as references of this type. */
export const mentioned = (hole: Hole, type: string, setting: HoleContext, domain: Domain): Ranked[] =>
  hole.candidates.map((candidate) => ({
    category: categoryOf(domain, type, typeOfTerm(candidate.term, setting, domain)),
    standing:
      setting.context.find(({ name }) => name === likeliestName(candidate.term))?.standing ?? BINDING_ORDER.other,
    ...candidate,
  }));

/** The things of this type that belong to something in context. None is more salient than a mention. */
export const linked = ({ span, candidates }: Hole, type: string, { context }: HoleContext, domain: Domain): Ranked[] =>
  context
    .flatMap(({ name, type: own, standing }) =>
      linksTo(domain, type, own, { kind: 'name', name, span }).map((link) => ({ ...link, standing })),
    )
    .map((link, i) => ({ ...link, distance: (candidates.at(-1)?.distance ?? -1) + 1 + i }));

/** Sorts by the paper, and hands the distances out again so that they rise along the new order. */
export function inPaperOrder(all: readonly Ranked[]): Ranked[] {
  const distances = all.map(({ distance }) => distance).sort((a, b) => a - b);
  return all.toSorted(byPaper).map((one, i) => ({ ...one, distance: distances[i] ?? one.distance }));
}
