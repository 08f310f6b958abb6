// A clause that describes the noun before it: "the form *that she signed*", "a request *sent to the head*".
import { lazy } from '../../source/memo.js';
import { MARKERS, WEAK_MARKERS } from '../lexicon/connectives.js';
import { DETERMINERS, PARTITIVES, POSSESSIVES } from '../lexicon/function-words.js';
import type { Frame, Mention } from './frame.js';
import { joinFrames } from './junctions.js';
import { measureAt, timesAt } from './measures.js';
import { isParticiple, isPlaceName, mentionAt } from './mentions.js';
import { prepositionEnd } from './roles.js';
import type { ClausePosition, Parsed, PhrasePosition, SentenceReader } from './sentence-reader.js';
import { hasForm, indexAfter, isAt, isEnd, isTagged, nextPause, pastComma } from './sentence-reader.js';
import { standIn } from './stand-ins.js';
import { verbGroupAt } from './verb-groups.js';
import { mentionsIn } from './walk.js';

export const isChannelOrOccasion = ({ senses }: Mention): boolean =>
  senses.includes('channel') || senses.includes('occasion');

export function relativeAt(
  line: SentenceReader,
  at: number,
  head: Mention,
  setting: ClausePosition,
): Parsed<Frame> | undefined {
  const whose = indexAfter(line, at, 'whose');
  const owned = whose === undefined ? undefined : mentionAt(line, whose);
  if (owned?.value.kind === 'mention') {
    const possessor = standIn(line, at, at + 1, head);
    return line.clausesAt(owned.end, { setting, subject: { ...owned.value, determiner: 'definite', possessor } });
  }
  const preposed = prepositionEnd(line, at);
  const isPreposed = preposed !== undefined && isAt(line, preposed, 'relative') && !isAt(line, preposed, 'that');
  if (isPreposed || (setting !== 'relative' && isAt(line, at, 'where')))
    return line.clausesAt(isPreposed ? preposed + 1 : at + 1, { setting });
  const start = indexAfter(line, at, 'relative');
  // After a comma, a "that" before a noun points at it: "if one is free, that clerk signs".
  if (
    start === undefined ||
    (setting !== 'relative' && isAt(line, at, 'that') && !verbGroupAt(line, start)?.value.finite)
  )
    return undefined;
  const stand = standIn(line, at, start, head);
  const pronoun: Mention =
    start > at + 1
      ? {
          ...stand,
          determiner:
            PARTITIVES.at(line.words, at, 'no')?.name ??
            (DETERMINERS.at(line.words, at, 'indefinite') ? 'any' : 'each'),
          partitive: true,
        }
      : stand;
  if (verbGroupAt(line, start)?.value.finite) return line.clausesAt(start, { setting, subject: pronoun });
  return line.startsClause(start) ? line.clausesAt(start, { setting, gap: pronoun }) : undefined;
}

/** "anyone *whose pass has expired or whose suit is torn*" */
export function relativesAt(line: SentenceReader, at: number, head: Mention): Parsed<Frame> | undefined {
  const first = relativeAt(line, at, head, 'relative');
  const joint = first ? pastComma(line, first.end) : at;
  const next = first && indexAfter(line, joint, 'and', 'or');
  const isRepeated = next && line.words[next]?.lower === line.words[at]?.lower;
  const rest = isRepeated ? relativesAt(line, next, head) : undefined;
  return first && rest
    ? { value: joinFrames(isAt(line, joint, 'or') ? 'or' : 'and', [first.value, rest.value]), end: rest.end }
    : first;
}

/** "a request *sent to the head*", "a pallet *weighing over a tonne*", "the gems *you need*" */
export function reducedRelativeAt(
  line: SentenceReader,
  at: number,
  head: Mention,
  place: PhrasePosition,
): Parsed<Frame> | undefined {
  // It is tried after every noun, and seldom gets as far as needing this.
  const stand = lazy(() => standIn(line, at, at, head));
  const isContact = isTagged(line, at, 'PRON') && hasForm(line, at, 'PRP') && line.startsClause(at);
  if (isContact && line.words[at]?.head !== -1 && isRelativeSubject(line, at))
    return line.clausesAt(at, { setting: 'relative', gap: stand() });
  // "The form *the customer signed* is scanned": a verb follows, so the clause is no main one.
  const opens = DETERMINERS.at(line.words, at, 'definite', 'indefinite') ?? POSSESSIVES.at(line.words, at);
  const isLoose = place === 'subject' && opens && head.attachments.length === 0;
  // "Lists the questions *the panel will ask*": after a verb, the parser is the only guide.
  const inner = place === 'object' && opens && line.startsClause(at) ? mentionAt(line, at) : undefined;
  if (inner && isRelativeSubject(line, inner.end - 1)) {
    const said = line.clausesAt(at, { setting: 'relative', gap: stand() });
    if (said && mentionsIn(said.value).includes(stand())) return said;
  }
  const doer = isLoose ? line.nounPhraseAt(at, 'plain') : undefined;
  const contact = doer && line.clausesAt(doer.end, { setting: 'relative', subject: doer.value, gap: stand() });
  if (contact && hasForm(line, contact.end, 'VBZ', 'VBP', 'MD') && mentionsIn(contact.value).includes(stand()))
    return contact;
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
    !(WEAK_MARKERS.at(line.words, verb, 'provided') && isTagged(line, verb + 1, 'DET', 'PRON')) &&
    (place === 'subject' ||
      !isEnd(line, nextPause(line, verb)) ||
      verb + 1 < nextPause(line, verb) ||
      head.determiner === 'definite');
  // "Anything *rusty*"
  const isAnything = head.pronoun === 'anything' || head.pronoun === 'nothing';
  const isAlone = isAnything && prepositionEnd(line, verb + 1) === undefined && !mentionAt(line, verb);
  const isQualified =
    isTagged(line, verb, 'ADJ') &&
    (prepositionEnd(line, verb + 1) !== undefined || isAlone) &&
    !isAt(line, verb, 'examples', 'other', 'else') &&
    !timesAt(line, verb) &&
    !measureAt(line, verb) &&
    !MARKERS.at(line.words, verb);
  const isDenied =
    (verb > at && isAt(line, at, 'not') && isTagged(line, verb, 'PROPN', 'ADP')) ||
    (place === 'subject' && isPlaceName(line, at));
  if (place === 'plain' || !(isOngoing || isDone || isQualified || isDenied)) return undefined;
  const own =
    isQualified && isAlone && verbGroupAt(line, verb + 2) && isAt(line, verb + 1, 'and') ? line.upTo(verb + 1) : line;
  return own.clausesAt(at, { setting: 'relative', subject: stand(), elided: isQualified || isDenied });
}

/** Whether the parser hangs the clause of this subject on a noun before it. */
function isRelativeSubject({ words }: SentenceReader, subject: number): boolean {
  const verb = words[words[subject]?.head ?? -1];
  return verb !== undefined && verb.head >= 0 && verb.head < subject && verb.label.startsWith('acl');
}
