// Domain files: those of the command line, and those that a Markdown document names in its front matter.
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { loadLibrary } from '../assets/library.js';
import { readDomain } from '../compiler/domains.js';
import { decodeText } from '../documents/decode.js';
import { frontMatterOf } from '../documents/front-matter.js';
import type { Program } from '../language/tree.js';
import { InputError } from '../source/finding.js';
import { blame } from './failure.js';
import { readBytes } from './files.js';

export async function loadDomains(paths: readonly string[]): Promise<Program[]> {
  const domains: Program[] = [];
  for (const path of new Map(paths.map((path) => [resolve(path), path])).values()) {
    try {
      domains.push(readDomain(decodeText(await readBytes(path)), [loadLibrary(), ...domains]));
    } catch (error) {
      throw blame(path, error);
    }
  }
  return domains;
}

/** The `domain` setting alone, as the rest of the front matter belongs to other tools and may not even be YAML. */
const SETTING = /^domain[ \t]*:.*(?:[\r\n]+[ \t-].*)*/im;

export async function domainsNamedIn(text: string, path: string): Promise<string[]> {
  const matter = frontMatterOf(text);
  const setting = SETTING.exec(matter?.body ?? '');
  // Other tools have a `domain` too, such as "billing" or a site's address.
  if (!matter || !setting || !/\.pspec\b/i.test(setting[0])) return [];
  const yaml = (await import('yaml')).parseDocument(setting[0]);
  const named: unknown[] = yaml.errors.length > 0 ? [undefined] : Object.values(yaml.toJS() ?? {}).flat();
  if (!named.every((file) => typeof file === 'string')) {
    const start = matter.start + setting.index;
    const place = { text, span: { start, end: start + setting[0].length } };
    throw new InputError(
      '`domain` must be a file or a list of files',
      place,
      'write `domain: [shop.pspec, staff.pspec]`.',
    );
  }
  return named.map((file) => (isAbsolute(file) ? file : join(dirname(path), file)));
}
