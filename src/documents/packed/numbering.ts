// Word stores no numbers, only levels, so a list is counted as Word would count it.
import type { Marker } from '../markers.js';
import type { Element } from './word-file.js';

type Level = NonNullable<Element['numbering']>;

const ONES = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

export class Numbering {
  private readonly counts = new Map<Level, number>();

  restart(fromLevel = 0): void {
    for (const level of this.counts.keys()) if (Number(level.level) >= fromLevel) this.counts.delete(level);
  }

  /** Levels take Word's default formats in turn: 1, a, i. */
  next(level: Level): Marker {
    const depth = Number(level.level);
    if (!level.isOrdered) return { style: 'bullet', length: 4 };
    const count = (this.counts.get(level) ?? 0) + 1;
    this.restart(depth + 1);
    this.counts.set(level, count);
    if (depth % 3 === 1 && count <= 26) return { style: 'letter', number: String.fromCharCode(96 + count), length: 4 };
    if (depth % 3 === 2 && count < 40)
      return { style: 'roman', number: 'x'.repeat(count / 10) + ONES[count % 10], length: 4 };
    return { style: 'decimal', number: String(count), length: 4 };
  }
}
