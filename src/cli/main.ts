#!/usr/bin/env node
// Each file of `commands/` declares one command, and loads its code only when it runs, so that `--help` is quick.
import { readdirSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { EXIT } from './exit.js';
import { examples } from './usage.js';
import { VERSION } from './version.js';

const program = new Command('plainspec')
  .description('Reads a procedure in ordinary English and returns a formal specification.')
  .version(VERSION)
  .showHelpAfterError('Add --help for the usage.')
  .addHelpText('after', examples('compile returns.md', 'explain returns.md 9'))
  .exitOverride();

const commands = readdirSync(new URL('commands', import.meta.url)).filter((file) => file.endsWith('.js'));
for (const { default: declare } of await Promise.all(commands.sort().map((file) => import(`./commands/${file}`))))
  declare(program);

// A reader that has seen enough, such as `head`, must not stop the files from being written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
    if (stream === process.stdout)
      process.stderr.write(`plainspec: error: cannot print the results: ${error.message}\n`);
    process.exit(EXIT.unusable);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) (await import('./failure.js')).printFailure(error, 'plainspec');
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.unusable;
}
