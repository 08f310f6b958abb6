// Verbs that undo each other. A text that both raises and lowers the boom gives it a state: raised or not.
import { entriesOf } from './word-classes.js';

const PAIRS =
  entriesOf(`sound silence|mute|stop, raise lower, extend retract|stow|withdraw, apply release, engage release, charge discharge,
  pressurise depressurise|vent, pressurize depressurize|vent, inflate deflate, fill drain|empty, clamp release, latch release,
  deploy retract|stow, illuminate extinguish, light extinguish, set clear, assert deassert|clear`);

const UNDOING: readonly string[] = ['de-', 'de', 'un', 'dis'];

export const undoes = (undoing: string, verb: string): boolean =>
  UNDOING.some((prefix) => undoing === prefix + verb) ||
  PAIRS.some(([one, other]) => one === verb && other === undoing);

/** A brake that is applied is on, and one that is released is off. Undefined for a verb that is neither. */
export const turnsOn = (verb: string): boolean | undefined =>
  PAIRS.find((pair) => pair.includes(verb)) && PAIRS.some(([one]) => one === verb);
