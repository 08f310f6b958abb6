// Watches over a long search: it tells how far that has come, and ends it before memory or time runs out.
import { getHeapStatistics } from 'node:v8';
import { counted } from '../machine/search/explore.js';
import { LimitReached } from '../machine/system.js';

const MB = 1024 * 1024;

/** Milliseconds of silence before the first report, and between reports to a terminal and to a log. */
const [QUIET, ON_A_TERMINAL, IN_A_LOG] = [2000, 250, 10_000];

export interface Allowance {
  /** In megabytes. */
  readonly memory: number;
  /** In seconds. */
  readonly timeout: number;
}

export function monitor({ memory: megabytes, timeout }: Allowance): {
  progress: (states: number) => void;
  done: () => void;
} {
  const { isTTY } = process.stderr;
  const started = performance.now();
  let next = started + QUIET;
  const wipe = isTTY ? '\r\x1b[K' : '';
  return {
    progress(states) {
      const { used_heap_size: heap, heap_size_limit: heapLimit } = getHeapStatistics();
      const resident = process.memoryUsage.rss() / MB;
      if (resident > megabytes)
        throw new LimitReached(`the limit of ${megabytes} MB of memory was reached at ${counted(states)}`);
      if (heap > 0.7 * heapLimit)
        throw new LimitReached(`the memory that Node allows was used up at ${counted(states)}`);
      const now = performance.now();
      if (now - started > timeout * 1000)
        throw new LimitReached(`the limit of ${timeout} s was reached at ${counted(states)}`);
      if (now < next) return;
      next = now + (isTTY ? ON_A_TERMINAL : IN_A_LOG);
      process.stderr.write(
        `${wipe}${counted(states)}, ${Math.round(resident)} MB, ${Math.round((now - started) / 1000)} s${isTTY ? '' : '\n'}`,
      );
    },
    done: () => void process.stderr.write(next > started + QUIET ? wipe : ''),
  };
}
