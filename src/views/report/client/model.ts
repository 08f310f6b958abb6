// The page's data, which never changes, and the one thing that does: what is selected.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Finding } from '../../../source/finding.js';
import { Lines } from '../../../source/position.js';
import { sentenceIndex } from '../../../source/sentences.js';
import type { Span } from '../../../source/span.js';
import { pageData } from '../../page/client/data.js';
import type { ReportData } from '../data.js';

export const data = pageData<ReportData>();
export const { text, sentences, things, decisions, findings } = data.result;
export const lines = new Lines(text);

/** A thing's index, by its name in the specification. */
export const thingIndex = new Map(things.map(({ id }, i) => [id, i]));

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
