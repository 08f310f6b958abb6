// The one reader of noun phrases: a mention, what follows and describes it, and the mentions that are joined to it.
import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, PREPOSITIONS } from '../lexicon/function-words.js';
import { TIMES } from '../lexicon/quantities.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import type { Comparison, Coordination, Filler, Frame, Measure, Mention, Role, State } from './frame.js';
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
  type Place,
  pastComma,
  remark,
  stretch,
} from './line.js';
import { isDuration, isExact, measureAt, timesAt, unitOf } from './measures.js';
import { isParticiple, isPlaceName, mentionAt, pronounMention, qualityAt } from './mentions.js';
import { verbGroupAt } from './verb-groups.js';

export const roleFor = (name: string, filler: Filler): Role => {
  const { span, text, logical } = filler;
  return { name, senses: [], filler, span, text, logical };
};

/** The index after a preposition that starts here. */
export function prepositionEnd(line: Line, at: number): number | undefined {
  const isSimple = isTagged(line, at, 'ADP') || isAt(line, at, 'to', 'as', 'for', 'by');
  return after(line, at, 'preposition') ?? (isSimple ? at + 1 : undefined);
}

export function prepositionalAt(line: Line, at: number, place: Place): Parsed<Role> | undefined {
  const start = prepositionEnd(line, at);
  if (start === undefined) return undefined;
  const first = after(line, start, 'either') ?? start;
  const object = line.nounPhraseAt(start, place) ?? (isAt(line, at, 'as', 'to') ? qualitiesAt(line, first) : undefined);
  if (!object) return undefined;
  const absolute = PREPOSITIONS.at(line.words, at, 'having') ? absoluteAt(line, object) : undefined;
  const name = line.words
    .slice(at, start)
    .map(({ lower }) => lower)
    .join(' ');
  const { value: filler, end } = absolute ?? object;
  return { value: { ...stretch(line, at, end), name, senses: PREPOSITIONS.of(name), filler }, end };
}

/** "with the heater and the chiller *off*": the last word says how each of them is. */
function absoluteAt(line: Line, { value, end }: Parsed<Filler>): Parsed<Filler> | undefined {
  const quality = qualityAt(line, end);
  if (!quality || value.kind === 'measure' || line.nounPhraseAt(quality.end, 'object')) return undefined;
  const described = (member: Mention | Measure): Mention | Measure =>
    member.kind === 'mention' && member.restrictions.length === 0
      ? { ...member, restrictions: [stateOf(line, end, quality, member)] }
      : member;
  return {
    value: value.kind === 'mention' ? described(value) : { ...value, members: value.members.map(described) },
    end: quality.end,
  };
}

const PLAINLY = { tense: 'present', negated: false, marks: [], remarks: [] } as const;

function stateOf(line: Line, from: number, { value: { span, word } }: Parsed<Mention>, head: Mention): State {
  const roles = [roleFor('subject', standIn(line, from, from, head))];
  return { kind: 'state', ...stretch(line, from, from + 1), ...PLAINLY, at: span, roles, predicate: word, senses: [] };
}

/** What a relative clause has in place of the noun that it describes. */
function standIn(line: Line, from: number, to: number, head: Mention): Mention {
  const word = pronounMention(line, from, to, 'this');
  // With no word of its own, it takes up no room, just before its clause.
  const span = from === to ? { start: word.at.start - 1, end: word.at.start - 1 } : word.span;
  return { ...word, span, at: span, plural: head.plural, antecedent: head.at };
}

function measured(line: Line, from: number, { value: limit, end }: Parsed<Measure>, head: Mention): Parsed<Comparison> {
  const roles = [roleFor('subject', standIn(line, from, from, head))];
  return { value: { kind: 'comparison', ...stretch(line, from, end), ...PLAINLY, at: limit.span, roles, limit }, end };
}

/** "an invoice *for more than $5,000*", "a booking *longer than two hours*" */
function boundAt(line: Line, at: number, head: Mention, place: Place): Parsed<Comparison> | undefined {
  const direct = measureAt(line, at);
  const preposition = direct ? undefined : PREPOSITIONS.at(line.words, at, 'measuring');
  const measure = direct ?? (preposition && measureAt(line, preposition.end));
  if (!measure || timesAt(line, preposition?.end ?? at) || TIMES.at(line.words, at, 'within')) return undefined;
  const followed = mentionAt(line, preposition?.end ?? at)?.end !== measure.end;
  const isSubject = place === 'subject' || place === 'plain';
  const isNear =
    isSubject ||
    isAt(line, at, 'of') ||
    (head.determiner !== 'definite' && !isExact(measure.value) && !(preposition && isDuration(measure.value)));
  const isBare = direct && isExact(measure.value);
  return isNear && !isBare && !followed ? measured(line, at, measure, head) : undefined;
}

function relativeAt(line: Line, at: number, head: Mention, setOff: boolean): Parsed<Frame> | undefined {
  const setting = setOff ? 'main' : 'relative';
  const whose = after(line, at, 'whose');
  const owned = whose === undefined ? undefined : mentionAt(line, whose);
  if (owned?.value.kind === 'mention') {
    const possessor = standIn(line, at, at + 1, head);
    return line.clausesAt(owned.end, { setting, subject: { ...owned.value, determiner: 'definite', possessor } });
  }
  const preposed = prepositionEnd(line, at);
  const isPreposed = preposed !== undefined && isAt(line, preposed, 'relative') && !isAt(line, preposed, 'that');
  if (isPreposed || (setOff && isAt(line, at, 'where')))
    return line.clausesAt(isPreposed ? preposed + 1 : at + 1, { setting });
  const start = after(line, at, 'relative');
  if (start === undefined) return undefined;
  const stand = standIn(line, at, start, head);
  const pronoun: Mention = start > at + 1 ? { ...stand, determiner: 'each', partitive: true } : stand;
  if (verbGroupAt(line, start)?.value.finite) return line.clausesAt(start, { setting, subject: pronoun });
  return line.startsClause(start) ? line.clausesAt(start, { setting, gap: pronoun }) : undefined;
}

/** "a request *sent to the head*", "a pallet *weighing over a tonne*", "the gems *you need*" */
function reducedAt(line: Line, at: number, head: Mention, place: Place): Parsed<Frame> | undefined {
  const stand = standIn(line, at, at, head);
  const isContact = isTagged(line, at, 'PRON') && hasForm(line, at, 'PRP') && line.startsClause(at);
  if (isContact && line.words[at]?.head !== -1 && isDescribed(line, at))
    return line.clausesAt(at, { setting: 'relative', gap: stand });
  const verb = isTagged(line, at, 'ADV') || isAt(line, at, 'not') ? at + 1 : at;
  const isOngoing =
    isTagged(line, verb, 'VERB', 'AUX') &&
    hasForm(line, verb, 'VBG') &&
    !isAt(line, verb, 'examples', 'preposition') &&
    !MARKERS.at(line.words, verb);
  const isDone =
    isParticiple(line, verb) &&
    !isAt(line, verb, 'preposition') &&
    !MARKERS.at(line.words, verb) &&
    (place === 'subject' ||
      !isEnd(line, nextPause(line, verb)) ||
      verb + 1 < nextPause(line, verb) ||
      head.determiner === 'definite');
  const isQualified =
    isTagged(line, verb, 'ADJ') &&
    prepositionEnd(line, verb + 1) !== undefined &&
    !isAt(line, verb, 'examples', 'other') &&
    !MARKERS.at(line.words, verb);
  const isDenied =
    (verb > at && isAt(line, at, 'not') && isTagged(line, verb, 'PROPN', 'ADP')) ||
    (place === 'subject' && isPlaceName(line, at));
  if (place === 'plain' || !(isOngoing || isDone || isQualified || isDenied)) return undefined;
  return line.clausesAt(at, { setting: 'relative', subject: stand, elided: isQualified || isDenied });
}

/** Whether the parser hangs the clause of this subject on a noun before it. */
function isDescribed({ words }: Line, subject: number): boolean {
  const verb = words[words[subject]?.head ?? -1];
  return verb !== undefined && verb.head >= 0 && verb.head < subject && verb.label.startsWith('acl');
}

/** Examples run to the end of the clause, or to the comma before its next verb. */
function examplesEnd(line: Line, from: number): number {
  let at = nextPause(line, from);
  const goesOn = (next: number): boolean => {
    const start = after(line, next, 'and', 'or', 'but') ?? next;
    const verb = verbGroupAt(line, start)?.value;
    const isVerb = verb !== undefined && verb.tense !== 'gerund' && verb.tense !== 'participle';
    return isVerb || line.startsClause(start) || MARKERS.at(line.words, start) !== undefined || isAt(line, next, 'to');
  };
  while (isMark(line, at, ',') && !goesOn(at + 1)) at = nextPause(line, at + 1);
  const modal = line.words.findIndex((word, i) => i > from && i < at && word.pos === 'AUX');
  return modal < 0 ? at : modal;
}

/** "the form *for booking a room*" */
function gerundAfterPreposition(line: Line, at: number): Parsed<Frame> | undefined {
  const start = prepositionEnd(line, at);
  const isGerund = start !== undefined && !isAt(line, at, 'by') && verbGroupAt(line, start)?.value.tense === 'gerund';
  return isGerund ? line.clausesAt(start, { setting: 'relative' }) : undefined;
}

/** One more thing that is said of a mention, if any follows. */
function describedAt(line: Line, at: number, head: Mention, place: Place): Parsed<Mention> | undefined {
  const add = <Key extends 'attachments' | 'restrictions' | 'sequels' | 'remarks'>(
    key: Key,
    found: Parsed<Mention[Key][number]> | undefined,
  ): Parsed<Mention> | undefined => found && { value: { ...head, [key]: [...head[key], found.value] }, end: found.end };
  const next = pastComma(line, at);
  const isSubject = place === 'subject' || place === 'plain';
  if (isAt(line, next, 'examples') && !isTagged(line, next, 'VERB') === !hasForm(line, next, 'VB', 'VBP', 'VBG')) {
    const end = examplesEnd(line, next + 1 + Number(isMark(line, next + 1, ',')));
    return add('remarks', { value: remark(line, 'example', next, end), end });
  }
  if (next > at) return place === 'inner' ? undefined : add('sequels', relativeAt(line, next, head, true));
  const other = after(line, at, 'other');
  const excepted = other === undefined ? undefined : line.nounPhraseAt(other, place === 'inner' ? 'object' : place);
  if (excepted)
    return add('attachments', {
      ...excepted,
      value: { ...roleFor('except', excepted.value), ...stretch(line, at, excepted.end) },
    });
  const bound = boundAt(line, at, head, place);
  if (bound) return add('restrictions', bound);
  const owner = isAt(line, at, 'of') ? prepositionalAt(line, at, 'inner') : undefined;
  if (owner) return add('attachments', owner);
  if (place === 'inner') return undefined;
  const isAdverb =
    ADVERBS.at(line.words, at) !== undefined ||
    MARKERS.at(line.words, at, 'if', 'when', 'after', 'before', 'until', 'while', 'unless') !== undefined;
  const attached = isSubject && !isAdverb ? add('attachments', prepositionalAt(line, at, 'inner')) : undefined;
  const infinitive =
    isSubject && isAt(line, at, 'to') && hasForm(line, at + 1, 'VB')
      ? line.clausesAt(at + 1, { setting: 'relative' })
      : isSubject && !isAdverb && !attached
        ? gerundAfterPreposition(line, at)
        : undefined;
  const aim = infinitive && { value: remark(line, 'manner', at, infinitive.end), end: infinitive.end };
  return (
    add('remarks', aim) ??
    add('restrictions', relativeAt(line, at, head, false) ?? reducedAt(line, at, head, place)) ??
    attached
  );
}

function memberAt(line: Line, at: number, place: Place): Parsed<Mention | Measure> | undefined {
  const first = mentionAt(line, at);
  if (first?.value.kind !== 'mention') return first;
  let { value, end } = first;
  if (ADJECTIVES.at(line.words, end, 'other') && value.pronoun && !isAt(line, end, 'other'))
    [value, end] = [
      { ...value, modifiers: [{ word: 'else', kind: 'adjective', senses: ['other'], span: value.span }] },
      end + 1,
    ];
  const isDefinite = value.pronoun && !['anyone', 'anything', 'nobody', 'nothing', 'these'].includes(value.pronoun);
  while (!isDefinite && end < line.words.length) {
    const longer = describedAt(line, end, value, place);
    if (!longer) break;
    ({ value, end } = longer);
  }
  return { value, end };
}

type Member = (at: number) => Parsed<Mention | Measure> | undefined;

/** Members between commas count only if a conjunction comes before the last. */
function coordinationAt(
  line: Line,
  from: number,
  member: Member,
  admits: (at: number, next: Parsed<Mention | Measure>) => boolean,
): Parsed<Filler> | undefined {
  const opened = after(line, from, 'either', 'neither');
  const correlated = opened === undefined ? undefined : coordinationAt(line, opened, member, admits);
  if (correlated?.value.kind === 'coordination') return correlated;
  const first =
    opened !== undefined && isAt(line, from, 'neither') && !isTagged(line, opened, 'NOUN') ? undefined : member(from);
  if (!first) return undefined;
  let whole: Parsed<Filler> = first;
  const members = [first.value];
  for (let { end } = first; ; ) {
    const joint = pastComma(line, end);
    const start = after(line, joint, 'and', 'or', 'nor') ?? (isMark(line, joint, '/') ? joint + 1 : joint);
    const next = start > end ? member(start) : undefined;
    if (!next || !admits(start, next) || (whole !== first && start === joint)) return whole;
    members.push(next.value);
    ({ end } = next);
    const conjunction: Coordination['conjunction'] = isAt(line, joint, 'nor')
      ? 'nor'
      : isAt(line, joint, 'and')
        ? 'and'
        : 'or';
    if (start > joint)
      whole = { value: { kind: 'coordination', ...stretch(line, from, end), conjunction, members: [...members] }, end };
  }
}

/** "new, worn or broken" */
export const qualitiesAt = (line: Line, at: number): Parsed<Filler> | undefined =>
  coordinationAt(
    line,
    at,
    (start) => qualityAt(line, start),
    (_, { end }) => !line.nounPhraseAt(end, 'object'),
  );

export function nounPhraseAt(line: Line, at: number, place: Place): Parsed<Filler> | undefined {
  const admits = (start: number, { value }: Parsed<Mention | Measure>): boolean => {
    // In "to the buyer or the agent, the clerk or the guard reads it", the comma ends the first phrase.
    const isPastClause = isAt(line, at - 1, 'and', 'or') && !isMark(line, at - 2, ',') && isMark(line, start - 1, ',');
    if (place === 'subject' || place === 'plain')
      return !isPastClause && !(isMark(line, start - 2, ',') && value.kind === 'mention' && value.pronoun);
    const isLoose =
      value.kind === 'mention' ? value.determiner === 'bare' && !value.pronoun : unitOf(value) !== undefined;
    const isVerb = isTagged(line, start, 'VERB') || isTagged(line, start, 'ADV');
    return (
      !line.startsClause(start) &&
      !(isVerb && verbGroupAt(line, start)?.value.tense !== 'participle') &&
      (place !== 'inner' || (isLoose && !isMark(line, start - 1, ',')))
    );
  };
  return coordinationAt(line, at, (start) => memberAt(line, start, place), admits);
}
