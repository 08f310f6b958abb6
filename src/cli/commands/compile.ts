import type { Command } from 'commander';
import { FORMAT_NAMES } from '../../documents/formats.js';
import { positive, shard } from '../options.js';
import { examples, reading } from '../usage.js';

export default (program: Command): Command =>
  reading(program, 'compile', ['text', 'json', 'sarif'])
    .description('write NAME.pspec, NAME.json and NAME.html for each document')
    .argument('<path...>', `files (${FORMAT_NAMES}), folders of them, or - for standard input`)
    .option('--out <dir>', 'where to write', 'out')
    .option('--force', 'replace files that plainspec did not write, or that were edited since')
    .option('--jobs <n>', 'how many documents to compile at once (default: one a core, up to 8)', positive)
    .option('--shard <i/n>', 'do only the i-th of n equal shares of the documents', shard)
    .option('--timeout <seconds>', 'give up on a document after this long (default: 300 for each MB)', positive)
    .option('--watch', 'keep running, and compile a document again when it is saved')
    .addHelpText('after', examples('compile returns.md --domain shop.pspec', 'compile manuals --out specs --watch'))
    .action(async (paths, options) => {
      process.exitCode = await (await import('../compile.js')).compileCommand(paths, options);
    });
