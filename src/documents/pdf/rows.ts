// A PDF has no tables, but it draws one cell by cell: down through a cell's lines, then up and to the right.
import type { Fragment } from './page.js';

interface Box {
  readonly lines: readonly Fragment[];
  readonly x: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface DrawnRow {
  readonly boxes: readonly [Box, ...Box[]];
  readonly page: number;
  /** The index of the fragment after it. */
  readonly end: number;
}

const TALLEST_CELL = 40;

export const boxOf = (line: Fragment): Box => ({
  lines: [line],
  x: line.x,
  right: line.right,
  top: line.y,
  bottom: line.y,
});

const grown = ({ lines, x, right, top }: Box, line: Fragment): Box => ({
  lines: [...lines, line],
  x: Math.min(x, line.x),
  right: Math.max(right, line.right),
  top,
  bottom: line.y,
});

/** Cells are level at their tops or their middles. Otherwise the first has taken in lines from above the table. */
function isLevel([first, ...rest]: DrawnRow['boxes'], size: number): boolean {
  const middle = ({ top, bottom }: Box): number => (top + bottom) / 2;
  return rest.some((box) => first.top < box.top + size * 0.6 || Math.abs(middle(first) - middle(box)) < size * 0.35);
}

/** The row of two or more cells that starts at a fragment. */
export function rowAt(fragments: readonly Fragment[], at: number): DrawnRow | undefined {
  const first = fragments[at];
  if (!first) return undefined;
  const { page, size } = first;
  // A cell's text may end in a space, which reaches into the next.
  const slack = size * 0.4;
  const done: Box[] = [];
  let [box, end] = [boxOf(first), at + 1];
  for (let next = fragments[end]; next?.page === page && box.lines.length < TALLEST_CELL; next = fragments[++end]) {
    const drop = box.bottom - next.y;
    if (next.x > Math.max(box.x, box.right - slack) && drop < size * 0.8) {
      done.push(box);
      box = boxOf(next);
    } else if (
      drop > 0 &&
      drop < size * 2.2 &&
      next.x > (done.at(-1)?.right ?? -Infinity) - slack &&
      next.right > box.x
    ) {
      box = grown(box, next);
    } else {
      break;
    }
  }
  const [leftmost, ...others] = done;
  const boxes = leftmost && ([leftmost, ...others, box] as const);
  return boxes && isLevel(boxes, size) ? { boxes, page, end } : undefined;
}
