// What the report and the index are given. `pages.test.ts` tries them in a browser.
import { appendFileSync, writeFileSync } from 'node:fs';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { Labels } from '../../src/exports/flow/labels.js';
import { domainOf } from '../../src/language/domain.js';
import { parseProgram } from '../../src/language/parse.js';
import { statementsIn } from '../../src/language/walk.js';
import { rowsIn } from '../../src/views/batch/page.js';
import { page as markupOf } from '../../src/views/page/page.js';
import { replaySteps } from '../../src/views/report/replay.js';
import { reportOf } from '../../src/views/report/report.js';
import { summarise, totalOf } from '../../src/views/summary.js';
import { workplace } from '../cli/command.js';
import { compiled, FORCED, OPEN } from '../compiler/compiled.js';

const summaryOf = (...sentences) =>
  summarise({
    result: { sentences: sentences.map(([use, sure]) => ({ use, sure })), steps: [], findings: [] },
    questions: [],
  });

t.test('the share that is understood', async (t) => {
  const half = summaryOf(['step', true], ['declaration', false], ['commentary', true]);
  t.equal(half.understood, 0.5, 'sure commentary is left out');
  t.equal(summaryOf(['step', true], ['commentary', false]).understood, 0.5, 'doubted commentary counts against it');
  const none = summaryOf(['commentary', true]);
  t.equal(none.understood, undefined, 'commentary alone has no share');
  t.equal(totalOf([half, none, summaryOf(['step', true])]).understood, 2 / 3, 'a total counts sentences');
});

t.test('the report of one page is under 400 KB', async (t) => {
  t.ok(Buffer.byteLength(markupOf(reportOf(await compiled(FORCED), 'Forms', { name: '', text: '' }))) < 400_000);
});

t.test('in a replay, a called procedure stands in the branch that calls it', async (t) => {
  const program = parseProgram(`procedure main
      choose tidy() or may rinse(cook, cup) end
      dry(cook, cup)
    end
    procedure tidy
      wash(cook, cup)
    end`);
  const calls = statementsIn(program).filter(({ kind }) => kind === 'call');
  const moments = ['tidy', 'wash', 'rinse', 'dry'].map((verb) => ({
    statement: calls.find(({ name }) => name === verb).id,
  }));
  const steps = replaySteps(moments, program, new Labels(domainOf([loadLibrary(), program]), String));
  t.same(
    steps.map(({ within, shared }) => [within.join(' / '), shared]),
    [
      ['Main / Either (1 of 2)', 0],
      ['Main / Either (1 of 2) / Tidy', 2],
      ['Main / Or (2 of 2) / If it is done at all', 1],
      ['Main', 1],
    ],
  );
});

t.test('a document compiled on its own renews only an index that lists it, and that nobody has edited', async (t) => {
  const { run, read, path } = workplace(t, { docs: { 'a.txt': OPEN, 'b.txt': OPEN }, 'c.txt': OPEN });
  for (const shard of ['1/2', '2/2']) await run('compile', 'docs', '--shard', shard, '--jobs', '1');
  const indexes = ['out/_index-1-of-2.html', 'out/_index-2-of-2.html'];
  const steps = () => indexes.flatMap((file) => rowsIn(read(file)).map(({ name, outcome }) => [name, outcome.steps]));
  for (const file of ['docs/a.txt', 'docs/b.txt']) writeFileSync(path(file), FORCED.split('. ')[1]);
  for (const file of ['docs/b.txt', 'c.txt', 'elsewhere/a.txt']) await run('compile', file);
  t.same(Object.fromEntries(steps()), { a: 2, b: 1 });
  for (const file of indexes) appendFileSync(path(file), '<p>Mine</p>');
  await run('compile', 'docs/a.txt');
  t.same(Object.fromEntries(steps()), { a: 2, b: 1 });
});
