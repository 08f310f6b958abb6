// What a worker thread runs. The files are handed over and not copied, since they can come to hundreds of megabytes.
import { Tinypool } from 'tinypool';
import { type Job, runJob } from './job.js';

export default async function work(job: Job): Promise<unknown> {
  const product = await runJob(job);
  const buffers = 'files' in product ? Object.values(product.files).map(({ buffer }) => buffer) : [];
  return Tinypool.move({ [Tinypool.transferableSymbol]: buffers, [Tinypool.valueSymbol]: product } as never);
}
