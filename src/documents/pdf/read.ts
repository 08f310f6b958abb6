import { type Finding, InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import type { Document } from '../document.js';
import { omitted } from '../omissions.js';
import { readText } from '../text.js';
import { openPdfFile } from './file.js';
import { furnitureOf } from './furniture.js';
import { type Layout, layOut } from './layout.js';
import { type Fragment, type Page, textOf } from './page.js';

const OCR = 'run it through OCR first, or use the file that it was made from.';

/** The last character before a page, or the first of the text. */
function placeOf(page: number, { text, starts }: Layout): Span {
  const next = [...starts].find(([index]) => index >= page)?.[1] ?? text.length;
  const start = Math.max(text.slice(0, next).trimEnd().length - 1, text.search(/\S/));
  return { start, end: start + 1 };
}

/** "page 2", "pages 2, 3 and 4". */
const named = (numbers: readonly number[]): string =>
  `page${numbers.length > 1 ? 's' : ''} ${new Intl.ListFormat('en-GB').format(numbers.map(String))}`;

function unreadPages(pages: readonly Page[], bodies: readonly (readonly Fragment[])[], layout: Layout): Finding[] {
  const read = new Set(pages.flatMap(({ number }, i) => (bodies[i]?.length ? number : [])));
  const first = pages.findIndex(({ number }) => !read.has(number));
  if (first < 0) return [];
  const numbers = [...new Set(pages.map(({ number }) => number))].filter((number) => !read.has(number));
  const message = `${named(numbers)} of the PDF ${numbers.length > 1 ? 'have' : 'has'} no text to read, so any step there is missing`;
  return [
    {
      code: 'page-not-read',
      severity: 'warning',
      message,
      span: placeOf(first, layout),
      hint: `if it is a scan, ${OCR}`,
    },
  ];
}

/** A watermark or a stamp down the edge has few words, or comes again on other pages. */
function turnedText(pages: readonly Page[], layout: Layout): Finding[] {
  return pages.flatMap(({ turned }, i) => {
    const isIt = (page: Page): boolean => page.turned === turned;
    if (!turned || pages.findIndex(isIt) < i) return [];
    const isMark = turned.split(' ').length < 3 || pages.findLastIndex(isIt) > i;
    return omitted(isMark ? 'margin' : 'turned', turned, placeOf(i, layout));
  });
}

export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const pages = await openPdfFile(bytes);
  const furniture = furnitureOf(pages);
  const dropped = new Set(furniture.flatMap(({ fragments }) => fragments));
  const bodies = pages.map(({ fragments, isScan }) => (isScan ? [] : fragments.filter((one) => !dropped.has(one))));
  const layout = layOut(bodies.flat(), pages);
  if (!/\p{L}/u.test(layout.text))
    throw new InputError('the PDF has no text layer, so it is probably a scan', undefined, OCR);
  const document = readText(layout.text);
  const doubtful = new Map(
    furniture.filter(({ isDoubtful }) => isDoubtful).map(({ fragments }) => [textOf(fragments), fragments[0].page]),
  );
  const findings = [
    ...unreadPages(pages, bodies, layout),
    ...[...doubtful].map(([text, page]) => omitted('margin', text, placeOf(page, layout))),
    ...turnedText(pages, layout),
    ...pages.flatMap(({ struck }, i) => (struck ? omitted('struck', struck, placeOf(i + 1, layout)) : [])),
  ];
  return { ...document, findings: [...document.findings, ...findings] };
}
