import { type Domain, isKindOf } from '../language/domain.js';
import { THING } from '../language/tree.js';
import type { Entry, Store, Template } from './store.js';
import { isSymbolic, type Truth, typeOf, type Value } from './values.js';

/** A store, and how to read it. */
export interface World<Note> {
  readonly store: Store<Note>;
  readonly domain: Domain;
  /** Whether such facts are false, rather than unknown, unless the store has them as true. */
  readonly closed: (relation: string, template: Template) => boolean;
  /** Told of each entry that an answer depends on. */
  readonly onRead?: (entry: Entry<Note>) => void;
}

export type Bindings = ReadonlyMap<string, Value>;

export function read<Note>(world: World<Note>, relation: string, template: Template): Entry<Note>[] {
  const entries = world.store.select(relation, template);
  for (const entry of entries) world.onRead?.(entry);
  return entries;
}

/** Whether a relation with so many arguments is a single-valued one, less its last. */
export function isFunction(domain: Domain, relation: string, arity: number): boolean {
  const declared = domain.relations.get(relation);
  return declared?.single === true && declared.types.length === arity + 1;
}

/** A named thing is of a kind only if it is declared to be. A symbolic one may be of a narrower kind than is known. */
export function isOfType(domain: Domain, value: Value, type: string): Truth {
  const own = typeOf(domain, value);
  if (type === THING || (own === 'Int' && type === 'Decimal')) return true;
  if (own !== undefined && isKindOf(domain, own, type)) return true;
  return isSymbolic(value) && (own === undefined || isKindOf(domain, type, own)) ? undefined : false;
}
