// What a page draws besides text: how much of it pictures cover, its level lines and its bullets.
import { type Point, turn } from './fragments.js';
import type { Rule } from './page.js';

type Matrix = readonly [number, number, number, number, number, number];

export interface Operations {
  readonly fnArray: readonly number[];
  readonly argsArray: readonly unknown[];
}

/** No scaling of the page makes a unit square this large, so it is a picture's. */
const SMALLEST_PICTURE = 400;
const THICKEST_RULE = 3;
const LARGEST_DOT = 7;

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

/** `names` gives the library's number for each operation. */
export function graphicsOf(
  { fnArray, argsArray }: Operations,
  names: Readonly<Record<string, number>>,
  degrees: number,
): { pictured: number; rules: Rule[]; dots: Point[] } {
  const saved: Matrix[] = [];
  const rules: Rule[] = [];
  const dots: Point[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  let pictured = 0;
  const onPage = (x = 0, y = 0): Point => {
    const [, , , , left, base] = times(matrix, [1, 0, 0, 1, x, y]);
    return turn([left, base], degrees);
  };
  for (const [i, operation] of fnArray.entries()) {
    if (operation === names.save) saved.push(matrix);
    if (operation === names.restore) matrix = saved.pop() ?? matrix;
    if (operation === names.transform) {
      matrix = times(matrix, argsArray[i] as Matrix);
      // Pictures are not decoded, but each is drawn in a unit square that was first stretched to its size.
      const area = Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
      if (area > SMALLEST_PICTURE) pictured += area;
    }
    if (operation === names.constructPath) {
      const [, , box] = argsArray[i] as [number, unknown, ArrayLike<number> | null];
      const [[x1, y1], [x2, y2]] = [onPage(box?.[0], box?.[1]), onPage(box?.[2], box?.[3])];
      const [width, height] = [Math.abs(x1 - x2), Math.abs(y1 - y2)];
      if (width > 2 && width < LARGEST_DOT && Math.abs(width - height) < 0.5)
        dots.push([Math.min(x1, x2), (y1 + y2) / 2]);
      else if (height <= THICKEST_RULE) rules.push({ x: Math.min(x1, x2), right: Math.max(x1, x2), y: y1 });
    }
  }
  return { pictured, rules, dots };
}
