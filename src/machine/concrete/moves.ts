// Each transition once for every value of its parameters.

import type { Machine, Sort, Term, Transition } from '../machine.js';
import type { Action } from '../system.js';
import { reader } from './closures.js';
import { type Command, groundConstraint, groundEffects } from './commands.js';
import { type Ground, isConstant, junction, knownValues } from './ground.js';
import type { Binding, Grounder } from './grounder.js';
import type { State } from './layout.js';

export interface Move {
  readonly transition: Transition;
  readonly guard: Ground;
  readonly commands: readonly Command[];
  readonly action: (state: State) => Action;
}

function sortOf(grounder: Grounder, { parameters }: Transition, term: Term): Sort {
  if (term.kind === 'literal') return term.sort;
  if (term.kind === 'bound') return parameters.find(({ name }) => name === term.name)?.sort ?? 'Decimal';
  return (term.kind === 'read' && grounder.layout.variables.get(term.name)?.sort) || 'Decimal';
}

function labeller(grounder: Grounder, transition: Transition, { environment }: Binding, id: number): Move['action'] {
  const { name, span, parameters, shown = parameters.map(({ name }) => ({ kind: 'bound', name })) } = transition;
  const terms = [...shown, ...(transition.parties ?? [])];
  const sorts = terms.map((term) => sortOf(grounder, transition, term));
  const grounds = terms.map((term) => grounder.term(term, environment));
  const actionOf = (codes: readonly number[]): Action => {
    const values = codes.map((code, i) => grounder.universe.decode(code, sorts[i] as Sort));
    return {
      name,
      args: values.slice(0, shown.length),
      id,
      span,
      parties: transition.parties && values.slice(shown.length).map(String),
    };
  };
  const known = knownValues(grounds);
  const fixed = known && actionOf(known);
  if (fixed) return () => fixed;
  const readers = grounds.map(reader);
  let last: { readonly codes: readonly number[]; readonly action: Action } | undefined;
  return (state) => {
    if (!last?.codes.every((code, i) => code === readers[i]?.(state, state))) {
      const codes = readers.map((read) => read(state, state));
      last = { codes, action: actionOf(codes) };
    }
    return last.action;
  };
}

/** An action's `id` is its place in this list. Every move ends by checking the two-state constraints. */
export function movesOf({ transitions, constraints }: Machine, grounder: Grounder): Move[] {
  const checks = constraints.map((constraint) => groundConstraint(grounder, constraint));
  const moves: Move[] = [];
  for (const transition of transitions)
    for (const binding of grounder.bindings(transition.parameters, new Map(), transition.guard)) {
      const guard = junction('and', [binding.admitted, grounder.term(transition.guard, binding.environment)]);
      if (isConstant(guard, 0)) continue;
      const commands = [...groundEffects(grounder, transition.effects, binding.environment), ...checks];
      moves.push({ transition, guard, commands, action: labeller(grounder, transition, binding, moves.length) });
    }
  return moves;
}
