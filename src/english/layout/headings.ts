// What a heading says of the text under it.
import type { Block, Passage } from '../../documents/document.js';
import type { Caption } from '../frames/frame.js';
import { AMBIGUOUS_CAPTIONS, CAPTIONS } from '../lexicon/connectives.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { wordsOf } from './sentences.js';

export function captionOf({ text }: Passage): Caption | undefined {
  const words = wordsOf(text.replace(/\W+$/, ''));
  const isTitle = !text.includes(':') && AMBIGUOUS_CAPTIONS.at(words, 0)?.end === words.length;
  const caption = isTitle ? undefined : CAPTIONS.at(words, 0);
  // "Basic flow of events", "Alternative flows and exceptions"
  const isFlow =
    caption !== undefined && caption.end > 1 && (caption.name === 'steps' || caption.name === 'extensions');
  return caption?.end === words.length || (isFlow && !/\d/.test(text)) ? caption?.name : undefined;
}

export type Heading = Extract<Block, { kind: 'heading' }>;

/** The nearest heading above it that is of a higher level. */
export const parentOf = (heading: Heading, headings: readonly Heading[]): Heading | undefined =>
  headings.findLast(({ level, title }) => level < heading.level && title.span.start < heading.title.span.start);

/** How many words open a title such as "Alternative flow 2: No stock", which heads just one extension. */
export function extensionNameIn({ text }: Passage): number {
  const words = wordsOf(text);
  const end = CAPTIONS.at(words, 0, 'extensions')?.end ?? 0;
  const isNamed =
    end > 0 &&
    /^(\p{L}?\d+\p{L}?|\p{L})$/u.test(words[end]?.lower ?? '') &&
    /^[^\p{L}\d]/u.test(words[end + 1]?.lower ?? '');
  return isNamed ? end + 2 : 0;
}

export function isAmongExtensions(heading: Heading, headings: readonly Heading[]): boolean {
  const parent = parentOf(heading, headings);
  return extensionNameIn(heading.title) > 0 || (parent !== undefined && captionOf(parent.title) === 'extensions');
}

/** The number of a heading such as "Step 2" or "Phase B: Testing". */
export function stageOf({ text }: Passage): string | undefined {
  const words = wordsOf(text);
  const number = words[CAPTIONS.at(words, 0, 'stage')?.end ?? -1];
  return number && (/^(\d.*|\p{L})$/u.test(number.lower) || NUMBERS.at([number], 0))
    ? (NUMBERS.at([number], 0)?.name ?? number.lower)
    : undefined;
}
