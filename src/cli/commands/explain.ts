import type { Command } from 'commander';
import { positive } from '../options.js';
import { examples, reading } from '../usage.js';

export default (program: Command): Command =>
  reading(program, 'explain')
    .description('show what each reference was taken to mean, and why')
    .argument('<document>', 'a text, Markdown, Word or PDF file, or - for standard input')
    .argument('[line]', 'only the decisions on this line', positive)
    .addHelpText('after', examples('explain returns.md', 'explain returns.md 9'))
    .action(async (path, line, options) => {
      process.exitCode = await (await import('../explain.js')).explainCommand(path, line, options);
    });
