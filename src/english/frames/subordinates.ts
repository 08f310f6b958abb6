// A marker and what it opens: "if it is torn", "before leaving", "while in Night mode", "upon receipt of the form".

import { CUES, MARKERS, WEAK_MARKERS } from '../lexicon/connectives.js';
import { FLOW } from '../lexicon/flow.js';
import { ADVERBS, PREPOSITIONS } from '../lexicon/function-words.js';
import { ADJECTIVES, NOUNS } from '../lexicon/senses.js';
import type { Atom, Frame, Marker, RoleFiller } from './frame.js';
import { gerundClauseAt, invertedAt } from './heads.js';
import { joinFrames } from './junctions.js';
import { markerAt } from './markers.js';
import { isExact } from './measures.js';
import { bareMention } from './mentions.js';
import { predicateAt } from './predicates.js';
import { prepositionalAt } from './roles.js';
import {
  type ClauseContext,
  cachedAt,
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  nextPause,
  type Parsed,
  pastComma,
  remark,
  type SentenceReader,
  type Subordinate,
  wordingOf,
} from './sentence-reader.js';
import { timingAt } from './times.js';
import { verbGroupAt } from './verb-groups.js';
import { mainAtoms, mapMainAtoms, mentionAs, nominalOf, roleFor, subjectOf } from './walk.js';

/** After these, "it is" may be left out: "if necessary", "while in Night mode". */
const ELLIPTICAL: readonly Marker[] = [
  'if',
  'where',
  'only-if',
  'unless',
  'when',
  'whenever',
  'while',
  'until',
  'after',
];

/** These are prepositions too, so a gerund may follow with its subject. */
const PREPOSITIONAL: readonly Marker[] = ['before', 'after', 'without'];

const opaqueAt = (line: SentenceReader, at: number, end: number): Parsed<Frame> => ({
  value: { kind: 'opaque', ...wordingOf(line, at, end) },
  end,
});

function ellipsisAt(line: SentenceReader, at: number): Parsed<Frame> | undefined {
  const start = indexAfter(line, at, 'not') ?? at;
  const found = isTagged(line, start, 'ADJ', 'ADP') ? predicateAt(line, start) : undefined;
  if (!found || (found.value.kind === 'state' && found.value.predicate === '')) return undefined;
  const plain = { roles: [], tense: 'present', negated: start > at, marks: [], remarks: [] } as const;
  return { value: { ...found.value, ...wordingOf(line, at, found.end), ...plain }, end: found.end };
}

/** In "moves her without permission *from the doctor*", it is the permission that comes from him. */
function withGiver(line: SentenceReader, noun: Parsed<RoleFiller> | undefined): Parsed<RoleFiller> | undefined {
  // "Without a label *attached*" is without a label.
  const present = noun && isEnd(line, noun.end + 1) ? indexAfter(line, noun.end, 'present') : undefined;
  if (noun && present) return { ...noun, end: present };
  if (noun?.value.kind !== 'mention' || !noun.value.verb || noun.value.verb === noun.value.noun) return noun;
  const giver = PREPOSITIONS.at(line.words, noun.end, 'source') ? prepositionalAt(line, noun.end, 'object') : undefined;
  return giver
    ? { value: { ...noun.value, attachments: [...noun.value.attachments, giver.value] }, end: giver.end }
    : noun;
}

function nominalAt(line: SentenceReader, at: number, fronted: boolean): Parsed<Frame> | undefined {
  const whole = fronted ? line.nounPhraseAt(at, 'subject') : undefined;
  const noun =
    whole && isPunctuationAt(line, whole.end, ',:') ? whole : withGiver(line, line.nounPhraseAt(at, 'object'));
  return noun && { value: nominalOf(noun.value, wordingOf(line, at, noun.end)), end: noun.end };
}

/** "Whether ads*, mails or posts*": the words up to a pause, or to the end of a list that an "or" closes. */
function listEnd(line: SentenceReader, from: number): number {
  const first = nextPause(line, from);
  for (let start = from, end = first; ; [start, end] = [end + 1, nextPause(line, end + 1)]) {
    if (line.words.slice(start, end).some((_, i) => isAt(line, start + i, 'or'))) return end;
    if (!isPunctuationAt(line, end, ',') || line.startsClause(end + 1) || end - start > 6) return first;
  }
}

/** "If*, in the basic flow,* it is low", "if *after a week* no reply has come": a phrase stands before the clause. */
function clauseAfterPhraseAt(line: SentenceReader, at: number, opening: ClauseContext): Parsed<Frame> | undefined {
  const start = pastComma(line, at);
  if (!isTagged(line, start, 'ADP', 'ADV')) return undefined;
  const timing = timingAt(line, start);
  const phrase = timing ?? (isTagged(line, start, 'ADP') ? prepositionalAt(line, start, 'inner') : undefined);
  const end = start > at ? nextPause(line, start) : phrase?.end;
  const next = end !== undefined && start > at ? pastComma(line, end) : end;
  const said = end && next && line.startsClause(next) ? line.clausesAt(next, opening) : undefined;
  if (!said || !end) return undefined;
  const aside = remark(line, 'manner', start, end);
  // "At step 5" only says where an extension belongs.
  const isPlace = FLOW.at(line.words, start, 'origin')?.end === end - 1;
  const added = (atom: Atom): Atom =>
    timing?.end === end
      ? { ...timing.value, ...atom }
      : isPlace
        ? atom
        : { ...atom, remarks: [aside, ...atom.remarks] };
  return { value: mapMainAtoms(said.value, added), end: said.end };
}

function bodyAt(line: SentenceReader, at: number, marker: Marker, fronted: boolean): Parsed<Frame> | undefined {
  if (marker === 'regardless') return opaqueAt(line, at, fronted ? nextPause(line, at) : listEnd(line, at));
  // "Until then, it is kept."
  if (CUES.at(line.words, at, 'next')?.end === at + 1 && marker === 'until') return opaqueAt(line, at, at + 1);
  const opening = { setting: fronted ? 'fronted' : 'trailing', marker } as const;
  const verb = verbGroupAt(line, at)?.value;
  const isReduced = verb && (!verb.finite || marker === 'purpose' || verb.tense === 'past');
  const isNoun = verb?.passive && line.nounPhraseAt(at, 'object');
  const clause =
    (line.startsClause(at) && marker !== 'for') || (isReduced && !isNoun) ? line.clausesAt(at, opening) : undefined;
  return (
    clause ??
    (PREPOSITIONAL.includes(marker) ? gerundClauseAt(line, at, opening) : undefined) ??
    (ELLIPTICAL.includes(marker) ? (clauseAfterPhraseAt(line, at, opening) ?? ellipsisAt(line, at)) : undefined) ??
    nominalAt(line, at, fronted)
  );
}

/** Whether the main clause can begin here. */
const endsFronted = (line: SentenceReader, at: number): boolean =>
  isEnd(line, at) ||
  isPunctuationAt(line, at, ',-–—') ||
  isAt(line, at, 'sequence') ||
  line.startsClause(at) ||
  verbGroupAt(line, at)?.value.tense === 'order';

const OCCASIONS: readonly Marker[] = ['if', 'when', 'whenever', 'where', 'after'];

/** "If it is late*, or if it is torn*, …", "when it is paid *or if it is waived*." */
function withFurtherCondition(
  line: SentenceReader,
  first: Parsed<Frame>,
  marker: Marker,
  fronted: boolean,
): Parsed<Frame> {
  const joint = pastComma(line, first.end);
  const start = indexAfter(line, joint, 'and', 'or');
  const next = start === undefined ? undefined : subordinateAt(line, pastComma(line, start), fronted);
  const isAlike =
    next && (next.value.marker === marker || (OCCASIONS.includes(marker) && OCCASIONS.includes(next.value.marker)));
  if (!next || !isAlike || (!fronted && !isEnd(line, next.end))) return first;
  return { value: joinFrames(isAt(line, joint, 'or') ? 'or' : 'and', [first.value, next.value.frame]), end: next.end };
}

/** "If no reply has come after two days" is "within two days". */
function withTimeOut(atom: Atom): Atom {
  if (!atom.delay || atom.deadline || !isExact(atom.delay)) return atom;
  const { delay, ...rest } = atom;
  const [limit] = delay.bounds;
  const isDenied =
    atom.negated ||
    [subjectOf(atom), mentionAs(atom, 'object')].some((one) => one?.determiner === 'no' || one?.pronoun === 'nothing');
  const { span, text, logical } = delay;
  return limit && isDenied
    ? { ...rest, deadline: { span, text, logical, limit: { value: limit.value, unit: limit.unit ?? '' } } }
    : atom;
}

/** With no comma, its last noun runs into the subject: "upon receipt of a command *SC* shall stop". The modal shows where. */
function cutShortAt(line: SentenceReader, at: number, marker: Marker): Parsed<Frame> | undefined {
  const pause = nextPause(line, at);
  const modal = line.words.findLastIndex(({ form }, i) => i > at + 1 && i < pause && form === 'MD');
  const then = line.words.findIndex(
    (_, i) => i > at + 1 && i < modal && isAt(line, i, 'sequence') && line.startsClause(i + 1),
  );
  const before = then < 0 ? undefined : bodyAt(line.upTo(then), at, marker, true);
  if (then > 0) return before?.end === then ? before : opaqueAt(line, at, then);
  if (modal < 0 || !line.words.at(-1)?.text.match(/^[.:]$/) || isPunctuationAt(line, pause, ',')) return undefined;
  const determiner = line.words.findLastIndex(({ pos }, i) => i > at && i < modal && pos === 'DET');
  for (const end of [determiner, modal - 1]) {
    const read = end > at && line.startsClause(end) ? bodyAt(line.upTo(end), at, marker, true) : undefined;
    const isWhole =
      read?.end === end && (read.value.kind !== 'nominal' || !OCCASIONS.includes(marker) || marker === 'after');
    if (isWhole && !isTagged(line, end - 1, 'ADP', 'PART')) return read;
  }
  // Even words that cannot be read end where the subject of the modal begins.
  const isPlain =
    determiner > at + 2 &&
    line.startsClause(determiner) &&
    !isTagged(line, determiner - 1, 'ADP', 'PART', 'VERB', 'AUX', 'CCONJ');
  return isPlain ? opaqueAt(line, at, determiner) : undefined;
}

/** "Prior to use*,* each form or copy must…": the phrase ran on over the comma that ends it, and took in the main clause. */
function cutAtCommaAt(line: SentenceReader, at: number, marker: Marker): Parsed<Frame> | undefined {
  if (line.words.at(-1)?.text !== '.') return undefined;
  for (let end = nextPause(line, at); isPunctuationAt(line, end, ','); end = nextPause(line, end + 1)) {
    const goesOn = line.startsClause(end + 1) || verbGroupAt(line, end + 1)?.value.tense === 'order';
    const read = goesOn ? bodyAt(line.upTo(end), at, marker, true) : undefined;
    if (read?.end === end) return read;
  }
  return undefined;
}

/** "In urgent cases" is "if the case is urgent". */
function circumstanceAt(line: SentenceReader, at: number): Parsed<Subordinate> | undefined {
  const isSaid =
    WEAK_MARKERS.at(line.words, at, 'in') &&
    isTagged(line, at + 1, 'ADJ') &&
    NOUNS.at(line.words, at + 2, 'circumstance') &&
    !CUES.at(line.words, at) &&
    !ADVERBS.at(line.words, at) &&
    !ADJECTIVES.at(line.words, at + 1, 'vacuous', 'contrastive') &&
    !isAt(line, at + 3, 'of', 'wh');
  const state = isSaid ? ellipsisAt(line.upTo(at + 2), at + 1) : undefined;
  if (!state) return undefined;
  const roles = [
    roleFor('subject', {
      ...bareMention(line, at + 2, at + 2, at + 3),
      plural: false,
      word: line.words[at + 2]?.lemma ?? '',
    }),
  ];
  return { value: { marker: 'if', frame: mapMainAtoms(state.value, (atom) => ({ ...atom, roles })) }, end: at + 3 };
}

/** Where words that cannot be read end. An "or…," goes on with them: "if so*, or if it is late*, …". */
function unreadEnd(line: SentenceReader, pause: number, fronted: boolean): number {
  const end = fronted && isAt(line, pause + 1, 'or') ? nextPause(line, pause + 2) : pause;
  return isPunctuationAt(line, end, ',') ? end : pause;
}

function readSubordinate(line: SentenceReader, at: number, fronted: boolean): Parsed<Subordinate> | undefined {
  const marker = markerAt(line, at, fronted);
  if (!marker) return circumstanceAt(line, at);
  const whole = bodyAt(line, marker.end, marker.value, fronted);
  // It took in the main clause, or stopped at the main verb.
  const isCut = whole && !endsFronted(line, whole.end) && isEnd(line, nextPause(line, whole.end));
  const overruns =
    fronted &&
    (!whole ||
      isCut ||
      hasForm(line, whole.end, 'MD') ||
      (isEnd(line, whole.end) && !isPunctuationAt(line, whole.end, ':')));
  const own =
    (overruns
      ? (cutShortAt(line, marker.end, marker.value) ?? cutAtCommaAt(line, marker.end, marker.value))
      : undefined) ?? whole;
  const read = own && withFurtherCondition(line, own, marker.value, fronted);
  const pause = nextPause(line, read?.end ?? marker.end);
  const isWhole =
    read &&
    (!fronted ||
      (marker.value === 'only-if' && invertedAt(line, read.end) !== undefined) ||
      (endsFronted(line, read.end) &&
        (pause === read.end ||
          !isPunctuationAt(line, pause, ',') ||
          !endsFronted(line, pause + 1) ||
          line.startsClause(read.end) ||
          (marker.value === 'for' && verbGroupAt(line, read.end)?.value.tense === 'order') ||
          isAt(line, read.end, 'sequence'))));
  const isOpen = isPunctuationAt(line, marker.end, ':') && marker.value === 'if';
  const body = isWhole
    ? read
    : pause > marker.end || isOpen
      ? opaqueAt(line, marker.end, unreadEnd(line, pause, fronted))
      : undefined;
  const frame =
    body && (marker.value === 'if' || marker.value === 'unless' ? mapMainAtoms(body.value, withTimeOut) : body.value);
  // "Keep it *in case* we have to go back" gives a reason.
  const isPrecaution =
    !fronted &&
    MARKERS.at(line.words, at, 'if')?.end === at + 2 &&
    NOUNS.at(line.words, at + 1, 'circumstance') &&
    frame &&
    mainAtoms(frame).some(({ modal }) => modal);
  return body && frame && { value: { marker: isPrecaution ? 'reason' : marker.value, frame }, end: body.end };
}

const readFronted = (line: SentenceReader, at: number) => readSubordinate(line, at, true);
const readTrailing = (line: SentenceReader, at: number) => readSubordinate(line, at, false);

export const subordinateAt = (line: SentenceReader, at: number, fronted: boolean): Parsed<Subordinate> | undefined =>
  cachedAt(fronted ? readFronted : readTrailing, line, at);
