// Whether a verb tells of a step, or only comments. A small linear model decides, on signs that hold in any genre.

import type { Passage } from '../../documents/document.js';
import type { Event, Marker, Mention, Part, VerbSense } from '../../english/frames/frame.js';
import { membersOf, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { GENERALITIES, RATES, VERB_LEANINGS } from '../../english/lexicon/leanings.js';
import { RANGES } from '../../english/lexicon/quantities.js';
import type { Lexeme } from '../../english/trees/lexeme.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import type { Span } from '../../source/span.js';
import type { Discourse } from '../discourse/discourse.js';
import { type Claim, linked, participantsOf } from './claims.js';
import { type Habits, kindOf, moodOf, type Standing } from './places.js';
import type { Background } from './use.js';

export interface Candidate extends Claim {
  readonly atom: Event;
  readonly part: Part;
  readonly sentence: Sentence;
  readonly place: Standing;
}

export const when = (holds: unknown, sign: string): string[] => (holds ? [sign] : []);

function subjectSigns(atom: Event, discourse: Discourse): string[] {
  const subject = subjectOf(atom);
  if (!subject) return ['no subject'];
  const thing = discourse.thingOf(subject);
  const animacy = thing ? discourse.animacy(thing) : 'thing';
  const voice = atom.passive ? 'passive subject' : 'subject';
  return [
    `${voice}: ${subject.pronoun && subject.pronoun !== 'it' && subject.pronoun !== 'they' ? subject.pronoun : animacy}`,
    ...when(!subject.pronoun, `${voice}: ${subject.determiner}${subject.plural ? ' plural' : ''}`),
    ...when(subject.pronoun === 'it', 'subject: it'),
    ...subject.senses
      .filter((sense) => ['text', 'process', 'aim', 'task', 'notion'].includes(sense))
      .map((sense) => `subject is about ${sense}`),
    ...when(atom.passive && roleOf(atom, 'actor'), 'passive with a doer'),
    ...when(subject.proper, `${voice}: a name`),
    ...when(subject.clause, 'subject is a clause'),
    ...when(subject.does, `${voice}: a doer's noun`),
    ...when(subject.restrictions.length > 0, `${voice}: narrowed`),
    ...when(subject.verb !== undefined && subject.verb !== subject.noun, `${voice}: a verb's noun`),
    ...when(!subject.proper && !atom.passive, `subject is “${subject.noun}”`),
  ];
}

/** "Ninety trucks a day", "our two hotels", "many students": it tells what goes on in general, and not in one case. */
export function generalSigns({ atom, part, sentence }: Candidate): string[] {
  const mentions = participantsOf(atom);
  const words = sentence.tree?.words ?? [];
  const isCounted = ({ count }: Mention): boolean => (count?.[0]?.value ?? 0) > 5;
  const isRate = (_: unknown, at: number): boolean => RATES.at(words, at) !== undefined;
  const isRough = (_: unknown, at: number): boolean =>
    RANGES.at(words, at, 'about') !== undefined && words[at + 1]?.pos === 'NUM';
  return [
    ...when(
      atom.marks.includes('usually') ||
        part.cues.includes('usually') ||
        atom.remarks.some(({ text }) => GENERALITIES.of(text).length > 0),
      'says what is usual',
    ),
    ...when(words.some(isRate), 'gives a rate'),
    ...when(words.some(isRough), 'gives a rough number'),
    ...when(mentions.some(isCounted), 'counts many things'),
    ...when(subjectOf(atom)?.possessor?.pronoun === 'we', 'speaks of ours'),
    ...when(
      subjectOf(atom)?.plural && GENERALITIES.of(subjectOf(atom)?.text.split(' ')[0]?.toLowerCase() ?? '').length > 0,
      'speaks of many',
    ),
    ...when(
      atom.roles.some(
        ({ senses, filler }) =>
          senses.includes('inside') &&
          membersOf(filler).some((one) => one.senses.includes('text') && one.suffix.length > 0),
      ),
      'names a part of the text',
    ),
  ];
}

/** Markup of this length between two characters is the target of a link. */
const LINK_LENGTH = 14;

function hasLink({ starts, ends }: Passage): boolean {
  for (let at = 1; at < starts.length; at++) if ((starts[at] ?? 0) - (ends[at - 1] ?? 0) >= LINK_LENGTH) return true;
  return false;
}

function placeSigns({ atom, sentence, place }: Candidate, { doers, objects, mood, titles }: Habits): string[] {
  const band = (count = 0): string => (count < 2 ? 'never' : count < 4 ? 'sometimes' : 'often');
  const [actor, object] = [mentionAs(atom, 'actor'), mentionAs(atom, 'object')];
  const { text } = sentence.passage;
  const isAlike = (one: Sentence): boolean => one.tree?.words[0]?.form === sentence.tree?.words[0]?.form;
  return [
    ...when(place.opens, `opens the ${place.opens}`),
    ...when(place.early, 'in the first paragraph'),
    ...when(actor && !actor.pronoun, `its doer acts elsewhere: ${band(doers.get(actor?.noun ?? ''))}`),
    ...when(object && !object.pronoun, `its object is handled elsewhere: ${band(objects.get(object?.noun ?? ''))}`),
    `${moodOf(atom)} in a text of ${mood}`,
    ...when(titles.has((text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')), 'repeats a title'),
    ...when(!/\p{Ll}/u.test(text), 'in capitals'),
    ...when(text.endsWith(':'), 'ends in a colon'),
    ...when(
      atom.tense === 'gerund' && place.peers.length > 1 && place.peers.slice(0, 4).every(isAlike),
      'among gerunds',
    ),
  ];
}

const TELLING: readonly VerbSense[] = ['describing', 'pointing', 'reporting', 'using', 'defining', 'idle', 'stative'];

const wordAt = ({ tree }: Sentence, { at }: { readonly at: Span }): Lexeme | undefined =>
  tree?.words.find(({ span }) => span.start === at.start);

const isText = ({ senses }: Mention): boolean => senses.includes('text') || senses.includes('information');

function verbSigns({ atom, sentence }: Candidate, domain: Domain): string[] {
  const word = wordAt(sentence, atom);
  const object = atom.passive ? undefined : mentionAs(atom, 'object');
  const listed = VERB_LEANINGS.of(atom.verb);
  // "Re-send" and "send out" lean as "send" does.
  const leanings = listed.length > 0 ? listed : VERB_LEANINGS.of(atom.verb.replace(/^.*-| .*$/g, ''));
  const [consults, isLinked] = [leanings.includes('consulting'), hasLink(sentence.passage)];
  const pointsToText = participantsOf(atom).some(isText);
  return [
    ...[...atom.senses.filter((sense) => TELLING.includes(sense)), ...leanings].map((name) => `${name} verb`),
    ...when(!domain.verbs.has(safeName(atom.verb)), 'unlisted verb'),
    ...when(word && word.asNoun > word.asVerb, 'more often a noun'),
    ...when(word?.asVerb === 0, 'no known verb'),
    ...when(atom.modal && atom.tense === 'perfect', 'was owed in the past'),
    atom.passive ? 'passive' : `object ${object ? (object.pronoun ? 'pronoun' : object.determiner) : 'none'}`,
    ...when(object?.plural && !object.pronoun, `object ${object?.determiner} plural`),
    ...when(object && isText(object), 'object is text'),
    ...when(atom.content, `${atom.content?.kind} clause`),
    ...when(!atom.passive && atom.roles.every(({ name }) => name === 'actor') && !atom.content, 'nothing follows'),
    ...when(pointsToText, 'points to text'),
    ...when(isLinked, consults ? 'sends to a link' : 'has a link'),
    ...when(consults && pointsToText, 'sends to a text'),
    ...when(consults && atom.tense === 'order' && object && !isLinked && !pointsToText, 'looks at a thing'),
  ];
}

function sentenceSigns(candidate: Candidate): string[] {
  const { position, frames } = candidate.sentence;
  const { words, retagged, faults, disagreements } = frames.signals;
  return [
    ...when(linked(candidate, 'for').length > 0, 'after "for"'),
    ...when(linked(candidate, 'if', 'unless').length > 0, 'conditional'),
    ...when(linked(candidate, 'when', 'whenever', 'after').length > 0, 'triggered'),
    ...when(position.caption === 'remark', 'under a heading of background'),
    ...when(position.caption === 'rules' || position.caption === 'steps', `under a heading of ${position.caption}`),
    ...when(position.listed, position.numbered ? 'numbered' : 'bulleted'),
    ...when(position.amongNouns, 'among nouns'),
    `${position.binding ? 'binding' : 'informal'} text`,
    `orders nearby: ${position.ordersNearby ?? 'none'}`,
    ...when(!frames.closed, 'no full stop'),
    ...when(frames.leadIn, 'lead-in'),
    ...when(candidate.part !== frames.parts[0], 'in a later part'),
    ...when(words > 25, 'long'),
    ...when(words < 5, 'short'),
    ...when(retagged > 0, 'retagged'),
    ...when(faults >= 1.4, 'badly parsed'),
    ...when(disagreements > 0, 'parser disagrees'),
  ];
}

const LINK_SIGNS: readonly (readonly [string, ...Marker[]])[] = [
  ['gives a reason', 'reason', 'since'],
  ['gives a purpose', 'purpose'],
  ['gives a means', 'by'],
  ['has an end in view', 'before', 'until'],
  ['in some state', 'while', 'where'],
];

/** These weigh the same in an order as in a statement. */
function clauseSigns(candidate: Candidate): string[] {
  const { atom, part, sentence } = candidate;
  const words = sentence.tree?.words ?? [];
  const at = wordAt(sentence, atom)?.index ?? 0;
  const auxiliaries = words.slice(Math.max(0, at - 3), at);
  const [doer, patient] = [mentionAs(atom, 'actor'), mentionAs(atom, 'object')].map(
    (one) => one && !one.pronoun && !one.proper && wordAt(sentence, one)?.topic,
  );
  const isShouted = ({ form, text }: Lexeme): boolean =>
    form === 'MD' && sentence.passage.text.includes(text.toUpperCase());
  return [
    ...LINK_SIGNS.flatMap(([sign, ...markers]) => when(linked(candidate, ...markers).length > 0, sign)),
    ...part.cues
      .filter((cue) => ['next', 'otherwise', 'in-that-case', 'example', 'note', 'meanwhile'].includes(cue))
      .map((cue) => `cue: ${cue}`),
    ...when(mentionAs(atom, 'for')?.senses.includes('information'), 'for information'),
    ...when(atom.deadline, 'has a deadline'),
    ...when(roleOf(atom, 'recipient', 'to', 'back to'), 'has a recipient'),
    ...when(atom.undergone, 'happens to its subject'),
    ...when(doer, `doer of field ${doer}`),
    ...when(patient, `object of field ${patient}`),
    ...when(
      ['must', 'shall', 'should', 'need'].includes(atom.modal ?? ''),
      `binding, ${atom.passive ? 'passive' : 'active'}`,
    ),
    ...when(auxiliaries.some(isShouted), 'a modal in capitals'),
    ...when(
      auxiliaries.some(({ index }) => GRAMMAR.at(words, index, 'sequence')),
      'next in turn',
    ),
    ...when(sentence.position.tag !== undefined, 'has an identifier'),
  ];
}

export function signsOf(candidate: Candidate, { discourse, domain }: Background, habits: Habits): string[] {
  const { atom } = candidate;
  const { position } = candidate.sentence;
  const [mood, kind] = [moodOf(atom), kindOf(atom)];
  const genre = position.instructing ? 'instructions' : 'narrative';
  const subject = subjectSigns(atom, discourse);
  const own = [...verbSigns(candidate, domain), ...sentenceSigns(candidate), ...placeSigns(candidate, habits)];
  return [
    'bias',
    `mood: ${mood}`,
    `${mood} in ${genre}`,
    ...when(position.listed, `${mood} in a list`),
    ...subject,
    ...when(kind === 'statement', `${subject[0]} in ${genre}`),
    ...when(kind === 'statement', `${subject[0]} with ${mood}`),
    `verb is “${atom.verb}”`,
    `${kind}: verb is “${atom.verb}”`,
    ...when(atom.passive, `passive of “${atom.verb}”`),
    ...own.map((sign) => `${kind}: ${sign}`),
    ...clauseSigns(candidate),
    ...generalSigns(candidate),
  ];
}
