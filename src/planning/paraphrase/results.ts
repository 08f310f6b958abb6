// "She approves or rejects the claim. She pays *an approved claim*" pays it if it has been approved.

import type { Event, Frame, Mention } from '../../english/frames/frame.js';
import { framesIn, mainAtoms, mentionAs, mentionsIn, roleFor, testedAtoms } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import { index } from '../../source/memo.js';
import { stateNamesIn } from '../setting/changes.js';
import { isActivity } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { linkOf, stateFrame, withFiller, withoutDescription, wordingFrom } from './rewrite.js';

const stepsLeaving = index(({ verb }: Event) => [participle(verb)]);

/** The verb of the step that has left a thing as a phrase describes it. */
function resultOf(mention: Mention, steps: readonly Event[]): Event | undefined {
  const [state, second] = mention.modifiers;
  const isSome = mention.determiner === 'indefinite' || (mention.determiner === 'bare' && mention.plural);
  return state && !second && isSome && mention.restrictions.length === 0
    ? stepsLeaving(steps, state.word).findLast(({ at }) => at.start < mention.at.start)
    : undefined;
}

export function resultsIn(textFrames: readonly Frame[]): Rewrite {
  const story = textFrames.filter((frame) => !isGeneral(frame));
  const asserted = new Set(story.flatMap(mainAtoms).map(({ at }) => at.start));
  const steps = story.flatMap(framesIn).filter(isActivity);
  const things = story
    .flatMap(mentionsIn)
    .filter((one) => !one.pronoun && !one.plural && !one.senses.includes('substitute'));
  const states = stateNamesIn(textFrames);
  return {
    frame(frame) {
      const object = isActivity(frame) && asserted.has(frame.at.start) ? mentionAs(frame, 'object') : undefined;
      const step = object && resultOf(object, steps);
      if (frame.kind !== 'event' || !object || !step || states.has(participle(step.verb))) return frame;
      const named = object.senses.includes('substitute')
        ? things.findLast(({ at, modifiers }) => at.start < object.at.start && modifiers.length > 0)
        : object;
      if (!named || !things.some(({ noun, at }) => noun === named.noun && at.start < object.span.start)) return frame;
      const thing = {
        ...withoutDescription(object),
        noun: named.noun,
        word: named.noun,
        senses: named.senses,
        modifiers: [],
        plural: false,
      };
      const { predicate: _, ...test } = stateFrame(thing, '', object);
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
        withFiller(frame, object, thing),
      );
    },
  };
}

/** "If fewer than two extensions have been granted" counts the step that grants one. */
export function talliesIn(textFrames: readonly Frame[]): Rewrite {
  const [, story] = rulesAndStory(textFrames);
  const steps = story.flatMap(mainAtoms).filter(isActivity);
  const tests = new Set(testedAtoms(story).map(({ at }) => at.start));
  return {
    frame(frame) {
      const counted =
        isActivity(frame) && frame.tense === 'perfect' && !frame.times && tests.has(frame.at.start)
          ? mentionAs(frame, 'object')
          : undefined;
      if (frame.kind !== 'event' || !counted?.count || counted.partitive) return frame;
      const one = steps
        .flatMap((step) => (step.verb === frame.verb && mentionAs(step, 'object')) || [])
        .find(({ noun, plural, determiner }) => noun === counted.noun && !plural && determiner !== 'each');
      const times = { ...wordingFrom(counted), kind: 'measure', bounds: counted.count } as const;
      return one
        ? {
            ...frame,
            times,
            roles: frame.roles.map((role) =>
              role.filler === counted ? { ...role, filler: { ...withoutDescription(counted), plural: false } } : role,
            ),
          }
        : frame;
    },
  };
}
