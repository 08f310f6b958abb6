// Prohibitions, which are judged as a call starts, and duties, which are owed until one finishes.
import { nameOf } from '../../language/print.js';
import { printQuantity } from '../../language/print-expression.js';
import { invocationText } from '../../language/print-statement.js';
import type { Duty, Prohibition } from '../../language/tree.js';
import { expressionsOf, participantsOf, subexpressions } from '../../language/walk.js';
import type { Claim, Constraint, Effect, Term } from '../machine.js';
import { and, assign, bound, exists, FALSE, not, number, or, read, TRUE } from '../terms.js';
import { followsAdvice } from './advice.js';
import { hasRunOut } from './clock.js';
import { control, type Lowering, type Place, placeIn, type Reading, spanAt, within } from './context.js';
import { eventsOf, instancesOf, withPlacemarkers } from './events.js';
import { each, when } from './facts.js';
import { matched, matchWithin } from './patterns.js';
import type { Site } from './survey.js';
import { QualifiedNames, Trigger } from './trigger.js';
import { namesIn } from './vacuity.js';

/** The statements whose events a rule speaks of. It fills up as they are lowered. */
export type Subjects = Set<NonNullable<Site['owner']>>;

/** A rule is read at a step, with placemarkers of its own. */
const readingAt = (place: Place, rule: Prohibition | Duty): Reading => ({
  ...place,
  scope: new Map(),
  site: { ...place.site, owner: rule },
  own: place.lowering.origin(rule) === 'program',
  mode: 'read',
  isRule: true,
});

export function lowerProhibition(lowering: Lowering, rule: Prohibition): Subjects {
  const { event, condition } = withPlacemarkers(lowering, rule);
  const subjects: Subjects = new Set();
  const message = `\`${invocationText(rule.event)}\` is forbidden${rule.condition ? ' here' : ''}`;
  // In `never send(_, reminder) when paid(loan)` the loan is the one that the step is about, not just any.
  const typed = expressionsOf(rule)
    .flatMap(subexpressions)
    .flatMap((one) => (one.kind === 'placemarker' ? [one.name] : []));
  const free = namesIn(rule.condition ? [rule.condition] : []).filter(
    (name) => !typed.includes(name) && !namesIn(participantsOf(event)).includes(name) && !lowering.objects.has(name),
  );
  const inCase = (place: Place): Reading => ({
    ...readingAt(place, rule),
    scope: new Map([...place.scope].filter(([name]) => free.includes(name))),
  });
  lowering.listeners.push({
    starts: (place, invocation) =>
      instancesOf(inCase(place), event, invocation).flatMap(({ condition: isInstance, reading }) => {
        if (place.site.owner) subjects.add(place.site.owner);
        const isBroken = condition ? matched(matchWithin(reading, condition)) : TRUE;
        return when(isInstance, [
          { kind: 'require', name: nameOf(rule), condition: not(isBroken), message, ...spanAt(reading, rule) },
        ]);
      }),
  });
  return subjects;
}

export interface Obligation {
  readonly subjects: Subjects;
  readonly trigger?: Trigger;
  /** For a duty that is owed from the start. */
  readonly initial: readonly Effect[];
  readonly debts: NonNullable<Claim['debts']>;
  readonly occasion?: Claim['occasion'];
  /** `isOver`: no process is under way, so nothing more need happen. */
  invariants(isOver: Term): Constraint[];
}

/** It is owed separately for each value of the placemarkers that its trigger and its event share. */
export function lowerDuty(lowering: Lowering, rule: Duty, label: string): Obligation {
  const { clock } = lowering;
  const { trigger: pattern, event, within: limit } = withPlacemarkers(lowering, rule);
  const name = nameOf(rule);
  const place = {
    ...placeIn(lowering, label, lowering.origin(rule) === 'program', rule),
    names: new QualifiedNames(label),
  };
  const trigger = pattern && new Trigger(place, pattern);
  const mentioned = namesIn(participantsOf(event));
  const shared = [...(trigger?.bound ?? [])].filter(
    ([one, { term }]) => mentioned.includes(one) && term.kind === 'bound',
  );
  const binders = (trigger?.binders ?? []).filter((binder) =>
    shared.some(([, { term }]) => 'name' in term && term.name === binder.name),
  );
  const [sorts, args] = [binders.map(({ sort }) => sort), binders.map((binder) => bound(binder.name))];
  const subjects: Subjects = new Set();

  const parts = eventsOf(event).map((part, i) => {
    const debt = control(lowering, `${label}.owed.${i}`, sorts);
    const timer = limit && clock.timer(control(lowering, `${label}.left.${i}`, sorts, 'Int'), sorts);
    const set = (isOwed: Term, ticks: number): Effect[] => [
      assign(debt, args, isOwed),
      ...(timer ? [assign(timer, args, number(ticks))] : []),
    ];
    lowering.listeners.push({
      finishes(step, invocation) {
        const instances = instancesOf(within(readingAt(step, rule), shared), part, invocation);
        if (instances.length > 0 && step.site.owner?.kind === 'call') subjects.add(step.site.owner);
        return instances.length > 0
          ? each(binders, or(instances.map(({ condition }) => condition)), set(FALSE, 0))
          : [];
      },
    });
    const owed = read(debt, args);
    // A call at the very deadline is in time, so the timer runs one tick longer. An older debt keeps its deadline.
    const incur = when(not(owed), set(TRUE, limit ? clock.ticks(limit) + 1 : 0));
    return { owed, incur, isLate: timer ? and([owed, hasRunOut(read(timer, args))]) : FALSE };
  });

  const occasion: Effect = { kind: 'require', name, condition: TRUE, message: 'it is owed' };
  const incur = [occasion, ...parts.flatMap((part) => part.incur)];
  trigger?.body.push(...incur);
  const applies = rule.force === 'should' ? followsAdvice(lowering) : TRUE;
  const words = `\`${invocationText(rule.event)}\``;
  const never = (broken: Term, message: string): Constraint => ({
    name,
    predicate: not(and([applies, broken])),
    message,
    ...spanAt(place, rule),
  });
  return {
    subjects,
    trigger,
    initial: trigger ? [] : incur,
    debts: parts.map(({ owed }) => ({ binders, owed: and([applies, owed]) })),
    ...(trigger?.mayHoldAtStart && { occasion: exists(binders, or(parts.map(({ owed }) => owed))) }),
    invariants: (isOver) => [
      ...(limit
        ? [
            never(
              exists(binders, or(parts.map(({ isLate }) => isLate))),
              `${printQuantity(limit)} have passed without ${words}`,
            ),
          ]
        : []),
      never(and([isOver, exists(binders, or(parts.map(({ owed }) => owed)))]), `the run can end here without ${words}`),
    ],
  };
}
