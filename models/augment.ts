import { compose } from './compose.js';
import { flatten, nest, type Phrase } from './phrase.js';
import { phraseBank } from './phrase-bank.js';
import { isProjective, type Sentence } from './treebank.js';
import { type Stock, toThirdPerson, varyVerbs, varyWords } from './vary.js';

/** How many sentences are composed for each one given. */
const COMPOSED = 0.5;
const VARIATIONS = 5;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Gives a sentence its first capital, and now and then those of a heading or of defined terms. */
function typeset({ random }: Stock, phrase: Phrase): Sentence {
  const words = flatten(phrase);
  const heading = words.length <= 6 && words.at(-1)?.pos !== 'PUNCT' && random.chance(0.2);
  const capitalised = heading ? /^(NOUN|VERB|ADJ)$/ : random.chance(0.04) ? /^NOUN$/ : /^$/;
  const opens = random.chance(0.92);
  return words.map((word, at) => {
    const text = word.pos === 'PROPN' || word.text === 'I' ? word.text : word.text.toLowerCase();
    return { ...word, text: (at === 0 && opens) || capitalised.test(word.pos) ? capital(text) : text };
  });
}

/** New sentences in the style of procedures, made from these and from WordNet's words alone. */
export function augment(stock: Stock, sentences: readonly Sentence[]): Sentence[] {
  const trees = sentences.filter((words) => words.length <= 40 && isProjective(words)).map((words) => nest(words));
  const presentVerbs = (tree: Phrase): number =>
    flatten(tree).filter((w) => w.pos === 'VERB' && w.form === 'VBZ').length;
  const rewritten = trees.flatMap((tree) => {
    const turned = toThirdPerson(stock, tree);
    return presentVerbs(turned) > presentVerbs(tree) ? [varyWords(stock, turned)] : [];
  });
  const bank = phraseBank(stock, trees);
  const composed = Array.from({ length: COMPOSED * sentences.length }, () => compose(bank));
  return [...rewritten, ...composed].map((phrase) => typeset(stock, phrase));
}

/** As use cases and notes are written: "Clerk files form". */
const withoutArticles = (phrase: Phrase): Phrase => ({
  ...phrase,
  left: phrase.left.filter(({ label, lemma }) => label !== 'det' || lemma !== 'the').map(withoutArticles),
  right: phrase.right.map(withoutArticles),
});

/** Each sentence several times over, with other nouns and verbs, so that its shape is learnt and not only its words. */
export const variations = (stock: Stock, sentences: readonly Sentence[]): Sentence[] =>
  sentences
    .map((words) => nest(words))
    .flatMap((tree) => [
      withoutArticles(tree),
      ...Array.from({ length: VARIATIONS }, () => varyVerbs(stock, varyWords(stock, tree))),
    ])
    .map((tree) => typeset(stock, tree));
