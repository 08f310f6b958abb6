// The three questions that make a table a function, asked of every stimulus, pair of rows and row.
import { pairsOf } from '../../source/collections.js';
import { type Box, namesIn, type Row, rowsFor } from '../box.js';
import { Budget } from '../budget.js';
import { alphabetOf, Model } from '../model.js';
import type { Term } from '../term.js';
import { type Answer, decide } from './decide.js';

export interface Question {
  readonly stimulus: string;
  /** All the rows of the stimulus, the two that might overlap, or the one to reach. */
  readonly rows: readonly Row[];
  readonly answer: Answer;
}

export interface Verification {
  /** Is there a history that none of the rows matches? */
  readonly gaps: readonly Question[];
  /** One that both match? */
  readonly overlaps: readonly Question[];
  /** One that the row matches? */
  readonly witnesses: readonly Question[];
}

const matchesNone = (model: Model, rows: readonly Row[]): Term => model.terms.not(model.guardOf(rows));

const matchesAll = (model: Model, rows: readonly Row[]): Term =>
  model.terms.and(rows.map(({ history }) => model.termOf(history)));

export function verify(box: Box): Verification {
  const alphabet = alphabetOf(box);
  const ask = (stimulus: string, rows: readonly Row[], goal: typeof matchesAll): Question => {
    // A model of its own, so that the memory of a hard question is freed before the next.
    const model = new Model(box, new Budget(), alphabet);
    return { stimulus, rows, answer: decide(model, goal(model, rows)) };
  };
  const stimuli = namesIn(box, 'stimulus');
  return {
    gaps: stimuli.map((stimulus) => ask(stimulus, rowsFor(box, stimulus), matchesNone)),
    overlaps: stimuli.flatMap((stimulus) =>
      pairsOf(rowsFor(box, stimulus)).map((rows) => ask(stimulus, rows, matchesAll)),
    ),
    witnesses: box.rows.map((row) => ask(row.stimulus.name, [row], matchesAll)),
  };
}
