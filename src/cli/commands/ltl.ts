import { Command, Option, type ParseOptionsResult } from 'commander';
import { natural } from '../options.js';
import { examples, format } from '../usage.js';

/** A trace such as `--a-` looks like an option, so only the command's own long options are taken for one. */
class TraceCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const isFlag = (arg = ''): boolean =>
      arg === '--help' || this.options.some(({ long }) => long === arg.split('=')[0]);
    const isValue = (i: number): boolean => this.options.some(({ long }) => long === args[i - 1]);
    const flags = args.filter((arg, i) => isFlag(arg) || isValue(i));
    const operands = args.filter((arg, i) => !isFlag(arg) && !isValue(i));
    if (`${operands}` === '-h') return { operands: [], unknown: operands };
    // `--` is a trace too, unless there are enough operands without it.
    const separator = operands.length > this.registeredArguments.length ? operands.indexOf('--') : -1;
    return { operands: operands.filter((_, i) => i !== separator), unknown: super.parseOptions(flags).unknown };
  }
}

function withTrace(ltl: Command, name: string): Command {
  const command = new TraceCommand(name).copyInheritedSettings(ltl);
  ltl.addCommand(command);
  return command;
}

const to = (...forms: string[]): Option =>
  new Option('--to <form>', 'print only this').choices(forms).conflicts('format');

const TRACE = 'such as -a(bc){d-}, or with commas: -, req, {ack, -}';

export default function declare(program: Command): void {
  // Otherwise the commands above would take a trace such as `-V` for one of their own options.
  const ltl = program.enablePositionalOptions().command('ltl');
  ltl
    .description('evaluate, test and write formulas of linear temporal logic')
    .addHelpText('after', examples('ltl eval "a U b" aaab--', 'ltl pattern response -p request -q grant'));

  withTrace(ltl, 'eval')
    .description('say whether a formula holds on a trace, and where it breaks')
    .argument('<formula>', 'such as "G(a -> F b)"')
    .argument('<trace>', TRACE)
    .addOption(format())
    .addOption(to('svg'))
    .addHelpText('after', examples('ltl eval "a U b" aaab--', 'ltl eval "G(req -> F ack)" "req, -, {ack, -}"'))
    .action(async (formula, trace, options) => {
      process.exitCode = await (await import('../ltl/eval.js')).evalCommand(formula, trace, options);
    });

  ltl
    .command('test')
    .description('run a file of lines FORMULA ; TRACE ; true|false')
    .argument('<file>', 'the tests, or - for standard input')
    .addOption(format())
    .addHelpText('after', examples('ltl test door.ltl'))
    .action(async (file, options) => {
      process.exitCode = await (await import('../ltl/test.js')).testCommand(file, options);
    });

  ltl
    .command('pattern')
    .description("give the formula of one of Dwyer's patterns, with traces at its boundaries")
    .argument('[pattern]', 'without one, the patterns and scopes are listed')
    .argument('[scope]', 'global, before, after, between or after-until', 'global')
    .option('-p <proposition>', 'P: a name, or a composite such as "eventual(a, b)" or "parallel-event(a, b)"')
    .option('-q <proposition>', 'Q, which precedes P or responds to it')
    .option('-s <proposition>', 'S, the second link of a chain')
    .option('-z <proposition>', 'Z, which must not come between Q and S')
    .option('-l <proposition>', 'L, which opens the scope')
    .option('-r <proposition>', 'R, which closes the scope')
    .option('--bound <n>', 'the most stretches in bounded existence (default: 2)', natural)
    .option('--as-worded', 'follow the wording where the published formula departs from it')
    .addOption(format())
    .addOption(to('formula', 'tests', 'svg'))
    .addHelpText(
      'after',
      examples(
        'ltl pattern response between -p request -q grant -l open -r close',
        'ltl pattern absence before -p "at-least-one(a, b)" -r "eventual-event(c, d)" --to tests',
      ),
    )
    .action(async (kind, scope, options) => {
      process.exitCode = (await import('../ltl/pattern.js')).patternCommand(kind, scope, options);
    });

  ltl
    .command('from-english')
    .description('read a sentence as a formula, and say it back with a trace that meets it and one that does not')
    .argument('<text...>', 'the sentence')
    .addOption(format())
    .addHelpText('after', examples('ltl from-english "An order is never shipped before it is paid."'))
    .action(async (words, options) => {
      process.exitCode = (await import('../ltl/english.js')).englishCommand(words.join(' '), options);
    });

  withTrace(ltl, 'nusmv')
    .description('print a trace as a NuSMV model')
    .argument('<trace>', TRACE)
    .option('--formula <formula>', 'add this as its LTLSPEC')
    .addHelpText('after', examples('ltl nusmv "a-{b-}" --formula "G F b" > trace.smv'))
    .action(async (trace, { formula }) => {
      process.exitCode = (await import('../ltl/nusmv.js')).nusmvCommand(trace, formula);
    });
}
