// `such-that`: new values that make a predicate true. What it forces is assigned, and only the rest is enumerated.
import { memoised } from '../../source/memo.js';
import type { Attempt, Run } from './choices.js';
import { locator, type Reader, reader } from './closures.js';
import { cellsOf, constant, type Ground, negate } from './ground.js';
import type { Grounder } from './grounder.js';
import type { State } from './layout.js';

const readerOf: (ground: Ground) => Reader = memoised(reader);
const locatorOf = memoised((ground: Ground) =>
  ground.kind === 'lookup' && !ground.derive ? locator(ground) : undefined,
);
const negationOf = memoised(negate);
const [NO, YES] = [constant(0), constant(1)];

/** One search for a solution. `open` holds the cells that have no new value yet. */
class Assigner {
  constructor(
    private readonly now: number[],
    private readonly old: State,
    private readonly open: Set<number>,
    private readonly attempt: Attempt,
    private readonly candidates: (cell: number) => readonly (readonly [value: number, admitted: Ground])[],
  ) {}

  solve(predicate: Ground): boolean {
    let goals: readonly Ground[] = [predicate];
    while (goals.length > 0 || this.open.size > 0) {
      const stuck: Ground[] = [];
      const opened: Ground[] = [];
      for (const goal of goals) {
        if (goal === NO) return false;
        const parts = this.simplify(goal);
        if (parts) opened.push(...parts);
        else stuck.push(goal);
      }
      goals = stuck.length < goals.length ? [...opened, ...stuck] : this.guess(stuck);
    }
    return true;
  }

  /** Simpler goals that mean the same, if there are any without a guess. */
  private simplify(goal: Ground): readonly Ground[] | undefined {
    if (this.blocker(goal) === undefined) return this.value(goal) === 1 ? [] : [NO];
    switch (goal.kind) {
      case 'and':
        return goal.args;
      case 'or': {
        const alive = goal.args.filter((arg) => this.blocker(arg) !== undefined || this.value(arg) === 1);
        if (alive.some((arg) => this.blocker(arg) === undefined)) return [];
        return alive.length === 1 ? alive : undefined;
      }
      case 'if':
        return this.blocker(goal.args[0]) === undefined ? [goal.args[this.value(goal.args[0]) ? 1 : 2]] : undefined;
      case '=':
        return this.assign(goal.args[0], goal.args[1]) ?? this.assign(goal.args[1], goal.args[0]);
      case 'not':
        return this.assign(goal.args[0], NO);
      default:
        return this.assign(goal, YES);
    }
  }

  private assign(target: Ground, source: Ground): [] | undefined {
    const cell = this.cellOf(target);
    if (cell === undefined || !this.open.has(cell) || this.blocker(source) !== undefined) return undefined;
    this.now[cell] = this.value(source);
    this.open.delete(cell);
    return [];
  }

  /** Tries each arm of an `or`, since its equations may leave the range; failing that, each value of a cell. */
  private guess(goals: readonly Ground[]): Ground[] {
    const either = goals.find((goal) => goal.kind === 'or' || goal.kind === 'if') ?? goals[0];
    const rest = goals.filter((goal) => goal !== either);
    if (either?.kind === 'or') return [either.args[this.attempt.choose(either.args.length)] as Ground, ...rest];
    if (either?.kind === 'if') {
      const [condition, yes, no] = either.args;
      return [...(this.attempt.choose(2) ? [negationOf(condition), no] : [condition, yes]), ...rest];
    }
    const cell = (either ? this.blocker(either, true) : this.open.values().next().value) as number;
    const candidates = this.candidates(cell);
    const [value, admitted] = candidates[this.attempt.choose(Math.max(1, candidates.length))] ?? [0, NO];
    this.now[cell] = value;
    this.open.delete(cell);
    return [admitted, ...goals];
  }

  /** The cell that a term is, once its arguments are known. */
  private cellOf(ground: Ground): number | undefined {
    if (ground.kind === 'cell') return ground.old ? undefined : ground.cell;
    if (ground.kind !== 'lookup' || ground.old || ground.args.some((arg) => this.blocker(arg) !== undefined))
      return undefined;
    return locatorOf(ground)?.(this.now, this.old);
  }

  /** An open cell that a term reads. In `x = y + 1` the one to guess is `y`, which then gives `x`. */
  private blocker(ground: Ground, guessing = false): number | undefined {
    const args = 'args' in ground ? ground.args : [];
    const backwards = guessing && ground.kind === '=' && this.cellOf(ground.args[0]) !== undefined;
    for (const arg of backwards ? args.toReversed() : args) {
      const cell = this.blocker(arg);
      if (cell !== undefined) return cell;
    }
    if (ground.kind === 'lookup' && ground.derive && !ground.old) return this.open.values().next().value;
    const cell = this.cellOf(ground);
    return cell !== undefined && this.open.has(cell) ? cell : undefined;
  }

  private value(ground: Ground): number {
    return readerOf(ground)(this.now, this.old);
  }
}

export interface Solving {
  readonly run: Run;
  readonly reads: readonly number[];
  readonly writes: readonly number[];
}

/** The arms of an `or` may overlap, so one solution can be found more than once. */
export function suchThat(grounder: Grounder, changes: readonly string[], predicate: Ground): Solving {
  const { universe, layout } = grounder;
  const variables = changes.flatMap((name) => layout.variables.get(name) ?? []);
  const candidates = new Map(
    variables.flatMap(({ sort, table }) => {
      const values = universe
        .range(sort)
        .map((value) => [value, grounder.admits(sort, constant(value))] as const)
        .filter(([, admitted]) => admitted.kind !== 'value' || admitted.value === 1);
      return table.rows.map(({ cell }) => [cell, values] as const);
    }),
  );
  const conditions = [...new Set(candidates.values())].flat().map(([, admitted]) => admitted);
  return {
    run: (now, old, attempt) =>
      new Assigner(now, old, new Set(candidates.keys()), attempt, (cell) => candidates.get(cell) ?? []).solve(
        predicate,
      ),
    reads: [predicate, ...conditions].flatMap(cellsOf),
    writes: [...candidates.keys()],
  };
}
