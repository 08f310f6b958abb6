// Not every step of a procedure is something that an implementation does.
import type { Program } from '../language/tree.js';
import type { Machine, Transition } from '../machine/machine.js';
import { TIME_PASSES } from '../machine/time.js';

export interface Steps {
  /** The names by which actions are paired. */
  readonly actions: readonly string[];
  /** Tests, loops and calls of procedures. Unless something refines one, it happens unseen. */
  readonly bookkeeping: readonly string[];
  /** The outside events that start a demon. When the specification does not raise one, it is out of scope. */
  readonly triggers: readonly string[];
}

/** These say nothing of which statement they belong to, so they are paired with nothing. */
const ANONYMOUS = ['otherwise', 'next', 'no more', 'stop', 'event', 'in one step', ...TIME_PASSES];

/** It is counted, so that it comes no more often than the scope. */
const isTrigger = ({ effects: [first] }: Transition): boolean =>
  first?.kind === 'assign' && first.name.endsWith('.raised');

const namesOf = (transitions: readonly Transition[]): string[] => [...new Set(transitions.map(({ name }) => name))];

export const plainSteps = (actions: readonly string[]): Steps => ({ actions, bookkeeping: [], triggers: [] });

export function stepsOf({ transitions }: Machine, program?: Program): Steps {
  const procedures = program?.declarations.flatMap((one) => (one.kind === 'procedure' ? [one.name] : [])) ?? [];
  const isAnonymous = ({ name, shown }: Transition): boolean => shown !== undefined && ANONYMOUS.includes(name);
  const keepsBooks = (one: Transition): boolean =>
    isAnonymous(one) || one.name.includes(' ') || procedures.includes(one.name);
  return {
    actions: namesOf(transitions.filter((one) => !isAnonymous(one))),
    bookkeeping: namesOf(transitions.filter(keepsBooks)),
    triggers: namesOf(transitions.filter(isTrigger)),
  };
}
