import type { Span } from '../../source/span.js';

export interface Token extends Span {
  readonly text: string;
  /** Not English, so it reads as a name whatever it holds. */
  readonly literal: boolean;
}

const LETTER = String.raw`[\p{L}\p{N}\p{M}_]`;
const CLITIC = `(?:s|re|ve|ll|d|m)(?!${LETTER})`;
/** What may stand between two letters of one word: a hyphen, the `$` or `.` of an identifier, the `'` of "o'clock". */
const JOINT = String.raw`[-‐‑$@&.=+\\]|::|'(?!${CLITIC})|(?<=\d)[:/](?=\d)|(?<=\d),(?=\d{3}(?!\d))`;
const PATH_TAIL = String.raw`[^\s<>"]*[\p{L}\p{N}_/=*]`;

const TOKEN = new RegExp(
  [
    String.raw`(?:[a-z][a-z+]{1,15}://|www\.|[a-z]:\\)${PATH_TAIL}`,
    String.raw`(?<![^\s("'])(?:~|\.\.?)?/(?=[\p{L}._])${PATH_TAIL}`,
    String.raw`(?:[\w.-]{1,40}/){1,12}[\w-]+\.[a-z]\w*`,
    `(?:and/or|[a-z]/[a-z])(?!${LETTER})`,
    String.raw`(?:\p{L}\.){2,}(?!${LETTER})|(?:e\.g|i\.e)(?!${LETTER})`,
    String.raw`(?:etc|vs|cf|mrs?|ms|dr|approx|incl|dept|inc|ltd)\.(?=\s*\S)|(?:no|fig|sec|max|min)\.(?= ?\d)`,
    // Text typeset from tokens sets a clitic apart: "guest ' s room", "does n ' t".
    `(?<=${LETTER} ?)' ?${CLITIC}(?!')`,
    `(?:${LETTER}*n ?' ?t)(?!${LETTER})`,
    String.raw`(?:(?<![^\s(])(?:--?(?=[a-z])|[-+.](?=\d)|[.$@#](?=[a-z_])))?${LETTER}+(?:(?:${JOINT})${LETTER}+)*(?:\((?:e?s)?\)|\+\+)?`,
    String.raw`\.{2,}|[-=]+>|-{2,}|[<>=!]=|\x60\x60|''|\S`,
  ].join('|'),
  'giu',
);
const NEGATED = /^(.+?)(n ?' ?t)$|^(can)(not)$/i;

function wordsBetween(text: string, from: number, to: number): Token[] {
  // The literal before is stood in for by one letter, so that a clitic or a slash after it is read as after any word.
  const lead = from > 0 ? 'x' : '';
  const stretch = lead + text.slice(from, to);
  const tokens: Token[] = [];
  TOKEN.lastIndex = lead.length;
  for (let match = TOKEN.exec(stretch); match; match = TOKEN.exec(stretch)) {
    let start = from + match.index - lead.length;
    for (const part of NEGATED.exec(match[0])?.slice(1).filter(Boolean) ?? [match[0]]) {
      tokens.push({ text: part, start, end: start + part.length, literal: false });
      start += part.length;
    }
  }
  return tokens;
}

/** Splits clitics off as the treebank does, but keeps hyphenated words, identifiers, numbers and literals whole. */
export function tokenise(text: string, literals: readonly Span[] = []): Token[] {
  const tokens: Token[] = [];
  let from = 0;
  for (const { start, end } of literals.toSorted((a, b) => a.start - b.start)) {
    if (start < from || start === end) continue;
    for (const token of wordsBetween(text, from, start)) tokens.push(token);
    tokens.push({ text: text.slice(start, end), start, end, literal: true });
    from = end;
  }
  return tokens.concat(wordsBetween(text, from, text.length));
}
