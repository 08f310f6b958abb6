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

export const optimiseLater = (): void => setFlagsFromString(OPTIMISE_LATER);

/**
 * V8 lets a heap grow to four times what is alive before it collects again. Growth by 30% keeps the longest
 * document under 2 GB, for some more time spent in collecting.
 */
export const collectSooner = (): void => setFlagsFromString('--heap-growing-percent=30');
