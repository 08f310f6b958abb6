// Writes what `compile` makes, and never over what someone else wrote.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { FileError } from '../../source/finding.js';
import { isPage } from '../../views/page/page.js';
import { cannot } from '../failure.js';
import { labelOf, realPathOf, STANDARD_INPUT, writeWhole } from '../files.js';
import { type Extension, marked, markOf } from './marks.js';

export type Outputs = Readonly<Record<Extension, string>>;

interface Output {
  readonly path: string;
  readonly from: string;
  /** What the file holds now, and what it is to hold. */
  readonly old: string;
  readonly content: string;
}

/** Empty if there is no such file. */
function contentOf(path: string): string {
  try {
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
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
function checkReplaceable(path: string, content: string, isOurs: boolean): void {
  const mark = markOf(content);
  if (mark ? !mark.isEdited : isOurs || !content.trim()) return;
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
  return { path, from, old: contentOf(path), content: marked(extension, outputs[extension], from) };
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
  const isUnmarked = !markOf(json.old) && isUnmarkedResult(json.old);
  if (!force) {
    checkReplaceable(json.path, json.old, isUnmarked);
    checkReplaceable(pspec.path, pspec.old, isUnmarked || pspec.old === outputs.pspec);
    checkReplaceable(html.path, html.old, isUnmarked && isPage(html.old));
  }

  const backups = isUnmarked && pspec.old && !markOf(pspec.old) ? [backupPathOf(pspec.path)] : [];
  writeWhole([
    ...backups.map((path) => [path, readFileSync(pspec.path)] as const),
    ...files.map(({ path, content }) => [path, content] as const),
  ]);
  const other = [json, pspec, html].flatMap(({ old, from }) => {
    const earlier = markOf(old)?.from;
    return earlier && earlier !== from ? earlier : [];
  });
  return [
    ...backups.map((path) => `${pspec.path}: warning: it may have been edited, so it is kept as ${path}`),
    ...other.slice(0, 1).map((name) => `${pspec.path}: warning: it replaces the result of another document, ${name}`),
  ];
}

export function checkIndex(path: string, force = false): void {
  const old = force ? '' : contentOf(path);
  checkReplaceable(path, old, isPage(old));
}

export function saveIndex(path: string, page: string, paths: readonly string[], force = false): void {
  checkIndex(path, force);
  const more = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
  writeWhole([[path, marked('html', page, basename(resolve(labelOf(paths[0] ?? ''))) + more)]]);
}
