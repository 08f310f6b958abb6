// Node 20 cannot import TypeScript, so the user's module and its own imports become one JavaScript file.
import { dirname, extname, isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build, type Loader, type Message, type Plugin } from 'esbuild';
import { InputError } from '../../../source/finding.js';
import { Lines } from '../../../source/position.js';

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

/** Packages stay where they are installed, as they may read files of their own. */
const resolution = ({ path, text }: Source): Plugin => ({
  name: 'plainspec',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, (file) => (file.path === path ? { contents: text, loader: loaderOf(path) } : null));
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path: name, kind, resolveDir, importer, pluginData }) => {
      if (pluginData || isAbsolute(name)) return null;
      const found = await bundler.resolve(name, { kind, resolveDir, importer, pluginData: true });
      if (!/[\\/]node_modules[\\/]/.test(found.path)) return null;
      return { external: true, path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href };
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

export async function bundle(source: Source, outfile: string): Promise<void> {
  const [path, folder, url] = [source.path, dirname(source.path), pathToFileURL(source.path).href].map((one) =>
    JSON.stringify(one),
  ) as [string, string, string];
  try {
    await build({
      entryPoints: [source.path],
      absWorkingDir: dirname(source.path),
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: `node${process.versions.node}`,
      sourcemap: 'inline',
      charset: 'utf8',
      logLevel: 'silent',
      define: { 'import.meta.url': url, 'import.meta.dirname': folder, __dirname: folder, __filename: path },
      banner: { js: `const require = (await import('node:module')).createRequire(${url});` },
      plugins: [resolution(source)],
    });
  } catch (error) {
    const first = (error as BuildFailure).errors?.[0];
    throw first ? explain(first, source) : error;
  }
}
