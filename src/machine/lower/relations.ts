// What a name means when it is used with so many arguments.
import { participle } from '../../english/participle.js';
import type { Domain } from '../../language/domain.js';
import { type Declaration, type Procedure, type Routine, THING } from '../../language/tree.js';
import type { Sort } from '../machine.js';
import type { Objects } from './objects.js';

export interface Relation {
  /** The name of its variable: `sent` for the state that a call records, and `sent/3` for the event. */
  readonly key: string;
  readonly args: readonly Sort[];
  /** The sort of a `single` relation's last argument, which is not among `args`. */
  readonly value?: Sort;
  /** The user declared it, so its types are meant. Those of the library are loose: a bindery may well hold a book. */
  readonly declared: boolean;
  /** The verb whose calls record it. */
  readonly verb?: { readonly name: string; readonly meaning: Routine | Procedure };
}

export class Relations {
  private readonly verbs: ReadonlyMap<string, string>;

  constructor(
    private readonly domain: Domain,
    private readonly objects: Objects,
    private readonly isLibrary: (declaration: Declaration) => boolean,
  ) {
    this.verbs = new Map([
      ...domain.participles,
      ...[...domain.procedures.keys()].map((name) => [participle(name), name] as const),
    ]);
  }

  /** A stored relation, with a `single` one's value counted among its arguments. */
  find(name: string, arity: number): Relation | undefined {
    const stored = this.domain.relations.get(name);
    if (stored?.types.length === arity) {
      const declared = !this.isLibrary(stored);
      const sorts = stored.types.map((type) => (declared ? this.objects.sort(type) : this.loose(type)));
      return stored.single
        ? { key: name, args: sorts.slice(0, -1), value: sorts.at(-1), declared }
        : { key: name, args: sorts, declared };
    }
    const verb = this.verbs.get(name);
    const meaning = verb && (this.domain.procedures.get(verb) ?? this.domain.verbs.get(verb));
    if (!meaning || arity > meaning.parameters.length) return undefined;
    const sorts = meaning.parameters.map(({ type }) => this.loose(type));
    const args = arity === 1 ? [sorts[1] ?? (sorts[0] as Sort)] : sorts.slice(0, arity);
    const key = arity === 1 && !stored ? name : `${name}/${arity}`;
    return { key, args, declared: false, verb: { name: verb, meaning } };
  }

  /** A `single` relation, applied to all but its last argument. */
  findFunction(name: string, arity: number): Relation | undefined {
    return this.domain.relations.get(name)?.single ? this.find(name, arity + 1) : undefined;
  }

  private loose(type: string): Sort {
    return this.objects.sort(this.objects.isObject(type) ? THING : type);
  }
}
