// Replaces the command's two entry points in dist/ with bundles. Loading their 500 modules one by one would take a
// third of the time that a page takes.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { FOR_NODE } from './node-bundle.js';
import { noticeOf } from './notice.js';

/**
 * The Markdown parser comes as 150 small modules, and Node scans all of `immutable` to learn what it exports. Other
 * packages are few files, or need their own folders.
 */
const INLINED = /^(micromark|mdast|immutable)/;
const CHUNKS = 'dist/cli/chunks';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
rmSync(CHUNKS, { recursive: true, force: true });
const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: ['src/cli/main.ts', 'src/cli/batch/worker.ts'],
  outdir: 'dist/cli',
  chunkNames: 'chunks/[name]-[hash]',
  external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
  mainFields: ['module', 'main'],
  metafile: true,
});
writeFileSync(`${CHUNKS}/NOTICE.txt`, noticeOf(Object.keys(metafile.inputs)));
