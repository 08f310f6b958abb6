// Phrases that are joined by "and", "or" and commas.

import type { Coordination, Measure, Mention, RoleFiller } from './frame.js';
import { bareMention, isParticiple, qualityAt } from './mentions.js';
import {
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  pastComma,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';

type Member = (at: number) => Parsed<Mention | Measure> | undefined;

/** Members between commas count only if a conjunction comes before the last. */
export function coordinationAt(
  line: SentenceReader,
  from: number,
  member: Member,
  admits: (at: number, next: Parsed<Mention | Measure>, isListing: boolean) => boolean,
): Parsed<RoleFiller> | undefined {
  const opened = indexAfter(line, from, 'either', 'neither');
  const correlated = opened === undefined ? undefined : coordinationAt(line, opened, member, admits);
  // Writers put "or" after "neither" too.
  if (correlated?.value.kind === 'coordination')
    return isAt(line, from, 'neither')
      ? { ...correlated, value: { ...correlated.value, conjunction: 'nor' } }
      : correlated;
  const first =
    opened !== undefined && isAt(line, from, 'neither') && !isTagged(line, opened, 'NOUN') && !isAt(line, opened, 'of')
      ? undefined
      : member(from);
  if (!first) return undefined;
  let whole: Parsed<RoleFiller> = first;
  const members = [first.value];
  for (let { end } = first; ; ) {
    const joint = pastComma(line, end);
    const start =
      indexAfter(line, joint, 'and', 'or', 'nor') ?? (isPunctuationAt(line, joint, '/') ? joint + 1 : joint);
    const next = start > end ? member(start) : undefined;
    if (!next || !admits(start, next, members.length > 1 && whole === first) || (whole !== first && start === joint))
      return whole;
    members.push(next.value);
    ({ end } = next);
    const conjunction: Coordination['conjunction'] = isAt(line, joint, 'nor')
      ? 'nor'
      : isAt(line, joint, 'and')
        ? 'and'
        : 'or';
    if (start > joint)
      whole = {
        value: { kind: 'coordination', ...wordingOf(line, from, end), conjunction, members: [...members] },
        end,
      };
  }
}

/** "new, worn or broken" */
export const qualitiesAt = (line: SentenceReader, at: number): Parsed<RoleFiller> | undefined =>
  coordinationAt(
    line,
    at,
    (start) => qualityAt(line, start),
    // In "is made safe and *placed in the bin*", a second verb follows.
    (start, { end }) =>
      !line.nounPhraseAt(end, 'object') &&
      !(
        isAt(line, start - 1, 'and') &&
        isParticiple(line, start) &&
        !isParticiple(line, at) &&
        isTagged(line, end, 'ADP')
      ),
  );

/** Single words that end the sentence, whatever their classes: "pass, fail or inconclusive". */
export function wordListAt(line: SentenceReader, at: number): Parsed<Coordination> | undefined {
  const word = (start: number): Parsed<Mention> | undefined =>
    isTagged(line, start, 'ADJ', 'NOUN', 'PROPN', 'VERB', 'ADP', 'ADV', 'INTJ')
      ? { value: { ...bareMention(line, start, start, start + 1), adjectival: true }, end: start + 1 }
      : undefined;
  const list = coordinationAt(line, at, word, () => true);
  return list?.value.kind === 'coordination' && isEnd(line, list.end)
    ? { value: list.value, end: list.end }
    : undefined;
}
