// Signs that some word has the wrong class. The lighter a reading's faults, the likelier it is what the writer meant.

import { GRAMMAR } from '../lexicon/function-words.js';
import { VERB_LEANINGS } from '../lexicon/leanings.js';
import { VERBS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import { buriedVerbs } from './buried-verbs.js';
import type { Atom, Event, Frame, SentenceFrames, VerbSense } from './frame.js';
import { type SentenceReader, wordsIn } from './sentence-reader.js';
import { framesIn, isAtom, mainFrames, membersOf, mentionAs, roleOf, subjectOf, subjectRole } from './walk.js';

const WEIGHTS = {
  perStray: 0.6,
  strayVerb: 1.5,
  /** A preposition, a conjunction or a participle with nothing to join. */
  strayJoint: 1.3,
  opaque: 2.5,
  /** A "that" or a "whether" with no clause after it. */
  opaqueContent: 1.6,
  /** What ends like a sentence has no verb. */
  verbless: 3,
  /** An "if" has only a noun after it. */
  verblessCondition: 2.5,
  buriedVerb: 1.7,
  subjectless: 1.5,
  listedDuty: 0.5,
  disagreement: 1.4,
  /** A verb that has nothing to act on and could be a noun: "sends ads, emails or *posts*". */
  idle: 0.9,
  /** A verb that English lacks. */
  noVerb: 1.5,
  /** Two clauses with nothing to join them. */
  runOn: 0.8,
  /** A condition or a time with no main clause, before a full stop. */
  unfinished: 2,
  /** A noun where an order was expected. */
  noOrder: 1.6,
  /** An order among statements, which could be one of them. */
  strayOrder: 1.8,
} as const;

const INTRANSITIVE: readonly VerbSense[] = [
  'ending',
  'beginning',
  'continuing',
  'waiting',
  'passing',
  'failing',
  'answering',
];

type Words = readonly Lexeme[];

const isTensed = ({ pos, form }: Lexeme): boolean => (pos === 'VERB' || pos === 'AUX') && /^(VB[ZP]?|MD)$/.test(form);

function strayFaults(atom: Atom, words: Words): number {
  const strays = atom.remarks.filter(({ kind }) => kind === 'stray').flatMap((one) => wordsIn(words, one));
  return strays.reduce(
    (sum, word) =>
      sum +
      (isTensed(word)
        ? WEIGHTS.strayVerb
        : word.pos === 'PUNCT'
          ? 0.2
          : word.pos === 'CCONJ' || word.pos === 'ADP' || word.form === 'VBN'
            ? WEIGHTS.strayJoint
            : WEIGHTS.perStray),
    0,
  );
}

function disagrees(event: Event, verb: Lexeme): boolean {
  const subject = subjectRole(event)?.filler;
  const [first] = membersOf(subject);
  if (
    !first ||
    subject?.kind !== 'mention' ||
    event.modal ||
    event.passive ||
    event.tense !== 'present' ||
    event.negated
  )
    return false;
  if (
    first.pronoun ||
    first.antecedent ||
    first.count ||
    first.senses.includes('mass') ||
    first.span.end > verb.span.start
  )
    return false;
  // "*Operations* tags the build" names a department.
  if (verb.form === 'VBZ' && !first.text.includes(' ') && mentionAs(event, 'object')?.determiner === 'definite')
    return false;
  // "A customs slip" is one phrase: "a customs" is none.
  const isPlural = first.plural && !/^an? \S+$/i.test(first.text);
  return /^VBP?$/.test(verb.form) ? !isPlural : verb.form === 'VBZ' && first.plural && !first.proper;
}

/** "Drops off signs and *cones* at the gate": a word that is mostly a noun, has no object, and could go on with a bare noun. */
function isJoinedNoun(
  event: Event,
  { index, form, asNoun, asVerb, lemma }: Lexeme,
  { words, isListed }: SentenceReader,
): boolean {
  const isAfterNoun =
    GRAMMAR.at(words, index - 1, 'and') && words[index - 2]?.pos === 'NOUN' && words[index - 3]?.pos !== 'DET';
  const isKnown = isListed(lemma) || VERBS.of(lemma).length + VERB_LEANINGS.of(lemma).length > 0;
  return (
    Boolean(isAfterNoun) && form === 'VBZ' && asNoun >= asVerb && !isKnown && !roleOf(event, 'object') && !event.content
  );
}

function eventFaults(event: Event, line: SentenceReader, isMain: boolean, inner: boolean): number {
  const { words } = line;
  const verb = words.find(({ span }) => span.start === event.at.start);
  if (!verb || verb.pos === 'NOUN') return 0;
  const isAlone =
    event.roles.every(({ name }) => name === 'actor') &&
    !event.content &&
    !event.result &&
    !event.modal &&
    !event.duration &&
    !event.verb.includes(' ');
  // A list of duties leaves out who has them: "Reviews the logs."
  const isDuty = words[0]?.form === 'VBZ' && verb.form === 'VBZ' && event.roles.length > 0;
  const isEnding = event.senses.some((sense) => INTRANSITIVE.includes(sense)) || event.marks.includes('either');
  return (
    (disagrees(event, verb) && !inner ? WEIGHTS.disagreement : 0) +
    (subjectOf(event)?.clause &&
    !roleOf(event, 'object') &&
    !event.duration &&
    verb.asNoun > 0 &&
    !event.modal &&
    !event.passive
      ? WEIGHTS.subjectless
      : 0) +
    (isJoinedNoun(event, verb, line) ? WEIGHTS.buriedVerb : 0) +
    (isAlone && !event.passive && verb.asNoun > 0 && isMain && !isEnding ? WEIGHTS.idle : 0) +
    (verb.asVerb === 0 && verb.asNoun + verb.asAdjective > 0 && !event.modal ? WEIGHTS.noVerb : 0) +
    (isMain && event.tense !== 'order' && !subjectRole(event) && !roleOf(event, 'actor')
      ? isDuty
        ? WEIGHTS.listedDuty
        : WEIGHTS.subjectless
      : 0)
  );
}

function frameFaults(frame: Frame, line: SentenceReader, mains: readonly Frame[], inner: ReadonlySet<Frame>): number {
  const { words } = line;
  // "At the gate:" only heads a list.
  const isHeading = words[0]?.pos === 'ADP' && words.at(-1)?.text === ':' && !words.some(isTensed);
  // "If *so*" looks back to an earlier test.
  const looksBack = frame.kind === 'opaque' && GRAMMAR.of(frame.text.toLowerCase()).includes('so');
  if (frame.kind === 'opaque')
    return isHeading || looksBack
      ? 0
      : inner.has(frame)
        ? GRAMMAR.at(wordsIn(words, frame), 0, 'that', 'whether')
          ? WEIGHTS.opaqueContent
          : 0
        : WEIGHTS.opaque;
  if (frame.kind === 'link') {
    // "Except for *security fixes*" is no clause.
    if (
      frame.marker === 'except' &&
      frame.subordinate.kind === 'event' &&
      !roleOf(frame.subordinate, 'object') &&
      !frame.subordinate.passive
    )
      return WEIGHTS.verblessCondition;
    const needsClause =
      ['if', 'unless', 'when', 'whenever'].includes(frame.marker) && frame.subordinate.kind === 'nominal';
    const opener = words.findLast(({ span }) => span.end < frame.subordinate.span.start);
    return needsClause && opener?.pos !== 'ADP' ? WEIGHTS.verblessCondition : 0;
  }
  if (!isAtom(frame)) return 0;
  const isEmpty =
    frame.kind === 'state' && frame.predicate === '' && !frame.value && !frame.content && frame.roles.length < 2;
  // "Sends the book *to press*" names a place.
  const aim =
    frame.kind === 'event' &&
    frame.senses.includes('giving') &&
    !frame.senses.includes('directing') &&
    roleOf(frame, 'object') &&
    frame.content?.kind === 'infinitive'
      ? wordsIn(words, frame.content)
      : [];
  if (aim.length === 2 && (aim[1]?.asNoun ?? 0) > 2) return strayFaults(frame, words) + WEIGHTS.noVerb;
  const own =
    frame.kind === 'event' ? eventFaults(frame, line, mains.includes(frame), inner.has(frame)) : isEmpty ? 0.2 : 0;
  return strayFaults(frame, words) + own;
}

/** "*Glaze acts* as a skin" is no order to glaze some acts. */
function hidesStatement(atom: Atom, [verb, noun, next]: Words): boolean {
  const object = mentionAs(atom, 'object');
  const isBare = object?.span.start === noun?.span.start && object?.span.end === noun?.span.end;
  return (
    atom.tense === 'order' &&
    isBare &&
    (verb?.asNoun ?? 0) > 0 &&
    noun?.form === 'NNS' &&
    next?.pos === 'ADP' &&
    VERBS.of(noun.lemma).includes('stative')
  );
}

export function faultsOf(
  { parts, closed, mood }: Pick<SentenceFrames, 'parts' | 'closed' | 'mood'>,
  line: SentenceReader,
  expectsOrder: boolean,
): number {
  const { words } = line;
  const mains = parts.flatMap(({ frame }) => mainFrames(frame));
  const all = parts.flatMap(({ frame }) => framesIn(frame));
  const inner = new Set(
    all.flatMap((one) =>
      isAtom(one) && one.content
        ? mainFrames(one.content.frame)
        : one.kind === 'link' && one.marker === 'regardless'
          ? [one.subordinate]
          : [],
    ),
  );
  const nominals = mains.filter(({ kind }) => kind === 'nominal').length;
  const runOns = parts
    .slice(1)
    .filter(
      ({ cues, opening }) => cues.length === 0 && !wordsIn(words, { span: opening }).some(({ pos }) => pos === 'PUNCT'),
    ).length;
  const [first] = mains;
  const isOrder =
    first &&
    isAtom(first) &&
    (first.tense === 'order' || first.modal !== undefined || first.kind !== 'event' || first.passive);
  return (
    all.reduce((sum, one) => sum + frameFaults(one, line, mains, inner), 0) +
    nominals * (closed && mood === 'statement' ? WEIGHTS.verbless : 0.5) +
    runOns * WEIGHTS.runOn +
    (closed && mains.at(-1)?.kind === 'blank' && parts.at(-1)?.frame.kind === 'link' ? WEIGHTS.unfinished : 0) +
    parts.reduce((sum, { frame }) => sum + WEIGHTS.buriedVerb * buriedVerbs(frame, line), 0) +
    (expectsOrder && !isOrder ? WEIGHTS.noOrder : 0) +
    (!expectsOrder && first && isAtom(first) && hidesStatement(first, words) ? WEIGHTS.strayOrder : 0)
  );
}
