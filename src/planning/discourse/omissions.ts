// What fills a role that a clause leaves out.

import type { Atom, Frame } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, roleOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Domain } from '../../language/domain.js';
import { isKindOf } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import { SOMEONE, THING } from '../../language/tree.js';
import { anything, named } from '../expressions.js';
import { assignRoles } from '../roles.js';
import { agreementOfOmitted } from './agreement.js';
import { candidatesOf, hasCloseRival, type Ranking, rank } from './candidates.js';
import type { Antecedent, MentionMeaning } from './memory.js';
import { type Memory, meaningOfThing } from './memory.js';
import type { MentionClause } from './occurrences.js';
import { isInPassing } from './occurrences.js';
import { semanticPlace } from './salience.js';
/** Who does it, someone else who takes part, or what it is done to. */
export type Omission = 'actor' | 'agent' | 'thing';

const REACH_OF_AN_OMISSION = 2;

/** A step may leave its object unsaid only if a step just before has worked on something. */
const isAtHand = ({ place, sentence, clause }: Antecedent, { now }: Memory): boolean =>
  sentence >= now.sentence - REACH_OF_AN_OMISSION &&
  semanticPlace({ place, clause }) === 'object' &&
  clause.marker !== 'content' &&
  clause.marker !== 'relative' &&
  (clause.marker === undefined || place === 'subject') &&
  !isInPassing(clause);

/** It is what the last step worked on, and nothing else comes near. */
function isObvious(ranking: Ranking, { now }: Memory): boolean {
  const { antecedent } = ranking.candidates[0] ?? {};
  return (
    antecedent !== undefined &&
    semanticPlace(antecedent) === 'object' &&
    antecedent.sentence >= now.sentence - 1 &&
    !hasCloseRival(ranking)
  );
}

function omittedMeaning(atom: Atom, clause: MentionClause, role: Omission, memory: Memory): MentionMeaning {
  const span = atom.at;
  const place = role === 'actor' ? 'subject' : role === 'agent' ? 'indirect' : 'object';
  const reference = {
    ...agreementOfOmitted(role !== 'thing'),
    ...memory.now,
    place,
    clause: { ...clause, siblings: [] },
  } as const;
  // The "arrival" of "on arrival" is a moment.
  const isMoment = (one: Antecedent): boolean => role === 'thing' && !one.clause.atom && one.uncountable === true;
  const visible = memory
    .recent()
    .filter((one) => (one.clause.atom === atom || one.term.span.start < span.start) && !isMoment(one));
  const ranking = rank(reference, visible, memory.things);
  const things = role === 'thing' ? (ranking.candidates[0]?.antecedent.things ?? []) : [];
  const unknown: Expression = role === 'thing' ? anything(span) : named(SOMEONE, span);
  // In "remove from the box", simulation can tell which of them is there.
  const likeliest = ranking.candidates.slice(0, roleOf(atom, 'from') ? undefined : 1);
  if (!likeliest.some(({ antecedent }) => role !== 'thing' || (!atom.content && isAtHand(antecedent, memory))))
    return { term: unknown, things: [] };
  return {
    term: memory.hole({
      form: 'omitted',
      span,
      type: THING,
      fallback: things[0]?.name ?? SOMEONE,
      ...candidatesOf(ranking),
    }),
    things,
    guessed: role === 'thing' && !isObvious(ranking, memory),
  };
}

/** The roles that a clause needs and does not state. */
export function omissionsOf(atom: Atom, domain: Domain): Omission[] {
  if (atom.kind !== 'event') return roleOf(atom, 'subject') ? [] : ['thing'];
  const { parameters, fillers } = assignRoles(atom, domain);
  const open = parameters.flatMap(({ type, optional }, i): Omission[] =>
    fillers[i] || (optional && !(atom.passive && i === 1))
      ? []
      : [i === 0 ? 'actor' : isKindOf(domain, type, 'Agent') ? 'agent' : 'thing'],
  );
  return [...new Set(open)];
}

/** "When overloaded, a collector…" speaks of the collector. "If approved, she…" speaks of what a listed verb is done to. */
export function ownSubject(atom: Atom, role: Omission, frame: Frame, memory: Memory): MentionMeaning | undefined {
  const isElided = atom.kind === 'event' && atom.passive && atom.tense === 'participle' && role !== 'actor';
  const isOfThings =
    role === 'thing' && atom.kind === 'event' && memory.things.kinds.domain.verbs.has(safeName(atom.verb));
  const link = isElided && !isOfThings ? linksOf(frame).find(({ subordinate }) => subordinate === atom) : undefined;
  const subject = link && mainAtoms(link.main).map((one) => mentionAs(one, 'actor'))[0];
  const [thing] = memory.meanings.get(subject?.at.start ?? -1)?.things ?? [];
  return thing && meaningOfThing(thing, atom.at);
}

export function omittedIn(
  atom: Atom,
  clause: MentionClause,
  role: Omission,
  { position }: Sentence,
  memory: Memory,
): MentionMeaning {
  const isOrdered =
    role === 'actor' &&
    atom.kind === 'event' &&
    !atom.passive &&
    (atom.tense === 'order' || atom.marks.includes('addressed'));
  const addressee = role === 'actor' ? position.addressee?.toLowerCase().replace(/^the /, '') : undefined;
  if (addressee)
    return meaningOfThing(memory.things.implied(addressee, memory.things.kinds.typeOf(addressee.split(' '))), atom.at);
  return isOrdered
    ? meaningOfThing(memory.things.implied('reader', 'Person'), atom.at)
    : omittedMeaning(atom, clause, role, memory);
}
