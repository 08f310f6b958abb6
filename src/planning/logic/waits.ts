// A wait as statements: "waits a week", "waits up to 10 minutes for a reply".
import type { Event, Frame, Measure } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs, roleOf } from '../../english/frames/walk.js';
import type { Body, Quantity } from '../../language/tree.js';
import { junction, withSpan } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, statement } from '../statements.js';
import { means } from '../uses/claims.js';
import { durationOf, quantityOf } from './calls.js';
import { nominalFact } from './conditions.js';
import { isHappening, triggerOf } from './triggers.js';

/** One wait for each thing that must happen. */
export function waitsFor(frame: Frame, context: TextContext): Body {
  const each = frame.kind === 'and' && frame.operands.some(isHappening) ? frame.operands : [frame];
  return each.flatMap((one) => triggerOf(one, context) ?? []).map(awaiting);
}

/** The length in "three days have passed". */
export function elapsedIn(frame: Frame): Measure | undefined {
  const [atom] = mainAtoms(frame);
  const subject = atom && means(atom, 'elapsing') && frame.kind !== 'or' ? roleOf(atom, 'actor')?.filler : undefined;
  return subject?.kind === 'measure' && subject.bounds[0]?.unit ? subject : undefined;
}

/** "Waits a week", "waits up to 10 minutes for a reply", "waits until the comments arrive or 3 days have passed". */
export function waitSteps(event: Event, until: Frame | undefined, context: TextContext): Body | undefined {
  const ends = until?.kind === 'or' ? until.operands : until ? [until] : [];
  const limit = event.duration ?? ends.map(elapsedIn).find(Boolean);
  const awaited = ends.filter((one) => !elapsedIn(one));
  const told = event.content?.kind === 'infinitive' && roleOf(event, 'for') ? event.content.frame : undefined;
  const wanted = told ? undefined : (mentionAs(event, 'for') ?? mentionAs(event, 'object'));
  // "Waits for a random time"
  if (
    wanted?.determiner === 'indefinite' &&
    !until &&
    (wanted.senses.includes('interval') || (wanted.senses.includes('occasion') && wanted.senses.includes('moment')))
  )
    return [statement(event.span, { kind: 'wait', duration: {} })];
  const patterns = [...awaited, ...(told ? [told] : [])].map((one) => triggerOf(one, context));
  const again =
    event.marks.includes('again') && patterns.length === 0 && !wanted ? earlierWait(event, context) : undefined;
  const arrival = wanted ?? again;
  const pattern = junction('or', [...patterns, arrival && withSpan(nominalFact(arrival, context), arrival.span)]);
  const most: Quantity | undefined = limit && (durationOf(limit).most ?? durationOf(limit).least);
  const within = most ?? (event.deadline && quantityOf(event.deadline.limit));
  if (pattern) return [statement(event.span, { kind: 'await', pattern, ...(within && { within }) })];
  return limit && [statement(event.span, { kind: 'wait', duration: durationOf(limit) })];
}

/** What "waits again" waits for. */
const earlierWait = (event: Event, { stepEvents }: TextContext) =>
  stepEvents
    .filter((stepEvent) => stepEvent.event.at.start < event.at.start && means(stepEvent.event, 'waiting'))
    .map((stepEvent) => mentionAs(stepEvent.event, 'for'))
    .findLast(Boolean);
