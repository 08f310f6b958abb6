import type { Span } from './span.js';

/** Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A text with its lines indexed, so that many offsets can be placed quickly. */
export class Lines {
  private readonly starts = [0];

  constructor(readonly text: string) {
    for (const { 0: lineEnd, index } of text.matchAll(/\r{0,2}\n|\r/g)) this.starts.push(index + lineEnd.length);
  }

  get count(): number {
    return this.starts.length - (this.starts.at(-1) === this.text.length ? 1 : 0);
  }

  positionOf(offset: number): Position {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.starts[low] ?? 0) + 1 };
  }

  /** Without the line's end. */
  spanOf(line: number): Span {
    const start = this.starts[line - 1] ?? this.text.length;
    let end = this.starts[line] ?? this.text.length;
    while (end > start && /[\r\n]/.test(this.text.charAt(end - 1))) end--;
    return { start, end };
  }
}
