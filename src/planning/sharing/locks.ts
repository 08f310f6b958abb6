// Things that only so many can have at a time: a lock, a key, the tokens on a hook.

import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, mentionsIn, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { contains } from '../../source/span.js';
import type { Thing } from '../discourse/things.js';
import { hasQuality } from '../people/separation-wording.js';
import type { StepContext, StepEvent } from '../setting/step-events.js';
import { sizeIn } from '../setting/team-size.js';
import { isDenied, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { isExclusive, isWaitingClause } from './crowd.js';

export interface Lock {
  readonly thing: Thing;
  /** How many can have it at once. */
  readonly capacity: number;
  readonly takings: readonly StepEvent[];
  readonly releases: readonly StepEvent[];
  /** Taking it waits until it can be had. Otherwise two who have both seen it free can both take it. */
  readonly blocks: boolean;
}

export const isLockNoun = ({ noun }: Pick<Mention, 'noun'>): boolean => INTERACTION_NOUNS.of(noun).includes('lock');

/** Whether a phrase means a lock. "The lock" also means the one thing that is locked. */
export function lockMeantBy(
  mention: Mention | undefined,
  locks: readonly Lock[],
  { discourse }: StepContext,
): Lock | undefined {
  const thing = discourse.thingOf(mention);
  const alike = locks.filter((lock) => lock.thing.noun === thing?.noun);
  return (
    alike.find((lock) => lock.thing === thing) ??
    alike[0] ??
    (thing?.noun === 'lock' && locks.length === 1 ? locks[0] : undefined)
  );
}

const isSeveral = (holders: Mention | undefined): boolean => holders?.plural === true && holders.count === undefined;

const isSeparateStep = ({ noun, modifiers }: Mention): boolean =>
  INTERACTION_NOUNS.of(noun).includes('unit') &&
  modifiers.some(({ word }) => INTERACTION_WORDS.of(word).includes('separate'));

export function locksIn(
  textFrames: readonly Frame[],
  atoms: readonly Atom[],
  stepEvents: readonly StepEvent[],
  context: StepContext,
): Lock[] {
  const { thingOf } = context.discourse;
  const own = stepEvents.filter(({ awaited }) => !awaited);
  const links = textFrames.flatMap(linksOf);
  const waits = links.filter(isWaitingClause);
  const waitsItself = ({ event }: StepEvent): boolean => waits.some(({ main }) => contains(main.span, event.at));
  const exclusive = new Set(atoms.filter(isExclusive).map((atom) => thingOf(mentionAs(atom, 'object'))?.noun ?? ''));
  const isSaidExclusive = ({ noun }: Thing): boolean => exclusive.has(noun) || exclusive.has('lock');
  const awaited = new Set(
    links
      .flatMap(({ marker, subordinate }) => (marker === 'until' ? mainAtoms(subordinate) : []))
      .map((atom) => thingOf(subjectOf(atom))),
  );
  const isAwaited = ({ things }: StepEvent): boolean => awaited.has(things[1]?.[0]);
  // In "waits until the key is on its hook and takes *it*", the hook is nearer.
  const takenBy = ({ event, things, sentence }: StepEvent): Thing | undefined => {
    const named = sentence.frames.parts
      .flatMap(({ frame }) => mentionsIn(frame))
      .find((one) => isLockNoun(one) && one.at.start < event.at.start);
    return (mentionAs(event, 'object')?.pronoun && thingOf(named)) || things[1]?.[0];
  };
  const takings = own.filter((stepEvent) => {
    const thing = takenBy(stepEvent);
    const object = mentionAs(stepEvent.event, 'object');
    // Each has their own, so it keeps nobody out.
    const isPrivate =
      object !== undefined &&
      (hasQuality(object, 'own') || (object.possessor?.pronoun !== undefined && object.possessor.pronoun !== 'it'));
    const isFlag =
      thing !== undefined &&
      isAwaited(stepEvent) &&
      means(stepEvent.event, 'setting') &&
      !stepEvent.event.result &&
      !roleOf(stepEvent.event, 'to');
    const isShared =
      thing && (stepEvent.event.verb === 'lock' || isLockNoun(thing) || isSaidExclusive(thing) || isAwaited(stepEvent));
    // What is reserved under a lock is the very thing that they race for.
    const isPrize =
      stepEvent.event.verb === 'reserve' && thing !== undefined && !isLockNoun(thing) && !waitsItself(stepEvent);
    return (
      thing &&
      !isPrivate &&
      !isPrize &&
      (waitsItself(stepEvent) || isFlag || (means(stepEvent.event, 'acquiring') && isShared))
    );
  });
  const counted = atoms.flatMap(mentionsOf).filter(({ count }) => count);
  const locks = [...new Set(takings.flatMap((stepEvent) => takenBy(stepEvent) ?? []))].map((thing): Lock => {
    const mine = takings.filter((stepEvent) => takenBy(stepEvent) === thing);
    const counts = counted.filter(
      (one) => one.noun === thing.noun && !mine.some(({ event }) => contains(event.span, one.at)),
    );
    const hasLookedBefore = mine.some(({ sentence, event }) =>
      own.some(
        (other) =>
          means(other.event, 'waiting', 'asking') &&
          other.sentence !== sentence &&
          other.event.at.start < event.at.start &&
          other.sentence.passage.text.toLowerCase().includes(thing.noun),
      ),
    );
    // "After ten minutes she goes on without it."
    const isOptional = links.some(
      ({ marker, subordinate, main }) =>
        marker === 'without' &&
        !isGeneral(main) &&
        mentionsOf(subordinate).some(({ noun }) => noun === thing.noun || noun === 'lock'),
    );
    // "A shared lock, which both can hold"
    const isOpen = atoms.some(
      (atom) =>
        means(atom, 'having') &&
        atom.modal === 'can' &&
        !isDenied(atom) &&
        isSeveral(mentionAs(atom, 'actor')) &&
        mine.some(({ sentence }) => contains(sentence.passage.span, atom.at)),
    );
    // "There is a key for each of them."
    const isPlenty = atoms.some(
      (atom) =>
        atom.kind === 'state' &&
        subjectOf(atom)?.noun === thing.noun &&
        mentionsOf(atom).some(({ determiner }) => determiner === 'each'),
    );
    const isLater = mine.some(({ event }) => event.delay !== undefined || mentionsOf(event).some(isSeparateStep));
    const blocks =
      !isOptional &&
      !isOpen &&
      !isPlenty &&
      !isLater &&
      (!hasLookedBefore || mine.some(waitsItself) || isSaidExclusive(thing));
    return { thing, capacity: counts.map(sizeIn).find(Boolean) ?? 1, takings: mine, releases: [], blocks };
  });
  const releases = own.filter(({ event }) => means(event, 'releasing', 'clearing') || event.marks.includes('back'));
  return locks.map((lock) => ({
    ...lock,
    releases: releases.filter(
      ({ event, things }) =>
        (lockMeantBy(mentionAs(event, 'object'), locks, context)?.thing ?? things[1]?.[0]) === lock.thing,
    ),
  }));
}
