import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the packages in a bundle, which ask that every copy carry them. */
export function noticeOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file, so it cannot be bundled`);
    return `${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}`;
  });
  return [`plainspec\n\n${readFileSync('LICENSE', 'utf8').trim()}`, ...notices]
    .map((notice) => `/*! ${notice.replaceAll('*/', '* /')}\n*/\n`)
    .join('');
}
