import t from 'tap';
import { open } from '../../src/index.js';
import { exactly } from '../exactly.js';
import { CASES, versionsOf } from './cases.js';
import { actionsOf, verdictsOn } from './harness.js';

const unsound = (verdicts) =>
  Object.values(verdicts).flatMap(({ name, verdict, basis, reasons }) =>
    verdict === 'holds' ? [] : [`${name} ${verdict}: ${reasons?.[0]?.message ?? basis}`],
  );

for (const [kind, text] of Object.entries(CASES))
  t.test(kind, async (t) => {
    const [sound, flawed] = versionsOf(text);
    t.same(unsound(await verdictsOn(sound)), [], 'the sound version passes');
    t.match(await verdictsOn(flawed), { main: { verdict: 'fails' }, constraints: { verdict: 'fails' } });
  });

const main = (declarations, body) => `${declarations}\nprocedure steps\n${body}\nend`;
const WIND = 'input relation strong(Thing)\nrule main: never release(_, kite) when strong(wind)';
const GUARDED = 'if not strong(wind) then release(ann, kite) end';
const COST = 'input relation cost(Thing, Decimal) single fixed';

/** The verdict on `main`, and words that its basis or its reasons must have. */
const VERDICTS = {
  'a synonym matches': [
    main('rule main: never give(_, pass)', 'hand(clerk, pass, guest)'),
    'fails',
    'taking `hand` for `give`',
  ],
  'a word that the steps tell apart does not': [
    main('rule main: never enter(_, vault) when signed(form)', 'enter(ann, vault); sign(ann, form); leave(ann, vault)'),
    'holds',
  ],
  'a synonym records the fact too': [
    main('rule main: never pay(_, bill) when not approved(boss, bill)', 'authorise(boss, bill); pay(clerk, bill)'),
    'holds',
  ],
  'a member of a group matches': [main('rule main: never shred(_, deed)', 'shred(clerk, [note, deed])'), 'fails'],
  'a step with no actor may be anyone’s': [main('rule main: never open(guest, safe)', 'open(someone, safe)'), 'fails'],
  'the condition is read before the call': [
    main('rule main: never pay(_, bill) when paid(bill)', 'pay(clerk, bill)'),
    'holds',
  ],
  'a type narrows a rule': [
    main(
      'type Drug\nobject pill: Drug\nrule main: never sell(_, d: Drug) when not signed(form)',
      'sell(ann, soap); sign(ann, form); sell(ann, pill)',
    ),
    'holds',
  ],
  'a rule may use a placemarker of the steps': [
    'type Alarm\nrule main: after fired(alarm) must post(_, notice) within 1 hour\nwhenever fired(alarm: Alarm) do wait 2 hours; post(ann, notice) end',
    'fails',
  ],
  'and then means the case in hand': [
    'type Loan\ninput relation repaid(Loan) fixed\nrule main: never send(_, reminder) when repaid(loan)\nwhenever expired(loan: Loan) do if not repaid(loan) then send(ann, reminder) end end',
    'holds',
  ],
  'or give a thing the type that its name says': [
    main('type Nurse is Person\nrule main: never sign(nurse: Nurse, form)', 'sign(nurse, form)'),
    'fails',
  ],
  'a call inside an action is judged': [
    'rule main: never shred(_, deed)\naction tidy do shred(clerk, deed) end',
    'fails',
  ],
  'a step that is only permitted can be skipped': [
    main('rule main: never pay(_, bill) when not checked(bill)', 'may check(clerk, bill); pay(clerk, bill)'),
    'fails',
  ],
  'a plain relation that nothing sets is open to a rule': [
    main('relation wet(Thing)\nrule main: never fold(_, coat) when wet(coat)', 'fold(ann, coat)'),
    'fails',
  ],

  'an event that no step does': [
    main('rule main: never deliver(_, parcel)', 'weigh(clerk, parcel)'),
    'vacuous',
    'the nearest step is `weigh(clerk, parcel)`',
  ],
  'an event in the wrong place': [
    main('rule main: never load(_, box, into lift)', 'load(ann, box, onto cart)'),
    'vacuous',
  ],
  'an event that no run gets to': [
    main('rule main: never pay(_, bill)', 'stop; pay(clerk, bill)'),
    'vacuous',
    'never happens',
  ],
  'a condition that no step brings about': [
    main(
      'object boss: Person\nrule main: never pay(_, bill) when not approved(boss, bill)',
      'approve(clerk, bill); pay(clerk, bill)',
    ),
    'vacuous',
    'no step brings about `approved(boss, bill)`; the nearest step is `approve(clerk, bill)`',
  ],
  'a constraint on what nothing sets': [
    main('constraint main: not (on(fan) and on(lamp))', 'turn_on(ann, fan); clean(ann, lamp)'),
    'vacuous',
    '`on(lamp)`',
  ],
  'content that no step gives': [
    main('relation has(Thing, Thing)\nconstraint main: has(report, summary)', 'write(ann, report); read(ann, summary)'),
    'vacuous',
  ],
  'a state that no step sets': [
    main(
      'type Stage = fresh | void\nrelation stage(Stage) single\ninitially stage(fresh)\nrule main: never ship(_, box) when stage = void',
      'ship(ann, box)',
    ),
    'vacuous',
    'the state `void`',
  ],
  'a count of what is always the same thing': [
    main(
      'type Truck\nobject truck: Truck\nconstraint main: count inside(t: Truck, bay) <= 1',
      'drive(ann, truck, bay); drive(bob, truck, bay)',
    ),
    'vacuous',
    'can only ever count `truck`',
  ],
  'a property of what never happens': [
    main('property main: always not delivered(parcel)', 'weigh(clerk, parcel)'),
    'vacuous',
  ],
  'a duty that no step meets': [
    main('rule main: must approve(_, form) within 2 days', 'await approved(boss, form)'),
    'vacuous',
  ],
  'a duty whose trigger holds from the start is owed': [
    main(
      'input relation torn(Thing) fixed\nrule main: after torn(sail) must mend(_, sail)',
      'if torn(sail) then mend(ann, sail) end',
    ),
    'holds',
  ],
  'even if the world could change it': [
    main(
      'input relation torn(Thing)\nrule main: after torn(sail) must mend(_, sail)',
      'if not torn(sail) then mend(ann, sail) end',
    ),
    'fails',
  ],
  'a broken count is told as its author wrote it': [
    main('relation moored(Thing)\nconstraint main: count moored(_) <= 1', 'assert moored(yawl); assert moored(ketch)'),
    'fails',
    '`count moored(_) <= 1` is false',
  ],
  'a duty that is never owed': [
    main('rule main: after rung(bell) must open(_, door)', 'open(ann, door); stop; ring(ann, bell)'),
    'vacuous',
    'never comes about',
  ],

  'a rule that was not understood': [main('rule main: unknown "Be fair."', 'pay(clerk, bill)'), 'unknown'],
  'a rule with unread words': [
    main('rule main: never pay(_, bill) @ unread "as a rule"', 'pay(clerk, bill)'),
    'unknown',
    'as a rule',
  ],
  'unread words on its guard': [
    main(WIND, 'if not strong(wind) then @ unread "or calm"\nrelease(ann, kite) end'),
    'unknown',
  ],
  'unread words on what it tests': [
    main(
      'rule main: never pay(_, bill) when not signed(bill)',
      'sign(boss, bill) @ unread "if need be"\npay(clerk, bill)',
    ),
    'unknown',
  ],
  'unread words on an earlier way out': [
    main(WIND, 'if strong(wind) then\nstop @ unread "mostly"\nend\nrelease(ann, kite)'),
    'unknown',
  ],
  'unread words elsewhere': [main(WIND, `sweep(ann, yard) @ unread "if dirty"\n${GUARDED}`), 'holds'],
  'an unknown passage about its things': [
    main(WIND, `unknown "Fly it anyway." about kite\n${GUARDED}`),
    'unknown',
    '`kite`',
  ],
  'an unknown passage about others': [main(WIND, `unknown "Tidy up." about yard\n${GUARDED}`), 'holds'],
  'the same opaque words are one input': [
    main(
      'rule main: never pay(_, bill) when unknown "it is odd"',
      'if not unknown "it is odd" then pay(clerk, bill) end',
    ),
    'holds',
  ],
  'a failure over an opaque condition says so': [
    main(
      'rule main: never pay(_, bill) when not signed(bill)',
      'if unknown "it is odd" then sign(boss, bill) end; pay(clerk, bill)',
    ),
    'fails',
    '"it is odd", which was not understood',
  ],
  'currencies do not convert': [
    main(
      `${COST}\nrule main: never pay(_, bill) when cost(bill) > 9 USD`,
      'if cost(bill) < 5 EUR then pay(clerk, bill) end',
    ),
    'unknown',
    'do not convert',
  ],
  'a sum of inputs may hide a case': [
    main(
      `${COST}\nrule main: never pay(_, bill) when cost(bill) + cost(tip) = 7`,
      'if cost(bill) = 500 then pay(clerk, bill) end',
    ),
    'unknown',
    'arithmetic',
  ],
  'a constant is a threshold': [
    main(
      `${COST}\nconstant most: Int = 40\nrule main: never pay(_, bill) when cost(bill) > 39.5`,
      'let seen = cost(bill); if seen < most then pay(clerk, bill) end',
    ),
    'fails',
  ],

  'a fixed input outlasts a wait': [
    main(WIND.replace(')\n', ') fixed\n'), 'if not strong(wind) then wait 1 hour; release(ann, kite) end'),
    'holds',
  ],
  'an input changes on a new round': [
    main(WIND, 'if strong(wind) then stop end\nrepeat release(ann, kite) until unknown "tired"'),
    'fails',
  ],
  'and at a trigger': [`${WIND}\ninitially not strong(wind)\nwhenever rung(bell) do release(ann, kite) end`, 'fails'],
  'but not before the first step': [main(`${WIND}\ninitially not strong(wind)`, 'release(ann, kite)'), 'holds'],
  'nor because another process waits': [
    `${main(WIND, GUARDED)}\nprocedure rest\nawait arrived(bus); if strong(wind) then close(bob, door) end\nend`,
    'holds',
  ],
  'an input that a step sets may start either way': [
    main(
      'input relation locked(Thing)\nrule main: never open(_, door) when locked(door)',
      'open(ann, door); lock(ann, door)',
    ),
    'fails',
  ],
  'and is then changed by steps alone': [
    main(
      'input relation locked(Thing)\nrule main: never open(_, door) when locked(door)',
      'unlock(ann, door); wait 1 day; open(ann, door)',
    ),
    'holds',
  ],
  'a constraint sees an input change during an activity': [
    main(
      'input relation strong(Thing)\ninitially not strong(wind)\nconstraint main: not (being flown(kite) and strong(wind))',
      'fly(ann, kite) takes 1 hour',
    ),
    'fails',
  ],
  'a fixed input raises a demon at the start': [
    'input relation wet(Thing) fixed\nrule main: never dry(_, coat)\nwhenever wet(coat) do dry(ann, coat) end',
    'fails',
  ],
  'a type with only so many members': [
    main(
      'type Nurse is Person\nobject ann: Nurse only\nrule main: never sign(_, form) when signed(form)',
      'for all n: Nurse do sign(n, form) end',
    ),
    'holds',
  ],

  'a duty with no deadline, left undone': [
    main('rule main: after rung(bell) must open(_, door)', 'ring(ann, bell); may open(ann, door)'),
    'fails',
    'can end here',
  ],
  'or put off for ever': [
    main('rule main: must open(_, door)', 'repeat ring(ann, bell) until unknown "heard"\nopen(bob, door)'),
    'fails',
    'for ever',
  ],
  'each case owes its own': [
    'type Claim\nrule main: after received(_, c: Claim) must pay(_, c)\nwhenever received(ann, c: Claim) do find other: Claim; pay(ann, other) end',
    'fails',
  ],
  'a procedure meets a duty at its end': [
    main(
      'rule main: must sort_post(_) within 1 hour\nprocedure sort_post(actor: Agent) on call\nwait 2 hours\nend',
      'sort_post(ann)',
    ),
    'fails',
  ],
  'an event in a narrow window': [
    `rule main: never pay(_, bill) when signed(form) and not filed(form)
    procedure desk\nwait 40 minutes; sign(ann, form); wait 5 minutes; file(ann, form)\nend
    procedure till\nawait arrived(bill); wait 25 minutes; pay(bob, bill)\nend`,
    'fails',
  ],
  'business days that are surely in time': [
    main('rule main: must pay(_, bill) within 2 weeks', 'wait 5 business_days; pay(ann, bill)'),
    'holds',
  ],
  'or surely late': [
    main('rule main: must pay(_, bill) within 4 days', 'wait 5 business_days; pay(ann, bill)'),
    'fails',
  ],
  'or neither': [
    main('rule main: must pay(_, bill) within 4 days', 'wait 3 business_days; pay(ann, bill)'),
    'unknown',
    'weekends',
  ],
  'a time-out at the head of an atomic block': [
    `type Admin is Person\nrelation taken\ninitially not taken\nrule main: never upgrade(_, server) when being upgraded(server)
    procedure both\nfor all a: Admin in parallel do
      atomic await not taken within 10 minutes else stop end; assert taken end
      upgrade(a, server) takes 1 hour; delete taken
    end\nend`,
    'holds',
  ],

  'a demon that remembers is raised again': [
    'relation used(Thing)\ninitially not used(ticket)\nrule main: never admit(_, guest) when times admitted(guest) >= 1\nwhenever shown(ticket) do if not used(ticket) then admit(ann, guest); may assert used(ticket) end end',
    'fails',
  ],
  'a reaction comes any number of times': [
    'rule main: never print(_, slip) when times printed(slip) >= 7\non pressed(_, button) do print(till, slip) end',
    'fails',
  ],
  'the scope is raised to fit a count of cases': [
    'type Guest\nrule main: never admit(_, _) when times admitted(_, _) >= 2\nwhenever arrived(g: Guest) do admit(ann, g) end',
    'fails',
    'scope 3',
  ],
  'and for a property too': [
    'type Book\nrelation lent(Book)\nproperty main: always count lent(_) <= 2\naction lend(x: Book) do assert lent(x) end',
    'fails',
    'scope 3',
  ],
  'but not where there are enough objects already': [
    'type Book\nobject a, b, c, d: Book\nrelation lent(Book)\nconstraint main: count lent(_) <= 3\naction lend(x: Book) when count lent(_) < 3 do assert lent(x) end',
    'holds',
    'scope 2',
  ],
  'a state inside a reaction counts': [
    'constraint main: not (on(fan) and on(lamp))\ninitially on(fan)\non pressed(_, button) do turn_on(unit, lamp); turn_off(unit, fan) end',
    'fails',
  ],
  'an event that no reaction takes up still starts a duty': [
    'relation armed\ninitially not armed\nrule main: after pressed(_, red) must stop(_, belt) within 1 second\non pressed(_, red) while armed do stop(unit, belt) end\non pressed(_, green) do assert armed end',
    'fails',
  ],
};

for (const [name, [text, verdict, words = '']] of Object.entries(VERDICTS))
  t.test(name, async (t) => {
    const verdicts = await verdictsOn(text);
    const { basis, reasons = [] } = verdicts.main;
    const said = [basis, ...reasons.map(({ message }) => message)].join('\n');
    t.equal(verdicts.main.verdict, verdict, said);
    t.ok(said.includes(words), words);
    if (!text.includes('property')) t.equal(verdicts.constraints.verdict === 'fails', verdict === 'fails');
  });

t.test('a rule with no name goes by its text', async (t) => {
  const verdicts = await verdictsOn(
    main('rule: never shred(_, deed)\nconstraint: not shredded(note)', 'shred(ann, [deed, note])'),
  );
  t.match(verdicts, { 'never shred(_, deed)': { verdict: 'fails' }, 'not shredded(note)': { verdict: 'fails' } });
});

t.test('a program with no step passes nothing', async (t) => {
  const verdicts = await verdictsOn(
    'type Book\nrelation lost(Book)\ninitially lost(atlas)\nconstraint main: lost(atlas)',
  );
  t.same([...new Set(Object.values(verdicts).map(({ verdict }) => verdict))], ['vacuous']);
});

t.test('what is no deadlock, and no unreachable step', async (t) => {
  const once = 'relation done\naction finish when not done do assert done end';
  t.equal((await verdictsOn(once))['deadlock-free'].verdict, 'fails');
  t.same(unsound(await verdictsOn(`${once}\nfinal done`)), []);
  t.same(
    unsound(await verdictsOn(main('input relation ready(Thing) fixed', 'await ready(crew); open(ann, gate)'))),
    [],
  );
  const tiers =
    'if cost(bill) < 5 then pay(ann, bill) else if cost(bill) >= 5 then refer(ann, bill) else ask(ann, boss) end';
  t.same(unsound(await verdictsOn(main(COST, tiers))), [], 'a last `else` may be spare');
  const dead = 'if cost(bill) < 5 then pay(ann, bill) else if cost(bill) < 2 then refer(ann, bill) end';
  t.same(unsound(await verdictsOn(main(COST, dead))), ['steps-reachable fails: `refer` can never happen']);
});

t.test('reactions that undo each other', async (t) => {
  const pump = (low) => `
    input relation pressure(Decimal) single
    on pressure > 5 bar do open(unit, valve) end
    on pressure ${low} 3 bar do close(unit, valve) end`;
  const { 'reactions-agree': clash } = await verdictsOn(pump('>'));
  t.match(clash, exactly({ verdict: 'fails', trace: [{ state: { pressure: 6 } }], units: { pressure: 'bar' } }));
  t.same(unsound(await verdictsOn(pump('<'))), []);
});

t.test('deadlines that cannot both be met', async (t) => {
  const text = (days) =>
    main(
      `rule: after submitted(_, form) must approve(_, form) within 3 business_days
      rule: never approve(_, form) when elapsed submitted(_, form) < ${days} business_days`,
      'submit(ann, form); wait 3 business_days; approve(boss, form)',
    );
  const { 'deadlines-agree': clash } = await verdictsOn(text(5));
  t.match(
    clash,
    exactly({ verdict: 'fails', reasons: [{ message: /due within 3 business_days, but forbidden for 5/ }] }),
  );
  t.same(actionsOf(clash), ['submit(ann, form)']);
  t.same(unsound(await verdictsOn(text(3))), []);
  const early = 'elapsed submitted(_, form) < 5';
  for (const other of [`submitted(_, form) and ${early}`, 'not elapsed submitted(_, form) >= 5'])
    t.match(await verdictsOn(text(5).replace(early, other)), { 'deadlines-agree': { verdict: 'fails' } }, other);
  t.notOk((await verdictsOn(text(5).replace(early, `signed(form) and ${early}`)))['deadlines-agree']);
});

t.test('a listed state that cannot be reached', async (t) => {
  const verdicts = await verdictsOn(`
    type Mode = idle | busy | failed
    relation mode(Thing, Mode) single
    initially mode(pump, idle)
    on pressed(_, button) do set mode(pump) = busy end`);
  t.same(unsound(verdicts), ['states-reachable fails: nothing ever gets into the state `failed`']);
});

t.test('a trace gives the time, and says when advice was skipped', async (t) => {
  const { main: late } = await verdictsOn(
    main(
      'rule main: never pay(_, bill) when not checked(bill)',
      'wait 90 minutes; should check(ann, bill); pay(ann, bill)',
    ),
  );
  t.same(
    late.trace.map(({ action, time }) => `${time}: ${action}`).filter((_, i) => i !== 1),
    ['time passes(1 hour 30 minutes)', 'skip the advice to check', 'pay(ann, bill)'].map(
      (one) => `1 hour 30 minutes: ${one}`,
    ),
  );
});

t.test('what cannot be one step is refused where it stands', async (t) => {
  const text = main('', 'atomic\nsign(ann, form)\nwait 1 day\nend');
  await t.rejects(verdictsOn(text), { message: /cannot stand in an `atomic`/ });
});

const outline = ({ verdicts }) => verdicts.map(({ name, verdict }) => `${name} ${verdict}`);
const opened = (text) => open(text, { name: 'case.pspec' });

t.test('`run` breaks a rule, and passes none that it left out', async (t) => {
  const [sound, flawed] = versionsOf(CASES['side by side']);
  t.same(outline(await (await opened(sound)).run({ samples: 20 })), ['constraints holds']);
  t.same(outline(await (await opened(flawed)).run({ samples: 20 })), ['constraints fails']);
  const crowded = await opened(VERDICTS['the scope is raised to fit a count of cases'][0]);
  t.same(outline(await crowded.run({ samples: 20 })), ['constraints holds', 'main unknown']);
  const doubted = await opened(main('rule main: unknown "Be fair."', 'pay(ann, bill)'));
  t.same(outline(await doubted.run()), ['constraints unknown', 'main unknown']);
});

t.test('a proof covers a prohibition for every amount', async (t) => {
  const text = (limit) => `${COST}
    rule main: never pay(_, bill) when cost(bill) + cost(tip) > 100
    action settle_up when cost(bill) <= 90 and cost(tip) <= ${limit} do pay(ann, bill) end`;
  t.same(outline(await (await opened(text(10))).prove()), ['initial holds', 'settle_up holds']);
  t.same(outline(await (await opened(text(10.5))).prove()), ['initial holds', 'settle_up fails', 'main fails']);
  const idle = await opened(
    'constraint main: not (on(fan) and on(lamp))\naction air do turn_on(ann, fan); clean(ann, lamp) end',
  );
  t.match(outline(await idle.prove()).at(-1), 'main vacuous');
});

t.test('a proof of a procedure fails only with a real run', async (t) => {
  const proofOf = async (text) => (await (await opened(text)).prove()).verdicts;
  const faultsOf = async (text) => (await proofOf(text)).filter(({ verdict }) => verdict !== 'holds');
  const rule = `${COST}\nrule main: never pay(_, bill) when cost(bill) > 100 and not approved(bill)`;
  const steps = (limit) => main(rule, `if cost(bill) > ${limit} then approve(boss, bill) end; pay(ann, bill)`);
  t.same(await faultsOf(steps(100)), []);
  t.match(
    await faultsOf(steps(200)),
    exactly([
      { name: 'pay', verdict: 'fails', basis: /shortest counterexample/, trace: { length: 2 } },
      { name: 'main', verdict: 'fails' },
    ]),
  );
  const duty = (last) => main('rule main: after opened(_, box) must close(_, box)', `open(ann, box); ${last}`);
  t.match((await proofOf(duty('close(ann, box)'))).at(-1), { name: 'main', verdict: 'holds' });
  t.match((await proofOf(duty('may close(ann, box)'))).at(-1), { name: 'main', verdict: 'fails' });
});

t.test('a reaction may mend at once what the world broke, but not what a step did', async (t) => {
  const verdictOn = async (onOpening, onStart = 'turn_on(ann, motor)') =>
    (
      await verdictsOn(`input relation ajar(Thing)
        initially not ajar(lid)
        constraint main: not (running(motor) and ajar(lid))
        on pressed(_, button) while not ajar(lid) do ${onStart} end
        on ajar(lid) do ${onOpening} end`)
    ).main.verdict;
  t.equal(await verdictOn('ring(ann, bell); turn_off(ann, motor)'), 'holds');
  t.equal(await verdictOn('ring(ann, bell)'), 'fails');
  t.equal(await verdictOn('wait 1 second; turn_off(ann, motor)'), 'fails');
  t.equal(await verdictOn('turn_off(ann, motor); turn_on(ann, motor); turn_off(ann, motor)'), 'fails');
});

t.test('a count that can only ever count one thing is not put to the test', async (t) => {
  const declarations = 'relation aboard(Thing)\nconstraint main: count aboard(_) <= 1';
  const verdictOn = async (steps) => (await verdictsOn(main(declarations, steps))).main.verdict;
  t.equal(await verdictOn('assert aboard(ann)'), 'vacuous');
  t.equal(await verdictOn('assert aboard(ann); delete aboard(ann); assert aboard(bob)'), 'holds');
});

t.test('an English property is about one case at a time, and a formula about every run', async (t) => {
  const shop = await opened(`type Order
    whenever placed(c: Person, order: Order) do choose ship(ann, order) or cancel(ann, order) end end`);
  const properties = ['A cancelled order is never shipped.', 'G !(cancelled(o) & shipped(o))'];
  t.match(
    (await shop.check({ properties })).verdicts.slice(-2),
    exactly([
      { name: properties[0], verdict: 'holds', basis: /comes once for each thing/ },
      { name: properties[1], verdict: 'fails' },
    ]),
  );
});

t.test('advice is broken only by a run that follows the advice', async (t) => {
  const verdictOn = async (force, steps) =>
    (await verdictsOn(main(`rule main: after opened(_, box) ${force} close(_, box) within 2 days`, steps))).main;
  const advised = (days) => `open(ann, box); wait ${days} days; should close(ann, box)`;
  t.match(await verdictOn('should', advised(1)), { verdict: 'holds', basis: /it is advice/ });
  t.match(await verdictOn('should', advised(3)), { verdict: 'fails' });
  t.match(await verdictOn('should', 'open(ann, box); may close(ann, box)'), { verdict: 'fails' });
  t.match(await verdictOn('must', advised(1)), { verdict: 'fails' });
});

t.test('`refine` meets the thresholds of both sides', async (t) => {
  const text = (limit) => main(COST, `if cost(bill) > ${limit} then refer(ann, bill) else pay(ann, bill) end`);
  const failing = async (abstract, concrete) =>
    outline(await (await opened(abstract)).refine(await opened(concrete))).filter((one) => !one.endsWith('holds'));
  t.same(await failing(text('5 kg'), text('5 kg')), []);
  t.same(await failing(text('5 kg'), text('50 kg')), ['pay fails']);
  t.same(await failing(text('5 kg'), text('5000 g')), []);
  const doubted = await opened(text('5 kg').replace('pay(ann, bill)', '$& @ unread "soon"\n'));
  const { verdicts } = await (await opened(text('5 kg'))).refine(doubted);
  t.same([...new Set(verdicts.map(({ verdict }) => verdict))], ['unknown'], 'unread words leave every verdict open');
});

t.test('a trace names an atomic block by its first call', async (t) => {
  const text = main('rule main: never lock(_, gate)', 'atomic close(ann, gate); lock(ann, gate) end');
  t.same(actionsOf((await verdictsOn(text)).main), ['close(ann, gate)']);
});
