/** What the model sees in place of a literal, an address or an identifier. */
export const NAME = 'Xname';

const IDENTIFIER =
  /^(?=.*\p{L})(?:.*[_$@\\=/(]|.*\p{L}{2}\.\w|.*\w\.\p{L}{2}|\p{L}+[-.]?\d|[-.#]+\p{L})|^\p{Ll}{2,}\p{Lu}/u;
/** Standards and requirement templates write these in capitals. */
const KEYWORDS = new Set(
  `MUST SHALL SHOULD MAY WILL CAN NOT NEVER ALWAYS ONLY REQUIRED RECOMMENDED OPTIONAL IF THEN ELSE WHEN WHILE WHERE
  UNLESS UNTIL BEFORE AFTER AND OR DO IS ARE BE THE ALL ANY EACH NO GIVEN N'T`.split(/\s+/),
);
const STAND_INS = new Map([
  ['``', '"'],
  ["''", '"'],
  ['“', '"'],
  ['”', '"'],
  ['–', '-'],
  ['—', '--'],
  ['…', '...'],
  ['and/or', 'or'],
  ['AND/OR', 'or'],
]);
/** Acronyms that would read as pronouns once in lower case. */
const ACRONYMS = new Set(['IT', 'US', 'WHO']);

/** Without the marks that change nothing: curly apostrophes, a typeset clitic's spaces, the "(s)" of "form(s)". */
export const plain = (text: string): string =>
  text
    .replace(/ ?['’] ?/, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/(?<=.)\(e?s\)$/, '');

function spell(text: string, shouted: boolean): string {
  const word = STAND_INS.get(text) ?? plain(text);
  if (word === NAME || IDENTIFIER.test(word)) return NAME;
  if (shouted || KEYWORDS.has(word)) return word.toLowerCase();
  return ACRONYMS.has(word) ? 'HR' : word;
}

/** A sentence's words as the model sees them, in training and in use alike. */
export function spellings(texts: readonly string[]): string[] {
  const shouted = texts.every((text) => text === NAME || !/\p{Ll}/u.test(text));
  const words = texts.map((text) => spell(text, shouted));
  const [first = ''] = words;
  if (first !== texts[0]) words.splice(0, 1, first.charAt(0).toUpperCase() + first.slice(1));
  return words;
}
