// What a heading says of the text under it.
import type { Block, Passage } from '../../documents/document.js';
import type { Caption } from '../frames/frame.js';
import { CAPTIONS } from '../lexicon/connectives.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { wordsOf } from './sentences.js';

export function captionOf({ text }: Passage): Caption | undefined {
  const words = wordsOf(text.replace(/\W+$/, ''));
  const caption = CAPTIONS.at(words, 0);
  // "Basic flow of events", "Alternative flows and exceptions"
  const isFlow =
    caption !== undefined && caption.end > 1 && (caption.name === 'steps' || caption.name === 'extensions');
  return caption?.end === words.length || (isFlow && !/\d/.test(text)) ? caption?.name : undefined;
}

export type Heading = Extract<Block, { kind: 'heading' }>;

/** The nearest heading above it that is of a higher level. */
export const parentOf = (heading: Heading, headings: readonly Heading[]): Heading | undefined =>
  headings.findLast(({ level, title }) => level < heading.level && title.span.start < heading.title.span.start);

export function isAmongExtensions(heading: Heading, headings: readonly Heading[]): boolean {
  const parent = parentOf(heading, headings);
  return parent !== undefined && captionOf(parent.title) === 'extensions';
}

/** The number of a heading such as "Step 2" or "Phase B: Testing". */
export function stageOf({ text }: Passage): string | undefined {
  const words = wordsOf(text);
  const number = words[CAPTIONS.at(words, 0, 'stage')?.end ?? -1];
  return number && (/^(\d.*|\p{L})$/u.test(number.lower) || NUMBERS.at([number], 0))
    ? (NUMBERS.at([number], 0)?.name ?? number.lower)
    : undefined;
}
