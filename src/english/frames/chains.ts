// Clauses that are joined by "and", "or" and commas: how far the chain goes.

import { CUES, MARKERS } from '../lexicon/connectives.js';
import type { Lexeme } from '../trees/lexeme.js';
import { frameOf } from './clause-frames.js';
import { furtherPredicateAt } from './copulas.js';
import type { Frame, Wording } from './frame.js';
import { type Conjunct, endsAtVerb, joinConjuncts, type Operand, shareComplements, withLast } from './junctions.js';
import { measureAt } from './measures.js';
import { clauseAt } from './predications.js';
import {
  type Clause,
  type ClauseContext,
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  pastComma,
  type SentenceReader,
  type VerbGroup,
  wordingOf,
} from './sentence-reader.js';
import { mentionAs, roleFor, roleOf } from './walk.js';

/** "…or, *failing that*, …". With an "if", the test stays in the sentence. */
const isFallback = (line: SentenceReader, at: number): boolean =>
  CUES.at(line.words, at, 'otherwise') !== undefined && !MARKERS.at(line.words, at, 'if');

function jointAt(line: SentenceReader, at: number): Parsed<Pick<Conjunct, 'joint' | 'apart'>> | undefined {
  // "Enable*/*disable it."
  if (isPunctuationAt(line, at, '/') && isTagged(line, at - 1, 'VERB'))
    return { value: { joint: 'or', apart: false }, end: at + 1 };
  const word = isPunctuationAt(line, at, ',-–—') ? at + 1 : at;
  const start = indexAfter(line, word, 'and', 'or', 'nor', 'but') ?? word;
  const end = indexAfter(line, start, 'sequence') ?? start;
  if (
    end === at ||
    (isAt(line, word, 'plus') && measureAt(line, start)) ||
    (word > at && isAt(line, word, 'so')) ||
    CUES.at(line.words, start, 'otherwise', 'in-that-case', 'followed') ||
    CUES.at(line.words, word, 'otherwise') ||
    (isAt(line, word, 'or') && isFallback(line, pastComma(line, start)))
  )
    return undefined;
  const joint = isAt(line, word, 'or') ? 'or' : isAt(line, word, 'nor') ? 'nor' : start > word ? 'and' : 'comma';
  return {
    value: { joint: end > start && joint === 'comma' ? 'and' : joint, apart: word > at || end > start },
    end: end > word ? pastComma(line, end) : end,
  };
}

/**
 * Whether a further verb belongs to the inner clause: "checks that it is signed and *dated*", but not "checks that it
 * is signed and *files* it".
 */
function staysInside(
  line: SentenceReader,
  last: Clause,
  next: Parsed<Clause>,
  { joint, apart }: Pick<Conjunct, 'joint' | 'apart'>,
  { setting, marker, subject, gap }: ClauseContext,
  opensWithSubject: boolean,
): boolean {
  const { verb, independent, atom } = next.value;
  // "If it is torn, dirty or wet": the comma does not end the clause.
  const isListed =
    (atom.kind === 'state' || verb.passive || (setting === 'relative' && endsAtVerb(last.atom))) &&
    !atom.text.includes(' ') &&
    (isAt(line, next.end, 'and', 'or') || isPunctuationAt(line, next.end, ','));
  // "That they are kept, guarded*, and disposed of*."
  if (setting === 'content' && verb.bare && verb.passive && last.verb.passive && last.verb.bare && !independent)
    return true;
  // "That process, store, or send it": the last verb of the list has what they share.
  if (
    isListed ||
    (setting === 'relative' &&
      apart &&
      joint !== 'comma' &&
      !last.atom.text.includes(' ') &&
      isPunctuationAt(line, last.verb.head - 1, ','))
  )
    return true;
  // "Are passed to an assessor, who inspects them, and are settled": the assessor is not settled.
  const isRelative = subject?.kind === 'mention' && subject.antecedent !== undefined;
  if (setting === 'main' && isRelative && independent && apart) return false;
  // "Takes the lock, which only one can hold*, and checks* it": a verb with a tense of its own is the outer clause's.
  if (setting === 'main' && gap && apart && !independent && verb.bare && !last.verb.bare) return false;
  if (setting === 'main')
    return !(isRelative && apart && !independent && verb.passive && !verb.bare && !last.verb.passive);
  if (setting === 'fronted')
    return (
      joint !== 'comma' &&
      !(independent && isAt(line, indexOf(line, atom) - 1, 'sequence') && apart) &&
      (!apart || isPunctuationAt(line, next.end, ',')) &&
      (independent || atom.tense !== 'order' || verb.tense === last.verb.tense)
    );
  if (apart || MARKERS.at(line.words, next.end, 'if', 'unless')) return false;
  // "Is started when it is sent and *stopped when* the reply comes."
  if (!independent && marker && MARKERS.at(line.words, verb.head + 1)?.name === marker) return false;
  // An infinitive has no subject of its own, so a clause with one is beside it.
  if (independent)
    return setting !== 'relative' && setting !== 'aside' && !(setting === 'content' && !opensWithSubject);
  // "Must pick the data to be saved and *define* a period."
  if (
    setting === 'content' &&
    !opensWithSubject &&
    last.verb.passive &&
    verb.bare &&
    hasForm(line, verb.head, 'VB', 'VBP', 'VBZ')
  )
    return false;
  // "Make sure it is running and *call* her", "wait for it to clear and *leave* a note": the order goes on.
  const isFurtherOrder =
    setting === 'content' &&
    hasForm(line, 0, 'VB') &&
    verb.bare &&
    hasForm(line, verb.head, 'VB', 'VBP') &&
    roleOf(atom, 'object') !== undefined;
  const isAwaitedAlone =
    !roleOf(last.atom, 'object') && subject !== undefined && isAt(line, indexOf(line, subject) - 1, 'for');
  if (isFurtherOrder && (isAwaitedAlone || (opensWithSubject && last.verb.tense === 'progressive'))) return false;
  const form = (one: VerbGroup): boolean => hasForm(line, one.head, 'VBZ');
  // "Stops waiting and goes on", "waits until it is free and takes it".
  const isTensed =
    verb.bare &&
    last.verb.bare &&
    (last.verb.tense === 'participle'
      ? form(verb) || (hasForm(line, verb.head, 'VB', 'VBP') && !verb.passive && roleOf(atom, 'object'))
      : form(verb) && hasForm(line, last.verb.head, 'VBG', 'VB'));
  const isAction = atom.kind === 'event' && !atom.passive && !atom.senses.includes('stative') && roleOf(atom, 'object');
  const isAwaited = marker === 'until' || mentionAs(atom, 'object')?.pronoun === 'it';
  // "Waits until a pilot has boarded and is then admitted."
  const isLater =
    marker === 'until' && last.verb.tense === 'perfect' && verb.tense === 'present' && !verb.bare && verb.passive;
  // In "decides that a refund is justified and notifies her", the refund is not what notifies.
  const isAboutOtherSubject =
    setting === 'content' && opensWithSubject && (last.verb.copula || last.verb.passive) && isAction && verb.bare;
  if (
    isTensed ||
    isAboutOtherSubject ||
    isLater ||
    (setting === 'trailing' && (last.verb.copula || last.verb.passive) && isAction && isAwaited)
  )
    return false;
  // "Finds the berths that fit and *shows* them": the verbs of one subject agree in number.
  if (setting === 'relative' && verb.bare && last.verb.bare && form(verb) && hasForm(line, last.verb.head, 'VBP'))
    return false;
  const isNear = verb.head - last.verb.head <= 3 && !roleOf(last.atom, 'object') === !last.verb.passive;
  const parent = line.words[verb.head]?.head ?? -1;
  const isOuter = joint !== 'or' && parent >= 0 && parent < last.verb.head && line.words[verb.head]?.label === 'conj';
  return (
    atom.kind !== 'event' || isNear || (!isOuter && (form(verb) === form(last.verb) || !verb.bare || !last.verb.bare))
  );
}

/** "Any teacher may claim, and *so may the head*": the same is said of a further subject. */
function likewiseAt(line: SentenceReader, at: number, last: Clause): Parsed<Clause> | undefined {
  const isSaid = isAt(line, at - 1, 'so', 'nor') && (hasForm(line, at, 'MD') || isAt(line, at, 'be', 'do'));
  const noun = isSaid ? line.nounPhraseAt(at + 1, 'subject') : undefined;
  if (!noun || !isEnd(line, noun.end)) return undefined;
  const roles = last.atom.roles.map((role) => (role.filler === last.subject ? roleFor(role.name, noun.value) : role));
  const atom = { ...last.atom, ...wordingOf(line, at, noun.end), at: (line.words[at] as Lexeme).span, roles };
  return { value: { ...last, atom, subject: noun.value, independent: true }, end: noun.end };
}

function conjunctAt(
  line: SentenceReader,
  at: number,
  last: Clause,
  opening: ClauseContext,
): Parsed<Clause> | undefined {
  // In "…is free and, *if it is*, marks it", the "if" is the next verb's.
  const repeated =
    opening.setting === 'main' || (isPunctuationAt(line, at - 1, ',') && isAt(line, at - 2, 'and', 'or'))
      ? at
      : (indexAfter(line, at, 'if', 'that', 'whether') ?? at);
  // "To erect it and *to* inspect it."
  const isInfinitive =
    opening.setting === 'content' &&
    !last.independent &&
    hasForm(line, last.verb.head, 'VB') &&
    isAt(line, at, 'to') &&
    hasForm(line, at + 1, 'VB');
  const start = isInfinitive ? at + 1 : line.startsClause(repeated) ? repeated : at;
  const shared = { ...opening, subject: last.subject, previous: last };
  const isSaid = last.verb.copula || (last.verb.passive && opening.setting !== 'main');
  const further = isSaid ? furtherPredicateAt(line, start, last, shared) : undefined;
  const isNoun = further?.value.atom.kind === 'state' && further.value.atom.predicate === '';
  return likewiseAt(line, at, last) ?? clauseAt(line, start, shared, last.verb) ?? (isNoun ? undefined : further);
}

export function chainFrom(line: SentenceReader, first: Parsed<Clause>, opening: ClauseContext): Parsed<Frame> {
  const conjuncts: Conjunct[] = [{ joint: 'and', apart: false, clause: first.value }];
  let { end, value: last } = first;
  let rest: Operand | undefined;
  for (let joint = jointAt(line, end); joint && !rest; joint = jointAt(line, end)) {
    const next = conjunctAt(line, joint.end, last, opening);
    if (next && staysInside(line, last, next, joint.value, opening, first.value.independent)) {
      conjuncts.push({ ...joint.value, clause: next.value });
      ({ end, value: last } = next);
      continue;
    }
    // A further "if" is a case of its own, and is left to the sentence.
    const isCase =
      MARKERS.at(line.words, joint.end, 'if') !== undefined &&
      !(isPunctuationAt(line, joint.end - 1, ',') && isAt(line, joint.end - 2, 'and', 'or'));
    const fronted =
      opening.setting === 'main' && !isCase
        ? line.frontedAt(joint.end, { ...opening, subject: last.subject, previous: last }, last.verb)
        : undefined;
    if (!fronted) break;
    rest = { joint: joint.value.joint, loose: true, frame: fronted.value };
    ({ end } = fronted);
  }
  // "Either signs it and files it*, or* leaves" has two steps in its first case.
  const isEither = first.value.atom.marks.includes('either');
  const operands = shareComplements(conjuncts).map(({ joint, apart, clause }) => ({
    joint,
    loose: clause.independent || (isEither && apart),
    frame: frameOf(clause, line),
  }));
  return { value: joinConjuncts(rest ? withLast(operands, rest) : operands), end };
}

const indexOf = ({ words }: SentenceReader, { span }: Wording): number =>
  words.findIndex((word) => word.span.start === span.start);
