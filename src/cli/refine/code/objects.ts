// The user's object, or one of them for each thing, as the thread in which they run keeps them.
import type { Datum, Observation } from '../../../machine/system.js';
import { CONSTRUCT } from '../../../refinement/names.js';
import { Unusable } from './exports.js';
import type { Call, Start } from './protocol.js';
import { type Callable, isClass } from './reflect.js';

export type Instance = Record<string, unknown>;

/** A collaborator that takes any call and does nothing. It has no `then`, so that to await it ends. */
const standIn: unknown = new Proxy(() => undefined, {
  get: (_, key) => (key === 'then' || typeof key === 'symbol' ? undefined : standIn),
  apply: () => undefined,
});

const SOLE = '';

export class Objects {
  readonly all = new Map<string, Instance>();

  constructor(
    private readonly maker: Callable,
    private readonly start: Start,
  ) {}

  /** Builds the object, unless there is to be one for each thing. */
  async begin(): Promise<void> {
    if (this.start.identity === undefined) this.all.set(SOLE, await this.build(SOLE));
  }

  /** One to show what methods and fields they have. */
  async specimen(): Promise<Instance> {
    return this.all.get(SOLE) ?? this.build('specimen');
  }

  /** A thing that has no object yet can only be built, and one that has cannot be built again. */
  invoke({ name, args }: Call): unknown {
    const copies = args.map((arg) => (typeof arg === 'object' ? structuredClone(arg) : arg));
    const id = this.start.identity === undefined ? SOLE : String(copies.shift());
    const instance = this.all.get(id);
    if (name !== CONSTRUCT) return instance ? (instance[name] as Callable)(...copies) : false;
    return instance ? false : this.build(id).then((built) => void this.all.set(id, built));
  }

  /** With one object for each thing, a field is a table by thing. */
  fields(datumOf: (value: unknown) => Datum): Observation {
    const sole = this.all.get(SOLE);
    if (sole) return datumOf(sole) as Observation;
    const tables: Record<string, Record<string, Datum>> = {};
    for (const id of [...this.all.keys()].sort())
      for (const [name, value] of Object.entries(datumOf(this.all.get(id)) as Observation))
        tables[name] = { ...tables[name], [id]: value };
    return tables;
  }

  private async build(id: string): Promise<Instance> {
    const { args: given, fields, standIns = [], identity } = this.start;
    const args = given.map((arg, i) => (i === identity ? id : standIns.includes(i) ? standIn : arg));
    const instance = isClass(this.maker) ? Reflect.construct(this.maker, args) : await this.maker(...args);
    if (typeof instance !== 'object' || instance === null) throw new Unusable('its default export gives no object');
    for (const [name, value] of Object.entries(fields)) if (Object.hasOwn(instance, name)) instance[name] = value;
    return instance;
  }
}
