// The verb that a noun comes from: "approve" for "approval" and for "approver".
import { DOER_ENDINGS, NOUN_ENDINGS, VERB_OF_NOUN } from '../lexicon/derivations.js';
import type { SentenceReader } from './sentence-reader.js';

const SHORTEST_STEM = 3;

function stemsOf(noun: string, endings: readonly (readonly string[])[]): string[] {
  const fitting = endings.filter((pair) => noun.endsWith(pair[0] ?? ''));
  return fitting.flatMap(([ending = '', tail = '']) => {
    if (noun.length - ending.length < SHORTEST_STEM) return [];
    const stem = noun.slice(0, -ending.length);
    // "Fitting" and "shipper" double the last letter of their verb.
    return [stem + tail, ...(tail === '' && /(.)\1$/.test(stem) ? [stem.slice(0, -1)] : [])];
  });
}

export function verbBehind(noun: string, { isListed, isVerb }: SentenceReader): string | undefined {
  const stems = stemsOf(noun, NOUN_ENDINGS);
  const long = /(ion|ment|ing)$/.test(noun) ? stems.find(isVerb) : undefined;
  return VERB_OF_NOUN.get(noun) ?? stems.find(isListed) ?? (isListed(noun) ? noun : long);
}

export const verbOfDoer = (noun: string, { isListed }: SentenceReader): string | undefined =>
  stemsOf(noun, DOER_ENDINGS).find(isListed);
