// Whether a verb tells of a step, or only comments. A small linear model decides, on signs that hold in any genre.
import type { Event, Part } from '../../english/frames/frame.js';
import { mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import type { Discourse } from '../discourse/discourse.js';
import { type Claim, isDenied, linked } from './claims.js';

export interface Candidate extends Claim {
  readonly atom: Event;
  readonly part: Part;
  readonly sentence: Sentence;
  /** Whether the verb before it in its sentence, and the sentence before, were taken for steps. */
  readonly before: { readonly verb?: boolean | undefined; readonly sentence?: boolean | undefined };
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

export function signsOf(candidate: Candidate, discourse: Discourse, domain: Domain): string[] {
  const { atom, part, before } = candidate;
  const { position, frames } = candidate.sentence;
  const mood = atom.tense === 'order' && !atom.modal ? 'order' : (atom.modal ?? atom.tense);
  const genre = position.instructing ? 'instructions' : 'narrative';
  const object = atom.passive ? undefined : mentionAs(atom, 'object');
  const kind = atom.tense === 'order' ? 'order' : 'statement';
  const subject = subjectSigns(atom, discourse);
  const word = candidate.sentence.tree?.words.find(({ span }) => span.start === atom.at.start);
  const own = [
    ...atom.senses
      .filter((sense) =>
        [
          'describing',
          'pointing',
          'reporting',
          'using',
          'defining',
          'idle',
          'stative',
          'abstract',
          'handiwork',
        ].includes(sense),
      )
      .map((sense) => `${sense} verb`),
    ...when(!domain.verbs.has(safeName(atom.verb)), 'unlisted verb'),
    atom.passive ? 'passive' : `object ${object ? (object.pronoun ? 'pronoun' : object.determiner) : 'none'}`,
    ...when(object?.senses.includes('text') || object?.senses.includes('information'), 'object is text'),
    ...when(linked(candidate, 'for').length > 0, 'after "for"'),
    ...when(atom.content, `${atom.content?.kind} clause`),
    ...when(linked(candidate, 'if', 'unless').length > 0, 'conditional'),
    ...when(linked(candidate, 'when', 'whenever', 'after').length > 0, 'triggered'),
    ...when(position.caption === 'remark', 'under a heading of background'),
    ...when(position.listed, position.numbered ? 'numbered' : 'bulleted'),
    ...when(position.amongNouns, 'among nouns'),
    ...when(!frames.closed, 'no full stop'),
    ...when(frames.signals.retagged > 0, 'retagged'),
    ...when(frames.signals.faults >= 1.4, 'badly parsed'),
    ...when(frames.leadIn, 'lead-in'),
    ...when(part !== frames.parts[0], 'in a later part'),
    ...when(frames.signals.words > 25, 'long'),
    ...when(frames.signals.words < 5, 'short'),
    ...when(frames.signals.disagreements > 0, 'parser disagrees'),
    ...when(!atom.passive && atom.roles.every(({ name }) => name === 'actor') && !atom.content, 'nothing follows'),
    ...when(position.caption === 'rules' || position.caption === 'steps', `under a heading of ${position.caption}`),
    ...when(word && word.asNoun > word.asVerb, 'more often a noun'),
    ...when(word?.asVerb === 0, 'no known verb'),
    `${position.binding ? 'binding' : 'informal'} text`,
    `orders nearby: ${position.ordersNearby ?? 'none'}`,
    ...when(
      before.verb === undefined && before.sentence !== undefined,
      `after ${before.sentence ? 'a step' : 'commentary'}`,
    ),
  ];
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
    ...when(isDenied(atom), 'denied'),
    ...when(
      atom.roles.some(
        ({ name, filler }) => name === 'for' && filler.kind === 'mention' && filler.senses.includes('information'),
      ),
      'for information',
    ),
    ...when(linked(candidate, 'reason', 'since').length > 0, 'gives a reason'),
    ...when(linked(candidate, 'purpose').length > 0, 'gives a purpose'),
    ...when(atom.marks.includes('usually') || part.cues.includes('usually'), 'says what is usual'),
    ...when(atom.deadline, 'has a deadline'),
    ...part.cues
      .filter((cue) => ['next', 'otherwise', 'in-that-case', 'example', 'note', 'meanwhile'].includes(cue))
      .map((cue) => `cue: ${cue}`),
    ...when(position.tag !== undefined, 'has an identifier'),
    ...when(before.verb !== undefined, `joined to ${before.verb ? 'a step' : 'commentary'}`),
  ];
}
