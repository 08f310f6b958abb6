// What a pronoun, or a role that is left out, means: a hole with the mentions that agree with it.
import { type Clause, lower } from '../../english/clauses/clause.js';
import { type Expression, type Hole, SOMEONE, THING } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { anything, named } from '../expressions.js';
import { type Meaning, type Memory, plainly } from './memory.js';
import type { Occurrence } from './occurrences.js';
import { agreementOf, agreementOfOmitted, SPEAKERS } from './pronouns.js';
import { type Ranking, rank } from './salience.js';

/** Who does it, someone else who takes part, or what it is done to. */
export type Omission = 'actor' | 'agent' | 'thing';

/** Without a bound, a chain of pronouns would carry everything that it ever could have meant. */
const MOST_MEANINGS = 12;

const candidatesOf = ({ candidates, implausible }: Ranking): Pick<Hole, 'candidates' | 'implausible'> => ({
  candidates: candidates.map(({ term, distance }) => ({ term, distance })),
  implausible,
});

/** A second phrase that means whatever the first does. */
export function echo({ term, things }: Meaning, span: Span, memory: Memory): Meaning {
  if (term.kind !== 'hole') return { things, term: { ...term, span } };
  const fallback = things[0]?.name ?? term.fallback;
  return {
    things,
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

export function pronounMeaning({ phrase, position, clause, siblings }: Occurrence, memory: Memory): Meaning {
  const { span } = phrase;
  const word = lower(phrase.head);
  const speaker = SPEAKERS.find(([pattern]) => pattern.test(word))?.[1];
  if (speaker) return plainly(memory.things.implied(speaker, 'Person'), span);
  const bound = /sel(f|ves)$/.test(word)
    ? memory.meaningAt(clause.subject?.head)
    : /^(who|whom|which)$/.test(word)
      ? memory.recent(1)[0]
      : undefined;
  if (bound) return echo(bound, span, memory);
  const reference = { ...agreementOf(word, position, clause), ...memory.now, position, clause, siblings, word };
  const ranking = rank(reference, memory.recent(), memory.things);
  const things = [...new Set(ranking.candidates.flatMap(({ mention }) => mention.things))].slice(0, MOST_MEANINGS);
  // "This" and "that" often stand for a whole step, so one without a source is no fault in the text.
  if (things.length === 0 && !/^(it|they|them|he|him|she|her)$/.test(word)) return { term: anything(span), things };
  const fallback = (things[0] ?? memory.things.implied(word, THING)).name;
  return { term: memory.hole({ form: 'pronoun', span, type: THING, fallback, ...candidatesOf(ranking) }), things };
}

export function omittedTerm(clause: Clause, role: Omission, memory: Memory): Expression {
  const { span } = clause.head;
  const position = role === 'actor' ? 'subject' : role === 'agent' ? 'indirect' : 'object';
  const reference = { ...agreementOfOmitted(role !== 'thing'), ...memory.now, position, clause, siblings: [] } as const;
  const visible = memory
    .recent()
    .filter((mention) => mention.clause === clause || mention.term.span.start < span.start);
  const ranking = rank(reference, visible, memory.things);
  const [first] = ranking.candidates;
  if (!first) return role === 'thing' ? anything(span) : named(SOMEONE, span);
  const fallback = (role === 'thing' ? first.mention.things[0]?.name : undefined) ?? SOMEONE;
  return memory.hole({ form: 'omitted', span, type: THING, fallback, ...candidatesOf(ranking) });
}
