// Finds the atoms and things of a text by their words, so that a long text is not scanned again for each sentence.
import type { Atom, Event } from '../../english/frames/frame.js';
import { participle } from '../../english/participle.js';
import { index } from '../../source/memo.js';
import type { Thing } from '../discourse/things.js';

/** The events with a verb. */
export const eventsWith = index((atom: Atom) => (atom.kind === 'event' ? [atom.verb] : [])) as (
  atoms: readonly Atom[],
  verb: string,
) => readonly Event[];

/** The atoms that say a word of something: "signs it" and "it is signed" both say `signed`. */
export const atomsSaying = index((atom: Atom) =>
  atom.kind === 'event' ? [participle(atom.verb)] : atom.kind === 'state' ? [atom.predicate] : [],
);

const thingsByName = index(({ name }: Thing): (string | undefined)[] => [name]);

export const thingNamed = (things: readonly Thing[], name: string | undefined): Thing | undefined =>
  thingsByName(things, name)[0];
