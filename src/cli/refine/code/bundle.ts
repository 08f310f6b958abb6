// Node 20 cannot import TypeScript, so the user's module and its own imports become one JavaScript file.

import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type BuildFailure,
  build,
  type Loader,
  type Message,
  type OnLoadResult,
  type Plugin,
  transform,
} from 'esbuild';
import { InputError } from '../../../source/finding.js';
import { Lines } from '../../../source/position.js';
import { isInPackage } from './exports.js';

export interface Source {
  /** Absolute, with links resolved. Its imports start from here. */
  readonly path: string;
  /** What is taken to be in it, which in a round of repair is not what is on the disk. */
  readonly text: string;
}

const loaderOf = (path: string): Loader =>
  extname(path)
    .toLowerCase()
    .replace(/^\.[cm]?/, '') as Loader;

const isCommonJs = ({ path, text }: Source): boolean =>
  /\.cjs$/i.test(path) || (/\.js$/i.test(path) && !/(^|[;}])\s*(import|export)\b(?!\s*\()/m.test(text));

/** A file finds its neighbours through its own place, which is not that of the bundle. */
async function located({ path, text }: Source): Promise<OnLoadResult> {
  const loader = loaderOf(path);
  if (!/import\.meta|__dirname|__filename/.test(text)) return { contents: text, loader };
  const [file, folder, url] = [path, dirname(path), pathToFileURL(path).href].map((one) => JSON.stringify(one)) as [
    string,
    string,
    string,
  ];
  const define = {
    'import.meta.url': url,
    'import.meta.dirname': folder,
    'import.meta.filename': file,
    __dirname: folder,
    __filename: file,
  };
  // A syntax error is left for the bundler, which knows how to place it.
  const { code = text } = await transform(text, { loader, define, sourcefile: path, sourcemap: 'inline' }).catch(
    () => ({ code: undefined }),
  );
  return { contents: code, loader };
}

/** Packages stay where they are installed, as they may read files of their own. So does a `.cjs` file in a bundle of ES modules, which would make it strict. */
const resolution = (source: Source): Plugin => ({
  name: 'plainspec',
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]sx?$/i }, ({ path }) =>
      located(path === source.path ? source : { path, text: readFileSync(path, 'utf8') }),
    );
    bundler.onResolve({ filter: /./ }, async ({ path: name, kind, resolveDir, importer, pluginData }) => {
      if (pluginData || kind === 'entry-point') return null;
      const { path } = await bundler.resolve(name, { kind, resolveDir, importer, pluginData: true });
      if (!isInPackage(path) && (isCommonJs(source) || !path.endsWith('.cjs'))) return null;
      return { external: true, path: kind === 'require-call' ? path : pathToFileURL(path).href };
    });
  },
});

function explain({ text: message, location }: Message, { path, text }: Source): InputError {
  if (!location) return new InputError(message);
  if (location.file !== path.slice(dirname(path).length + 1))
    return new InputError(`${location.file}:${location.line}: ${message}`);
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length;
  const start = new Lines(text).spanOf(location.line).start + column;
  return new InputError(message, { text, span: { start, end: start + location.length } });
}

/** Gives the file that it wrote in the folder. */
export async function bundle(source: Source, folder: string): Promise<string> {
  const format = isCommonJs(source) ? 'cjs' : 'esm';
  const outfile = join(folder, format === 'cjs' ? 'module.cjs' : 'module.mjs');
  const own = JSON.stringify(source.path);
  // What is required by a name that is worked out at run time is looked for beside the user's file.
  const js =
    format === 'cjs'
      ? `require = require('node:module').createRequire(${own});`
      : `const require = (await import('node:module')).createRequire(${own});`;
  try {
    await build({
      entryPoints: [source.path],
      absWorkingDir: dirname(source.path),
      outfile,
      bundle: true,
      platform: 'node',
      format,
      target: `node${process.versions.node}`,
      sourcemap: 'inline',
      charset: 'utf8',
      logLevel: 'silent',
      banner: { js },
      // A `strict` in a tsconfig.json above it means nothing to Node.
      ...(format === 'cjs' && { tsconfigRaw: {} }),
      plugins: [resolution(source)],
    });
    return outfile;
  } catch (error) {
    const first = (error as BuildFailure).errors?.[0];
    throw first ? explain(first, source) : error;
  }
}
