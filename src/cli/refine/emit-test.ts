import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Refinement } from '../../refinement/refine.js';
import { InputError } from '../../source/finding.js';
import { isTestFile, testFile } from '../../views/refinement/test-file.js';
import { cannot } from '../failure.js';
import { writeWhole } from '../files.js';
import { flagsOf, type RefineOptions } from './options.js';

/** Paths in it start from its own folder, so that it works in any checkout. */
export function emitTest(
  path: string,
  sides: readonly string[],
  { verdicts }: Refinement,
  options: RefineOptions,
): void {
  try {
    if (existsSync(path) && !isTestFile(readFileSync(path, 'utf8')))
      throw new InputError('it exists, and --emit-test did not write it', undefined, 'choose another name.');
  } catch (error) {
    throw cannot('write', path, error);
  }
  const locate = (file: string): string =>
    relative(dirname(resolve(path)), resolve(file))
      .replaceAll(sep, '/')
      .replace(/^-/, './-');
  const args = [sides.map(locate), ...flagsOf(options, locate)];
  const names = verdicts.map(({ name }) => name);
  writeWhole([[path, testFile({ command: locate(process.argv[1] ?? ''), args, names })]]);
}
