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
  /** The world sets it. */
  readonly input?: 'changing' | 'fixed';
  /** The verb whose calls record it. */
  readonly verb?: { readonly name: string; readonly meaning: Routine | Procedure };
}

/** A condition that was not understood is an input, named by its words. */
export const opaqueRelation = (text: string): Relation => ({
  key: `unknown ${JSON.stringify(text)}`,
  args: [],
  declared: true,
  input: 'changing',
});

export class Relations {
  private readonly verbs: ReadonlyMap<string, string>;

  constructor(
    private readonly domain: Domain,
    private readonly objects: Objects,
    private readonly isLibrary: (declaration: Declaration) => boolean,
    /** The words that the program's steps call. */
    private readonly called: ReadonlySet<string>,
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
      const { input } = stored;
      return stored.single
        ? { key: name, args: sorts.slice(0, -1), value: sorts.at(-1), declared, input }
        : { key: name, args: sorts, declared, input };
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

  /**
   * The words that a rule means by one: itself, and those of its routine that steps use. A routine with no effects may
   * only group words that take the same roles, like `enter` and `leave`. So there a word that steps use means itself alone.
   */
  synonyms(word: string): string[] {
    const { procedures, verbs } = this.domain;
    const routine = procedures.has(word) ? undefined : verbs.get(word);
    const hasEffects = routine?.ensures || routine?.creates.length || routine?.destroys.length;
    if (!routine || (!hasEffects && this.called.has(word))) return [word];
    return [
      word,
      ...[...this.called].filter((one) => one !== word && !procedures.has(one) && verbs.get(one) === routine),
    ];
  }

  /** The relations that a rule means by a participle, which is the first of them. */
  alike(name: string, arity: number): Relation[] {
    const words = this.synonyms(this.verbs.get(name) ?? '').slice(1);
    const own = this.find(name, arity);
    return own ? [own, ...(own.verb ? words.flatMap((word) => this.find(participle(word), arity) ?? []) : [])] : [];
  }

  /** The verb whose calls record a participle. */
  verbOf(name: string): string | undefined {
    return this.verbs.get(name);
  }

  private loose(type: string): Sort {
    return this.objects.sort(this.objects.isObject(type) ? THING : type);
  }
}
