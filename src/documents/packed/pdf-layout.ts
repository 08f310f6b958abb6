// Sets a PDF's rows as plain text: size becomes headings, position indentation, and aligned cells tables.
import { isClosed } from '../lines.js';
import { markerOf } from '../markers.js';
import type { Row } from './pdf-file.js';

interface Style {
  /** The size of the body text, and the larger ones from the largest down. */
  readonly body: number;
  readonly headings: readonly number[];
  /** The usual distance between the lines of a paragraph. */
  readonly leading: number;
  readonly left: number;
  readonly right: number;
  readonly words: ReadonlySet<string>;
}

const textOf = (row: Row): string => row.cells.map(({ text }) => text.trim()).join(' ');
const leftOf = (row: Row): number => row.cells[0]?.x ?? 0;
const quantile = (values: number[], share: number): number | undefined =>
  values.sort((a, b) => a - b)[Math.floor(values.length * share)];

/** Drops page numbers, and the rows at a page's top and bottom that come again in the same place on most pages. */
function withoutFurniture(pages: readonly Row[][]): Row[] {
  const keyOf = (row: Row): string => `${Math.round(row.y)} ${textOf(row).replace(/\d+/g, '0')}`;
  const edges = pages.map((rows) => {
    const sorted = rows.toSorted((a, b) => a.y - b.y);
    return new Set([...sorted.slice(0, 2), ...sorted.slice(-2)]);
  });
  const counts = new Map<string, number>();
  for (const row of edges.flatMap((edge) => [...edge])) counts.set(keyOf(row), (counts.get(keyOf(row)) ?? 0) + 1);
  const repeats = (row: Row): boolean =>
    (counts.get(keyOf(row)) ?? 0) >= Math.max(2, pages.length / 2) && !markerOf(textOf(row));
  const isFurniture = (row: Row): boolean =>
    repeats(row) || /^\d+( ?\/ ?\d+)?$|\bpage \d+ of \d+$|^page \d+$/i.test(textOf(row));
  return pages.flatMap((rows, i) => rows.filter((row) => !(edges[i]?.has(row) && isFurniture(row))));
}

function styleOf(rows: readonly Row[]): Style {
  const sizes = rows.flatMap((row) => Array<number>(Math.ceil(textOf(row).length / 20)).fill(Math.round(row.size)));
  const body = quantile(sizes, 0.45) || 10;
  const drops = rows.map((row, i) => (rows[i - 1]?.y ?? 0) - row.y).filter((drop) => drop > body * 0.8);
  return {
    body,
    headings: [...new Set(sizes)].filter((size) => size > body * 1.08).sort((a, b) => b - a),
    leading: Math.min(quantile(drops, 0.15) ?? body, body * 2.4),
    left: quantile(rows.map(leftOf), 0) ?? 0,
    right:
      quantile(
        rows.map(({ right }) => right),
        0.97,
      ) ?? 0,
    words: new Set(
      rows.flatMap(
        (row) =>
          textOf(row)
            .toLowerCase()
            .match(/(?<![\p{L}-])\p{L}+(?:-\p{L}+)?(?![\p{L}-])/gu)
            ?.slice(1) ?? [],
      ),
    ),
  };
}

/** The lines of a table that starts at a row, and the index after it. A row with gaps continues the cells above. */
function tableAt(rows: readonly Row[], at: number, style: Style): { lines: string[]; end: number } | undefined {
  const columns = rows[at]?.cells.map(({ x }) => x) ?? [];
  const table: string[][] = [];
  let end = at;
  for (let row = rows[at]; row && columns.length > 1; row = rows[++end]) {
    const places = row.cells.map(({ x }) => columns.findIndex((column) => Math.abs(column - x) < style.body));
    const near = Math.abs((rows[end - 1]?.y ?? 0) - row.y) <= style.leading * 1.1;
    const opens = places[0] === 0 && (places.length === columns.length || (places.length > 1 && !near));
    if (places.includes(-1) || (!opens && places[0] === 0 && (!near || row.right > (columns[1] ?? 0)))) break;
    if (opens) table.push(columns.map(() => ''));
    const cells = table.at(-1) ?? [];
    for (const [i, place] of places.entries()) cells[place] += ` ${row.cells[i]?.text.trim().replaceAll('|', '¦')}`;
  }
  return table.length < 2 ? undefined : { lines: table.map((cells) => `|${cells.join(' |')} |`), end };
}

function wraps(row: Row, next: Row, style: Style): boolean {
  const [text, following] = [textOf(row), textOf(next)];
  if (Math.round(row.size) !== Math.round(next.size)) return false;
  if (row.y - next.y > Math.max(style.leading, row.size) * 1.25) return false;
  if (markerOf(following) && !/\b(steps?|section)$/i.test(text)) return false;
  const letter = (next.right - leftOf(next)) / following.length;
  const full = row.right + letter * (following.search(/ |$/) + 3) > style.right;
  return full && !isClosed(text) && (text.length > 40 || /^\p{Ll}/u.test(following));
}

/** A hyphen at a line's end is the typesetter's, unless the document shows it to belong to the word. */
function glue(text: string, next: string, { words }: Style): string {
  const [head, tail] = [/(\p{L}+)-$/u.exec(text.slice(-30))?.[1]?.toLowerCase(), /^\p{Ll}+/u.exec(next)?.[0]];
  if (!head) return `${text} ${next}`;
  const compound = !tail || words.has(`${head}-${tail}`) || (!words.has(head + tail) && words.has(tail));
  return (compound ? text : text.slice(0, -1)) + next;
}

export function layOut(pages: readonly Row[][]): string {
  const rows = withoutFurniture(pages);
  const style = styleOf(rows);
  const lines: string[] = [];
  for (let at = 0, row = rows[0]; row; row = rows[at]) {
    const table = tableAt(rows, at, style);
    if (table) {
      lines.push('', table.lines.join('\n'), '');
      at = table.end;
      continue;
    }
    const drop = (rows[at - 1]?.y ?? row.y) - row.y;
    if (drop > style.leading * 1.25) lines.push('');
    let text = textOf(row);
    for (let [last, next] = [row, rows[++at]]; next && wraps(last, next, style); [last, next] = [next, rows[++at]]) {
      text = glue(text, textOf(next), style);
    }
    const level = text.length > 100 || text.endsWith('.') ? 0 : style.headings.indexOf(Math.round(row.size)) + 1;
    const indent = Math.min(80, Math.round((leftOf(row) - style.left) / (style.body / 2)));
    lines.push(level ? `${'#'.repeat(Math.min(level, 6))} ${text}` : ' '.repeat(indent) + text);
  }
  return `${lines.join('\n')}\n`;
}
