// The places where a thread lets the world move on: a delay, an activity, and an `await` with or without a time-out.
import { printExpression, printQuantity } from '../../language/print-expression.js';
import type { Await, Duration, Quantity } from '../../language/tree.js';
import type { Effect, Term } from '../machine.js';
import { and, exists, FALSE, not, number, or, TRUE } from '../terms.js';
import { hasRunOut } from './clock.js';
import { pick } from './facts.js';
import { rechooseInputs } from './inputs.js';
import { addLocation, type Move, type ThreadPosition } from './moves.js';
import type { Point } from './process.js';
import { type LoweredStatement, waitOf } from './statements.js';

interface Countdown {
  readonly start: Effect[];
  readonly stop: Effect[];
  readonly isUp: Term;
}

function countdown(
  { thread, lowering }: ThreadPosition,
  label: 'soonest' | 'latest',
  time: Quantity | undefined,
): Countdown {
  if (!time) return { start: [], stop: [], isUp: label === 'soonest' ? TRUE : FALSE };
  const { value, set } = thread.timer(label);
  return { start: [set(number(lowering.clock.ticks(time)))], stop: [set(number(0))], isUp: hasRunOut(value) };
}

/** The thread stands at a point for so long, and then makes the move. With no duration it only lets other steps come between. */
export function waitAndMove(here: ThreadPosition, duration: Duration | undefined, at: Point, move: Move): void {
  if (!duration) {
    addLocation(here, 'running', at, { isUrgent: TRUE })(move);
    return;
  }
  const { clock } = here.lowering;
  const { least, most } = duration;
  const latest = countdown(here, 'latest', most);
  const isExact = least && most && clock.ticks(least) === clock.ticks(most);
  const soonest = isExact ? { ...latest, start: [] } : countdown(here, 'soonest', least);
  const pause = { isUrgent: latest.isUp, isFree: soonest.isUp };
  const changes = rechooseInputs(here);
  addLocation(here, 'wait', at, pause, [...soonest.start, ...latest.start])({
    ...move,
    guard: soonest.isUp,
    effects: () => [...changes, ...latest.stop, ...move.effects()],
  });
}

/**
 * What the program brings about ends the wait at once, and what the world does may take any time.
 * `then` gives the effects that follow the wait, and `otherwise` those that follow its time-out.
 */
export function waitFor(
  here: ThreadPosition,
  statement: Await,
  at: Point,
  then: (bound: LoweredStatement['bound']) => () => Effect[],
  otherwise: () => Effect[],
): void {
  const { survey } = here.lowering;
  const { around, bound, inputs, event, guard, ...move } = waitOf(here, statement);
  const needsChange = inputs.some((use) => survey.isChanging(use));
  const isOutside = event !== undefined || needsChange;
  const isReady = isOutside ? FALSE : exists(move.binders, guard);
  const isExcused = inputs.some((use) => survey.of(use, 'initial').length === 0);
  const { start, stop, isUp } = countdown(here, 'latest', statement.within);
  const pause = { isUrgent: or([isReady, isUp]), isFree: isOutside ? TRUE : FALSE, isExcused };
  const add = addLocation(here, 'await', at, pause, start);
  const changes = rechooseInputs(here, inputs);
  const rest = then(bound);
  add({
    ...move,
    about: statement,
    statement,
    guard: needsChange ? TRUE : guard,
    effects: () => [...changes, ...pick([], needsChange ? guard : TRUE, [...stop, ...around(rest())])],
  });
  if (statement.within)
    add({
      name: `no ${printExpression(statement.pattern)} within ${printQuantity(statement.within)}`,
      about: statement,
      guard: and([isUp, not(isReady)]),
      effects: () => [...changes, ...otherwise()],
    });
}
