const CODES = { bold: 1, dim: 2, error: 31, good: 32, warning: 33, note: 36 };

export type Tone = keyof typeof CODES;
export type Paint = (tone: Tone, text: string) => string;

export const painter =
  (colour: boolean): Paint =>
  (tone, text) =>
    colour ? `\x1b[${CODES[tone]}m${text}\x1b[0m` : text;
