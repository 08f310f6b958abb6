// What a module offers: the thing to build, and optionally its `invariants` and the `calls` to try.
import type { Answers } from './protocol.js';
import { type Callable, isClass } from './reflect.js';

export interface Exports {
  /** A class, or an adapter: a function that gives an object. */
  readonly maker: Callable;
  readonly invariants: Readonly<Record<string, Callable>>;
  readonly calls: Answers['load']['calls'];
}

export class Unusable extends Error {}

type Module = Record<string, unknown>;

export function exportsOf(loaded: Module): Exports {
  // A CommonJS module's exports all arrive as the default one.
  const module = typeof loaded.default === 'object' ? (loaded.default as Module) : loaded;
  const classes = Object.values(module).filter(isClass);
  const maker = module.default ?? (classes.length === 1 ? classes[0] : undefined);
  if (typeof maker !== 'function')
    throw new Unusable('its default export must be a class, or a function that gives an object with methods');
  const { invariants = {}, calls = {} } = module as Partial<Exports>;
  if (Object.values(invariants).some((one) => typeof one !== 'function'))
    throw new Unusable('`invariants` must be an object of functions, as in { positive: (account) => account.sum > 0 }');
  if (Object.values(calls).some((lists) => !Array.isArray(lists) || !lists.every(Array.isArray)))
    throw new Unusable('`calls` must give each method a list of argument lists, as in { pay: [[5], [100]] }');
  return { maker: maker as Callable, invariants, calls };
}

export const isInPackage = (path: string): boolean => /[\\/]node_modules[\\/]/.test(path);
