// One clause from its verb on: the verb's complements as roles, and the words that a clause leaves out and takes from
// the one before.
import { MARKERS } from '../lexicon/connectives.js';
import { VERB_PHRASES, VERB_UNDERGONE } from '../lexicon/derivations.js';
import { ADVERBS, GRAMMAR } from '../lexicon/function-words.js';
import { VERBS } from '../lexicon/senses.js';
import { participle } from '../participle.js';
import type { Lexeme } from '../trees/lexeme.js';
import { predicationOf } from './clause-frames.js';
import { complementsAt } from './complements.js';
import { copularClauseAt, linkingClauseAt } from './copulas.js';
import type { Event, Mention, Role, RoleFiller } from './frame.js';
import { type Complements, startsConjunct } from './governor.js';
import { type ClauseHead, headAt } from './heads.js';
import { prepositionalAt } from './roles.js';
import {
  type Clause,
  type ClauseContext,
  hasForm,
  isAt,
  isEnd,
  type Parsed,
  pastComma,
  type SentenceReader,
  type VerbGroup,
  wordingOf,
} from './sentence-reader.js';
import { membersOf, roleFor, roleOf } from './walk.js';

function eventRoles(
  { objects, obliques }: Complements,
  subject: RoleFiller | undefined,
  passive: boolean,
  gap: RoleFiller | undefined,
): Role[] {
  // In "a permit that they requested themselves", the last word only stresses who.
  const own = objects.filter((one) => !gap || membersOf(one)[0]?.pronoun !== 'self');
  const stated = [...(passive && subject ? [subject] : []), ...own, ...(gap && own.length === 0 ? [gap] : [])];
  const [object, recipient] = stated.slice(0, 2).toReversed();
  const isMeans = ({ determiner, senses }: Mention): boolean => determiner === 'bare' && senses.includes('channel');
  const agent = passive
    ? obliques.find(
        ({ name, filler }) => name === 'by' && filler.kind !== 'measure' && !membersOf(filler).some(isMeans),
      )
    : undefined;
  return [
    ...(subject && !passive ? [roleFor('actor', subject)] : []),
    ...(recipient ? [roleFor('recipient', recipient)] : []),
    ...(object ? [roleFor('object', object)] : []),
    ...stated.slice(2).map((filler) => roleFor('amount', filler)),
    ...obliques.map((role) => (role === agent ? { ...role, name: 'actor' } : role)),
  ];
}

const ELIDED = {
  copula: true,
  tense: 'present',
  finite: false,
  bare: true,
  negated: false,
  passive: false,
  marks: [],
  remarks: [],
} as const;

function verbalClause(
  line: SentenceReader,
  from: number,
  { value: head, end }: Parsed<ClauseHead>,
  opening: ClauseContext,
  independent: boolean,
): Parsed<Clause> {
  const { lemma: given, lower, span } = line.words[head.verb.head] as Lexeme;
  // The dictionary lists some participles as words of their own: "armed".
  const lemma =
    (given === lower &&
      head.verb.passive &&
      lower.endsWith('ed') &&
      [lower.slice(0, -1), lower.slice(0, -2)].find(
        (stem) => stem.length > 2 && (line.isVerb(stem) || line.isListed(stem)) && participle(stem) === lower,
      )) ||
    given;
  const phrase = VERB_PHRASES.at(line.words, head.verb.head);
  const stem = phrase?.name ?? lemma;
  const {
    subject,
    verb: { passive },
  } = head;
  const governor = {
    verb: stem,
    senses: VERBS.of(stem),
    passive,
    subject,
    setting: opening.setting,
    leavesLinks: opening.leavesLinks,
  };
  const read = complementsAt(line, Math.max(end, phrase?.end ?? 0), governor);
  const { particle, result } = read.value;
  const verb = particle ? `${stem} ${particle}` : stem;
  const undergone =
    VERB_UNDERGONE.get(`${stem} ${membersOf(read.value.objects[0])[0]?.word}`) ??
    (read.value.objects.length === 0 ? VERB_UNDERGONE.get(stem) : undefined);
  const atom: Event = {
    kind: 'event',
    ...predicationOf(line, from, head, read),
    at: span,
    verb,
    senses: particle && (line.isListed(verb) || VERBS.of(verb).length > 0) ? VERBS.of(verb) : VERBS.of(stem),
    passive,
    ...(undergone && !passive && { undergone }),
    ...(result && { result }),
    roles: eventRoles(read.value, subject, passive, opening.gap),
  };
  const links = [...(head.links ?? []), ...read.value.links];
  return { value: { atom, links, verb: head.verb, subject, independent }, end: read.end };
}

export function clauseFrom(
  line: SentenceReader,
  from: number,
  head: Parsed<ClauseHead>,
  opening: ClauseContext,
): Parsed<Clause> {
  const independent = head.value.subject !== opening.subject || head.value.existential === true;
  return head.value.verb.copula
    ? copularClauseAt(line, from, head, opening, independent)
    : (linkingClauseAt(line, from, head, opening, independent) ?? verbalClause(line, from, head, opening, independent));
}

/** "Moves it to Open if it is paid, and *to Held if it is late*" leaves unsaid its verb, and all that stood before the "to". */
function gappedAt(line: SentenceReader, at: number, opening: ClauseContext): Parsed<Clause> | undefined {
  const { previous, setting } = opening;
  if (previous?.atom.kind !== 'event' || (setting !== 'main' && !isAt(line, at - 1, 'or'))) return undefined;
  const start = ADVERBS.at(line.words, at, 'back')?.end ?? at;
  const phrase = hasForm(line, start + 1, 'VB') ? undefined : prepositionalAt(line, start, 'object');
  const obliques = previous.atom.roles.filter(
    ({ name, span, senses }) => span.start > previous.atom.at.start && (senses.length > 0 || name === 'by'),
  );
  // "In person or by video": an alternative may have another preposition.
  const repeated =
    previous.atom.roles.find(
      ({ name, span }) =>
        (name === 'actor' ? 'by' : name) === phrase?.value.name && span.start > previous.atom.at.start,
    ) ?? (isAt(line, at - 1, 'or') ? obliques.at(-1) : undefined);
  if (!phrase || !repeated || startsConjunct(line, pastComma(line, phrase.end))) return undefined;
  const { value, end } = clauseFrom(
    line,
    at,
    { value: { subject: previous.subject, verb: previous.verb }, end: start },
    opening,
  );
  if (startsConjunct(line, pastComma(line, end)) || value.atom.remarks.some(({ kind }) => kind === 'stray'))
    return undefined;
  const unsaid = previous.atom.roles.filter(
    ({ name, span }) => span.start < repeated.span.start && !roleOf(value.atom, name),
  );
  return { value: { ...value, atom: { ...value.atom, roles: [...unsaid, ...value.atom.roles] } }, end };
}

const isAfterTest = ({ words }: SentenceReader, at: number): boolean =>
  words[at - 1]?.text === ',' &&
  words
    .slice(0, at)
    .some(
      (_, i) =>
        words[i]?.text === ',' &&
        GRAMMAR.at(words, i - 1, 'and') &&
        MARKERS.at(words, i + 1, 'if', 'where', 'when', 'unless'),
    );

/** "Sends a bill and, if she asks, *a receipt*" and "calls the nurse and then *the doctor*" leave unsaid all but the object. */
function furtherObjectAt(line: SentenceReader, at: number, { previous }: ClauseContext): Parsed<Clause> | undefined {
  const object =
    previous?.atom.kind === 'event' && !previous.atom.passive ? roleOf(previous.atom, 'object') : undefined;
  const noun = object ? line.nounPhraseAt(at, 'object') : undefined;
  if (!previous || noun?.value.kind !== 'mention' || !isEnd(line, noun.end)) return undefined;
  const roles = previous.atom.roles.map((role) => (role === object ? roleFor('object', noun.value) : role));
  const atom = { ...previous.atom, ...wordingOf(line, at, noun.end), at: noun.value.at, roles, remarks: [] };
  return { value: { ...previous, atom, links: [], independent: false }, end: noun.end };
}

export function clauseAt(
  line: SentenceReader,
  at: number,
  opening: ClauseContext,
  before?: VerbGroup,
): Parsed<Clause> | undefined {
  const head =
    opening.elided && !before
      ? { value: { subject: opening.subject, verb: { ...ELIDED, head: at } }, end: at }
      : headAt(line, at, opening, before);
  return head
    ? clauseFrom(line, at, head, opening)
    : (gappedAt(line, at, opening) ??
        (isAfterTest(line, at) || (isAt(line, at - 1, 'sequence') && isAt(line, at - 2, 'and'))
          ? furtherObjectAt(line, at, opening)
          : undefined));
}
