// Picks a reader by a file's first bytes and its name. Each is loaded only when a file needs it.
import { InputError } from '../source/finding.js';
import { decodeText } from './decode.js';
import type { Document } from './document.js';
import { checkFileSize } from './size.js';

export const isMarkdown = (name: string): boolean => /\.(md|markdown|mdx)$/i.test(name);

/** Whether a file in a folder is taken for a document. An old Word file is, so that it is refused and not missed. */
export const isDocument = (name: string): boolean => isMarkdown(name) || /\.(txt|text|docx?|pdf)$/i.test(name);

/** Word keeps both its old documents and its encrypted ones in a compound file. */
const compoundFileError = (file: Buffer): InputError =>
  file.includes('EncryptedPackage', 0, 'utf16le')
    ? new InputError('it is an encrypted Word file', undefined, 'save a copy without the password.')
    : new InputError('it is an old Word file (.doc)', undefined, 'open it in Word and save it as .docx.');

export async function readDocument(bytes: Uint8Array, name: string): Promise<Document> {
  checkFileSize(bytes.length, name);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const magic = file.toString('latin1', 0, 8);
  if (magic.startsWith('\xd0\xcf\x11\xe0')) throw compoundFileError(file);
  if (magic.startsWith('{\\rtf')) throw new InputError('it is in Rich Text Format', undefined, 'save it as .docx.');
  if (magic.startsWith('%PDF-')) return (await import('./pdf.js')).readPdf(bytes);
  if (magic.startsWith('PK\x03\x04') || /\.docx$/i.test(name)) return (await import('./word.js')).readWord(file);
  if (/\.pdf$/i.test(name)) return (await import('./pdf.js')).readPdf(bytes);
  const text = decodeText(bytes);
  return isMarkdown(name)
    ? (await import('./markdown.js')).readMarkdown(text)
    : (await import('./text.js')).readText(text);
}
