// A whole sentence: its caption, and its parts with the cues that open them.

import { CAPTIONS, CUES, LEAD_INS, MARKERS } from '../lexicon/connectives.js';
import { isFlowWord } from '../lexicon/flow.js';
import { ADVERBS, MODALS } from '../lexicon/function-words.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import { isOfField } from '../trees/lexeme.js';
import { clausesAt, questionAt, recoveredClausesAt } from './clauses.js';
import { wordListAt } from './coordinations.js';
import type { Caption, Coordination, Cue, Frame, Part, RoleFiller, SentenceFrames } from './frame.js';
import { entryOf } from './glossary-entries.js';
import { startsConjunct } from './governor.js';
import { eventNamedBy } from './idioms.js';
import { supplySubject } from './implicit-subjects.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  pastComma,
  remark,
  type SentenceReader,
  wordingOf,
  wordsIn,
} from './sentence-reader.js';
import { subordinateAt } from './subordinates.js';
import { verbGroupAt } from './verb-groups.js';
import { mainAtoms, mapMain, membersOf, mentionsIn, nominalOf, roleOf, subjectRole } from './walk.js';

const MOST_WORDS_IN_A_CAPTION = 6;

/** A few words before a colon that only head what follows: "Precondition:", "Bad deployment: roll it back." */
function captionAt(line: SentenceReader): Parsed<Caption | undefined> {
  // A dash serves too, where a capital follows it.
  const colon = line.words
    .slice(0, MOST_WORDS_IN_A_CAPTION + 1)
    .findIndex(
      ({ text }, at) =>
        text === ':' ||
        (isPunctuationAt(line, at, '-–—') &&
          at > 0 &&
          !line.words[at]?.attached &&
          /^\p{Lu}/u.test(line.words[at + 1]?.text ?? '') &&
          line.nounPhraseAt(0, 'subject')?.end === at),
    );
  const listed = CAPTIONS.at(line.words, 0);
  const last = line.words.length - Number(isPunctuationAt(line, line.words.length - 1, '.'));
  if (listed && (listed.end === colon || listed.end === last)) return { value: listed.name, end: listed.end + 1 };
  if (colon <= 0 || colon === line.words.length - 1) return { value: undefined, end: 0 };
  const isSaid =
    startsConjunct(line, 0) ||
    subordinateAt(line, 0, true) ||
    CUES.at(line.words, 0, 'otherwise', 'in-that-case', 'example', 'optionally', 'note');
  return { value: undefined, end: isSaid ? 0 : colon + 1 };
}

function cuesAt(line: SentenceReader, from: number): Parsed<Cue[]> {
  const cues: Cue[] = [];
  let at = from;
  for (;;) {
    while (isPunctuationAt(line, at, ',;:.!-–—→>*') || line.words[at]?.text === '->') at++;
    const cue = line.words[at]?.literal ? undefined : CUES.at(line.words, at);
    // "At the same time as" and "so that" open a clause of their own.
    const marker = cue && subordinateAt(line, at, true);
    // "If it does not, or if it is wet, …" is one condition.
    const goesOn = cue && marker && isAt(line, cue.end, 'or', 'and') && MARKERS.at(line.words, cue.end + 1, 'if');
    if (!cue || goesOn || (marker && cue.end <= at + 1) || isAt(line, cue.end, 'as', 'of'))
      return { value: cues, end: at };
    cues.push(cue.name);
    at = cue.end;
  }
}

function stopAfter(line: SentenceReader, from: number): number {
  let at = from + 1;
  while (!isEnd(line, at)) at++;
  return at;
}

/** A noun phrase, or else words that make no sense. After "followed by", even a noun is a step. */
function fragmentAt(line: SentenceReader, at: number, cues: readonly Cue[], before: Part | undefined): Parsed<Frame> {
  const end = stopAfter(line, at);
  const noun = line.nounPhraseAt(at, 'subject');
  const words = wordingOf(line, at, end);
  const [first] = membersOf(noun?.value);
  const last = before && mainAtoms(before.frame).at(-1);
  const object =
    last?.kind === 'event' && !last.senses.includes('calling') ? roleOf(last, 'object', 'with') : undefined;
  // "Sends the header, followed by the body" sends the body too.
  if (
    last &&
    object &&
    first &&
    noun?.end === end &&
    cues.includes('followed') &&
    !isOfField(wordsIn(line.words, { span: first.at })[0], 'happening') &&
    !isFlowWord(first.noun, 'work') &&
    (first.verb ?? first.noun) === first.noun
  ) {
    const roles = last.roles.map((role) => (role === object ? { ...role, ...words, filler: noun.value } : role));
    return { value: { ...last, ...words, at: first.at, roles, remarks: [] }, end };
  }
  if (first && cues.includes('followed'))
    return { value: eventNamedBy(first, { ...words, tense: 'present', negated: false, marks: [], remarks: [] }), end };
  const recovered = noun?.end === end ? undefined : recoveredClausesAt(line, at, end);
  return (
    recovered ?? {
      value: noun?.end === end ? nominalOf(noun.value, words) : { kind: 'opaque', ...words },
      end,
    }
  );
}

/** A verb with no subject goes on with the subject of the part before it, unless it is an order. */
function carriedSubject(line: SentenceReader, at: number, before: Part | undefined): RoleFiller | undefined {
  const last = before && mainAtoms(before.frame).at(-1);
  if (!last) return undefined;
  const subordinate = subordinateAt(line, at, true);
  const start = subordinate ? pastComma(line, subordinate.end) : at;
  const verb = verbGroupAt(line, start)?.value;
  const isShared =
    verb &&
    (verb.tense !== 'order' || (last.modal !== undefined && !isAt(line, at - 1, 'so'))) &&
    !hasForm(line, start, 'VBG');
  return isShared ? subjectRole(last)?.filler : undefined;
}

/** What follows a colon and is no clause spells out the last thing before it: "three grades: new, worn and broken". */
function withList(frame: Frame, line: SentenceReader, at: number, end: number): Frame {
  const last = mainAtoms(frame).at(-1);
  const list = line.listAt(at);
  const role = list?.end === end && { ...wordingOf(line, at, end), name: 'list', senses: [], filler: list.value };
  const spelled =
    last &&
    (role
      ? { ...last, roles: [...last.roles, role] }
      : { ...last, remarks: [...last.remarks, remark(line, 'example', at, end)] });
  return mapMain(frame, (one) => (one === last && spelled ? spelled : one));
}

/** "Three results: pass, fail or void" has as many words as it counts, so they are no orders. */
const isCounted = (frame: Frame, list: Coordination | undefined): boolean =>
  list !== undefined &&
  mentionsIn(frame).some(({ count, total }) => (total ?? count?.[0]?.value) === list.members.length);

function partsFrom(line: SentenceReader, from: number): Part[] {
  const parts: Part[] = [];
  for (let at = from; at < line.words.length; ) {
    const { value: cues, end: start } = cuesAt(line, at);
    const opening = wordingOf(line, at, start).span;
    const before = parts.at(-1);
    if (start >= line.words.length) {
      if (cues.length > 0) parts.push({ cues, opening, frame: { kind: 'blank', ...wordingOf(line, start, start) } });
      break;
    }
    const said = clausesAt(line, start, { setting: 'main', subject: carriedSubject(line, start, before) });
    const isSpelledOut =
      before &&
      isPunctuationAt(line, at, ':') &&
      (isCounted(before.frame, wordListAt(line, start)?.value) ||
        !mainAtoms(said?.value ?? before.frame).some(
          ({ tense }) => said && tense !== 'participle' && tense !== 'gerund',
        ));
    const { value: frame, end } = isSpelledOut
      ? { value: before.frame, end: stopAfter(line, start) }
      : (said ?? fragmentAt(line, start, cues, before));
    if (isSpelledOut) parts.splice(-1, 1, { ...before, frame: withList(frame, line, start, end) });
    else parts.push({ cues, opening, frame });
    at = Math.max(end, start + 1);
  }
  return parts;
}

function leadInOf({ words }: SentenceReader): SentenceFrames['leadIn'] {
  const said = words.flatMap((_, at) => LEAD_INS.at(words, at)?.name ?? []);
  return said.find((name) => name !== 'ahead') ?? said[0];
}

/** "Damp: stand it on end" is "if it is damp". */
function caseAt(line: SentenceReader, end: number): Frame | undefined {
  const [first] = line.words;
  const isQuality = (first?.asAdjective ?? 0) > 0 && (first?.asAdjective ?? 0) >= (first?.asNoun ?? 0);
  const isAlone = end === 1 || (end === 2 && ADVERBS.at(line.words, 1, 'only') !== undefined);
  const isOrder = verbGroupAt(line, end + 1)?.value.tense === 'order';
  const { lower = '', span } = first ?? {};
  if (!isQuality || !isAlone || !isOrder || !span || ADJECTIVES.of(lower).length > 0) return undefined;
  return {
    kind: 'state',
    ...wordingOf(line, 0, end),
    at: span,
    predicate: lower,
    senses: [],
    roles: [],
    tense: 'present',
    negated: false,
    marks: [],
    remarks: [],
  };
}

const underCase = (state: Frame, part: Part): Part => ({
  ...part,
  frame: {
    kind: 'link',
    span: part.frame.span,
    text: part.frame.text,
    logical: true,
    marker: 'if',
    fronted: true,
    subordinate: supplySubject(state, part.frame),
    main: part.frame,
  },
});

export function sentenceOf(line: SentenceReader): Omit<SentenceFrames, 'signals'> {
  const { value: caption, end: start } = captionAt(line);
  const last = line.words.at(-1)?.text;
  const leadIn = leadInOf(line);
  const whole = {
    ...(caption && { caption }),
    ...(leadIn && { leadIn }),
    binding: line.words.some((_, at) => MODALS.at(line.words, at, 'must', 'shall')),
    closed: last === '.' || last === '!',
    asides: [],
  };
  const entry = caption ? undefined : entryOf(line);
  if (entry)
    return { ...whole, mood: 'statement', parts: [{ cues: [], opening: wordingOf(line, 0, 0).span, frame: entry }] };
  const isAsked = last === '?' && !subordinateAt(line, start, true);
  // An unlisted caption may name the case or the doer: "Minor fault: log it." A numbered one only counts.
  const heading = !caption && start > 1 ? wordingOf(line, 0, start - 1) : undefined;
  const state = heading && !isAsked ? caseAt(line, start - 1) : undefined;
  if (state)
    return { ...whole, mood: 'statement', parts: partsFrom(line, start).map((part) => underCase(state, part)) };
  const asides = heading && !/\d/.test(heading.text) ? [heading] : [];
  if (!isAsked && !(last === '?' && indexAfter(line, start, 'wh')))
    return { ...whole, asides, mood: 'statement', parts: partsFrom(line, start) };
  const asked = isTagged(line, start, 'AUX', 'VERB') ? questionAt(line, start) : undefined;
  const parts = asked ? [{ cues: [], opening: asked.value.span, frame: asked.value }] : partsFrom(line, start);
  return { ...whole, mood: isAt(line, start, 'wh') ? 'open-question' : 'question', parts };
}
