import { readFileSync } from 'node:fs';
import t from 'tap';
import { InputError, open, specify } from '../../src/index.js';
import { workplace } from '../cli/command.js';

const QUEUE = `constant room: Int = 3
relation waiting(Int) single
initially waiting(0)
constraint fits: waiting >= 0 and waiting <= 3
action arrive when waiting < room do set waiting = waiting + 1 end
action serve when waiting > 0 do set waiting = waiting - 1 end
`;

const queue = await open(QUEUE, { name: 'Queue.PSPEC' });
const file = (path) => open(readFileSync(path), { name: path });
const byName = ({ verdicts }) => Object.fromEntries(verdicts.map(({ name, verdict }) => [name, verdict]));

t.test('the first example of the manual', async (t) => {
  const [, code] = /```js\nimport .*?\n(.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'));
  const lines = [];
  await new (async () => {}).constructor('open', 'console', code)(open, {
    log: (...words) => lines.push(words.join(' ')),
  });
  t.same(lines.slice(-2), ['holds steps-reachable', 'fails Every packed order is eventually shipped.']);
});

t.test('a method resolves to what its command prints', async (t) => {
  const { run } = workplace(t, { 'queue.pspec': QUEUE });
  for (const [answer, ...args] of [
    [
      await queue.check({ set: { room: 9 }, properties: ['F serve'] }),
      'check',
      '--set',
      'room=9',
      '--property',
      'F serve',
    ],
    [await queue.run({ seed: 4, steps: 6 }), 'run', '--seed', '4', '--steps', '6'],
    [await queue.refine(queue), 'refine', 'queue.pspec'],
  ])
    t.strictSame(answer, JSON.parse((await run(...args, 'queue.pspec', '--format', 'json')).stdout), args[0]);
});

t.test('each notation opens by its name', async (t) => {
  const orders = await file('examples/orders.md');
  t.equal(orders.pspec, await specify(orders.result.text, { name: 'orders.md' }));
  t.match(await orders.export('mermaid'), /^flowchart/m);
  t.same([queue.result, queue.pspec], [undefined, QUEUE]);
  t.match(byName(await (await file('examples/boxes/car-park.box')).check()), { complete: 'fails' });
  t.match(await (await file('examples/aslan/lockers.asl')).export('quint'), /^module /m);
  t.match(byName(await queue.prove({ set: { room: 4 } })), { initial: 'holds', arrive: 'fails', serve: 'holds' });
});

t.test('bad input rejects with an InputError', async (t) => {
  for (const [attempt, message] of [
    [() => open('procedure', { name: 'a.pspec' }), /expected/],
    [() => queue.check({ properties: ['G(waiting < '] }), /never closed/],
    [() => queue.check({ scope: 0 }), /`scope` must be/],
    [() => queue.run({ set: { rom: 1 } }), /no such constant/],
    [() => queue.run({ facts: 'relation other' }), /holds only `initially`/],
    [() => queue.refine({}), /that `open` gave/],
    [() => queue.export('pdf'), /no export `pdf`/],
  ]) {
    const error = await attempt().catch((thrown) => thrown);
    t.ok(error instanceof InputError, String(message));
    t.match(error.message, message);
  }
});

t.test('the world is not blamed on the steps: a constraint on inputs never fails in the first state', async (t) => {
  const verdict = async (steps) => {
    const text = `input relation lit(Thing)\nconstraint apart: not (lit(stove) and lit(lamp))\nprocedure main\n${steps}\nend`;
    return (await (await open(text, { name: 'a.pspec' })).check()).verdicts[0];
  };
  t.match(await verdict('ring(cook, bell)'), { verdict: 'vacuous' });
  t.match(await verdict('assert lit(stove); delete lit(lamp)'), { verdict: 'fails', trace: { length: 1 } });
  t.match(await verdict('delete lit(lamp); assert lit(stove)'), {
    verdict: 'holds',
    basis: /starts in which it is true/,
  });
});
