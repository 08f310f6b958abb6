// A reading picks one hypothesis for each hole.
import type { Expression, Hole } from '../../language/tree.js';
import { mapExpression } from '../../language/walk.js';

import type { Hypothesis, Question } from '../hypotheses/question.js';
import type { Interpretation } from '../simulator/referent.js';

/** The place of the pick in each hole's list, by the hole's id. A hole that is missing has its first. */
export type Reading = ReadonlyMap<number, number>;

export type Questions = ReadonlyMap<number, Question>;

export const pickOf = ({ hole, hypotheses }: Question, reading: Reading): Hypothesis =>
  hypotheses[reading.get(hole.id) ?? 0] ?? hypotheses[0];

export function interpretationOf(questions: Questions, reading: Reading): Interpretation {
  return {
    meaningOf(hole: Hole) {
      const question = questions.get(hole.id);
      if (!question) return { term: { kind: 'name', name: hole.fallback, span: hole.span }, place: 0 };
      return {
        term: pickOf(question, reading).term,
        place: reading.get(hole.id) ?? 0,
      };
    },
    rivalsOf: ({ id }: Hole) => questions.get(id)?.hypotheses.map(({ term }) => term) ?? [],
  };
}

/** An expression without holes. A filled hole keeps its span. */
export const filled = (expression: Expression, interpretation: Interpretation): Expression =>
  mapExpression(expression, (part) =>
    part.kind === 'hole' ? { ...filled(interpretation.meaningOf(part).term, interpretation), span: part.span } : part,
  );
