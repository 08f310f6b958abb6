// Picks a reader by a file's first bytes and its name. Each is loaded only when a file needs it.
import { InputError } from '../source/finding.js';
import { withoutColours } from './colours.js';
import { decodeText } from './decode.js';
import type { Document } from './document.js';
import { formatOf } from './formats.js';
import { checkEnglish } from './language.js';
import { checkFileSize } from './size.js';

export const isMarkdown = (name: string): boolean => formatOf(name) === 'markdown';

/** Whether a file in a folder is taken for a document. */
export const isDocument = (name: string): boolean => formatOf(name) !== undefined;

/** Word keeps both its old documents and its encrypted ones in a compound file. */
const compoundFileError = (file: Buffer): InputError =>
  file.includes('EncryptedPackage', 0, 'utf16le')
    ? new InputError('it is an encrypted Word file', undefined, 'save a copy without the password.')
    : new InputError('it is an old Word file (.doc)', undefined, 'open it in Word and save it as .docx.');

async function readMarkup(text: string, name: string): Promise<Document> {
  const format = formatOf(name);
  if (format === 'markdown') return (await import('./markdown/read.js')).readMarkdown(text);
  if (format === 'asciidoc') return (await import('./markup/asciidoc/read.js')).readAsciidoc(text);
  if (format === 'rst') return (await import('./markup/rst/read.js')).readRst(text);
  const head = text.slice(0, 1000);
  // Confluence's "Export to Word" gives one of these, named .doc.
  if (/^Content-Type: multipart\/related/im.test(head))
    throw new InputError('it is a web archive (MHTML)', undefined, 'open it in Word and save it as .docx.');
  if (format === 'html' || /^\s*(<\?xml.*>\s*)?<(!doctype html|html)\b/i.test(head))
    return (await import('./html/read.js')).readHtml(text);
  return (await import('./text.js')).readText(text);
}

async function readAnyLanguage(bytes: Uint8Array, name: string): Promise<Document> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const magic = file.toString('latin1', 0, 8);
  if (magic.startsWith('\xd0\xcf\x11\xe0')) throw compoundFileError(file);
  if (magic.startsWith('{\\rtf')) throw new InputError('it is in Rich Text Format', undefined, 'save it as .docx.');
  if (magic.startsWith('%PDF-')) return (await import('./pdf/read.js')).readPdf(bytes);
  if (magic.startsWith('PK\x03\x04') || /\.(docx|odt)$/i.test(name))
    return (await import('./office/read.js')).readOffice(file);
  if (formatOf(name) === 'pdf') return (await import('./pdf/read.js')).readPdf(bytes);
  return withoutColours(decodeText(bytes), (text) => readMarkup(text, name));
}

export async function readDocument(bytes: Uint8Array, name: string): Promise<Document> {
  checkFileSize(bytes.length, name);
  const document = await readAnyLanguage(bytes, name);
  await checkEnglish(document);
  return document;
}
