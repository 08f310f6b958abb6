// How readily a pronoun picks up an earlier mention. Each trait adds its cost, so a negative one favours the mention,
// and the cheapest is the most salient.
import type { Mention, Pronoun } from '../../english/frames/frame.js';
import { membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import type { Agreement } from './agreement.js';
import { statesSetBy } from './descriptions.js';
import type { Antecedent, ReadingPosition } from './memory.js';
import { isInPassing, type MentionClause, type Place } from './occurrences.js';
import { leansToDoer } from './possessives.js';
import { type Animacy, isAgent, type Thing, type Things } from './things.js';

export const SALIENCE_COSTS = {
  perSentence: 1.1,
  /** A pronoun looks first to what its own sentence is about. */
  pastRival: 0.7,
  pastRivalInARequirement: 1.6,
  /** Someone who was named only as one of several is hardly "they". */
  member: 1.5,
  /** Nor is one of "gloves and a visor" the likeliest "it". */
  listed: 1,
  /** "If the valve is open, … If it is shut, …" */
  nextCase: -1.4,
  /** For each earlier step on it, up to a few: a text keeps coming back to the thing that it is about. */
  handled: -0.2,
  /** "Reads its barcode and weighs it." */
  aspect: 1.2,
  /** "Checks the length of the tape. She plays it." */
  aspectOwner: -1.1,
  /** After "if the records support the customer", "she" is whoever was at work. */
  conditionsObject: 0.7,
  /** "Asks the prisoner for consent. If he refuses, …" */
  answering: -1.6,
  perMention: 0.04,
  place: { subject: 0, object: 0, indirect: 0.7, oblique: 1.2, inner: 1.7 },
  unparallel: 0.7,
  /** "She" goes on meaning whoever was acting. */
  unparallelPerson: 0.35,
  /** One who has been called "he" or "she" is hardly "they". */
  regendered: 1.5,
  /** After "she locks the gate and sweeps the shed", "she locks it" looks back to that sentence, all the more with "too". */
  echoed: -0.9,
  echoedOutright: -2.5,
  subordinate: 0.9,
  /** A pronoun tends to go on meaning what it last meant. */
  continued: -0.6,
  otherGender: 3,
  /** Whoever has been called "she" is likely to be again. */
  sameGender: -0.6,
  /** "The fee is collected." stands aside from what the actor of a later step was working on. */
  aside: 1.3,
  sameSubject: -0.8,
  /** Someone who was named only inside a branch is less likely after it. */
  hypothetical: 1,
  /** A requirement seldom calls one party "they". */
  looseNumber: 1.5,
  /** What a sentence names twice is what it is about. */
  repeated: -0.7,
  /** After "if no locker is free, it replies", whoever took the last step is still at work. */
  stillActing: -1.3,
  /** "The team outlines its aims." */
  ownSubject: -1.2,
  /** "Read the board. If it is marked, …" */
  lookedAt: -1,
  /** "If it is a small battery" speaks of a battery. */
  predicated: -2.5,
  /** "She asks the guest to pay. If he pays, …" */
  asked: -2.5,
  /** "Replaces the chain and oils its links." */
  siblingObject: -0.7,
  /** What "…, giving a reason" names is not what the next sentence is about. */
  inPassing: 0.8,
  /** In "a tag is fixed to its tray", the tray is not the tag's. */
  newSubject: 1.4,
  /** "The permit is issued once the fee is paid. It…" */
  underCondition: 0.45,
  /** "If *a rule* blocks the update, change it." */
  supposed: -1,
  /** "She solves the puzzle without reading *the note*. It…" */
  withheld: 1.5,
} as const;

const MOST_HANDLINGS = 3;

export interface ReferenceContext extends Agreement, ReadingPosition {
  /** An omitted argument has none. */
  readonly pronoun?: Pronoun;
  readonly possessive?: boolean;
  readonly possessed?: Mention | undefined;
  /** Someone acts earlier in its own sentence. */
  readonly hasOwnDoer?: boolean;
  readonly place: Place;
  readonly clause: MentionClause;
}

/** The patient of a passive stands where an object would. */
export const semanticPlace = ({ place, clause }: Pick<ReferenceContext, 'place' | 'clause'>): Place =>
  place === 'subject' && clause.inert ? 'object' : place;

const genderOf = ({ pronoun }: { readonly pronoun?: Pronoun | undefined }): number =>
  Number(pronoun === 'she') - Number(pronoun === 'he');

const isAgentless = ({ clause: { atom, marker }, sentence }: Antecedent, reference: ReferenceContext): boolean =>
  sentence < reference.sentence &&
  atom?.kind === 'event' &&
  atom.passive &&
  marker === undefined &&
  !roleOf(atom, 'actor');

const isAside = (antecedent: Antecedent, reference: ReferenceContext): boolean =>
  isAgentless(antecedent, reference) &&
  !reference.clause.inert &&
  reference.place === 'object' &&
  reference.clause.subject !== undefined;

/** It takes a step, and is not only in some step's condition. */
export const isDoer = ({ place, clause }: Pick<Antecedent, 'place' | 'clause'>): boolean =>
  place === 'subject' && !clause.inert && clause.marker === undefined;

/** Only the subject of a condition, and a mere thing or one who is only described there. */
const isBystander = (antecedent: Antecedent, animacy: Animacy): boolean =>
  antecedent.clause.marker !== undefined && (antecedent.clause.inert || !isAgent(animacy));

const isLookedAt = ({ place, clause: { atom }, sentence }: Antecedent, reference: ReferenceContext): boolean =>
  place === 'object' &&
  sentence === reference.sentence - 1 &&
  atom?.kind === 'event' &&
  atom.senses.includes('reading') &&
  reference.place === 'subject' &&
  reference.clause.marker === 'if';

const isNextCase = (antecedent: Antecedent, reference: ReferenceContext): boolean =>
  antecedent.sentence === reference.sentence - 1 &&
  reference.pronoun !== undefined &&
  reference.place === 'subject' &&
  reference.clause.marker === 'if' &&
  antecedent.place === 'subject' &&
  (antecedent.clause.marker === 'if' ||
    (antecedent.clause.marker === 'content' &&
      reference.pronoun === 'it' &&
      antecedent.clause.atom?.tense !== 'infinitive'));

const isAnswering = ({ place, sentence, clause: { atom } }: Antecedent, reference: ReferenceContext): boolean =>
  sentence === reference.sentence - 1 &&
  place !== 'subject' &&
  place !== 'inner' &&
  atom?.kind === 'event' &&
  atom.senses.includes('asking') &&
  atom.senses.includes('directing') &&
  reference.place === 'subject' &&
  reference.clause.marker === 'if' &&
  !reference.clause.inert;

const isAsked = ({ place, clause, clause: { atom } }: Antecedent, reference: ReferenceContext): boolean =>
  semanticPlace({ place, clause }) === 'object' &&
  reference.place === 'subject' &&
  atom?.content?.kind === 'infinitive' &&
  atom.content.frame.kind === 'event' &&
  atom.content.frame.verb === verbOf(reference.clause);

const isSupposedThing = ({ clause, place }: Antecedent): boolean =>
  clause.marker === 'if' && place === 'subject' && membersOf(clause.subject)[0]?.determiner === 'indefinite';

const isPredicated = ({ noun }: Thing, { place, clause: { atom } }: ReferenceContext): boolean =>
  place === 'subject' && atom?.kind === 'state' && atom.predicate === '' && membersOf(atom.value)[0]?.noun === noun;

/** A time that a step works on is a thing like any other: "drafts the minutes", "records the date". */
export function animacyOf(
  reference: ReferenceContext,
  { place, clause: { atom } }: Antecedent,
  thing: Thing,
  things: Things,
): Animacy {
  const animacy = things.animacy(thing);
  const mayAct = reference.possessive === true || semanticPlace(reference) === 'subject';
  if (reference.pronoun === 'it' && mayAct && place === 'subject' && things.isParty(thing)) return 'someone';
  // So is the board that one reads.
  if (animacy === 'organisation' && place === 'object' && atom?.kind === 'event' && atom.senses.includes('reading'))
    return 'thing';
  return animacy === 'time' && (place === 'object' || place === 'subject') ? 'process' : animacy;
}

/** The earlier sentences with a step that settles the state which the reference's own clause sets or tests. */
function echoedBy(
  { clause: { atom }, sentence, additive }: ReferenceContext,
  recent: readonly Antecedent[],
  domain: Domain,
): Set<number> {
  const state = atom?.kind === 'state' ? atom.predicate : statesSetBy(atom && { ...atom, negated: false }, domain)[0];
  const states = state === undefined ? [] : [state, ...deniedBy(state)];
  const isOnce = additive || atom?.kind !== 'event' || !domain.verbs.get(safeName(atom.verb))?.repeatable;
  const echoes = (one: Antecedent): boolean =>
    one.sentence < sentence && statesSetBy(one.clause.atom, domain).some((set) => states.includes(set));
  return new Set(isOnce ? recent.filter(echoes).map((one) => one.sentence) : []);
}

const verbOf = ({ atom }: MentionClause): string | undefined => (atom?.kind === 'event' ? atom.verb : undefined);

export const fitsWell = ({ fit }: ReferenceContext, animacy: Animacy): boolean => (fit[animacy] ?? 1) < 1;

export function salienceCost(
  reference: ReferenceContext,
  antecedent: Antecedent,
  thing: Thing,
  things: Things,
  between: number,
): number {
  const animacy = animacyOf(reference, antecedent, thing, things);
  const likeness = genderOf(reference) * (genderOf(antecedent) || genderOf({ pronoun: things.genders.get(thing) }));
  const theirs = semanticPlace(antecedent);
  const isParallel =
    (semanticPlace(reference) === 'subject') === (theirs === 'subject') ||
    reference.place === 'inner' ||
    isNextCase(antecedent, reference);
  const isEarlier = antecedent.sentence < reference.sentence;
  // "Finishes its work and removes its tools."
  const isRepeatedPossessive =
    (reference.possessive === true || (antecedent.possessive === true && reference.pronoun === 'it')) &&
    !isEarlier &&
    antecedent.pronoun === reference.pronoun;
  const { atom } = reference.clause;
  const isOnward =
    reference.pronoun === 'it'
      ? reference.fit.person !== undefined
      : reference.pronoun !== undefined && reference.sequel;
  const takesStep = isOnward && isDoer(reference) && atom?.kind === 'event' && !atom.senses.includes('stative');
  const isOwnDoer =
    leansToDoer(reference) &&
    membersOf(reference.clause.subject).some(({ at, antecedent: head }) => (head ?? at).start === antecedent.at);
  const isAgreed =
    reference.number(antecedent, animacy) === 0 &&
    (reference.pronoun === 'it' ? animacy !== 'person' : fitsWell(reference, animacy));
  const isWorkedOn = reference.pronoun === 'it' && !reference.possessive && fitsWell(reference, 'thing');
  const charges: readonly (readonly [boolean, number])[] = [
    [!antecedent.distributive && !isRepeatedPossessive, SALIENCE_COSTS.place[theirs]],
    [isRepeatedPossessive, SALIENCE_COSTS.continued],
    [!isParallel, SALIENCE_COSTS.unparallel],
    [!isParallel && genderOf(reference) !== 0 && reference.place === 'subject', SALIENCE_COSTS.unparallelPerson],
    [reference.pronoun === 'they' && things.genders.has(thing), SALIENCE_COSTS.regendered],
    [reference.pronoun === 'they' && !antecedent.plural && antecedent.coordinated === true, SALIENCE_COSTS.member],
    [reference.pronoun === 'it' && antecedent.coordinated === true, SALIENCE_COSTS.listed],
    [isNextCase(antecedent, reference), SALIENCE_COSTS.nextCase],
    [
      isWorkedOn && !isAgent(animacy) && !antecedent.coordinated,
      SALIENCE_COSTS.handled * Math.min(antecedent.handled ?? 0, MOST_HANDLINGS),
    ],
    [isWorkedOn && antecedent.aspectOwner === true, SALIENCE_COSTS.aspectOwner],
    [isWorkedOn && reference.place !== 'subject' && antecedent.aspect === true, SALIENCE_COSTS.aspect],
    [
      isDoer(reference) && !isEarlier && antecedent.clause.marker === 'if' && antecedent.place !== 'subject',
      SALIENCE_COSTS.conditionsObject,
    ],
    [isAnswering(antecedent, reference) && isAgent(animacy), SALIENCE_COSTS.answering],
    [isAside(antecedent, reference), SALIENCE_COSTS.aside],
    [
      antecedent.hypothetical && isEarlier && genderOf(reference) !== 0 && genderOf(antecedent) === 0,
      SALIENCE_COSTS.hypothetical,
    ],
    [antecedent.pronoun !== undefined && antecedent.pronoun === reference.pronoun, SALIENCE_COSTS.continued],
    [
      reference.inRequirement &&
        reference.pronoun === 'they' &&
        !antecedent.plural &&
        (animacy === 'someone' || animacy === 'organisation'),
      SALIENCE_COSTS.looseNumber,
    ],
    [likeness < 0, SALIENCE_COSTS.otherGender],
    [likeness > 0 && antecedent.pronoun === undefined, SALIENCE_COSTS.sameGender],
    [antecedent.clause.marker !== undefined && isEarlier && theirs === 'subject', SALIENCE_COSTS.subordinate],
    // "Once the form is signed, it is filed."
    [
      !isEarlier && antecedent.place === 'subject' && reference.place === 'subject' && fitsWell(reference, animacy),
      SALIENCE_COSTS.sameSubject,
    ],
    [
      takesStep &&
        !reference.hasOwnDoer &&
        isDoer(antecedent) &&
        isAgent(animacy) &&
        antecedent.sentence >= reference.sentence - 3 &&
        isEarlier,
      SALIENCE_COSTS.stillActing,
    ],
    [takesStep && isBystander(antecedent, animacy), -SALIENCE_COSTS.stillActing],
    [isOwnDoer && isAgreed, SALIENCE_COSTS.ownSubject - (reference.fit[animacy] ?? 0)],
    [isOwnDoer && !isAgreed && animacy === 'person', SALIENCE_COSTS.ownSubject / 3],
    // "The bindery sends their invoice."
    [isOwnDoer && !isAgreed && animacy === 'agent' && reference.pronoun === 'they', 2 * SALIENCE_COSTS.ownSubject],
    [isLookedAt(antecedent, reference), SALIENCE_COSTS.lookedAt],
    [
      reference.possessive === true &&
        reference.pronoun === 'it' &&
        !leansToDoer(reference) &&
        antecedent.place === 'object' &&
        reference.clause.siblings.some((one) => one === antecedent.clause.atom && !mentionAs(one, 'object')?.possessor),
      SALIENCE_COSTS.siblingObject,
    ],
    [isEarlier && isInPassing(antecedent.clause), SALIENCE_COSTS.inPassing],
    [
      reference.possessive === true &&
        reference.clause.inert &&
        !reference.inRequirement &&
        membersOf(reference.clause.subject).some(
          ({ at, determiner }) => at.start === antecedent.at && determiner === 'indefinite',
        ),
      SALIENCE_COSTS.newSubject,
    ],
    [isEarlier && antecedent.clause.marker === 'only-if' && theirs === 'object', SALIENCE_COSTS.underCondition],
    [isAsked(antecedent, reference), SALIENCE_COSTS.asked],
    [isWorkedOn && !isEarlier && isSupposedThing(antecedent), SALIENCE_COSTS.supposed],
    [antecedent.clause.marker === 'without', SALIENCE_COSTS.withheld],
    [isPredicated(thing, reference), SALIENCE_COSTS.predicated],
  ];
  const distance =
    SALIENCE_COSTS.perSentence * (reference.sentence - antecedent.sentence) + SALIENCE_COSTS.perMention * between;
  const agreement = (reference.fit[animacy] ?? 0) + (reference.number(antecedent, animacy) ?? 0);
  return charges.reduce((sum, [applies, weight]) => sum + (applies ? weight : 0), distance + agreement);
}

/** What each mention gains or loses where the reference's clause echoes an earlier step. */
export function echoCosts(
  reference: ReferenceContext,
  recent: readonly Antecedent[],
  domain: Domain,
): (one: Antecedent) => number {
  const echoed = echoedBy(reference, recent, domain);
  return (one) => {
    if (semanticPlace(reference) !== 'object' || echoed.size === 0) return 0;
    if (!echoed.has(one.sentence))
      return reference.clause.inert && isAgentless(one, reference) ? SALIENCE_COSTS.aside : 0;
    if (!reference.additive) return semanticPlace(one) === 'object' ? SALIENCE_COSTS.echoed : 0;
    // "Too" speaks of a thing to which it has not been done yet.
    if (semanticPlace(one) === 'subject' || one.place === 'inner') return 0;
    return verbOf(one.clause) !== verbOf(reference.clause) ? SALIENCE_COSTS.echoedOutright : SALIENCE_COSTS.echoed;
  };
}
