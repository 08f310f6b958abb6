// The third stage: goes through a text's noun phrases in order, and gives each a term. That is a new thing, or a hole with
// the earlier things that it can mean.

import type { Atom, Frame, Mention, Modifier } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, membersOf, mentionsIn, roleOf } from '../../english/frames/walk.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { CUES } from '../../english/lexicon/connectives.js';
import { MODALS } from '../../english/lexicon/function-words.js';
import type { Taxonomy } from '../../english/lexicon/kinds.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import type { Domain } from '../../language/domain.js';
import { type Expression, type Hole, SOMEONE } from '../../language/tree.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { anything, named } from '../expressions.js';
import { assignRoles } from '../roles.js';
import { subjectAhead } from './cataphora.js';
import { pairedWith, partnersOf } from './groups.js';
import { isGeneric, type Kind, Kinds, learn, relationshipsIn } from './kinds.js';
import { Memory, type MentionMeaning, meaningOfThing } from './memory.js';
import { areCompatible, qualifyingWords, variedNouns, withoutWords } from './naming.js';
import { nounMeaning } from './nouns.js';
import { clausesIn, type Occurrence, occurrencesIn, recurringDoers } from './occurrences.js';
import type { Omission } from './omissions.js';
import { omissionsOf, omittedIn, ownSubject } from './omissions.js';
import { pronounMeaning, sameMeaningAs } from './pronouns.js';
import { predicatesIn, restMeaning, selectingWords, withoutSelection } from './selection.js';
import { isPortionOf, learnShortNames } from './short-names.js';
import { quantifiedMeaning, substituteMeaning } from './substitutes.js';
import { type Animacy, type Thing, Things } from './things.js';
import { governedNouns } from './topics.js';
import { unreadIn } from './unread.js';

export interface Discourse {
  readonly things: readonly Thing[];
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly holes: readonly Hole[];
  /** Every noun phrase and pronoun, as its term. */
  readonly terms: readonly Expression[];
  /** Whether the meaning of the phrase at just this place is a guess. */
  isGuess(span: Span): boolean;
  meaningOf(mention: Mention): MentionMeaning;
  /** The thing that a phrase most likely means. */
  thingOf(mention: Mention | undefined): Thing | undefined;
  /** What fills a role that a clause leaves out. */
  omitted(atom: Atom, role: Omission): MentionMeaning;
  animacy(thing: Thing): Animacy;
  ancestry(type: string): readonly string[];
}

export interface Knowledge {
  readonly domain: Domain;
  mayNameSomeone(noun: string): boolean;
  readonly taxonomy: Taxonomy;
  /** Whether a frame is worded as a rule. */
  isGeneral(frame: Frame): boolean;
  /** The words that the text uses as names of states. */
  readonly stateNames: ReadonlySet<string>;
}

const isWordedAsRequirement = ({ tree, position }: Sentence): boolean =>
  position.tag !== undefined || (tree?.words.some((_, at) => MODALS.at(tree.words, at, 'shall', 'should')) ?? false);

const isAdditive = ({ tree }: Sentence): boolean =>
  tree?.words.some((_, at) => {
    const match = REFERENCE_WORDS.at(tree.words, at, 'additive');
    // "Too heavy" and "as well as" add nothing.
    return match !== undefined && ['PUNCT', 'CCONJ'].includes(tree.words[match.end]?.pos ?? 'PUNCT');
  }) ?? false;

const hasThenAfterPronoun = ({ tree }: Sentence): boolean =>
  tree?.words.some((_, at, words) => words[at - 1]?.pos === 'PRON' && CUES.at(words, at, 'next')) ?? false;

function meaningOf(occurrence: Occurrence, states: readonly Modifier[], memory: Memory, ahead?: Thing): MentionMeaning {
  const { mention } = occurrence;
  const antecedent = memory.meanings.get(mention.antecedent?.start ?? -1);
  if (antecedent) return sameMeaningAs(antecedent, mention.span, memory);
  if (mention.pronoun)
    return quantifiedMeaning(occurrence, memory) ?? pronounMeaning(occurrence, mention.pronoun, memory, ahead);
  if (mention.adjectival) return { term: anything(mention.span), things: [] };
  const read = mention.senses.includes('substitute') ? substituteMeaning : nounMeaning;
  const isNarrowed = occurrence.place === 'subject' && mention.determiner === 'bare' && mention.restrictions.length > 0;
  if (states.length === 0 && isNarrowed)
    return read({ ...occurrence, mention: withoutSelection(mention, [], memory) }, memory);
  if (states.length === 0) return restMeaning(occurrence, memory) ?? read(occurrence, memory);
  const plain = withoutSelection(mention, states, memory);
  return { ...read({ ...occurrence, mention: plain, place: 'subject' }, memory), states };
}

/** In a text with rules, "requests over $500" is the request that the steps handle, if it is over $500. */
function asSingular(occurrence: Occurrence, singulars: ReadonlySet<string>, { now }: Memory): Occurrence {
  const { mention, clause } = occurrence;
  const isEvery = ({ determiner }: Mention): boolean =>
    determiner === 'both' || (determiner === 'all' && !now.general && clause.marker === 'after');
  const isRest =
    mention.determiner !== 'definite' &&
    mention.determiner !== 'no' &&
    mention.modifiers.some(({ senses }) => senses.includes('other'));
  if (
    !(mention.plural || isRest) ||
    mention.pronoun ||
    !isGeneric(mention) ||
    isEvery(mention) ||
    !singulars.has(mention.noun)
  )
    return occurrence;
  const modifiers = mention.modifiers.filter(({ senses }) => !senses.includes('other'));
  return {
    ...occurrence,
    place: 'subject',
    mention: { ...mention, modifiers, word: mention.noun, plural: false, determiner: 'each' },
  };
}

/** In "informs the guest of the delay", the delay is no part of the guest's name. */
function withoutTopic(occurrence: Occurrence, domain: Domain): Occurrence {
  const {
    mention,
    clause: { atom },
  } = occurrence;
  const hasTopic =
    atom?.kind === 'event' &&
    roleOf(atom, 'object')?.filler === mention &&
    assignRoles(atom, domain).parameters[1]?.name === 'recipient' &&
    assignRoles(atom, domain).fillers[2] === roleOf({ roles: mention.attachments }, 'of')?.filler;
  return hasTopic
    ? { ...occurrence, mention: { ...mention, attachments: mention.attachments.filter(({ name }) => name !== 'of') } }
    : occurrence;
}

/** A thing that only rules name is the thing of the steps that has a compatible name, if there is just one. */
function aliasesOf(general: ReadonlySet<Thing>, particular: ReadonlySet<Thing>): Map<Thing, Thing> {
  return new Map(
    [...general].flatMap((thing) => {
      const alike = particular.has(thing)
        ? []
        : [...particular].filter((other) => areCompatible(thing, other) || isPortionOf(thing, other.noun));
      const [only, second] = alike.length > 1 ? alike.filter(({ plural }) => plural === thing.plural) : alike;
      // A rule about "the windward vents" is not about all vents, where the steps have roof vents too.
      const isNarrower = (other: Thing): boolean =>
        withoutWords(qualifyingWords(thing), qualifyingWords(other)).length > 0;
      const hasRival = [...particular].some((other) => other.noun === thing.noun && !areCompatible(thing, other));
      return only && !second && !(hasRival && isNarrower(only)) ? [[thing, only] as const] : [];
    }),
  );
}

/** `renamed` gives some things another name than that of their first mention. */
export function discourseOf(
  sections: readonly Section[],
  knowledge: Knowledge,
  renamed: ReadonlyMap<string, string> = new Map(),
): Discourse {
  const predicates = predicatesIn(sections.flatMap(({ elements }) => sentencesIn(elements)));
  const frames = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap((one) => one.frames.parts.map(({ frame }) => frame));
  const allMentions = frames.flatMap(mentionsIn);
  const nouns = new Set(allMentions.map(({ noun }) => noun));
  const kinds = new Kinds(knowledge.domain, knowledge.taxonomy, nouns);
  const things = new Things(kinds, knowledge.mayNameSomeone, renamed);
  const memory = new Memory(things);
  const isRuled = frames.some(knowledge.isGeneral);
  const mentions = isRuled ? allMentions : [];
  memory.topics = governedNouns(frames.filter(knowledge.isGeneral));
  memory.doers = recurringDoers(frames);
  memory.varied = variedNouns(allMentions);
  const inRules = frames.filter(knowledge.isGeneral).flatMap(mentionsIn);
  memory.ruledNouns = new Set(inRules.map(({ noun }) => noun));
  const ruledWords = new Set(inRules.flatMap(({ modifiers }) => modifiers.map(({ word }) => word)));
  // Beside rules or other crates, "damaged crates are returned" picks out crates, where "a written report is sent" only describes one.
  const selects = ({ mention, place }: Occurrence): boolean =>
    (isRuled ||
      (mention.plural && (mention.senses.includes('substitute') || memory.namesakes(mention.noun).size > 0))) &&
    place !== 'object' &&
    ((place === 'subject' && mention.determiner !== 'indefinite') ||
      mention.modifiers.some(({ word }) => ruledWords.has(word)));
  const counted = new Set(mentions.flatMap(({ noun, count, plural }) => (count && plural ? [noun] : [])));
  const singulars = new Set(mentions.flatMap(({ noun, plural }) => (plural || counted.has(noun) ? [] : [noun])));
  const omitted = new Map<string, MentionMeaning>();
  const [general, particular] = [new Set<Thing>(), new Set<Thing>()];
  const terms: Expression[] = [];

  function read(frame: Frame, unread: readonly Occurrence[], sentence: Sentence): void {
    for (const relationship of mainAtoms(frame).flatMap(relationshipsIn)) learn(kinds, relationship);
    const clauses = clausesIn(frame);
    const occurrences = [...occurrencesIn(clauses), ...unread].sort((a, b) => a.mention.at.start - b.mention.at.start);
    // A pronoun may ask for the subject's meaning before its turn.
    const meant = memoised((occurrence: Occurrence): MentionMeaning => {
      const states = selectingWords(
        occurrence,
        predicates,
        knowledge.stateNames,
        memory.now.general || selects(occurrence),
      );
      const subject = occurrence.mention.pronoun && subjectAhead(occurrence, occurrences);
      const plain = asSingular(withoutTopic(occurrence, knowledge.domain), singulars, memory);
      return meaningOf(plain, states, memory, subject && meant(subject).things[0]);
    });
    for (const occurrence of occurrences) {
      const { mention, closes, place, clause } = occurrence;
      if (memory.meanings.has(mention.at.start)) continue;
      const meaning = meant(occurrence);
      memory.remember(occurrence, meaning);
      if (mention.span.end > mention.span.start) terms.push(meaning.term);
      for (const thing of meaning.things.slice(0, 1)) (memory.now.general ? general : particular).add(thing);
      if (closes) memory.rememberGroup(membersOf(closes), place, clause);
      memory.rememberGroup(pairedWith(occurrence, memory), 'indirect', clause);
      memory.rememberGroup(partnersOf(occurrence, memory), 'inner', clause);
    }
    learnShortNames(sentence, mentionsIn(frame), memory);
    for (const clause of clauses) {
      const { atom } = clause;
      if (atom)
        for (const role of omissionsOf(atom, knowledge.domain))
          omitted.set(
            `${atom.at.start} ${role}`,
            ownSubject(atom, role, frame, memory) ?? omittedIn(atom, clause, role, sentence, memory),
          );
    }
  }

  // The rows of a decision table are cases, as an "if" is.
  const branched = new Set(
    sentencesIn(sections.flatMap(({ elements }) => elements).filter(({ kind }) => kind === 'branch')),
  );
  let count = 0;
  for (const [section, { elements }] of sections.entries())
    for (const sentence of sentencesIn(elements)) {
      count++;
      const { parts } = sentence.frames;
      const unread = unreadIn(sentence);
      for (const [i, { frame, cues }] of parts.entries()) {
        const end = parts[i + 1]?.frame.span.start ?? Number.POSITIVE_INFINITY;
        const isRule = knowledge.isGeneral(frame);
        const hypothetical = branched.has(sentence) || linksOf(frame).some(({ marker }) => marker === 'if');
        memory.now = {
          section,
          sentence: count,
          hypothetical,
          contrary: cues.includes('otherwise'),
          general: isRule,
          inRequirement: isRule || isWordedAsRequirement(sentence),
          additive: isAdditive(sentence),
          sequel: hasThenAfterPronoun(sentence),
        };
        read(
          frame,
          unread.filter(({ mention }) => mention.at.start < end),
          sentence,
        );
      }
      memory.forgetRule();
    }

  for (const thing of things.all) if (['agent', 'someone'].includes(things.animacy(thing))) kinds.animate(thing.type);
  const guesses = new Set(
    [...memory.meanings.values(), ...omitted.values()].flatMap(({ guessed, term: { span } }) =>
      guessed ? `${span.start} ${span.end}` : [],
    ),
  );
  const aliases = aliasesOf(general, particular);
  const aliased = (meaning: MentionMeaning): MentionMeaning => {
    const alias = meaning.things[0] && aliases.get(meaning.things[0]);
    return alias ? { ...meaning, ...meaningOfThing(alias, meaning.term.span) } : meaning;
  };
  const meaningAt = ({ at, span }: Mention): MentionMeaning =>
    aliased(memory.meanings.get(at.start) ?? { term: anything(span), things: [] });
  return {
    things: things.all,
    kinds: kinds.own,
    holes: memory.holes,
    terms,
    isGuess: ({ start, end }) => guesses.has(`${start} ${end}`),
    meaningOf: meaningAt,
    thingOf: (mention) => mention && meaningAt(mention).things[0],
    omitted: ({ at }, role) =>
      aliased(
        omitted.get(`${at.start} ${role}`) ?? {
          term: role === 'thing' ? anything(at) : named(SOMEONE, at),
          things: [],
        },
      ),
    animacy: (thing) => things.animacy(thing),
    ancestry: (type) => kinds.ancestry(type),
  };
}
