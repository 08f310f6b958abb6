import type { Command } from 'commander';
import { natural, positive } from '../options.js';
import { running } from '../spec-options.js';
import { examples } from '../usage.js';

export default (program: Command): Command =>
  running(program, 'run')
    .description('play a specification, at random or step by step, and check its constraints on the way')
    .option('--interactive', 'choose each step yourself')
    .option('--seed <n>', 'the same seed gives the same runs', natural, 1)
    .option('--samples <n>', 'how many runs to try', natural, 1)
    .option('--steps <n>', 'the most steps in one run', positive, 200)
    .addHelpText(
      'after',
      examples(
        'run returns.md --facts monday.pspec',
        'run bridge.pspec --samples 10000 --seed 7',
        'run returns.md --interactive',
      ),
    )
    .action(async (path, options) => {
      process.exitCode = await (await import('../run.js')).runCommand(path, options);
    });
