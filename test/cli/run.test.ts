import t from 'tap';
import { exactly } from '../exactly.js';
import { workplace } from './command.js';

const LOANS = `type Member, Book
relation borrowed(Member, Book)
constraint loan_limit: count borrowed(m, _) <= 2
action borrow(m: Member, b: Book) when not borrowed(_, b) do assert borrowed(m, b) end
action bring_back(m: Member, b: Book) when borrowed(m, b) do delete borrowed(m, b) end
`;

const FACTS = 'initially borrowed(ann, atlas) and borrowed(ann, diary)\ninitially borrowed(bob, epic)\n';

t.test('a seed gives one run', async (t) => {
  const { run } = workplace(t, { 'loans.pspec': LOANS });
  const runs = [];
  for (const seed of ['0', '0', '1']) runs.push(await run('run', 'loans.pspec', '--seed', seed, '--steps', '20'));
  t.match(runs[0], { code: 0, stdout: /20\. .*\n\nholds +constraints +sampled 1 time with seed 0/ });
  t.equal(runs[0].stdout, runs[1].stdout);
  t.not(runs[0].stdout.split('holds')[0], runs[2].stdout.split('holds')[0]);
});

t.test("samples start from the user's facts, and stop at a broken constraint", async (t) => {
  const { run } = workplace(t, { 'loans.pspec': LOANS, 'facts.pspec': FACTS });
  const { code, stdout } = await run(
    'run',
    'loans.pspec',
    '--facts',
    'facts.pspec',
    '--samples',
    '100',
    '--format',
    'json',
  );
  const [{ initial, trace, reasons }] = JSON.parse(stdout).verdicts;
  t.equal(code, 1);
  t.same(initial.borrowed.map(String), ['ann,atlas', 'ann,diary', 'bob,epic']);
  t.equal(new Set(trace.at(-1).state.borrowed.map(([member]) => member)).size, 1);
  t.match(reasons, exactly([{ name: 'loan_limit', message: /the count is 3/ }]));
});

t.test('the stepper offers steps, shows changes, and undoes', async (t) => {
  const { start } = workplace(t, { 'loans.pspec': LOANS, 'facts.pspec': FACTS });
  const { child, ended } = start('run', 'loans.pspec', '--facts', 'facts.pspec', '--interactive');
  child.stdin.end(
    ['3', 'borrow', 'borrow(ann,epic)', 'undo', 'dance', 'save loans.pspec/page.html', 'state', 'quit'].join('\r\n'),
  );
  const { code, stdout } = await ended;
  const expected = [
    '[3] bring_back(bob, epic)',
    '1. bring_back(bob, epic)  → not borrowed(bob, epic)',
    'That fits 2 steps',
    '2. borrow(ann, epic)  → borrowed(ann, epic)',
    'loan_limit: ',
    'Took back borrow(ann, epic).',
    '`dance` is not a step on offer',
    'cannot write it',
    'Now:\n  borrowed(ann, atlas)\n  borrowed(ann, diary)\n',
  ];
  let rest = stdout;
  for (const words of expected) {
    t.ok(rest.includes(words), words);
    rest = rest.slice(rest.indexOf(words));
  }
  t.equal(code, 0, 'the step that failed was taken back');
});
