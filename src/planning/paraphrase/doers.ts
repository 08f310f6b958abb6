// The doer of a step may be named in the next sentence: "The roses are watered. That is done by the apprentice."

import type { Event, Frame, RoleFiller } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs, nominalOf, roleFor, roleOf } from '../../english/frames/walk.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';

const doneBy = (event: Event, doer: RoleFiller): Event => ({
  ...event,
  roles: [roleFor('actor', doer), ...event.roles.filter(({ name }) => name !== 'actor')],
});

/** Who is named by a clause that says no more than "that is done by…". */
function doerNamedBy(event: Event): RoleFiller | undefined {
  const saysMore = event.roles.length > 2 || event.modal || event.content || event.deadline || event.duration;
  const isNaming = event.passive && means(event, 'light') && !isDenied(event) && !saysMore;
  return isNaming && mentionAs(event, 'object')?.pronoun === 'this' ? roleOf(event, 'actor')?.filler : undefined;
}

export function laterDoersIn(textFrames: readonly Frame[]): Rewrite {
  const changes = new Map<number, (event: Event) => Frame>();
  for (const [i, frame] of textFrames.entries()) {
    if (frame.kind !== 'event') continue;
    const [doer, before] = [doerNamedBy(frame), textFrames[i - 1]];
    const [step, second] = doer && before ? mainAtoms(before) : [];
    if (!doer || !step || second || !isActivity(step)) continue;
    changes.set(step.at.start, (event) => doneBy(event, doer));
    changes.set(frame.at.start, (event) => nominalOf(doer, event));
  }
  if (changes.size === 0) return {};
  return { frame: (frame) => (frame.kind === 'event' && changes.get(frame.at.start)?.(frame)) || frame };
}
