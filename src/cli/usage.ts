// What the declarations of the commands share.
import { type Command, Option } from 'commander';
import { collect } from './options.js';

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  plainspec ${line}`).join('\n')}`;

export const format = (choices: readonly string[] = ['text', 'json']): Option =>
  new Option('--format <format>', 'what to print').choices(choices).default('text');

export const domain = (): Option =>
  new Option('--domain <file>', 'add the types, verbs and constraints of a .pspec file; may be repeated').argParser(
    collect,
  );

/** A command that reads English. */
export const reading = (program: Command, name: string, formats?: readonly string[]): Command =>
  program.command(name).addOption(domain()).option('--strict', 'count warnings as errors').addOption(format(formats));
