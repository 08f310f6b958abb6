// The ways to say how long a step takes, each put as the length of that step.

import type { Atom, Event, Frame, Junction, Link, Measure, Mention, Operator } from '../../english/frames/frame.js';
import {
  assertedAtoms,
  isAtom,
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  roleFor,
  roleOf,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { COMPARATORS, NUMBERS, UNITS } from '../../english/lexicon/quantities.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { isTime, measure } from '../../language/units.js';
import { isSteps } from '../logic/control.js';
import { isActivity, isDenied, isProcess, means, participantsOf } from '../uses/claims.js';
import { isLasting } from '../uses/declaration-forms.js';
import type { Rewrite } from './rewrite.js';
import { mapParts, wordingFrom } from './rewrite.js';

/** "She takes an hour to restore it" is a step that lasts. */
function lasting(event: Event): Frame | undefined {
  const { content, duration, deadline } = event;
  const isSomeone = mentionAs(event, 'actor')?.pronoun !== 'it' && !roleOf(event, 'object');
  if (
    !means(event, 'lasting') ||
    !(duration?.bounds.length || deadline) ||
    content?.kind !== 'infinitive' ||
    !isSomeone
  )
    return undefined;
  // Of several steps, the first is given all of the time.
  const [first] = mainAtoms(content.frame);
  const { tense, span, text } = event;
  return mapMainAtoms(content.frame, (one) =>
    one === first ? { ...one, tense, span, text, duration, deadline } : { ...one, tense },
  );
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
  // The grammar reads "stand for an hour" as "amount to an hour".
  const amount =
    inner?.kind === 'comparison' && inner.limit.kind === 'measure' && isTime(inner.limit.bounds[0]?.unit ?? '')
      ? inner.limit
      : undefined;
  const duration = inner?.duration ?? amount;
  return duration && !event.duration && means(event, 'keeping', 'causing', 'storing')
    ? { ...event, duration }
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
    ? { ...atom, deadline: { ...wordingFrom(further), limit }, roles: atom.roles.filter((role) => role !== further) }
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

/** "She may answer it during the next 5 days" gives her that long. */
function withPeriod({ marker, main, subordinate }: Link): Frame | undefined {
  const period = marker === 'while' && subordinate.kind === 'nominal' ? subordinate.filler : undefined;
  const [count] = period?.kind === 'mention' ? (period.count ?? []) : [];
  const [unit] = period?.kind === 'mention' ? UNITS.of(period.noun) : [];
  const [limit] = period?.kind === 'measure' ? period.bounds : count && unit ? [{ ...count, unit }] : [];
  return limit?.unit && main.kind === 'event' && !main.deadline && !isDenied(main)
    ? { ...main, deadline: { ...wordingFrom(subordinate), limit } }
    : undefined;
}

/** "After a wait of an hour, she rings" is "an hour later, she rings". */
function withDelay({ marker, main, subordinate }: Link): Frame | undefined {
  const [wait] = marker === 'after' && subordinate.kind === 'nominal' ? membersOf(subordinate.filler) : [];
  const [length] = wait?.senses.includes('wait') ? wait.restrictions : [];
  return length?.kind === 'comparison' && length.limit.kind === 'measure' && main.kind === 'event' && !main.delay
    ? { ...main, delay: length.limit }
    : undefined;
}

/** "It takes no more than an hour" is a length, and no deadline. */
function atMost(event: Event): Frame | undefined {
  const { deadline } = event;
  return means(event, 'lasting') &&
    deadline &&
    !deadline.from &&
    !event.modal &&
    !event.content &&
    !roleOf(event, 'object')
    ? {
        ...event,
        deadline: undefined,
        duration: { ...wordingFrom(deadline), kind: 'measure', bounds: [{ ...deadline.limit, operator: '<=' }] },
      }
    : undefined;
}

export function withLengths(said: Frame): Frame {
  if (said.kind === 'and') return withLimit(said) ?? said;
  const frame = isAtom(said) ? withDeadline(said) : said;
  if (frame.kind === 'link') return withLength(frame) ?? withPeriod(frame) ?? withDelay(frame) ?? frame;
  return (
    (frame.kind === 'event' &&
      (lasting(frame) ?? atMost(frame) ?? spent(frame) ?? allowed(frame) ?? leftFor(frame) ?? waitedFor(frame))) ||
    frame
  );
}

/** "Triage takes ten minutes" is a step, where a deadline is at stake and no other sentence does the triage. */
export function phasesIn(textFrames: readonly Frame[]): Rewrite {
  const atoms = textFrames.flatMap(mainAtoms);
  const isTimed = atoms.some(({ deadline, modal }) => deadline?.from && modal);
  const isDoneElsewhere = ({ noun, verb = noun }: Mention): boolean =>
    atoms
      .filter(isActivity)
      .some(
        (one) =>
          !isLasting(one) &&
          (one.verb === verb ||
            participantsOf(one).some(
              (other) =>
                other.noun === noun && !one.modal && (means(one, 'beginning') || other === mentionAs(one, 'object')),
            )),
      );
  const places = new Set(atoms.filter((one) => isTimed && isLasting(one) && !one.content).map(({ at }) => at.start));
  return {
    frame(frame) {
      const phase = frame.kind === 'event' && places.has(frame.at.start) ? mentionAs(frame, 'actor') : undefined;
      if (
        frame.kind !== 'event' ||
        !phase ||
        phase.pronoun ||
        phase.determiner === 'pointing' ||
        isSteps(phase) ||
        isProcess(phase) ||
        isDoneElsewhere(phase)
      )
        return frame;
      return {
        ...frame,
        verb: 'perform',
        senses: VERBS.of('perform'),
        passive: true,
        modal: undefined,
        roles: [roleFor('object', phase)],
      };
    },
  };
}

/** "She takes blood (ten minutes)" */
export function withLengthInBrackets(sentence: Sentence): Sentence {
  const [aside, second] = sentence.frames.asides;
  const words = wordsOf(aside?.text.replace(/[()]/g, '') ?? '');
  const bound = COMPARATORS.at(words, 0);
  const [number = '', unit = '', more] = words.slice(bound?.end ?? 0).map(({ lower }) => lower);
  const [value, [name = '']] = [Number(NUMBERS.of(number)[0] ?? number), UNITS.of(unit)];
  const step = assertedAtoms(sentence.frames).findLast(({ at }) => at.start < (aside?.span.start ?? 0));
  if (
    !aside ||
    second ||
    more ||
    !value ||
    !isTime(name) ||
    !step ||
    !isActivity(step) ||
    step.duration ||
    step.deadline ||
    step.modal
  )
    return sentence;
  const duration: Measure = {
    ...aside,
    kind: 'measure',
    bounds: [{ operator: (bound?.name ?? '=') as Operator, value, unit: name }],
  };
  const { frames } = mapParts(sentence, (frame) =>
    mapMainAtoms(frame, (one) => (one === step ? { ...one, duration } : one)),
  );
  return { ...sentence, frames: { ...frames, asides: [] } };
}
