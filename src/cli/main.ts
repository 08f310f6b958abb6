#!/usr/bin/env node
// Declares the commands. Each is loaded only when it runs, so that `--help` is quick.
import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { EXIT } from './exit.js';
import { collect, positive, shard } from './options.js';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  plainspec ${line}`).join('\n')}`;

const program = new Command('plainspec')
  .description('Reads a procedure in ordinary English and returns a formal specification.')
  .version(version)
  .showHelpAfterError('Add --help for the usage.')
  .addHelpText('after', examples('compile returns.md', 'explain returns.md 9'))
  .exitOverride();

/** A command that reads English. */
const reading = (name: string): Command =>
  program
    .command(name)
    .option('--domain <file>', 'add the types, verbs and constraints of a .pspec file; may be repeated', collect)
    .option('--strict', 'count warnings as errors')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'));

reading('compile')
  .description('write NAME.pspec, NAME.json and NAME.html for each document')
  .argument('<path...>', 'text, Markdown, Word or PDF files, folders of them, or - for standard input')
  .option('--out <dir>', 'where to write', 'out')
  .option('--jobs <n>', 'how many documents to compile at once (default: one a core, up to 8)', positive)
  .option('--shard <i/n>', 'do only the i-th of n equal shares of the documents', shard)
  .option('--timeout <seconds>', 'give up on a document after this long (default: 300)', positive)
  .option('--watch', 'keep running, and compile a document again when it is saved')
  .addHelpText('after', examples('compile returns.md --domain shop.pspec', 'compile manuals --out specs --watch'))
  .action(async (paths, options) => {
    process.exitCode = await (await import('./compile.js')).compileCommand(paths, options);
  });

reading('explain')
  .description('show what each reference was taken to mean, and why')
  .argument('<document>', 'a text, Markdown, Word or PDF file, or - for standard input')
  .argument('[line]', 'only the decisions on this line', positive)
  .addHelpText('after', examples('explain returns.md', 'explain returns.md 9'))
  .action(async (path, line, options) => {
    process.exitCode = await (await import('./explain.js')).explainCommand(path, line, options);
  });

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
