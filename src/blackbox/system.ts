// A box as a system: an action is a stimulus, and what is observed is the last response and the macros.
import type { Proposition } from '../machine/spec.js';
import type { Observation, System, Violation } from '../machine/system.js';
import { type Box, isImpossible, namesIn, type Row, rowsFor } from './box.js';
import { Budget } from './budget.js';
import { type BoxState, Interpreter } from './interpreter.js';
import { keyOf } from './term.js';

/** The terms of every state are kept, so a box that counts without bound must stop before memory does. */
const ALLOWANCE = 4_000_000;

export const observe = ({ macros }: Box, state: BoxState): Observation => ({
  response: state.response,
  ...Object.fromEntries(macros.map(({ name }, i) => [name, state.macros[i]?.matches === true])),
});

/** A gap or an overlap is a broken invariant of the state in which it shows. */
function faultOf(box: Box, stimulus: string, matching: readonly Row[]): Violation[] {
  const [first, second] = matching;
  if (!first)
    return [{ message: `\`${stimulus}\` has no row here`, span: rowsFor(box, stimulus).at(-1)?.stimulus.span }];
  if (!second) return [];
  return [
    {
      message: `the rows on lines ${first.line} and ${second.line} both answer \`${stimulus}\` here`,
      span: second.span,
    },
  ];
}

/** A stimulus that has no row, or is `Impossible`, is not enabled. After an overlap, each response is an outcome. */
export function systemOf(box: Box): System<BoxState> {
  const interpreter = new Interpreter(box, new Budget(ALLOWANCE));
  const stimuli = namesIn(box, 'stimulus');
  const answering = (state: BoxState, column: 'stimulus' | 'response', stimulus?: string): Row[] => {
    const rows = interpreter.matching(state, stimulus).filter((row) => !isImpossible(row));
    return [...new Map(rows.map((row) => [row[column].name, row])).values()];
  };
  return {
    initial: () => [interpreter.start],
    enabled: (state) =>
      answering(state, 'stimulus').map((row) => ({ name: row.stimulus.name, args: [], span: row.span })),
    step: (state, { name }) =>
      answering(state, 'response', name).map((row) => ({ state: interpreter.after(state, row) })),
    observe: (state) => observe(box, state),
    key: ({ rows, macros, response }) => `${keyOf(rows)} ${keyOf(macros)} ${response ?? ''}`,
    broken: (state) => stimuli.flatMap((stimulus) => faultOf(box, stimulus, interpreter.matching(state, stimulus))),
    finished: () => true,
  };
}

/** What a name means in a temporal formula: a macro that holds, or else the stimulus or the response of the last step. */
export function propositionOf(box: Box, name: string): Proposition<BoxState> | undefined {
  const macro = box.macros.findIndex((one) => one.name === name);
  if (macro >= 0) return (state) => state.macros[macro]?.matches === true;
  if (namesIn(box, 'stimulus').includes(name)) return (_, action) => action?.name === name;
  if (namesIn(box, 'response').includes(name)) return (state) => state.response === name;
  return undefined;
}
