// The thread in which the user's code runs, so that it can be stopped when it hangs.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { workerData } from 'node:worker_threads';
import type { Observation } from '../../../machine/system.js';
import { type Exports, exportsOf, isInPackage, Unusable } from './exports.js';
import { Objects } from './objects.js';
import {
  type Answers,
  type CallFailure,
  REPLIED,
  RETURNED,
  type Reply,
  type Request,
  type Setting,
  type Snapshot,
} from './protocol.js';
import { membersOf, parametersOf } from './reflect.js';
import { snapshotter } from './snapshot.js';

const { file, port, signals } = workerData as Setting;
/** The bundle, and the user's CommonJS files that were left out of it. */
const sources = (): string[] =>
  [file, ...Object.keys(createRequire(file).cache)]
    .filter((path) => !isInPackage(path))
    .map((path) => readFileSync(path, 'utf8'));

const ownership = new WeakMap<object, boolean>();
function isOwn(prototype: object): boolean {
  if (!ownership.has(prototype))
    ownership.set(
      prototype,
      sources().some((text) => text.includes(String(prototype.constructor))),
    );
  return ownership.get(prototype) === true;
}
const datumOf = snapshotter(isOwn);

let module: Exports;
let objects: Objects;
/** Thrown outside any call: by a timer, or by a promise that nobody awaited. */
let stray: { error: unknown } | undefined;

async function snapshot(returned?: unknown): Promise<Snapshot> {
  // A rejection that nobody handles comes to light only when the event loop turns.
  await setImmediate();
  if (stray) throw stray.error;
  const broken: string[] = [];
  const instances = [...objects.all.values()];
  for (const [name, holds] of Object.entries(module.invariants))
    if (!(await Promise.all(instances.map((instance) => holds(instance)))).every(Boolean)) broken.push(name);
  return {
    fields: objects.fields(datumOf),
    returned: instances.some((instance) => instance === returned) ? null : datumOf(returned),
    broken,
  };
}

async function answer(request: Request): Promise<Answers[keyof Answers]> {
  switch (request.kind) {
    case 'load':
      module = exportsOf(await import(pathToFileURL(file).href));
      return { name: module.maker.name, parameters: parametersOf(module.maker), calls: module.calls };
    case 'methods': {
      const specimen = await objects.specimen();
      const members = [...membersOf(specimen, isOwn)].filter(([, { value }]) => typeof value === 'function');
      const methods = Object.fromEntries(members.map(([name, { value }]) => [name, parametersOf(value)]));
      return { methods, fields: Object.keys(datumOf(specimen) as Observation) };
    }
    case 'call':
      return snapshot(await objects.invoke(request.call));
    case 'replay':
      stray = undefined;
      objects = new Objects(module.maker, request.start);
      await objects.begin();
      for (const call of request.calls) {
        try {
          const result = objects.invoke(call);
          if (typeof result === 'object') await result;
        } catch (error) {
          if (!call.throws) throw error;
        }
        Atomics.add(signals, RETURNED, 1);
      }
      return snapshot();
  }
}

function troubleOf(error: unknown): CallFailure {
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
    const after = request.kind === 'call' && !stray ? await snapshot(false).catch(() => undefined) : undefined;
    reply({ trouble: { ...troubleOf(error), after } });
  }
});
