import { readTreebank, type Sentence } from '../models/treebank.js';
import { loadModel } from '../src/assets/model.js';
import { parseTokens } from '../src/english/syntax/parse.js';
import type { Tree, Word } from '../src/english/tree.js';

type Judge = (word: Word, gold: Sentence[number]) => boolean | undefined;

const universal = (label: string): string => label.replace(/:.*/, '');

/** Each says whether a word is right, or nothing if the word does not count. */
const MEASURES: Record<string, Judge> = {
  UAS: (word, gold) => word.head === gold.head,
  LAS: (word, gold) => word.head === gold.head && universal(word.label) === universal(gold.label),
  tags: (word, gold) => word.pos === gold.pos,
  // A treebank without Penn tags has no lemmas either.
  lemmas: (word, gold) =>
    /^(VERB|AUX|NOUN)$/.test(gold.pos) && gold.form !== '_' ? word.lemma === gold.lemma : undefined,
  roots: (word, gold) => (gold.head < 0 ? word.head < 0 : undefined),
};

function parseGold(sentence: Sentence): Tree['words'] {
  const tokens = sentence.map(({ text }, at) => ({ text, start: at, end: at + 1, literal: false }));
  return parseTokens(tokens, loadModel(), (token) => token)[0]?.words ?? [];
}

function measure(sentences: readonly Sentence[]): Record<string, number | undefined> {
  const gold = sentences.flat();
  // The first run loads the model and warms the compiler; the second is timed.
  const words = sentences.flatMap(parseGold);
  const start = performance.now();
  for (const sentence of sentences) parseGold(sentence);
  const seconds = (performance.now() - start) / 1000;
  const percent = (judge: Judge): number | undefined => {
    const verdicts = gold.flatMap((right, at) => judge(words[at] as Word, right) ?? []);
    return verdicts.length > 0
      ? Math.round((1000 * verdicts.filter(Boolean).length) / verdicts.length) / 10
      : undefined;
  };
  return {
    tokens: gold.length,
    ...Object.fromEntries(Object.entries(MEASURES).map(([name, judge]) => [name, percent(judge)])),
    'tokens/s': Math.round(gold.length / seconds),
  };
}

const [folder, ...named] = process.argv.slice(2);
if (folder) {
  const sets = named.length > 0 ? named : ['ewt-test', 'ctetex-test'];
  console.table(Object.fromEntries(sets.map((name) => [name, measure(readTreebank(folder, name))])));
} else {
  console.error('usage: npx tsx bench/parser.ts FOLDER [NAME...], where FOLDER holds each NAME.conllu.gz');
  process.exitCode = 2;
}
