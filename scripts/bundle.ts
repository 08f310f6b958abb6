// Turns the browser code of the pages into modules that export it as text, so that a view needs no file of its own.
// Each `src/views/X/client/main.{ts,tsx,css}` gives `dist/views/X/bundle.js`, with its `script` and its `style`.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const entries = readdirSync('src/views', { recursive: true, encoding: 'utf8' }).filter((path) =>
  /client[\\/]main\.(tsx?|css)$/.test(path),
);

/** The licences of the packages in a bundle, which ask that every copy carry them. */
function noticeOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file, so it cannot be embedded in a page`);
    return `${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}`;
  });
  return [`plainspec\n\n${readFileSync('LICENSE', 'utf8').trim()}`, ...notices]
    .map((notice) => `/*! ${notice.replaceAll('*/', '* /')}\n*/\n`)
    .join('');
}

for (const entry of entries) {
  const folder = join('dist/views', entry, '../..');
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join('src/views', entry)],
    tsconfig: 'tsconfig.client.json',
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const text = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const script = text('.js') && noticeOf(Object.keys(metafile.inputs)) + text('.js');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'bundle.js'),
    `export const script = ${JSON.stringify(script)};\nexport const style = ${JSON.stringify(text('.css'))};\n`,
  );
  writeFileSync(join(folder, 'bundle.d.ts'), 'export const script: string;\nexport const style: string;\n');
}

// The PDF library leaves Adobe's character maps out. The package that has them is 20 times their size, so only they are shipped.
cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true });
