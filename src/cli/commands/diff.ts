import type { Command } from 'commander';
import { natural } from '../options.js';
import { withAllowance, withSpecOptions } from '../spec-options.js';
import { examples, format } from '../usage.js';

export default (program: Command): Command =>
  withAllowance(withSpecOptions(program.command('diff')))
    .description(
      'show the steps, conditions and rules that changed between two versions, and a run that tells them apart',
    )
    .argument('<old>', 'an English document, or a .pspec, .asl or .box file')
    .argument('<new>', 'its next version')
    .option('--states <n>', 'give up after this many states (default: 200,000)', natural)
    .addOption(format())
    .addHelpText('after', examples('diff returns-2025.md returns-2026.md', 'diff - returns.md < approved.md'))
    .action(async (old, now, options) => {
      process.exitCode = await (await import('../diff.js')).diffCommand(old, now, options);
    });
