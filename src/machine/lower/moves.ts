// The locations of a thread, and the transitions that leave them.
import type { Statement } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import type { Binder, Effect, Term } from '../machine.js';
import { and, exists, TRUE } from '../terms.js';
import { type Place, spanAt, within } from './context.js';
import type { Operand } from './operand.js';
import type { Pause, Point, Process, Thread } from './process.js';

/** A place in one thread, and in one call of a procedure. */
export interface ThreadPosition extends Place {
  readonly process: Process;
  readonly thread: Thread;
  readonly callers: readonly string[];
  /** It lies in an arm for the case that nothing else covers. */
  readonly isFallback: boolean;
}

export interface Move {
  readonly name: string;
  readonly about: { readonly span: Span };
  /** They are asked for last, when every point is filled in. */
  readonly effects: () => Effect[];
  readonly shown?: readonly Term[];
  readonly parties?: readonly Term[];
  readonly binders?: readonly Binder[];
  readonly guard?: Term;
  /** The statement that it carries out. A move that only steers has none. */
  readonly statement?: Statement;
}

/** Makes a point a place where the thread stands, and gives the way to add moves from it. */
export function addLocation(
  here: ThreadPosition,
  label: string,
  at: Point,
  pause?: Pause,
  entering: readonly Effect[] = [],
): (move: Move) => void {
  const { thread } = here;
  const location = thread.location(label, pause);
  at.arrive = () => [thread.goTo(location), ...entering];
  return ({ name, about, effects, shown = [], parties, binders = [], guard = TRUE, statement }) =>
    here.process.add(() => ({
      name,
      parameters: [...thread.indices, ...binders],
      guard: and([thread.isAt(location), guard]),
      effects: effects(),
      shown,
      parties: parties ?? thread.who,
      pending: statement && pause ? exists(thread.indices, thread.isAt(location)) : undefined,
      statements: statement && here.own ? [statement.id] : [],
      ...(here.isFallback && { fallback: true }),
      ...spanAt(here, about),
    }));
}

/** Puts placemarkers into variables, for the steps that follow. */
export function keep(
  here: ThreadPosition,
  bindings: ReadonlyMap<string, Operand> = new Map(),
): { inner: ThreadPosition; effects: Effect[] } {
  const kept = [...bindings].map(([name, operand]) => ({ name, ...here.thread.keep(name, operand) }));
  return {
    inner: within(
      here,
      kept.map(({ name, operand }) => [name, operand]),
    ),
    effects: kept.map(({ effect }) => effect),
  };
}
