// How an extension says which step it leaves: "3a", "E1 (step 3)", "At step 3, …".

import type { Passage } from '../../documents/document.js';
import { MARKERS } from '../lexicon/connectives.js';
import { FLOW, STEP_TAG } from '../lexicon/flow.js';
import { type Element, type Sentence, sentencesIn } from './layout.js';
import { wordsOf } from './sentences.js';

/** "3a" or "2-3a", where the last number is that of the step. */
export const NUMBER = /^(?:\d+[-–])?(\d+)\.?[a-z]\.?$/;

/** "*a" may happen at any step. */
export const ANY_STEP = /^\*[a-z]$/;

/** The "3.1" of a list's item, where extensions are numbered from their step. */
const DOTTED = /^(\d+)\.\d+$/;

/** The "3A" or "3a." that opens a title. */
const LETTERED = /^(\d+)(?:\p{Lu}\b|\p{Ll}[.:)] )/u;

/** "E1.2", a step of the extension E1. */
export const SUB_STEP = /^\p{Lu}{1,3}-?\d+\.\d/u;

/** "A1", "E2:", "AF-3", "08.EX.1", "2A", "2a." */
export const LABEL = /^(?:(?:\p{Lu}{1,3}-?|[\d.]+\.\p{Lu}{1,3}\.?)\d+|\d+\p{Lu}|\d+\p{Ll}(?=[.:)] \p{L}))\b/u;

/** The step that a title or a sentence starts from: "At step 5, …", "Lost card (in step 3)". */
export function stepNamedIn({ text }: Passage): string | undefined {
  const words = wordsOf(text);
  const opens = (at: number): boolean =>
    at === 0 ||
    MARKERS.at(words, at - 1, 'if') !== undefined ||
    FLOW.at(words, at - 1, 'branching') !== undefined ||
    !/^\p{L}+$/u.test(words[at - 1]?.lower ?? '');
  const tagged = words.slice(0, 5).flatMap(({ lower }) => STEP_TAG.exec(lower)?.[1] ?? []);
  return (
    tagged[0] ??
    words
      .flatMap((_, at) => words[(opens(at) && FLOW.at(words, at, 'origin')?.end) || -1]?.lower.match(/^\d+/)?.[0] ?? [])
      .at(0)
  );
}

/** How many words open a sentence with "At step 5," or "E1.2". The place of its branch says that already. */
export function originLength({ text }: Passage): number {
  const words = wordsOf(text);
  const label = LABEL.exec(text)?.[0];
  const placed = label === undefined ? undefined : /^\S+ \([^()]*\d\)(?= \p{L})/u.exec(text)?.[0];
  const own = label === undefined ? 0 : Math.max(1, wordsOf(placed ?? label).length);
  if (own > 0 && words.length > own + 1) return /^\p{L}/u.test(words[own]?.lower ?? '') ? own : own + 1;
  const end = FLOW.at(words, 0, 'origin')?.end ?? -1;
  return /^\d/.test(words[end]?.lower ?? '') && /^[,:]$/.test(words[end + 1]?.lower ?? '') ? end + 2 : 0;
}

/** The elements of one extension, under the number, tag or heading that opens it. */
export interface ExtensionDraft {
  readonly label?: string | undefined;
  readonly heading?: Passage;
  readonly elements: readonly Element[];
}

export function stepOf({ label = '', heading, elements }: ExtensionDraft): string {
  const passages = [...(heading ? [heading] : []), ...sentencesIn(elements).map(({ passage }) => passage)].slice(0, 2);
  const number = [label, passages[0]?.text ?? ''].flatMap(
    (text) => (NUMBER.exec(text) ?? LETTERED.exec(text))?.[1] ?? [],
  );
  return [...number, ...passages.flatMap((one) => stepNamedIn(one) ?? [])][0] ?? DOTTED.exec(label)?.[1] ?? '';
}

export const isOnlyLabel = ({ passage: { text } }: Sentence): boolean =>
  LABEL.test(text) && !/\p{L}/u.test(text.replace(LABEL, '').replace(/\(.*\)/, ''));
