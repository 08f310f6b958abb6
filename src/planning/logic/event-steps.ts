// One event as statements: its call, and what the call waits for and changes.

import type { Atom, Event, RoleFiller } from '../../english/frames/frame.js';
import { isFrequency } from '../../english/frames/times.js';
import { fillersOf, mainAtoms, membersOf, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { VERBS } from '../../english/lexicon/senses.js';
import type { Body } from '../../language/tree.js';
import { isAgent } from '../discourse/things.js';
import { binary, literal, not, prefixed } from '../expressions.js';
import { withFiller } from '../paraphrase/rewrite.js';
import { assignRoles, isManner } from '../roles.js';
import { distantOrigin } from '../setting/origins.js';
import { stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, oneOf, statement } from '../statements.js';
import { means } from '../uses/claims.js';
import { callOf, durationOf, quantityOf } from './calls.js';
import { conditionOf } from './conditions.js';
import { pointsAhead } from './control.js';
import { effectsOf, makeTrue } from './effects.js';
import { eventNamed, isBackground, phaseFact, stepFact } from './events.js';
import { LOOKING } from './expectations.js';
import { expandCoordination } from './quantifiers.js';
import type { StepScope } from './scope.js';
import { waitSteps, waitsFor } from './waits.js';

/** More alternatives than this stay one group, which is marked as unread. */
const MOST_ALTERNATIVES = 5;

/** "Needs the manager's approval" is the manager approving it. */
function needSteps(event: Event, context: StepScope): Body {
  const needed = mentionAs(event, 'object');
  // "The signature of the controller" is hers.
  const owner = needed && mentionAs({ roles: needed.attachments }, 'of');
  const thing = context.discourse.thingOf(owner);
  const said =
    needed && owner && thing && (isAgent(context.discourse.animacy(thing)) || owner.does !== undefined)
      ? { ...needed, possessor: owner, attachments: [] }
      : needed;
  const named = said && eventNamed(said, mentionAs(event, event.passive ? 'for' : 'actor'));
  return named && said.verb !== said.noun
    ? [callOf(named, context)]
    : [
        callOf(
          { ...event, verb: 'obtain', passive: true, roles: event.roles.filter(({ name }) => name !== 'actor') },
          context,
        ),
      ];
}

/** "Within 3 days after the search ends" waits for a search that goes on in the background. */
function untilEnded({ deadline }: Event, context: TextContext): Body {
  const [end] = deadline?.from ? mainAtoms(deadline.from).filter((atom) => means(atom, 'completing')) : [];
  const subject = end && subjectOf(end);
  const ended =
    end && stepEventsNamedBy(subject, context.stepEvents, context).some(isBackground)
      ? phaseFact('over', subject, end.span, context)
      : undefined;
  return ended ? [awaiting(ended)] : [];
}

/** "Within an hour of approval by the board" waits for that approval, if no step gives it. */
function untilOrigin({ deadline }: Event, context: TextContext): Body {
  const [origin] = deadline?.from?.kind === 'nominal' && !context.hasRules ? membersOf(deadline.from.filler) : [];
  const isOutside =
    origin?.verb !== undefined &&
    origin.verb !== origin.noun &&
    origin.determiner === 'bare' &&
    !VERBS.of(origin.verb).includes('obtaining') &&
    stepEventsNamedBy(origin, context.stepEvents, context).length === 0;
  return deadline?.from && isOutside ? waitsFor(deadline.from, context) : [];
}

/** A step that is due some time after an earlier one may be put off until then. */
function untilDue(event: Event, context: TextContext): Body {
  const origin = distantOrigin(event, context.stepEvents, context);
  if (!origin || !event.deadline) return [];
  const { limit, span } = event.deadline;
  const pattern = binary('>=', prefixed('elapsed', stepFact(origin, span, context)), literal(limit, span));
  return [statement(span, { kind: 'await', pattern, within: quantityOf(limit), force: 'may' })];
}

/** Whether an "or" leaves the step a choice. "Any faults or gaps" means them all, and "by post or email" is one manner. */
function isChoice(filler: RoleFiller, event: Event, context: TextContext): boolean {
  if (filler.kind !== 'coordination' || filler.conjunction !== 'or') return false;
  const members = membersOf(filler);
  const isSought =
    roleOf(event, 'for')?.filler === filler && LOOKING.includes(context.domain.verbs.get(event.verb)?.name ?? '');
  const isAll = isSought || (members[0]?.determiner === 'any' && members.every(({ plural }) => plural));
  const isWords = assignRoles(event, context.domain).rest.some(
    (role) => role.filler === filler && isManner(role, context.domain),
  );
  return (
    filler.members.length <= MOST_ALTERNATIVES &&
    !isAll &&
    !(isWords && members.length === filler.members.length) &&
    members.every((one) => (!context.scoped?.has(one) || context.people.doerOf(one)) && !one.adjectival)
  );
}

/** "The log and/or the chart" may be both. */
function withBoth(event: Event): Event[] {
  const either = fillersOf(event).find(
    (one) => one.kind === 'coordination' && one.conjunction === 'or' && /\band ?\/ ?or\b/.test(one.text),
  );
  return either?.kind === 'coordination' ? [withFiller(event, either, { ...either, conjunction: 'and' })] : [];
}

/** One choice, however many "or"s the step has. */
const flattened = (options: readonly Body[], { span }: Event): Body =>
  oneOf(
    options.flatMap((option) => (option.length === 1 && option[0]?.kind === 'choose' ? option[0].options : [option])),
    span,
  );

export function eventSteps(event: Event, context: StepScope): Body {
  const section = context.procedures.sectionCalledBy(event);
  if (section)
    return [
      statement(event.span, {
        kind: 'call',
        name: context.procedures.names.get(section) ?? '',
        at: event.at,
        args: [],
        extras: [],
        again: false,
      }),
    ];
  // "Run the following:" stands before code, where no list does.
  if (
    pointsAhead(event) &&
    (context.list || !isFlowWord(event.verb, 'executing') || mentionAs(event, 'object')?.senses.includes('step'))
  )
    return [];
  if (means(event, 'needing')) return needSteps(event, context);
  const waits =
    means(event, 'waiting') && (!roleOf(event, 'object') || (event.duration && !means(event, 'keeping')))
      ? waitSteps(event, undefined, context)
      : undefined;
  if (waits)
    return [
      callOf(
        { ...event, duration: undefined, deadline: undefined, marks: [], roles: event.roles },
        { ...context, stepEvents: [] },
      ),
      ...waits,
    ];
  const choice = expandCoordination(event, (filler) => isChoice(filler, event, context));
  if (choice)
    return flattened(
      [...choice.atoms, ...withBoth(event)].map((one) => eventSteps(one, context)),
      event,
    );
  if (isFrequency(event)) return eventSteps({ ...event, times: undefined, duration: undefined }, context);
  const { before, after } = effectsOf(event, context);
  const times = event.times?.bounds[0];
  const count = times?.operator === '=' && times.value <= MOST_ALTERNATIVES ? times.value : 0;
  const call = callOf(count > 0 ? { ...event, times: undefined } : event, context);
  return [
    ...untilEnded(event, context),
    ...untilOrigin(event, context),
    ...untilDue(event, context),
    ...before,
    ...Array.from({ length: Math.max(count, 1) }, (_, i) => (i === 0 ? call : { ...call, again: true })),
    ...after,
  ];
}

/** "It becomes due" makes it so. "The file stays open for 14 days" is a wait, after which it is open no longer. */
export function stateSteps(atom: Atom, context: StepScope): Body {
  if (!atom.duration)
    return atom.marks.includes('becoming') ? makeTrue(conditionOf({ ...atom, modal: undefined }, context)) : [];
  const state = conditionOf({ ...atom, duration: undefined }, context);
  return [statement(atom.span, { kind: 'wait', duration: durationOf(atom.duration) }), ...makeTrue(not(state))];
}
