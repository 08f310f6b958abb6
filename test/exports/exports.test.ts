import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { bpmnOf } from '../../src/exports/bpmn.js';
import { csvOf } from '../../src/exports/csv.js';
import { layoutOf } from '../../src/exports/flow/layout.js';
import { processesOf } from '../../src/exports/flow/processes.js';
import { mermaidOf } from '../../src/exports/mermaid.js';
import { parseProgram } from '../../src/language/parse.js';
import { BROKEN, compiled } from '../compiler/compiled.js';
import { exactly } from '../exactly.js';
import { programsOf } from '../language/programs.js';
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

const ESCAPING = drawn(`procedure p
  top:
  parallel wait 1 day
  and await signed(form) within 2 days else resume at top end; may stop
  end
end`);

const procedures = programsOf(
  fc.constantFrom(
    'sign(clerk, form)',
    'sign(manager, form)',
    'sign(someone, form)',
    'await signed(form)',
    'await signed(form) within 2 days else remind(clerk, manager) end',
    'for all r: Person in parallel do sign(r, form); may stop end',
  ),
);

t.test('edges are square, and never cross a node', async (t) => {
  const metrics = {
    cell: [130, 150],
    activity: [130, 80],
    gateway: 50,
    event: 36,
    gutter: 50,
    heading: 20,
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
    procedure timed\n wait 1 hour\n should wipe(clerk, disk) takes up to 2 days\n atomic let seen = n; idle() end\nend
    on rung(_, bell) while open(door) do close(clerk, door) end
    action tick when n < 3 do set n = n + 1 end`);
  for (const processes of [CLAIM, TRICKY, odd]) t.same(await bpmnComplaints(bpmnOf(processes)), []);
  const isClean = async (text) => (await bpmnComplaints(bpmnOf(drawn(text)))).length === 0;
  await t.resolves(fc.assert(fc.asyncProperty(procedures, isClean), { seed: 3, numRuns: 30 }));
  t.match(await bpmnComplaints(bpmnOf(CLAIM).replace('name="Pay claim"', '')), exactly([/missing label/]));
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
      t.match(unspaced(await draw(ESCAPING)), /Stepssidebyside.*Gototop/);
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

t.test('a label names an owner once', async (t) => {
  const [{ nodes }] = drawn(
    'procedure p\n copy(clerk, address_of_guest, of guest)\n copy(clerk, address, of guest)\nend',
  );
  t.same(
    nodes.filter(({ shape }) => shape === 'task').map(({ label }) => label),
    ['Copy address of guest', 'Copy address of guest'],
  );
});
