import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { printLexicon } from '../src/english/syntax/lexicon.js';
import type { Part } from '../src/english/syntax/model.js';
import { tag, taggerOf } from '../src/english/syntax/tagger.js';
import { type Example, foldedExamples } from './examples.js';
import { quantise } from './quantise.js';
import { Random } from './random.js';
import { readSources } from './sources.js';
import { trainLabeller } from './train-labeller.js';
import { type TaggedExample, trainParser } from './train-parser.js';
import { trainTagger } from './train-tagger.js';
import { buildLexicon } from './wordnet.js';

function save(part: Part, content: string | Int8Array): void {
  const packed = gzipSync(content, { level: 9 });
  writeFileSync(new URL(`${part}.gz`, import.meta.url), packed);
  console.log(`${part}.gz: ${packed.length} bytes, after ${Math.round(process.uptime())} s`);
}

/** Tags each fold with a tagger trained on the others, so that the parser meets the mistakes that it will meet in use. */
const jackknife = (folds: readonly Example[][], random: Random): TaggedExample[] =>
  folds.flatMap((fold, i) => {
    const tagger = taggerOf(trainTagger(folds.toSpliced(i, 1).flat(), 2, random));
    return fold.map((example) => ({ ...example, tagged: tag(tagger, example.traits) }));
  });

const mean = (runs: readonly Float32Array[]): Float32Array =>
  Float32Array.from(runs[0] ?? [], (_, at) => runs.reduce((sum, run) => sum + (run[at] as number), 0) / runs.length);

function train(data: string, taught: string): void {
  const sources = readSources(data, taught);
  const random = new Random(1);
  const lexicon = buildLexicon();
  const folds = foldedExamples(lexicon, sources, random);
  const tagger = trainTagger(folds.flat(), 4, random);
  const examples = jackknife(folds, random);
  const labeller = trainLabeller(examples, 3, random);
  // Runs in different orders make different mistakes, so their mean is better than any one.
  const parser = mean([2, 3, 4].map((seed) => trainParser(examples, 10, new Random(seed))));
  save('lexicon', printLexicon(lexicon));
  save('tagger', quantise(tagger, 400_000));
  save('labeller', quantise(labeller, 250_000));
  save('parser', quantise(parser, 1_350_000, 1 / 8, 3));
}

const [data, taught] = process.argv.slice(2);
if (data && taught) train(data, taught);
else {
  console.error('usage: npx tsx models/train.ts DATA TAUGHT, where DATA holds treebank/ and teach.ts wrote TAUGHT');
  process.exitCode = 2;
}
