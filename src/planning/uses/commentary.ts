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
import { moodOf, orderOrStatement, type SentencePlace, type TextStatistics } from './places.js';
import type { UseContext } from './use.js';

export interface Candidate extends Claim {
  readonly atom: Event;
  readonly part: Part;
  readonly sentence: Sentence;
  readonly place: SentencePlace;
}

export const signIf = (holds: unknown, sign: string): string[] => (holds ? [sign] : []);

function subjectSigns(atom: Event, discourse: Discourse): string[] {
  const subject = subjectOf(atom);
  if (!subject) return ['no subject'];
  const thing = discourse.thingOf(subject);
  const animacy = thing ? discourse.animacy(thing) : 'thing';
  const voice = atom.passive ? 'passive subject' : 'subject';
  return [
    `${voice}: ${subject.pronoun && subject.pronoun !== 'it' && subject.pronoun !== 'they' ? subject.pronoun : animacy}`,
    ...signIf(!subject.pronoun, `${voice}: ${subject.determiner}${subject.plural ? ' plural' : ''}`),
    ...signIf(subject.pronoun === 'it', 'subject: it'),
    ...subject.senses
      .filter((sense) => ['text', 'process', 'aim', 'task', 'notion'].includes(sense))
      .map((sense) => `subject is about ${sense}`),
    ...signIf(atom.passive && roleOf(atom, 'actor'), 'passive with a doer'),
    ...signIf(subject.proper, `${voice}: a name`),
    ...signIf(subject.clause, 'subject is a clause'),
    ...signIf(subject.does, `${voice}: a doer's noun`),
    ...signIf(subject.restrictions.length > 0, `${voice}: narrowed`),
    ...signIf(subject.verb !== undefined && subject.verb !== subject.noun, `${voice}: a verb's noun`),
    ...signIf(!subject.proper && !atom.passive, `subject is “${subject.noun}”`),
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
    ...signIf(
      atom.marks.includes('usually') ||
        part.cues.includes('usually') ||
        atom.remarks.some(({ text }) => GENERALITIES.of(text).length > 0),
      'says what is usual',
    ),
    ...signIf(words.some(isRate), 'gives a rate'),
    ...signIf(words.some(isRough), 'gives a rough number'),
    ...signIf(mentions.some(isCounted), 'counts many things'),
    ...signIf(subjectOf(atom)?.possessor?.pronoun === 'we', 'speaks of ours'),
    ...signIf(
      subjectOf(atom)?.plural && GENERALITIES.of(subjectOf(atom)?.text.split(' ')[0]?.toLowerCase() ?? '').length > 0,
      'speaks of many',
    ),
    ...signIf(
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

function placeSigns({ atom, sentence, place }: Candidate, { doers, objects, mood, titles }: TextStatistics): string[] {
  const band = (count = 0): string => (count < 2 ? 'never' : count < 4 ? 'sometimes' : 'often');
  const [actor, object] = [mentionAs(atom, 'actor'), mentionAs(atom, 'object')];
  const { text } = sentence.passage;
  const isAlike = (one: Sentence): boolean => one.tree?.words[0]?.form === sentence.tree?.words[0]?.form;
  return [
    ...signIf(place.opens, `opens the ${place.opens}`),
    ...signIf(place.early, 'in the first paragraph'),
    ...signIf(actor && !actor.pronoun, `its doer acts elsewhere: ${band(doers.get(actor?.noun ?? ''))}`),
    ...signIf(object && !object.pronoun, `its object is handled elsewhere: ${band(objects.get(object?.noun ?? ''))}`),
    `${moodOf(atom)} in a text of ${mood}`,
    ...signIf(titles.has((text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')), 'repeats a title'),
    ...signIf(!/\p{Ll}/u.test(text), 'in capitals'),
    ...signIf(text.endsWith(':'), 'ends in a colon'),
    ...signIf(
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
    ...signIf(!domain.verbs.has(safeName(atom.verb)), 'unlisted verb'),
    ...signIf(word && word.asNoun > word.asVerb, 'more often a noun'),
    ...signIf(word?.asVerb === 0, 'no known verb'),
    ...signIf(atom.modal && atom.tense === 'perfect', 'was owed in the past'),
    atom.passive ? 'passive' : `object ${object ? (object.pronoun ? 'pronoun' : object.determiner) : 'none'}`,
    ...signIf(object?.plural && !object.pronoun, `object ${object?.determiner} plural`),
    ...signIf(object && isText(object), 'object is text'),
    ...signIf(atom.content, `${atom.content?.kind} clause`),
    ...signIf(!atom.passive && atom.roles.every(({ name }) => name === 'actor') && !atom.content, 'nothing follows'),
    ...signIf(pointsToText, 'points to text'),
    ...signIf(isLinked, consults ? 'sends to a link' : 'has a link'),
    ...signIf(consults && pointsToText, 'sends to a text'),
    ...signIf(consults && atom.tense === 'order' && object && !isLinked && !pointsToText, 'looks at a thing'),
  ];
}

function sentenceSigns(candidate: Candidate): string[] {
  const { position, frames } = candidate.sentence;
  const { words, retagged, faults, disagreements } = frames.signals;
  return [
    ...signIf(linked(candidate, 'for').length > 0, 'after "for"'),
    ...signIf(linked(candidate, 'if', 'unless').length > 0, 'conditional'),
    ...signIf(linked(candidate, 'when', 'whenever', 'after').length > 0, 'triggered'),
    ...signIf(position.caption === 'remark', 'under a heading of background'),
    ...signIf(position.caption === 'rules' || position.caption === 'steps', `under a heading of ${position.caption}`),
    ...signIf(position.listed, position.numbered ? 'numbered' : 'bulleted'),
    ...signIf(position.amongNouns, 'among nouns'),
    `${position.binding ? 'binding' : 'informal'} text`,
    `orders nearby: ${position.ordersNearby ?? 'none'}`,
    ...signIf(!frames.closed, 'no full stop'),
    ...signIf(frames.leadIn, 'lead-in'),
    ...signIf(candidate.part !== frames.parts[0], 'in a later part'),
    ...signIf(words > 25, 'long'),
    ...signIf(words < 5, 'short'),
    ...signIf(retagged > 0, 'retagged'),
    ...signIf(faults >= 1.4, 'badly parsed'),
    ...signIf(disagreements > 0, 'parser disagrees'),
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
    ...LINK_SIGNS.flatMap(([sign, ...markers]) => signIf(linked(candidate, ...markers).length > 0, sign)),
    ...part.cues
      .filter((cue) => ['next', 'otherwise', 'in-that-case', 'example', 'note', 'meanwhile'].includes(cue))
      .map((cue) => `cue: ${cue}`),
    ...signIf(mentionAs(atom, 'for')?.senses.includes('information'), 'for information'),
    ...signIf(atom.deadline, 'has a deadline'),
    ...signIf(roleOf(atom, 'recipient', 'to', 'back to'), 'has a recipient'),
    ...signIf(atom.undergone, 'happens to its subject'),
    ...signIf(doer, `doer of field ${doer}`),
    ...signIf(patient, `object of field ${patient}`),
    ...signIf(
      ['must', 'shall', 'should', 'need'].includes(atom.modal ?? ''),
      `binding, ${atom.passive ? 'passive' : 'active'}`,
    ),
    ...signIf(auxiliaries.some(isShouted), 'a modal in capitals'),
    ...signIf(
      auxiliaries.some(({ index }) => GRAMMAR.at(words, index, 'sequence')),
      'next in turn',
    ),
    ...signIf(sentence.position.tag !== undefined, 'has an identifier'),
  ];
}

export function signsOf(candidate: Candidate, { discourse, domain }: UseContext, statistics: TextStatistics): string[] {
  const { atom } = candidate;
  const { position } = candidate.sentence;
  const [mood, kind] = [moodOf(atom), orderOrStatement(atom)];
  const genre = position.instructing ? 'instructions' : 'narrative';
  const subject = subjectSigns(atom, discourse);
  const own = [...verbSigns(candidate, domain), ...sentenceSigns(candidate), ...placeSigns(candidate, statistics)];
  return [
    'bias',
    `mood: ${mood}`,
    `${mood} in ${genre}`,
    ...signIf(position.listed, `${mood} in a list`),
    ...subject,
    ...signIf(kind === 'statement', `${subject[0]} in ${genre}`),
    ...signIf(kind === 'statement', `${subject[0]} with ${mood}`),
    `verb is “${atom.verb}”`,
    `${kind}: verb is “${atom.verb}”`,
    ...signIf(atom.passive, `passive of “${atom.verb}”`),
    ...own.map((sign) => `${kind}: ${sign}`),
    ...clauseSigns(candidate),
    ...generalSigns(candidate),
  ];
}
