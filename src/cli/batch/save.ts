import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { FileError } from '../../source/finding.js';
import { isPage } from '../../views/page/page.js';
import { cannot } from '../failure.js';
import { labelOf, type Pieces, realPathOf, STANDARD_INPUT, writeWhole } from '../files.js';
import { type Extension, type Mark, marked, markOf } from './marks.js';

export type Outputs = Readonly<Record<Extension, Uint8Array>>;

interface Output {
  readonly path: string;
  readonly from: string;
  /** What the file holds now, and what it is to hold. */
  readonly old: Buffer;
  readonly mark: Mark | undefined;
  readonly content: Pieces;
}

/** Empty if there is no such file. */
function contentOf(path: string): Buffer {
  try {
    return existsSync(path) ? readFileSync(path) : Buffer.of();
  } catch (error) {
    throw cannot('write', path, error);
  }
}

/** Earlier releases marked nothing, so their files are known by their JSON. */
function isUnmarkedResult(json: string): boolean {
  try {
    const { format, generated, text, sentences, things, steps, decisions, findings } = JSON.parse(json);
    return (
      format === 1 &&
      !generated &&
      typeof text === 'string' &&
      [sentences, things, steps, decisions, findings].every(Array.isArray)
    );
  } catch {
    return false;
  }
}

/** `isOurs` vouches for a file that has no mark. */
function checkReplaceable({ path, old, mark }: Pick<Output, 'path' | 'old' | 'mark'>, isOurs: boolean): void {
  if (mark ? !mark.isEdited : isOurs || !String(old).trim()) return;
  throw new FileError(path, {
    message: `${mark ? 'it was edited after plainspec wrote it' : 'plainspec did not write it'}, so it is not replaced`,
    hint: 'move it, choose another --out, or add --force to replace it.',
  });
}

function backupPathOf(path: string): string {
  let backup = `${path}.bak`;
  for (let count = 2; existsSync(backup); count++) backup = `${path}.${count}.bak`;
  return backup;
}

/** From the output's folder, so that it stays true when the project moves. */
const pathFrom = (stem: string, document: string): string =>
  document === STANDARD_INPUT
    ? labelOf(document)
    : relative(realPathOf(dirname(stem)), realPathOf(document))
        .split(sep)
        .join('/');

function outputOf(extension: Extension, outputs: Outputs, stem: string, document: string): Output {
  const path = `${stem}.${extension}`;
  // The files that people commit and share hold only the document's name, and the JSON holds its path.
  const from = extension === 'json' ? pathFrom(stem, document) : basename(labelOf(document));
  const old = contentOf(path);
  return { path, from, old, mark: markOf(old), content: marked(extension, outputs[extension], from) };
}

/** `sources` are the document and then its domain files. Gives the warnings to print. */
export function saveOutputs(
  outputs: Outputs,
  stem: string,
  sources: readonly [string, ...string[]],
  force = false,
): string[] {
  const [document] = sources;
  const [pspec, json, html] = [
    outputOf('pspec', outputs, stem, document),
    outputOf('json', outputs, stem, document),
    outputOf('html', outputs, stem, document),
  ];
  const files = [pspec, json, html];
  const source = sources.find((one) => files.some(({ path }) => realPathOf(path) === realPathOf(one)));
  if (source) throw new FileError(source, { message: 'an output would overwrite it', hint: 'choose another --out.' });
  const isUnmarked = !json.mark && isUnmarkedResult(String(json.old));
  if (!force) {
    checkReplaceable(json, isUnmarked);
    checkReplaceable(pspec, isUnmarked || pspec.old.equals(outputs.pspec));
    checkReplaceable(html, isUnmarked && isPage(String(html.old)));
  }

  const backups = isUnmarked && pspec.old.length > 0 && !pspec.mark ? [backupPathOf(pspec.path)] : [];
  writeWhole([
    ...backups.map((path) => [path, [pspec.old]] as const),
    ...files.map(({ path, content }) => [path, content] as const),
  ]);
  const other = [json, pspec, html].flatMap(({ mark, from }) => (mark?.from && mark.from !== from ? mark.from : []));
  return [
    ...backups.map((path) => `${pspec.path}: warning: it may have been edited, so it is kept as ${path}`),
    ...other.slice(0, 1).map((name) => `${pspec.path}: warning: it replaces the result of another document, ${name}`),
  ];
}

export function checkIndex(path: string, force = false): void {
  if (force) return;
  const old = contentOf(path);
  checkReplaceable({ path, old, mark: markOf(old) }, isPage(String(old)));
}

export function saveIndex(path: string, page: string, paths: readonly string[], force = false): void {
  checkIndex(path, force);
  const more = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
  writeWhole([[path, marked('html', Buffer.from(page), basename(resolve(labelOf(paths[0] ?? ''))) + more)]]);
}
