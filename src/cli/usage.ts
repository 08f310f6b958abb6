// What the declarations of the commands share.
import { type Command, Option } from 'commander';
import { collect } from './options.js';

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  plainspec ${line}`).join('\n')}`;

/** A command that reads English. */
export const reading = (program: Command, name: string, formats: readonly string[] = ['text', 'json']): Command =>
  program
    .command(name)
    .option('--domain <file>', 'add the types, verbs and constraints of a .pspec file; may be repeated', collect)
    .option('--strict', 'count warnings as errors')
    .addOption(new Option('--format <format>', 'what to print').choices(formats).default('text'));
