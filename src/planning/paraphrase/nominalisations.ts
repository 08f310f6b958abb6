// A rule may have a noun where the step has a verb, or the other way round: "makes the booking" and "books the trip".
import type { Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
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
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { eventNamed } from '../logic/events.js';
import { isActivity, isDenied } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { linkOf, withoutDescription, wordingFrom } from './rewrite.js';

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

    ...wordingFrom(frame),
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
export function nominalsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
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
      if (!rule || !role) return frame;
      const thing = things.findLast(
        ({ noun, at }) => noun === membersOf(role.filler)[0]?.noun && at.start < named.at.start,
      );
      if (!thing) return frame;
      const object = {
        ...withoutDescription(thing),
        ...wordingFrom(named),
        at: named.at,
        modifiers: [],
        plural: false,
      };
      const roles = [
        ...frame.roles.filter(({ name }) => name === 'actor'),
        { ...role, ...wordingFrom(object), filler: object },
      ];
      return { ...frame, verb: rule.verb, senses: rule.senses, roles };
    },
  };
}

/** "A decision must be made on the claim" is "the claim must be decided", where that is what a step does. */
export function ruledNominalsIn(textFrames: readonly Frame[]): Rewrite {
  const steps = textFrames.flatMap(framesIn).filter(isActivity);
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
