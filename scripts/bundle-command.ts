// Replaces the command's two entry points in dist/ with bundles. Loading their 500 modules one by one would take a
// third of the time that a page takes.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { loadLibrary } from '../src/assets/library.js';
import { FOR_NODE } from './node-bundle.js';
import { noticeOf } from './notice.js';

/**
 * Every compile loads these. Some come as dozens of small modules, and the others are large and mostly comments. The
 * remaining packages are loaded on demand, or need their own folders.
 */
const INLINED = /^(micromark|mdast|immutable|graphology|@exodus)/;
const CHUNKS = 'dist/cli/chunks';

/** Parsing the verb library would take a twentieth of the time that a page takes, so the bundle has its tree. */
const parsedLibrary: Plugin = {
  name: 'parsed-library',
  setup: ({ onLoad }) =>
    onLoad({ filter: /src.assets.library\.ts$/ }, () => ({
      contents: `let library;
        export const loadLibrary = () => (library ??= JSON.parse(${JSON.stringify(JSON.stringify(loadLibrary()))}));`,
    })),
};

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
rmSync(CHUNKS, { recursive: true, force: true });
const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: ['src/cli/main.ts', 'src/cli/batch/worker.ts'],
  plugins: [parsedLibrary, ...FOR_NODE.plugins],
  outdir: 'dist/cli',
  chunkNames: 'chunks/[name]-[hash]',
  external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
});
writeFileSync(`${CHUNKS}/NOTICE.txt`, noticeOf(Object.keys(metafile.inputs)));
