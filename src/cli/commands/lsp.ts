import type { Command } from 'commander';
import { domain, examples } from '../usage.js';

export default (program: Command): Command =>
  program
    .command('lsp')
    .description('serve an editor with findings, hovers and quick fixes, over the Language Server Protocol')
    .option('--stdio', 'talk over standard input and output, as it does anyway')
    .addOption(domain())
    .option('--strict', 'count warnings as errors')
    .addHelpText('after', examples('lsp --stdio', 'lsp --stdio --domain shop.pspec'))
    .action(async (options) => (await import('../lsp/server.js')).serve(options));
