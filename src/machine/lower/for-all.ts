// A `for all`: one step that finds its matches, and one that takes the next of them.

import type { NodeOf } from '../../language/flow-graph.js';
import { printExpression } from '../../language/print-expression.js';
import type { Expression } from '../../language/tree.js';
import type { Term } from '../machine.js';
import { assign, bound, FALSE, not, read, exists as some, TRUE } from '../terms.js';
import { examine } from './conditions.js';
import { control } from './context.js';
import { each } from './facts.js';
import { addLocation, keep, type Move, type ThreadPosition } from './moves.js';
import type { Match } from './patterns.js';
import type { Point } from './process.js';

export interface Gathered extends Match {
  /** The variable that marks the matches that are still to be taken. */
  readonly todo: string;
}

/** The step that finds the matches of a `for all`. */
export function findAll(here: ThreadPosition, at: Point, pattern: Expression, effects: Move['effects']): void {
  addLocation(here, 'for_all', at)({ name: `for all ${printExpression(pattern)}`, about: pattern, effects });
}

/** The matches are found first, and then taken in any order. */
export function gatherMatches(
  { statement: { pattern } }: NodeOf<'gather'>,
  here: ThreadPosition,
  at: Point,
  then: Point,
): Gathered {
  const { matches, around } = examine(here, [pattern]);
  const { binders, condition } = matches[0] as Match;
  const indices = [...here.thread.indices, ...binders];
  const todo = control(
    here.lowering,
    here.process.fresh('todo'),
    indices.map(({ sort }) => sort),
  );
  const marking = each(binders, TRUE, [
    assign(
      todo,
      indices.map(({ name }) => bound(name)),
      condition,
    ),
  ]);
  findAll(here, at, pattern, () => around([...marking, ...then.arrive()]));
  return { ...(matches[0] as Match), todo };
}

/** Gives the place in the body, where one match is bound. */
export function takeNextMatch(
  node: NodeOf<'next'>,
  gathered: Gathered,
  here: ThreadPosition,
  at: Point,
  item: Point,
  done: Point,
): ThreadPosition {
  const { binders, bound: bindings, todo } = gathered;
  const shown: Term[] = binders.map(({ name }) => bound(name));
  const args = [...here.thread.index, ...shown];
  const { inner, effects } = keep(here, bindings);
  const about = node.statement.pattern;
  const add = addLocation(here, 'next', at);
  add({
    name: 'next',
    about,
    binders,
    shown,
    guard: read(todo, args),
    effects: () => [assign(todo, args, FALSE), ...effects, ...item.arrive()],
  });
  add({ name: 'no more', about, guard: not(some(binders, read(todo, args))), effects: done.arrive });
  return inner;
}
