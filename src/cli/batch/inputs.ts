import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, join, resolve, sep } from 'node:path';
import { FORMAT_NAMES } from '../../documents/formats.js';
import { isDocument } from '../../documents/read.js';
import { FileError } from '../../source/finding.js';
import { isPage } from '../../views/page/page.js';
import { cannot } from '../failure.js';
import { labelOf, STANDARD_INPUT } from '../files.js';
import type { CompileOptions } from '../options.js';
import { markOf } from './marks.js';

export interface Input {
  readonly path: string;
  /** With forward slashes, and without the outputs' extension. */
  readonly name: string;
  /** Set when a folder could not be listed, or had no document. */
  readonly failure?: FileError;
}

/** Hidden files, Word's lock files, installed packages, and the answers that are read with a document. */
const PASSED_OVER = /^(\.|~\$|node_modules$)|\.answers\.yaml$/;

/** A path that cannot be looked at counts as a file, and reading it then says what is wrong. */
export function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => path !== STANDARD_INPUT && statOf(path)?.isDirectory() === true;

/** An earlier run's page is HTML, but it is no document. */
function isGenerated(path: string): boolean {
  if (!/\.(html|json|pspec)$/.test(path) || !statOf(path)?.isFile()) return false;
  try {
    const [file, start] = [openSync(path, 'r'), Buffer.alloc(2000)];
    const bytes = start.subarray(0, readSync(file, start));
    closeSync(file);
    return isPage(String(bytes)) || markOf(bytes) !== undefined;
  } catch {
    return false;
  }
}

/** Every file under a folder. `seen` holds the folders that were entered, since links may lead back to one. */
function walk(folder: string, prefix: string, seen: Set<string>): Input[] {
  try {
    const real = realpathSync(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    const entries = readdirSync(folder).filter((entry) => !PASSED_OVER.test(entry));
    return entries.sort().flatMap((entry) => {
      const [path, name] = [join(folder, entry), prefix + entry];
      return isFolder(path) ? walk(path, `${name}/`, seen) : isGenerated(path) ? [] : [{ path, name }];
    });
  } catch (error) {
    return [{ path: folder, name: prefix, failure: cannot('read', folder, error) }];
  }
}

const isTaken = ({ name, failure }: Input): boolean => failure !== undefined || isDocument(name);

function find(path: string): Input[] {
  if (!isFolder(path)) return [{ path, name: basename(labelOf(path)) }];
  const found = walk(path, '', new Set()).filter(isTaken);
  const message = `the folder has no ${FORMAT_NAMES} file`;
  return found.length > 0 ? found : [{ path, name: basename(path), failure: new FileError(path, { message }) }];
}

/** How many files of each ending the folders hold that are not documents, most first. */
export function skippedIn(paths: readonly string[]): [ending: string, count: number][] {
  const [counts, seen, named] = [
    new Map<string, number>(),
    new Set<string>(),
    new Set(paths.map((path) => resolve(path))),
  ];
  for (const file of paths.filter(isFolder).flatMap((folder) => walk(folder, '', seen))) {
    const ending = extname(file.name).toLowerCase() || 'with no ending';
    if (!isTaken(file) && !named.has(resolve(file.path))) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** The names that a file may take, best first: its stem, its whole name, then with more and more of its folders. */
function namesFor({ path, name }: Input): string[] {
  const folders = resolve(path).replace(/^\w:/, '').split(sep).filter(Boolean);
  const longer = folders.map((_, i) => folders.slice(-1 - i).join('/')).slice(name.split('/').length);
  return [name.slice(0, name.length - extname(name).length), name, ...longer];
}

/** Letter case is ignored, as many file systems ignore it. */
function nameApart(inputs: readonly Input[]): Input[] {
  const choices = inputs.map(namesFor);
  for (let clashing = true; clashing; ) {
    const holders = new Map<string, number>();
    const keys = choices.map(([name = '']) => name.normalize().toLowerCase());
    for (const key of keys) holders.set(key, (holders.get(key) ?? 0) + 1);
    clashing = false;
    choices.forEach((names, i) => {
      const key = keys[i] ?? '';
      if (holders.get(key) === 1 && !/^_index(-\d+-of-\d+)?$/.test(key)) return;
      clashing = true;
      names.shift();
      if (names.length === 0) names.push(`${inputs[i]?.name}-${i + 1}`);
    });
  }
  return inputs.map((input, i) => ({ ...input, name: choices[i]?.[0] ?? input.name }));
}

/** Names are settled before the shard is taken, so that shards can share an output folder. */
export function inputsOf(paths: readonly string[], { shard }: CompileOptions): Input[] {
  const distinct = new Map<string, Input>();
  for (const input of paths.flatMap(find))
    if (!distinct.has(resolve(input.path))) distinct.set(resolve(input.path), input);
  return nameApart([...distinct.values()]).filter((_, i) => !shard || i % shard.count === shard.index - 1);
}
