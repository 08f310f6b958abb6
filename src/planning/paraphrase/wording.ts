// Roundabout ways to tell a step, put plainly.
import { isGeneric } from '../discourse/kinds.js';
import { DEALING_VERBS } from '../../english/lexicon/dealings.js';
import { scaleOf } from '../../english/lexicon/senses.js';
import { type Event, type Frame, type Mention, type Link, type Atom, type Role } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mapMainAtoms, membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { isDeed, means } from '../uses/claims.js';
import { stretchOf, roleFor, stateOf } from './rewrite.js';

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

/** "The screen shows Free" says that it is free. */
function shown(event: Event): Frame | undefined {
  const [subject, word] = [roleOf(event, 'actor'), mentionAs(event, 'object')];
  const isState = word?.determiner === 'bare' && word.modifiers.length === 0 && scaleOf(word.word) !== undefined;
  return subject && word && isState && means(event, 'linking') && event.roles.length === 2
    ? { ...stateOf(subject.filler, word.word, event), negated: event.negated, tense: event.tense }
    : undefined;
}

/** "She picks one of them, excluding the author" narrows the choice, and is no condition on making it. */
function choiceWithout({ marker, main, subordinate }: Link): Frame | undefined {
  const isChoice = main.kind === 'event' && DEALING_VERBS.of(main.verb).includes('appointing');
  return marker === 'except' && isChoice && subordinate.kind === 'nominal' && membersOf(subordinate.filler).every((one) => !isGeneric(one))
    ? { ...main, roles: [...main.roles, roleFor('except', subordinate.filler)] }
    : undefined;
}

/** "If it was free at step 2" asks what that step found. */
function asSeen(atom: Atom): Atom {
  const isStep = ({ name, filler }: Role): boolean => name !== 'subject' && membersOf(filler).some(({ senses, suffix }) => senses.includes('step') && suffix.length > 0);
  return atom.tense === 'past' ? { ...atom, roles: atom.roles.filter((role) => !isStep(role)) } : atom;
}

export function plainlyWorded(frame: Frame): Frame {
  if (frame.kind === 'link') return choiceWithout(frame) ?? frame;
  if (frame.kind === 'state' || frame.kind === 'comparison') return asSeen(frame);
  return (frame.kind === 'event' ? (caused(frame) ?? lasting(frame) ?? shown(frame)) : undefined) ?? withEventOrigin(frame);
}
