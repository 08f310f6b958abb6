// The one reader of noun phrases: a mention, what follows and describes it, and the mentions that are joined to it.

import { DETERMINERS, PRONOUNS } from '../lexicon/function-words.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import { coordinationAt } from './coordinations.js';
import { describedAt } from './descriptions.js';
import type { Coordination, Measure, Mention, RoleFiller } from './frame.js';
import { unitOf } from './measures.js';
import { isParticiple, mentionAt } from './mentions.js';
import {
  hasForm,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  type PhrasePosition,
  pastComma,
  remark,
  type SentenceReader,
} from './sentence-reader.js';
import { standIn } from './stand-ins.js';
import { verbGroupAt } from './verb-groups.js';
import { membersOf } from './walk.js';

function memberAt(line: SentenceReader, at: number, place: PhrasePosition): Parsed<Mention | Measure> | undefined {
  const first = mentionAt(line, at);
  if (first?.value.kind !== 'mention') return first;
  let { value, end } = first;
  if (ADJECTIVES.at(line.words, end, 'other') && value.pronoun && !isAt(line, end, 'other'))
    [value, end] = [
      { ...value, modifiers: [{ word: 'else', kind: 'adjective', senses: ['other'], span: value.span }] },
      end + 1,
    ];
  // "The repair *itself*" only stresses it.
  if (
    !value.pronoun &&
    place !== 'object' &&
    PRONOUNS.at(line.words, end, 'self')?.end === end + 1 &&
    !isEnd(line, end + 1)
  )
    end++;
  // "to two reviewers *each*"
  if (value.count && DETERMINERS.at(line.words, end, 'each') && isEnd(line, end + 1))
    [value, end] = [{ ...value, remarks: [...value.remarks, remark(line, 'manner', end, end + 1)] }, end + 1];
  // "anyone *younger*"
  const compared =
    (value.pronoun === 'anyone' || value.pronoun === 'anything') &&
    ADJECTIVES.at(line.words, end, 'comparative') &&
    !isAt(line, end + 1, 'than')
      ? line.words[end]
      : undefined;
  if (compared)
    [value, end] = [
      {
        ...value,
        modifiers: [{ word: compared.lower, kind: 'adjective', senses: ['comparative'], span: compared.span }],
      },
      end + 1,
    ];
  const clause =
    (isAt(line, at, 'whoever') && end < line.words.length) ||
    (isAt(line, at, 'whichever') && verbGroupAt(line, end)?.value.finite)
      ? line.clausesAt(end, { setting: 'relative', subject: standIn(line, end, end, value) })
      : undefined;
  if (clause) return { value: { ...value, restrictions: [clause.value] }, end: clause.end };
  const picks =
    value.partitive &&
    (isAt(line, pastComma(line, end), 'who', 'whose') || (isAt(line, end, 'relative') && !line.startsClause(end + 1)));
  const isDefinite =
    value.pronoun && !picks && !['anyone', 'anything', 'nobody', 'nothing', 'these'].includes(value.pronoun);
  while (!isDefinite && end < line.words.length) {
    const longer = describedAt(line, end, value, place);
    if (!longer) break;
    ({ value, end } = longer);
  }
  return { value, end };
}

/** "All system and application passwords" are all passwords: "all system" is no phrase by itself. */
function withSharedHead(phrase: Coordination): Coordination {
  const members = membersOf(phrase);
  const [first, last] = [members[0], members.at(-1)];
  const isCut = ({ plural, senses, pronoun, attachments }: Mention): boolean =>
    !plural && !pronoun && !senses.includes('mass') && attachments.length === 0;
  const isShared =
    first?.determiner === 'all' &&
    last?.determiner === 'bare' &&
    last.plural &&
    last.modifiers.some(({ kind }) => kind === 'noun') &&
    members.length === phrase.members.length &&
    members.slice(0, -1).every(isCut);
  if (!isShared) return phrase;
  const completed = ({ span, text, at, word, modifiers }: Mention): Mention => ({
    ...last,
    span,
    text,
    at,
    modifiers: [...modifiers, { word, kind: 'noun', senses: [], span: at }],
  });
  return {
    ...phrase,
    members: [...members.slice(0, -1).map(completed), last].map((one) => ({ ...one, determiner: 'all' })),
  };
}

/** "No lien or report" is no lien and no report. */
function withSharedDenial(phrase: Coordination): Coordination {
  const [first, ...rest] = phrase.members;
  const isShared =
    phrase.conjunction === 'or' &&
    rest.every((one) => one.kind === 'mention' && one.determiner === 'bare' && !one.pronoun);
  return isShared && first?.kind === 'mention' && first.determiner === 'no'
    ? { ...phrase, conjunction: 'and', members: membersOf(phrase).map((one) => ({ ...one, determiner: 'no' })) }
    : phrase;
}

export function nounPhraseAt(line: SentenceReader, at: number, place: PhrasePosition): Parsed<RoleFiller> | undefined {
  const admits = (start: number, { value, end }: Parsed<Mention | Measure>, isListing: boolean): boolean => {
    // In "to the buyer or the agent, the clerk or the guard reads it", the comma ends the first phrase.
    const isPastClause =
      isAt(line, at - 1, 'and', 'or') && !isPunctuationAt(line, at - 2, ',') && isPunctuationAt(line, start - 1, ',');
    // Before a verb, ", and" opens a clause, unless it ends a list or is set off on both sides.
    const opens =
      isPunctuationAt(line, start - 2, ',') &&
      isTagged(line, start - 1, 'CCONJ') &&
      ((value.kind === 'mention' && value.pronoun) || (!isListing && verbGroupAt(line, end)?.value.finite));
    if (place === 'subject' || place === 'plain') return !isPastClause && !opens;
    const isLoose =
      value.kind === 'mention' ? value.determiner === 'bare' && !value.pronoun : unitOf(value) !== undefined;
    // "The form and *supporting* documents": with no gerund before it, it has none to be joined to.
    const describes =
      hasForm(line, start, 'VBG') &&
      isAt(line, start - 1, 'and', 'or') &&
      !line.words.slice(0, start).some(({ form }) => form === 'VBG');
    const isVerb = isTagged(line, start, 'VERB', 'ADV') && !describes;
    return (
      !line.startsClause(start) &&
      !(isVerb && !isParticiple(line, start)) &&
      (place !== 'inner' || (isLoose && !isPunctuationAt(line, start - 1, ',')))
    );
  };
  const found = coordinationAt(line, at, (start) => memberAt(line, start, place), admits);
  return found?.value.kind === 'coordination'
    ? { ...found, value: withSharedDenial(withSharedHead(found.value)) }
    : found;
}
