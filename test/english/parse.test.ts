import fc from 'fast-check';
import t from 'tap';
import { loadModel } from '../../src/assets/model.js';
import { IRREGULAR_VERBS, participle } from '../../src/english/participle.js';
import { lemma } from '../../src/english/syntax/lemma.js';
import { decodeModel } from '../../src/english/syntax/model.js';
import { parse, wordClasses } from '../../src/english/syntax/parse.js';
import { tagOf } from '../../src/english/syntax/tags.js';

const model = loadModel();

function passage(text, literals = [], offset = 0) {
  const starts = Array.from({ length: text.length }, (_, at) => offset + at);
  return {
    text,
    literals,
    starts,
    ends: starts.map((at) => at + 1),
    span: { start: offset, end: offset + text.length },
  };
}

const best = (text, literals = []) => parse(passage(text, literals), model)[0].words;
const arcs = (words) => words.map((word) => `${words[word.head]?.lemma ?? ''} ${word.label} ${word.lemma}`.trim());

t.test('finds the verbs of procedures and their arguments', async (t) => {
  for (const [text, expected] of [
    [
      'The clerk checks the orders and files them.',
      'check nsubj clerk, check obj order, check conj file, file obj them',
    ],
    ['HR posts it on job boards.', 'root post, post nsubj hr, post obl board, board compound job'],
    ['Record test results in the log', 'root record, record obj result, result compound test'],
    ['Stamp the voucher', 'root stamp, stamp obj voucher'],
    ['Log in to the console.', 'root log, log obl console'],
    ['If the check fails, the operator restarts the pump.', 'restart advcl fail, fail nsubj check, restart obj pump'],
    ['The part is back-ordered by the buyer.', 'back-order nsubj:pass part, back-order obl:agent buyer'],
    ['The server MUST NOT cache the reply.', 'cache aux must, cache advmod not, cache obj reply'],
    ["The guest ' s room isn't cleaned .", 'room nmod:poss guest, clean aux:pass be, clean advmod not'],
    ['CLOSE THE ACCOUNT', 'root close, close obj account'],
  ]) {
    const found = arcs(best(text));
    t.same(
      expected.split(', ').filter((arc) => !found.includes(arc)),
      [],
      text,
    );
  }
});

t.test('reads a literal as one name, and places words in the document', async (t) => {
  const { words } = parse(passage('Run make it so twice.', [{ start: 4, end: 14 }], 100), model)[0];
  t.match(words[1], { text: 'make it so', pos: 'PROPN', head: 0, label: 'obj', span: { start: 104, end: 114 } });
});

t.test('offers the other reading of an ambiguous sentence', async (t) => {
  const heads = parse(passage('Record test results in the log.'), model).map(({ words }) => words[words[5].head].text);
  t.same(new Set(heads.slice(0, 2)), new Set(['Record', 'results']));
});

t.test('gives any text one to four distinct trees, best first', async (t) => {
  const word = fc.constantFrom(
    ..."the checks order and if , . ( is sent to it 's 5 constructor __proto__ -".split(' '),
  );
  const texts = fc.array(fc.oneof(word, word, fc.string({ unit: 'grapheme', maxLength: 5 })), { maxLength: 30 });
  const reachesRoot = (words, at, steps = 0) =>
    at < 0 || (steps < words.length && reachesRoot(words, words[at].head, steps + 1));
  const isTree = ({ words }) =>
    words.filter(({ head }) => head < 0).length === Math.min(1, words.length) &&
    words.every(({ index, head, label, pos }) => reachesRoot(words, index) && head < 0 === (label === 'root') && pos);
  const sound = fc.property(texts, (words) => {
    const trees = parse(passage(words.join(' ')), model);
    const distinct = new Set(trees.map((tree) => JSON.stringify(tree.words))).size === trees.length;
    const ordered = trees[0].behind === 0 && trees.every((tree, i) => tree.behind >= (trees[i - 1]?.behind ?? 0));
    return trees.length <= 4 && distinct && ordered && trees.every(isTree);
  });
  t.doesNotThrow(() => fc.assert(sound, { seed: 1, numRuns: 500 }));
});

t.test('gives verbs their infinitive and nouns their singular', async (t) => {
  const check = (pos, form, table) => {
    const rows = table.split(/,\s+/).map((row) => row.split(' '));
    t.same(
      rows.map(([word]) => [word, lemma(model.lexicon, word, tagOf(pos, form))]),
      rows,
    );
  };
  check('VERB', 'VBZ', 'verifies verify, passes pass, uses use, ties tie, caches cache, focuses focus, e-mails e-mail');
  check('VERB', 'VBG', 'hoping hope, hopping hop, singing sing, being be, adding add, dying die, onboarding onboard');
  check(
    'VERB',
    'VBN',
    `routed route, agreed agree, filled fill, filed file, cancelled cancel, resent resend, found find,
    rewritten rewrite, relayed relay, needed need, sharded shard, tokenised tokenise, rerouted reroute`,
  );
  check('VERB', 'VB', 'found found, need need, bring bring, embed embed');
  check(
    'NOUN',
    'NNS',
    `data data, analyses analysis, statuses status, shelves shelf, children child, copies copy,
    cookies cookie, boxes box, cases case, batches batch, goods goods, webhooks webhook, follow-ups follow-up, APIs api`,
  );
  check('NOUN', 'NN', 'status status, process process, meeting meeting');
});

t.test('undoes the participle of every irregular verb', async (t) => {
  const verbs = IRREGULAR_VERBS.map(([verb]) => verb);
  t.same(
    verbs.map((verb) => lemma(model.lexicon, participle(verb), tagOf('VERB', 'VBN'))),
    verbs,
  );
});

t.test('knows the classes of a word in any inflection', async (t) => {
  t.same(wordClasses(model, 'Checks'), { noun: true, verb: true, adjective: false, adverb: false });
  t.same(wordClasses(model, 'quickly'), { noun: false, verb: false, adjective: false, adverb: true });
  t.same(wordClasses(model, 'xqzt'), { noun: false, verb: false, adjective: false, adverb: false });
});

t.test('refuses weights of another shape', async (t) => {
  t.throws(() => decodeModel(() => new Uint8Array(3)), /the tagger has 3 weights/);
});
