import { InputError } from '../source/finding.js';
import type { Document } from './document.js';
import { openPdfFile } from './packed/pdf-file.js';
import { layOut } from './packed/pdf-layout.js';
import { readText } from './text.js';

export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const text = layOut(await openPdfFile(bytes));
  if (!/\p{L}/u.test(text)) {
    throw new InputError('the PDF has no text layer, so it is probably a scan', undefined, 'run it through OCR first.');
  }
  return readText(text);
}
