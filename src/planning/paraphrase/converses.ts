// A rule may tell a step from the side of whoever it is done to: she "receives" what a step sends her, and "leaves"
// the place that a step takes her out of.

import type { Event, Frame, Role } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, roleFor, roleOf } from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { isActivity, means } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';

/** The roles that the step would have, if the rule's event is that step seen from the other side. */
function rolesAs(step: Event, ruled: Event): Role[] | undefined {
  const [subject, object] = [roleOf(ruled, 'actor'), roleOf(ruled, 'object')];
  if (!subject || !object) return undefined;
  const isAs = ({ filler }: Role, ...names: string[]): boolean =>
    mentionAs(step, ...names)?.noun === membersOf(filler)[0]?.noun;
  if (ruled.verb === 'receive') return means(step, 'giving') && isAs(object, 'object') ? [object] : undefined;
  const verbs = INTERACTION_VERBS.of(ruled.verb);
  // In "takes it out of the room", the "out" has gone to the verb.
  const ways = verbs.includes('leaving')
    ? ['out of', 'off', 'from', ...(step.verb.endsWith(' out') ? ['of'] : [])]
    : verbs.includes('entering')
      ? ['into', 'onto']
      : [];
  const way = roleOf(step, ...ways);
  return way && isAs(subject, 'object') && isAs(object, ...ways)
    ? [
        { ...subject, name: 'object' },
        { ...object, name: way.name, senses: way.senses },
      ]
    : undefined;
}

/** "Herbicide is sprayed on the plot" in the form of a step that "sprays the plot with herbicide". */
function withMeans(ruled: Event, steps: readonly Event[]): Event | undefined {
  const [stuff, place] = [roleOf(ruled, 'object'), roleOf(ruled, 'on', 'onto', 'into')];
  const nounOf = (role: Role | undefined): string | undefined => membersOf(role?.filler)[0]?.noun;
  const way = steps
    .filter((step) => step.verb === ruled.verb && mentionAs(step, 'object')?.noun === nounOf(place))
    .map((step) => roleOf(step, 'with'))
    .find((role) => role && nounOf(role) === nounOf(stuff));
  if (!stuff || !place || !way) return undefined;
  const others = ruled.roles.filter((role) => role !== stuff && role !== place);
  return {
    ...ruled,
    roles: [...others, roleFor('object', place.filler), { ...stuff, name: 'with', senses: way.senses }],
  };
}

export function conversesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = new Set(rules.flatMap(mainAtoms).map(({ at }) => at.start));
  const steps = story.flatMap(mainAtoms).filter(isActivity);
  return {
    frame(frame) {
      if (!isActivity(frame) || !ruled.has(frame.at.start)) return frame;
      if (steps.some(({ verb }) => verb === frame.verb)) return withMeans(frame, steps) ?? frame;
      const alike = steps.filter((step) => rolesAs(step, frame));
      const [step] = new Set(alike.map(({ verb }) => verb)).size === 1 ? alike : [];
      // What narrows the receiver would be lost with her.
      const isPlain = frame.verb !== 'receive' || mentionAs(frame, 'actor')?.restrictions.length === 0;
      const roles = step && isPlain ? rolesAs(step, frame) : undefined;
      const others = frame.roles.filter(({ name }) => name !== 'actor' && name !== 'object');
      return step && roles
        ? { ...frame, verb: step.verb, senses: step.senses, passive: true, roles: [...roles, ...others] }
        : frame;
    },
  };
}
