// An object's state as plain data.
import type { Datum } from '../../../machine/system.js';
import { privateFields } from './private-fields.js';
import { membersOf } from './reflect.js';

/** A getter may have no value in some states, as the top of an empty stack has none. */
function got(object: object, name: string): unknown {
  try {
    return Reflect.get(object, name);
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** `isOwn` tells the user's classes from those of Node and of packages. */
export function snapshotter(isOwn: (prototype: object) => boolean): (value: unknown) => Datum {
  const hasPrivate = new WeakMap<object, boolean>();

  function hiddenIn(object: object): [string, unknown][] {
    const prototype = Object.getPrototypeOf(object);
    if (!prototype || !isOwn(prototype) || hasPrivate.get(prototype) === false) return [];
    const fields = privateFields(object);
    hasPrivate.set(prototype, fields.length > 0);
    return fields;
  }

  /** Below the top, a getter that gives an object is passed over: it may make a new one without end. */
  function entriesOf(object: object, isTop: boolean): [string, unknown][] {
    const shown = [...membersOf(object, isOwn)].flatMap(([name, member]): [string, unknown][] => {
      const value = member.get ? got(object, name) : member.value;
      return typeof value === 'function' || (member.get && !isTop && isObject(value)) ? [] : [[name, value]];
    });
    const taken = new Set(shown.map(([name]) => name));
    const hidden = hiddenIn(object).map(([name, value]): [string, unknown] => [
      taken.has(name) ? `#${name}` : name,
      value,
    ]);
    return [...shown, ...hidden];
  }

  function datum(value: unknown, within: readonly object[]): Datum {
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
    if (typeof value === 'bigint') return Number(value);
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'symbol') return value.description ?? '';
    if (!isObject(value) || within.includes(value)) return null;
    if (value instanceof Date) return value.toJSON();
    const inner = (part: unknown): Datum => datum(part, [...within, value]);
    if (Array.isArray(value) || value instanceof Set) return [...value].map(inner);
    const entries = value instanceof Map ? [...value] : entriesOf(value, within.length === 0);
    const keyOf = (key: unknown): string => (isObject(key) ? JSON.stringify(inner(key)) : String(key));
    return Object.fromEntries(entries.map(([key, part]) => [keyOf(key), inner(part)]));
  }

  return (value) => datum(value, []);
}
