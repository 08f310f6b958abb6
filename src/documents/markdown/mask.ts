// Site generators add syntax that a Markdown parser would take for words. Masking it keeps every offset.
import { frontMatterOf } from '../front-matter.js';

/** Has no width, is dropped from passages, and is not a space, so that a masked link target is still one. */
const NOTHING = '\u200b';

const between = (open: string, close: string): string => `${open}(?:(?!${open})[^])*?${close}`;

const SYNTAX = new RegExp(
  [
    '(?<code>`[^`\\n]{1,200}`)',
    between('<!--', '-->'),
    between(String.raw`\{%-? ?comment`, String.raw`endcomment ?-?%\}`),
    between(String.raw`\{\{[<%]`, String.raw`[>%]\}\}`),
    between(String.raw`\{%`, String.raw`%\}`),
    String.raw`(?<variable>\{\{[^{}\n]{1,200}\}\})`,
    String.raw`\{[:#][^{}\n]{1,200}\}`,
    String.raw`\[![A-Za-z]+\]|\[\^[\w-]{1,40}\]:?|^:::.*|^ {0,3}\[[^\]\n]{1,200}\]: +\S+(?: +".*")? *$`,
    String.raw`(?<admonition>^(?:!!!|\?\?\?\+?) \w.*)`,
    String.raw`(?<reference>(?<=\])\[[^[\]\n]{0,100}\])`,
  ].join('|'),
  'gm',
);

function maskOf(found: string, groups: Record<string, string | undefined>): string {
  if (groups.code) return found;
  if (groups.variable) return found.replaceAll(' ', NOTHING);
  // As a list item, its indented body is read as text and not as code.
  if (groups.admonition) return '+   '.padEnd(found.length, NOTHING);
  // As an inline link it needs no definition, which may be in another chunk.
  if (groups.reference) return `(${NOTHING.repeat(found.length - 2)})`;
  return NOTHING.repeat(found.length);
}

export function mask(text: string): string {
  const start = frontMatterOf(text)?.end ?? (text.startsWith('\ufeff') ? 1 : 0);
  // A no-break space, as pasted from a page, would keep a list's marker from being one.
  const body = text
    .slice(start)
    .replaceAll('\u00a0', ' ')
    .replace(SYNTAX, (found, ...rest) => maskOf(found, rest.at(-1)));
  return '\n'.repeat(start) + body.replace(/^\u200b+(?=[ \t]*$)/gm, (line) => ' '.repeat(line.length));
}

export const isAdmonition = (text: string, offset: number): boolean => /^[!?]{3}/.test(text.slice(offset, offset + 3));
