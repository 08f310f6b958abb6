const INCHES = new Map(
  Object.entries({ in: 1, cm: 1 / 2.54, mm: 1 / 25.4, pt: 1 / 72, pc: 1 / 6, px: 1 / 96, em: 1 / 6 }),
);

/** Indentation is counted in columns of an eighth of an inch. */
export const columnsIn = (inches: number): number => Math.min(800, Math.max(0, Math.round(inches * 8) || 0));

/** Of a length with its unit, as CSS and ODT write it. */
export const columnsOf = (length = ''): number =>
  columnsIn(Number.parseFloat(length) * (INCHES.get(length.slice(-2)) ?? 0));
