// The verb that a noun comes from: "approve" for "approval" and for "approver".
import { DOER_ENDINGS, NOUN_ENDINGS, VERB_OF_NOUN } from '../lexicon/derivations.js';
import type { SentenceReader } from './sentence-reader.js';

const SHORTEST_STEM = 3;

function stemsOf(noun: string, endings: readonly (readonly string[])[]): string[] {
  const stems: string[] = [];
  for (const pair of endings) {
    const ending = pair[0] ?? '';
    if (!noun.endsWith(ending) || noun.length - ending.length < SHORTEST_STEM) continue;
    const [stem, tail = ''] = [noun.slice(0, -ending.length), pair[1]];
    stems.push(stem + tail);
    // "Fitting" and "shipper" double the last letter of their verb.
    if (tail === '' && stem.at(-1) === stem.at(-2)) stems.push(stem.slice(0, -1));
  }
  return stems;
}

export function verbBehind(noun: string, { isListed, isVerb }: SentenceReader): string | undefined {
  const stems = stemsOf(noun, NOUN_ENDINGS);
  const long = /(ion|ment|ing)$/.test(noun) ? stems.find(isVerb) : undefined;
  return VERB_OF_NOUN.get(noun) ?? stems.find(isListed) ?? (isListed(noun) ? noun : long);
}

export const verbOfDoer = (noun: string, { isListed }: SentenceReader): string | undefined =>
  stemsOf(noun, DOER_ENDINGS).find(isListed);
