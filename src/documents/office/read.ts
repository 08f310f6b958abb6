import { assemble } from '../assemble.js';
import type { Document } from '../document.js';
import { damaged, openArchive } from './archive.js';
import { odtParts } from './odt/body.js';
import { typeset } from './typeset.js';
import { wordParts } from './word/body.js';

/** Reads a Word or an ODT file, whichever its archive turns out to hold. */
export async function readOffice(file: Uint8Array): Promise<Document> {
  const archive = await openArchive(file);
  const main = archive.names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!main && !archive.names.includes('content.xml')) throw damaged();
  const { text, parts } = typeset(await (main ? wordParts(archive, main) : odtParts(archive)));
  return assemble(text, parts);
}
