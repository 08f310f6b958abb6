// What is known of a PDF's page. Measures are in points, as the page is read: `y` grows upwards.

/** Text on one line with no wide gap in it. */
export interface Fragment {
  readonly text: string;
  /** The index of its `Page`. */
  readonly page: number;
  readonly x: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  readonly isFixedWidth: boolean;
  /** Whether the file marks it as no part of the text. */
  readonly isArtifact: boolean;
}

/** A level line, such as a table's border. */
export interface Rule {
  readonly x: number;
  readonly right: number;
  readonly y: number;
}

/** A sheet with text in two directions, such as a sideways table under an upright header, is two of these. */
export interface Page {
  /** Counts from 1. */
  readonly number: number;
  readonly top: number;
  readonly bottom: number;
  /** In the order in which they were drawn, which keeps columns and cells apart. */
  readonly fragments: readonly Fragment[];
  /** Text that runs aslant or is too short to read, such as a watermark. */
  readonly turned: string;
  /** The words that have a line through them. */
  readonly struck: string;
  readonly rules: readonly Rule[];
  /** Whether it is a picture, with at most a stamp of text. */
  readonly isScan: boolean;
}

export const textOf = (fragments: readonly Fragment[]): string => fragments.map(({ text }) => text.trim()).join(' ');

export const quantile = (values: readonly number[], share: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** The size of most of the text. */
export function bodySize(fragments: readonly Fragment[]): number {
  const sizes = fragments.flatMap(({ text, size }) =>
    Array<number>(Math.ceil(text.length / 20)).fill(Math.round(size)),
  );
  return quantile(sizes, 0.45) || 10;
}

export const isOnLine = (a: Fragment, b: Fragment): boolean =>
  a.page === b.page && Math.abs(a.y - b.y) <= Math.max(a.size, b.size) / 2;
