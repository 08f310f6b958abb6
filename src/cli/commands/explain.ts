import { type Command, Option } from 'commander';
import { positive } from '../options.js';
import { examples, reading } from '../usage.js';

export default (program: Command): Command =>
  reading(program, 'explain')
    .description('show what each reference was taken to mean, and why')
    .argument('<document>', 'a text, Markdown, Word or PDF file, or - for standard input')
    .argument('[line]', 'only what is on this line', positive)
    .addOption(
      new Option('--plain', 'say the text back, with each pronoun and omitted argument spelled out').conflicts(
        'format',
      ),
    )
    .addOption(
      new Option('--stages', 'show what each stage of the reader made of each sentence').conflicts(['format', 'plain']),
    )
    .addHelpText(
      'after',
      examples(
        'explain returns.md',
        'explain returns.md 9',
        'explain returns.md --plain',
        'explain returns.md 9 --stages',
      ),
    )
    .action(async (path, line, options) => {
      process.exitCode = await (await import('../explain.js')).explainCommand(path, line, options);
    });
