import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../source/finding.js';
import { Lines } from '../source/position.js';
import { FORMAT_NAMES } from './formats.js';
import { checkTextSize } from './size.js';

/** UTF-8, UTF-16 with a byte-order mark, or else the old Windows encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what no text holds
  const control = text.search(/[\0-\x06\x0e-\x19]/);
  if (control >= 0) {
    throw new InputError(
      `it is a binary file, not text: line ${new Lines(text.slice(0, control)).positionOf(control).line} has a control character`,
      undefined,
      `save it as ${FORMAT_NAMES}.`,
    );
  }
  checkTextSize(Buffer.byteLength(text));
  return text;
}
