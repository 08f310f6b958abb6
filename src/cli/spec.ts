// The one way in which every command reads a specification, whatever its notation.

import {
  fromCompilation,
  fromPspec,
  type OpenSpec,
  openAlone,
  refusalOf,
  type Settings,
  type Written,
} from '../analyses/spec.js';
import { loadLibrary } from '../assets/library.js';
import { decodeText } from '../documents/decode.js';
import type { Budget } from '../machine/budget.js';
import { loadDomains } from './domains.js';
import { blame } from './failure.js';
import { labelOf, readBytes } from './files.js';
import { notationOf } from './notation.js';
import type { SpecOptions } from './spec-options.js';

/** Does some work on a file, and puts whatever goes wrong down to it. */
export const withFile = <Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> =>
  Promise.resolve()
    .then(work)
    .catch((error) => Promise.reject(blame(labelOf(path), refusalOf(error))));

export const readText = (path: string): Promise<string> =>
  withFile(path, async () => decodeText(await readBytes(path)));

export async function readSpec(path: string, options: SpecOptions, budget?: Budget): Promise<Written> {
  const [file, notation] = [labelOf(path), notationOf(path, options.from)];
  if (notation === 'english') {
    const { compileOpened, openDocument } = await import('./open.js');
    return fromCompilation(file, await compileOpened(await openDocument(path, options), {}, budget));
  }
  const text = await readText(path);
  if (notation !== 'pspec') return { notation, file, text };
  return fromPspec(file, text, [loadLibrary(), ...(await loadDomains(options.domain ?? []))]);
}

export const readSettings = async ({ set, scope, intRange, facts }: SpecOptions): Promise<Settings> => ({
  set,
  scope,
  intRange,
  facts: facts === undefined ? undefined : { file: labelOf(facts), text: await readText(facts) },
});

export const openSpec = (path: string, options: SpecOptions): Promise<OpenSpec> =>
  withFile(path, async () => openAlone(await readSpec(path, options), await readSettings(options)));
