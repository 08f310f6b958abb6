import { type Command, Option } from 'commander';
import { natural } from '../options.js';
import { withSpecOptions } from '../spec-options.js';
import { examples, format } from '../usage.js';

const REQUIREMENT = ['start', 'initial', 'sequence', 'result'];

export default (program: Command): Command =>
  withSpecOptions(
    program.command('symbolic').argument('<spec>', 'an English document, or a .pspec or .asl file'),
    'any number of objects, and 2 times',
  )
    .description('run a specification on symbols: test a requirement, prove the invariant, or explore at a prompt')
    .option('--start <predicate>', 'the states to start from (default: the initial ones)')
    .option('--initial', 'take only the initial states that meet --start')
    .option('--sequence <transitions>', 'the transitions to take, as in "a(x); b"')
    .option('--result <predicate>', 'what must be true at the end')
    .option('--prove', 'prove the invariant and the constraint by induction')
    .addOption(
      new Option('--script <file>', 'run the commands of the prompt from a file').conflicts([...REQUIREMENT, 'prove']),
    )
    .option('--facts <file>', 'start from the `initially` lines of a .pspec file')
    .option('--effort <steps>', "the solver's limit for one question (default: 2000000)", natural)
    .option('--page <file>', 'save the tree of paths as a web page')
    .addOption(format())
    .addHelpText(
      'after',
      examples(
        'symbolic locker.asl --start "tries(l) = n & n > 0" --sequence "enter(l, code); night" --result "tries(l) < n"',
        'symbolic locker.asl --prove',
        'symbolic locker.asl',
      ),
    )
    .action(async (path, options) => {
      process.exitCode = await (await import('../symbolic.js')).symbolicCommand(path, options);
    });
