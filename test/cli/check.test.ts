import { readFileSync } from 'node:fs';
import t from 'tap';
import { workplace } from './command.js';

const QUEUE = `constant room: Int = 3
relation waiting(Int) single
initially waiting(0)
constraint fits: waiting >= 0 and waiting <= 3
action arrive when waiting < room do set waiting = waiting + 1 end
action serve when waiting > 0 do set waiting = waiting - 1 end
`;

const MANUAL = readFileSync('examples/orders.md', 'utf8');
const SHIPPED = 'Every accepted order is eventually shipped.';

const verdictsIn = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).verdicts.map((one) => [one.name, one]));

t.test('verdicts, traces and exit codes', async (t) => {
  const { run } = workplace(t, { 'queue.pspec': QUEUE });
  const properties = ['G(arrive -> F serve)', 'G(waiting = 9 -> F waiting = 0)'].flatMap((one) => ['--property', one]);
  const sound = await run('check', 'queue.pspec', ...properties, '--format', 'json');
  t.equal(sound.code, 3);
  t.same(
    Object.values(verdictsIn(sound)).map(({ name, verdict }) => `${name} ${verdict}`),
    [
      'fits holds',
      'constraints holds',
      'deadlock-free holds',
      'steps-reachable holds',
      'G(arrive -> F serve) holds',
      'G(waiting = 9 -> F waiting = 0) vacuous',
    ],
  );

  const crowded = await run('check', 'queue.pspec', '--set', 'room=9', '--format', 'json');
  const {
    trace,
    reasons: [{ span }],
  } = verdictsIn(crowded).fits;
  t.equal(crowded.code, 1);
  t.same(
    trace.map(({ action, state }) => [action, state.waiting]),
    [1, 2, 3, 4].map((n) => ['arrive', n]),
  );
  t.equal(QUEUE.slice(span.start, span.end), 'waiting <= 3', 'it names the clause that failed');
});

t.test('running out of memory is unknown', async (t) => {
  const { run } = workplace(t, {
    'clock.pspec': 'relation n(Int) single\ninitially n(0)\naction tick when n >= 0 do set n = n + 1 end',
  });
  t.match(await run('check', 'clock.pspec', '--memory', '1'), {
    code: 3,
    stdout: /unknown +deadlock-free +the limit of 1 MB of memory/,
  });
});

t.test('a mistake in a manual is told in its own sentences', async (t) => {
  const mistake = 'If the order is heavy, the process ends.';
  const { run, read } = workplace(t, {
    'sound.md': MANUAL,
    'faulty.md': MANUAL.replace('The courier', `${mistake} The courier`),
  });
  t.match(await run('check', 'sound.md', '--property', SHIPPED), {
    code: 0,
    stdout: /is read as\n.*accepted\(.*Meets it:.*Does not:/s,
  });
  const { code, stdout } = await run('check', 'faulty.md', '--property', SHIPPED, '--page', 'trace.html');
  t.equal(code, 1);
  t.same(stdout.match(/(?<=^ {2}line \d+: ).*/gm), [
    'When a customer places an order, the clerk checks it.',
    'If the order is valid, the clerk accepts it.',
    'The warehouse packs the order.',
    mistake,
  ]);
  t.match(read('trace.html'), mistake);
});

t.test('bad input is refused at its place', async (t) => {
  const { run } = workplace(t, {
    'queue.pspec': QUEUE,
    'stray.pspec': 'initially waiting(1)\nrelation other',
    'wrong.pspec': '\r\ninitially waitng(1)',
  });
  for (const [flags, message] of [
    [['--property', 'G(waiting < '], /^--property:1:\d+ error/],
    [['--property', 'always waitng(1)'], /^--property:1:8 error: there is no relation `waitng`.*waiting/s],
    [['--facts', 'wrong.pspec'], /^wrong.pspec:2:11 error: there is no relation `waitng`/],
    [['--facts', 'stray.pspec'], /^stray.pspec:2:1 error: a facts file holds only/],
    [['--set', 'rom=1'], /no such constant\n.*its constants are room/],
    [['--set', 'room=many'], /`room` must be a whole number/],
  ])
    t.match(await run('check', 'queue.pspec', ...flags), { code: 2, stdout: /^$/, stderr: message }, flags.join(' '));
});

t.test('a gap between thresholds is told, though no verdict fails', async (t) => {
  const text = `A clerk files a claim.
If the amount is under $100, the cashier approves the claim.
If the amount is over $500, the bursar approves the claim.`;
  const { code, stdout } = await workplace(t, { 'claim.md': text }).run('check', 'claim.md');
  t.equal(code, 0);
  t.match(stdout, /warning missing-case: .*100 USD.*500 USD/);
});
