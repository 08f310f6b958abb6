// Finds the headers, footers and page numbers. A PDF seldom marks them, so their place and their repeating must tell.
import { isClosed } from '../lines.js';
import { markerOf } from '../markers.js';
import { isColumnName } from '../tables/header.js';
import { bodySize, type Fragment, isOnLine, type Page, textOf } from './page.js';

/** All the fragments at one height. */
type Band = readonly [Fragment, ...Fragment[]];

export interface Furniture {
  readonly fragments: Band;
  /** Whether it could as well be a sentence of the text. */
  readonly isDoubtful: boolean;
}

/** How many lines a header or a footer may have, and how near the edge it starts if it does not repeat. */
const [MOST_LINES, MARGIN] = [3, 75];
const PAGE_NUMBER =
  /^[-–—\s]*\d{1,4}[-–—\s]*$|\bpage \d+( of \d+)?\]?$|^page \d+|^\d+ ?(\/|of) ?\d+$|^(file|https?):\/\/\S+ \d+\/\d+$/i;

function bandsOf({ fragments }: Page): Band[] {
  const bands: [Fragment, ...Fragment[]][] = [];
  for (const fragment of fragments.toSorted((a, b) => b.y - a.y)) {
    const last = bands.at(-1);
    if (last && isOnLine(last[0], fragment)) last.push(fragment);
    else bands.push([fragment]);
  }
  return bands.map((band) => band.sort((a, b) => a.x - b.x));
}

const keyOf = (band: Band): string => `${Math.round(band[0].y)} ${textOf(band).replace(/\d+/g, '0')}`;

/** `bands` go from the page's edge inwards. */
function furnitureAt(
  edge: number,
  bands: readonly Band[],
  body: number,
  repeats: (band: Band) => boolean,
): Furniture[] {
  /** In letter heights, from the last of so many bands to the next. */
  const gapAfter = (count: number): number =>
    Math.abs((bands[count - 1]?.[0].y ?? 0) - (bands[count]?.[0].y ?? Infinity)) / body;
  const isCertain = (band: Band, gap: number): boolean =>
    band.every(({ isArtifact }) => isArtifact) || (gap > 1.5 && (repeats(band) || PAGE_NUMBER.test(textOf(band))));
  const isLikely = (band: Band, count: number): boolean => {
    const [{ y, size }] = band;
    const isAboveTitle = (bands[count]?.[0].size ?? 0) > body * 1.08 && !isClosed(textOf(band));
    const isApart = gapAfter(count) > (size < body * 0.92 || isAboveTitle ? 1.8 : 3);
    return count < bands.length && Math.abs(edge - y) < MARGIN && size < body * 1.05 && isApart;
  };
  const isText = (band: Band): boolean =>
    (!!markerOf(textOf(band)) && !PAGE_NUMBER.test(textOf(band))) ||
    band.filter(({ text }) => isColumnName(text)).length >= 2;
  for (let count = Math.min(MOST_LINES, bands.length); count > 0; count--) {
    const outer = bands.slice(0, count);
    const gap = gapAfter(count);
    if (outer.every((band) => !isText(band) && (isCertain(band, gap) || isLikely(band, count))))
      return outer.map((band) => ({
        fragments: band,
        isDoubtful: isClosed(textOf(band)) && (gap < 2.5 || !isCertain(band, gap)),
      }));
  }
  return [];
}

export function furnitureOf(pages: readonly Page[]): Furniture[] {
  const body = bodySize(pages.flatMap(({ fragments }) => fragments));
  const banded = pages.map((page) => ({ page, bands: bandsOf(page) }));
  const counts = new Map<string, number>();
  for (const { bands } of banded)
    for (const band of new Set([...bands.slice(0, MOST_LINES), ...bands.slice(-MOST_LINES)]))
      counts.set(keyOf(band), (counts.get(keyOf(band)) ?? 0) + 1);
  // Left and right pages may have headers of their own.
  const repeats = (band: Band): boolean => (counts.get(keyOf(band)) ?? 0) >= Math.max(2, pages.length / 3);
  return banded.flatMap(({ page, bands }) => {
    const header = furnitureAt(page.top, bands, body, repeats);
    return [...header, ...furnitureAt(page.bottom, bands.slice(header.length).reverse(), body, repeats)];
  });
}
