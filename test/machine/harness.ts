import { loadLibrary } from '../../src/assets/library.js';
import { readDomain } from '../../src/compiler/domains.js';
import { open } from '../../src/index.js';
import { checkMachine } from '../../src/machine/check.js';
import { systemOf } from '../../src/machine/evaluate.js';
import { lower } from '../../src/machine/lower.js';
import { showAction } from '../../src/machine/system.js';

const background = [loadLibrary()];

export const machineOf = (text, scope = 2) =>
  lower({ text, program: readDomain(text, background), background }, scope).machine;

/** The verdicts of `check`, by name. */
export function checked(text, scope = 2, states = 50_000) {
  const machine = machineOf(text, scope);
  const system = systemOf(machine, { scope, integers: [0, 3] });
  return Object.fromEntries(checkMachine(machine, system, '', { states }).map((one) => [one.name, one]));
}

export const actionsOf = (verdict) => verdict.trace.map(({ action }) => action);

/** Every run of up to `most` steps, as its calls alone. One that does not finish ends in `…` or `stuck`. */
export function runsOf(text, { scope = 1, most = 12 } = {}) {
  const system = systemOf(machineOf(text, scope), { scope, integers: [0, 3] });
  const runs = new Set();
  function walk(state, calls, depth) {
    const ways = system
      .enabled(state)
      .flatMap((action) => system.step(state, action).map((outcome) => ({ action, ...outcome })));
    if (ways.length === 0) runs.add([...calls, ...(system.finished(state) ? [] : ['stuck'])].join(' '));
    else if (depth === most) runs.add([...calls, '…'].join(' '));
    else
      for (const { action, state: next } of ways)
        walk(
          next,
          action.parties ? [...calls, showAction(action).replace(/\((clerk|someone)(, )?/, '(')] : calls,
          depth + 1,
        );
  }
  for (const state of system.initial()) walk(state, [], 0);
  return [...runs].sort();
}

/** What the library's `check` answers, by name. */
export async function verdictsOn(text, options = {}) {
  const { verdicts } = await (await open(text, { name: 'case.pspec' })).check(options);
  return Object.fromEntries(verdicts.map((one) => [one.name, one]));
}
