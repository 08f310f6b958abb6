// Sets a PDF as plain text: size becomes headings, position indentation, and tables get bars.
import { isClosed } from '../lines.js';
import { markerOf } from '../markers.js';
import { glueFor } from './hyphens.js';
import { isLine, type Line, piecesOf } from './lines.js';
import { bodySize, type Fragment, type Page, quantile } from './page.js';

interface Style {
  /** The size of the body text, and the larger ones from the largest down. */
  readonly body: number;
  readonly headings: readonly number[];
  /** The usual distance between the lines of a paragraph. */
  readonly leading: number;
  /** Whether most of the text is in a typewriter face, which is then the author's taste. */
  readonly isTyped: boolean;
}

export interface Layout {
  readonly text: string;
  /** Where each page that has text starts in it, by its index. */
  readonly starts: ReadonlyMap<number, number>;
}

function styleOf(fragments: readonly Fragment[]): Style {
  const body = bodySize(fragments);
  const drops = fragments.map(({ y }, i) => (fragments[i - 1]?.y ?? 0) - y).filter((drop) => drop > body * 0.8);
  const sizes = new Set(fragments.filter(({ text }) => /\p{L}/u.test(text)).map(({ size }) => Math.round(size)));
  return {
    body,
    headings: [...sizes].filter((size) => size > body * 1.08).sort((a, b) => b - a),
    leading: Math.min(quantile(drops, 0.15) ?? body, body * 2.4),
    isTyped: fragments.filter(({ isFixedWidth }) => isFixedWidth).length > fragments.length * 0.7,
  };
}

/** A sentence is read in any face. */
const isCode = ({ isFixedWidth, text }: Line, { isTyped }: Style): boolean =>
  isFixedWidth && !isTyped && !/^\p{Lu}\p{Ll}|\p{L}\.$/u.test(text) && !markerOf(text)?.number;

function wraps(line: Line, next: Line, style: Style): boolean {
  const [text, following] = [line.text, next.text];
  if (Math.round(line.size) !== Math.round(next.size) || (isCode(next, style) && line.right < line.margins.right * 0.7))
    return false;
  if (line.page === next.page && line.y - next.y > Math.max(style.leading, line.size * 1.1) * 1.25) return false;
  if (markerOf(following) && !/\b(steps?|section)$/i.test(text)) return false;
  if (/\p{L}[-\u00ad]$|‐$/u.test(text.slice(-2))) return true;
  if (line.page === next.page && style.headings.includes(Math.round(line.size)) && !isClosed(text))
    return line.right > line.margins.right / 2;
  const letter = (next.right - next.x) / following.length;
  const full = line.right + letter * (following.search(/ |$/) + 3) > line.margins.right;
  return full && !isClosed(text) && (text.length > 40 || /^\p{Ll}/u.test(following));
}

/** Distorted text can lie left of the margin. */
const indentOf = ({ x, margins }: Line, { body }: Style): string =>
  ' '.repeat(Math.max(0, Math.min(80, Math.round((x - margins.left) / (body / 2)))));

function lineText(text: string, line: Line, style: Style): string {
  const level = text.length > 100 || text.endsWith('.') ? 0 : style.headings.indexOf(Math.round(line.size)) + 1;
  return level ? `${'#'.repeat(Math.min(level, 6))} ${text}` : indentOf(line, style) + text;
}

const rowText = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '¦')).join(' | ')} |`;

export function layOut(fragments: readonly Fragment[], pages: readonly Page[]): Layout {
  const glue = glueFor(fragments.map(({ text }) => text));
  const style = styleOf(fragments);
  const pieces = piecesOf(fragments, pages, glue);
  const starts = new Map<number, number>();
  let text = '';
  for (let at = 0, first = pieces[0]; first; first = pieces[++at]) {
    if (!starts.has(first.page)) starts.set(first.page, text.length);
    if (!isLine(first)) {
      text += `\n${first.rows.map(rowText).join('\n')}\n\n`;
      continue;
    }
    if (isCode(first, style)) {
      const lines = [first];
      for (let next = pieces[at + 1]; isLine(next) && isCode(next, style); next = pieces[++at + 1]) lines.push(next);
      const fence = `${indentOf(first, style)}\`\`\`\n`;
      text += fence + lines.map((line) => `${indentOf(line, style)}${line.text}\n`).join('') + fence;
      continue;
    }
    const above = pieces[at - 1];
    if (isLine(above) && above.page === first.page && above.y - first.y > style.leading * 1.25) text += '\n';
    let [last, words] = [first, first.text];
    for (let next = pieces[at + 1]; isLine(next) && wraps(last, next, style); next = pieces[++at + 1])
      [last, words] = [next, glue(words, next.text)];
    text += `${lineText(words, first, style)}\n`;
  }
  return { text, starts };
}
