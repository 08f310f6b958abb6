// Opens a PDF file, and gives its pages.
import { fileURLToPath } from 'node:url';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { InputError } from '../../source/finding.js';
import { checkTextSize } from '../size.js';
import { type Drawn, directionsOf, fragmentsOf, runsAt, turn, withBullet } from './fragments.js';
import { graphicsOf } from './graphics.js';
import { type Page, textOf } from './page.js';
import { withoutStruck } from './struck.js';

type PageProxy = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** Adobe's tables from the codes of Asian fonts to Unicode, which `scripts/bundle.ts` copies. */
const CHARACTER_MAPS = `${fileURLToPath(new URL('../../../dist/cmaps', import.meta.url))}/`;
/** A scanner's or an archive's stamp has fewer words than this. */
const STAMP_WORDS = 30;

// Node 20 lacks this, and without it the library ends a page's drawing at its first font, and says nothing.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length: number = this.byteLength): ArrayBuffer {
      const moved = new Uint8Array(length);
      moved.set(new Uint8Array(structuredClone(this, { transfer: [this] })).subarray(0, length));
      return moved.buffer;
    },
  });
}

interface Tagged {
  readonly role?: string;
  readonly id?: string;
  readonly children?: readonly Tagged[];
}

/** In a tagged PDF, the cell of each stretch of content. Cells may be so close that only this parts them. */
function cellsIn(node: Tagged, outer?: Tagged): (readonly [string, Tagged])[] {
  const cell = node.role === 'TD' || node.role === 'TH' ? node : outer;
  return node.id && cell ? [[node.id, cell]] : (node.children ?? []).flatMap((inner) => cellsIn(inner, cell));
}

async function stringsOn(page: PageProxy): Promise<Drawn[]> {
  const cells = new Map(cellsIn((await page.getStructTree()) ?? {}));
  const open: { readonly id: string; readonly tag?: string }[] = [];
  const { items, styles } = await page.getTextContent({ includeMarkedContent: true });
  return items.flatMap((item) => {
    if ('str' in item) {
      const cell = open.map(({ id }) => cells.get(id)).findLast(Boolean);
      const isFixedWidth = styles[item.fontName]?.fontFamily === 'monospace';
      return item.str.trim()
        ? { ...item, cell, isFixedWidth, isArtifact: open.some(({ tag }) => tag === 'Artifact') }
        : [];
    }
    if (item.type === 'endMarkedContent') open.pop();
    else open.push(item);
    return [];
  });
}

/** `index` is that of the first page that it gives. */
async function pagesOf(sheet: PageProxy, index: number): Promise<Page[]> {
  const [strings, operations, { OPS }] = [
    await stringsOn(sheet),
    await sheet.getOperatorList(),
    await getResolvedPDFJS(),
  ];
  sheet.cleanup();
  const directions = directionsOf(strings);
  const turned = strings.filter((one) => !directions.some((degrees) => runsAt(one, degrees)));
  const isSparse = strings.flatMap(({ str }) => str.split(' ')).length < STAMP_WORDS;
  const [left = 0, bottom = 0, right = 0, top = 0] = sheet.view;
  return directions.map((degrees, i) => {
    const heights = [turn([left, bottom], degrees)[1], turn([right, top], degrees)[1]];
    const { pictured, rules, dots } = graphicsOf(operations, OPS, degrees);
    const upright = strings.filter((one) => runsAt(one, degrees));
    const { kept, struck } = withoutStruck(upright, rules, degrees);
    const fragments = fragmentsOf(kept, degrees, index + i);
    return {
      number: sheet.pageNumber,
      top: Math.max(...heights),
      bottom: Math.min(...heights),
      fragments: fragments.map((fragment) => withBullet(fragment, dots)),
      turned: i === 0 ? turned.map(({ str }) => str).join(' ') : '',
      struck,
      rules,
      isScan: isSparse && pictured > ((right - left) * (top - bottom)) / 2,
    };
  });
}

export async function openPdfFile(bytes: Uint8Array): Promise<Page[]> {
  try {
    // The library takes its argument's memory over, so it gets a copy.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      maxImageSize: 0,
      cMapUrl: CHARACTER_MAPS,
      standardFontDataUrl: undefined,
    });
    const pages: Page[] = [];
    let length = 0;
    try {
      for (let number = 1; number <= pdf.numPages; number++) {
        const next = await pagesOf(await pdf.getPage(number), pages.length);
        length += textOf(next.flatMap(({ fragments }) => fragments)).length;
        checkTextSize(length);
        pages.push(...next);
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
