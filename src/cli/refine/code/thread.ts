// Asks the user's code and waits. To the checker, an `async` method is then like any other, and a hang is an answer.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { type Answers, REPLIED, RETURNED, type Reply, type Request, type Setting } from './protocol.js';

// This path holds from src/ and from dist/ alike.
const WORKER = new URL('../../../../dist/cli/refine/code/worker.js', import.meta.url);

/** Loading reads packages, which may take far longer than any call. */
const LOAD_FACTOR = 5;
const HEAP_MB = 1024;

interface Running {
  readonly worker: Worker;
  readonly port: MessagePort;
  readonly signals: Int32Array;
}

export class Thread {
  private running: Running | undefined;

  constructor(
    private readonly file: string,
    private readonly seconds: number,
  ) {}

  ask<R extends Request>(request: R): Reply<Answers[R['kind']]> {
    if (!this.running && request.kind !== 'load') {
      const loaded = this.ask({ kind: 'load' });
      if ('trouble' in loaded) return loaded;
    }
    this.running ??= this.start();
    const { port, signals } = this.running;
    const seconds = this.seconds * (request.kind === 'load' ? LOAD_FACTOR : 1);
    signals.fill(0);
    port.postMessage(request);
    for (let returned = 0; Atomics.load(signals, REPLIED) === 0; returned = Atomics.load(signals, RETURNED)) {
      const waited = Atomics.wait(signals, REPLIED, 0, seconds * 1000);
      if (waited !== 'timed-out' || Atomics.load(signals, RETURNED) > returned) continue;
      this.stop();
      return { trouble: { kind: 'hung', message: `it did not return within ${seconds} s` } };
    }
    const reply = receiveMessageOnPort(port)?.message as Reply<Answers[R['kind']]>;
    if ('trouble' in reply && reply.trouble.kind === 'exited') this.stop();
    return reply;
  }

  stop(): void {
    void this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): Running {
    const { port1: port, port2 } = new MessageChannel();
    const signals = new Int32Array(new SharedArrayBuffer(8));
    const worker = new Worker(WORKER, {
      workerData: { file: this.file, port: port2, signals } satisfies Setting,
      transferList: [port2],
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // A thread that runs out of memory has been reported as hanging by the time that this fires.
    worker.on('error', () => undefined).unref();
    return { worker, port, signals };
  }
}
