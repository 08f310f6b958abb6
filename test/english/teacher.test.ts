import fc from 'fast-check';
import t from 'tap';
import { toUniversal } from '../../models/teacher/convert.js';
import { isProse, spacedWords, trainingDocuments } from '../../models/teacher/corpus.js';
import { LABELS } from '../../src/english/syntax/tags.js';

const POS = { NN: 'NOUN', NNS: 'NOUN', IN: 'ADP', JJ: 'ADJ', CC: 'CCONJ', TO: 'PART', RB: 'ADV', EX: 'PRON' };

/** Each word is `text/Penn tag/head, from 1/label`, in the teacher's scheme. */
function converted(sentence) {
  const words = sentence.split(' ').map((word) => {
    const [text, form, head, label] = word.split('/');
    const pos = POS[form] ?? (form.startsWith('VB') ? 'VERB' : 'PUNCT');
    return { text, lemma: /^(is|are)$/.test(text) ? 'be' : text, pos, form, head: head - 1, label };
  });
  return toUniversal(words);
}

const arcs = (words) => words.map(({ text, head, label }) => `${text} ${label} ${words[head]?.text ?? ''}`.trim());

t.test("rearranges the teacher's trees into Universal Dependencies", async (t) => {
  for (const [sentence, expected] of [
    [
      'send/VB/0/ROOT copies/NNS/1/dobj of/IN/2/prep forms/NNS/3/pobj to/IN/1/prep staff/NN/5/pobj',
      'send root; copies obj send; of case forms; forms nmod copies; to case staff; staff obl send',
    ],
    [
      'if/IN/3/mark stock/NN/3/nsubj is/VBZ/6/advcl low/JJ/3/acomp ,/,/6/punct reorder/VB/0/ROOT',
      'if mark low; stock nsubj low; is cop low; low advcl reorder; , punct low; reorder root',
    ],
    [
      'doors/NNS/2/nsubj are/VBP/0/ROOT in/IN/2/prep use/NN/3/pobj',
      'doors nsubj use; are cop use; in case use; use root',
    ],
    ['there/EX/2/expl are/VBP/0/ROOT errors/NNS/2/attr', 'there expl are; are root; errors nsubj are'],
    [
      'print/VB/0/ROOT ,/,/1/punct sign/VB/1/conj and/CC/3/cc post/VB/3/conj letters/NNS/5/dobj',
      'print root; , punct sign; sign conj print; and cc post; post conj print; letters obj print',
    ],
    ['wash/VB/0/ROOT before/IN/1/prep eating/VBG/2/pcomp', 'wash root; before mark eating; eating advcl wash'],
    [
      'stop/VB/0/ROOT due/IN/1/prep to/IN/2/pcomp rain/NN/2/pobj',
      'stop root; due case rain; to fixed due; rain obl stop',
    ],
    [
      'enable/VB/0/ROOT users/NNS/4/nsubj to/TO/4/aux vote/VB/1/ccomp',
      'enable root; users obj enable; to mark vote; vote xcomp enable',
    ],
    [
      'pumps/NNS/2/nsubj stop/VBP/5/ccomp ;/:/5/punct fans/NNS/5/nsubj run/VBP/0/ROOT',
      'pumps nsubj stop; stop root; ; punct run; fans nsubj run; run parataxis stop',
    ],
  ]) {
    t.equal(arcs(converted(sentence)).join('; '), expected);
  }
});

t.test('tags as a verb a noun that the teacher gave an object', async (t) => {
  t.match(converted('staff/NN/2/nsubj books/NNS/0/ROOT taxis/NNS/2/dobj')[1], { pos: 'VERB', form: 'VBZ' });
});

t.test('turns any tree into a tree of the same words, with known labels', async (t) => {
  const word = fc.tuple(
    fc.constantFrom(...'is/VBZ due/JJ to/IN such/JJ as/IN and/CC ,/, (/-LRB- )/-RRB- log/NN log/VB'.split(' ')),
    fc.nat(),
    fc.constantFrom(...'prep pobj pcomp attr acomp conj cc ccomp nsubj dobj punct expl advmod'.split(' ')),
    fc.nat(),
  );
  const reachesRoot = (words, at, steps = 0) =>
    at < 0 || (steps < words.length && reachesRoot(words, words[at].head, steps + 1));
  const sound = fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), (drawn) => {
    // Each word hangs on one that comes before it in a random order, which makes a tree.
    const order = drawn.map((_, at) => at).sort((a, b) => drawn[a][3] - drawn[b][3]);
    const rows = drawn.map(([tagged, choice, label], at) => {
      const rank = order.indexOf(at);
      return rank === 0 ? `${tagged}/0/ROOT` : `${tagged}/${order[choice % rank] + 1}/${label}`;
    });
    const words = converted(rows.join(' '));
    const roots = words.filter(({ head }) => head < 0);
    const kept = ({ text, label }, at) => rows[at].startsWith(`${text}/`) && LABELS.includes(label);
    return roots.length === 1 && words.every((one, at) => kept(one, at) && reachesRoot(words, at));
  });
  t.doesNotThrow(() => fc.assert(sound, { seed: 1, numRuns: 2000 }));
});

t.test('shows the teacher prose alone, in the words that our parser sees', async (t) => {
  const words = (text) => spacedWords({ text, literals: [] });
  t.same(words("Don't edit app.yaml."), ['Do', "n't ", 'edit ', 'Xname', '. ']);
  t.ok(isProse(words('Close the lid.')));
  t.notOk(isProse(words('x_1 = y_2 + 3')));
});

t.test('leaves the documents that measure the product out of training', async (t) => {
  const folder = t.testdir({
    'sentences-unseen.labels': '=== corpus/shop/held.md\n0-4 -\n',
    corpus: { pet: { 'one.txt': '' }, shop: { 'held.md': '', 'open.md': '' } },
  });
  t.same(trainingDocuments(folder), [`${folder}/corpus/shop/open.md`]);
});
