// Opens a Word file, within the limits.
import JSZip from 'jszip';
import mammoth from 'mammoth';
import { InputError } from '../../source/finding.js';
import { checkUnpackedSize } from '../size.js';

/** What is used of mammoth's tree, for which it has no types. */
export interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleName?: string | null;
  /** One object for each level of each list definition. */
  readonly numbering?: { readonly level: string; readonly isOrdered: boolean } | null;
  readonly indent?: { readonly start?: string | null };
  readonly isBold?: boolean;
  readonly isStrikethrough?: boolean;
  readonly font?: string | null;
  readonly colSpan?: number;
}

/** Counts the bytes as they come, since the sizes that an archive declares may be false. Pictures are never opened. */
async function measure(file: Buffer): Promise<void> {
  let total = 0;
  for (const part of (await JSZip.loadAsync(file)).file(/^(?!word\/(media|embeddings|fonts)\/)/)) {
    await new Promise((resolve, reject) => {
      const stream = part.nodeStream().on('end', resolve).on('error', reject);
      stream.on('data', (chunk: Buffer) => {
        total += chunk.length;
        try {
          checkUnpackedSize(total);
        } catch (error) {
          stream.pause();
          reject(error);
        }
      });
    });
  }
}

export async function openWordFile(buffer: Buffer): Promise<readonly Element[]> {
  let body: readonly Element[] = [];
  const transformDocument = (document: Element): Element => {
    body = document.children ?? [];
    return { ...document, children: [] };
  };
  try {
    await measure(buffer);
    await mammoth.convertToHtml({ buffer }, { transformDocument, includeEmbeddedStyleMap: false });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'it is damaged, or is not a Word file',
      undefined,
      'open it in Word and save it again as .docx.',
    );
  }
  return body;
}
