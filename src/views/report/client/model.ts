// The page's data, which never changes, and the one thing that does: what is selected.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Reading, SentenceReference } from '../../../compiler/answers/answer.js';
import { sentenceNamer } from '../../../compiler/answers/places.js';
import { namesIn } from '../../../compiler/wording.js';
import { groupBy } from '../../../source/collections.js';
import type { Finding } from '../../../source/finding.js';
import { Lines } from '../../../source/position.js';
import { sentenceIndex } from '../../../source/sentences.js';
import { excerpt, type Span } from '../../../source/span.js';
import { pageData } from '../../page/client/data.js';
import type { ReportData } from '../data.js';

export const data = pageData<ReportData>();
export const { text, sentences, things, decisions, findings } = data.result;
export const lines = new Lines(text);

/** A thing's index, by its name in the specification. */
export const thingIndex = new Map(things.map(({ id }, i) => [id, i]));

const names = namesIn(data.result);
const namesakes = groupBy(things, ({ name }) => [name]);

/**
 * A thing in the author's words. Where several things have the same words, its name in the specification follows in
 * brackets.
 */
export function nameOf(id: string): string {
  const name = names(id);
  return thingIndex.has(id) && (namesakes.get(name)?.length ?? 0) > 1 && name !== id ? `${name} (${id})` : name;
}

/** How an entry of the answers file names the sentence at a span. */
export const entryFor = sentenceNamer(data.result);

/** The sentence that such an entry names, if the text still has it. */
export const sentenceNamed = ({ sentence, occurrence }: SentenceReference): Span | undefined =>
  sentences.find(({ span }) => excerpt(text, span) === sentence && entryFor(span).occurrence === occurrence)?.span;

const corrections = new Map(data.result.corrections?.map((one) => [one.span.start, one]));

/** The correction that a sentence was compiled with. */
export const correctionOf = (sentence: Span): Reading | undefined => corrections.get(sentence.start);

/** It marks words that bear on a sentence's logic, and were not read. */
export const isUnread = (finding: Finding | undefined): boolean => finding?.code === 'partly-understood';

export const lineOf = ({ start }: Span): number => lines.positionOf(start).line;

/** Each part is an index into its list. */
export interface Selection {
  readonly sentence?: number;
  readonly decision?: number;
  readonly thing?: number;
  /** A line of the specification. */
  readonly line?: number;
  /** Where to scroll the document, if not to the sentence. */
  readonly span?: Span;
}

export const placed = (span: Span): Selection => ({ span, sentence: sentenceIndex(sentences, span) });

export function decided(decision: number): Selection {
  const one = decisions[decision];
  const chosen = one?.candidates.find(({ verdict }) => verdict === 'chosen');
  return one ? { ...placed(one.span), decision, thing: thingIndex.get(chosen?.thing ?? '') } : {};
}

export const Selecting = createContext<(selection: Selection, reveal?: boolean) => void>(() => {});

/** With `reveal`, a narrow screen turns to the document. */
export const useSelect = (): ((selection: Selection, reveal?: boolean) => void) => useContext(Selecting);
