// The ways to say how long a step takes, each put as the length of that step.

import type { Atom, Event, Frame, Junction, Link } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mentionAs, roleFor, roleOf } from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { measure } from '../../language/units.js';
import { means } from '../uses/claims.js';
import { stretchOf } from './rewrite.js';

/** "She takes an hour to restore it" is a step that lasts. */
function lasting(event: Event): Frame | undefined {
  const { content, duration } = event;
  const isSomeone = mentionAs(event, 'actor')?.pronoun !== 'it' && !roleOf(event, 'object');
  if (!means(event, 'lasting') || !duration?.bounds.length || content?.kind !== 'infinitive' || !isSomeone)
    return undefined;
  const [done, second] = mainAtoms(content.frame);
  return done && !second ? { ...done, tense: event.tense, span: event.span, text: event.text, duration } : undefined;
}

/** "She is given 40 seconds to accept" is a wait for her, which may end without it. */
function allowed(event: Event): Frame | undefined {
  const { content, duration } = event;
  const given = mentionAs(event, 'recipient', 'object');
  if (!means(event, 'giving') || !duration?.bounds.length || content?.kind !== 'infinitive' || !given) return undefined;
  return {
    ...event,
    verb: 'wait',
    senses: ['waiting'],
    passive: false,
    roles: [{ ...roleFor('for', given), senses: ['object'] }],
  };
}

/** "Leave it to clot for 20 minutes" lasts that long. */
function leftFor(event: Event): Frame | undefined {
  const [inner] = event.content?.kind === 'infinitive' ? mainAtoms(event.content.frame) : [];
  return inner?.duration && !event.duration && means(event, 'keeping', 'causing', 'storing')
    ? { ...event, duration: inner.duration }
    : undefined;
}

/** "She sorts it, which takes 20 minutes." */
function withLength({ marker, main, subordinate }: Link): Frame | undefined {
  const isLength =
    marker === 'with' && isAtom(subordinate) && means(subordinate, 'lasting') && !roleOf(subordinate, 'object');
  return isLength && subordinate.duration && main.kind === 'event' && !main.duration
    ? { ...main, duration: subordinate.duration }
    : undefined;
}

/** "Waits another 25 minutes" has its length in the place of an object. */
function waitedFor(event: Event): Frame | undefined {
  const length = roleOf(event, 'object');
  return means(event, 'waiting') &&
    !event.duration &&
    length?.filler.kind === 'measure' &&
    length.filler.bounds[0]?.unit
    ? { ...event, duration: length.filler, roles: event.roles.filter((role) => role !== length) }
    : undefined;
}

/** "She spends an hour restoring it" is a step that lasts, too. */
function spent(event: Event): Frame | undefined {
  const [done, second] = event.content?.kind === 'gerund' ? mainAtoms(event.content.frame) : [];
  const { duration, tense, span, text, modal } = event;
  return INTERACTION_VERBS.of(event.verb).includes('spending') && duration && done && !second
    ? { ...done, duration, tense, span, text, modal }
    : undefined;
}

/** "Within a further four seconds" comes as a mere phrase. */
function withDeadline(atom: Atom): Atom {
  const further = roleOf(atom, 'within');
  const [limit] = further?.filler.kind === 'measure' && !atom.deadline ? further.filler.bounds : [];
  return further && limit && measure({ ...limit, unit: limit.unit ?? '' }).dimension.endsWith('time')
    ? { ...atom, deadline: { ...stretchOf(further), limit }, roles: atom.roles.filter((role) => role !== further) }
    : atom;
}

/** "She waits for it, but for no longer than a day" is one wait. */
function withLimit({ operands: [wait, limit, third] }: Junction): Frame | undefined {
  const isLimit =
    limit?.kind === 'event' && means(limit, 'waiting') && limit.roles.every(({ name }) => name === 'actor');
  return wait?.kind === 'event' && means(wait, 'waiting') && !wait.duration && isLimit && limit.duration && !third
    ? { ...wait, duration: limit.duration }
    : undefined;
}

export function withLengths(said: Frame): Frame {
  if (said.kind === 'and') return withLimit(said) ?? said;
  const frame = isAtom(said) ? withDeadline(said) : said;
  if (frame.kind === 'link') return withLength(frame) ?? frame;
  return (
    (frame.kind === 'event' &&
      (lasting(frame) ?? spent(frame) ?? allowed(frame) ?? leftFor(frame) ?? waitedFor(frame))) ||
    frame
  );
}
