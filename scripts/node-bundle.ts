// What the bundles of the command and of the tests have in common.
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';

/** `import.meta.url` as the base of a relative path, and not where a string merely spells it. */
const OWN_URL = /(?<=createRequire\(|new URL\(\s*['`]\.[^,]*,\s+)import\.meta\.url/g;

/** A module finds its data files from its own URL, so once bundled it must still see the URL of its source. */
const sourceUrls: Plugin = {
  name: 'source-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      // The package's own name resolves to dist/index.js, wherever it is installed.
      const fromDist = JSON.stringify(relative('dist', path).replaceAll(sep, '/'));
      const url = `new URL(${fromDist}, import.meta.resolve('plainspec'))`;
      return { loader: 'ts', contents: readFileSync(path, 'utf8').replace(OWN_URL, url) };
    }),
};

/** With `splitting`, what the source imports on demand is still loaded on demand. */
export const FOR_NODE = {
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [sourceUrls],
} satisfies BuildOptions;
