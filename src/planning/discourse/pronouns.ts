// What a pronoun, or a role that is left out, means: a hole with the mentions that agree with it.

import type { Atom, Pronoun } from '../../english/frames/frame.js';
import { membersOf, roleOf } from '../../english/frames/walk.js';
import { type Expression, type Hole, SOMEONE, THING } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { anything, named } from '../expressions.js';
import { agreementOf, agreementOfOmitted } from './agreement.js';
import { type Ranking, rank } from './candidates.js';
import { type Antecedent, type Memory, type MentionMeaning, plainly } from './memory.js';
import { type Clause, isInPassing, type Occurrence } from './occurrences.js';
import { withTopicFirst } from './topics.js';

/** Who does it, someone else who takes part, or what it is done to. */
export type Omission = 'actor' | 'agent' | 'thing';

/** Without a bound, a chain of pronouns would carry everything that it ever could have meant. */
const MOST_MEANINGS = 12;

/** Those whom a text speaks to or for, and those whom it leaves open. None is ever named. */
const UNNAMED: Partial<Record<Pronoun, readonly [string, string]>> = {
  reader: ['reader', 'Person'],
  author: ['author', 'Person'],
  we: ['we', 'Person'],
  anyone: ['person', 'Person'],
  nobody: ['person', 'Person'],
  anything: ['thing', THING],
  nothing: ['thing', THING],
};

const candidatesOf = ({ candidates, implausible }: Ranking): Pick<Hole, 'candidates' | 'implausible'> => ({
  candidates: candidates.map(({ term, distance }) => ({ term, distance })),
  implausible,
});

/** A second phrase that means whatever the first does. */
export function echo({ term, things }: MentionMeaning, span: Span, memory: Memory): MentionMeaning {
  if (term.kind !== 'hole' || span.start === span.end)
    return { things, term: term.kind === 'hole' ? term : { ...term, span }, known: true };
  const fallback = things[0]?.name ?? term.fallback;
  return {
    things,
    known: true,
    term: memory.hole({
      form: 'pronoun',
      span,
      type: THING,
      fallback,
      candidates: [{ term, distance: 0 }],
      implausible: [],
    }),
  };
}

export function pronounMeaning(occurrence: Occurrence, pronoun: Pronoun, memory: Memory): MentionMeaning {
  const { mention, place, clause, possessive = false, hosts = [] } = occurrence;
  const { span } = mention;
  const unnamed = UNNAMED[pronoun];
  if (unnamed) return plainly(memory.things.implied(...unnamed), span);
  // What one "does" is a step, and no thing.
  if (pronoun === 'this' && clause.atom?.kind === 'event' && clause.atom.senses.includes('light') && !possessive)
    return { term: anything(span), things: [] };
  // "It flushes its queue", but not "it takes the file and notes its size".
  const isSubjects =
    possessive &&
    membersOf(clause.subject)[0]?.pronoun === pronoun &&
    !clause.siblings.some((one) => roleOf(one, 'object'));
  const isReflexive =
    pronoun === 'self' ||
    ((occurrence.own === true || (isSubjects && pronoun === 'it' && !memory.now.inRequirement)) &&
      place === 'inner' &&
      !clause.inert &&
      !memory.now.general);
  const bound = isReflexive ? memory.meanings.get(membersOf(clause.subject)[0]?.at.start ?? -1) : undefined;
  if (bound) return echo(bound, span, memory);
  const reference = { ...agreementOf(pronoun, occurrence), ...memory.now, place, clause, pronoun, possessive };
  // A phrase does not stand inside itself.
  const visible = memory.recent().filter(({ at }) => !hosts.some((host) => host.at.start === at));
  const strict = rank(reference, visible, memory.things);
  // After a preposition it may mean another part of its own clause: "she takes the key with her".
  const mayBeBound = strict.candidates.length === 0 && (place === 'oblique' || place === 'inner');
  const salient = mayBeBound ? rank({ ...reference, possessive: true }, visible, memory.things) : strict;
  const ranking = pronoun === 'it' && !memory.now.general ? withTopicFirst(salient, memory.topics) : salient;
  const things = [...new Set(ranking.candidates.flatMap(({ antecedent }) => antecedent.things))].slice(
    0,
    MOST_MEANINGS,
  );
  // "This" and "that" often stand for a whole step, so one without a source is no fault in the text.
  const isPersonal = ['it', 'they', 'he', 'she', 'person'].includes(pronoun) && !possessive && !mention.partitive;
  if (things.length === 0 && !isPersonal) return { term: anything(span), things };
  const fallback = (things[0] ?? memory.things.implied(mention.word, THING)).name;
  return {
    term: memory.hole({ form: 'pronoun', span, type: THING, fallback, ...candidatesOf(ranking) }),
    things,
    known: true,
  };
}

const REACH_OF_AN_OMISSION = 2;

/** A step may leave its object unsaid only if a step just before has worked on something. */
const isAtHand = ({ place, sentence, clause }: Antecedent, { now }: Memory): boolean =>
  sentence >= now.sentence - REACH_OF_AN_OMISSION &&
  (place === 'object' || place === 'subject') &&
  clause.marker !== 'content' &&
  !isInPassing(clause);

export function omittedMeaning(atom: Atom, clause: Clause, role: Omission, memory: Memory): MentionMeaning {
  const span = atom.at;
  const place = role === 'actor' ? 'subject' : role === 'agent' ? 'indirect' : 'object';
  const reference = {
    ...agreementOfOmitted(role !== 'thing'),
    ...memory.now,
    place,
    clause: { ...clause, siblings: [] },
  } as const;
  const visible = memory.recent().filter((one) => one.clause.atom === atom || one.term.span.start < span.start);
  const ranking = rank(reference, visible, memory.things);
  const things = role === 'thing' ? (ranking.candidates[0]?.antecedent.things ?? []) : [];
  const unknown: Expression = role === 'thing' ? anything(span) : named(SOMEONE, span);
  if (!ranking.candidates.some(({ antecedent }) => role !== 'thing' || isAtHand(antecedent, memory)))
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
  };
}
