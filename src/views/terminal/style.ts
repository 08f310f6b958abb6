const CODES = { bold: 1, dim: 2, error: 31, good: 32, warning: 33, note: 36 };

export type Tone = keyof typeof CODES;
export type Paint = (tone: Tone, text: string) => string;

export const painter =
  (colour: boolean): Paint =>
  (tone, text) =>
    colour ? `\x1b[${CODES[tone]}m${text}\x1b[0m` : text;

/** A user's text with nothing in it that a terminal would obey. Its length stays, so that marks line up under it. */
export const inert = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ');

/** As `inert`, but lines and tabs stay. */
export const inertLines = (text: string): string => text.replace(/\r+\n?/g, '\n').replace(/[^\n\t]+/g, inert);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
