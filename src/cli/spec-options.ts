// The options of every command that takes a specification. This file loads nothing heavy, so that `--help` is quick.

import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Notation } from './notation.js';
import { positive } from './options.js';
import { domain, format } from './usage.js';

type Setting = readonly [name: string, value: string];

export interface SpecOptions {
  readonly domain?: readonly string[];
  readonly set?: readonly Setting[];
  readonly scope?: number;
  readonly intRange?: readonly [number, number];
  readonly facts?: string;
  readonly from?: Notation;
}

function setting(written: string, earlier: readonly Setting[] = []): Setting[] {
  const [, name, value] = /^\s*([^=\s]+)\s*=\s*(.*?)\s*$/s.exec(written) ?? [];
  if (!name || !value) throw new InvalidArgumentError('It must be NAME=VALUE, such as limit=3.');
  return [...earlier, [name, value]];
}

function range(written: string): [number, number] {
  const [low = 1, high = 0] = /^(-?\d{1,9})\.\.(-?\d{1,9})$/.exec(written)?.slice(1).map(Number) ?? [];
  if (low > high) throw new InvalidArgumentError('It must be A..B with A at most B, such as 0..10.');
  return [low, high];
}

function scope(written: string): number {
  if (!/^([1-9]\d?|1\d\d|200)$/.test(written))
    throw new InvalidArgumentError('It must be a whole number from 1 to 200.');
  return Number(written);
}

/** Adds `--from`, `--domain`, `--set`, `--scope` and `--int-range`. */
export const withSpecOptions = (command: Command, defaultScope = '2'): Command =>
  command
    .addOption(
      new Option('--from <notation>', 'what standard input, named -, is written in')
        .choices(['english', 'pspec', 'asl', 'box'])
        .default('english'),
    )
    .addOption(domain())
    .option('--set <name=value>', 'give a constant its value; may be repeated', setting)
    .option(
      '--scope <n>',
      `objects of each open type, and times each outside event comes (default: ${defaultScope})`,
      scope,
    )
    .option('--int-range <a..b>', "what an open number can be, besides the specification's own (default: 0..3)", range);

/** A command that runs a specification and prints verdicts. */
export const running = (program: Command, name: string): Command =>
  withSpecOptions(program.command(name).argument('<spec>', 'an English document, or a .pspec, .asl or .box file'))
    .option('--facts <file>', 'start from the `initially` lines of a .pspec file')
    .option('--page <file>', 'save the traces as a web page, with a sequence diagram of each')
    .addOption(format());

/** Adds `--memory` and `--timeout`. */
export const withAllowance = (command: Command): Command =>
  command
    .option('--memory <megabytes>', 'give up when this much memory is in use', positive, 2000)
    .option('--timeout <seconds>', 'give up after this long', positive, 120);
