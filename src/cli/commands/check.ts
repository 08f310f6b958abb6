import { type Command, Option } from 'commander';
import { collectSooner } from '../engine.js';
import { collect, natural } from '../options.js';
import { running, withAllowance } from '../spec-options.js';
import { examples } from '../usage.js';

export default (program: Command): Command =>
  withAllowance(running(program, 'check'))
    .description('try every run within a scope: constraints, deadlock, unreachable steps and temporal properties')
    .option('--property <text>', 'a formula, in LTL or as in .pspec, or an English sentence; may be repeated', collect)
    .addOption(
      new Option('--fairness <kind>', 'which enabled steps are taken in the end')
        .choices(['weak', 'strong', 'none'])
        .default('weak'),
    )
    .option(
      '--states <n>',
      'give up after this many states (default: 10,000,000, and 2,000,000 for properties)',
      natural,
    )
    .addHelpText(
      'after',
      examples(
        'check orders.md --property "Every accepted order is eventually shipped."',
        'check bridge.pspec --set capacity=5 --page trace.html',
      ),
    )
    .action(async (path, options) => {
      collectSooner();
      process.exitCode = await (await import('../check.js')).checkCommand(path, options);
    });
