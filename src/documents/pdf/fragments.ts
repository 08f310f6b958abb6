// Turns a page so that its text is upright, and gathers its scattered strings into fragments.
import { BULLET, raised } from '../parts.js';
import { type Fragment, isOnLine } from './page.js';

export interface Drawn {
  readonly str: string;
  readonly width: number;
  readonly transform: readonly number[];
  readonly isArtifact: boolean;
  readonly isFixedWidth: boolean;
  /** The table's cell that the file says it is in. */
  readonly cell: object | undefined;
}

export type Point = readonly [x: number, y: number];

const degreesOf = ({ transform: [a = 1, b = 0] }: Drawn): number => (Math.atan2(b, a) * 180) / Math.PI;

/** The lines of a scan that was recognised are a little askew. */
export const runsAt = (drawn: Drawn, degrees: number): boolean =>
  Math.abs(((degreesOf(drawn) - degrees + 540) % 360) - 180) < 10;

/** Sideways text of fewer words is a stamp or a label. */
const FEWEST_WORDS = 6;

/** The quarter turns at which a page has text to read. */
export function directionsOf(strings: readonly Drawn[]): number[] {
  const words = [0, 90, 180, 270].map(
    (degrees) => strings.filter((one) => runsAt(one, degrees)).flatMap(({ str }) => str.split(' ')).length,
  );
  const most = words.indexOf(Math.max(...words));
  return words.flatMap((count, i) => (i === most || count >= FEWEST_WORDS ? i * 90 : []));
}

export function turn([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos + y * sin, y * cos - x * sin];
}

/** In letter heights. No space inside a word is as wide. */
const WORD_GAP = 0.12;

/** Wider than two spaces, in a typewriter face too. */
const isWide = (gap: number, { x, right, text, size }: Fragment): boolean =>
  gap > Math.max(size * 0.9, (2.1 * (right - x)) / text.length);

/** Browsers draw a list's bullets as shapes. */
export function withBullet(fragment: Fragment, dots: readonly Point[]): Fragment {
  const { x, y, size, text } = fragment;
  const dot = dots.find(
    ([left, middle]) => left < x - size / 2 && left > x - size * 2 && middle > y && middle < y + size * 0.6,
  );
  return dot ? { ...fragment, x: dot[0], text: `${BULLET} ${text}` } : fragment;
}

export function fragmentsOf(strings: readonly Drawn[], degrees: number, page: number): Fragment[] {
  const fragments: Fragment[] = [];
  for (const [i, { str: text, width, transform, isArtifact, isFixedWidth, cell }] of strings.entries()) {
    const [, , skew = 0, height = 0, left = 0, base = 0] = transform;
    const [x, y] = turn([left, base], degrees);
    const next = { text, page, x, right: x + width, y, size: Math.hypot(skew, height), isArtifact, isFixedWidth };
    const last = fragments.at(-1);
    const gap = last ? x - last.right : 0;
    if (!last || !isOnLine(last, next) || isWide(gap, next) || cell !== strings[i - 1]?.cell || next.right < last.x) {
      fragments.push(next);
      continue;
    }
    const isRaised = next.size < last.size * 0.85 && y > last.y + next.size / 4;
    const joined = last.text + (gap > next.size * WORD_GAP ? ' ' : '') + (isRaised ? raised(text) : text);
    const main = text.length > last.text.length ? next : last;
    fragments[fragments.length - 1] = {
      ...main,
      x: last.x,
      right: next.right,
      text: joined,
      isFixedWidth: isFixedWidth && last.isFixedWidth,
    };
  }
  return fragments;
}
