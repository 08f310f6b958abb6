// What a phrase with a noun means: a thing that was named before, one of several, or a new one.
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { safeName } from '../../language/names.js';
import { type Expression, type Routine, SOMEONE } from '../../language/tree.js';
import { applied, binary, grouped, junction, named, not } from '../expressions.js';
import { descriptionsIn } from './descriptions.js';
import { type Memory, type MentionMeaning, meaningOfThing } from './memory.js';
import { isContrastive, type Namesake, namesakesOf, narrowerThings } from './namesakes.js';
import { asAnother, type Naming, namingOf, typeWordsOf, withoutWords } from './naming.js';
import type { MentionClause, Occurrence } from './occurrences.js';
import { shortFor } from './short-names.js';
import type { Thing } from './things.js';

/** "Both crates", "the documents": the things of that noun, where no one plural has it. */
function members(naming: Naming, memory: Memory): MentionMeaning | undefined {
  const singles = [...memory.namesakes(naming.noun)].filter(
    ([thing, { section }]) => !thing.plural && section === memory.now.section,
  );
  const [first, ...rest] = singles.map(([thing, { term }]) => named(thing.name, term.span));
  if (!first || rest.length === 0 || naming.qualifiers.length > 0) return undefined;
  return { term: grouped(first, ...rest), things: singles.map(([thing]) => thing), known: true };
}

/** What must hold of it, by "the signed copy" or "the one that was rejected". */
export function describedStates({ mention }: Occurrence, things: readonly Thing[], memory: Memory): Expression[] {
  const isInName = (word = ''): boolean => things.some(({ qualifiers }) => qualifiers.includes(word));
  const descriptions = things.length > 1 ? descriptionsIn(mention, memory.settledStates) : [];
  return descriptions
    .filter(({ word }) => !isInName(word))
    .map(({ state, holds }) => {
      const fact = applied(state, [named('self', mention.span)], mention.span);
      return holds ? fact : not(fact);
    });
}

/** A noun seldom has any rival, so one counts from further off than a pronoun's does. */
const CLOSE = 2;

/** It has a rival, or reaches back for what was named once, inside a branch: "the crew", after "if it leaks, call the night crew". */
function isDoubtful([first, second]: readonly Namesake[], { now }: Memory): boolean {
  const { known, hypothetical, sentence = 0 } = first?.antecedent ?? {};
  return (
    (second?.distance ?? CLOSE) < CLOSE ||
    (hypothetical === true && !known && !now.hypothetical && now.sentence - sentence > 2)
  );
}

export function definiteMeaning(
  occurrence: Occurrence,
  type: string,
  namesakes: readonly Namesake[],
  memory: Memory,
  rival?: Expression,
): MentionMeaning {
  const { span } = occurrence.mention;
  const things = namesakes.map(({ thing }) => thing);
  const description = junction('and', [
    rival && binary('!=', named('self', span), rival),
    ...describedStates(occurrence, things, memory),
  ]);
  const term = memory.hole({
    form: description ? 'description' : 'typed',
    span,
    type: things.length === 1 ? (things[0]?.type ?? type) : type,
    fallback: things[0]?.name ?? SOMEONE,
    candidates: namesakes.map(({ thing, antecedent, distance }) => ({
      term: named(thing.name, antecedent.term.span),
      distance,
    })),
    implausible: [],
    ...(description && { description }),
  });
  // A thing that is called by its whole name is told as the text tells it, whatever else is near.
  const isInFull = things[0]?.words === namingOf(occurrence.mention).words;
  return { term, things, known: true, guessed: !isInFull && isDoubtful(namesakes, memory) };
}

const routineOf = ({ atom }: MentionClause, { things }: Memory): Routine | undefined =>
  atom?.kind === 'event' ? things.kinds.domain.verbs.get(safeName(atom.verb)) : undefined;

/** "She writes a request. This message is sent on": the new noun is only another word for what was just made. */
function justMadeThing({ mention }: Occurrence, naming: Naming, memory: Memory): Namesake | undefined {
  if (!mention.senses.includes('vague') || naming.qualifiers.length > 0 || mention.determiner !== 'pointing')
    return undefined;
  const antecedent = memory
    .recent(12)
    .findLast(
      ({ place, clause, sentence }) =>
        sentence === memory.now.sentence - 1 && place === (clause.inert ? 'subject' : 'object'),
    );
  const [thing] = antecedent?.things ?? [];
  if (!antecedent || !thing || memory.things.isAgent(thing)) return undefined;
  const routine = routineOf(antecedent.clause, memory);
  const isWritten =
    memory.things.kinds.ancestry(thing.type).includes('Document') ||
    (routine !== undefined &&
      (routine.creates.length > 0 || routine.parameters.some(({ name }) => name === 'recipient')));
  return isWritten || mention.senses.includes('mass') ? { thing, antecedent, distance: 0 } : undefined;
}

/** A second "a copy" in one section is another copy. */
function isAnother({ mention, clause, place }: Occurrence, { thing, antecedent }: Namesake, memory: Memory): boolean {
  const isFresh =
    mention.determiner === 'indefinite' &&
    !mention.plural &&
    clause.marker === undefined &&
    place === 'object' &&
    mention.restrictions.length === 0;
  const isUsed = routineOf(clause, memory)?.creates.length === 0;
  // "Discard the gloves. Put on gloves."
  const isReplaced =
    (mention.determiner === 'indefinite' || (mention.determiner === 'bare' && mention.plural)) &&
    !memory.now.general &&
    antecedent.place !== 'subject' &&
    antecedent.place !== 'inner' &&
    (routineOf(antecedent.clause, memory)?.destroys.length ?? 0) > 0 &&
    clause.marker === undefined;
  const isPresent =
    antecedent.section === memory.now.section &&
    antecedent.clause.marker === undefined &&
    antecedent.place === 'object';
  return memory.things.isAgent(thing)
    ? mention.determiner === 'another'
    : isReplaced || ((isFresh || mention.determiner === 'another') && isPresent && !isUsed);
}

const REACH_OF_A_TOPIC = 3;

/** "A request sent to the head" speaks again of the leave request. "Each bag" is more than the heavy bag. */
function isTopic(
  { mention, place, clause: { atom } }: Occurrence,
  naming: Naming,
  { thing, antecedent }: Namesake,
  memory: Memory,
): boolean {
  const { now } = memory;
  const age = now.sentence - antecedent.sentence;
  const isSweeping = (mention.determiner === 'each' || mention.determiner === 'any') && age > 1;
  const isOneSort = thing.labelled || memory.varied.has(thing.noun);
  const isNear = antecedent.section === now.section && age <= REACH_OF_A_TOPIC;
  // "If no locker is free" is about more than the free locker.
  const isAsked = atom?.kind === 'state' && thing.adjectives.includes(atom.predicate);
  return (
    !isAsked &&
    (now.general ||
      antecedent.known === true ||
      memory.ruledNouns.has(thing.noun) ||
      (thing.adjectives.length === 0 && thing.owner === undefined)) &&
    (place === 'subject' || mention.restrictions.length > 0 || mention.determiner === 'each') &&
    thing.noun === naming.noun &&
    naming.qualifiers.length === 0 &&
    !memory.things.isAgent(thing) &&
    (now.general ||
      (isNear && !isSweeping) ||
      (!isOneSort && (thing.adjectives.length === 0 || (memory.topics.has(thing.noun) && isNear))))
  );
}

export function nounMeaning(
  occurrence: Occurrence,
  memory: Memory,
  naming: Naming = namingOf(occurrence.mention),
  rival?: Expression,
): MentionMeaning {
  const { mention, place } = occurrence;
  const { span, plural, determiner } = mention;
  const loose = mention.modifiers.flatMap(({ word, kind, senses }) =>
    kind === 'adjective' && !senses.includes('contrastive') ? [word] : [],
  );
  const wanted = {
    naming,
    plural: mention.senses.includes('mass') ? undefined : plural,
    loose,
    describing: descriptionsIn(mention, memory.settledStates).flatMap(({ word }) => word ?? []),
    pointing: determiner === 'pointing',
    current: mention.modifiers.some(({ word }) => REFERENCE_WORDS.of(word).includes('current')),
    atom: place === 'inner' ? undefined : occurrence.clause.atom,
    restricted: mention.restrictions.length > 0,
  };
  // "A spouse's pension" is not the pension that was spoken of.
  const isAnothers = mention.possessor?.determiner === 'indefinite';
  const namesakes = namesakesOf(wanted, memory).filter(({ thing }) => !isAnothers || thing.owner !== undefined);
  const [only, second] = namesakes;
  const isDefinite = determiner === 'definite' || determiner === 'pointing';
  if (only && !second && isDefinite) memory.shortNames.set(naming.words, only.thing);
  const added = only && !second && isDefinite ? withoutWords(loose, only.thing.qualifiers) : [];
  if (only && added.length > 0) memory.elaborations.set(only.thing, added);
  const refers =
    isDefinite ||
    mention.partitive ||
    determiner === 'both' ||
    determiner === 'all' ||
    (mention.proper && naming.qualifiers.length > 0);
  const several = refers && plural && !only ? members(naming, memory) : undefined;
  if (several) return { ...several, term: { ...several.term, span } };
  const type = memory.things.kinds.typeOf([...typeWordsOf(mention).slice(0, -1), naming.noun]);
  // "All vents" are more than the roof vents, where the text has others too.
  const isOneSort =
    only !== undefined &&
    only.thing.words !== naming.words &&
    memory.varied.has(naming.noun) &&
    memory.now.sentence - only.antecedent.sentence > REACH_OF_A_TOPIC;
  const isWider =
    determiner === 'all' &&
    (second !== undefined ||
      isOneSort ||
      withoutWords(only?.thing.adjectives ?? [], naming.qualifiers).some(isContrastive));
  if (refers && only && !isWider) return definiteMeaning(occurrence, type, namesakes, memory, rival);
  // A rule that counts reminders must count "a second reminder" with the first.
  const isCounted = memory.ruledNouns.has(naming.noun) && !memory.things.kinds.ancestry(type).includes('Agent');
  if (determiner === 'another' && !mention.partitive && !memory.now.general && !isCounted)
    return meaningOfThing(memory.things.introduce(asAnother(mention), type, plural), span);
  const summed =
    (only ? undefined : shortFor(mention, naming, memory)) ??
    (refers && place !== 'inner' ? justMadeThing(occurrence, naming, memory) : undefined);
  if (summed) return definiteMeaning(occurrence, summed.thing.type, [summed], memory);
  const narrower = isDefinite && !only ? narrowerThings(wanted, memory) : [];
  if (narrower.length > 0) return definiteMeaning(occurrence, type, narrower, memory);
  const topic = only && !second && isTopic(occurrence, naming, only, memory) ? only : undefined;
  const namesake = namesakes.find(({ thing }) => thing.words === naming.words) ?? topic;
  const another = namesake !== undefined && isAnother(occurrence, namesake, memory);
  if (namesake && !another) return { known: true, ...meaningOfThing(namesake.thing, span) };
  const thing = memory.things.introduce(naming, type, plural, another);
  if (!isDefinite || place === 'inner') return meaningOfThing(thing, span);
  return {
    term: memory.hole({ form: 'typed', span, type, fallback: thing.name, candidates: [], implausible: [] }),
    things: [thing],
  };
}
