// Opens the zip archive of a Word or ODT file, within the limits. Only the parts that are asked for are unpacked.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import JSZip from 'jszip';
import { InputError } from '../../source/finding.js';
import { checkUnpackedSize } from '../size.js';
import { type Element, NOTHING } from '../xml.js';
import { parseXml } from './parse-xml.js';

export interface Archive {
  readonly names: readonly string[];
  /** An empty element if there is no such part. */
  read(name: string): Promise<Element>;
}

export const damaged = (cause = ''): InputError =>
  new InputError(
    `it is damaged, or is not a Word or ODT file${cause && ` (${cause})`}`,
    undefined,
    'open it in Word or LibreOffice, and save it again as .docx or .odt.',
  );

export async function openArchive(file: Uint8Array): Promise<Archive> {
  const zip = await JSZip.loadAsync(file).catch(() => Promise.reject(damaged()));
  let total = 0;
  // The bytes are counted as they come, since the sizes that an archive declares may be false.
  const unpack = (part: JSZip.JSZipObject): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      const stream = part.nodeStream().on('error', reject);
      stream.on('end', () => resolve(Buffer.concat(chunks.splice(0))));
      stream.on('data', (chunk: Buffer) => {
        total += chunk.length;
        try {
          checkUnpackedSize(total);
          chunks.push(chunk);
        } catch (error) {
          stream.pause();
          reject(error);
        }
      });
    });
  const read = async (name: string): Promise<Element> => {
    const part = zip.file(name);
    try {
      return part ? parseXml(legacyHookDecode(await unpack(part), 'utf-8')) : NOTHING;
    } catch (error) {
      throw error instanceof InputError ? error : damaged(`its part ${name} cannot be read`);
    }
  };
  return { names: Object.keys(zip.files), read };
}
