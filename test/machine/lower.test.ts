import t from 'tap';
import { exactly } from '../exactly.js';
import { actionsOf, checked, runsOf } from './harness.js';

const main = (body, declarations = '') => `${declarations}\nprocedure main\n${body}\nend`;

const RUNS = {
  'an open condition goes both ways': [
    main('if wet(coat) then dry(clerk, coat) else fold(clerk, coat) end', 'relation wet(Thing)'),
    ['dry(coat)', 'fold(coat)'],
  ],
  'an answer stands while its subject is left alone': [
    main('if wet(coat) then ring(clerk, bell) end; if wet(coat) then dry(clerk, coat) end', 'relation wet(Thing)'),
    ['', 'ring(bell) dry(coat)'],
  ],
  'it is asked again after work on its subject': [
    main('if wet(coat) then shake(clerk, coat); if wet(coat) then dry(clerk, coat) end end', 'relation wet(Thing)'),
    ['', 'shake(coat)', 'shake(coat) dry(coat)'],
  ],
  'what the text settles is not asked': [
    main('sign(clerk, form); if signed(form) then pay(clerk, bill) else stop end'),
    ['sign(form) pay(bill)'],
  ],
  'nor is what the initial facts settle': [
    main(
      'if wet(coat) then dry(clerk, coat) end; if wet(hat) then dry(clerk, hat) end',
      'relation wet(Thing)\ninitially wet(hat)',
    ),
    ['dry(hat)'],
  ],
  'exactly one of the outcomes of a case comes about': [
    main(
      'case claim\nwhen big(claim) then audit(clerk, claim)\nwhen small(claim) then pay(clerk, claim)\nend',
      'relation big(Thing)\nrelation small(Thing)',
    ),
    ['audit(claim)', 'pay(claim)'],
  ],
  'an open number falls on both sides of a threshold': [
    main(
      'if cost(claim) > 500 then audit(clerk, claim) else pay(clerk, claim) end',
      'relation cost(Thing, Int) single',
    ),
    ['audit(claim)', 'pay(claim)'],
  ],
  'choose and stop': [main('choose\nsign(clerk, form)\nor\nstop\nend\npay(clerk, bill)'), ['', 'sign(form) pay(bill)']],
  'parallel branches interleave and join': [
    main('parallel\nwash(clerk, cup); dry(clerk, cup)\nand\nnothing\nand\nring(clerk, bell)\nend\npay(clerk, bill)'),
    [
      'ring(bell) wash(cup) dry(cup) pay(bill)',
      'wash(cup) dry(cup) ring(bell) pay(bill)',
      'wash(cup) ring(bell) dry(cup) pay(bill)',
    ],
  ],
  'a jump out of a branch ends the others': [
    main('parallel\nresume at out\nand\nring(clerk, bell)\nend\npay(clerk, bill)\nout:\nlock(clerk, door)'),
    ['lock(door)', 'ring(bell) lock(door)'],
  ],
  'one branch waits for another': [
    main('parallel\nawait signed(form); pay(clerk, bill)\nand\nsign(clerk, form)\nend'),
    ['sign(form) pay(bill)'],
  ],
  'the environment brings what nothing in the text does': [
    main('await signed(form); pay(clerk, bill)'),
    ['sign(form) pay(bill)'],
  ],
  'for all takes each match once, in any order': [
    main('for all wet(x: Thing) do dry(clerk, x) end', 'relation wet(Thing)\ninitially wet(coat) and wet(hat)'),
    ['dry(coat) dry(hat)', 'dry(hat) dry(coat)'],
  ],
  'a counted loop': [
    main('repeat\nring(clerk, bell); set n = n + 1\nuntil n = 2', 'relation n(Int) single\ninitially n(0)'),
    ['ring(bell) ring(bell)'],
  ],
  'a procedure is called with a group': [
    main('tidy_up(clerk, [cup, jug])', 'procedure tidy_up(actor: Thing, x: Thing) on call\nwash(actor, x)\nend'),
    ['tidy_up(cup, jug) wash(cup, jug)'],
  ],
  'find binds, and a function applies': [
    main(
      'find owner(van, p: Person); pay(clerk, p); thank(clerk, owner(van))',
      'relation owner(Thing, Person) single\ninitially owner(van, ann)',
    ),
    ['pay(ann) thank(ann)'],
  ],
  'each call raises a demon, even a repeated one': [
    main('ring(clerk, bell); ring(clerk, bell)', 'whenever rung(bell) do open(clerk, door) end'),
    ['ring(bell) open(door) ring(bell) open(door)', 'ring(bell) ring(bell) open(door) open(door)'],
  ],
  'a demon in a body watches only from there on': [
    main('ring(clerk, bell); whenever rung(x: Thing) do mute(clerk, x) end; ring(clerk, gong)'),
    ['ring(bell) ring(gong) mute(gong)'],
  ],
  'a demon fires when a comparison becomes true': [
    main(
      'set n = 1; set n = 2; set n = 3',
      'relation n(Int) single\ninitially n(0)\nwhenever n > 1 do ring(clerk, bell) end',
    ),
    ['ring(bell)'],
  ],
  'initial facts raise a demon': [
    'relation wet(Thing)\ninitially wet(hat)\nwhenever wet(x: Thing) do dry(clerk, x) end',
    ['dry(hat)'],
  ],
  'an undeclared object has the type that a demon expects': [
    'type Book\ninitially scanned(atlas)\nwhenever scanned(b: Book) do shelve(clerk, b) end',
    ['shelve(atlas)'],
  ],
  'a derived relation may be recursive': [
    main(
      'for all above(x: Thing, ann) do thank(clerk, x) end',
      'relation boss(Thing, Thing)\nderive above(a, b) if boss(a, b) or (boss(a, c) and above(c, b))\ninitially boss(bob, ann) and boss(cy, bob) and boss(ann, dan)',
    ),
    ['thank(bob) thank(cy)', 'thank(cy) thank(bob)'],
  ],
  'a derivation may give the type of its head apart': [
    main(
      'if risky(lease) then sign(clerk, lease) end; if risky(bill) then pay(clerk, bill) end',
      'type Loan\nobject lease: Loan\nrelation late(Thing)\nderive risky(x) if x: Loan and late(x)\ninitially late(lease) and late(bill)',
    ),
    ['sign(lease)'],
  ],
  'what was not understood does nothing': [
    main('unknown "Be nice."; expect paid(bill); pay(clerk, bill)'),
    ['pay(bill)'],
  ],
};

for (const [name, [text, runs]] of Object.entries(RUNS)) t.same(runsOf(text), runs, name);

t.test('a rework loop can end, and can go round', async (t) => {
  for (const body of [
    'repeat\nring(clerk, bell)\nuntil ok(form)',
    'top:\nring(clerk, bell)\nif not ok(form) then resume at top end',
  ]) {
    const runs = runsOf(main(body, 'relation ok(Thing)'), { most: 6 });
    t.ok(runs.includes('ring(bell)') && runs.includes('ring(bell) ring(bell)'), body);
  }
});

t.test('an outside event comes as often as the scope allows', async (t) => {
  const text =
    'relation n(Int) single\ninitially n(0)\nconstraint few: n <= 2\nwhenever rung(bell) do set n = n + 1 end';
  t.equal(checked(text, 2).few.verdict, 'holds');
  t.match(checked(text, 3).few, exactly({ verdict: 'fails', reasons: [{ message: '`n <= 2` is false, as n is 3' }] }));
});

t.test('two runs of a demon race', async (t) => {
  const { single } = checked(`
    type Member is Person
    type Book
    relation has(Member, Book)
    constraint single: not (has(m, b) and has(n, b) and m != n)
    whenever requested(m: Member, b: Book) do
      if not has(_, b) then assert has(m, b) end
    end
    initially not has(_, _)`);
  t.equal(single.trace.length, 6);
  t.match(single.reasons[0].message, /has\(member_1, book_1\) and has\(member_2, book_1\)/);
});

t.test('runs that cannot overlap still ask afresh of their own objects', async (t) => {
  const body = 'shred(clerk, note); if wet(p) then shake(clerk, p) end; if wet(p) then dry(clerk, p) end';
  const verdicts = checked(`type Parcel\nrelation wet(Parcel)\nwhenever weighed(p: Parcel) do ${body} end`);
  t.same(
    Object.values(verdicts).map(({ verdict }) => verdict),
    ['holds', 'holds', 'holds'],
  );
});

t.test('each run has its own inputs', async (t) => {
  for (const text of [
    'whenever rung(bell) do hand(clerk, form, guest); shred(clerk, note) end',
    'type Parcel\nwhenever weighed(p: Parcel) do ship(clerk, p) end',
  ])
    t.equal(checked(text).constraints.verdict, 'holds', text);
});

t.test('a precondition fails on the path where it is false', async (t) => {
  const given = checked(
    main('choose\nhand(clerk, form, guest)\nor\nnothing\nend\nsend(clerk, form, billing)'),
  ).constraints;
  t.same(actionsOf(given), ['choose to hand', 'hand(clerk, form, guest)', 'send(clerk, form, billing)']);
  t.match(given.reasons[0].message, /`send` requires `holds\(actor, object\)`/);
  const routine = 'routine launch(actor: Thing, object: Thing)\n  requires signed(object)';
  t.equal(
    checked(main('launch(clerk, plan)', routine)).constraints.verdict,
    'holds',
    'what nothing provides is an input',
  );
  t.equal(
    checked(main('choose\nsign(clerk, plan)\nor\nnothing\nend\nlaunch(clerk, plan)', routine)).constraints.verdict,
    'fails',
  );
  t.match(
    checked(main('shred(clerk, form); read(clerk, form)')).constraints.reasons,
    exactly([{ message: /`form` is used after it was destroyed/ }]),
  );
  t.equal(checked(main('shred(clerk, form); print(clerk, form); read(clerk, form)')).constraints.verdict, 'holds');
  t.match(
    checked(main('find wet(x: Thing)', 'relation wet(Thing)\ninitially not wet(hat)')).constraints.reasons,
    exactly([{ message: /no match/ }]),
  );
});

t.test('a wait that nothing ends is a deadlock, and a finished process is not', async (t) => {
  const waiting = checked(main('choose\nsign(clerk, form)\nor\nnothing\nend\nawait signed(form)'))['deadlock-free'];
  t.same(actionsOf(waiting), ['choose nothing']);
  t.match(waiting.reasons, exactly([{ message: '`await signed(form)` waits for ever' }]));
  t.equal(checked(main('sign(clerk, form)'))['deadlock-free'].verdict, 'holds');
});

t.test('steps that can never be taken are named', async (t) => {
  const { reasons } = checked(main('stop; pay(clerk, bill)', 'procedure spare on call\nring(clerk, bell)\nend'))[
    'steps-reachable'
  ];
  t.same(
    reasons.map(({ message }) => message),
    ['`pay` can never happen', '`spare` can never happen'],
  );
});

t.test('an action is one step, whose statements see one another', async (t) => {
  const { apart } = checked(`
    relation a(Int) single
    relation b(Int) single
    initially a(0) and b(0)
    constraint apart: a < 20 or b != 2 * a
    procedure add(n: Int) on call
      set a = a + n; set b = b + n + n
    end
    action go do if a = 0 then set a = 10; set b = 20 else add(a) end end`);
  t.same(
    apart.trace.map(({ state }) => [state.a, state.b]),
    [
      [10, 20],
      [20, 40],
    ],
  );
});

t.test('a number that a pattern binds need not lie in the integer range', async (t) => {
  const { low } = checked(`
    type Account
    relation balance(Account, Int) single
    initially balance(a: Account, 0)
    constraint low: balance(a, n) implies n < 20
    action pay_in(a: Account) when balance(a, n: Int) and n < 30 do set balance(a) = n + 7 end`);
  t.match(low.reasons[0].message, /balance\(account_1\) is 21/);
});

t.test('a single relation may have no value', async (t) => {
  const verdicts = checked(`
    type Seat, Guest
    relation sitter(Seat, Guest) single
    constraint one_seat: count sitter(_, g) <= 1
    action sit(g: Guest, s: Seat) when not sitter(s, _) do set sitter(s) = g end
    action leave(s: Seat) when sitter(s, _) do delete sitter(s, _) end`);
  t.same(verdicts.one_seat.initial, { sitter: {} });
  t.same(verdicts.one_seat.trace.at(-1).state, { sitter: { seat_1: 'guest_1', seat_2: 'guest_1' } });
  t.match(verdicts['deadlock-free'], { verdict: 'holds', basis: /: 4 states/ });
});

t.test('objects are created from a pool, and destroyed', async (t) => {
  const text =
    'type Ticket\nconstraint few: count (x: Ticket) <= 2\naction issue do create x: Ticket end\naction void(x: Ticket) do destroy x end';
  t.match(checked(text, 2).few, { verdict: 'holds', basis: /: 4 states/ });
  t.same(actionsOf(checked(text, 3).few), ['issue', 'issue', 'issue']);
});

t.test('what only guards read may change, and what a constraint reads may not', async (t) => {
  const vent =
    'relation hot\nrelation ajar\naction raise when hot and not ajar do assert ajar end\naction drop when not hot and ajar do delete ajar end';
  t.equal(checked(vent)['steps-reachable'].verdict, 'holds');
  t.equal(checked(`${vent}\nconstraint: ajar implies hot`).constraints.verdict, 'holds');
});

t.test('reaching a bound is unknown, and neither a deadlock nor a pass', async (t) => {
  const counter = checked(
    'relation n(Int) single\ninitially n(0)\nconstraint: n >= 0\naction tick when n >= 0 do set n = n + 1 end',
    2,
    100,
  );
  t.match(counter, {
    constraints: { verdict: 'unknown', basis: /100 states/ },
    'deadlock-free': { verdict: 'unknown' },
    'steps-reachable': { verdict: 'holds' },
  });
  t.match(
    checked(main('again_and_again()', 'procedure again_and_again on call\nagain_and_again()\nend'))['deadlock-free'],
    { verdict: 'unknown', basis: /calls itself/ },
  );
  t.match(checked(main('repeat\ncreate x: Document\nuntil ok', 'relation ok')).constraints, {
    verdict: 'unknown',
    basis: /are created/,
  });
  t.equal(checked('constant k: Int\ninitially k > 1 and k < 1').constraints.verdict, 'vacuous');
});
