// A separation of duties as a prohibition: the later of two steps may not be done by whoever did the earlier.
import type { Frame, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { type Declaration, THING } from '../../language/tree.js';
import { anything, binary, likeliest, named, placemarker } from '../expressions.js';
import { termFor } from '../logic/terms.js';
import { canMatch } from '../setting/matching-steps.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { withUnread } from '../statements.js';
import { means } from '../uses/claims.js';
import { hasDone } from './choose-doers.js';
import type { Doer } from './doers.js';
import { stepEventsOf } from './people.js';
import { hasQuality, type SeparatedStep, separationIn } from './separation-wording.js';

/** The text says just who does the step, or who can. */
function hasKnownDoer({ fillers: [doer], things: [things = []] }: StepEvent, { people }: TextContext): boolean {
  const isNamed = (one: Mention): boolean =>
    (one.pronoun
      ? people.pools.size === 0 || one.antecedent !== undefined || one.pronoun === 'reader'
      : one.determiner === 'definite' || (one.determiner === 'bare' && (!one.proper || people.pools.size === 0))) &&
    !one.plural &&
    one.restrictions.length === 0;
  return doer ? membersOf(doer).every((one) => people.doerOf(one) ?? isNamed(one)) : things[0]?.name === 'reader';
}

/** Someone who is handed the case, and is the doer of no step, most likely does one in another's place. */
function idleDoers({ people, stepEvents }: TextContext): string[] {
  const playing = (role: string): (Doer | undefined)[] =>
    stepEvents.map(({ event }) => people.doerOf(mentionAs(event, role)));
  return playing('to').flatMap((doer) =>
    doer && doer.apart.length === 0 && !playing('actor').includes(doer) ? [doer.mention.text] : [],
  );
}

/** "It is repeated by a second analyst" is read as a jump back, which keeps the first one. */
const standIns = ({ stepEvents }: TextContext): string[] =>
  stepEvents.flatMap(({ event }) =>
    means(event, 'redoing') && event.passive && roleOf(event, 'actor') ? [event.text] : [],
  );

/** "Any examiner remaining on the list" rules some out, in a way that the choice of doers does not know. */
const narrowedDoers = ({ people }: TextContext): string[] =>
  people.doers.flatMap(({ mention, did, apart }) =>
    !did &&
    apart.length === 0 &&
    (hasQuality(mention, 'other') ||
      mention.restrictions.flatMap(mainAtoms).some(({ tense }) => tense === 'gerund' || tense === 'participle'))
      ? [mention.text]
      : [],
  );

function ruleApart(duties: readonly SeparatedStep[], frame: Frame, context: TextContext): Declaration {
  const { span, text } = frame;
  const topic = mainAtoms(frame).flatMap((one) => context.discourse.thingOf(mentionAs(one, 'object')) ?? []);
  const [earlier, later] = duties
    .map((duty) => ({ duty, stepEvents: stepEventsOf(duty, context.stepEvents) }))
    .sort((a, b) => (a.stepEvents[0]?.event.at.start ?? 0) - (b.stepEvents[0]?.event.at.start ?? 0));
  const objectsOf = (stepEvents: readonly StepEvent[]): number =>
    new Set(stepEvents.map(({ things }) => things[1]?.[0]?.noun)).size;
  // Where the steps do that to one thing only, it is the rule's thing by another name: "the settings", "the calculation".
  const [stepEvent] =
    later?.stepEvents.filter(
      ({ things }) =>
        (context.people.doers.length > 0 && objectsOf(later.stepEvents) === 1) ||
        canMatch(topic, things[1] ?? [], context),
    ) ?? [];
  const at = mainAtoms(frame)[0]?.at ?? span;
  // Written as "some other has done the first step, and that other is the doer". "The doer has done it" would never
  // hold in a sound text, and so look vacuous.
  const done = earlier && hasDone(named('other', at), earlier.duty, span, context);
  if (!stepEvent || !done || !earlier || earlier.stepEvents.includes(stepEvent))
    return { kind: 'unknown-rule', comments: [], span, text };
  const [object] = objectsOf(later?.stepEvents ?? []) > 1 ? (stepEvent.things[1] ?? []) : [];
  const body = binary('and', done, binary('=', named('other', at), named('doer', at)));
  const args = [placemarker('doer', THING, at), object ? likeliest(termFor(object, at, context)) : anything(at)];
  const unknown = [
    ...earlier.stepEvents,
    ...context.stepEvents.filter(({ verb, awaited }) => verb === stepEvent.verb && !awaited),
  ].filter((one) => !hasKnownDoer(one, context) || objectsOf(earlier.stepEvents) > 1);
  return withUnread<Declaration & { kind: 'prohibition' }>(
    {
      kind: 'prohibition',
      comments: [],
      span,
      event: { name: stepEvent.verb, at, args, extras: [] },
      condition: { kind: 'some', binder: placemarker('other', THING, at), body, span },
    },
    [
      ...unknown.map(({ event }) => event.text),
      ...idleDoers(context),
      ...standIns(context),
      ...narrowedDoers(context),
    ].slice(0, 1),
  );
}

/** One rule for each two of the duties. */
export function separationsOf(frame: Frame, context: TextContext): Declaration[] {
  const [first, ...rest] = separationIn(frame, context.people.verbs) ?? [];
  if (!first) return [{ kind: 'unknown-rule', comments: [], span: frame.span, text: frame.text }];
  return rest.flatMap((duty, i) =>
    [first, ...rest.slice(0, i)].map((other) => ruleApart([other, duty], frame, context)),
  );
}
