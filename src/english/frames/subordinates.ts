// A marker and what it opens: "if it is torn", "before leaving", "while in Night mode", "upon receipt of the form".

import { CUES, MARKERS, WEAK_MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, PREPOSITIONS } from '../lexicon/function-words.js';
import { ADJECTIVES, VERBS } from '../lexicon/senses.js';
import type { Atom, Frame, Marker, Role } from './frame.js';
import { gerundClauseAt, invertedAt, startsPlainClause, subjectAndVerbAt } from './heads.js';
import { junction } from './junctions.js';
import {
  after,
  hasForm,
  isAt,
  isEnd,
  isMark,
  isTagged,
  type Line,
  nextPause,
  type Parsed,
  pastComma,
  type Subordinate,
  stretch,
} from './line.js';
import { predicateAt } from './predicates.js';
import { roleFor } from './roles.js';
import { verbGroupAt } from './verb-groups.js';
import { mainAtoms, mapMainAtoms, membersOf, roleOf, subjectRole } from './walk.js';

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

const opaqueAt = (line: Line, at: number, end: number): Parsed<Frame> => ({
  value: { kind: 'opaque', ...stretch(line, at, end) },
  end,
});

function ellipsisAt(line: Line, at: number): Parsed<Frame> | undefined {
  const start = after(line, at, 'not') ?? at;
  const found = isTagged(line, start, 'ADJ', 'ADP') ? predicateAt(line, start) : undefined;
  if (!found || (found.value.kind === 'state' && found.value.predicate === '')) return undefined;
  const plain = { roles: [], tense: 'present', negated: start > at, marks: [], remarks: [] } as const;
  return { value: { ...found.value, ...stretch(line, at, found.end), ...plain }, end: found.end };
}

function nominalAt(line: Line, at: number, fronted: boolean): Parsed<Frame> | undefined {
  const whole = fronted ? line.nounPhraseAt(at, 'subject') : undefined;
  const noun = whole && isMark(line, whole.end, ',:') ? whole : line.nounPhraseAt(at, 'object');
  return noun && { value: { kind: 'nominal', ...stretch(line, at, noun.end), filler: noun.value }, end: noun.end };
}

function bodyAt(line: Line, at: number, marker: Marker, fronted: boolean): Parsed<Frame> | undefined {
  if (marker === 'regardless') return opaqueAt(line, at, Math.max(at, nextPause(line, at)));
  const opening = { setting: fronted ? 'fronted' : 'trailing', marker } as const;
  const verb = verbGroupAt(line, at)?.value;
  const isReduced = verb && (!verb.finite || marker === 'purpose' || verb.tense === 'past');
  const isNoun = verb?.passive && line.nounPhraseAt(at, 'object');
  const clause =
    (line.startsClause(at) && marker !== 'for') || (isReduced && !isNoun) ? line.clausesAt(at, opening) : undefined;
  return (
    clause ??
    (PREPOSITIONAL.includes(marker) ? gerundClauseAt(line, at, opening) : undefined) ??
    (ELLIPTICAL.includes(marker) ? ellipsisAt(line, at) : undefined) ??
    nominalAt(line, at, fronted)
  );
}

/** "On receiving it", "on receipt of the form", "in Night mode", "having signed it", "should it fail". */
function weakMarkerAt(line: Line, at: number, fronted: boolean): Parsed<Marker> | undefined {
  const weak = WEAK_MARKERS.at(line.words, at);
  if (!weak) return undefined;
  const [noun] = membersOf(line.nounPhraseAt(weak.end, 'object')?.value);
  const isGerund = isTagged(line, weak.end, 'VERB', 'AUX') && hasForm(line, weak.end, 'VBG');
  switch (weak.name) {
    case 'should':
      return !isEnd(line, at + 1) && line.words.at(-1)?.text !== '?' && line.startsClause(weak.end)
        ? { value: 'if', end: weak.end }
        : undefined;
    case 'provided':
      return line.startsClause(weak.end) &&
        (fronted || isMark(line, at - 1, ',') || isTagged(line, weak.end, 'DET', 'PRON'))
        ? { value: 'if', end: weak.end }
        : undefined;
    case 'following': {
      // One follows a procedure by keeping to it.
      const isKept =
        isAt(line, at - 1, 'by') ||
        noun?.senses.some((sense) => ['process', 'step', 'text', 'information'].includes(sense));
      return noun && !isKept ? { value: 'after', end: weak.end } : undefined;
    }
    case 'having':
      return hasForm(line, weak.end, 'VBN', 'VBD') ? { value: 'after', end: at } : undefined;
    case 'on': {
      const isOccasion =
        noun?.determiner === 'bare' &&
        noun.verb !== undefined &&
        noun.verb !== noun.noun &&
        !noun.plural &&
        !noun.senses.includes('occasion');
      return isGerund || (isOccasion && fronted) ? { value: 'after', end: weak.end } : undefined;
    }
    case 'in':
      return fronted && noun?.senses.includes('state') && noun.modifiers.length > 0
        ? { value: 'while', end: at }
        : undefined;
  }
}

function markerAt(line: Line, at: number, fronted: boolean): Parsed<Marker> | undefined {
  // "Is subject to a fine" says what holds of its subject.
  if (isAt(line, at - 1, 'be') && isTagged(line, at, 'ADJ')) return undefined;
  if (line.words[at]?.literal || (at > 0 && isTagged(line, at, 'PROPN'))) return undefined;
  const listed = MARKERS.at(line.words, CUES.at(line.words, at, 'example')?.end ?? at);
  // "After that" only orders the steps.
  const adverb = listed && ADVERBS.at(line.words, at, 'plain');
  if (adverb && adverb.end > listed.end && isEnd(line, adverb.end)) return undefined;
  // "On the day shift" opens no clause.
  if (
    listed?.name === 'when' &&
    isTagged(line, listed.end - 1, 'NOUN') &&
    isTagged(line, listed.end, 'NOUN') &&
    !line.startsClause(listed.end)
  )
    return undefined;
  if (
    listed?.name === 'except' &&
    isTagged(line, listed.end, 'ADP') &&
    PREPOSITIONS.at(line.words, listed.end, 'inside')
  ) {
    const isMode = membersOf(line.nounPhraseAt(listed.end + 1, 'object')?.value).some(({ senses }) =>
      senses.includes('state'),
    );
    return { value: 'unless', end: listed.end + Number(!isMode) };
  }
  if (listed) return { value: listed.name, end: listed.end };
  const isGerund = (next: number): boolean => verbGroupAt(line, next)?.value.tense === 'gerund';
  if (isAt(line, at, 'by') && isGerund(at + 1)) return { value: 'by', end: at + 1 };
  if (isAt(line, at, 'as') && ADJECTIVES.at(line.words, at + 1, 'needed') && !isTagged(line, at + 2, 'ADP', 'NOUN'))
    return { value: 'if', end: at + 1 };
  if (isAt(line, at, 'as') && startsPlainClause(line, at + 1)) {
    // "As the frames arrive" is a time, and "as it is late" a reason.
    const { verb } = subjectAndVerbAt(line, at + 1)?.value ?? {};
    const senses = VERBS.of(line.words[verb?.head ?? -1]?.lemma ?? '');
    const isEvent =
      verb &&
      !verb.copula &&
      !verb.modal &&
      !verb.negated &&
      verb.tense !== 'past' &&
      verb.tense !== 'perfect' &&
      !senses.includes('stative') &&
      !senses.includes('describing') &&
      !isTagged(line, at - 1, 'ADJ', 'ADV');
    return { value: isEvent && (fronted || !isMark(line, at - 1, ',')) ? 'when' : 'reason', end: at + 1 };
  }
  if (isAt(line, at, 'so') && line.startsClause(at + 1) && !isMark(line, at - 1, ',') && !fronted)
    return { value: 'goal', end: at + 1 };
  if (fronted && isAt(line, at, 'for')) return { value: 'for', end: at + 1 };
  if (fronted && isAt(line, at, 'to') && isTagged(line, at + 1, 'VERB', 'AUX', 'ADV'))
    return { value: 'purpose', end: at + 1 };
  return weakMarkerAt(line, at, fronted);
}

/** Whether the main clause can begin here. */
const endsFronted = (line: Line, at: number): boolean =>
  isEnd(line, at) ||
  isMark(line, at, ',-–—') ||
  isAt(line, at, 'sequence') ||
  line.startsClause(at) ||
  verbGroupAt(line, at)?.value.tense === 'order';

const OCCASIONS: readonly Marker[] = ['if', 'when', 'whenever', 'where', 'after'];

/** "If it is late*, or if it is torn*, …", "when it is paid *or if it is waived*." */
function withFurther(line: Line, first: Parsed<Frame>, marker: Marker, fronted: boolean): Parsed<Frame> {
  const joint = pastComma(line, first.end);
  const start = after(line, joint, 'and', 'or');
  const next = start === undefined ? undefined : subordinateAt(line, start, fronted);
  const isAlike =
    next && (next.value.marker === marker || (OCCASIONS.includes(marker) && OCCASIONS.includes(next.value.marker)));
  if (!next || !isAlike || (!fronted && !isEnd(line, next.end))) return first;
  return { value: junction(isAt(line, joint, 'or') ? 'or' : 'and', [first.value, next.value.frame]), end: next.end };
}

/** With no comma, its last noun runs into the subject: "upon receipt of a command *SC* shall stop". The modal shows where. */
function cutShortAt(line: Line, at: number, marker: Marker): Parsed<Frame> | undefined {
  const pause = nextPause(line, at);
  const modal = line.words.findLastIndex(({ form }, i) => i > at + 1 && i < pause && form === 'MD');
  if (modal < 0 || !line.words.at(-1)?.text.match(/^[.:]$/) || isMark(line, pause, ',')) return undefined;
  const determiner = line.words.findLastIndex(({ pos }, i) => i > at && i < modal && pos === 'DET');
  for (const end of [determiner, modal - 1]) {
    const read = end > at && line.startsClause(end) ? bodyAt(line.upTo(end), at, marker, true) : undefined;
    const isWhole =
      read?.end === end && (read.value.kind !== 'nominal' || !OCCASIONS.includes(marker) || marker === 'after');
    if (isWhole && !isTagged(line, end - 1, 'ADP', 'PART')) return read;
  }
  return undefined;
}

export function subordinateAt(line: Line, at: number, fronted: boolean): Parsed<Subordinate> | undefined {
  const marker = markerAt(line, at, fronted);
  if (!marker) return undefined;
  const whole = bodyAt(line, marker.end, marker.value, fronted);
  // It took in the main clause, or stopped at the main verb.
  const overruns =
    fronted && (!whole || hasForm(line, whole.end, 'MD') || (isEnd(line, whole.end) && !isMark(line, whole.end, ':')));
  const own = (overruns ? cutShortAt(line, marker.end, marker.value) : undefined) ?? whole;
  const read = own && withFurther(line, own, marker.value, fronted);
  const pause = nextPause(line, read?.end ?? marker.end);
  const isWhole =
    read &&
    (!fronted ||
      (marker.value === 'only-if' && invertedAt(line, read.end) !== undefined) ||
      (endsFronted(line, read.end) &&
        (pause === read.end ||
          !isMark(line, pause, ',') ||
          !endsFronted(line, pause + 1) ||
          line.startsClause(read.end) ||
          (marker.value === 'for' && verbGroupAt(line, read.end)?.value.tense === 'order') ||
          isAt(line, read.end, 'sequence'))));
  const isOpen = isMark(line, marker.end, ':') && marker.value === 'if';
  const body = isWhole ? read : pause > marker.end || isOpen ? opaqueAt(line, marker.end, pause) : undefined;
  return body && { value: { marker: marker.value, frame: body.value }, end: body.end };
}

/** A clause with no subject borrows one: in "before leaving, he writes it" he leaves, and in "if torn, mend it" it is torn. */
export function controlled(subordinate: Frame, main: Frame): Frame {
  const [host] = mainAtoms(main);
  if (!host) return subordinate;
  return mapMainAtoms(subordinate, (atom): Atom => {
    const isGiven = atom.kind === 'event' && atom.passive && (roleOf(atom, 'object')?.span.start ?? 0) > atom.at.start;
    if (
      (subjectRole(atom) && !(isGiven && !roleOf(atom, 'recipient'))) ||
      (atom.kind === 'state' && (atom.senses.includes('impersonal') || atom.predicate === ''))
    )
      return atom;
    const acts = atom.kind === 'event' && !atom.passive;
    const isMode = atom.kind === 'state' && membersOf(atom.value).some(({ senses }) => senses.includes('state'));
    const lender =
      atom.tense === 'gerund' && !acts
        ? subjectRole(host)
        : acts || isMode
          ? roleOf(host, 'actor', 'subject')
          : (roleOf(host, 'object', 'subject') ??
            (host.kind === 'event' && host.undergone ? roleOf(host, 'actor') : undefined));
    const name = atom.kind !== 'event' ? 'subject' : acts ? 'actor' : isGiven ? 'recipient' : 'object';
    const roles: Role[] = lender ? [roleFor(name, lender.filler), ...atom.roles] : [...atom.roles];
    const isAddressed = host.tense === 'order' || host.marks.includes('addressed');
    return { ...atom, roles, marks: isAddressed ? [...atom.marks, 'addressed'] : atom.marks };
  });
}

/** In "it is stored within an hour of being picked", it is picked. */
export const withOrigin = (atom: Atom): Atom =>
  atom.deadline?.from ? { ...atom, deadline: { ...atom.deadline, from: controlled(atom.deadline.from, atom) } } : atom;
