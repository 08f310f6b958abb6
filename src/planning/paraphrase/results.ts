// "She approves or rejects the claim. She pays *an approved claim*" pays it if it has been approved.

import type { Event, Frame, Mention } from '../../english/frames/frame.js';
import { framesIn, mainAtoms, mentionAs, mentionsIn, roleFor } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import { stateNamesIn } from '../setting/changes.js';
import { isDeed } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';
import { bare, linkOf, stateOf } from './rewrite.js';

/** The verb of the step that has left a thing as a phrase describes it. */
function resultOf(mention: Mention, steps: readonly Event[]): Event | undefined {
  const [state, second] = mention.modifiers;
  const isSome = mention.determiner === 'indefinite' || (mention.determiner === 'bare' && mention.plural);
  return state && !second && isSome && mention.restrictions.length === 0
    ? steps.findLast(({ verb, at }) => at.start < mention.at.start && participle(verb) === state.word)
    : undefined;
}

export function resultsIn(told: readonly Frame[]): Rewrite {
  const story = told.filter((frame) => !isGeneral(frame));
  const asserted = new Set(story.flatMap(mainAtoms).map(({ at }) => at.start));
  const steps = story.flatMap(framesIn).filter(isDeed);
  const things = story
    .flatMap(mentionsIn)
    .filter((one) => !one.pronoun && !one.plural && !one.senses.includes('substitute'));
  const states = stateNamesIn(told);
  return {
    frame(frame) {
      const object = isDeed(frame) && asserted.has(frame.at.start) ? mentionAs(frame, 'object') : undefined;
      const step = object && resultOf(object, steps);
      if (frame.kind !== 'event' || !object || !step || states.has(participle(step.verb))) return frame;
      const named = object.senses.includes('substitute')
        ? things.findLast(({ at, modifiers }) => at.start < object.at.start && modifiers.length > 0)
        : object;
      if (!named || !things.some(({ noun, at }) => noun === named.noun && at.start < object.span.start)) return frame;
      const thing = {
        ...bare(object),
        noun: named.noun,
        word: named.noun,
        senses: named.senses,
        modifiers: [],
        plural: false,
      };
      const { predicate: _, ...test } = stateOf(thing, '', object);
      const tested = { ...thing, at: object.modifiers[0]?.span ?? object.at };
      return linkOf(
        'if',
        {
          ...test,
          kind: 'event',
          verb: step.verb,
          senses: step.senses,
          passive: true,
          tense: 'perfect',
          roles: [roleFor('object', tested)],
        },
        { ...frame, roles: frame.roles.map((role) => (role.filler === object ? { ...role, filler: thing } : role)) },
      );
    },
  };
}
