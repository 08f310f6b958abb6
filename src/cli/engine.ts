// Settings of V8 for the command. The library leaves the engine of its caller alone.
import { setFlagsFromString } from 'node:v8';

/**
 * The reader is thousands of small functions, each a little warm. By default V8 optimises them all, which for a
 * document of some pages takes as long as the reading. So it waits about fifteen times as long: the loops of the parser
 * and of a search still get there at once. The flag was renamed after Node 20.
 */
export const OPTIMISE_LATER = process.version.startsWith('v20.')
  ? '--interrupt-budget=1000000'
  : '--invocation-count-for-turbofan=45000';

/**
 * Reading makes much short-lived garbage. So the young generation grows to its full size at once, and is collected on
 * one thread, since waking others costs more than they save.
 */
const YOUNG_GARBAGE = ['--semi-space-growth-factor=16', '--no-parallel-scavenge'];

export function tuneEngine(): void {
  for (const flag of [OPTIMISE_LATER, ...YOUNG_GARBAGE]) setFlagsFromString(flag);
}

/**
 * V8 lets a heap grow to four times what is alive before it collects again. Growth by 30% keeps the longest
 * document under 2 GB, and a search near what it needs, for some more time spent in collecting.
 */
export const collectSooner = (): void => setFlagsFromString('--heap-growing-percent=30');
