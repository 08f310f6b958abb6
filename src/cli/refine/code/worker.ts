// The thread in which the user's code runs, so that it can be stopped when it hangs.
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { workerData } from 'node:worker_threads';
import type { Observation } from '../../../machine/system.js';
import { type Exports, exportsOf, Unusable } from './exports.js';
import {
  type Answers,
  type Call,
  REPLIED,
  RETURNED,
  type Reply,
  type Request,
  type Setting,
  type Snapshot,
  type Start,
  type Trouble,
} from './protocol.js';
import { type Callable, isClass, membersOf, parametersOf } from './reflect.js';
import { snapshotter } from './snapshot.js';

const { file, port, signals } = workerData as Setting;
const source = readFileSync(file, 'utf8');

const ownership = new WeakMap<object, boolean>();
function isOwn(prototype: object): boolean {
  if (!ownership.has(prototype)) ownership.set(prototype, source.includes(String(prototype.constructor)));
  return ownership.get(prototype) === true;
}
const datumOf = snapshotter(isOwn);

let module: Exports;
let instance: Record<string, unknown>;
/** Thrown outside any call: by a timer, or by a promise that nobody awaited. */
let stray: { error: unknown } | undefined;

async function build({ args, fields }: Start): Promise<void> {
  const { maker } = module;
  instance = isClass(maker) ? Reflect.construct(maker, args) : await maker(...args);
  if (typeof instance !== 'object' || instance === null) throw new Unusable('its default export gives no object');
  for (const [name, value] of Object.entries(fields)) if (Object.hasOwn(instance, name)) instance[name] = value;
}

const invoke = ({ name, args }: Call): unknown =>
  (instance[name] as Callable)(...args.map((arg) => (typeof arg === 'object' ? structuredClone(arg) : arg)));

async function snapshot(returned?: unknown): Promise<Snapshot> {
  // A rejection that nobody handles comes to light only when the event loop turns.
  await setImmediate();
  if (stray) throw stray.error;
  const broken: string[] = [];
  for (const [name, holds] of Object.entries(module.invariants)) if (!(await holds(instance))) broken.push(name);
  return {
    fields: datumOf(instance) as Observation,
    returned: returned === instance ? null : datumOf(returned),
    broken,
  };
}

async function answer(request: Request): Promise<Answers[keyof Answers]> {
  switch (request.kind) {
    case 'load':
      module = exportsOf(await import(pathToFileURL(file).href));
      return { parameters: parametersOf(module.maker), calls: module.calls };
    case 'methods': {
      const methods = [...membersOf(instance, isOwn)].filter(([, { value }]) => typeof value === 'function');
      return Object.fromEntries(methods.map(([name, { value }]) => [name, parametersOf(value)]));
    }
    case 'call':
      return snapshot(await invoke(request.call));
    case 'replay':
      stray = undefined;
      await build(request.start);
      for (const call of request.calls) {
        const result = invoke(call);
        if (typeof result === 'object') await result;
        Atomics.add(signals, RETURNED, 1);
      }
      return snapshot();
  }
}

function troubleOf(error: unknown): Trouble {
  if (error instanceof Unusable) return { kind: 'unusable', message: error.message };
  if (error instanceof Error) return { kind: 'threw', message: `${error.name}: ${error.message}`, stack: error.stack };
  return { kind: 'threw', message: inspect(error) };
}

function reply(message: Reply<unknown>): void {
  port.postMessage(message);
  Atomics.store(signals, REPLIED, 1);
  Atomics.notify(signals, REPLIED);
}

process.setSourceMapsEnabled(true);
// Each call is made many times over, and the checker's own output must stay readable.
for (const stream of [process.stdout, process.stderr]) stream.write = () => true;
process.on('uncaughtException', (error) => {
  stray ??= { error };
});
process.on('exit', (code) => reply({ trouble: { kind: 'exited', message: `it called process.exit(${code})` } }));
port.on('message', async (request: Request) => {
  try {
    reply({ answer: await answer(request) });
  } catch (error) {
    reply({ trouble: troubleOf(error) });
  }
});
