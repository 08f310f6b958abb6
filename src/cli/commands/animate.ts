import { type Command, Option } from 'commander';
import { examples } from '../usage.js';

export default (program: Command): Command =>
  program
    .command('animate')
    .description('write NAME.html, a page on which to try a black box and replay its faults')
    .argument('<box>', 'a .box file')
    .option('--out <dir>', 'where to write', 'out')
    .addOption(new Option('--interactive', 'try it in the terminal instead').conflicts('out'))
    .addHelpText('after', examples('animate editor.box', 'animate editor.box --interactive'))
    .action(async (path, options) => {
      process.exitCode = await (await import('../animate.js')).animateCommand(path, options);
    });
