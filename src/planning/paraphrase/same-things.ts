// A rule and its steps do their verbs to the same things. "If the slot is free, she unlocks the diary and books *it*" means
// the slot, where the rule is about booking a slot.

import type { Event, Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  ownerOf,
  subjectOf,
  testedAtoms,
} from '../../english/frames/walk.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { areOpposites } from '../../english/lexicon/opposites.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { contains } from '../../source/span.js';
import { isStateNoun } from '../setting/changes.js';
import { isQuantified } from '../setting/team-size.js';
import { isActivity, means } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { standInFor, withFiller, withoutDescription, wordingFrom } from './rewrite.js';

const isThird = ({ pronoun, antecedent }: Mention): boolean => (pronoun === 'it' || pronoun === 'they') && !antecedent;

export function objectsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const actionsIn = memoised((frames: readonly Frame[]) =>
    groupBy(frames.flatMap(framesIn).filter(isActivity), ({ verb }) => [verb]),
  );
  const objectsOf = (frames: readonly Frame[], verb: string): Mention[] =>
    (actionsIn(frames).get(verb) ?? [])
      .flatMap((one) => mentionAs(one, 'object') ?? [])
      .filter(({ pronoun, antecedent }) => !pronoun && !antecedent);
  // In "it is a test server", the last phrase describes a thing and brings none in.
  const values = new Set(story.flatMap(framesIn).flatMap((one) => (one.kind === 'state' ? membersOf(one.value) : [])));
  const named = story.flatMap(mentionsIn).filter((one) => !one.pronoun && !values.has(one));
  const isOneThing = (noun: string): boolean =>
    named
      .filter((one) => one.noun === noun)
      .slice(1)
      .every(({ modifiers }) => modifiers.every(({ senses }) => senses.includes('comparative')));
  function meantBy(pronoun: Mention, { verb }: Event): Mention | undefined {
    const own = rules.find(({ span }) => contains(span, pronoun.at));
    const objects = objectsOf(own ? story : rules, verb);
    const nouns = new Set([...objects, ...objectsOf(story, verb)].map(({ noun }) => noun));
    if (objects.length === 0 || nouns.size > 1) return undefined;
    // In a rule, it is the very phrase that the rule is about.
    const earlier = (own ? mentionsIn(own) : named).findLast(
      ({ noun, at, plural }) =>
        nouns.has(noun) &&
        at.start < pronoun.at.start &&
        (own !== undefined || plural === (pronoun.pronoun === 'they')),
    );
    return earlier && (own || isOneThing(earlier.noun)) ? earlier : undefined;
  }
  return {
    frame(frame) {
      const pronoun = isActivity(frame) ? mentionAs(frame, 'object') : undefined;
      const meant = frame.kind === 'event' && pronoun && isThird(pronoun) ? meantBy(pronoun, frame) : undefined;
      if (frame.kind !== 'event' || !pronoun || !meant) return frame;
      const filler = {
        ...(rules.some(({ span }) => contains(span, pronoun.at)) ? standInFor(meant) : withoutDescription(meant)),
        ...wordingFrom(pronoun),
        at: pronoun.at,
      };
      return withFiller(frame, pronoun, filler);
    },
  };
}

/** "Enrol" and "enroll", "authorise" and "authorize" are each one verb. */
export function spellingsIn(textFrames: readonly Frame[]): Rewrite {
  const verbs = new Set(textFrames.flatMap(framesIn).flatMap((one) => (one.kind === 'event' ? [one.verb] : [])));
  const otherwise = (verb: string): string => verb.replace(/l$/, 'll').replace(/ise$/, 'ize');
  return {
    frame: (frame) =>
      frame.kind === 'event' && verbs.has(otherwise(frame.verb)) ? { ...frame, verb: otherwise(frame.verb) } : frame,
  };
}

/** "If the PIN is correct, … If *it* is wrong, …" asks about the PIN again, whatever has been named since. */
export function subjectsIn(textFrames: readonly Frame[]): Rewrite {
  const tests = testedAtoms(textFrames)
    .filter((one) => one.kind === 'state')
    .filter(({ predicate, value }) => predicate && !value);
  return {
    frame(frame) {
      const at = frame.kind === 'state' ? tests.findIndex((one) => one.at.start === frame.at.start) : -1;
      const [before, pronoun] = [tests[at - 1], isAtom(frame) ? subjectOf(frame) : undefined];
      const meant = before && subjectOf(before);
      if (
        frame.kind !== 'state' ||
        !before ||
        !meant ||
        meant.pronoun ||
        !pronoun ||
        !isThird(pronoun) ||
        isQuantified(meant)
      )
        return frame;
      const isOtherCase =
        before.predicate === frame.predicate
          ? before.negated !== frame.negated
          : areOpposites(before.predicate, frame.predicate);
      const filler = { ...withoutDescription(meant), ...wordingFrom(pronoun), at: pronoun.at };
      // "In use" would else be read of whatever step is under way.
      const test =
        frame.senses.includes('ongoing') && before.predicate !== frame.predicate
          ? { ...frame, predicate: before.predicate, senses: before.senses, negated: !frame.negated }
          : frame;
      return isOtherCase ? withFiller(test, pronoun, filler) : frame;
    },
  };
}

/** "Collect one unit of blood" collects blood, where that is what a rule speaks of collecting. */
export function portionsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames).map((frames) => frames.flatMap(mainAtoms).filter(isActivity)) as [
    Event[],
    Event[],
  ];
  const handles = (events: readonly Event[], verb: string, noun: string): boolean =>
    events.some((one) => one.verb === verb && mentionAs(one, 'object')?.noun === noun);
  return {
    frame(frame) {
      const portion = frame.kind === 'event' ? mentionAs(frame, 'object') : undefined;
      const stuff = portion && mentionAs({ roles: portion.attachments }, 'of');
      if (frame.kind !== 'event' || !portion || stuff?.determiner !== 'bare' || portion.restrictions.length > 0)
        return frame;
      const isMeant =
        handles(rules, frame.verb, stuff.noun) &&
        !handles(rules, frame.verb, portion.noun) &&
        !handles(story, frame.verb, stuff.noun);
      return isMeant ? withFiller(frame, portion, stuff) : frame;
    },
  };
}

/** "Barley may be stored only if…" is about the step that stores "the load", where another phrase has "the load of barley". */
export function wholesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = new Set(rules.flatMap(mainAtoms).map(({ at }) => at.start));
  const [steps, named] = [story.flatMap(mainAtoms).filter(isActivity), story.flatMap(mentionsIn)];
  return {
    frame(frame) {
      const stuff = isActivity(frame) && ruled.has(frame.at.start) ? mentionAs(frame, 'object') : undefined;
      if (!isActivity(frame) || !stuff) return frame;
      const handled = steps.flatMap((one) => (one.verb === frame.verb && mentionAs(one, 'object')?.noun) || []);
      const whole = named.find(
        (one) => handled.includes(one.noun) && ownerOf(one)?.noun === stuff.noun && ownerOf(one)?.determiner === 'bare',
      );
      return whole && !handled.includes(stuff.noun)
        ? withFiller(frame, stuff, {
            ...stuff,
            noun: whole.noun,
            word: whole.noun,
            senses: whole.senses,
            determiner: 'indefinite',
          })
        : frame;
    },
  };
}

/** After "reads the status of the claim", "if the status was unpaid" asks whether the claim was. */
export function statusesIn(textFrames: readonly Frame[]): Rewrite {
  const isStatus = (one: Mention | undefined): boolean => one?.senses.includes('state') === true && !isStateNoun(one);
  const [owner, second] = uniqueBy(
    textFrames
      .flatMap(mentionsIn)
      .filter(isStatus)
      .flatMap((one) => ownerOf(one) ?? []),
    ({ noun }) => noun,
  );
  return {
    frame(frame) {
      const status = frame.kind === 'state' && frame.predicate && !frame.value ? subjectOf(frame) : undefined;
      return frame.kind === 'state' &&
        status &&
        isStatus(status) &&
        !ownerOf(status) &&
        owner &&
        !owner.pronoun &&
        !second
        ? withFiller(frame, status, { ...withoutDescription(owner), ...wordingFrom(status), at: status.at })
        : frame;
    },
  };
}

/** "The nurse must not give it to the patient… *She* gives it" is the nurse, though the patient was named last. */
export function boundDoersIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = rules.flatMap(mainAtoms).filter(isActivity);
  const doers = story.flatMap(mainAtoms).flatMap((atom) => mentionAs(atom, 'actor') ?? []);
  const places = new Set(doers.map(({ at }) => at.start));
  return {
    frame(frame) {
      const pronoun = frame.kind === 'event' ? mentionAs(frame, 'actor') : undefined;
      if (
        frame.kind !== 'event' ||
        !pronoun ||
        !places.has(pronoun.at.start) ||
        (pronoun.pronoun !== 'he' && pronoun.pronoun !== 'she')
      )
        return frame;
      const bound = ruled
        .flatMap((one) => (one.verb === frame.verb && mentionAs(one, 'actor')) || [])
        .find(({ determiner }) => determiner === 'definite');
      const last = doers.findLast((one) => !one.pronoun && one.at.start < pronoun.at.start);
      return last && last.noun === bound?.noun
        ? withFiller(frame, pronoun, { ...withoutDescription(last), ...wordingFrom(pronoun), at: pronoun.at })
        : frame;
    },
  };
}

/** "If the flat is vacant, she marks *it* reserved" marks the flat, whatever else has been named. */
export function withMarkedThing(frame: Frame): Frame {
  if (frame.kind !== 'link' || frame.marker !== 'if' || frame.subordinate.kind !== 'state') return frame;
  const tested = subjectOf(frame.subordinate);
  if (!tested || tested.pronoun || !INTERACTION_WORDS.of(frame.subordinate.predicate).includes('available'))
    return frame;
  const main = mapMainAtoms(frame.main, (atom) => {
    const pronoun = means(atom, 'classifying') ? mentionAs(atom, 'object') : undefined;
    return pronoun && isThird(pronoun)
      ? withFiller(atom, pronoun, { ...withoutDescription(tested), ...wordingFrom(pronoun), at: pronoun.at })
      : atom;
  });
  return { ...frame, main };
}

/** "The trustees approve or decline it. The treasurer pays it if *they* approve" asks about those who do the approving. */
export function testedDoersIn(textFrames: readonly Frame[]): Rewrite {
  const tests = new Set(testedAtoms(textFrames).map(({ at }) => at.start));
  const [mentions, events] = [textFrames.flatMap(mentionsIn), textFrames.flatMap(framesIn).filter(isActivity)];
  const doerOf = (event: Event): Mention | undefined => {
    const actor = mentionAs(event, 'actor');
    return actor?.antecedent ? mentions.find(({ at }) => at.start === actor.antecedent?.start) : actor;
  };
  return {
    frame(frame) {
      const pronoun = isActivity(frame) && tests.has(frame.at.start) ? mentionAs(frame, 'actor') : undefined;
      if (!isActivity(frame) || !pronoun || pronoun.partitive || !['they', 'he', 'she'].includes(pronoun.pronoun ?? ''))
        return frame;
      const step = events.findLast(
        ({ verb, at }) => verb === frame.verb && at.start < frame.at.start && !tests.has(at.start),
      );
      const doer = step && !step.modal ? doerOf(step) : undefined;
      return doer && !doer.pronoun && doer.determiner === 'definite'
        ? withFiller(frame, pronoun, { ...withoutDescription(doer), ...wordingFrom(pronoun), at: pronoun.at })
        : frame;
    },
  };
}
