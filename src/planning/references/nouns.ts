// Which earlier things a definite noun phrase can mean.
import type { Vocabulary } from '../vocabulary.js';
import { isContrastive, type Naming } from './naming.js';
import type { Mention, Thing, Things } from './things.js';

/** How well a thing's name fits a reference; lower is better. */
const FIT = { same: 0, narrower: 1.5, described: 1.5, wider: 3, kindred: 4 } as const;
const PER_RANK = 0.6;
const PER_SENTENCE = 0.15;
const MOST_CANDIDATES = 5;

export interface Antecedent {
  readonly thing: Thing;
  /** Its latest mention. */
  readonly mention: Mention;
  readonly distance: number;
}

const wordsOf = ({ qualifiers, owner }: Naming): string[] =>
  owner === undefined ? [...qualifiers] : [...qualifiers, owner];

const singular = (word: string): string => word.replace(/(?<=...)s$/, '');

const without = (words: readonly string[], others: readonly string[]): string[] =>
  words.filter((word) => !others.some((other) => singular(other) === singular(word)));

export interface NounReference {
  readonly naming: Naming;
  readonly plural: boolean;
  /** The qualifiers that are adjectives, which may be dropped and added more freely than nouns. */
  readonly adjectives: readonly string[];
  /** What the same words have meant before. */
  readonly usual: Thing | undefined;
  /** "This packet" is the last one that was mentioned. */
  readonly pointing: boolean;
}

function fitOf({ naming, adjectives }: NounReference, thing: Thing, isAgent: boolean): number | undefined {
  if (naming.owner !== undefined && thing.owner !== undefined && naming.owner !== thing.owner) return undefined;
  const added = without(naming.qualifiers, wordsOf(thing));
  const dropped = without(thing.qualifiers, wordsOf(naming));
  if (added.length === 0) return dropped.length === 0 ? FIT.same : FIT.narrower;
  const done = naming.participles.map(({ text }) => text.toLowerCase());
  if (without(added, [...done, ...(isAgent ? [] : (thing.about ?? []))]).length === 0) return FIT.described;
  const loose = adjectives.filter((adjective) => !isContrastive(adjective));
  const elaborates = dropped.length === 0 && without(added, [...done, ...loose]).length === 0;
  return elaborates && !isAgent ? FIT.wider : undefined;
}

/** `namesakes` holds the latest mention of each thing that has the reference's noun, or a narrower one. */
export function antecedentsOf(
  reference: NounReference,
  namesakes: ReadonlyMap<Thing, Mention>,
  now: { readonly sentence: number; readonly section: number },
  things: Things,
): Antecedent[] {
  const fitting = [...namesakes].reverse().flatMap(([thing, mention]) => {
    const fit = thing.plural === reference.plural ? fitOf(reference, thing, things.isAgent(thing)) : undefined;
    if (fit === undefined) return [];
    return [{ thing, mention, fit: thing.noun === reference.naming.noun ? fit : FIT.kindred }];
  });
  const local = fitting.filter(({ mention }) => mention.section === now.section);
  const inReach = local.length > 0 ? local : fitting.filter(({ fit }) => fit <= FIT.narrower).slice(0, 1);
  if (reference.pointing && inReach[0]) return [{ ...inReach[0], distance: 0 }];
  const best = Math.min(...inReach.map(({ fit }) => fit));
  // A full name, or the name of someone, is not short for anything else.
  const exact =
    inReach.find(({ fit }) => fit === FIT.same) ??
    inReach.find(({ thing }) => thing === reference.usual && things.isAgent(thing));
  if (exact && (wordsOf(reference.naming).length > 0 || things.isAgent(exact.thing)))
    return [{ ...exact, distance: 0 }];
  const scored = inReach
    .filter(({ fit }) => fit <= Math.max(best, FIT.narrower))
    .slice(0, MOST_CANDIDATES)
    .map((one, i) => {
      const age = Math.min(now.sentence - one.mention.sentence, 10);
      const namesake = one.fit === FIT.same && one !== exact ? FIT.narrower : 0;
      return { ...one, distance: one.fit + namesake + PER_RANK * i + PER_SENTENCE * age };
    })
    .sort((a, b) => a.distance - b.distance);
  return scored.map((one) => ({ ...one, distance: one.distance - (scored[0]?.distance ?? 0) }));
}

/** The nouns that a thing answers to: its own, and those that the library gives to the kinds above it. */
export function nounsOf(thing: Thing, vocabulary: Vocabulary, wider: ReadonlyMap<string, readonly string[]>): string[] {
  const above = vocabulary.ancestry(thing.type).flatMap((type) => wider.get(type) ?? []);
  return [...new Set([thing.noun, ...above])];
}

/** For each library type that has subtypes and is no agent, its words. */
export function widerNouns({ domain }: Vocabulary): Map<string, string[]> {
  const nouns = new Map<string, string[]>();
  const isWide = (type: string): boolean => !/^(Agent|Person|Organisation|System|Time|Process)$/.test(type);
  const wide = new Set(domain.types.filterNodes((type) => isWide(type) && domain.types.inDegree(type) > 0));
  for (const [noun, type] of domain.nouns) {
    if (wide.has(type)) nouns.set(type, [...(nouns.get(type) ?? []), noun]);
  }
  return nouns;
}
