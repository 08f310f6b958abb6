import t from 'tap';
import { excerpt } from '../../src/source/span.js';
import { evaluated, findings, steps } from './partial.js';

const replay = (text) => evaluated(text).replay;
const order = (text) => replay(text).map(({ span }) => /^\w+/.exec(excerpt(text, span))[0]);

t.test('a call assumes what it requires, and asserts what it ensures', async (t) => {
  const [first, second] = replay(steps('hand(ann, vase, bob); hand(bob, vase, cy)'));
  t.same(first.added, ['handed(ann, vase, bob)', 'handed(vase)', 'holds(bob, vase)', 'came_from(vase, ann)']);
  t.same(second.removed, ['holds(bob, vase)']);
  t.same(
    replay(steps('sweep(ann, shed)', 'routine sweep(actor: Agent, object: Thing)\n requires open(object)'))[0].assumed,
    ['open(shed)'],
  );
});

t.test('a demon runs after the step that raises it, and never re-enters itself', async (t) => {
  const demon = 'whenever wrapped(x: Thing) do unwrap(bob, x); wrap(bob, x) end';
  t.same(order(steps('wrap(ann, vase); sweep(ann, shed)', demon)), ['wrap', 'whenever', 'unwrap', 'wrap', 'sweep']);
  t.same(order(steps('sweep(ann, shed)', demon)), ['whenever', 'unwrap', 'wrap', 'sweep'], 'or else it runs alone');
});

t.test('a trigger brings the effects of its event', async (t) => {
  t.same(findings('whenever smashed(ann, vase) do wrap(bob, vase) end'), ['error constraint-violated: wrap']);
});

t.test('a procedure is simulated with its arguments', async (t) => {
  const scrap = 'procedure write_down(x: Thing) on call\nsmash(ann, x)\nend';
  t.same(findings(steps('write_down(vase); wrap(ann, vase); wrap(ann, bowl)', scrap)), [
    'error constraint-violated: wrap',
  ]);
});

t.test('a loop runs for each known match, or once for a new one', async (t) => {
  const loop = 'for all inside(x: Thing, kiln) do weigh(ann, x) end';
  const weighed = (text) =>
    replay(steps(text)).flatMap(({ added }) => added.filter((fact) => /^weighed\(\w+\)/.test(fact)));
  t.same(weighed(`put(ann, vase, kiln); put(ann, bowl, kiln); ${loop}`).sort(), ['weighed(bowl)', 'weighed(vase)']);
  t.same(weighed(loop), ['weighed(x)']);
});

t.test('what holds on every branch holds after them', async (t) => {
  const arms = 'case jar\nwhen full(jar) then cap(ann, jar)\nelse cap(bob, jar)\nend';
  t.same(findings(steps(`${arms}\ncap(cy, jar)`)), ['warning redundant-action: cap']);
  t.same(findings(steps('parallel\ncap(ann, jar)\nand\nshake(bob)\nend\ncap(cy, jar)')), [
    'warning redundant-action: cap',
  ]);
});

t.test('two symbolic objects are found to be one through a single-valued relation', async (t) => {
  const lid = 'relation lid(Thing, Thing) single';
  const body = (fact) => `find full(x: Thing); smash(ann, x); assert lid(jar, x); ${fact}; wrap(ann, cork)`;
  t.same(findings(steps(body('assert lid(jar, cork)'), lid)).at(-1), 'error constraint-violated: wrap');
  t.notMatch(findings(steps(body('assert lid(tin, cork)'), lid)).join(), /wrap/);
});

t.test('each entry point starts from an empty store', async (t) => {
  t.same(findings('procedure one\nsmash(ann, vase)\nend\nprocedure two\nwrap(ann, vase)\nend'), []);
});
