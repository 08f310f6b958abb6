// A rule and a step may tell one event from different sides: "the migration runs" and "run the migration".

import type { Event, Frame, Mention, Role } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  isDescribed,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  nominalOf,
  roleFor,
  roleOf,
} from '../../english/frames/walk.js';
import { NOUN_ENDINGS } from '../../english/lexicon/derivations.js';
import { PREPOSITIONS } from '../../english/lexicon/function-words.js';
import { INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { groupBy } from '../../source/collections.js';
import { eventNamed } from '../logic/events.js';
import { isAttemptNoun, isWordOf } from '../setting/attempts.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { bare, linkOf, stretchOf, withFiller } from './rewrite.js';
import { divided } from './ruling.js';

/** "The crane is used to lift it" is "it is lifted with the crane". */
function withTool(frame: Frame, verbs: readonly string[]): Frame {
  if (frame.kind !== 'event' || !means(frame, 'using') || !frame.modal || frame.content?.kind !== 'infinitive')
    return frame;
  const [tool, done] = [roleOf(frame, 'object'), frame.content.frame];
  if (!tool || done.kind !== 'event' || !roleOf(done, 'object') || !verbs.includes(done.verb)) return frame;
  const { content: _, ...using } = frame;
  const roles = [
    ...frame.roles.filter((role) => role !== tool),
    ...done.roles.filter(({ name }) => name !== 'actor'),
    { ...tool, name: 'with', senses: PREPOSITIONS.of('with') },
  ];
  return { ...using, verb: done.verb, senses: done.senses, at: done.at, roles };
}

/** Only where some step does that *with* something. */
export function toolsIn(told: readonly Frame[]): Rewrite {
  const verbs = told
    .flatMap(mainAtoms)
    .flatMap((one) => (one.kind === 'event' && roleOf(one, 'with') ? [one.verb] : []));
  return { frame: (frame) => withTool(frame, verbs) };
}

/** What a rule says of a thing as its subject, the steps do to it. */
export function undergoersIn(told: readonly Frame[]): Rewrite {
  const [rules, story] = divided(told);
  const steps = groupBy(story.flatMap(mainAtoms).filter(isActivity), ({ verb }) => [verb]);
  const ruled = new Set(
    rules
      .flatMap(framesIn)
      .filter(isAtom)
      .map(({ at }) => at.start),
  );
  return {
    frame(frame) {
      if (!isActivity(frame) || !ruled.has(frame.at.start) || frame.passive || roleOf(frame, 'object')) return frame;
      const subject = mentionAs(frame, 'actor');
      const plays = (role: string): boolean =>
        (steps.get(frame.verb) ?? []).some((one) => mentionAs(one, role)?.noun === subject?.noun);
      // "Must never run" forbids a state, and no step.
      const isState = means(frame, 'operating') && (frame.modal !== undefined || frame.tense === 'progressive');
      if (!subject || subject.count || isState || !plays('object') || plays('actor')) return frame;
      return {
        ...frame,
        passive: true,
        roles: frame.roles.map((role) => (role.name === 'actor' ? { ...role, name: 'object' } : role)),
      };
    },
  };
}

const isConveying = ({ verb }: Event): boolean => INTERACTION_VERBS.of(verb.split(' ')[0] ?? '').includes('conveying');

const placeOf = ({ roles }: Event): Role | undefined =>
  roles.find(({ senses, name }) => senses.includes('place') || INTERACTION_WORDS.of(name).includes('along'));

/** "It goes into the silo" and "the silo receives it" are both "it is taken into the silo". */
function asConveyed(event: Event): Event | undefined {
  const [subject, object] = [roleOf(event, 'actor'), roleOf(event, 'object')];
  const others = event.roles.filter((role) => role !== subject);
  const [verb = '', particle = ''] = event.verb.split(' ');
  if (subject && object && VERBS.of(verb).includes('travelling') && INTERACTION_WORDS.of(particle).includes('along'))
    return {
      ...event,
      passive: true,
      roles: [
        { ...subject, name: 'object' },
        { ...object, name: particle },
      ],
    };
  if (subject && !object && means(event, 'travelling'))
    return { ...event, passive: true, roles: [{ ...subject, name: 'object' }, ...others] };
  const isFilled =
    subject &&
    object?.filler.kind === 'mention' &&
    !object.filler.count &&
    !placeOf(event) &&
    INTERACTION_VERBS.of(event.verb).includes('bearing');
  if (isFilled)
    return {
      ...event,
      passive: true,
      roles: [...others, { ...subject, name: 'into', senses: PREPOSITIONS.of('into') }],
    };
  return isConveying(event) ? event : undefined;
}

/** "Must not be sent to the sewer", where nothing is sent and one step "discharges it to the sewer". */
export function conveyancesIn(told: readonly Frame[]): Rewrite {
  const [rules, story] = divided(told);
  const steps = story.flatMap(mainAtoms).filter(isActivity);
  const ruled = new Set(rules.flatMap(mainAtoms).map(({ at }) => at.start));
  const nameOf = (event: Event): string | undefined => membersOf(placeOf(event)?.filler)[0]?.noun;
  return {
    frame(frame) {
      const moved = isActivity(frame) && ruled.has(frame.at.start) ? asConveyed(frame) : undefined;
      const alike = steps.filter((one) => moved && nameOf(moved) && isConveying(one) && nameOf(one) === nameOf(moved));
      const [step] = alike;
      const isOther =
        step && alike.every(({ verb }) => verb === step.verb) && !steps.some(({ verb }) => verb === moved?.verb);
      if (!moved || !isOther) return frame;
      const roles = moved.roles.map((role) =>
        role === placeOf(moved) ? { ...role, ...placeOf(step), ...stretchOf(role), filler: role.filler } : role,
      );
      return { ...moved, verb: step.verb, senses: step.senses, roles };
    },
  };
}

/** "The weighing must precede the shipping" is "it must be weighed before the shipping". */
export function withOrder(frame: Frame): Frame {
  if (frame.kind !== 'event' || (frame.modal !== 'must' && frame.modal !== 'shall') || isDenied(frame)) return frame;
  const classes = INTERACTION_VERBS.of(frame.verb);
  const pair = [mentionAs(frame, 'actor'), mentionAs(frame, 'object')];
  const [first, later] = classes.includes('preceding') ? pair : [];
  const done = first && eventNamed(first);
  if (!done || !later?.verb) return frame;
  const owed = {
    ...done,

    ...stretchOf(frame),
    modal: 'must',
  } as const;
  return linkOf('before', nominalOf(later), owed);
}

const isNounOf = ({ noun, verb: own = noun }: Mention, verb: string): boolean =>
  own === verb ||
  NOUN_ENDINGS.some(
    ([ending = '', tail = '']) => noun.endsWith(ending) && noun.slice(0, -ending.length) + tail === verb,
  );

/** "She makes the booking" books the trip, where a rule is about booking a trip and never speaks of "the booking". */
export function nominalsIn(told: readonly Frame[]): Rewrite {
  const [rules, story] = divided(told);
  const ruled = rules.flatMap(framesIn).filter(isActivity);
  const nouns = new Set(
    [
      ...rules,
      ...story.flatMap(linksOf).flatMap(({ marker, subordinate }) => (marker === 'without' ? [] : [subordinate])),
    ]
      .flatMap(mentionsIn)
      .map(({ noun }) => noun),
  );
  const places = new Set(story.flatMap(mainAtoms).map(({ at }) => at.start));
  const things = story.flatMap(mentionsIn).filter(({ pronoun }) => !pronoun);
  return {
    frame(frame) {
      const isLight =
        isActivity(frame) && places.has(frame.at.start) && INTERACTION_VERBS.of(frame.verb).includes('effecting');
      const named = isLight ? mentionAs(frame, 'object') : undefined;
      if (
        !isLight ||
        !named ||
        named.pronoun ||
        nouns.has(named.noun) ||
        isDescribed(named) ||
        named.modifiers.length > 0
      )
        return frame;
      const rule = ruled.find(({ verb }) => isNounOf(named, verb));
      const role = rule && (roleOf(rule, 'object') ?? roleOf(rule, 'to', 'on'));
      const thing = things.findLast(
        ({ noun, at }) => noun === membersOf(role?.filler)[0]?.noun && at.start < named.at.start,
      );
      if (!rule || !role || !thing) return frame;
      const object = { ...bare(thing), ...stretchOf(named), at: named.at, modifiers: [], plural: false };
      const roles = [
        ...frame.roles.filter(({ name }) => name === 'actor'),
        { ...role, ...stretchOf(object), filler: object },
      ];
      return { ...frame, verb: rule.verb, senses: rule.senses, roles };
    },
  };
}

/** "A decision must be made on the claim" is "the claim must be decided", where that is what a step does. */
export function ruledNominalsIn(told: readonly Frame[]): Rewrite {
  const steps = told.flatMap(framesIn).filter(isActivity);
  return {
    frame(frame) {
      const isLight =
        isActivity(frame) && frame.modal !== undefined && INTERACTION_VERBS.of(frame.verb).includes('effecting');
      const [named, about] = isLight ? [mentionAs(frame, 'object'), roleOf(frame, 'on', 'about')] : [];
      if (!isLight || !about) return frame;
      const isSaid = steps.some(
        (one) => one.at.start !== frame.at.start && mentionAs(one, 'object')?.noun === named?.noun,
      );
      const step = steps.find(({ verb }) => verb === named?.verb);
      if (!step || isSaid) return frame;
      return {
        ...frame,
        verb: step.verb,
        senses: step.senses,
        roles: [...frame.roles.filter(({ name }) => name === 'actor'), roleFor('object', about.filler)],
      };
    },
  };
}

/** In "tries again, making three calls in all", the calls are attempts. */
export function attemptsIn(told: readonly Frame[]): Rewrite {
  const verbs = new Set(
    told
      .flatMap(mainAtoms)
      .filter(isActivity)
      .map(({ verb }) => verb),
  );
  return {
    frame(frame) {
      // "She has three attempts to enter it."
      const [tries] =
        frame.kind === 'event' && means(frame, 'having')
          ? membersOf(roleOf(frame, 'object')?.filler).filter(isAttemptNoun)
          : [];
      const tried = frame.kind === 'event' && frame.content?.kind === 'infinitive' ? frame.content.frame : undefined;
      const [most] = tries?.count ?? [];
      if (tries && most && tried?.kind === 'event')
        return {
          ...tried,
          tense: 'present',
          times: { ...stretchOf(tries), kind: 'measure', bounds: [{ ...most, operator: '<=' }] },
        };
      const made =
        frame.kind === 'event' && frame.tense === 'gerund' && isWordOf(frame.verb, 'making')
          ? mentionAs(frame, 'object')
          : undefined;
      return frame.kind === 'event' && made?.count && !isAttemptNoun(made) && verbs.has(made.verb ?? made.noun)
        ? withFiller(frame, made, { ...made, noun: 'attempt', word: 'attempts' })
        : frame;
    },
  };
}
