import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { followersIn } from '../../src/compiler/next.js';
import { bpmnOf } from '../../src/exports/bpmn.js';
import { csvOf } from '../../src/exports/csv.js';
import { layoutOf } from '../../src/exports/flow/layout.js';
import { processesOf } from '../../src/exports/flow/processes.js';
import { mermaidOf } from '../../src/exports/mermaid.js';
import { domainOf } from '../../src/language/domain.js';
import { parseProgram } from '../../src/language/parse.js';
import { statementsIn } from '../../src/language/walk.js';
import { BROKEN, compiled } from '../compiler/compiled.js';
import { bpmnComplaints, CHROMIUM, easelIn, launch } from '../views/oracles.js';

const drawn = (text) => processesOf(parseProgram(text), [loadLibrary()]);

const CLAIM = drawn(`
whenever received(clerk, claim: Thing) do
  repeat
    check(clerk, claim, against policy)
  until complete(claim)
  if amount(claim) <= 1000 then approve(clerk, claim) else reject(manager, claim); stop end
  parallel pay(finance, claim)
  and
    send(someone, letter, customer)
  end
end`);

const HOSTILE = `</script> <b>"x"</b> ]) --> & #35; %%{init: {}}%% $$x$$ **y** \`z\` fa:fa-car`;
const TRICKY = drawn(
  `procedure end_\n unknown ${JSON.stringify(`${HOSTILE}\u0001`)}\n if a = "]]>|" then stop end\nend\nprocedure other\n sign(clerk, form)\nend`,
);

const { steps } = fc.letrec((tie) => {
  const body = fc.array(tie('step'), { maxLength: 3 }).map((all) => all.join('\n') || 'nothing');
  const filled = fc.tuple(tie('call'), body).map((all) => all.join('\n'));
  const form = (parts, ...bodies) => fc.tuple(...bodies).map((all) => String.raw({ raw: parts }, ...all));
  return {
    steps: filled,
    call: fc.constantFrom('sign(clerk, form)', 'sign(manager, form)', 'sign(someone, form)'),
    step: fc.oneof(
      { maxDepth: 3 },
      tie('call'),
      fc.constantFrom('await signed(form)', 'if done() then stop end', 'if wrong() then resume at top end'),
      form`if good() then\n${body}\nelse\n${body}\nend`,
      form`case n\nwhen n = 1 then\n${body}\nwhen n != 1 then\n${body}\nend`,
      form`choose\n${body}\nor\n${body}\nor\n${body}\nend`,
      form`parallel\n${filled}\nand\n${filled}\nend`,
      form`repeat\n${filled}\nuntil done()`,
    ),
  };
});
const procedures = steps.map((body) => `procedure p\ntop:\n${body}\nend`);

/** The tasks that come next after each, through whatever is no task. */
function successions(nodes, isTask, after, name) {
  return nodes
    .filter(isTask)
    .flatMap((node) => {
      const reached = new Set(after(node));
      for (const one of reached) if (!isTask(one)) for (const next of after(one)) reached.add(next);
      return [...reached].filter(isTask).map((one) => `${name(node)} ${name(one)}`);
    })
    .sort();
}

t.test('a diagram orders its tasks as the flow graph of the language does', async (t) => {
  const agrees = (text) => {
    const program = parseProgram(text);
    const start = (id) => statementsIn(program).find((one) => one.id === id).span.start;
    const followers = followersIn(program, domainOf([program]), ({ kind }) => kind === 'call');
    const [{ nodes, edges }] = drawn(text);
    const after = (i) => edges.filter(({ from }) => from === i).map(({ to }) => to);
    const own = successions(
      [...nodes.keys()],
      (i) => nodes[i].shape === 'task',
      after,
      (i) => nodes[i].span.start,
    );
    return (
      `${own}` === `${[...followers].flatMap(([id, next]) => next.map((to) => `${start(id)} ${start(to)}`)).sort()}`
    );
  };
  t.doesNotThrow(() => fc.assert(fc.property(procedures, agrees), { seed: 1, numRuns: 60 }));
});

t.test('edges are square, and never cross a node', async (t) => {
  const metrics = {
    runs: 'down',
    cell: [50, 150],
    activity: [50, 130],
    gateway: 26,
    event: 20,
    gutter: 26,
    heading: 0,
  };
  const crosses = (a, b, { x, y, width, height }) =>
    Math.max(a.x, b.x) > x &&
    Math.min(a.x, b.x) < x + width &&
    Math.max(a.y, b.y) > y &&
    Math.min(a.y, b.y) < y + height;
  const isClear = (text) => {
    const { boxes, paths } = layoutOf(drawn(text)[0], metrics);
    const segments = paths.flatMap(({ points }) => points.slice(1).map((to, i) => [points[i], to]));
    return segments.every(([a, b]) => (a.x === b.x || a.y === b.y) && !boxes.some((box) => crosses(a, b, box)));
  };
  t.doesNotThrow(() => fc.assert(fc.property(procedures, isClear), { seed: 2, numRuns: 100 }));
});

t.test('BPMN passes bpmnlint', async (t) => {
  const odd = drawn(`
    procedure endless\n top:\n sign(clerk, form)\n resume at top\nend
    procedure cut_short\n stop\n sign(clerk, form)\nend
    procedure idle\n nothing\nend
    procedure nested\n for all waiting(f: Thing) do sign(clerk, f) end\n whenever lost(form) do expect found(form) end\nend
    action tick when n < 3 do set n = n + 1 end`);
  for (const processes of [CLAIM, TRICKY, odd]) t.same(await bpmnComplaints(bpmnOf(processes)), []);
  const isClean = async (text) => (await bpmnComplaints(bpmnOf(drawn(text)))).length === 0;
  await t.resolves(fc.assert(fc.asyncProperty(procedures, isClean), { seed: 3, numRuns: 30 }));
  t.match(await bpmnComplaints(bpmnOf(CLAIM).replace('name="Pay claim"', '')), [/missing label/]);
});

t.test('each task is in the lane of its actor, in words', async (t) => {
  const xml = bpmnOf(CLAIM);
  const laneOf = (task) => {
    const [, id] = xml.match(`<task id="(\\w+)" name="${task}"`);
    return xml
      .split('<lane ')
      .find((lane) => lane.includes(`<flowNodeRef>${id}<`))
      .match(/name="(.*?)"/)[1];
  };
  t.same(['Check claim against policy', 'Reject claim', 'Pay claim', 'Send letter to customer'].map(laneOf), [
    'Clerk',
    'Manager',
    'Finance',
    'Actor not stated',
  ]);
  t.match(xml, /<exclusiveGateway [^>]*name="Amount of claim ≤ 1000\?" default=/);
  t.equal(xml.match(/<parallelGateway/g).length, 2);
});

t.test(
  'bpmn-js and Mermaid draw the diagrams, and text stays text',
  { skip: !CHROMIUM && 'no Chromium' },
  async (t) => {
    const browser = await launch();
    t.teardown(() => browser.close());
    const easel = await easelIn(browser);
    const unspaced = (text) => text.replace(/\s/g, '');
    for (const draw of [(one) => easel.bpmn(bpmnOf(one)), (one) => easel.mermaid(mermaidOf(one))]) {
      t.match(unspaced(await draw(CLAIM)), 'Checkclaimagainstpolicy');
      t.match(unspaced(await draw(TRICKY)), unspaced(HOSTILE));
    }
  },
);

t.test('the trace table has a row for each sentence, and no formula', async (t) => {
  const table = csvOf(await compiled(`# Forms\n\nREQ-7: ${BROKEN}\n\n=1+1, said "Zoë".\n`));
  const [first, second, third] = parse(table, { bom: true, columns: true });
  t.match(first, {
    requirement: 'REQ-7',
    line: '3',
    sentence: 'The clerk shreds the form.',
    use: 'step',
    'formal statement': /shred\(clerk, form\)/,
  });
  t.match(second.findings, /^error constraint-violated: /);
  t.match(third, { line: '5', sentence: `'=1+1, said "Zoë".` });
});
