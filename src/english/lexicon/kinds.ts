// Which noun is a kind of which, by WordNet: a mare is a horse. `models/build-kinds.ts` derives the table.

const REALMS = ['animal', 'object', 'text'] as const;

/** An `object` is anything else that can be touched. A `text` is something said or written. */
export type Realm = (typeof REALMS)[number];

export interface Sense {
  readonly realm: Realm;
  readonly words: readonly string[];
  readonly wider: Sense | undefined;
}

/** One line a sense, under the wider one: its depth, its realm and its words, each with a space after it. */
export function printKinds(senses: readonly Sense[]): string {
  const below = new Map<Sense | undefined, Sense[]>();
  for (const sense of senses) below.set(sense.wider, [...(below.get(sense.wider) ?? []), sense]);
  const lines = (wider: Sense | undefined, depth: number): string[] =>
    (below.get(wider) ?? []).flatMap((sense) => [
      `${[depth, REALMS.indexOf(sense.realm), ...sense.words].join(' ')} \n`,
      ...lines(sense, depth + 1),
    ]);
  return `\n${lines(undefined, 0).join('')}`;
}

/** It searches the table as it is written, since indexing all of it would take longer than a short text does. */
export class Taxonomy {
  private readonly known = new Map<string, Sense[]>();

  /** `table` is what `printKinds` gave. */
  constructor(private readonly table: string) {}

  /** The nouns that one is a kind of, in the senses that it has in these realms. Those of a sense go from the nearest up. */
  widerThan(noun: string, ...realms: Realm[]): string[] {
    const above = ({ wider }: Sense): string[] => (wider ? [...wider.words, ...above(wider)] : []);
    const senses = this.sensesOf(noun).filter(({ realm }) => realms.includes(realm));
    return senses.flatMap(above).filter((word) => word !== noun);
  }

  isAnimal(noun: string): boolean {
    return this.sensesOf(noun).some(({ realm }) => realm === 'animal');
  }

  private sensesOf(noun: string): Sense[] {
    const known = this.known.get(noun);
    if (known) return known;
    const senses: Sense[] = [];
    const find = (from: number): number => (/^[a-z]+$/.test(noun) ? this.table.indexOf(` ${noun} `, from) : -1);
    for (let at = find(0); at >= 0; at = find(at + 1)) senses.push(this.senseAt(this.table.lastIndexOf('\n', at)));
    this.known.set(noun, senses);
    return senses;
  }

  /** `start` is the line break before its line. */
  private senseAt(start: number): Sense {
    const [depth, realm, ...words] = this.table
      .slice(start, this.table.indexOf('\n', start + 1))
      .trim()
      .split(' ');
    const wider = depth === '0' ? undefined : this.senseAt(this.table.lastIndexOf(`\n${Number(depth) - 1} `, start));
    return { realm: REALMS[Number(realm)] ?? 'object', words, wider };
  }
}
