// Opens a PDF file, and gathers each page's scattered strings into rows.
import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../source/finding.js';
import { markerOf } from '../markers.js';
import { checkTextSize } from '../size.js';

/** Measures are in points, and `y` grows up the page. */
export interface Row {
  readonly y: number;
  readonly size: number;
  readonly right: number;
  /** The stretches that wide gaps part. */
  readonly cells: readonly { readonly x: number; readonly text: string }[];
}

interface Item {
  readonly str: string;
  readonly width: number;
  readonly transform: readonly number[];
}

/** Strings are taken in the order in which they were drawn, which keeps a page's columns apart. */
function rowsOf(items: readonly Item[]): Row[] {
  const rows: { y: number; size: number; right: number; cells: { x: number; text: string }[] }[] = [];
  for (const { str: text, width, transform } of items) {
    const [, , skew = 0, height = 0, x = 0, y = 0] = transform;
    const size = Math.hypot(skew, height);
    const row = rows.at(-1);
    const cell = row?.cells.at(-1);
    if (!text.trim()) continue;
    if (!row || !cell || Math.abs(row.y - y) > Math.max(size, row.size) / 2) {
      rows.push({ y, size, right: x + width, cells: [{ x, text }] });
      continue;
    }
    const gap = x - row.right;
    const marked = row.cells.length === 1 && markerOf(`${cell.text} A`)?.length === cell.text.length + 1;
    if (gap > size * 1.2 && !marked) row.cells.push({ x, text });
    else cell.text += gap > size * 0.12 ? ` ${text}` : text;
    row.right = x + width;
    if (text.length * 2 > cell.text.length) row.size = size;
  }
  return rows;
}

export async function openPdfFile(bytes: Uint8Array): Promise<Row[][]> {
  try {
    // The library takes its argument's memory over, so it gets a copy.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    const pages: Row[][] = [];
    let length = 0;
    try {
      for (let number = 1; number <= pdf.numPages; number++) {
        const { items } = await (await pdf.getPage(number)).getTextContent();
        const strings = items.filter((item) => 'str' in item);
        length += strings.reduce((sum, { str }) => sum + str.length, 0);
        checkTextSize(length);
        pages.push(rowsOf(strings));
      }
    } finally {
      await pdf.loadingTask.destroy();
    }
    return pages;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw error instanceof Error && error.name === 'PasswordException'
      ? new InputError('it is an encrypted PDF', undefined, 'save a copy without the password.')
      : new InputError(
          'it is damaged, or is not a PDF',
          undefined,
          'export it again, or use the file that it was made from.',
        );
  }
}
