import { InvalidArgumentError } from 'commander';

/** The options of every command that reads English. */
export interface ReadingOptions {
  readonly domain?: readonly string[];
  readonly strict?: boolean;
  readonly format: 'text' | 'json';
}

export interface Shard {
  /** Counts from 1. */
  readonly index: number;
  readonly count: number;
}

export interface CompileOptions extends Omit<ReadingOptions, 'format'> {
  readonly format: ReadingOptions['format'] | 'sarif';
  readonly out: string;
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly timeout?: number;
  readonly force?: boolean;
  readonly watch?: boolean;
}

export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function positive(value: string): number {
  if (!/^[1-9]\d{0,5}$/.test(value)) throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
  return Number(value);
}

/** A whole number that may be zero or large, such as a seed. */
export function natural(written: string): number {
  if (!/^\d{1,15}$/.test(written)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(written);
}

export function shard(value: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(value) ? value.split('/').map(Number) : [];
  if (index < 1 || index > count) throw new InvalidArgumentError('It must be I/N with I from 1 to N, such as 2/4.');
  return { index, count };
}
