// Which parts of a model to search for the verdicts on its checks, its deadlocks and its steps. Sections that share
// nothing fall into different parts, so they cost the sum of their states and not the product.
import { type Check, subcommands } from '../concrete/commands.js';
import { cellsOf, conjunctsOf, constant, type Ground, isConstant, junction } from '../concrete/ground.js';
import type { Model } from '../concrete/model.js';
import { addTo, type Cone, coneOf } from './cone.js';
import { locationOf } from './footprint.js';
import type { Question } from './part.js';

/** One search. With no checks it is about the flow: where its processes stop, and which of their moves are taken. */
export interface Task extends Question {
  readonly checks: ReadonlySet<Check>;
  readonly isAboutFlow: boolean;
  readonly cone: Cone;
}

const includes = <Item>(all: ReadonlySet<Item>, some: ReadonlySet<Item>): boolean =>
  some.size <= all.size && [...some].every((one) => all.has(one));

const covers = ({ cone: wide }: Task, { cone: narrow }: Task): boolean =>
  includes(wide.moves, narrow.moves) && includes(wide.cells, narrow.cells);

const sizeOf = ({ cone }: Task): number => cone.moves.size + cone.cells.size;

function joined(wide: Task, narrow: Task): Task {
  return {
    cone: wide.cone,
    checks: new Set([...wide.checks, ...narrow.checks]),
    isAboutFlow: wide.isAboutFlow || narrow.isAboutFlow,
    cells: [...(wide.cells ?? []), ...(narrow.cells ?? [])],
    finished: junction(
      'and',
      [wide, narrow].map(({ finished = constant(1) }) => finished),
    ),
  };
}

/** Each task goes into the first larger one that `fits` it. */
function merged(tasks: readonly Task[], fits: (wide: Task, narrow: Task) => boolean): Task[] {
  const kept: Task[] = [];
  for (const task of tasks.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const i = kept.findIndex((wide) => fits(wide, task));
    if (i < 0) kept.push(task);
    else kept[i] = joined(kept[i] as Task, task);
  }
  return kept;
}

/** The moves of each process. Every action that belongs to none is a process of its own. */
function processesOf({ moves, layout }: Model): number[][] {
  const groups = new Map<unknown, number[]>();
  for (const [id, { guard, transition }] of moves.entries())
    addTo(groups, locationOf(guard, layout)?.cell ?? transition, id);
  return [...groups.values()];
}

/**
 * Clauses whose truth is enough for a term's. `(a and b) or c` gives `a or c` and `b or c`, but `c` is left out where
 * it reads what `a` does not rest on: "or some process waits for an input" would tie every section to every other.
 */
function clausesOf(model: Model, ground: Ground): readonly Ground[] {
  if (ground.kind === 'and') return ground.args.flatMap((part) => clausesOf(model, part));
  if (ground.kind !== 'or') return [ground];
  const [widest, ...others] = ground.args.toSorted((a, b) => conjunctsOf(b).length - conjunctsOf(a).length);
  if (widest?.kind !== 'and') return [ground];
  return widest.args.map((part) => {
    const { cells } = coneOf(model, { cells: cellsOf(part) });
    return junction('or', [part, ...others.filter((one) => cellsOf(one).every((cell) => cells.has(cell)))]);
  });
}

export function taskOf(model: Model, question: Question, isAboutFlow: boolean): Task {
  return { ...question, checks: question.checks ?? new Set(), isAboutFlow, cone: coneOf(model, question) };
}

/** A deadlock of the whole model. */
export const wholeFlow = (model: Model): Task =>
  taskOf(model, { moves: [...model.moves.keys()], cells: cellsOf(model.finished), finished: model.finished }, true);

/**
 * In a deadlock some clause of `finished` is false, and nothing can move in its cone. So if no part can get stuck with
 * one of its clauses false, there is no deadlock.
 */
function flowTasks(model: Model): Task[] {
  if (isConstant(model.finished, 0)) return [wholeFlow(model)];
  const ends = clausesOf(model, model.finished).map((finished) => ({ finished, cells: cellsOf(finished) }));
  const questions = [...processesOf(model).map((moves) => ({ moves })), ...ends];
  return merged(
    questions.map((question) => taskOf(model, question, true)),
    covers,
  );
}

export function checkTasks(model: Model): Task[] {
  const named = new Map<string, Check[]>();
  const unnamed = [model.invariants.filter(({ name }) => name === undefined)];
  for (const check of model.invariants) if (check.name !== undefined) addTo(named, check.name, check);
  for (const process of processesOf(model)) {
    const checks = process
      .flatMap((id) => subcommands(model.moves[id]?.commands ?? []))
      .filter((one) => one.kind === 'check');
    for (const check of checks) if (check.name !== undefined) addTo(named, check.name, check);
    unnamed.push(checks.filter(({ name }) => name === undefined));
  }
  const tasksOf = (groups: readonly Check[][]): Task[] =>
    groups.filter((checks) => checks.length > 0).map((checks) => taskOf(model, { checks: new Set(checks) }, false));
  return [...tasksOf([...named.values()]), ...merged(tasksOf(unnamed), covers)];
}

/** The smallest first. Questions share a search only if they rest on exactly the same part. */
export const planOf = (model: Model): Task[] =>
  merged(
    [...flowTasks(model), ...checkTasks(model)],
    (wide, narrow) => sizeOf(wide) === sizeOf(narrow) && covers(wide, narrow),
  ).reverse();
