// Which earlier mentions a pronoun or an omitted argument can mean, and how strongly each suggests itself.

import { argumentsOf, type Clause } from '../../english/clauses/clause.js';
import { agentOf } from '../../english/clauses/sharing.js';
import type { Candidate, Hole } from '../../language/tree.js';
import { namingOf } from './naming.js';
import type { Animacy, Mention, Position, Things } from './things.js';

const SENTENCES_BACK = 3;
/** A person stays on the stage for longer than a thing does. */
const SENTENCES_BACK_FOR_PEOPLE = 12;
const MOST_CANDIDATES = 5;
/** No word narrows it down. */
const MOST_FOR_AN_OMITTED_OBJECT = 8;

const WEIGHTS = {
  perSentence: 1.1,
  /** A pronoun looks first to what its own sentence is about. */
  pastRival: 0.7,
  perMention: 0.04,
  position: { subject: 0, object: 0, indirect: 0.7, oblique: 1.2, inner: 1.7 },
  unparallel: 0.7,
  subordinate: 0.9,
  /** A pronoun tends to go on meaning what it last meant. */
  continued: -0.6,
  otherGender: 3,
  /** "The fee is collected." stands aside from what the actor of a later step was working on. */
  aside: 1.3,
  sameSubject: -0.8,
  /** Someone who was named only in a branch has left the stage after it. */
  hypothetical: 1,
} as const;

/** What a reference may stand for, and what each sort of thing costs it. A sort that is missing cannot be meant. */
export type Fit = Partial<Record<Animacy, number>>;

export interface Reference {
  readonly fit: Fit;
  /** The cost of a mention in the singular and in the plural; undefined where that cannot be meant. */
  readonly number: (mention: Mention, animacy: Animacy) => number | undefined;
  /** The pronoun, if it is one. */
  readonly word?: string;
  readonly contrary: boolean;
  readonly position: Position;
  readonly clause: Clause;
  /** The clauses that its verb is coordinated with, and that share its subject. */
  readonly siblings: readonly Clause[];
  readonly sentence: number;
  readonly section: number;
}

export interface Ranking {
  readonly candidates: readonly (Candidate & { readonly mention: Mention })[];
  readonly implausible: Hole['implausible'];
}

/** The patient of a passive stands where an object would. */
const semantic = (position: Position, clause: Clause): Position =>
  position === 'subject' && (clause.passive || clause.verb === 'be') ? 'object' : position;

function objection(reference: Reference, mention: Mention, animacy: Animacy): string | undefined {
  if (animacy === 'time') return 'it is a time';
  if (reference.contrary && mention.supposed) return 'it exists only in the other case';
  if (reference.fit[animacy] === undefined)
    return animacy === 'person' ? 'it is a person' : 'it is not that sort of thing';
  if (reference.number(mention, animacy) === undefined) return 'it does not agree in number';
  if (mention.distributive && mention.sentence === reference.sentence)
    return semantic(reference.position, reference.clause) === 'subject' ? 'it is what the step is done for' : undefined;
  return undefined;
}

const genderOf = (word = ''): number => Number(/^(she|her)$/.test(word)) - Number(/^(he|him|his)$/.test(word));

const isAside = ({ clause, sentence }: Mention, reference: Reference): boolean =>
  sentence < reference.sentence &&
  clause.passive &&
  clause.marker === '' &&
  !agentOf(clause) &&
  !reference.clause.passive &&
  reference.position === 'object' &&
  reference.clause.subject !== undefined;

const fitsWell = ({ fit }: Reference, animacy: Animacy): boolean => (fit[animacy] ?? 1) < 1;

function cost(reference: Reference, mention: Mention, animacy: Animacy, between: number): number {
  const own = semantic(reference.position, reference.clause);
  const theirs = semantic(mention.position, mention.clause);
  const parallel = (own === 'subject') === (theirs === 'subject') || reference.position === 'inner';
  return (
    (reference.fit[animacy] ?? 0) +
    (reference.number(mention, animacy) ?? 0) +
    WEIGHTS.perSentence * (reference.sentence - mention.sentence) +
    WEIGHTS.perMention * between +
    (mention.distributive ? 0 : WEIGHTS.position[theirs]) +
    (parallel ? 0 : WEIGHTS.unparallel) +
    (isAside(mention, reference) ? WEIGHTS.aside : 0) +
    (mention.hypothetical &&
    mention.sentence < reference.sentence &&
    genderOf(reference.word) !== 0 &&
    genderOf(mention.word) === 0
      ? WEIGHTS.hypothetical
      : 0) +
    (mention.word !== undefined && mention.word === reference.word ? WEIGHTS.continued : 0) +
    (genderOf(mention.word) * genderOf(reference.word) < 0 ? WEIGHTS.otherGender : 0) +
    (mention.clause.marker === '' || mention.sentence === reference.sentence || theirs !== 'subject'
      ? 0
      : WEIGHTS.subordinate) +
    // "Once the form is signed, it is filed."
    (mention.sentence === reference.sentence &&
    mention.position === 'subject' &&
    reference.position === 'subject' &&
    fitsWell(reference, animacy)
      ? WEIGHTS.sameSubject
      : 0)
  );
}

const keyOf = ({ term, things }: Mention): string =>
  term.kind === 'hole' ? `?${term.id}` : things.map(({ name }) => name).join();

const isPossessive = ({ word = '', position }: Reference): boolean =>
  /^(its|their|his)$/.test(word) || (word === 'her' && position === 'inner');

/** The other arguments of its own verb. A possessive may mean one of them. */
function coArguments(reference: Reference, recent: readonly Mention[]): Set<string> {
  if (isPossessive(reference)) return new Set();
  const { clause } = reference;
  const isArgument = (mention: Mention): boolean =>
    mention.clause === clause
      ? (mention.position !== 'inner' || reference.position === 'inner' || reference.position === 'oblique') &&
        !mention.distributive
      : mention.term.span.start === clause.subject?.span.start;
  // Those that come after it have not been met yet, and are known by their words.
  const later = new Set(
    argumentsOf(clause).flatMap((phrase) =>
      phrase.determiner === 'definite' && !phrase.possessor ? [namingOf(phrase).words] : [],
    ),
  );
  return new Set(
    recent
      .filter(
        (mention) => isArgument(mention) || (mention.term.kind === 'name' && later.has(mention.things[0]?.words ?? '')),
      )
      .map(keyOf),
  );
}

/** `mentions` are in text order, up to the reference. */
export function rank(reference: Reference, mentions: readonly Mention[], things: Things): Ranking {
  const reach = reference.fit.thing === undefined ? SENTENCES_BACK_FOR_PEOPLE : SENTENCES_BACK;
  const from = mentions.findLastIndex(
    ({ sentence, section }) => sentence < reference.sentence - reach || section !== reference.section,
  );
  const recent = mentions.slice(from + 1).reverse();
  const excluded = coArguments(reference, recent);
  const weighed = recent.flatMap((mention, between) => {
    const [thing] = mention.things;
    if (!thing) return [];
    const animacy = things.animacy(thing);
    const reason = excluded.has(keyOf(mention))
      ? 'it has another part in this step'
      : objection(reference, mention, animacy);
    return [{ mention, reason, animacy, cost: cost(reference, mention, animacy, between) }];
  });
  const isNear = ({ mention, reason, animacy }: (typeof weighed)[number]): boolean =>
    reason === undefined &&
    fitsWell(reference, animacy) &&
    mention.sentence === reference.sentence &&
    /^(subject|object)$/.test(mention.position);
  const judged = weighed.some(isNear)
    ? weighed.map((one) =>
        one.mention.sentence < reference.sentence ? { ...one, cost: one.cost + WEIGHTS.pastRival } : one,
      )
    : weighed;
  const agreeing = judged.filter(({ reason }) => reason === undefined);
  const near = agreeing.filter(({ mention }) => mention.sentence >= reference.sentence - SENTENCES_BACK);
  const complements = near.filter(
    ({ mention }) => reference.siblings.includes(mention.clause) && mention.position !== 'subject',
  );
  const coordinated =
    reference.position === 'object' && complements.some(({ mention }) => mention.position === 'object');
  const own = near.filter(
    ({ mention }) =>
      isPossessive(reference) &&
      reference.siblings.length === 0 &&
      mention.position === 'subject' &&
      mention.clause.subject === reference.clause.subject,
  );
  const plausible =
    own.length > 0 ? own.slice(0, 1) : coordinated ? complements : near.length > 0 ? near : agreeing.slice(0, 1);
  // "This" and "that" point at what was said last, or at no thing at all.
  const most = /^(this|that)$/.test(reference.word ?? '')
    ? 1
    : reference.word === undefined && reference.fit.thing !== undefined
      ? MOST_FOR_AN_OMITTED_OBJECT
      : MOST_CANDIDATES;
  const ordered = distinct(plausible.toSorted((a, b) => a.cost - b.cost)).slice(0, most);
  const taken = new Set(ordered.map(({ mention }) => keyOf(mention)));
  return {
    candidates: ordered.map(({ mention, cost }) => ({
      mention,
      term: mention.term,
      distance: cost - (ordered[0]?.cost ?? 0),
    })),
    implausible: distinct(judged.filter(({ mention }) => mention.sentence >= reference.sentence - 1)).flatMap(
      ({ mention, reason }) =>
        reason === undefined || taken.has(keyOf(mention)) ? [] : [{ term: mention.term, reason }],
    ),
  };
}

function distinct<T extends { readonly mention: Mention }>(judged: readonly T[]): T[] {
  const seen = new Set<string>();
  return judged.filter(({ mention }) => !seen.has(keyOf(mention)) && seen.add(keyOf(mention)));
}
