// What a noun phrase means: a new thing, or a hole whose candidates have its noun.
import { mainAtoms } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import { type Expression, SOMEONE, THING } from '../../language/tree.js';
import { applied, binary, grouped, junction, named } from '../expressions.js';
import { type Meaning, type Memory, plainly } from './memory.js';
import { type Namesake, namesakesOf } from './namesakes.js';
import { kindOf, type Naming, namingOf } from './naming.js';
import type { Occurrence } from './occurrences.js';
import type { Thing } from './things.js';

/** "Both crates", "the documents": the things of that noun, where no one plural has it. */
function members(naming: Naming, memory: Memory): Meaning | undefined {
  const singles = [...memory.namesakes(naming.noun)].filter(
    ([thing, { section }]) => !thing.plural && section === memory.now.section,
  );
  const [first, ...rest] = singles.map(([thing, { term }]) => named(thing.name, term.span));
  if (!first || rest.length === 0 || naming.qualifiers.length > 0) return undefined;
  return { term: grouped(first, ...rest), things: singles.map(([thing]) => thing), known: true };
}

/** What must hold of it, by "the signed copy" or "the one that was rejected". */
function statesOf({ mention }: Occurrence, naming: Naming, things: readonly Thing[]): Expression[] {
  const unnamed = naming.participles.filter((word) => things.every(({ qualifiers }) => !qualifiers.includes(word)));
  const done = mention.restrictions
    .flatMap(mainAtoms)
    .flatMap((atom) =>
      atom.kind === 'event' && atom.passive && !atom.negated ? [participle(safeName(atom.verb))] : [],
    );
  return things.length > 1
    ? [...unnamed, ...done].map((word) => applied(safeName(word), [named('self', mention.span)], mention.span))
    : [];
}

function reference(
  occurrence: Occurrence,
  naming: Naming,
  type: string,
  namesakes: readonly Namesake[],
  memory: Memory,
  rival?: Expression,
): Meaning {
  const { span } = occurrence.mention;
  const things = namesakes.map(({ thing }) => thing);
  const description = junction('and', [
    rival && binary('!=', named('self', span), rival),
    ...statesOf(occurrence, naming, things),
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

/** "She writes a request. This message is sent on": the new noun is only another word for what was just made. */
function summedUp({ mention }: Occurrence, naming: Naming, memory: Memory): Namesake | undefined {
  if (!mention.senses.includes('vague') || naming.qualifiers.length > 0 || mention.determiner !== 'pointing')
    return undefined;
  const antecedent = memory
    .recent(12)
    .findLast(
      ({ place, clause, sentence }) =>
        sentence === memory.now.sentence - 1 && place === (clause.inert ? 'subject' : 'object'),
    );
  const [thing] = antecedent?.things ?? [];
  return antecedent && thing && { thing, antecedent, distance: 0 };
}

/** A second "a copy" in one section is another copy. */
function isAnother({ mention, clause, place }: Occurrence, { thing, antecedent }: Namesake, memory: Memory): boolean {
  const isFresh =
    mention.determiner === 'indefinite' &&
    !mention.plural &&
    clause.marker === undefined &&
    place === 'object' &&
    mention.restrictions.length === 0;
  const isUsed =
    clause.atom?.kind === 'event' &&
    memory.things.kinds.domain.verbs.get(safeName(clause.atom.verb))?.creates.length === 0;
  const isPresent =
    antecedent.section === memory.now.section &&
    antecedent.clause.marker === undefined &&
    antecedent.place === 'object';
  return memory.things.isAgent(thing)
    ? mention.determiner === 'another'
    : (isFresh || mention.determiner === 'another') && isPresent && !isUsed;
}

export function nounMeaning(
  occurrence: Occurrence,
  memory: Memory,
  naming: Naming = namingOf(occurrence.mention),
  rival?: Expression,
): Meaning {
  const { mention, place } = occurrence;
  const { span, plural, determiner } = mention;
  const loose = mention.modifiers.flatMap(({ word, kind, senses }) =>
    kind === 'adjective' && !senses.includes('contrastive') ? [word] : [],
  );
  const namesakes = namesakesOf(
    {
      naming,
      plural: mention.senses.includes('mass') ? undefined : plural,
      loose,
      pointing: determiner === 'pointing',
    },
    memory,
  );
  const [only, second] = namesakes;
  const isDefinite = determiner === 'definite' || determiner === 'pointing';
  if (only && !second && isDefinite) memory.shortNames.set(naming.words, only.thing);
  const refers =
    isDefinite ||
    mention.partitive ||
    determiner === 'both' ||
    determiner === 'all' ||
    (mention.proper && naming.qualifiers.length > 0);
  const several = refers && plural && !only ? members(naming, memory) : undefined;
  if (several) return { ...several, term: { ...several.term, span } };
  const type = memory.things.kinds.typeOf([...kindOf(mention).slice(0, -1), naming.noun]);
  if (refers && only && !(determiner === 'all' && second))
    return reference(occurrence, naming, type, namesakes, memory, rival);
  const summed = refers && place !== 'inner' ? summedUp(occurrence, naming, memory) : undefined;
  if (summed) return reference(occurrence, naming, summed.thing.type, [summed], memory);
  // "A request sent to the head" speaks again of the request that the text is about.
  const isTopic =
    only &&
    !second &&
    (place === 'subject' || mention.restrictions.length > 0 || determiner === 'each') &&
    only.thing.noun === naming.noun &&
    naming.qualifiers.length === 0 &&
    !memory.things.isAgent(only.thing);
  const namesake = namesakes.find(({ thing }) => thing.words === naming.words) ?? (isTopic ? only : undefined);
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
function describedOne(occurrence: Occurrence, things: readonly Thing[], memory: Memory): Meaning | undefined {
  const naming = namingOf(occurrence.mention);
  const near = [...new Set(things)].filter(({ plural }) => plural === occurrence.mention.plural).slice(0, 5);
  if (occurrence.mention.determiner !== 'definite' || statesOf(occurrence, naming, near).length === 0) return undefined;
  const namesakes = near.flatMap((thing, i) => {
    const antecedent = memory.namesakes(thing.noun).get(thing);
    return antecedent ? [{ thing, antecedent, distance: i / 2 }] : [];
  });
  return reference(occurrence, naming, THING, namesakes, memory);
}

/** "The signed one", "the other": a noun is understood, that of a recent mention. */
export function substituteMeaning(occurrence: Occurrence, memory: Memory): Meaning {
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
  const described = paired ? undefined : describedOne(occurrence, inert, memory);
  if (described) return described;
  const noun = (paired ?? contrasted ?? inert[0])?.noun;
  if (noun === undefined) return nounMeaning(occurrence, memory);
  const own = namingOf(mention);
  const rival = mention.senses.includes('rival')
    ? recent.find(({ things: [thing] }) => thing?.noun === noun)
    : undefined;
  return nounMeaning(occurrence, memory, { ...own, noun, words: [...own.qualifiers, noun].join(' ') }, rival?.term);
}
