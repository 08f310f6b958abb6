// "The buyer chooses collection or delivery. For delivery, …" goes on with one of the options.

import type { Atom, Event, Frame } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, roleOf } from '../../english/frames/walk.js';
import { isActivity } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { wordingFrom } from './rewrite.js';

/** Each option that a step leaves open, as that step with only this option. */
function optionsOf(step: Atom): (readonly [string, Event])[] {
  const role = roleOf(step, 'object');
  if (!isActivity(step) || role?.filler.kind !== 'coordination' || role.filler.conjunction !== 'or') return [];
  return membersOf(role.filler).map((option) => [
    option.noun,
    { ...step, roles: step.roles.map((one) => (one === role ? { ...one, filler: option } : one)) },
  ]);
}

export function optionsIn(textFrames: readonly Frame[]): Rewrite {
  const options = new Map(textFrames.flatMap(mainAtoms).flatMap(optionsOf));
  return {
    frame(frame) {
      if (frame.kind !== 'link' || frame.marker !== 'for' || frame.subordinate.kind !== 'nominal') return frame;
      const [named, second] = membersOf(frame.subordinate.filler);
      const step = named && !second && named.determiner !== 'each' ? options.get(named.noun) : undefined;
      return step && named && step.at.start < named.at.start
        ? {
            ...frame,
            marker: 'if',
            subordinate: {
              ...step,
              ...wordingFrom(frame.subordinate),
              at: named.at,
              tense: 'perfect',
              modal: undefined,
            },
          }
        : frame;
    },
  };
}
