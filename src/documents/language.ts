// A text in another language would give no step and no fault, and so would pass every check.
import { InputError } from '../source/finding.js';
import type { Block, Document, Passage } from './document.js';

/** Common in English, and not in other languages. "A", "in", "is", "to" and "of" are all words elsewhere. */
const ENGLISH =
  /^(the|and|if|when|then|with|from|that|this|it|its|are|be|not|must|shall|should|each|you|your|they|after|before|until)$/i;
/** English prose has a third of its words from that list. */
const ENGLISH_SHARE = 0.08;
/** A few words say too little: "Drain tank" might be anything. */
const FEWEST_WORDS = 5;
/** How far behind the likeliest language English must be. A terse checklist is often a close call. */
const MARGIN = 0.85;
const SAMPLE_LENGTH = 20_000;

function* passagesIn(blocks: readonly Block[]): Generator<Passage> {
  for (const block of blocks) {
    if (block.kind === 'heading') yield block.title;
    if (block.kind === 'paragraph') yield* block.sentences;
    if (block.kind === 'table') for (const row of block.rows) yield* row;
    if (block.kind === 'list') for (const item of block.items) yield* passagesIn(item.blocks);
  }
}

/** The first words of a document, without its code and addresses. */
function sampleOf({ blocks }: Document): string[] {
  const words: string[] = [];
  for (const { text, literals } of passagesIn(blocks)) {
    for (const { 0: word, index } of text.slice(0, SAMPLE_LENGTH).matchAll(/[\p{L}\p{M}']+/gu))
      if (!literals.some(({ start, end }) => start <= index && index < end)) words.push(word);
    if (words.length > SAMPLE_LENGTH) break;
  }
  return words;
}

export async function checkEnglish(document: Document): Promise<void> {
  const words = sampleOf(document);
  const sample = words.join(' ');
  // Nearly every English text ends here, before the detector is loaded.
  if (words.filter((word) => ENGLISH.test(word)).length >= words.length * ENGLISH_SHARE) return;
  const isLatin = /\p{Script=Latin}/u.test(sample);
  if (isLatin && new Set(words).size < FEWEST_WORDS) return;
  const { eld } = await import('eld/small');
  const result = eld.detect(sample);
  const scores = result.getScores();
  if (!result.language || (scores.en ?? 0) >= (scores[result.language] ?? 0) * MARGIN) return;
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(result.language);
  throw new InputError(
    `it is not English: it looks like ${name}`,
    undefined,
    'plainspec reads only English, so translate it first.',
  );
}
