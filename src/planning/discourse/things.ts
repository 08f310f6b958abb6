// The things of a text, each under a name of its own, and whether each can act.
import type { Pronoun } from '../../english/frames/frame.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { safeName } from '../../language/names.js';
import type { Kinds } from './kinds.js';
import type { Naming } from './naming.js';

export interface Thing extends Naming {
  readonly name: string;
  readonly type: string;
  readonly plural: boolean;
}

/** A noun that the library lacks, and that is mostly used of people, is `someone` once it acts, and `either` till then. */
export type Animacy =
  'person' | 'someone' | 'either' | 'animal' | 'organisation' | 'system' | 'agent' | 'time' | 'process' | 'thing';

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

export const isAgent = (animacy: Animacy): boolean =>
  !['time', 'process', 'thing', 'either', 'animal'].includes(animacy);

export class Things {
  private readonly byName = new Map<string, Thing>();
  private readonly namesakes = new Map<string, number>();
  /** Those that the text shows doing something, though the library does not know their noun. */
  private readonly actors = new Set<Thing>();
  /** Whether the text has called each "he" or "she". */
  readonly genders = new Map<Thing, Pronoun>();

  constructor(
    readonly kinds: Kinds,
    private readonly mayNameSomeone: (noun: string) => boolean,
    private readonly renamed: ReadonlyMap<string, string>,
  ) {}

  get all(): Thing[] {
    return [...this.byName.values()];
  }

  /** The thing of this name, which is new unless the name is in use. `distinct` asks for a new one regardless. */
  introduce(naming: Naming, type: string, plural: boolean, distinct = false): Thing {
    const wanted = safeName(naming.words);
    const known = this.byName.get(wanted);
    if (known && !distinct) return known;
    const count = (this.namesakes.get(wanted) ?? 1) + 1;
    if (known) this.namesakes.set(wanted, count);
    const name = known ? `${wanted}_${count}` : wanted;
    const thing = {
      name: this.renamed.get(name) ?? name,
      ...naming,
      type: this.kinds.domain.objects.get(name) ?? type,
      plural,
    };
    this.byName.set(name, thing);
    return thing;
  }

  /** A participant that no noun names, such as the reader. */
  implied(name: string, type: string): Thing {
    return this.introduce({ noun: name, qualifiers: [], participles: [], adjectives: [], words: name }, type, false);
  }

  sawActing(thing: Thing): void {
    this.actors.add(thing);
  }

  animacy(thing: Thing): Animacy {
    const body = thing.owner && this.kinds.domain.nouns.get(thing.owner);
    if (body === 'Organisation' && REFERENCE_WORDS.of(thing.noun).includes('leader')) return 'person';
    const listed = this.kinds
      .ancestry(thing.type)
      .map((type) => ANIMACY[type])
      .find((animacy) => animacy !== undefined);
    if (listed !== undefined && listed !== 'thing' && listed !== 'agent') return listed;
    const isUnknown = !this.kinds.domain.nouns.has(thing.noun);
    if (isUnknown && this.mayNameSomeone(thing.noun)) return this.actors.has(thing) ? 'someone' : 'either';
    if (listed === 'agent' || this.actors.has(thing)) return 'agent';
    return isUnknown && this.kinds.taxonomy.isAnimal(thing.noun) ? 'animal' : 'thing';
  }

  /** Its word is one for a person, but it may be a company or a program. */
  isParty(thing: Thing): boolean {
    return REFERENCE_WORDS.of(thing.noun).includes('party') && !this.genders.has(thing);
  }

  isAgent(thing: Thing): boolean {
    return isAgent(this.animacy(thing));
  }
}
