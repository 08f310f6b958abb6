// One clock. Every bound on time is a timer, which counts down to zero in ticks, and a tick is the greatest length that
// divides all the program's bounds. All waits are closed intervals, so whole ticks miss no order of events (Henzinger,
// Manna and Pnueli, "What good are digital clocks?").
import type { Quantity } from '../../language/tree.js';
import { measure } from '../../language/units.js';
import type { Binder, Effect, Sort, Term, Transition } from '../machine.js';
import { and, assign, binary, bound, equal, exists, forall, not, number, or, read } from '../terms.js';
import { TIME_PASSES } from '../time.js';

/** Business days are as short as they can be when no weekend falls among them, and longest when the most do. */
export type Calendar = 'shortest' | 'longest';

const DAY = 86_400_000;
const ZERO = number(0);

const isBusiness = (time: Quantity): boolean => measure(time).dimension === 'business_time';
const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

export const hasRunOut = (timer: Term): Term => equal(timer, ZERO);

export class Clock {
  readonly needsCalendar: boolean;
  /** In milliseconds. */
  private readonly tick: number;
  private readonly timers = new Map<string, readonly Sort[]>();

  /** `isFine` halves the tick, so that a moment strictly between two bounds exists. */
  constructor(
    private readonly bounds: readonly Quantity[],
    private readonly calendar: Calendar,
    isFine: boolean,
  ) {
    this.needsCalendar = new Set(bounds.map(isBusiness)).size > 1;
    this.tick = (bounds.map((time) => this.milliseconds(time)).reduce(divisor, 0) || DAY) / (isFine ? 2 : 1);
  }

  ticks(time: Quantity): number {
    return this.milliseconds(time) / this.tick;
  }

  /** Makes a variable run down as time passes, and gives its name. */
  timer(name: string, args: readonly Sort[]): string {
    this.timers.set(name, args);
    return name;
  }

  /**
   * Time passes only while no step `isUrgent`. It jumps to the moment when the next timer runs out, and goes tick by
   * tick only while something `mayHappen` before then.
   */
  transitions(isUrgent: Term, mayHappen: Term): Transition[] {
    if (this.timers.size === 0) return [];
    const cells = (prefix: string) =>
      [...this.timers].map(([name, sorts]) => {
        const binders = sorts.map((sort, i): Binder => ({ name: `${prefix}.${i}`, sort }));
        const args = binders.map((binder) => bound(binder.name));
        return { name, binders, args, left: read(name, args) };
      });
    const all = cells('timer');
    const isInBusinessDays = this.bounds.length > 0 && this.bounds.every(isBusiness);
    const [inSeconds, inBusinessDays] = TIME_PASSES;
    const [label, size] = isInBusinessDays ? [inBusinessDays, this.tick / DAY] : [inSeconds, this.tick / 1000];

    const passing = (parameters: readonly Binder[], guard: Term, ticks: Term): Transition => ({
      name: label,
      parameters,
      guard: and([guard, not(isUrgent)]),
      effects: all.map(({ name, binders, args, left }): Effect => {
        const body = [assign(name, args, binary('-', left, ticks.kind === 'read' ? { ...ticks, old: true } : ticks))];
        const where = not(hasRunOut(left));
        return binders.length > 0
          ? { kind: 'each', binders, where, body }
          : { kind: 'if', condition: where, body, otherwise: [] };
      }),
      shown: [binary('*', ticks, number(size))],
      statements: [],
    });
    const noneBefore = (ticks: Term): Term =>
      and(all.map(({ binders, left }) => forall(binders, or([hasRunOut(left), binary('>=', left, ticks)]))));
    const isRunning = or(all.map(({ binders, left }) => exists(binders, not(hasRunOut(left)))));
    return [
      ...cells('next').map(({ binders, left }) =>
        passing(binders, and([not(hasRunOut(left)), noneBefore(left)]), left),
      ),
      passing([], and([isRunning, noneBefore(number(2)), mayHappen]), number(1)),
    ];
  }

  private milliseconds(time: Quantity): number {
    const { value } = measure(time);
    if (!isBusiness(time)) return Math.round(value * 1000);
    const weekends = this.needsCalendar && this.calendar === 'longest' ? Math.ceil(value / 5) : 0;
    return Math.round((value + 2 * weekends) * DAY);
  }
}
