// A Markdown paragraph may hold what the parser does not know: a bold title, lettered steps, one sentence a line.
import type { Paragraph, PhrasingContent } from 'mdast';
import { type Entry, headingEntry, IN_BOLD, isBoldTitle } from '../entry.js';
import { brokenLines } from '../lines.js';
import { join } from '../passage.js';
import { readLines } from '../read-lines.js';
import { tabbedTable } from '../tables/typed.js';
import type { Habits } from '../unwrap.js';
import { type Source, wordsOf } from './inline.js';

const endsLine = (node?: PhrasingContent): boolean =>
  !node || node.type === 'break' || (node.type === 'text' && /^:?([\r\n]|$)/.test(node.value));

export function paragraphEntries({ children }: Paragraph, source: Source, indent: number, habits: Habits): Entry[] {
  const lines = brokenLines(wordsOf(children, source), indent);
  const [first, second] = lines;
  const alone = children[0]?.type === 'strong' && endsLine(children[1]) && !/^\p{Ll}/u.test(second?.text ?? '');
  if (indent > 0 || !first || !alone || !isBoldTitle(first.text)) return readLines(lines, habits, tabbedTable);
  return [headingEntry(join(first.pieces), IN_BOLD), ...readLines(lines.slice(1), habits, tabbedTable)];
}
