// Recursive definitions, by iteration from "nothing holds".
import type { Definition, Term } from '../machine.js';
import { type Test, test } from './closures.js';
import { cellsOf, constant, type Ground } from './ground.js';
import { type State, Table, tuples } from './layout.js';
import type { Universe } from './universe.js';

export interface Fixpoint {
  readonly table: Table;
  /** The truth of every tuple of the definitions that call one another. */
  readonly derive: (state: State) => State;
  /** The cells that it reads. */
  readonly sources: ReadonlySet<number>;
}

/** Enters the definitions of one cycle in `fixpoints`, before their bodies are grounded, since those refer to them. */
export function leastSolution(
  cycle: readonly Definition[],
  universe: Universe,
  fixpoints: Map<string, Fixpoint>,
  ground: (term: Term, environment: ReadonlyMap<string, Ground>) => Ground,
): void {
  const rules: Test[] = [];
  const sources = new Set<number>();
  let solvedFor: State | undefined;
  let truths: number[] = [];

  // A rule that asks again about the same state gets the solution so far.
  function derive(state: State): State {
    if (solvedFor?.every((value, cell) => value === state[cell])) return truths;
    solvedFor = state.slice();
    truths = rules.map(() => 0);
    for (let grew = true; grew; ) {
      grew = false;
      for (const [i, rule] of rules.entries()) {
        if (truths[i] === 1 || !rule(state, state)) continue;
        truths[i] = 1;
        grew = true;
      }
    }
    return truths;
  }

  for (const { name } of cycle) fixpoints.set(name, { table: new Table(name, 0), derive, sources });
  for (const { name, parameters, body } of cycle)
    for (const args of tuples(parameters.map(({ sort }) => universe.range(sort)))) {
      const environment = new Map(parameters.map((parameter, i) => [parameter.name, constant(args[i] as number)]));
      const rule = ground(body, environment);
      for (const cell of cellsOf(rule)) sources.add(cell);
      fixpoints.get(name)?.table.add(args, rules.push(test(rule)) - 1);
    }
}
