// The third stage: goes through a text's noun phrases in order, and gives each a term. That is a new thing, or a hole with
// the earlier things that it can mean.

import type { Atom, Frame, Mention, Modifier } from '../../english/frames/frame.js';
import {
  framesIn,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { CUES } from '../../english/lexicon/connectives.js';
import { MODALS } from '../../english/lexicon/function-words.js';
import type { Taxonomy } from '../../english/lexicon/kinds.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { participle } from '../../english/participle.js';
import { type Domain, isKindOf } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { type Expression, type Hole, SOMEONE } from '../../language/tree.js';
import { anything, named } from '../expressions.js';
import { assignRoles } from '../roles.js';
import { pairedWith, partnersOf } from './groups.js';
import { isGeneric, type Kind, Kinds, learn, relationshipsIn } from './kinds.js';
import { Memory, type MentionMeaning, plainly } from './memory.js';
import { areCompatible, variedNouns, without, wordsOf } from './naming.js';
import { nounMeaning, substituteMeaning } from './nouns.js';
import { type Clause, clausesIn, type Occurrence, occurrencesIn } from './occurrences.js';
import { echo, type Omission, omittedMeaning, pronounMeaning } from './pronouns.js';
import { isPortionOf, learnShortNames } from './short-names.js';
import { type Animacy, type Thing, Things } from './things.js';
import { governedNouns } from './topics.js';
import { unreadIn } from './unread.js';

export interface Discourse {
  readonly things: readonly Thing[];
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly holes: readonly Hole[];
  /** Every noun phrase and pronoun, as its term. */
  readonly terms: readonly Expression[];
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

/** After "an application", the "incomplete" of "incomplete applications are returned" says which of them are. */
function selectingAdjectives(frames: readonly Frame[]): string[] {
  const plain = new Map<string, number>();
  for (const { noun, modifiers, at } of frames.flatMap(mentionsOf))
    if (!plain.has(noun) && modifiers.every(({ kind }) => kind === 'noun')) plain.set(noun, at.start);
  return frames
    .flatMap((one) => (one.kind === 'event' && one.passive ? (subjectOf(one) ?? []) : []))
    .filter(
      ({ plural, determiner, noun, at }) => plural && determiner === 'bare' && (plain.get(noun) ?? at.start) < at.start,
    )
    .flatMap(({ modifiers }) => modifiers.slice(-1))
    .flatMap(({ word, kind, senses }) =>
      kind === 'adjective' && senses.every((one) => one === 'ready' || one === 'over') ? [word] : [],
    );
}

/** The words that the text says of something: "is damaged", "cancels". Before a noun they narrow it, and do not name it. */
function predicatesIn(sentences: readonly Sentence[]): Set<string> {
  const frames = sentences.flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => framesIn(frame)));
  const words = frames.flatMap((one) =>
    one.kind === 'state' ? [one.predicate] : one.kind === 'event' ? [participle(one.verb.replace(' ', '_'))] : [],
  );
  return new Set([
    ...words,
    ...selectingAdjectives(frames),
    ...words.map((word) => `un${word}`),
    ...words.filter((word) => word.startsWith('non')).flatMap(deniedBy),
  ]);
}

const isWordedAsRequirement = ({ tree, position }: Sentence): boolean =>
  position.tag !== undefined || (tree?.words.some((_, at) => MODALS.at(tree.words, at, 'shall', 'should')) ?? false);

const isAdditive = ({ tree }: Sentence): boolean =>
  tree?.words.some((_, at) => {
    const match = REFERENCE_WORDS.at(tree.words, at, 'additive');
    // "Too heavy" and "as well as" add nothing.
    return match !== undefined && ['PUNCT', 'CCONJ'].includes(tree.words[match.end]?.pos ?? 'PUNCT');
  }) ?? false;

const isSequel = ({ tree }: Sentence): boolean =>
  tree?.words.some((_, at, words) => words[at - 1]?.pos === 'PRON' && CUES.at(words, at, 'next')) ?? false;

function statesOf(
  { mention, place }: Occurrence,
  predicates: ReadonlySet<string>,
  { stateNames }: Knowledge,
  general: boolean,
): Modifier[] {
  if (!isGeneric(mention)) return [];
  const isNamed = mention.senses.includes('state') || mention.senses.includes('event');
  const narrows = general || place === 'subject' || mention.determiner !== 'indefinite';
  return mention.modifiers.filter(
    ({ word, kind, senses, capitalised }) =>
      ((stateNames.has(word) || (capitalised && [...stateNames].some((name) => name.split(' ').includes(word)))) &&
        (capitalised || kind !== 'noun') &&
        !isNamed) ||
      senses.includes('comparative') ||
      (general && kind === 'participle' && !senses.includes('vacuous')) ||
      (narrows && kind !== 'noun' && predicates.has(word)),
  );
}

function meaningOf(occurrence: Occurrence, states: readonly Modifier[], memory: Memory): MentionMeaning {
  const { mention } = occurrence;
  const antecedent = memory.meanings.get(mention.antecedent?.start ?? -1);
  if (antecedent) return echo(antecedent, mention.span, memory);
  if (mention.pronoun) return pronounMeaning(occurrence, mention.pronoun, memory);
  if (mention.adjectival) return { term: anything(mention.span), things: [] };
  if (mention.senses.includes('substitute')) return substituteMeaning(occurrence, memory);
  if (states.length === 0) return nounMeaning(occurrence, memory);
  const plain = { ...mention, modifiers: mention.modifiers.filter((one) => !states.includes(one)) };
  return { ...nounMeaning({ ...occurrence, mention: plain, place: 'subject' }, memory), states };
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

/** The roles that a clause needs and does not state. */
function omissionsOf(atom: Atom, domain: Domain): Omission[] {
  if (atom.kind !== 'event') return roleOf(atom, 'subject') ? [] : ['thing'];
  const { parameters, fillers: players } = assignRoles(atom, domain);
  const open = parameters.flatMap(({ type, optional }, i): Omission[] =>
    players[i] || (optional && !(atom.passive && i === 1))
      ? []
      : [i === 0 ? 'actor' : isKindOf(domain, type, 'Agent') ? 'agent' : 'thing'],
  );
  return [...new Set(open)];
}

/** "When overloaded, a collector…" speaks of the collector. "If approved, she…" speaks of what a listed verb is done to. */
function ownSubject(atom: Atom, role: Omission, frame: Frame, memory: Memory): MentionMeaning | undefined {
  const isElided = atom.kind === 'event' && atom.passive && atom.tense === 'participle' && role !== 'actor';
  const isOfThings =
    role === 'thing' && atom.kind === 'event' && memory.things.kinds.domain.verbs.has(safeName(atom.verb));
  const link = isElided && !isOfThings ? linksOf(frame).find(({ subordinate }) => subordinate === atom) : undefined;
  const subject = link && mainAtoms(link.main).map((one) => mentionAs(one, 'actor'))[0];
  const [thing] = memory.meanings.get(subject?.at.start ?? -1)?.things ?? [];
  return thing && plainly(thing, atom.at);
}

function omittedIn(atom: Atom, clause: Clause, role: Omission, { position }: Sentence, memory: Memory): MentionMeaning {
  const isOrdered =
    role === 'actor' &&
    atom.kind === 'event' &&
    !atom.passive &&
    (atom.tense === 'order' || atom.marks.includes('addressed'));
  const addressee = role === 'actor' ? position.addressee?.toLowerCase().replace(/^the /, '') : undefined;
  if (addressee)
    return plainly(memory.things.implied(addressee, memory.things.kinds.typeOf(addressee.split(' '))), atom.at);
  return isOrdered
    ? plainly(memory.things.implied('reader', 'Person'), atom.at)
    : omittedMeaning(atom, clause, role, memory);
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
      const isNarrower = (other: Thing): boolean => without(wordsOf(thing), wordsOf(other)).length > 0;
      const hasRival = [...particular].some((other) => other.noun === thing.noun && !areCompatible(thing, other));
      return only && !second && !(hasRival && isNarrower(only)) ? [[thing, only] as const] : [];
    }),
  );
}

export function discourseOf(sections: readonly Section[], knowledge: Knowledge): Discourse {
  const predicates = predicatesIn(sections.flatMap(({ elements }) => sentencesIn(elements)));
  const frames = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap((one) => one.frames.parts.map(({ frame }) => frame));
  const nouns = new Set(frames.flatMap(mentionsIn).map(({ noun }) => noun));
  const kinds = new Kinds(knowledge.domain, knowledge.taxonomy, nouns);
  const things = new Things(kinds, knowledge.mayNameSomeone);
  const memory = new Memory(things);
  const isRuled = frames.some(knowledge.isGeneral);
  const mentions = isRuled ? frames.flatMap(mentionsIn) : [];
  memory.topics = governedNouns(frames.filter(knowledge.isGeneral));
  memory.varied = variedNouns(frames.flatMap(mentionsIn));
  const inRules = frames.filter(knowledge.isGeneral).flatMap(mentionsIn);
  memory.ruledNouns = new Set(inRules.map(({ noun }) => noun));
  const ruledWords = new Set(inRules.flatMap(({ modifiers }) => modifiers.map(({ word }) => word)));
  // Beside rules or other crates, "damaged crates are returned" picks out crates, where "a written report is sent" only describes one.
  const selects = ({ mention, place }: Occurrence): boolean =>
    (isRuled || (mention.plural && memory.namesakes(mention.noun).size > 0)) &&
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
    for (const occurrence of occurrences) {
      const { mention, closes } = occurrence;
      if (memory.meanings.has(mention.at.start)) continue;
      const states = statesOf(occurrence, predicates, knowledge, memory.now.general || selects(occurrence));
      const meaning = meaningOf(
        asSingular(withoutTopic(occurrence, knowledge.domain), singulars, memory),
        states,
        memory,
      );
      memory.remember(occurrence, meaning);
      if (mention.span.end > mention.span.start) terms.push(meaning.term);
      for (const thing of meaning.things.slice(0, 1)) (memory.now.general ? general : particular).add(thing);
      if (closes) memory.rememberGroup(membersOf(closes), occurrence);
      memory.rememberGroup(pairedWith(occurrence, memory), { ...occurrence, place: 'indirect' });
      memory.rememberGroup(partnersOf(occurrence, memory), { ...occurrence, place: 'inner' });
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
          sequel: isSequel(sentence),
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
  const aliases = aliasesOf(general, particular);
  const aliased = (meaning: MentionMeaning): MentionMeaning => {
    const alias = meaning.things[0] && aliases.get(meaning.things[0]);
    return alias ? { ...meaning, ...plainly(alias, meaning.term.span) } : meaning;
  };
  const meaningAt = ({ at, span }: Mention): MentionMeaning =>
    aliased(memory.meanings.get(at.start) ?? { term: anything(span), things: [] });
  return {
    things: things.all,
    kinds: kinds.own,
    holes: memory.holes,
    terms,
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
