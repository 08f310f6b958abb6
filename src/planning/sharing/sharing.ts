// What several people share, and how they take turns at it.

import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import { membersOf, mentionAs, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import type { Expression } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { anything, applied, binary, literal, named, not } from '../expressions.js';
import type { StepContext, StepEvent } from '../setting/step-events.js';
import { means } from '../uses/claims.js';
import type { Uses } from '../uses/use.js';
import type { Crowd } from './crowd.js';
import { type Lock, lockMeantBy, locksIn } from './locks.js';
import { type Occupancy, occupancyOf } from './occupancy.js';
import type { Serial } from './serials.js';
import { serialOf } from './serials.js';

export interface Sharing {
  readonly crowd: Crowd | undefined;
  readonly locks: readonly Lock[];
  readonly occupancies: readonly Occupancy[];
  readonly serial: Serial | undefined;
}

export function sharingIn(
  textFrames: readonly Frame[],
  atoms: readonly Atom[],
  crowd: Crowd | undefined,
  uses: Uses,
  stepEvents: readonly StepEvent[],
  context: StepContext,
): Sharing {
  const occupancies = [...uses]
    .flatMap(([atom, { kind }]) => (kind === 'rule' && occupancyOf(atom, stepEvents, context)) || [])
    // With nobody to run beside it, a step cannot overlap itself.
    .filter(({ entries, exits }) => crowd !== undefined || entries !== exits);
  const isShared = crowd !== undefined || occupancies.length > 0;
  const [serial] = crowd
    ? [...uses].flatMap(([atom, { kind }]) => (kind === 'rule' && serialOf(atom, stepEvents)) || [])
    : [];
  return { crowd, occupancies, serial, locks: isShared ? locksIn(textFrames, atoms, stepEvents, context) : [] };
}

/** Whether a phrase means the one of the crowd who is following the steps. */
export function isMember(mention: Mention, { crowd }: Sharing, { discourse }: StepContext): boolean {
  const isOther =
    mention.determiner === 'another' ||
    mention.modifiers.some(({ senses }) => senses.includes('other')) ||
    mention.senses.includes('rival');
  const isPerson = ['he', 'she', 'person', 'reader'].includes(mention.pronoun ?? '');
  return (
    crowd !== undefined &&
    !isOther &&
    !mention.plural &&
    !mention.count &&
    (isPerson || discourse.thingOf(mention)?.noun === crowd.noun)
  );
}

export const holding = (who: Expression, { thing }: Lock, span: Span): Expression =>
  applied('holding', [who, named(thing.name, span)], span);

export function isFree(lock: Lock, span: Span): Expression {
  const held = holding(anything(span), lock, span);
  return lock.capacity === 1
    ? not(held)
    : binary('<', { kind: 'count', pattern: held, span }, literal({ value: lock.capacity }, span));
}

/** What an atom says of a lock: "it is free", "the key is on the hook", "the other has it", "she holds it". */
export function lockFact(atom: Atom, sharing: Sharing, context: StepContext): Expression | undefined {
  const { span } = atom;
  const what = atom.kind === 'event' ? mentionAs(atom, 'object') : subjectOf(atom);
  // Nothing else is "held".
  const isOnlyOne = what?.pronoun === 'it' && means(atom, 'having') && sharing.locks.length === 1;
  const lock = isOnlyOne ? sharing.locks[0] : lockMeantBy(what, sharing.locks, context);
  if (!lock || atom.kind === 'comparison') return undefined;
  if (atom.kind === 'state') {
    const isThere =
      atom.predicate === '' ? !atom.value : membersOf(atom.value).some(({ determiner }) => determiner === 'definite');
    const classes = INTERACTION_WORDS.of(atom.predicate);
    return isThere || classes.includes('available')
      ? isFree(lock, span)
      : classes.includes('taken')
        ? not(isFree(lock, span))
        : undefined;
  }
  const holder = mentionAs(atom, 'actor');
  if (means(atom, 'releasing')) return isFree(lock, span);
  if (!means(atom, 'having', 'acquiring')) return undefined;
  return holder && sharing.crowd && isMember(holder, sharing, context)
    ? holding(named(sharing.crowd.name, span), lock, span)
    : not(isFree(lock, span));
}
