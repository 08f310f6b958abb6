// What a stack of programs declares, indexed by name. A later declaration replaces an earlier one of that name.

import { MultiDirectedGraph } from 'graphology';
import { participle } from '../english/participle.js';
import { concatenated } from '../source/collections.js';
import { memoised } from '../source/memo.js';
import { type Declaration, type Procedure, type Program, type Routine, THING } from './tree.js';

type Of<Kind> = Extract<Declaration, { kind: Kind }>;

export const NUMBER_TYPES: readonly string[] = ['Int', 'Decimal'];
export const VALUE_TYPES: readonly string[] = [...NUMBER_TYPES, 'String', 'Bool'];

export interface Domain {
  /** An edge runs from a type to its parent (`is`) and to its whole (`part`). */
  readonly types: MultiDirectedGraph<Record<string, never>, { link: 'is' | 'part' }>;
  /** A noun to the type that lists it among its words. */
  readonly nouns: ReadonlyMap<string, string>;
  readonly enumerations: ReadonlyMap<string, readonly string[]>;
  /** The type of each named object, constant and listed value. */
  readonly objects: ReadonlyMap<string, string>;
  readonly relations: ReadonlyMap<string, Of<'relation'>>;
  readonly derivations: readonly Of<'derive'>[];
  readonly constraints: readonly Of<'constraint' | 'property'>[];
  /** Each routine under every name that calls it. */
  readonly verbs: ReadonlyMap<string, Routine>;
  /** A past participle to the verb whose calls record it. */
  readonly participles: ReadonlyMap<string, string>;
  readonly procedures: ReadonlyMap<string, Procedure>;
}

/** The name under which one of a routine's words is called. */
export const verbName = (word: string): string => word.replace(/[\s-]+/g, '_');

const ofKind = <Kind extends Declaration['kind']>(all: readonly Declaration[], kind: Kind): Of<Kind>[] =>
  all.filter((declaration): declaration is Of<Kind> => declaration.kind === kind);

const lastOfEach = <T>(items: readonly T[], key: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

function typeGraph(all: readonly Declaration[]): Domain['types'] {
  const graph: Domain['types'] = new MultiDirectedGraph();
  for (const name of [THING, ...VALUE_TYPES, ...ofKind(all, 'enumeration').map(({ name }) => name)])
    graph.mergeNode(name);
  const declared = new Map<string, Of<'type'>>();
  for (const type of ofKind(all, 'type')) for (const name of type.names) declared.set(name, type);
  for (const [name, { parent = THING, whole }] of declared) {
    if (name !== THING) graph.mergeEdge(name, parent, { link: 'is' });
    if (whole !== undefined) graph.mergeEdge(name, whole, { link: 'part' });
  }
  return graph;
}

function objectTypes(declaration: Declaration): [string, string][] {
  if (declaration.kind === 'enumeration') return declaration.values.map((value) => [value, declaration.name]);
  if (declaration.kind === 'object') return declaration.names.map((name) => [name, declaration.type]);
  return declaration.kind === 'constant' ? [[declaration.name, declaration.type]] : [];
}

/** The library has thousands of words and never changes, so each program's are indexed once. */
const wordsOf = memoised(({ declarations }: Program): Pick<Domain, 'nouns' | 'verbs' | 'participles'> => {
  const verbs = new Map(
    ofKind(declarations, 'routine').flatMap((routine) =>
      [routine.name, ...routine.words].map((word) => [verbName(word), routine] as const),
    ),
  );
  return {
    nouns: new Map(
      ofKind(declarations, 'type').flatMap(({ names: [name = THING], words }) =>
        words.map((word) => [word, name] as const),
      ),
    ),
    verbs,
    participles: new Map([...verbs.keys()].map((verb) => [participle(verb), verb])),
  };
});

function merged<Value>(maps: readonly ReadonlyMap<string, Value>[]): ReadonlyMap<string, Value> {
  const [first = new Map<string, Value>(), ...later] = maps.filter(({ size }) => size > 0);
  if (later.length === 0) return first;
  const all = new Map(first);
  for (const map of later) for (const [word, value] of map) all.set(word, value);
  return all;
}

function indexed(programs: readonly Program[]): Domain {
  const all = concatenated(programs.map((program) => program.declarations));
  const words = programs.map(wordsOf);
  const constraints = all.filter((one): one is Of<'constraint' | 'property'> => one.kind === 'constraint');
  return {
    types: typeGraph(all),
    nouns: merged(words.map(({ nouns }) => nouns)),
    enumerations: new Map(ofKind(all, 'enumeration').map(({ name, values }) => [name, values])),
    objects: new Map(all.flatMap(objectTypes)),
    relations: new Map(ofKind(all, 'relation').map((relation) => [relation.name, relation])),
    derivations: ofKind(all, 'derive'),
    constraints: lastOfEach(constraints, (constraint) => constraint.name ?? constraint),
    verbs: merged(words.map(({ verbs }) => verbs)),
    participles: merged(words.map(({ participles }) => participles)),
    procedures: new Map(ofKind(all, 'procedure').map((procedure) => [procedure.name, procedure])),
  };
}

const lastIndexed = new WeakMap<Program, { programs: readonly Program[]; domain: Domain }>();

/** Many stages ask for the domain of the same programs, so the topmost keeps it. */
export function domainOf(programs: readonly Program[]): Domain {
  const top = programs.at(-1);
  const known = top && lastIndexed.get(top);
  if (known?.programs.length === programs.length && known.programs.every((one, i) => one === programs[i]))
    return known.domain;
  const domain = indexed(programs);
  if (top) lastIndexed.set(top, { programs: [...programs], domain });
  return domain;
}

/** A type and all that it reaches over links of one kind, the nearest first. */
function reach({ types }: Domain, type: string, link: 'is' | 'part'): string[] {
  const reached = new Set([type]);
  for (const from of reached) {
    if (!types.hasNode(from)) continue;
    types.forEachOutEdge(from, (_edge, attributes, _source, target) => {
      if (attributes.link === link) reached.add(target);
    });
  }
  return [...reached];
}

const ancestriesIn = memoised((_: Domain['types']) => new Map<string, readonly string[]>());

/** The type itself, its parent, and so on up. */
export function ancestry(domain: Domain, type: string): readonly string[] {
  const known = ancestriesIn(domain.types);
  const kinds = known.get(type) ?? reach(domain, type, 'is');
  known.set(type, kinds);
  return kinds;
}

export const isKindOf = (domain: Domain, type: string, wider: string): boolean =>
  ancestry(domain, type).includes(wider);

export const isPartOf = (domain: Domain, part: string, whole: string): boolean =>
  ancestry(domain, part).some((kind) =>
    reach(domain, kind, 'part').some((of) => of !== kind && isKindOf(domain, whole, of)),
  );
