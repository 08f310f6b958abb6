// The things that a text speaks of, and the mentions that a later reference can pick up.
import type { Clause } from '../../english/clauses/clause.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import type { Vocabulary } from '../vocabulary.js';
import type { Naming } from './naming.js';

export interface Thing extends Naming {
  readonly name: string;
  readonly type: string;
  readonly plural: boolean;
}

/** Where a phrase stands in its clause. `inner` is inside another phrase. */
export type Position = 'subject' | 'object' | 'indirect' | 'oblique' | 'inner';

export interface Mention {
  readonly term: Expression;
  /** What it may mean, the likeliest first. A coordination has all its members. */
  readonly things: readonly Thing[];
  readonly plural: boolean;
  /** Its head, or the pronoun that it is. */
  readonly word?: string;
  /** It stands in a branch that may not be taken. */
  readonly hypothetical?: boolean;
  /** It is new in that branch, and so does not exist in the other. */
  readonly supposed?: boolean;
  readonly position: Position;
  readonly clause: Clause;
  /** Counted through the document. */
  readonly sentence: number;
  readonly section: number;
  /** It is the "each X" of a loop. */
  readonly distributive: boolean;
}

/** A noun that the library lacks, and that is mostly used of people, is `someone` once it acts, and `either` till then. */
export type Animacy =
  'person' | 'someone' | 'either' | 'organisation' | 'system' | 'agent' | 'time' | 'process' | 'thing';

const ANIMACY: Readonly<Record<string, Animacy>> = {
  Person: 'person',
  Organisation: 'organisation',
  System: 'system',
  // A pump or a van can act, but is handled far more often.
  Vehicle: 'thing',
  Equipment: 'thing',
  Agent: 'agent',
  Time: 'time',
  Process: 'process',
};

export class Things {
  private readonly byName = new Map<string, Thing>();
  private readonly namesakes = new Map<string, number>();
  /** Those that the text shows doing something, though the library does not know their noun. */
  private readonly actors = new Set<Thing>();

  constructor(private readonly vocabulary: Vocabulary) {}

  get all(): Thing[] {
    return [...this.byName.values()];
  }

  get(name: string): Thing | undefined {
    return this.byName.get(name);
  }

  /** The thing of this name, which is new unless the name is in use. `distinct` asks for a new one regardless. */
  introduce(naming: Naming, type: string, plural: boolean, distinct = false): Thing {
    const wanted = safeName(naming.words);
    const known = this.byName.get(wanted);
    if (known && !distinct) return known;
    const taken = known !== undefined || this.vocabulary.isValue(wanted);
    const count = (this.namesakes.get(wanted) ?? 1) + 1;
    if (taken) this.namesakes.set(wanted, count);
    const name = taken ? `${wanted}_${count}` : wanted;
    const thing = { ...naming, name, type: this.vocabulary.domain.objects.get(name) ?? type, plural };
    this.byName.set(name, thing);
    this.vocabulary.objects.add(name);
    return thing;
  }

  /** A participant that no noun names, such as the reader. */
  implied(name: string, type: string): Thing {
    return this.introduce({ noun: name, qualifiers: [], participles: [], words: name }, type, false);
  }

  sawActing(thing: Thing): void {
    this.actors.add(thing);
  }

  animacy(thing: Thing): Animacy {
    const ancestry = this.vocabulary.ancestry(thing.type);
    const listed = ancestry.map((type) => ANIMACY[type]).find((animacy) => animacy !== undefined);
    if (listed !== undefined && listed !== 'thing' && listed !== 'agent') return listed;
    const isUnknown = !this.vocabulary.domain.nouns.has(thing.noun);
    if (isUnknown && this.vocabulary.mayNameSomeone(thing.noun)) return this.actors.has(thing) ? 'someone' : 'either';
    return listed === 'agent' || this.actors.has(thing) ? 'agent' : 'thing';
  }

  isAgent(thing: Thing): boolean {
    return !['time', 'process', 'thing', 'either'].includes(this.animacy(thing));
  }
}
