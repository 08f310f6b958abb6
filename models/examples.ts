import type { Lexicon } from '../src/english/syntax/lexicon.js';
import { spellings } from '../src/english/syntax/spelling.js';
import { LABELS, tagOf } from '../src/english/syntax/tags.js';
import { observe, type Traits } from '../src/english/syntax/traits.js';
import type { Skeleton } from '../src/english/syntax/transitions.js';
import { augment, variations } from './augment.js';
import type { Random } from './random.js';
import type { Sources } from './sources.js';
import { isProjective, type Sentence } from './treebank.js';
import { buildVocabulary } from './wordnet.js';

const FOLDS = 4;
/** Sentences go into folds in runs, so that most of a document stays together. */
const RUN = 100;

/** A sentence as the model sees it, with the right answers. */
export interface Example extends Skeleton {
  readonly traits: readonly Traits[];
  readonly labels: readonly number[];
  readonly projective: boolean;
}

const exampleOf = (lexicon: Lexicon, sentence: Sentence): Example => ({
  traits: observe(lexicon, spellings(sentence.map(({ text }) => text))),
  tags: sentence.map(({ pos, form }) => tagOf(pos, form)),
  heads: sentence.map(({ head }) => head),
  labels: sentence.map(({ label }) => LABELS.indexOf(label)),
  projective: isProjective(sentence),
});

/** The sentences in folds, each with the new sentences that were made from it. */
export function foldedExamples(lexicon: ReadonlyMap<string, string>, sources: Sources, random: Random): Example[][] {
  const stock = { ...buildVocabulary(lexicon), random };
  return Array.from({ length: FOLDS }, (_, fold) => {
    const share = (sentences: readonly Sentence[]): Sentence[] =>
      sentences.filter((_, i) => Math.floor(i / RUN) % FOLDS === fold);
    const [found, written] = [[...share(sources.treebank), ...share(sources.corpus)], share(sources.procedures)];
    const sentences = [...found, ...augment(stock, found), ...written, ...variations(stock, written)];
    return sentences.map((sentence) => exampleOf(lexicon, sentence));
  });
}
