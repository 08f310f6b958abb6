// Tells how far a long search has come.
import type { Usage } from '../machine/budget.js';
import { counted } from '../machine/search/walk.js';

/** Seconds of silence before the first report, and between reports to a terminal and to a log. */
const [QUIET, ON_A_TERMINAL, IN_A_LOG] = [2, 0.25, 10];

export function monitor(): { report: (usage: Usage) => void; done: () => void } {
  const { isTTY } = process.stderr;
  const wipe = isTTY ? '\r\x1b[K' : '';
  let next = QUIET;
  return {
    report({ states, megabytes, seconds }) {
      if (seconds < next) return;
      next = seconds + (isTTY ? ON_A_TERMINAL : IN_A_LOG);
      process.stderr.write(
        `${wipe}${counted(states)}, ${Math.round(megabytes)} MB, ${Math.round(seconds)} s${isTTY ? '' : '\n'}`,
      );
    },
    done: () => void process.stderr.write(next > QUIET ? wipe : ''),
  };
}
