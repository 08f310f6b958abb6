// What a noun phrase means: a new thing, or a hole whose candidates have its noun.
import { lower, type Phrase } from '../../english/clauses/clause.js';
import { type Expression, SOMEONE, THING } from '../../language/tree.js';
import { applied, binary, grouped, joined, named } from '../expressions.js';
import { type Meaning, type Memory, plainly } from './memory.js';
import { kindOf, type Naming, namingOf } from './naming.js';
import { type Antecedent, antecedentsOf } from './nouns.js';
import type { Occurrence } from './occurrences.js';
import type { Thing } from './things.js';

export const SUBSTITUTE = /^(one|other|latter|former)$/;

const isPointing = ({ words: [first] }: Phrase): boolean => /^(this|that|these)$/i.test(first?.text ?? '');

/** "Both crates", "the documents": the things of that noun, where no one plural has it. */
function members(naming: Naming, memory: Memory): Meaning | undefined {
  const singles = [...memory.namesakes(naming.noun)].filter(
    ([thing, { section }]) => !thing.plural && section === memory.now.section,
  );
  const [first, ...rest] = singles.map(([thing, { term }]) => named(thing.name, term.span));
  if (!first || rest.length === 0 || naming.qualifiers.length > 0) return undefined;
  return { term: grouped(first, ...rest), things: singles.map(([thing]) => thing) };
}

/** What must hold of it, by "the signed copy" or "the one that was rejected". */
function statesOf(
  { phrase }: Occurrence,
  naming: Naming,
  things: readonly Thing[],
  { vocabulary }: Memory,
): Expression[] {
  const unnamed = naming.participles.filter((word) =>
    things.every(({ qualifiers }) => !qualifiers.includes(lower(word))),
  );
  const done = [...unnamed, ...phrase.relatives.filter(({ passive }) => passive).map(({ head }) => head)];
  return things.length > 1
    ? done.map((word) => applied(vocabulary.relation(lower(word), [THING]), [named('self', phrase.span)], phrase.span))
    : [];
}

function reference(
  occurrence: Occurrence,
  naming: Naming,
  type: string,
  antecedents: readonly Antecedent[],
  memory: Memory,
  rival?: Expression,
): Meaning {
  const { span } = occurrence.phrase;
  const things = antecedents.map(({ thing }) => thing);
  const [condition, ...more] = [
    ...(rival ? [binary('!=', named('self', span), rival)] : []),
    ...statesOf(occurrence, naming, things, memory),
  ];
  const term = memory.hole({
    form: condition ? 'description' : 'typed',
    span,
    type: things.length === 1 ? (things[0]?.type ?? type) : type,
    fallback: things[0]?.name ?? SOMEONE,
    candidates: antecedents.map(({ thing, mention, distance }) => ({
      term: named(thing.name, mention.term.span),
      distance,
    })),
    implausible: [],
    ...(condition && { description: joined('and', condition, ...more) }),
  });
  return { term, things };
}

/** "She writes a request. This message is sent on": the new noun is only another word for what was just made. */
function summedUp({ phrase }: Occurrence, naming: Naming, memory: Memory): Antecedent | undefined {
  const isVague =
    /^(message|document|information|data|item|paper|file|record|form)$/.test(naming.noun) &&
    naming.qualifiers.length === 0;
  if (!isVague || !isPointing(phrase)) return undefined;
  const mention = memory
    .recent(12)
    .findLast(
      ({ position, clause, sentence }) =>
        sentence === memory.now.sentence - 1 && position === (clause.passive ? 'subject' : 'object'),
    );
  const [thing] = mention?.things ?? [];
  return mention && thing && { thing, mention, distance: 0 };
}

/** A second "a copy" in one section is another copy. */
const isAnother = ({ phrase, clause, position }: Occurrence, namesake: Antecedent, memory: Memory): boolean =>
  phrase.determiner === 'indefinite' &&
  !phrase.plural &&
  clause.marker === '' &&
  position === 'object' &&
  !memory.things.isAgent(namesake.thing) &&
  namesake.mention.section === memory.now.section;

export function nounMeaning(
  occurrence: Occurrence,
  memory: Memory,
  naming: Naming = namingOf(occurrence.phrase),
  rival?: Expression,
): Meaning {
  const { phrase, position } = occurrence;
  const { span, plural, determiner } = phrase;
  const adjectives = phrase.modifiers.filter(({ pos }) => pos === 'ADJ').map(lower);
  const usual = memory.shortNames.get(naming.words);
  const antecedents = antecedentsOf(
    { naming, plural, adjectives, usual, pointing: isPointing(phrase) },
    memory.namesakes(naming.noun),
    memory.now,
    memory.things,
  );
  const [only, second] = antecedents;
  if (only && !second && determiner === 'definite') memory.shortNames.set(naming.words, only.thing);
  const refers =
    /^(definite|both|all)$/.test(determiner) || (phrase.head.pos === 'PROPN' && naming.qualifiers.length > 0);
  const several = refers && plural && !only ? members(naming, memory) : undefined;
  if (several) return { ...several, term: { ...several.term, span } };
  const type = memory.vocabulary.typeOf([...kindOf(phrase).slice(0, -1), naming.noun]);
  if (refers && only && !(determiner === 'all' && second))
    return reference(occurrence, naming, type, antecedents, memory, rival);
  const summed = refers && position !== 'inner' ? summedUp(occurrence, naming, memory) : undefined;
  if (summed) return reference(occurrence, naming, summed.thing.type, [summed], memory);
  const namesake = antecedents.find(({ thing }) => thing.words === naming.words);
  const another = namesake !== undefined && isAnother(occurrence, namesake, memory);
  const thing = namesake && !another ? namesake.thing : memory.things.introduce(naming, type, plural, another);
  if (determiner !== 'definite' || position === 'inner') return plainly(thing, span);
  return {
    term: memory.hole({ form: 'typed', span, type, fallback: thing.name, candidates: [], implausible: [] }),
    things: [thing],
  };
}

/** "The ironed one", among things that share no noun: the description alone picks it. */
function describedOne(occurrence: Occurrence, things: readonly Thing[], memory: Memory): Meaning | undefined {
  const naming = namingOf(occurrence.phrase);
  const near = [...new Set(things)].filter(({ plural }) => plural === occurrence.phrase.plural).slice(0, 5);
  if (occurrence.phrase.determiner !== 'definite' || statesOf(occurrence, naming, near, memory).length === 0)
    return undefined;
  const antecedents = near.flatMap((thing, i) => {
    const mention = memory.namesakes(thing.noun).get(thing);
    return mention ? [{ thing, mention, distance: i / 2 }] : [];
  });
  return reference(occurrence, naming, THING, antecedents, memory);
}

/** "The signed one", "the other": a noun is understood, that of a recent mention. */
export function substituteMeaning(occurrence: Occurrence, memory: Memory): Meaning {
  const { phrase } = occurrence;
  const recent = memory.recent(40).reverse();
  const things = recent.flatMap(({ things: [thing] }) => thing ?? []);
  const inert = things.filter((thing) => !memory.things.isAgent(thing));
  const paired =
    phrase.determiner === 'definite' ? inert.find(({ noun }) => memory.namesakes(noun).size > 1) : undefined;
  // "Minor defects are mended, and major ones are reported."
  const contrasted = things
    .slice(0, 6)
    .find(({ qualifiers, plural }) => phrase.modifiers.length > 0 && qualifiers.length > 0 && plural === phrase.plural);
  const described = paired ? undefined : describedOne(occurrence, inert, memory);
  if (described) return described;
  const noun = (paired ?? contrasted ?? inert[0])?.noun;
  if (noun === undefined) return nounMeaning(occurrence, memory);
  const own = namingOf(phrase);
  const rival = phrase.head.lemma === 'other' ? recent.find(({ things: [thing] }) => thing?.noun === noun) : undefined;
  return nounMeaning(occurrence, memory, { ...own, noun, words: [...own.qualifiers, noun].join(' ') }, rival?.term);
}
