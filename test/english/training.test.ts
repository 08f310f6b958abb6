import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import t from 'tap';
import { augment } from '../../models/augment.js';
import { foldedExamples } from '../../models/examples.js';
import { Random } from '../../models/random.js';
import { trainParser } from '../../models/train-parser.js';
import { trainTagger } from '../../models/train-tagger.js';
import { isProjective, readTreebank } from '../../models/treebank.js';
import { buildLexicon, buildVocabulary } from '../../models/wordnet.js';

import { search } from '../../src/english/syntax/beam.js';
import { chain, PAIRS_START, TAGGER_SIZE, tag, taggerOf } from '../../src/english/syntax/tagger.js';
import { TAGS } from '../../src/english/syntax/tags.js';
import { skeletonOf } from '../../src/english/syntax/transitions.js';

// Word, lemma, tags, head and label; a last field means that no space follows.
const SENTENCES = `On on ADP IN 2 case, Monday Monday PROPN NNP 4 obl, we we PRON PRP 4 nsubj, sent send VERB VBD 0 root,
  the the DET DT 8 det, follow follow NOUN NN 8 compound +, - - PUNCT HYPH 6 punct +, ups up NOUN NNS 4 obj;
  Parcels parcel NOUN NNS 2 nsubj, arrive arrive VERB VBP 0 root, late late ADV RB 2 advmod`;

function conllu(sentence) {
  const line = (row, i) => {
    const [word, lemma, pos, form, head, label, glued] = row.trim().split(' ');
    return [i + 1, word, lemma, pos, form, '_', head, label, '_', glued ? 'SpaceAfter=No' : '_'].join('\t');
  };
  return `# a comment\n${sentence.split(',').map(line).join('\n')}\n\n`;
}

const folder = t.testdir({ 'tiny.conllu.gz': gzipSync(SENTENCES.split(';').map(conllu).join('')) });
const tiny = readTreebank(folder, 'tiny');
const repeated = (times) => Array.from({ length: times }, () => tiny).flat();
const lexicon = buildLexicon();

t.test('joins the parts of a hyphenated word and mends the tree', async (t) => {
  t.same(
    tiny[0].map(({ text, head }) => `${text} ${head}`),
    ['On 1', 'Monday 3', 'we 3', 'sent -1', 'the 5', 'follow-ups 3'],
  );
});

t.test('composes the same sound trees from the same seed', async (t) => {
  const made = () => augment({ ...buildVocabulary(lexicon), random: new Random(1) }, repeated(200));
  const sentences = made();
  t.ok(sentences.length >= 200);
  t.ok(sentences.every((words) => isProjective(words) && words.filter(({ head }) => head < 0).length === 1));
  t.same(made(), sentences);
});

t.test('learns the trees that it is shown', async (t) => {
  const random = new Random(1);
  const examples = foldedExamples(lexicon, { treebank: repeated(200), corpus: [], procedures: [] }, random)[0].slice(
    98,
    140,
  );
  const tagger = taggerOf(trainTagger(examples, 8, random));
  const tagged = examples.map((example) => ({ ...example, tagged: tag(tagger, example.traits) }));
  const parser = trainParser(tagged, 20, random);
  t.same(
    tagged.map((example) => skeletonOf(search(parser, example.tagged)[0])),
    examples.map(({ heads, tags }) => ({ heads, tags })),
  );
});

t.test("the tagger's probabilities are those of summing over every sequence of tags", async (t) => {
  const count = TAGS.length;
  const agrees = fc.property(fc.integer(), (seed) => {
    const random = new Random(seed);
    const weights = new Float32Array(TAGGER_SIZE);
    for (let at = 0; at < 3 * count; at++) weights[at] = 3 * random.next();
    for (let at = PAIRS_START; at < TAGGER_SIZE; at++) weights[at] = 3 * random.next();
    const sums = [0, 1, 2].map(() => new Array(count).fill(0));
    const pair = (a, b) => weights[PAIRS_START + a * count + b];
    let total = 0;
    for (let n = 0; n < count ** 3; n++) {
      const [a, b, c] = [n % count, Math.floor(n / count) % count, Math.floor(n / count ** 2)];
      const mass = Math.exp(weights[a] + weights[count + b] + weights[2 * count + c] + pair(a, b) + pair(b, c));
      for (const [at, id] of [a, b, c].entries()) sums[at][id] += mass;
      total += mass;
    }
    const links = chain(taggerOf(weights), 3, (at) => Int32Array.of(at * count));
    return links.every(({ marginal }, at) => marginal.every((p, id) => Math.abs(p - sums[at][id] / total) < 1e-6));
  });
  t.doesNotThrow(() => fc.assert(agrees, { seed: 1, numRuns: 5 }));
});
