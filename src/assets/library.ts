import { readFileSync } from 'node:fs';
import { parseProgram } from '../language/parse.js';
import type { Program } from '../language/tree.js';

let library: Program | undefined;

/** The built-in verbs and nouns. */
export function loadLibrary(): Program {
  library ??= parseProgram(readFileSync(new URL('../../domains/common.pspec', import.meta.url), 'utf8'));
  return library;
}
