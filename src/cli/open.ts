// The one way in which every command opens a document and compiles it.
import { loadLibrary } from '../assets/library.js';
import type { Compilation } from '../compiler/compile.js';
import type { Document } from '../documents/document.js';
import { isMarkdown, readDocument } from '../documents/read.js';
import { domainsNamedIn, loadDomains } from './domains.js';
import { readBytes } from './files.js';
import type { ReadingOptions } from './options.js';

export interface Opened {
  readonly document: Document;
  /** The paths of its domain files, in the order in which they are read. */
  readonly domains: readonly string[];
}

export async function openDocument(path: string, options: ReadingOptions, bytes?: Uint8Array): Promise<Opened> {
  const document = await readDocument(bytes ?? (await readBytes(path)), path);
  const named = isMarkdown(path) ? await domainsNamedIn(document.text, path) : [];
  return { document, domains: [...(options.domain ?? []), ...named] };
}

/** The English model is loaded last, so that a refusal does not wait for it. */
export async function compileOpened(opened: Opened, { strict }: ReadingOptions): Promise<Compilation> {
  const domains = await loadDomains(opened.domains);
  const [{ compile }, { loadModel }] = await Promise.all([
    import('../compiler/compile.js'),
    import('../assets/model.js'),
  ]);
  return compile(opened.document, { model: loadModel(), library: loadLibrary(), domains }, { strict });
}
