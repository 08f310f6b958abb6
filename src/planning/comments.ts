// Each sentence stands as a comment over what it became.
import type { Body } from '../language/tree.js';

const COMMENT_WIDTH = 96;

export const commentOf = (text: string): string[] =>
  text.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?=\\s|$)|\\S+`, 'g'))?.map((line) => line.trimEnd()) ?? [];

export const commented = (body: Body, comments: readonly string[]): Body =>
  body.map((one, i) =>
    i === body.findIndex(({ kind }) => kind !== 'label') ? { ...one, comments: [...comments, ...one.comments] } : one,
  );
