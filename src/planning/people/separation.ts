// A separation of duties as a prohibition: nobody does the later step who has done the earlier.
import type { Frame, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs } from '../../english/frames/walk.js';
import { type Declaration, THING } from '../../language/tree.js';
import { anything, binary, likeliest, named, placemarker } from '../expressions.js';
import { termFor } from '../logic/terms.js';
import { canMatch, type StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { withUnread } from '../statements.js';
import { hasDone } from './choose-doers.js';
import { stepEventsOf } from './people.js';
import { separationIn } from './wording.js';

/** The text says just who does the step, or who can. */
function hasKnownDoer({ fillers: [doer], things: [things = []] }: StepEvent, { people }: TextContext): boolean {
  const isNamed = (one: Mention): boolean =>
    (one.pronoun
      ? people.pools.size === 0 || one.antecedent !== undefined || one.pronoun === 'reader'
      : one.determiner === 'definite' || (one.determiner === 'bare' && (!one.proper || people.pools.size === 0))) &&
    !one.plural &&
    one.restrictions.length === 0;
  return doer ? membersOf(doer).every((one) => people.partOf(one) ?? isNamed(one)) : things[0]?.name === 'reader';
}

export function separationOf(frame: Frame, scene: TextContext): Declaration {
  const { span, text } = frame;
  const duties = separationIn(frame, scene.people.verbs) ?? [];
  const topic = mainAtoms(frame).flatMap((one) => scene.discourse.thingOf(mentionAs(one, 'object')) ?? []);
  const [earlier, later] = duties
    .map((duty) => ({ duty, deeds: stepEventsOf(duty, scene.deeds) }))
    .sort((a, b) => (a.deeds[0]?.event.at.start ?? 0) - (b.deeds[0]?.event.at.start ?? 0));
  const [deed] = later?.deeds.filter(({ things }) => canMatch(topic, things[1] ?? [], scene)) ?? [];
  const at = mainAtoms(frame)[0]?.at ?? span;
  // Written as "some other has done the first step, and that other is the doer". "The doer has done it" would never
  // hold in a sound text, and so look vacuous.
  const done = earlier && hasDone(named('other', at), earlier.duty, span, scene);
  if (!deed || !done || !earlier || earlier.deeds.includes(deed))
    return { kind: 'unknown-rule', comments: [], span, text };
  const objectsOf = (deeds: readonly StepEvent[]): number =>
    new Set(deeds.map(({ things }) => things[1]?.[0]?.noun)).size;
  const [object] = objectsOf(later?.deeds ?? []) > 1 ? (deed.things[1] ?? []) : [];
  const body = binary('and', done, binary('=', named('other', at), named('doer', at)));
  const args = [placemarker('doer', THING, at), object ? likeliest(termFor(object, at, scene)) : anything(at)];
  const unknown = [
    ...earlier.deeds,
    ...scene.deeds.filter(({ verb, awaited }) => verb === deed.verb && !awaited),
  ].filter((one) => !hasKnownDoer(one, scene) || objectsOf(earlier.deeds) > 1);
  return withUnread<Declaration & { kind: 'prohibition' }>(
    {
      kind: 'prohibition',
      comments: [],
      span,
      event: { name: deed.verb, at, args, extras: [] },
      condition: { kind: 'some', binder: placemarker('other', THING, at), body, span },
    },
    unknown.slice(0, 1).map(({ event }) => event.text),
  );
}
