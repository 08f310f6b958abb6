// From a sentence to its dependency trees: tokenise, tag, parse and label.
import { locate, type Passage } from '../../documents/document.js';
import type { Span } from '../../source/span.js';
import type { Tree, Word } from '../tree.js';
import { search } from './beam.js';
import { STEPS } from './features.js';
import { label } from './labeller.js';
import { lemma } from './lemma.js';
import type { Model } from './model.js';
import { NAME, plain, spellings } from './spelling.js';
import { NO_SECOND_GAP, tag } from './tagger.js';
import { NO_TAG, tagOf } from './tags.js';
import { type Token, tokenise } from './tokenise.js';
import { observe } from './traits.js';
import { type Skeleton, skeletonOf } from './transitions.js';

export { type Model, wordClasses } from './model.js';

const MOST_TREES = 4;
const A_NAME = { pos: 'PROPN', form: 'NNP' };

/** The classes that some words are known to have, by their place in the sentence. */
export type Pins = ReadonlyMap<number, Pick<Word, 'pos' | 'form'>>;

/** Trees that differ only in where their punctuation hangs are one reading. */
const reading = ({ heads, tags }: Skeleton): string =>
  tags.map(({ pos, id }, at) => (pos === 'PUNCT' ? '' : `${id}:${heads[at]}`)).join();

/** Parses words that are already split. `place` says where each stands in the document. */
export function parseTokens(
  tokens: readonly Token[],
  model: Model,
  place: (token: Token) => Span,
  pins: Pins = new Map(),
): Tree[] {
  if (tokens.length === 0) return [{ words: [], behind: 0 }];
  const seen = spellings(tokens.map(({ text, literal }) => (literal ? NAME : text)));
  const traits = observe(model.lexicon, seen);
  const tagged = tag(model.tagger, traits).map((word, at) => {
    const known = tokens[at]?.literal ? A_NAME : pins.get(at);
    return known ? { ...word, first: tagOf(known.pos, known.form), second: NO_TAG, gap: NO_SECOND_GAP } : word;
  });

  const wordsOf = (skeleton: Skeleton): Word[] => {
    const labels = label(model.labeller, traits, skeleton);
    return tokens.map((token, index) => {
      const tag = skeleton.tags[index] ?? NO_TAG;
      return {
        index,
        text: token.text,
        lemma: seen[index] === NAME ? token.text.toLowerCase() : lemma(model.lexicon, plain(token.text), tag),
        span: place(token),
        pos: tag.pos,
        form: tag.form,
        head: skeleton.heads[index] ?? -1,
        label: labels[index] ?? 'dep',
      };
    });
  };

  const finals = search(model.parser, tagged);
  const trees = new Map<string, Tree>();
  for (const final of finals) {
    const skeleton = skeletonOf(final);
    const key = reading(skeleton);
    if (trees.has(key)) continue;
    let words: Word[] | undefined;
    trees.set(key, {
      behind: ((finals[0]?.score ?? 0) - final.score) / STEPS,
      get words() {
        words ??= wordsOf(skeleton);
        return words;
      },
    });
    if (trees.size === MOST_TREES) break;
  }
  return [...trees.values()];
}

/** One to four readings, best first. Each is labelled when its words are first asked for, so the rest cost little. */
export const parse = (passage: Passage, model: Model, pins?: Pins): Tree[] =>
  parseTokens(tokenise(passage.text, passage.literals), model, (token) => locate(passage, token), pins);
