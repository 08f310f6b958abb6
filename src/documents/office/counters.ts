// An office file stores no numbers, only levels, so its lists are counted as the program that shows them would.
import { type Format, numeral } from '../numerals.js';

export interface Level {
  readonly format: Format;
  readonly start: number;
  /** "%1.%2)" shows the counts of the first two levels. */
  readonly template: string;
  /** An item of one of the first so many levels starts this one afresh. */
  readonly restartsAfter: number;
  /** Whether the levels above are shown as digits, whatever their own formats. */
  readonly isLegal?: boolean;
}

export const PLAIN_LEVEL: Level = { format: '1', start: 1, template: '', restartsAfter: Infinity };

export class Counters {
  private readonly counts: (number | undefined)[] = [];

  /** Counts an item, and gives its label. `from` overrides the count. */
  next(levelAt: (depth: number) => Level, depth: number, from?: number): string {
    const { counts } = this;
    // A level that was skipped counts as having had its first item.
    for (let above = 0; above < depth; above++) counts[above] ??= levelAt(above).start;
    const { start, template, isLegal } = levelAt(depth);
    counts[depth] = from ?? (counts[depth] ?? start - 1) + 1;
    for (let below = depth + 1; below < counts.length; below++)
      if (depth < levelAt(below).restartsAfter) counts[below] = undefined;
    return template.replace(/%(10|[1-9])/g, (_, digits) => {
      const level = levelAt(digits - 1);
      return numeral(counts[digits - 1] ?? level.start, isLegal ? '1' : level.format);
    });
  }
}
