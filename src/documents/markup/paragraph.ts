// A Markdown paragraph may hold what the parser does not know: a bold title, lettered steps, one sentence a line.
import type { Paragraph, PhrasingContent } from 'mdast';
import { type Entry, headingEntry, IN_BOLD, isBoldTitle } from '../entry.js';
import type { Line } from '../lines.js';
import { join, type Piece } from '../passage.js';
import { type Habits, unwrap } from '../unwrap.js';
import { BREAK, type Source, WRAP, wordsOf } from './inline.js';

function linesIn(pieces: readonly Piece[], indent: number): Line[] {
  const groups: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.text === WRAP || piece.text === BREAK) groups.push([]);
    else groups.at(-1)?.push(piece);
  }
  return groups
    .map((group) => ({
      pieces: group,
      text: group
        .reduce((all, { text }) => all + text, '')
        .replaceAll('\u200b', '')
        .trim(),
    }))
    .filter(({ text }) => text)
    .map((line, i) => ({ ...line, indent, tight: i > 0 }));
}

const endsLine = (node?: PhrasingContent): boolean =>
  !node || node.type === 'break' || (node.type === 'text' && /^:?([\r\n]|$)/.test(node.value));

export function paragraphEntries({ children }: Paragraph, source: Source, indent: number, habits: Habits): Entry[] {
  const lines = linesIn(wordsOf(children, source), indent);
  const [first, second] = lines;
  const alone = children[0]?.type === 'strong' && endsLine(children[1]) && !/^\p{Ll}/u.test(second?.text ?? '');
  if (indent > 0 || !first || !alone || !isBoldTitle(first.text)) return unwrap(lines, habits);
  return [headingEntry(join(first.pieces), IN_BOLD), ...unwrap(lines.slice(1), habits)];
}
