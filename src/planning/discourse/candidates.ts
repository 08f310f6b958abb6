// The earlier mentions that a pronoun or an omitted argument can mean, the most salient first, with a reason against
// each that it cannot.

import type { Pronoun } from '../../english/frames/frame.js';
import { fillersOf, membersOf } from '../../english/frames/walk.js';
import type { Candidate, Hole } from '../../language/tree.js';
import type { Antecedent } from './memory.js';
import { CLEARLY_BEHIND, distanceOfRival, namingOf } from './naming.js';
import { isTrait } from './possessives.js';
import {
  animacyOf,
  echoCosts,
  fitsWell,
  type ReferenceContext,
  SALIENCE_COSTS,
  salienceCost,
  semanticPlace,
} from './salience.js';
import type { Animacy, Thing, Things } from './things.js';

const SENTENCES_BACK = 3;
/** "She" can reach further back than "it". */
const SENTENCES_BACK_FOR_PEOPLE = 12;
const MOST_CANDIDATES = 5;
/** So far behind the most prominent mention, one inside another phrase is no candidate. */
const FAR_FETCHED = 1.5;
/** An omitted object has no noun or number to match, so more mentions are candidates. */
const MOST_FOR_AN_OMITTED_OBJECT = 8;

/**
 * How much prominence counts in a requirement. It is read alone, with no story around it, so a pronoun there is doubted
 * sooner.
 */
const SHARE_IN_A_REQUIREMENT = 0.36;

export interface Ranking {
  readonly candidates: readonly (Candidate & { readonly antecedent: Antecedent })[];
  readonly implausible: Hole['implausible'];
}

export const candidatesOf = ({ candidates, implausible }: Ranking): Pick<Hole, 'candidates' | 'implausible'> => ({
  candidates: candidates.map(({ term, distance }) => ({ term, distance })),
  implausible,
});

/** A rival this near in salience is too often the one that was meant. */
const CLOSE = 1;

/** Two pronouns that most likely mean one thing are no rivals. */
export const hasCloseRival = ({ candidates }: Ranking): boolean =>
  new Set(candidates.filter(({ distance }) => distance < CLOSE).map(({ antecedent }) => antecedent.things[0])).size > 1;

const SPEAKERS: readonly (Pronoun | undefined)[] = ['reader', 'author', 'we'];

function objection(
  reference: ReferenceContext,
  antecedent: Antecedent,
  animacy: Animacy,
  things: Things,
): string | undefined {
  if (animacy === 'time') return 'it is a time';
  if (reference.pronoun && SPEAKERS.includes(antecedent.pronoun)) return 'it is the writer or the reader';
  const isInPassing = antecedent.place === 'inner' || antecedent.place === 'oblique';
  if (reference.pronoun === 'this' && isInPassing && antecedent.sentence < reference.sentence)
    return 'it was only named in passing';
  if (reference.contrary && antecedent.supposed) return 'it exists only in the other case';
  if (reference.fit[animacy] === undefined)
    return animacy === 'person' ? 'it is a person' : 'it is not that sort of thing';
  if (
    reference.pronoun === 'it' &&
    animacy === 'person' &&
    (things.genders.size > 0 || antecedent.place !== 'subject' || antecedent.clause.inert)
  )
    return 'it is a person';
  if (reference.number(antecedent, animacy) === undefined) return 'it does not agree in number';
  const isItem =
    antecedent.distributive &&
    reference.clause.marker === undefined &&
    antecedent.place !== 'subject' &&
    (antecedent.sentence === reference.sentence || reference.pronoun === 'it');
  return isItem && semanticPlace(reference) === 'subject' ? 'it is what the step is done for' : undefined;
}

const keyOf = ({ term, things }: Antecedent): string =>
  term.kind === 'hole' ? `?${term.id}` : things.map(({ name }) => name).join();

function distinct<T extends { readonly antecedent: Antecedent }>(judged: readonly T[]): T[] {
  const seen = new Set<string>();
  return judged.filter(({ antecedent }) => !seen.has(keyOf(antecedent)) && seen.add(keyOf(antecedent)));
}

/** The other arguments of its own verb. A possessive may mean one of them. */
function coArguments(reference: ReferenceContext, recent: readonly Antecedent[]): Set<string> {
  const { atom, subject } = reference.clause;
  // In "…cashes in a policy, which makes it void", the "which" is the whole step.
  const isOutcome =
    atom?.kind === 'event' && atom.result !== undefined && membersOf(subject).some((one) => one.antecedent);
  if (reference.possessive || isOutcome) return new Set();
  const isArgument = ({ clause, place, distributive, term }: Antecedent): boolean =>
    (atom ? clause.atom === atom : clause === reference.clause)
      ? (place !== 'inner' || reference.place === 'inner' || reference.place === 'oblique') && !distributive
      : term.span.start === subject?.span.start;
  // Those that come after it have not been met yet, and are known by their words.
  const later = (atom ? fillersOf(atom) : [])
    .flatMap(membersOf)
    .flatMap((one) => (one.determiner === 'definite' && !one.possessor ? [namingOf(one).words] : []));
  return new Set(
    recent
      .filter((one) => isArgument(one) || (one.term.kind === 'name' && later.includes(one.things[0]?.words ?? '')))
      .map(keyOf),
  );
}

interface Judged {
  readonly antecedent: Antecedent;
  readonly reason: string | undefined;
  readonly animacy: Animacy;
  readonly cost: number;
}

function judge(reference: ReferenceContext, recent: readonly Antecedent[], things: Things): Judged[] {
  const excluded = coArguments(reference, recent);
  const own = recent.filter(({ sentence, pronoun }) => sentence === reference.sentence && !pronoun);
  const isRepeated = (thing: Thing): boolean =>
    reference.inRequirement &&
    new Set(own.flatMap(({ things, term }) => (things[0] === thing ? term.span.start : []))).size > 1;
  const hasOwnDoer = own.some(
    ({ place, clause, things: [thing] }) =>
      place === 'subject' && !clause.inert && thing && (things.isAgent(thing) || things.isParty(thing)),
  );
  const echo = echoCosts(reference, recent, things.kinds.domain);
  const withDoer = { ...reference, hasOwnDoer };
  const weighed = recent.flatMap((antecedent, between): Judged[] => {
    const [thing] = antecedent.things;
    if (!thing) return [];
    const animacy = animacyOf(reference, antecedent, thing, things);
    const reason = excluded.has(keyOf(antecedent))
      ? 'it has another part in this step'
      : objection(reference, antecedent, animacy, things);
    return [
      {
        antecedent,
        reason,
        animacy,
        cost:
          salienceCost(withDoer, antecedent, thing, things, between) +
          echo(antecedent) +
          (isRepeated(thing) ? SALIENCE_COSTS.repeated : 0),
      },
    ];
  });
  const isNear = ({ antecedent: { sentence, place, clause }, reason, animacy }: Judged): boolean =>
    reason === undefined &&
    fitsWell(reference, animacy) &&
    sentence === reference.sentence &&
    (place === 'subject' || (place === 'object' && (semanticPlace(reference) !== 'subject' || clause.marker !== 'if')));
  const hasNear = weighed.some(isNear);
  const past = reference.inRequirement ? SALIENCE_COSTS.pastRivalInARequirement : SALIENCE_COSTS.pastRival;
  return weighed.map((one) =>
    hasNear && one.antecedent.sentence < reference.sentence ? { ...one, cost: one.cost + past } : one,
  );
}

/** Of the mentions that agree, those that a careful reader could mean. */
function plausible(reference: ReferenceContext, agreeing: readonly Judged[]): Judged[] {
  const { clause, possessive, place, general } = reference;
  const own = agreeing.filter(({ antecedent }) => antecedent.sentence === reference.sentence);
  const near =
    general &&
    own.some(({ antecedent, animacy }) => antecedent.clause.atom !== undefined || fitsWell(reference, animacy))
      ? own
      : agreeing.filter(({ antecedent }) => antecedent.sentence >= reference.sentence - SENTENCES_BACK);
  const complements = near.filter(
    ({ antecedent }) => clause.siblings.some((one) => one === antecedent.clause.atom) && antecedent.place !== 'subject',
  );
  const isCoordinated =
    place === 'object' &&
    complements.some(
      ({ antecedent, animacy }) =>
        antecedent.place === 'object' && (reference.number(antecedent, animacy) === 0 || animacy === 'person'),
    );
  // In "the clerk reads its weight", the weight is not hers.
  const isOfThing = reference.pronoun === 'it' && reference.possessed !== undefined && isTrait(reference.possessed);
  if (possessive && own.some(({ animacy }) => !isOfThing || animacy !== 'person')) return own;
  // "Carries it to the store or sends it down the chute."
  const same = complements.filter(
    ({ antecedent }) => antecedent.place === place && antecedent.pronoun === reference.pronoun,
  );
  if (
    reference.pronoun &&
    same.length > 0 &&
    complements.every(({ antecedent }) => antecedent.place !== place || antecedent.pronoun)
  )
    return same;
  return isCoordinated ? complements : near.length > 0 ? near : agreeing.slice(0, 1);
}

/** From this distance on, a rival is worth a note and no warning. */
const EVEN = 0.62;

/**
 * Whether two mentions are of like standing: both in one sentence, in like clauses, and neither inside another phrase.
 * Only such rivals get a warning.
 */
const areOnAPar = (a: Antecedent, b: Antecedent): boolean =>
  a.sentence === b.sentence && a.place !== 'inner' && b.place !== 'inner' && a.clause.marker === b.clause.marker;

/** "They" after "staff and contractors" is no choice between all of them and one. */
const overlaps = (a: Antecedent, b: Antecedent): boolean =>
  a.term.kind !== 'group' && b.term.kind === 'group' && a.things.every((thing) => b.things.includes(thing));

/** `antecedents` are in text order, up to the reference. */
export function rank(reference: ReferenceContext, antecedents: readonly Antecedent[], things: Things): Ranking {
  const reach = reference.fit.thing === undefined ? SENTENCES_BACK_FOR_PEOPLE : SENTENCES_BACK;
  const from = antecedents.findLastIndex(
    ({ sentence, section }) => sentence < reference.sentence - reach || section !== reference.section,
  );
  const judged = judge(reference, antecedents.slice(from + 1).reverse(), things);
  const isOmittedObject = reference.pronoun === undefined && reference.fit.thing !== undefined;
  // "This" and "that" point at what was said last, or at no thing at all.
  const most = reference.pronoun === 'this' ? 1 : isOmittedObject ? MOST_FOR_AN_OMITTED_OBJECT : MOST_CANDIDATES;
  const kept = plausible(
    reference,
    judged.filter(({ reason }) => reason === undefined),
  );
  const least = Math.min(...kept.map(({ cost }) => cost));
  // In "a wallet found on a train", the train is dropped as a candidate for "it". Kept, it would let simulation explain
  // a real fault away.
  const isFarFetched = ({ antecedent, cost }: Judged): boolean =>
    antecedent.place === 'inner' && cost > least + FAR_FETCHED;
  const ordered = distinct(kept.filter((one) => !isFarFetched(one)).sort((a, b) => a.cost - b.cost)).slice(0, most);
  const taken = new Set(ordered.map(({ antecedent }) => keyOf(antecedent)));
  const nearby = distinct(judged.filter(({ antecedent }) => antecedent.sentence >= reference.sentence - 1));
  const shareOf = ({ sentence }: Antecedent): number =>
    reference.inRequirement && reference.pronoun && sentence === reference.sentence ? SHARE_IN_A_REQUIREMENT : 1;
  const distanceOf = (antecedent: Antecedent, cost: number): number => {
    const [[own], [first]] = [antecedent.things, ordered[0]?.antecedent.things ?? []];
    const [best] = ordered;
    const isEven =
      !best || best.antecedent === antecedent || (cost - least < EVEN && areOnAPar(antecedent, best.antecedent));
    const isMember = best && best.antecedent !== antecedent && overlaps(antecedent, best.antecedent);
    const distance = Math.max(shareOf(antecedent) * (cost - least), isMember ? CLEARLY_BEHIND : isEven ? 0 : EVEN);
    return own && first ? distanceOfRival(distance, own, first) : distance;
  };
  return {
    candidates: ordered
      .map(({ antecedent, cost }) => ({
        antecedent,
        term: antecedent.term,
        distance: distanceOf(antecedent, cost),
      }))
      .sort((a, b) => a.distance - b.distance),
    implausible: nearby.flatMap(({ antecedent, reason }) =>
      reason === undefined || taken.has(keyOf(antecedent)) ? [] : [{ term: antecedent.term, reason }],
    ),
  };
}
