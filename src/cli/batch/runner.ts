// Where jobs run: here, or on worker threads, each of which loads the model once and can be stopped.
import { availableParallelism } from 'node:os';
import { FileError } from '../../source/finding.js';
import { collectSooner } from '../engine.js';
import { labelOf, STANDARD_INPUT } from '../files.js';
import type { CompileOptions } from '../options.js';
import { type Input, statOf } from './inputs.js';
import type { Job, Product } from './job.js';

export interface Runner {
  /** How many jobs may run at once. */
  readonly lanes: number;
  /** Aborted by Ctrl-C. */
  readonly interruption: AbortSignal;
  run(job: Job): Promise<Product>;
  close(): Promise<void>;
}

const SMALL_BYTES = 64 * 1024;
const SECONDS_A_MEGABYTE = 300;
/** Each worker holds its own copy of the model. */
const MOST_JOBS = 8;
const SIGNALS = ['SIGINT', 'SIGTERM'];

const sizeOf = (path: string): number => (path === STANDARD_INPUT ? 0 : Number(statOf(path)?.size ?? 0));

/** It leaves Ctrl-C alone, since a handler could not run while this thread compiles. */
const inThisThread = (): Runner => ({
  lanes: 1,
  interruption: new AbortController().signal,
  run: async (job) => (await import('./job.js')).runJob(job),
  close: async () => {},
});

async function onWorkers(lanes: number, timeout: number | undefined): Promise<Runner> {
  const { Tinypool } = await import('tinypool');
  const filename = new URL('../../../dist/cli/batch/worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: lanes, maxThreads: lanes });
  // A worker that is stopped between jobs has no job to fail.
  pool.on('error', () => {});
  const interruption = new AbortController();
  const running = new Set<AbortController>();
  const interrupt = (): void => {
    for (const controller of [interruption, ...running]) controller.abort();
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  const run = async (job: Job): Promise<Product> => {
    const seconds = timeout ?? SECONDS_A_MEGABYTE * Math.max(1, Math.ceil(sizeOf(job.path) / 2 ** 20));
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), seconds * 1000);
    running.add(controller);
    try {
      return await pool.run(job, { signal: controller.signal });
    } catch (error) {
      const late = { message: `it took longer than the limit of ${seconds} s`, hint: 'split it, or raise --timeout.' };
      const died = { message: `its worker stopped (${(error as Error).message})` };
      throw new FileError(labelOf(job.path), controller.signal.aborted ? late : died);
    } finally {
      clearTimeout(timer);
      running.delete(controller);
    }
  };
  const close = async (): Promise<void> => {
    await pool.destroy();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  return { lanes, interruption: interruption.signal, run, close };
}

export async function runnerFor(inputs: readonly Input[], { jobs, timeout, watch }: CompileOptions): Promise<Runner> {
  const areSmall = inputs.every(({ path }) => sizeOf(path) <= SMALL_BYTES);
  if (!areSmall) collectSooner();
  if (inputs.length <= 1 && areSmall && !timeout && !watch) return inThisThread();
  const lanes = Math.min(jobs ?? Math.min(availableParallelism(), MOST_JOBS), Math.max(1, inputs.length));
  return onWorkers(lanes, timeout);
}
