import { type Command, InvalidArgumentError } from 'commander';
import { collect, natural, positive } from '../options.js';
import { withSpecOptions } from '../spec-options.js';
import { examples, format } from '../usage.js';

function pairing(written: string, earlier: readonly string[][] = []): string[][] {
  const names = /^\s*([^=\s][^=]*?)\s*=\s*(\S.*?)\s*$/.exec(written)?.slice(1);
  if (!names) throw new InvalidArgumentError('It must be CONCRETE=ABSTRACT, such as enter=ml_out.');
  return [...earlier, names];
}

export default (program: Command): Command =>
  withSpecOptions(program.command('refine'))
    .description('check that a specification, or TypeScript or JavaScript code, keeps to a more abstract one')
    .argument(
      '<abstract>',
      'an English document, a .pspec, .asl or .box file, or a module whose default export is a class',
    )
    .argument('<concrete>', 'another of those')
    .option('--map <rule>', 'define an abstract variable over the concrete ones; may be repeated', collect)
    .option('--action <concrete=abstract>', 'pair actions whose names differ; may be repeated', pairing)
    .option('--hide <name>', 'an abstract variable not to compare, or action that may happen unseen', collect)
    .option('--ignore <method>', 'a method that is no action; may be repeated', collect)
    .option('--throws-refuse', 'a throw that changes no field means that the action was not enabled')
    .option('--progress', 'also fail if the concrete side stops where the abstract one goes on')
    .option('--states <n>', 'sample if there are more states than this', natural, 10_000)
    .option('--samples <n>', 'how many runs to sample', positive, 200)
    .option('--steps <n>', 'the longest sampled run', positive, 200)
    .option('--seed <n>', 'the same seed gives the same runs', natural, 1)
    .option('--timeout <seconds>', 'the longest time for the search, and again for sampling', positive, 60)
    .option('--call-timeout <seconds>', 'a call that takes longer than this hangs', positive, 3)
    .option('--emit-test <file>', 'write this check as a test file for node:test')
    .option('--repair-with <command>', 'hand each failure to this shell command, and check the code that it prints')
    .option('--rounds <n>', 'how many repairs to ask for', positive, 3)
    .option('--out <dir>', 'where the rounds of a repair are kept', 'out')
    .addOption(format())
    .addHelpText(
      'after',
      examples(
        'refine bridge0.pspec bridge1.pspec --map "n = a + b + c"',
        'refine returns.md desk.ts --emit-test test/desk.test.mjs',
        'refine bridge0.pspec bridge1.ts --map "n = a + b + c" --repair-with "python3 ask_model.py"',
      ),
    )
    .action(async (abstract, concrete, options) => {
      process.exitCode = await (await import('../refine/command.js')).refineCommand(abstract, concrete, options);
    });
