// Not every step of a procedure is something that an implementation does.
import type { Program } from '../language/tree.js';
import type { Machine, Transition } from '../machine/machine.js';
import { TIME_PASSES } from '../machine/time.js';

export interface Steps {
  /** The names by which actions are paired. */
  readonly actions: readonly string[];
  /** Tests, loops and calls of procedures. Unless something refines one, it happens unseen. */
  readonly bookkeeping: readonly string[];
  /**
   * The outside events that start a demon. A call of one where the specification does not expect it ends the run, and
   * is no failure.
   */
  readonly triggers: readonly string[];
}

/** Steps that the lowering makes up. Many statements share each name, so no method can be paired with one. */
const ANONYMOUS = ['otherwise', 'next', 'no more', 'stop', 'event', 'in one step', ...TIME_PASSES];

/** It is counted, so that it comes no more often than the scope. */
const isTrigger = ({ effects: [first] }: Transition): boolean =>
  first?.kind === 'assign' && first.name.endsWith('.raised');

const namesOf = (transitions: readonly Transition[]): string[] => [...new Set(transitions.map(({ name }) => name))];

export const plainSteps = (actions: readonly string[]): Steps => ({ actions, bookkeeping: [], triggers: [] });

export function stepsOf({ transitions }: Machine, program?: Program): Steps {
  const procedures = program?.declarations.flatMap((one) => (one.kind === 'procedure' ? [one.name] : [])) ?? [];
  const isAnonymous = ({ name, shown }: Transition): boolean => shown !== undefined && ANONYMOUS.includes(name);
  const isInternal = (one: Transition): boolean =>
    isAnonymous(one) || one.name.includes(' ') || procedures.includes(one.name);
  return {
    actions: namesOf(transitions.filter((one) => !isAnonymous(one))),
    bookkeeping: namesOf(transitions.filter(isInternal)),
    triggers: namesOf(transitions.filter(isTrigger)),
  };
}
