// A rule and a step may tell one event from different sides: "the migration runs" and "run the migration".

import type { Event, Frame, Role } from '../../english/frames/frame.js';
import { framesIn, isAtom, linksOf, mainAtoms, membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { PREPOSITIONS } from '../../english/lexicon/function-words.js';
import { INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { groupBy } from '../../source/collections.js';
import { isActivity, means } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { wordingFrom } from './rewrite.js';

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
export function toolsIn(textFrames: readonly Frame[]): Rewrite {
  const verbs = textFrames
    .flatMap(mainAtoms)
    .flatMap((one) => (one.kind === 'event' && roleOf(one, 'with') ? [one.verb] : []));
  return { frame: (frame) => withTool(frame, verbs) };
}

/** What a rule, or an "as soon as", says of a thing as its subject, the steps do to it. */
export function intransitiveRulesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const steps = groupBy(story.flatMap(mainAtoms).filter(isActivity), ({ verb }) => [verb]);
  const ruled = new Set(
    [
      ...rules,
      ...story.flatMap(linksOf).flatMap(({ marker, subordinate }) => (marker === 'after' ? [subordinate] : [])),
    ]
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
export function conveyancesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const steps = story.flatMap(mainAtoms).filter(isActivity);
  const ruled = new Set(rules.flatMap(mainAtoms).map(({ at }) => at.start));
  const nameOf = (event: Event): string | undefined => membersOf(placeOf(event)?.filler)[0]?.noun;
  return {
    frame(frame) {
      const moved = isActivity(frame) && ruled.has(frame.at.start) ? asConveyed(frame) : undefined;
      if (!moved || !nameOf(moved)) return frame;
      const alike = steps.filter((one) => isConveying(one) && nameOf(one) === nameOf(moved));
      const [step] = alike;
      const isOther =
        step && alike.every(({ verb }) => verb === step.verb) && !steps.some(({ verb }) => verb === moved.verb);
      if (!isOther) return frame;
      const roles = moved.roles.map((role) =>
        role === placeOf(moved) ? { ...role, ...placeOf(step), ...wordingFrom(role), filler: role.filler } : role,
      );
      return { ...moved, verb: step.verb, senses: step.senses, roles };
    },
  };
}
