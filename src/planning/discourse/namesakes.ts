// The earlier things that a noun phrase can mean: after "a packing slip" and "a customs slip", both are namesakes of
// "the slip".
import type { Atom } from '../../english/frames/frame.js';
import type { Realm } from '../../english/lexicon/kinds.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { ADJECTIVES, NOUNS } from '../../english/lexicon/senses.js';
import { uniqueBy } from '../../source/collections.js';
import type { Antecedent, Memory } from './memory.js';
import { distanceOfRival, type Naming, qualifyingWords, withoutWords } from './naming.js';
import { isInPassing } from './occurrences.js';
import type { Thing } from './things.js';

/** How well a thing's name fits a reference; lower is better. */
const FIT = { same: 0, narrower: 1.5, described: 1.5, wider: 3, kindred: 4 } as const;
const PER_RANK = 0.6;
const PER_SENTENCE = 0.15;
/** A thing that was named once, and neither as a subject nor as an object. */
const MINOR = 0.8;
const SET_ASIDE = 1.2;
const MOST_CANDIDATES = 5;

export interface Namesake {
  readonly thing: Thing;
  /** Its latest mention. */
  readonly antecedent: Antecedent;
  readonly distance: number;
}

export interface NounReference {
  readonly naming: Naming;
  /** Undefined where its number does not matter. */
  readonly plural: boolean | undefined;
  /** The adjectives that may be added to a name without making another thing of it. */
  readonly loose: readonly string[];
  /** Its words that say what earlier steps have done: "the *signed* copy". */
  readonly describing: readonly string[];
  /** "This packet" is the last one that was mentioned. */
  readonly pointing: boolean;
  /** The clause that it is a part of. Another part of that is another thing. */
  readonly atom: Atom | undefined;
  /** A clause after it says which one it is. */
  readonly restricted: boolean;
  /** "The *current* owner" is neither the new one nor the old. */
  readonly current: boolean;
}

const isFurther = (word: string): boolean => ADJECTIVES.of(word).some((one) => one === 'other' || one === 'ordinal');

export const isContrastive = (word: string): boolean => ADJECTIVES.of(word).includes('contrastive');

function fitOf(
  { naming, loose, describing, restricted, current }: NounReference,
  thing: Thing,
  memory: Memory,
): number | undefined {
  const isAgent = memory.things.isAgent(thing);
  const elaborations = memory.elaborations.get(thing) ?? [];
  if (naming.owner !== undefined && thing.owner !== undefined && naming.owner !== thing.owner) return undefined;
  // "The details of the web pods" are not those of the batch pods.
  const [own, theirs] = [naming.about ?? [], thing.about ?? []];
  if (naming.owner !== undefined && withoutWords(own, theirs).length > 0 && withoutWords(theirs, own).length > 0)
    return undefined;
  // "The date on which it ends" is not the date of birth.
  if (restricted && naming.owner === undefined && thing.owner !== undefined && thing.words.includes(' of '))
    return undefined;
  const added = withoutWords(naming.qualifiers, qualifyingWords(thing));
  const dropped = withoutWords(thing.qualifiers, qualifyingWords(naming));
  if (current && dropped.some((word) => REFERENCE_WORDS.of(word).includes('successive'))) return undefined;
  // "The injury of the dog" is not short for "a similar injury".
  if (
    added.length === 0 &&
    dropped.length > 0 &&
    naming.owner !== undefined &&
    thing.owner === undefined &&
    thing.about?.length === 0 &&
    !thing.qualifiers.includes(naming.owner)
  )
    return undefined;
  // "The head" is not the deputy head.
  if (dropped.some((word) => REFERENCE_WORDS.of(word).includes('standIn'))) return undefined;
  // "The nurse" is hardly "a second nurse".
  if (added.length === 0 && dropped.some((word) => (isAgent ? isFurther(word) : ADJECTIVES.of(word).includes('other'))))
    return FIT.wider;
  if (added.length === 0) return dropped.length === 0 ? FIT.same : FIT.narrower;
  // "The glazed tile" is not "the plain tile", unless a step has glazed one.
  const contrasts = dropped.some((word) => thing.adjectives.includes(word));
  const done = [...describing, ...(contrasts ? [] : naming.participles)];
  if (withoutWords(added, [...done, ...(isAgent ? [] : (thing.about ?? []))]).length === 0) return FIT.described;
  // What has been called "the red truck" is not "the blue truck".
  const isRenamed = withoutWords(elaborations, added).length > 0 && withoutWords(added, elaborations).length > 0;
  const elaborates = dropped.length === 0 && !isRenamed && withoutWords(added, [...done, ...loose]).length === 0;
  const isLatest = !contrasts && added.every((word) => REFERENCE_WORDS.of(word).includes('latest'));
  return (elaborates || isLatest) && !isAgent ? FIT.wider : undefined;
}

/** How many sentences back a wider noun may reach. */
const REACH_OF_A_WIDER_NOUN = 3;

/**
 * What "the horse" can mean after a mare. Apart from animals and plain categories, WordNet relates nouns too loosely for
 * that, and a description must pick one: "the accepted poem".
 */
export function narrowerThings({ naming, plural, describing }: NounReference, memory: Memory): Namesake[] {
  const { now, things } = memory;
  if (withoutWords(qualifyingWords(naming), describing).length > 0) return [];
  const isCategory = REFERENCE_WORDS.of(naming.noun).includes('category');
  const realms: Realm[] =
    describing.length > 0 ? ['animal', 'object', 'text'] : isCategory ? ['animal', 'object'] : ['animal'];
  const near = memory
    .recent(40)
    .filter(({ sentence, section }) => section === now.section && sentence >= now.sentence - REACH_OF_A_WIDER_NOUN)
    .reverse()
    // "Puts the sofa with the furniture" speaks of two things.
    .filter(({ sentence, pronoun }) => sentence < now.sentence && !pronoun)
    .filter(({ coordinated, plural: several, term }) => term.kind !== 'group' && !(coordinated && several))
    .flatMap((antecedent) => antecedent.things.slice(0, 1).map((thing) => ({ thing, antecedent })))
    .filter(
      ({ thing }) =>
        thing.plural === plural &&
        (realms.includes('text') || !things.kinds.ancestry(thing.type).includes('Document')) &&
        things.kinds.taxonomy.widerThan(thing.noun, ...realms).includes(naming.noun),
    );
  return uniqueBy(near, ({ thing }) => thing)
    .slice(0, MOST_CANDIDATES)
    .map((one, i) => ({ ...one, distance: PER_RANK * i }));
}

/** How many sentences back a short name may reach for a thing that was only named in passing. */
const REACH_IN_PASSING = 4;

/** "The batch" is the one at hand, more than "the last batch". */
const isSetAside = (thing: Thing, { naming }: NounReference): boolean =>
  withoutWords(thing.adjectives, naming.qualifiers).some((word) => REFERENCE_WORDS.of(word).includes('bygone'));

const isMinor = ({ known, place }: Antecedent): boolean => !known && place !== 'subject' && place !== 'object';

/** "The laboratory" is not "a national laboratory" of some definition far above, nor "the bug" the one of "by filing a new bug". */
function isForgotten(thing: Thing, antecedent: Antecedent, { now }: Memory): boolean {
  const { known, sentence, clause } = antecedent;
  const age = now.sentence - sentence;
  const isAside = !known && (isInPassing(clause) || clause.marker === 'content');
  return thing.adjectives.length > 0 && ((isMinor(antecedent) && age > REACH_IN_PASSING) || (isAside && age > 1));
}

export function namesakesOf(reference: NounReference, memory: Memory): Namesake[] {
  const { now, things } = memory;
  const fitting = [...memory.namesakes(reference.naming.noun)].reverse().flatMap(([thing, antecedent]) => {
    const agrees = reference.plural === undefined || thing.plural === reference.plural;
    const fit = agrees ? fitOf(reference, thing, memory) : undefined;
    // "If a sensor fails, use the backup sensor" has two.
    const isOther =
      fit === FIT.wider
        ? !things.isAgent(thing) && antecedent.sentence === now.sentence
        : fit === FIT.narrower &&
          (!things.isAgent(thing) || thing.adjectives.some(isContrastive)) &&
          isForgotten(thing, antecedent, memory);
    // After "dogs, cats and rabbits", "the animal" is none of them in particular.
    const isOneOfList = thing.noun !== reference.naming.noun && antecedent.coordinated && antecedent.plural;
    // "The paperwork" is not a notice that was named once, some way above.
    const isFar =
      thing.noun !== reference.naming.noun &&
      !antecedent.known &&
      now.sentence - antecedent.sentence >= REACH_OF_A_WIDER_NOUN;
    // "Compares the chamber level with the level outside."
    const isBeside =
      fit !== FIT.same &&
      reference.atom !== undefined &&
      antecedent.clause.atom === reference.atom &&
      antecedent.place !== 'inner';
    // "Records the time" is the time by the clock.
    const isClock =
      fit === FIT.narrower &&
      qualifyingWords(reference.naming).length === 0 &&
      !reference.pointing &&
      NOUNS.of(thing.noun).includes('occasion') &&
      now.sentence - antecedent.sentence > 1;
    return fit === undefined || isOther || isOneOfList || isFar || isBeside || isClock
      ? []
      : [{ thing, antecedent, fit: thing.noun === reference.naming.noun ? fit : FIT.kindred }];
  });
  const local = fitting.filter(({ antecedent }) => antecedent.section === now.section);
  const same = fitting.filter(({ fit }) => fit === FIT.same);
  const isPlain = qualifyingWords(reference.naming).length > 0 || !memory.varied.has(reference.naming.noun);
  const distant =
    same.length > 0
      ? same
      : fitting.filter(
          ({ fit, antecedent: { known, place, clause } }) =>
            fit <= FIT.narrower && isPlain && (known || !clause.atom || place === 'subject' || place === 'object'),
        );
  // "The grower" stays the same person when a section brings in "the duty grower".
  const standing = same.filter((one) => things.isAgent(one.thing) && !local.includes(one)).slice(0, 1);
  const inReach = local.length > 0 ? [...local, ...standing] : distant.slice(0, 1);
  if (reference.pointing && inReach[0]) return [{ ...inReach[0], distance: 0 }];
  const best = Math.min(...inReach.map(({ fit }) => fit));
  // A full name, or the name of someone, is not short for anything else.
  const usual = memory.shortNames.get(reference.naming.words);
  const exact =
    inReach.find(({ fit }) => fit === FIT.same) ??
    inReach.find(({ thing }) => thing === usual && things.isAgent(thing));
  if (exact && (qualifyingWords(reference.naming).length > 0 || things.isAgent(exact.thing)))
    return [{ ...exact, distance: 0 }];
  const scored = inReach
    .filter(({ fit }) => fit <= Math.max(best, FIT.narrower))
    .slice(0, MOST_CANDIDATES)
    .map((one, i) => {
      const age = Math.min(now.sentence - one.antecedent.sentence, 10);
      const namesake = one.fit === FIT.same && one !== exact ? FIT.narrower : 0;
      return {
        ...one,
        distance:
          one.fit +
          namesake +
          (isMinor(one.antecedent) ? MINOR : 0) +
          (isSetAside(one.thing, reference) ? SET_ASIDE : 0) +
          // "Urgent requests go first" leaves "the request" the one at hand.
          (one.antecedent.plural && reference.plural === false && one.fit !== FIT.same ? SET_ASIDE + MINOR : 0) +
          PER_RANK * i +
          PER_SENTENCE * age,
      };
    })
    .sort((a, b) => a.distance - b.distance);
  const [first] = scored;
  return scored
    .map((one) => ({
      ...one,
      distance: first ? distanceOfRival(one.distance - first.distance, one.thing, first.thing) : 0,
    }))
    .sort((a, b) => a.distance - b.distance);
}
