// A description is a frame, in which a stand-in takes the place of the noun that it describes.
import type { Comparison, Measure, Mention, State } from './frame.js';
import { pronounMention } from './mentions.js';
import { type Parsed, type SentenceReader, wordingOf } from './sentence-reader.js';
import { roleFor } from './walk.js';

/** The fields of a clause that only says that something is so. */
export const PLAINLY = { tense: 'present', negated: false, marks: [], remarks: [] } as const;

/** What a relative clause has in place of the noun that it describes. */
export function standIn(line: SentenceReader, from: number, to: number, head: Mention): Mention {
  const word = pronounMention(line, Math.min(from, line.words.length - 1), to, 'this');
  // Where the clause has no "that" or "who", the stand-in gets an empty span just before the clause.
  const span = from === to ? { start: word.at.start - 1, end: word.at.start - 1 } : word.span;
  return { antecedent: head.at, ...word, span, at: span, plural: head.plural };
}

export function describingState(
  line: SentenceReader,
  from: number,
  { value: { span, word } }: Parsed<Mention>,
  head: Mention,
): State {
  const roles = [roleFor('subject', standIn(line, from, from, head))];
  return {
    kind: 'state',
    ...wordingOf(line, from, from + 1),
    ...PLAINLY,
    at: span,
    roles,
    predicate: word,
    senses: [],
  };
}

export function describingComparison(
  line: SentenceReader,
  from: number,
  { value: limit, end }: Parsed<Measure>,
  head: Mention,
): Parsed<Comparison> {
  const roles = [roleFor('subject', standIn(line, from, from, head))];
  return {
    value: { kind: 'comparison', ...wordingOf(line, from, end), ...PLAINLY, at: limit.span, roles, limit },
    end,
  };
}
