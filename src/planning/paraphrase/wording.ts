// Roundabout ways to tell a step, put plainly.
import type { Event, Frame, Mention } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mapMainAtoms, membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { isDeed, means } from '../uses/claims.js';
import { stretchOf } from './rewrite.js';

/** "A leak *being reported*" and "the deed *signed*" are events, with the phrase in the place of their own stand-in. */
function eventOn(mention: Mention | undefined): Event | undefined {
  const [event, second] = mention?.restrictions ?? [];
  if (!mention || !event || second || !isDeed(event) || !['gerund', 'participle'].includes(event.tense))
    return undefined;
  const plain = { ...mention, restrictions: [] };
  const roles = event.roles.map((role) =>
    membersOf(role.filler).some(({ antecedent }) => antecedent) ? { ...role, ...stretchOf(plain), filler: plain } : role,
  );
  return { ...event, roles, span: { start: mention.span.start, end: event.span.end }, tense: 'present' };
}

/** "Within an hour of a leak being reported" counts from an event. */
function withEventOrigin(frame: Frame): Frame {
  const from = isAtom(frame) ? frame.deadline?.from : undefined;
  const event = from?.kind === 'nominal' ? eventOn(membersOf(from.filler)[0]) : undefined;
  return isAtom(frame) && frame.deadline && event ? { ...frame, deadline: { ...frame.deadline, from: event } } : frame;
}

/** "Have the deed signed" and "have each member vote" are done by someone else. */
function caused(event: Event): Frame | undefined {
  const isAsked = event.tense === 'order' || event.modal !== undefined;
  if (!means(event, 'causing') || !means(event, 'having') || !isAsked || event.negated) return undefined;
  const done = event.content?.kind === 'infinitive' ? event.content.frame : eventOn(mentionAs(event, 'object'));
  return done && mapMainAtoms(done, (one) => ({ ...one, tense: 'present', modal: event.modal ?? 'must' }));
}

/** "She takes an hour to restore it" is a step that lasts. */
function lasting(event: Event): Frame | undefined {
  const { content, duration } = event;
  const isSomeone = mentionAs(event, 'actor')?.pronoun !== 'it' && !roleOf(event, 'object');
  if (!means(event, 'lasting') || !duration?.bounds.length || content?.kind !== 'infinitive' || !isSomeone)
    return undefined;
  const [done, second] = mainAtoms(content.frame);
  return done && !second ? { ...done, tense: event.tense, span: event.span, text: event.text, duration } : undefined;
}

export const plainlyWorded = (frame: Frame): Frame =>
  (frame.kind === 'event' ? (caused(frame) ?? lasting(frame)) : undefined) ?? withEventOrigin(frame);
