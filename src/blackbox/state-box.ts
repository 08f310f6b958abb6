// The smallest state machine that answers as a box does: the state box of Mills's method.
import { InputError } from '../source/finding.js';
import { type Box, IMPOSSIBLE } from './box.js';
import { Budget } from './budget.js';
import { type Letter, Model } from './model.js';
import { keyOf, type Term } from './term.js';
import { historyTo, type Visit, walk } from './walk.js';

export interface MachineState {
  /** The shortest history that leads here. */
  readonly history: readonly Letter[];
  /** `to` is an index among the states. A stimulus that is `Impossible` here, or has no row, has no transition. */
  readonly transitions: readonly { readonly by: Letter; readonly to: number }[];
}

const ALLOWANCE = 1_000_000;

interface Explored {
  readonly visit: Visit<unknown>;
  readonly transitions: MachineState['transitions'];
}

function explore(model: Model): Explored[] {
  const letters = model.alphabet.filter(({ response }) => response !== IMPOSSIBLE);
  const stepsFrom = (guards: readonly Term[]): [Letter, Term[]][] => {
    const possible = letters.filter((_, i) => guards[i]?.matches);
    model.budget.spend(possible.length * (1 + (guards.length >> 3)));
    return possible.map((letter) => [letter, guards.map((guard) => model.terms.after(guard, letter))]);
  };
  const start = letters.map(({ rows }) => model.guardOf(rows));
  const visits = [...walk({ start, keyOf, stepsFrom })];
  const indexes = new Map(visits.map(({ key }, i) => [key, i]));
  return visits.map((visit) => ({
    visit,
    transitions: stepsFrom(visit.state).map(([by, state]) => ({ by, to: indexes.get(keyOf(state)) as number })),
  }));
}

/** Moore's algorithm: the block of each state, numbered in order of first appearance. */
function blocksOf(states: readonly Explored[], budget: Budget): number[] {
  let blocks = states.map(() => 0);
  for (let count = 1; ; ) {
    const numbers = new Map<string, number>();
    blocks = states.map(({ transitions }) => {
      budget.spend(transitions.length);
      const signature = transitions.map(({ by, to }) => `${by.id}>${blocks[to]}`).join();
      if (!numbers.has(signature)) numbers.set(signature, numbers.size);
      return numbers.get(signature) as number;
    });
    if (numbers.size === count) return blocks;
    count = numbers.size;
  }
}

function refusal(model: Model): InputError {
  const { text, rows } = model.box;
  const counting = rows.find(({ history }) => !model.termOf(history).regular);
  if (!counting) return new InputError('its state machine has too many states to draw');
  return new InputError(
    'it has no finite state machine within the limit, as this pattern compares counts that keep drifting apart',
    { text, span: counting.history.span },
    'bound the difference, with a row that refuses the stimulus at some capacity.',
  );
}

/** The first state is the initial one. A box with too many states, or no end to them, throws an `InputError`. */
export function stateBoxOf(box: Box): MachineState[] {
  const budget = new Budget();
  const model = new Model(box, budget);
  const states = budget.attempt(ALLOWANCE, () => explore(model));
  const blocks = states && budget.attempt(10 * ALLOWANCE, () => blocksOf(states, budget));
  if (!states || !blocks) throw refusal(model);
  const machine: MachineState[] = [];
  for (const [i, { visit, transitions }] of states.entries()) {
    if (blocks[i] !== machine.length) continue;
    const merged = transitions.map(({ by, to }) => ({ by, to: blocks[to] as number }));
    machine.push({ history: historyTo(visit), transitions: merged });
  }
  return machine;
}
