import {
  createReadStream,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkFileSize } from '../documents/size.js';
import { cannot } from './failure.js';

export const STANDARD_INPUT = '-';

/** What a path is called in messages. */
export const labelOf = (path: string): string => (path === STANDARD_INPUT ? 'stdin' : path);

/** With its links resolved, as far as the path exists. */
export function realPathOf(path: string): string {
  const whole = resolve(path);
  try {
    return realpathSync.native(whole);
  } catch {
    return dirname(whole) === whole ? whole : join(realPathOf(dirname(whole)), basename(whole));
  }
}

/** A pipe has no size beforehand, and may have no end. */
async function readStream(stream: AsyncIterable<Buffer>, path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(size, path);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if (path === STANDARD_INPUT) return await readStream(process.stdin, path);
    const stats = statSync(path);
    checkFileSize(stats.size, path);
    return stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path), path);
  } catch (error) {
    throw cannot('read', labelOf(path), error);
  }
}

/** A file's content, one piece after another. */
export type Pieces = readonly (string | Uint8Array)[];

/**
 * Writes files whole or not at all: each takes its name only when all are on the disk. It is synchronous, so that
 * no handler of a signal runs in the middle.
 */
export function writeWhole(files: readonly (readonly [path: string, content: string | Pieces])[]): void {
  const drafts = files.map(([path, content], i) => ({
    path,
    content,
    draft: join(dirname(path), `.plainspec-${process.pid}-${i}`),
  }));
  const started: string[] = [];
  let current = '';
  try {
    for (const { path, content, draft } of drafts) {
      current = path;
      mkdirSync(dirname(path), { recursive: true });
      started.push(draft);
      for (const [i, piece] of [content].flat().entries()) writeFileSync(draft, piece, { flag: i > 0 ? 'a' : 'w' });
    }
    for (const { path, draft } of drafts) {
      current = path;
      renameSync(draft, path);
    }
  } catch (error) {
    for (const draft of started) rmSync(draft, { force: true });
    throw cannot('write', current, error);
  }
}
