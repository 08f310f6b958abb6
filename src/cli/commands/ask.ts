import type { Command } from 'commander';
import { examples, reading } from '../usage.js';

export default (program: Command): Command =>
  reading(program, 'ask')
    .description('settle open references, correct unsure sentences, and keep the answers in NAME.answers.yaml')
    .argument('<document>', 'a text, Markdown, Word or PDF file')
    .option('--with <command>', 'hand each question as JSON to this shell command, and take its output as the answer')
    .option('--unsure', 'with --format json, list the unsure sentences after the references')
    .addHelpText('after', examples('ask returns.md', 'ask returns.md --with "python3 answer.py"'))
    .action(async (path, options) => {
      process.exitCode = await (await import('../ask/ask.js')).askCommand(path, options);
    });
