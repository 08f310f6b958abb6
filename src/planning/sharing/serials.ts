// "Each clerk reads the counter, gives the entry that number and raises the counter. No two entries may get the same number."
// What is given is the value that was read, which the counter may no longer have.

import type { Atom } from '../../english/frames/frame.js';
import { membersOf, roleOf } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import type { Body, Declaration } from '../../language/tree.js';
import { THING } from '../../language/tree.js';
import type { Thing } from '../discourse/things.js';
import { applied, binary, joined, literal, named, not, placemarker } from '../expressions.js';
import { hasQuality } from '../people/separation-wording.js';
import type { StepEvent } from '../setting/step-events.js';
import { rewriteBody, statement } from '../statements.js';
import { isDenied, means, participantsOf } from '../uses/claims.js';
import type { Crowd } from './crowd.js';

const [COUNTER, GIVEN, READ] = ['stands_at', 'number_given', 'seen_number'];

export interface Serial {
  readonly rule: Atom;
  readonly counter: Thing;
  readonly reading: StepEvent;
  readonly giving: StepEvent;
  readonly raising: StepEvent;
}

/** "Adds one to it", "sets it to that value plus one". */
const raisesByOne = ({ event }: StepEvent): boolean =>
  means(event, 'stepping') ||
  (means(event, 'adding', 'setting') &&
    event.roles
      .flatMap(({ filler }) => (filler.kind === 'coordination' ? filler.members : [filler]))
      .some(
        (one) =>
          one.kind === 'measure' &&
          one.bounds[0]?.value === 1 &&
          (means(event, 'adding') || membersOf(roleOf(event, 'to')?.filler).length > 0),
      ));

export function serialOf(rule: Atom, stepEvents: readonly StepEvent[]): Serial | undefined {
  const isOfNumber = participantsOf(rule).some(
    (one) => hasQuality(one, 'same') && INTERACTION_NOUNS.of(one.noun).includes('figure'),
  );
  const only = (test: (one: StepEvent) => boolean): StepEvent | undefined =>
    ((found) => (found.length === 1 ? found[0] : undefined))(stepEvents.filter((one) => !one.awaited && test(one)));
  const [reading, raising] = [only(({ event }) => means(event, 'reading')), only(raisesByOne)];
  const giving =
    only(({ event }) => rule.kind === 'event' && event.verb === rule.verb) ??
    only(
      ({ event }) =>
        means(rule, 'giving', 'obtaining') &&
        means(event, 'giving') &&
        !means(event, 'reading', 'acquiring', 'releasing', 'setting'),
    );
  const counter = reading?.things[1]?.[0];
  return isOfNumber && isDenied(rule) && counter && raising && giving && reading.event.at.start < giving.event.at.start
    ? { rule, counter, reading, giving, raising }
    : undefined;
}

export function withSerial(body: Body, { counter: { name }, reading, giving, raising }: Serial, crowd: Crowd): Body {
  return rewriteBody(body, (one) => {
    const { span } = one;
    const is = ({ event }: StepEvent): boolean => one.kind === 'call' && one.at.start === event.at.start;
    const [counter, read] = [applied(COUNTER, [named(name, span)], span), named(READ, span)];
    if (is(reading)) return [one, statement(span, { kind: 'let', name: READ, value: counter })];
    if (is(giving))
      return [one, statement(span, { kind: 'assert', pattern: applied(GIVEN, [named(crowd.name, span), read], span) })];
    const value = binary('+', means(raising.event, 'setting') ? read : counter, literal({ value: 1 }, span));
    return is(raising) ? [one, statement(span, { kind: 'set', target: counter, value })] : [one];
  });
}

/** Where the counter starts makes no difference to whether two get one number. */
export function serialRule({ rule: { span }, counter }: Serial, { type }: Crowd): Declaration[] {
  const nowhere = { comments: [], span: { start: 0, end: 0 } };
  const shared = joined(
    'and',
    applied(GIVEN, [placemarker('one', type, span), placemarker('given', 'Int', span)], span),
    applied(GIVEN, [placemarker('other', type, span), named('given', span)], span),
    binary('!=', named('one', span), named('other', span)),
  );
  return [
    { kind: 'relation', ...nowhere, name: COUNTER, types: [THING, 'Int'], single: true },
    { kind: 'relation', ...nowhere, name: GIVEN, types: [type, 'Int'], single: false },
    {
      kind: 'initially',
      ...nowhere,
      pattern: applied(COUNTER, [named(counter.name, span), literal({ value: 0 }, span)], span),
    },
    { kind: 'constraint', comments: [], span, formula: not(shared) },
  ];
}
