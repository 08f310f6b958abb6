// The numbers that a list shows, which a file stores only as a format and a count.

/** Formats go by their first numeral, as they do in HTML and ODT. */
export type Format = '1' | 'a' | 'A' | 'i' | 'I';

export const formatOf = (first: string | undefined): Format =>
  first === 'a' || first === 'A' || first === 'i' || first === 'I' ? first : '1';

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, value]) => value <= count) ?? [];
  return letters && value ? letters + roman(count - value) : '';
}

/** After "z", office programs go on with "aa", "bb". */
const lettered = (count: number): string => String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));

export function numeral(count: number, format: Format): string {
  if (format === '1' || count < 1 || count > 3999) return String(count);
  const lower = format === 'a' || format === 'A' ? lettered(count) : roman(count);
  return format === 'A' || format === 'I' ? lower.toUpperCase() : lower;
}

/** A number in an attribute, if it is there and is whole. */
export const integerIn = (value: string | undefined): number | undefined =>
  value !== undefined && /^\s*-?\d{1,9}\s*$/.test(value) ? Number(value) : undefined;
