// One command of the prompt, and the questions that it may ask.

import type { Line } from '../../analyses/symbolic/workbench.js';
import { didYouMean } from '../../language/checks/problem.js';
import { FileError } from '../../source/finding.js';
import { after, type Input, joined } from './input.js';
import type { Session } from './session.js';

export interface Invocation {
  readonly session: Session;
  readonly input: Input;
  /** What follows the command's name. */
  readonly rest: Line;
}

export interface Command {
  /** The first is its name, and the others are short for it. */
  readonly names: readonly [string, ...string[]];
  readonly usage: string;
  readonly about: string;
  /** What may follow the name, for completion. */
  words?(session: Session): readonly string[];
  run(invocation: Invocation): void | Promise<void>;
}

export function refuse({ file, text, span }: Line, message: string, hint?: string): never {
  throw new FileError(file, { message, place: { text, span }, hint });
}

/** The first word of a line, which must be one of these, and what follows it. */
export function choice<Word extends string>(line: Line, options: readonly Word[], what: string): [Word, Line] {
  const [typed = ''] = /^\S*/.exec(line.words) ?? [];
  const word = options.find((one) => one === typed) ?? options.find((one) => one.toLowerCase() === typed.toLowerCase());
  if (word !== undefined) return [word, after(line, typed.length)];
  const hint = didYouMean(typed, options) ?? (options.length > 0 ? `choose from ${options.join(', ')}.` : undefined);
  const place = { ...line, span: { start: line.span.start, end: line.span.start + typed.length } };
  return refuse(place, typed ? `there is no ${what} \`${typed}\`` : `say which ${what}`, hint);
}

/** A file's name, with or without quotes. */
export const fileIn = (line: Line): string => line.words.replace(/^"(.*)"$/, '$1') || refuse(line, 'say which file');

/** Lines up to a full stop by itself. A person gets them back as one command with the up arrow, should one be wrong. */
export async function block({ session, input, rest }: Invocation, command: string, what: string): Promise<Line> {
  if (input.source.isPerson) session.say([`Type ${what}, and then . on a line by itself.`]);
  const lines: Line[] = [];
  for (let line = await input.next('  '); line?.words !== '.'; line = await input.next('  ')) {
    if (!line) return refuse(lines[0] ?? rest, `${what} is not closed`, 'end it with . on a line by itself.');
    lines.push(line);
  }
  const [first, ...others] = lines;
  if (!first) return refuse(rest, `${what} is empty`);
  const whole = joined(first, others, command === 'sequence' ? '; ' : ' ');
  input.source.remember?.(`${command} ${whole.words}`);
  return whole;
}

/** A script need not answer: any other line is the next command. */
export async function confirm(input: Input, question: string): Promise<boolean> {
  const line = await input.next(`${question} [y/N] `, true);
  if (line && !/^(y|yes|n|no|)$/i.test(line.words)) input.putBack(line);
  return /^y(es)?$/i.test(line?.words ?? '');
}
