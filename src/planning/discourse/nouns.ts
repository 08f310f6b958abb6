// What a noun phrase means: a new thing, or a hole whose candidates have its noun.
import type { Mention } from '../../english/frames/frame.js';
import { ADJECTIVES } from '../../english/lexicon/senses.js';
import { safeName } from '../../language/names.js';
import { type Expression, type Routine, SOMEONE, THING } from '../../language/tree.js';
import { applied, binary, grouped, junction, named, not } from '../expressions.js';
import { descriptionsIn } from './descriptions.js';
import { type Memory, type MentionMeaning, plainly } from './memory.js';
import { type Namesake, namesakesOf, narrowerThings } from './namesakes.js';
import { asAnother, kindOf, type Naming, namingOf, without } from './naming.js';
import type { Clause, Occurrence } from './occurrences.js';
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
function statesOf({ mention }: Occurrence, things: readonly Thing[], memory: Memory): Expression[] {
  const isInName = (word = ''): boolean => things.some(({ qualifiers }) => qualifiers.includes(word));
  const descriptions = things.length > 1 ? descriptionsIn(mention, memory.settledStates) : [];
  return descriptions
    .filter(({ word }) => !isInName(word))
    .map(({ state, holds }) => {
      const fact = applied(state, [named('self', mention.span)], mention.span);
      return holds ? fact : not(fact);
    });
}

function reference(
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
    ...statesOf(occurrence, things, memory),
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
  return { term, things, known: true };
}

const routineOf = ({ atom }: Clause, { things }: Memory): Routine | undefined =>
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
  { mention, place }: Occurrence,
  naming: Naming,
  { thing, antecedent }: Namesake,
  memory: Memory,
): boolean {
  const { now } = memory;
  const age = now.sentence - antecedent.sentence;
  const isSweeping = (mention.determiner === 'each' || mention.determiner === 'any') && age > 1;
  const isOneSort = thing.labelled || memory.varied.has(thing.noun);
  const isNear = antecedent.section === now.section && age <= REACH_OF_A_TOPIC;
  return (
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
  };
  const namesakes = namesakesOf(wanted, memory);
  const [only, second] = namesakes;
  const isDefinite = determiner === 'definite' || determiner === 'pointing';
  if (only && !second && isDefinite) memory.shortNames.set(naming.words, only.thing);
  const added = only && !second && isDefinite ? without(loose, only.thing.qualifiers) : [];
  if (only && added.length > 0) memory.elaborations.set(only.thing, added);
  const refers =
    isDefinite ||
    mention.partitive ||
    determiner === 'both' ||
    determiner === 'all' ||
    (mention.proper && naming.qualifiers.length > 0);
  const several = refers && plural && !only ? members(naming, memory) : undefined;
  if (several) return { ...several, term: { ...several.term, span } };
  const type = memory.things.kinds.typeOf([...kindOf(mention).slice(0, -1), naming.noun]);
  // "All vents" are more than the roof vents, where the text has others too.
  const isOneSort =
    only !== undefined &&
    only.thing.words !== naming.words &&
    memory.varied.has(naming.noun) &&
    memory.now.sentence - only.antecedent.sentence > REACH_OF_A_TOPIC;
  const isWider = determiner === 'all' && (second !== undefined || isOneSort);
  if (refers && only && !isWider) return reference(occurrence, type, namesakes, memory, rival);
  // A rule that counts reminders must count "a second reminder" with the first.
  const isCounted = memory.ruledNouns.has(naming.noun) && !memory.things.kinds.ancestry(type).includes('Agent');
  if (determiner === 'another' && !mention.partitive && !memory.now.general && !isCounted)
    return plainly(memory.things.introduce(asAnother(mention), type, plural), span);
  const summed =
    (only ? undefined : shortFor(mention, naming, memory)) ??
    (refers && place !== 'inner' ? justMadeThing(occurrence, naming, memory) : undefined);
  if (summed) return reference(occurrence, summed.thing.type, [summed], memory);
  const narrower = isDefinite && !only ? narrowerThings(wanted, memory) : [];
  if (narrower.length > 0) return reference(occurrence, type, narrower, memory);
  const topic = only && !second && isTopic(occurrence, naming, only, memory) ? only : undefined;
  const namesake = namesakes.find(({ thing }) => thing.words === naming.words) ?? topic;
  const another = namesake !== undefined && isAnother(occurrence, namesake, memory);
  if (namesake && !another) return { ...plainly(namesake.thing, span), known: true };
  const thing = memory.things.introduce(naming, type, plural, another);
  if (!isDefinite || place === 'inner') return plainly(thing, span);
  return {
    term: memory.hole({ form: 'typed', span, type, fallback: thing.name, candidates: [], implausible: [] }),
    things: [thing],
  };
}

/** "The ironed one", among things that share no noun: the description alone picks it. */
function describedOne(occurrence: Occurrence, things: readonly Thing[], memory: Memory): MentionMeaning | undefined {
  const near = [...new Set(things)].filter(({ plural }) => plural === occurrence.mention.plural).slice(0, 5);
  if (occurrence.mention.determiner !== 'definite' || statesOf(occurrence, near, memory).length === 0) return undefined;
  const namesakes = near.flatMap((thing, i) => {
    const antecedent = memory.namesakes(thing.noun).get(thing);
    return antecedent ? [{ thing, antecedent, distance: i / 2 }] : [];
  });
  return reference(occurrence, THING, namesakes, memory);
}

const areContrasted = (word: string, { modifiers }: Mention): boolean =>
  ADJECTIVES.of(word).includes('contrastive') && modifiers.some(({ senses }) => senses.includes('contrastive'));

/** "The signed one", "the other": a noun is understood, that of a recent mention. */
export function substituteMeaning(occurrence: Occurrence, memory: Memory): MentionMeaning {
  const { mention } = occurrence;
  const recent = memory.recent(40).reverse();
  const things = recent.flatMap(({ things: [thing] }) => thing ?? []);
  const inert = things.filter((thing) => !memory.things.isAgent(thing));
  const paired =
    mention.determiner === 'definite' ? inert.find(({ noun }) => memory.namesakes(noun).size > 1) : undefined;
  // "Minor defects are mended, and major ones are reported."
  const contrasted = things
    .slice(0, 6)
    .find(
      ({ qualifiers, plural }) => mention.modifiers.length > 0 && qualifiers.length > 0 && plural === mention.plural,
    );
  // "One copy is filed and the other is posted", "removes the old pane and fits the new one".
  const matched = recent.findLast(
    ({ sentence, place, things: [thing], plural, counted }) =>
      sentence === memory.now.sentence &&
      place !== 'inner' &&
      (mention.senses.includes('rival')
        ? counted || (plural && mention.plural)
        : thing?.adjectives.some((word) => areContrasted(word, mention))),
  )?.things[0];
  const described = paired || matched ? undefined : describedOne(occurrence, inert, memory);
  if (described) return described;
  const noun = (matched ?? paired ?? contrasted ?? inert[0])?.noun;
  if (noun === undefined) return nounMeaning(occurrence, memory);
  const own = namingOf(mention);
  const rival = mention.senses.includes('rival')
    ? recent.find(({ things: [thing] }) => thing?.noun === noun)
    : undefined;
  const isUnmet = rival !== undefined && (memory.namesakes(noun).size < 2 || (matched && mention.plural));
  const qualifiers = isUnmet ? ['other', ...own.qualifiers] : own.qualifiers;
  return nounMeaning(
    occurrence,
    memory,
    {
      ...own,
      noun,
      qualifiers,
      adjectives: isUnmet ? qualifiers : own.adjectives,
      words: [...qualifiers, noun].join(' '),
    },
    rival?.term,
  );
}
