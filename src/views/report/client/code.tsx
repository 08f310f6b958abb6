import type { JSX } from 'preact';
import { thingIndex } from './model.js';

const TOKEN = /(@? ?"(?:[^"\\]|\\.)*"|[\p{L}\p{N}_]+\(?)/u;

const KEYWORDS = new Set(
  `type object constant relation derive constraint property initially routine procedure action whenever do end if then
  else case when choose parallel for all repeat until find await expect assert delete create destroy set resume stop
  nothing unknown and or not implies iff is single again count always eventually
  rule never after must may should within on input`.split(/\s+/),
);

function Token(token: string, i: number): JSX.Element | string {
  if (i % 2 === 0) return token;
  if (token.endsWith('"')) return <span class="faint">{token}</span>;
  if (token.endsWith('('))
    return (
      <>
        <b>{token.slice(0, -1)}</b>(
      </>
    );
  if (thingIndex.has(token)) return <span data-thing={thingIndex.get(token)}>{token}</span>;
  if (KEYWORDS.has(token)) return <span class="keyword">{token}</span>;
  return /^\p{Lu}/u.test(token) ? <span class="type">{token}</span> : token;
}

/** Formal text, coloured. The names of things light up with their mentions. */
export const Code = ({ children }: { children: string }): JSX.Element => (
  <code>{children.split(TOKEN).map(Token)}</code>
);
