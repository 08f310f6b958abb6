// Each file of `commands/` declares one command, and loads its code only when it runs, so that `--help` is quick.
import { Command, CommanderError } from 'commander';
import animate from './commands/animate.js';
import ask from './commands/ask.js';
import check from './commands/check.js';
import compile from './commands/compile.js';
import diff from './commands/diff.js';
import explain from './commands/explain.js';
import exportTo from './commands/export.js';
import lsp from './commands/lsp.js';
import ltl from './commands/ltl.js';
import refine from './commands/refine.js';
import run from './commands/run.js';
import symbolic from './commands/symbolic.js';
import { EXIT } from './exit.js';
import { examples } from './usage.js';
import { VERSION } from './version.js';

const COMMANDS = [animate, ask, check, compile, diff, explain, exportTo, lsp, ltl, refine, run, symbolic];

export function declareProgram(): Command {
  const program = new Command('plainspec')
    .description('Reads a procedure in ordinary English and returns a formal specification.')
    .version(VERSION)
    .showHelpAfterError('Add --help for the usage.')
    .addHelpText('after', examples('compile returns.md', 'explain returns.md 9'))
    .exitOverride();
  for (const declare of COMMANDS) declare(program);
  return program;
}

/** Runs the command line in `process.argv`, and sets `process.exitCode`. */
export async function runProgram(): Promise<void> {
  try {
    await declareProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) (await import('./failure.js')).printFailure(error, 'plainspec');
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.unusable;
  }
}
