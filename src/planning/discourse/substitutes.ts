// "The signed one", "the others": a noun is understood, that of a recent mention.

import type { Mention } from '../../english/frames/frame.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { ADJECTIVES } from '../../english/lexicon/senses.js';
import { THING } from '../../language/tree.js';
import { uniqueBy } from '../../source/collections.js';
import { needsSomeone } from './agreement.js';
import type { Antecedent, Memory, MentionMeaning } from './memory.js';
import { meaningOfThing } from './memory.js';
import type { Namesake } from './namesakes.js';
import { namingOf } from './naming.js';
import { definiteMeaning, describedStates, nounMeaning } from './nouns.js';
import type { Occurrence } from './occurrences.js';
import { SALIENCE_COSTS } from './salience.js';
import type { Thing } from './things.js';

const COSTS = {
  /** "One" stands for a noun that can be counted. */
  uncountable: 3,
  /** People are seldom "ones", unless they act. */
  agent: 2.5,
  /** "Lists the rooms. The guest picks one." */
  several: -2,
  /** "Minor defects are mended, and major ones are reported." */
  qualified: -0.7,
  /** "Removes the old pane and fits the new one", "one copy is filed and the other is posted". */
  contrasted: -2.5,
  /** "The signed one" is one of two copies. */
  paired: -1,
  /** "A major finding is one that…" */
  defined: -4,
} as const;

/** Another noun this near is too often the one that was meant. */
const CLOSE = 0.7;

const isClose = (first: Namesake, second: Namesake | undefined): boolean =>
  second !== undefined && second.distance - first.distance < CLOSE;

/** "The ironed one", among things that share no noun: the description alone picks it. */
function describedOne(occurrence: Occurrence, things: readonly Thing[], memory: Memory): MentionMeaning | undefined {
  const near = [...new Set(things)].filter(({ plural }) => plural === occurrence.mention.plural).slice(0, 5);
  if (occurrence.mention.determiner !== 'definite' || describedStates(occurrence, near, memory).length === 0)
    return undefined;
  const namesakes = near.flatMap((thing, i) => {
    const antecedent = memory.namesakes(thing.noun).get(thing);
    return antecedent ? [{ thing, antecedent, distance: i / 2 }] : [];
  });
  return definiteMeaning(occurrence, THING, namesakes, memory);
}

const areContrasted = (word: string, { modifiers }: Mention): boolean =>
  ADJECTIVES.of(word).includes('contrastive') && modifiers.some(({ senses }) => senses.includes('contrastive'));

function costOf({ mention, acts, clause }: Occurrence, antecedent: Antecedent, thing: Thing, memory: Memory): number {
  const { determiner, modifiers, plural, senses } = mention;
  const isSeveral = antecedent.plural || antecedent.distributive;
  const isRival = senses.includes('rival');
  const picks =
    (plural && determiner !== 'another') ||
    isRival ||
    determiner === 'each' ||
    (modifiers.length === 0 && determiner !== 'another');
  const charges: readonly (readonly [boolean | undefined, number])[] = [
    [antecedent.uncountable, COSTS.uncountable],
    [memory.things.isAgent(thing) && !acts, COSTS.agent],
    [picks && isSeveral, COSTS.several],
    [acts && antecedent.place === 'subject' && memory.things.isAgent(thing), COSTS.several],
    [modifiers.length > 0 && thing.qualifiers.length > 0, COSTS.qualified],
    [isRival ? antecedent.counted : thing.adjectives.some((word) => areContrasted(word, mention)), COSTS.contrasted],
    [determiner === 'definite' && memory.namesakes(thing.noun).size > 1, COSTS.paired],
    [
      clause.atom?.kind === 'event' && clause.atom.senses.includes('joining') && clause.atom === antecedent.clause.atom,
      COSTS.contrasted,
    ],
    [
      clause.atom?.kind === 'state' && clause.atom === antecedent.clause.atom && clause.atom.value === mention,
      COSTS.defined,
    ],
  ];
  const distance =
    SALIENCE_COSTS.perSentence * (memory.now.sentence - antecedent.sentence) + SALIENCE_COSTS.place[antecedent.place];
  return charges.reduce((sum, [applies, cost]) => sum + (applies ? cost : 0), distance);
}

/** The mentions that may lend their noun, one for each noun, the likeliest first. */
function nounSourcesFor(occurrence: Occurrence, memory: Memory): Namesake[] {
  const all = memory
    .recent(40)
    .reverse()
    .flatMap((antecedent, between) => {
      const [thing] = antecedent.things;
      if (
        !thing ||
        occurrence.hosts?.some(({ at }) => at.start === antecedent.at) ||
        antecedent.term.kind === 'group' ||
        memory.things.animacy(thing) === 'time'
      )
        return [];
      return [
        {
          thing,
          antecedent,
          distance: costOf(occurrence, antecedent, thing, memory) + SALIENCE_COSTS.perMention * between,
        },
      ];
    });
  return uniqueBy(
    all.sort((a, b) => a.distance - b.distance),
    ({ thing }) => thing.noun,
  );
}

export function substituteMeaning(occurrence: Occurrence, memory: Memory): MentionMeaning {
  const { mention } = occurrence;
  const [first, second] = nounSourcesFor(occurrence, memory);
  // The "others" whom one informs are just other people.
  if (!first || (needsSomeone(occurrence) && !memory.things.isAgent(first.thing)))
    return nounMeaning(occurrence, memory);
  const { noun } = first.thing;
  const recent = memory.recent(40).reverse();
  const isAlone = memory.namesakes(noun).size < 2;
  const isNear = first.antecedent.sentence === memory.now.sentence;
  const inert = recent.flatMap(({ things: [thing] }) => (thing && !memory.things.isAgent(thing) ? [thing] : []));
  const described = isAlone && !isNear ? describedOne(occurrence, inert, memory) : undefined;
  if (described) return described;
  const own = namingOf(mention);
  const rival = mention.senses.includes('rival')
    ? recent.find(({ things: [thing] }) => thing?.noun === noun)
    : undefined;
  const isUnmet = rival !== undefined && (isAlone || mention.plural);
  const qualifiers = isUnmet ? ['other', ...own.qualifiers] : own.qualifiers;
  const naming = {
    ...own,
    noun,
    qualifiers,
    adjectives: isUnmet ? qualifiers : own.adjectives,
    words: [...qualifiers, noun].join(' '),
  };
  return { ...nounMeaning(occurrence, memory, naming, rival?.term), guessed: isClose(first, second) };
}

/** "Take *another*", "sends back *any* that are blurred", "marks *those* with six frames": a noun is understood here too. */
export function quantifiedMeaning(occurrence: Occurrence, memory: Memory): MentionMeaning | undefined {
  const {
    mention,
    place,
    clause: { atom },
  } = occurrence;
  const { determiner, pronoun, restrictions, span } = mention;
  const isAlone = !mention.text.includes(' ');
  const isFurther =
    determiner === 'another' ||
    (pronoun === 'these' && atom?.kind === 'event' && atom.senses.includes('joining') && place === 'oblique');
  const picks =
    (determiner === 'any' && restrictions.length > 0) ||
    (pronoun === 'these' && place === 'object' && !REFERENCE_WORDS.of(mention.word).includes('near'));
  const [first, second] = isAlone && (isFurther || picks) ? nounSourcesFor(occurrence, memory) : [];
  if (!first) return undefined;
  const { thing } = first;
  const qualifiers = ['other'];
  const other = { noun: thing.noun, qualifiers, adjectives: qualifiers, participles: [], words: `other ${thing.noun}` };
  const meant = isFurther ? memory.things.introduce(other, thing.type, false) : thing;
  return { ...meaningOfThing(meant, span), known: !isFurther, guessed: isClose(first, second) };
}
