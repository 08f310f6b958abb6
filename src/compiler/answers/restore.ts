import type { Sentence } from '../../english/layout/layout.js';
import type { SentenceOutcome, SentenceResult } from '../../planning/emit/sentences.js';
import type { Plan } from '../../planning/plan.js';
import { groupBy } from '../../source/collections.js';
import { mapSpans } from '../../source/map-spans.js';
import { sentenceIndex } from '../../source/sentences.js';
import { bySpan, contains, type Span } from '../../source/span.js';
import type { Result } from '../result.js';
import type { Correction, Reading } from './answer.js';
import { stemOf } from './places.js';
import { type Change, changeAt, passagesIn, type Revision } from './revision.js';

interface Word extends Span {
  readonly stem: string;
}

const wordsAt = (text: string, { start, end }: Span): Word[] =>
  [...text.slice(start, end).matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map(({ 0: word, index }) => ({
    stem: stemOf(word),
    start: start + index,
    end: start + index + word.length,
  }));

/** Each place at which some words stand in a row. */
const runsOf = (wanted: readonly Word[], words: readonly Word[]): Span[] =>
  words.flatMap(({ start }, at) =>
    wanted.every(({ stem }, i) => words[at + i]?.stem === stem)
      ? [{ start, end: words[at + wanted.length - 1]?.end ?? start }]
      : [],
  );

/** Where the author's sentence has the words of a span of its correction. Their second use there is their second here. */
function counterpartOf(span: Span, change: Change, { original, document }: Revision): Span | undefined {
  const wanted = wordsAt(document.text, span);
  if (wanted.length === 0 || !contains(change.span, span)) return undefined;
  const earlier = runsOf(wanted, wordsAt(document.text, change.span)).filter(({ start }) => start < span.start);
  const runs = runsOf(wanted, wordsAt(original.text, change.written.span));
  return runs[earlier.length % runs.length];
}

/** Words that only a correction has stand for its whole sentence. */
export function restorer(revision: Revision): (span: Span) => Span {
  const { changes } = revision;
  const stretches = changes.map(({ span }) => ({ span: { start: span.start, end: Infinity } }));
  function restored(offset: number, side: keyof Span): number {
    const at = side === 'start' ? offset : offset - 1;
    const last = changes[sentenceIndex(stretches, { start: at, end: at })];
    if (!last) return offset;
    return at < last.span.end ? last.written.span[side] : offset + last.written.span.end - last.span.end;
  }
  return (span) => {
    const start = restored(span.start, 'start');
    if (span.start === span.end) return { start, end: start };
    const change = changeAt(revision, span);
    const isPart = change && !contains(span, change.span);
    return (isPart && counterpartOf(span, change, revision)) || { start, end: restored(span.end, 'end') };
  };
}

export const restore = <Data>(data: Data, revision: Revision): Data =>
  revision.changes.length > 0 ? mapSpans(data, restorer(revision)) : data;

function readingOf(answer: Correction): Reading {
  const credit = answer.by ? { by: answer.by } : {};
  if ('reads' in answer) return { reads: answer.reads, ...credit };
  return 'spec' in answer ? { spec: answer.spec, ...credit } : { use: answer.use, ...credit };
}

function reasonOf(answer: Correction): string {
  const who = answer.by ? `an answer by ${answer.by}` : 'the author';
  if ('reads' in answer) return `${who} says to read it as "${answer.reads}"`;
  return 'spec' in answer ? `${who} gives its specification` : `${who} says that it asks for nothing`;
}

/** What a sentence is, where its rewording has several. */
const USES: readonly SentenceResult['use'][] = ['not-understood', 'step', 'expectation', 'declaration'];

/** One result for each of the author's sentences. */
export function restoreSentences(sentences: readonly SentenceResult[], revision: Revision): SentenceResult[] {
  const back = restorer(revision);
  return [...groupBy(sentences, (one) => [changeAt(revision, one.span) ?? one])].map(([key, parts]) => {
    if (!('answer' in key)) return { ...key, span: back(key.span) };
    const requirement = parts[0]?.requirement;
    return {
      span: key.written.span,
      use: USES.find((use) => parts.some((one) => one.use === use)) ?? 'commentary',
      sure: parts.every(({ sure, use }) => ('reads' in key.answer ? sure : use !== 'not-understood')),
      reason: reasonOf(key.answer),
      ...(requirement !== undefined && { requirement }),
    };
  });
}

/** A decision or a mention is about some very words, so one whose words the author did not write is left out. */
export function restoreResult(result: Result, revision: Revision): Result {
  if (revision.changes.length === 0) return result;
  const isWritten = (span: Span): boolean => {
    const change = changeAt(revision, span);
    return !change || counterpartOf(span, change, revision) !== undefined;
  };
  const things = result.things.map((thing) => ({ ...thing, mentions: thing.mentions.filter(isWritten) }));
  const decisions = result.decisions.filter(({ span }) => isWritten(span));
  return {
    ...restore({ ...result, things, decisions }, revision),
    text: revision.original.text,
    findings: restore(result.findings, revision).toSorted(bySpan),
    sentences: restoreSentences(result.sentences, revision),
    corrections: revision.changes.map(({ answer, written }) => ({ span: written.span, ...readingOf(answer) })),
  };
}

/** Each sentence has the author's passage. Its tree and frames stay as they were read, since the context knows them so. */
export function restoreStages(stages: Plan['stages'], revision: Revision): Plan['stages'] {
  if (revision.changes.length === 0) return stages;
  const results = restoreSentences(
    stages.outcomes.map(({ result }) => result),
    revision,
  );
  const written = new Map(passagesIn(revision.original.blocks).map((one) => [one.span.start, one]));
  const pairs = stages.sentences.map((sentence, i) => ({ sentence, signs: stages.outcomes[i]?.signs ?? [] }));
  const groups = [...groupBy(pairs, (one) => [changeAt(revision, one.sentence.passage.span) ?? one]).values()];
  const sentences = groups.flatMap((group, i) =>
    group.slice(0, 1).map(
      ({ sentence }): Sentence => ({
        ...sentence,
        passage: written.get(results[i]?.span.start ?? -1) ?? {
          ...sentence.passage,
          span: restore(sentence.passage.span, revision),
        },
        frames: { ...sentence.frames, parts: group.flatMap((one) => one.sentence.frames.parts) },
      }),
    ),
  );
  const accounts = results.map((result, i): SentenceOutcome => ({ result, signs: groups[i]?.[0]?.signs ?? [] }));
  return { ...stages, sentences, outcomes: accounts };
}
