// Other names for a thing that the text has named in full: its initials, a name in brackets, the end of a compound.
import type { Mention } from '../../english/frames/frame.js';
import type { Sentence } from '../../english/layout/layout.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import type { Memory } from './memory.js';
import type { Namesake } from './namesakes.js';
import { isShortName, type Naming, qualifyingWords } from './naming.js';
import type { Thing } from './things.js';

/** A space and the bracket. */
const GAP = 2;
/** With fewer letters before it, a noun is the end of another by chance: "port" and "report". */
const SHORTEST_PREFIX = 4;
const REACH_OF_A_COMPOUND = 3;

/** Learns "DSS" from "the supervision software (DSS)". */
export function learnShortNames({ frames }: Sentence, mentions: readonly Mention[], memory: Memory): void {
  for (const { text, span } of frames.asides) {
    const host = isShortName(text) ? mentions.find((one) => Math.abs(span.start - one.span.end) <= GAP) : undefined;
    const [thing] = memory.meanings.get(host?.at.start ?? -1)?.things ?? [];
    // In "a request for proposals (RFP)", the short name is not that of the nearest noun.
    const isOfHost = thing && (memory.things.isAgent(thing) || spells(text.toLowerCase(), thing));
    if (isOfHost) memory.abbreviations.set(text.toLowerCase(), thing);
  }
}

const initialsOf = ({ words }: Thing): string => words.replace(/(\S)\S*\s*/g, '$1');

/** "NCR" takes three letters of "nonconformance report", in their order, from the first word's start to the last's. */
const spells = (letters: string, thing: Thing): boolean =>
  letters.at(-1) === initialsOf(thing).at(-1) && new RegExp(`^${[...letters].join('.*')}`).test(thing.words);

function abbreviated({ text, word, modifiers }: Mention, memory: Memory): Thing | undefined {
  if (modifiers.length > 0 || !isShortName(text.split(' ').at(-1) ?? '')) return undefined;
  const isIt = (thing: Thing | undefined): boolean =>
    thing !== undefined && initialsOf(thing) === word && memory.things.isAgent(thing);
  return memory.abbreviations.get(word) ?? memory.recent().findLast(({ things }) => isIt(things[0]))?.things[0];
}

export const isPortionOf = (thing: Thing, noun: string): boolean =>
  thing.owner === noun && REFERENCE_WORDS.of(thing.noun).includes('portion');

/** "The mason" after a stonemason, "the sheet" after a timesheet, and "the dough" after a batch of dough. */
function longerNamed(naming: Naming, plural: boolean, memory: Memory): Thing | undefined {
  const { things, now } = memory;
  const { noun } = naming;
  const kinds = things.kinds.ancestry(things.kinds.domain.nouns.get(noun) ?? '');
  const isIt = (thing: Thing, age: number): boolean =>
    isPortionOf(thing, noun) ||
    (thing.plural === plural &&
      thing.noun.endsWith(noun) &&
      thing.noun.length >= noun.length + SHORTEST_PREFIX &&
      (kinds.includes('Person') || (kinds.includes('Document') && age <= REACH_OF_A_COMPOUND)));
  return qualifyingWords(naming).length > 0
    ? undefined
    : memory
        .recent()
        .findLast(({ things: [thing], sentence, pronoun }) => thing && !pronoun && isIt(thing, now.sentence - sentence))
        ?.things[0];
}

/** "An ACQUIRE" after "an ACQUIRE message", and the other way round. */
function labelledAlike({ text }: Mention, { noun, qualifiers }: Naming, memory: Memory): Thing | undefined {
  const [label = noun, more] = qualifiers;
  const isCarrier = (word: string): boolean => REFERENCE_WORDS.of(word).includes('carrier');
  const isIt = (thing: Thing): boolean =>
    label === noun
      ? thing.qualifiers.join() === label && isCarrier(thing.noun)
      : thing.words === label && isCarrier(noun);
  return more === undefined &&
    label.length > 1 &&
    (text.includes(label.toUpperCase()) || text.includes(` ${label[0]?.toUpperCase()}${label.slice(1)}`))
    ? memory.recent().findLast(({ things: [thing] }) => thing && isIt(thing))?.things[0]
    : undefined;
}

/** The thing that a phrase is short for, where none has its very noun. */
export function shortFor(mention: Mention, naming: Naming, memory: Memory): Namesake | undefined {
  const thing =
    abbreviated(mention, memory) ??
    labelledAlike(mention, naming, memory) ??
    (mention.determiner === 'definite' ? longerNamed(naming, mention.plural, memory) : undefined);
  const antecedent = thing && memory.namesakes(thing.noun).get(thing);
  return thing && antecedent && { thing, antecedent, distance: 0 };
}
