// The value of a formula on a trace, and where it broke.
import { breachOf } from '../../temporal/breach.js';
import { valuesOn } from '../../temporal/evaluate.js';
import { atomsOf, type Formula } from '../../temporal/formula.js';
import { printFormula } from '../../temporal/print.js';
import { isLetter, namesIn, type Trace } from '../../temporal/trace.js';
import type { Paint } from '../terminal/style.js';
import { showTimeline, type Timeline } from './timeline.js';

export interface Evaluation extends Timeline {
  readonly value: boolean;
  /** Why it is false. */
  readonly reason?: string;
}

export function evaluationOf(formula: Formula, trace: Trace): Evaluation {
  const values = valuesOn(trace);
  const names = atomsOf(formula);
  if (values(formula)[0]) return { trace, names, value: true };
  const { formula: part, position, forever, causes } = breachOf(formula, trace, values);
  const cause = causes.at(-1);
  const fault = `\`${printFormula(part)}\` is false at position ${position}${forever ? ' and for ever after' : ''}`;
  const reason = cause
    ? `\`${printFormula(cause.formula)}\` is true at position ${cause.position}, but ${fault}`
    : fault;
  return { trace, names, value: false, mark: position, reason };
}

/** A name that the trace lacks is false throughout, which is often a slip. */
function notesOn({ trace, names }: Evaluation): string[] {
  const present = namesIn(trace);
  const absent = names.filter((name) => !present.includes(name));
  const isSpelledOut = (name: string): boolean => !isLetter(name) && [...name].every((one) => present.includes(one));
  const word = absent.find(isSpelledOut);
  return word
    ? [`  note: without commas between its states, a trace reads \`${word}\` as one proposition a letter.`]
    : [];
}

export const showEvaluation = (evaluation: Evaluation, paint: Paint): string[] => [
  ...(evaluation.reason ? [`  ${evaluation.reason}`] : []),
  ...showTimeline(evaluation, paint),
  ...notesOn(evaluation),
];
