// What a pronoun means: mostly a hole with its candidates, for simulation to choose among.
import type { Pronoun } from '../../english/frames/frame.js';
import { membersOf, roleOf } from '../../english/frames/walk.js';
import { THING } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { anything } from '../expressions.js';
import { agreementOf } from './agreement.js';
import { candidatesOf, hasCloseRival, rank } from './candidates.js';
import { looksAhead } from './cataphora.js';
import { type Memory, type MentionMeaning, meaningOfThing } from './memory.js';
import type { Occurrence } from './occurrences.js';
import { isOwn, leansToDoer } from './possessives.js';
import { fitsWell } from './salience.js';
import { isAboutStep, stepMeaning } from './step-pronouns.js';
import type { Thing } from './things.js';
import { withTopicFirst } from './topics.js';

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

/** A second phrase that means whatever the first does. */
export function sameMeaningAs({ term, things }: MentionMeaning, span: Span, memory: Memory): MentionMeaning {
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

/** `ahead` is the subject of the main clause, if that is still to come. */
export function pronounMeaning(
  occurrence: Occurrence,
  pronoun: Pronoun,
  memory: Memory,
  ahead?: Thing,
): MentionMeaning {
  const { mention, place, clause, possessive = false, possessed, hosts = [] } = occurrence;
  const { span } = mention;
  const unnamed = UNNAMED[pronoun];
  if (unnamed) return meaningOfThing(memory.things.implied(...unnamed), span);
  if (isAboutStep(occurrence)) return stepMeaning(occurrence, memory);
  // "It flushes its queue", but not "it takes the file and notes its size".
  const isSubjects =
    possessive &&
    membersOf(clause.subject)[0]?.pronoun === pronoun &&
    !clause.siblings.some((one) => roleOf(one, 'object'));
  const isReflexive =
    pronoun === 'self' ||
    ((isOwn(occurrence) || (isSubjects && pronoun === 'it' && !memory.now.inRequirement)) &&
      place === 'inner' &&
      !clause.inert &&
      !memory.now.general);
  const bound = isReflexive ? memory.meanings.get(membersOf(clause.subject)[0]?.at.start ?? -1) : undefined;
  if (bound) return sameMeaningAs(bound, span, memory);
  const reference = {
    ...agreementOf(pronoun, occurrence),
    ...memory.now,
    place,
    clause,
    pronoun,
    possessive,
    possessed,
  };
  // A phrase does not stand inside itself.
  const visible = memory.recent().filter(({ at }) => !hosts.some((host) => host.at.start === at));
  const strict = rank(reference, visible, memory.things);
  // After a preposition it may mean another part of its own clause: "she takes the key with her".
  const mayBeBound = strict.candidates.length === 0 && (place === 'oblique' || place === 'inner');
  const salient = mayBeBound ? rank({ ...reference, possessive: true }, visible, memory.things) : strict;
  if (ahead && looksAhead(reference, ahead, salient, memory.things))
    return { known: true, ...meaningOfThing(ahead, span) };
  const isWorkedOn = pronoun === 'it' && fitsWell(reference, 'thing') && !leansToDoer(occurrence);
  const ranking = isWorkedOn && !memory.now.general ? withTopicFirst(salient, memory) : salient;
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
    guessed: hasCloseRival(ranking) || things.length === 0,
  };
}
