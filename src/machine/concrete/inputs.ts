// What the world sets is chosen when something first reads it. Nothing can tell the difference, and a text with forty
// inputs no longer has 2^40 initial states. A state with unread cells stands for every way to fill them in.
import type { Effect, Term } from '../machine.js';
import { subeffects, subterms, termsOf } from '../terms.js';

/** The cell may have any of its values. Its low bits are all ones, which `packing.ts` relies on. */
export const UNREAD = -(2 ** 30) - 1;

/** As `UNREAD`, but set in the step under way, so that reading it says nothing about the state before. */
export const FRESH = UNREAD - 1;

export const isUnread = (value: number | undefined): boolean => value === UNREAD || value === FRESH;

/** For an effect that gives one place any value: that assignment, and what follows it without regard to the value. */
export function freeChoiceIn(
  effect: Effect,
): (Extract<Effect, { kind: 'assign' }> & { readonly rest: readonly Effect[] }) | undefined {
  if (effect.kind !== 'pick' || effect.binders.length !== 1) return undefined;
  const [first, ...rest] = effect.body;
  const isChosen = (term: Term): boolean => term.kind === 'bound' && term.name === effect.binders[0]?.name;
  if (first?.kind !== 'assign' || !isChosen(first.value)) return undefined;
  return [...first.args, ...subeffects(rest).flatMap(termsOf)].flatMap(subterms).some(isChosen)
    ? undefined
    : { ...first, rest };
}

export class Inputs {
  /** The run of effects that is under way. Without one, a read changes nothing. */
  attempt: { choose(options: number): number } | undefined;
  private readonly ranges = new Map<number, readonly number[]>();
  private firstRead: number | undefined;

  /** Whether these cells may be left unread. A cell has one range, so a choice from any other is made at once. */
  admit(cells: readonly number[], values: readonly number[]): boolean {
    const differs = (range = values): boolean =>
      range.length !== values.length || range.some((one, i) => one !== values[i]);
    if (cells.some((cell) => differs(this.ranges.get(cell)))) return false;
    for (const cell of cells) this.ranges.set(cell, values);
    return true;
  }

  has(cell: number): boolean {
    return this.ranges.has(cell);
  }

  valuesOf(cell: number): readonly number[] {
    return this.ranges.get(cell) ?? [];
  }

  /** A choice is written into both states, unless the step has set the cell since. */
  read(cell: number, now: readonly number[], old: readonly number[], isOld: boolean): number {
    const held = (isOld ? old : now)[cell] as number;
    if (!isUnread(held)) return held;
    if (held === UNREAD) this.firstRead ??= cell;
    const values = this.valuesOf(cell);
    if (!this.attempt) return values[0] as number;
    const value = values[this.attempt.choose(values.length)] as number;
    for (const state of [now, old] as number[][]) if (state[cell] === held) state[cell] = value;
    return value;
  }

  /** Whether a test is false however the unread cells are filled in. It may say no where the answer is yes. */
  surelyFalse(holds: (now: readonly number[], old: readonly number[]) => boolean, state: readonly number[]): boolean {
    this.firstRead = undefined;
    return !holds(state, state) && this.firstRead === undefined;
  }

  /** The first cell that some work finds `UNREAD`. */
  neededBy(work: () => unknown): number | undefined {
    this.firstRead = undefined;
    work();
    return this.firstRead;
  }
}
