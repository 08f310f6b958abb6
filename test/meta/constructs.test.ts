// Loops, threads, jumps, rules, quantities and time, as the simulator sees them.
import t from 'tap';
import { printProgram } from '../../src/language/print.js';
import { RULES } from '../../src/meta/rules/rules.js';
import { prepare } from '../../src/meta/task.js';
import { evaluated, findings, meanings, problemOf, steps } from './partial.js';

const WIND = 'input relation strong(Thing)\nrule: never release(_, kite) when strong(wind)';
const LOAD = 'relation load(Thing, Decimal) single\nrule: never lift(_, c: Thing) when load(c) > 2 tonnes';
const OILED = 'rule: never use(_, x: Thing) when not oiled(x)';
const both = (one, other) => `parallel\n${one}\nand\n${other}\nend`;
const violated = (severity, verb) => `${severity} constraint-violated: ${verb}`;

/** Steps, what is found in them, and any declarations. */
const DEFECTS = [
  ['read(ann, map); repeat\nshred(ann, map)\nuntil tired(ann)', violated('warning', 'shred')],
  ['read(ann, map); top:\nshred(ann, map); if tired(ann) then resume at top end', violated('warning', 'shred')],
  ['read(ann, map); for all pot: Thing do weigh(ann, pot); shred(ann, map) end', violated('warning', 'shred')],
  ['repeat\nhand(ann, vase, bob)\nuntil tired(ann)', violated('note', 'hand')],
  [both('shred(ann, map)', 'sign(bob, map)'), violated('warning', 'sign')],
  [both('if torn(map) then shred(ann, map) end', 'sign(bob, map)'), violated('note', 'sign')],
  [
    'if torn(map) then shred(ann, map); resume at last end; read(ann, map)\nlast:\nsign(bob, map)',
    violated('warning', 'sign'),
  ],
  ['shred(ann, map); stop; sign(bob, map)', violated('note', 'sign')],
  ['may shred(ann, map); sign(bob, map)', violated('warning', 'sign')],
  ['await signed(bob, map) within 2 days else shred(ann, map) end; file(ann, map)', violated('warning', 'file')],
  ['atomic shred(ann, map); sign(bob, map) end', violated('error', 'sign')],
  ['let it_ = map; shred(ann, it_); sign(bob, map)', violated('error', 'sign')],
  ['shred(ann, map) @ unread "unless torn"; sign(bob, map)', violated('note', 'sign')],
  ['if torn(map) then @ unread "mostly"\nshred(ann, map); sign(bob, map)\nend', violated('note', 'sign')],
  [
    'assign(ann, map, bob); assign(ann, pen, bob)',
    violated('error', 'assign'),
    'object clerk: Person\nconstraint: clerk: Thing implies count assigned_to(_, clerk) <= 1',
  ],
  ['sell(ann, map)', violated('error', 'sell'), 'rule: never sell(_, map)'],
  ['sell(ann, map)', violated('note', 'sell'), 'rule: never sell(_, map) @ unread "lightly"'],
  ['sign(ann, map, in ink)', violated('error', 'sign'), 'rule: never sign(_, map, in ink)'],
  ['sign(ann, map); sign(bob, pad)', violated('error', 'sign'), 'rule: never sign(x: Thing, map) when x != bob'],
  ['if strong(wind) then release(ann, kite) end', violated('error', 'release'), WIND],
  ['set load(crate) = 2500 kg; lift(ann, crate)', violated('error', 'lift'), LOAD],
  ['use(ann, saw)', violated('warning', 'use'), OILED],
  ['use(ann, saw)', violated('warning', 'use'), `input relation oiled(Thing) fixed\n${OILED}`],
  [
    'lock(ann, jar); sell(ann, jar)',
    violated('error', 'sell'),
    'rule: never sell(_, jar) when some x: Thing (locked(x))',
  ],
  [
    'seal(ann, jar); wrap(ann, jar)',
    violated('warning', 'wrap'),
    'on sealed(jar) while cracked(jar) do smash(bob, jar) end',
  ],
];
for (const [body, finding, declarations] of DEFECTS) t.same(findings(steps(body, declarations)), [finding], body);

const SOUND = [
  ['weigh(ann, froth); discard(ann, froth); shake(ann); weigh(ann, froth)', 'object froth: ByProduct'],
  ['repeat\nsign(ann, slip); shred(ann, slip)\nuntil tired(ann)'],
  ['read(ann, map); repeat\nprint(ann, map); shred(ann, map)\nuntil tired(ann)'],
  ['repeat\nlock(ann, jar); shake(ann)\nuntil tired(ann)'],
  [both('await signed(map); shred(ann, map)', 'sign(bob, map)')],
  [
    'if torn(map) then scrap_it(map) end; sign(bob, map)',
    'procedure scrap_it(x: Thing) on call\nshred(ann, x); stop\nend',
  ],
  ['if torn(map) then resume at last end; lock(ann, jar)\nlast:\nif locked(jar) then shake(ann) end'],
  ['may lock(ann, jar); if locked(jar) then shake(ann) end; should lock(bob, jar)'],
  ['await signed(bob, map) within 2 days else shred(ann, map); stop end; file(ann, map)'],
  ['for all r: Person in parallel do sign(r, map) end; if count signed(_, map) >= 2 then shake(ann) end'],
  ['for all r: Person in parallel do shake(ann) end'],
  ['seal(ann, jar); if times sealed(_, jar) > 1 or being sealed(jar) or unknown "it rains" then shake(ann) end'],
  ['seal(ann, jar); open(ann, jar); if opened(jar) since sealed(jar) then shake(ann) end'],
  ['seal(ann, jar); if every x: Thing (sealed(x)) then shake(ann) end; expect every x: Thing (weighed(x))'],
  ['seal(ann, jar); let was = sealed(jar); if was then shake(ann) end'],
  ['release(ann, kite)', WIND],
  ['if strong(wind) then wait 1 hour; release(ann, kite) end', WIND],
  ['set load(crate) = 1900 kg; lift(ann, crate); set load(box) = 9 USD; lift(ann, box)', LOAD],
  ['oil(ann, saw); use(ann, saw)', OILED],
  ['await oiled(saw) or greased(saw); use(ann, saw)', OILED],
  ['sign(ann, map)', 'rule: never sign(_, map, in ink)'],
  ['sign(ann, map); sell(ann, map)', 'rule: never sell(_, map) when count signed(_, map) < 2'],
  ['sell(ann, map)', 'rule: never sell(_, map) when unknown "it rains"\nrule: after sold(map) must wrap(_, map)'],
  ['fix(ann, jar); seal(ann, jar); wrap(ann, jar)', 'on sealed(jar) while not fixed(jar) do smash(bob, jar) end'],
];
for (const [body, declarations] of SOUND)
  t.same(findings(steps(body, declarations)), [], `nothing is wrong with ${body}`);

const messages = (text) => evaluated(text).findings.map(({ message }) => message.split(', so')[0]);

t.test('a fault that needs a second round or a certain timing says so', async (t) => {
  t.same(messages(steps(DEFECTS[0][0])), ['the map is shredded after it was shredded, the second time round']);
  t.same(messages(steps(DEFECTS[4][0])), [
    'the map is signed after it was shredded, if the steps that run alongside come first',
  ]);
});

t.test('a verb that undoes a state gets the object that its actor put in that state', async (t) => {
  const printed = (body) => printProgram(evaluated(steps(body)).program);
  t.match(printed('pause(ann, drum); weigh(ann, jar); resume(ann)'), 'resume(ann, drum)');
  t.match(printed('pause(ann, drum); resume(drum)'), 'resume(drum)\n');
  t.match(printed('pause(ann, drum); resume(ann, drum); resume(ann)'), 'resume(ann)\n');
});

t.test('a prohibition steers a reference, and names an actor', async (t) => {
  t.same(meanings(steps('sell(ann, it(map, pen))', 'rule: never sell(_, map)')), ['pen']);
  t.same(meanings(steps('sign(omitted(someone, bob), map)', 'rule: never sign(x: Thing, map) when x != bob')), ['bob']);
});

t.test('a hole in a rule takes its first candidate, and is as ambiguous as any other', async (t) => {
  const text = steps('sell(ann, map); weigh(ann, pen)', 'rule: never sell(_, it(map, pen))');
  t.same(findings(text), ['warning ambiguous-reference: it(map, pen)', violated('error', 'sell')]);
  t.match(printProgram(evaluated(text).program), 'rule: never sell(_, map)');
  t.same(findings(steps('sell(ann, map)', 'constraint: not sold(_, it(map))')), [violated('error', 'sell')]);
});

t.test('a step that needs what an optional step makes is done only after it', async (t) => {
  const { program } = evaluated(steps('may draft(ann, plan); file(bob, plan)'));
  t.match(printProgram(program), /may draft\(ann, plan\)\s+if drafted\(plan\) then\s+file\(bob, plan\)/);
});

t.test('thresholds convert their units, and a fault between them has a witness', async (t) => {
  const cases = (...conditions) =>
    messages(steps(`case crate\n${conditions.map((one) => `when ${one} then shake(ann)`).join('\n')}\nend`, LOAD));
  t.same(cases('load(crate) <= 4000 USD', '5000 USD < load(crate)'), [
    'none of these cases covers a value that is above 4000 USD and at most 5000 USD (such as 4500 USD)',
  ]);
  t.same(cases('load(crate) < 800 kg', 'load(crate) >= 0.8 tonnes'), []);
  t.same(cases('load(crate) < 1 tonne', 'load(crate) > 800 kg'), [
    'two cases apply to a value that is above 800 kg and below 1 tonne (such as 900 kg)',
  ]);
  t.same(cases('load(crate) < 10 USD', 'load(crate) > 20 EUR'), [], 'currencies do not compare');
});

t.test('two reactions must not order opposite things at once', async (t) => {
  const orders = (one, other) =>
    messages(`${LOAD}\non ${one} do open(ann, gate) end\non ${other} do close(ann, gate) end`);
  t.same(orders('load(crate) > 5 kg', 'load(crate) > 3 kg'), [
    'two different changes can happen at the same moment, at a value that is above 5 kg (such as 6 kg)',
  ]);
  t.same(orders('load(crate) > 5 kg', 'load(crate) < 3 kg'), []);
  t.same(orders('rung(_, bell) while locked(shed)', 'rung(_, bell) while not locked(shed)'), []);
  t.equal(orders('rung(_, bell)', 'rung(_, bell) while locked(shed)').length, 1);
  t.same(orders('rung(_, bell)', 'rung(_, gong)'), []);
});

t.test('sections are searched apart, unless one calls or may raise the other', async (t) => {
  const { tasks } = prepare(
    problemOf(`
      procedure one\n seal(ann, it(jar, tin)); help()\nend
      procedure two\n seal(ann, box)\nend
      procedure help on call\n shake(ann)\nend
      whenever sealed(tin) do ring(bob) end
      whenever sealed(crate) do ring(bob) end`),
    RULES,
  );
  t.same(
    tasks.map(({ program }) => program.declarations.map(({ name, kind }) => name ?? kind)),
    [['one', 'help', 'whenever'], ['two'], ['whenever']],
  );
  const draft = 'procedure one\ndraft(ann, plan); shake(ann)\nend\n';
  t.same(findings(`${draft}procedure two\nfile(bob, plan)\nend`), [], 'a use in another section still counts');
});

t.test("a called section works on its caller's things, however deep the call", async (t) => {
  const text = steps(
    'for all slip: Thing do clear_slips() end',
    'procedure clear_slips on call\nend_slip()\nend\nprocedure end_slip on call\nshred(ann, it(slip))\nend',
  );
  const printed = printProgram(evaluated(text).program);
  t.same(printed.match(/\w+_slips?\(.*\)/g), [
    'clear_slips(slip: Thing)',
    'end_slip(slip)',
    'end_slip(slip: Thing)',
    'clear_slips(slip)',
  ]);
  t.same(findings(text), ['note parameter-added: it(slip)']);
});
