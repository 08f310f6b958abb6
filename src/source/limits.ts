const MB = 1024 * 1024;

export const LIMITS = {
  textBytes: 5 * MB,
  /** A Word or PDF file, before its text is taken out. */
  packedBytes: 50 * MB,
  nesting: 200,
  sentenceWords: 400,
} as const;
