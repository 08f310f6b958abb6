// The methods of an object and their parameters, which JavaScript tells only through their source.
import type { Parameter } from './protocol.js';

export type Callable = (...args: unknown[]) => unknown;

const hasClassSyntax = (value: unknown): boolean => typeof value === 'function' && /^class\b/.test(String(value));

/** Older code, and code compiled for ES5, has a plain function with its methods on its prototype. */
export const isClass = (value: unknown): boolean =>
  hasClassSyntax(value) || (typeof value === 'function' && Object.keys(value.prototype ?? {}).length > 0);

const PIECE = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|\/\*.*?\*\/|\/\/[^\n]*|./gs;

/** `text` starts just inside the opening parenthesis. */
function parameterList(text: string): Parameter[] {
  const parts = [''];
  let depth = 0;
  for (const [piece] of text.matchAll(PIECE)) {
    if (/^[)\]}]$/.test(piece) && --depth < 0) break;
    if (depth === 0 && piece === ',') parts.push('');
    else if (depth === 0 && !/^\/[*/]/.test(piece)) parts[parts.length - 1] += piece;
    if (/^[([{]$/.test(piece)) depth++;
  }
  return parts.flatMap((part) => {
    const name = /\.\.\.|[[{]|[\p{ID_Continue}$]+/u.exec(part)?.[0];
    return name ? [{ name, optional: name === '...' || part.includes('=') }] : [];
  });
}

export function parametersOf(callable: unknown): Parameter[] {
  const source = String(callable);
  // What `bind` gives has no source.
  if (source.includes('[native code]'))
    return Array.from({ length: (callable as Callable).length }, () => ({ name: '', optional: false }));
  if (!hasClassSyntax(callable)) return parameterList(source.slice(source.indexOf('(') + 1));
  const own = /(?:^|[{;}])\s*constructor\s*\(/m.exec(source);
  if (own) return parameterList(source.slice(own.index + own[0].length));
  const parent = Object.getPrototypeOf(callable);
  // An older base, such as EventEmitter, does not show which of its parameters may be left out.
  return hasClassSyntax(parent) ? parametersOf(parent) : [];
}

/** An object and the prototypes that `isOwn` accepts, each with its members. A nearer one hides a further one. */
export function membersOf(object: object, isOwn: (prototype: object) => boolean): Map<string, PropertyDescriptor> {
  const members = new Map<string, PropertyDescriptor>();
  for (let at: object | null = object; at && (at === object || isOwn(at)); at = Object.getPrototypeOf(at))
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(at)))
      if (name !== 'constructor' && !members.has(name)) members.set(name, member);
  return members;
}
