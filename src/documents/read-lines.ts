import type { Entry } from './entry.js';
import type { Line } from './lines.js';
import { type Habits, unwrap } from './unwrap.js';

/** What some lines turn out to be, other than prose, and how many they are. */
export interface Figure {
  readonly length: number;
  readonly entries: readonly Entry[];
}

export type Finder = (lines: readonly Line[], at: number) => Figure | undefined;

/** Reads lines as prose, except where a figure is found. */
export function readLines(lines: readonly Line[], habits: Habits, find: Finder): Entry[] {
  const stretches: (readonly Entry[])[] = [];
  let written = 0;
  for (let at = 0; at < lines.length; ) {
    const figure = find(lines, at);
    if (figure) {
      stretches.push(unwrap(lines.slice(written, at), habits), figure.entries);
      written = at + figure.length;
    }
    at += figure?.length ?? 1;
  }
  stretches.push(unwrap(lines.slice(written), habits));
  return stretches.flat();
}
