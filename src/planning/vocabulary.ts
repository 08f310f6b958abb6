// The domain as planning sees it: what the library and the user declared, and what the text has added so far.
import { participle } from '../english/participle.js';
import { ancestry, type Domain, VALUE_TYPES } from '../language/domain.js';
import { safeName, typeName } from '../language/names.js';
import { type Declaration, type Parameter, type Routine, THING } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { applied, named, not } from './expressions.js';

const NOWHERE: Span = { start: 0, end: 0 };
const PLAIN = { comments: [], span: NOWHERE } as const;

const role = (name: string, optional: boolean): Parameter => ({ name, type: THING, optional, span: NOWHERE });

export interface Enumeration {
  readonly type: string;
  /** The single-valued relation that gives a thing's value. */
  readonly relation: string;
  /** Each value's words, to its name. */
  readonly values: ReadonlyMap<string, string>;
  /** The noun of what has such a value. */
  readonly bearer?: string;
}

export class Vocabulary {
  private readonly types = new Map<string, { parent: string; whole?: string }>();
  private readonly relations = new Map<string, { types: readonly string[]; single: boolean }>();
  private readonly routines = new Map<string, Routine>();
  private readonly derived = new Set<string>();
  /** The types and relations that the text lays down in so many words. */
  readonly stated = new Set<string>();
  readonly enumerations: Enumeration[] = [];
  /** The verbs that a rule of the text speaks of, which makes them as good as listed. */
  readonly ruled = new Set<string>();
  /** The names of the text's things. */
  readonly objects = new Set<string>();

  constructor(
    readonly domain: Domain,
    readonly mayNameSomeone: (noun: string) => boolean,
  ) {
    for (const { name, types, single } of domain.relations.values()) {
      const type = types.at(-1) ?? THING;
      const values = single && types.length === 2 ? domain.enumerations.get(type) : undefined;
      if (values) this.enumerations.push({ type, relation: name, values: new Map(values.map((one) => [one, one])) });
    }
  }

  hasType(name: string): boolean {
    return this.types.has(name) || this.domain.types.hasNode(name);
  }

  ancestry(type: string): readonly string[] {
    const parent = this.types.get(type)?.parent;
    return parent === undefined ? ancestry(this.domain, type) : [type, ...this.ancestry(parent)];
  }

  /** The type of a noun with these words before it: "petty cash claim" is a cash claim, which is a claim. */
  typeOf(words: readonly string[]): string {
    const name = typeName(words.join(' '));
    const listed = this.domain.nouns.get(words.join(' '));
    const parent = listed ?? (words.length > 1 ? this.typeOf(words.slice(1)) : THING);
    const isValue = VALUE_TYPES.includes(name) || this.enumerations.some(({ type }) => type === name);
    if (isValue || this.domain.enumerations.has(name)) return parent;
    if (!this.hasType(name)) this.types.set(name, { parent });
    return name;
  }

  /** Records that one type is a kind, or a part, of another, unless that is known or would close a circle. */
  relate(type: string, link: { parent: string } | { whole: string }): void {
    const own = this.types.get(type);
    this.stated.add(type);
    if (own && !('parent' in link && this.ancestry(link.parent).includes(type)))
      this.types.set(type, { ...own, ...link });
  }

  /** A type that the library does not know, and whose things act, is a kind of agent. */
  animate(type: string): void {
    const root = this.ancestry(type).at(-2) ?? '';
    const own = this.types.get(root);
    if (own && this.hasType('Agent')) this.types.set(root, { ...own, parent: 'Agent' });
  }

  /** The name of the relation that has these words and arguments. */
  relation(words: string, types: readonly string[], single = false): string {
    const name = safeName(words);
    const known = this.relations.get(name) ?? this.domain.relations.get(name);
    if (known && (known.types.length !== types.length || known.single !== single))
      return this.relation(`${name} ${types.length > 1 ? 'of' : 'now'}`, types, single);
    if (!known) this.relations.set(name, { types, single });
    return name;
  }

  /** A relation that the text lays down, which is declared even if nothing uses it. */
  declareRelation(words: string, types: readonly string[], single: boolean): void {
    this.stated.add(this.relation(words, types, single));
  }

  /** Records that the text defines a state, which then needs no relation. */
  derive(name: string): void {
    this.derived.add(name);
  }

  enumerate(attribute: string, words: readonly string[], bearer?: string): Enumeration {
    const known = this.enumerations.find(({ values }) => [...values.keys()].join() === words.join());
    if (known?.relation === safeName(attribute)) return known;
    const wanted = typeName(attribute.replaceAll('_', ' '));
    const isIdle =
      !this.objects.has(safeName(attribute)) && ![...this.types.values()].some(({ parent }) => parent === wanted);
    if (isIdle) this.types.delete(wanted);
    const type =
      this.hasType(wanted) || this.enumerations.some((one) => one.type === wanted)
        ? `${wanted}Value${this.enumerations.length || ''}`
        : wanted;
    const taken = (name: string): boolean =>
      this.isValue(name) || this.domain.objects.has(name) || this.objects.has(name);
    const values = words.map(
      (value) =>
        [value, taken(safeName(value)) ? safeName(`${attribute.split(' ')[0]} ${value}`) : safeName(value)] as const,
    );
    const again = this.enumerations.some(({ relation }) => relation === safeName(attribute));
    const relation = this.relation(again ? `${attribute} ${this.enumerations.length}` : attribute, [THING, type], true);
    const enumeration = { type, relation, values: new Map(values), ...(bearer !== undefined && { bearer }) };
    this.enumerations.push(enumeration);
    return enumeration;
  }

  isValue(name: string): boolean {
    return this.enumerations.some(({ values }) => [...values.values()].includes(name));
  }

  isListed(verb: string): boolean {
    return this.domain.verbs.has(verb);
  }

  /** The routine that a verb calls. An unlisted verb gets one that marks its object as done. */
  routine(verb: string): Routine {
    const known = this.domain.verbs.get(verb) ?? this.routines.get(verb);
    if (known) return known;
    const routine = this.guess(verb);
    this.routines.set(verb, routine);
    return routine;
  }

  /** `re-` does its stem again; `un-` and `de-` undo it. */
  private guess(name: string): Routine {
    const [, prefix, stem = ''] = /^(re|un|de)_?(.{3,})$/.exec(name) ?? [];
    const related = this.domain.verbs.get(stem) ?? this.routines.get(stem);
    const done = applied(participle(stem), [named('object', NOWHERE)], NOWHERE);
    const plain: Routine = {
      ...PLAIN,
      kind: 'routine',
      name,
      parameters: [role('actor', false), role('object', true), role('recipient', true)],
      words: [],
      creates: [],
      destroys: [],
      repeatable: prefix === 're',
    };
    if (!related) return plain;
    return prefix === 're' ? { ...plain, ensures: done } : { ...plain, presumes: done, ensures: not(done) };
  }

  declarations(): Declaration[] {
    const recorded = new Set([...this.routines.keys()].map(participle));
    const isRecorded = (name: string): boolean =>
      recorded.has(name) || this.domain.participles.has(name) || this.derived.has(name);
    return [
      ...[...this.types].map(
        ([name, { parent, whole }]): Declaration => ({
          ...PLAIN,
          kind: 'type',
          names: [name],
          words: [],
          ...(parent !== THING && { parent }),
          ...(whole !== undefined && { whole }),
        }),
      ),
      ...this.enumerations
        .filter(({ type }) => !this.domain.enumerations.has(type))
        .map(
          ({ type, values }): Declaration => ({
            ...PLAIN,
            kind: 'enumeration',
            name: type,
            values: [...values.values()],
          }),
        ),
      ...[...this.relations]
        .filter(([name, { types }]) => !(types.length === 1 && isRecorded(name)))
        .map(([name, relation]): Declaration => ({ ...PLAIN, kind: 'relation', name, ...relation })),
      ...this.routines.values(),
    ];
  }
}
