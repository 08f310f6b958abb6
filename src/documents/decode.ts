import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../source/finding.js';
import { checkTextSize } from './size.js';

/** UTF-8, UTF-16 with a byte-order mark, or else the old Windows encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what no text holds
  if (/[\0-\x06\x0e-\x19]/.test(text)) {
    throw new InputError(
      'it is a binary file, not text',
      undefined,
      'save it as UTF-8 text, Markdown, Word (.docx) or PDF.',
    );
  }
  checkTextSize(Buffer.byteLength(text));
  return text;
}
