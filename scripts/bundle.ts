// Turns the browser code of the pages into modules that export it as text, so that a view needs no file of its own.
// Each `src/views/X/client/main.{ts,tsx,css}` gives `dist/views/X/bundle.js`, with its `script` and its `style`.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { noticeOf } from './notice.js';

const entries = readdirSync('src/views', { recursive: true, encoding: 'utf8' }).filter((path) =>
  /client[\\/]main\.(tsx?|css)$/.test(path),
);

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
