import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import t from 'tap';
import { open } from '../../src/index.js';
import { workplace } from '../cli/command.js';
import { exactly } from '../exactly.js';
import { runsOf } from '../machine/harness.js';

const compare = async (old, now, name = 'a.pspec', options = {}) =>
  (await open(old, { name })).diff(await open(now, { name }), options);
const summary = ({ verdicts, changes }) => [
  verdicts.map(({ verdict }) => verdict).join(' '),
  ...changes.map(({ change, kind }) => `${change} ${kind}`),
];

function edited(text, ...edits) {
  return edits.reduce((so, from, i) => {
    if (i % 2 === 0 && !so.includes(from)) throw new Error(`the text has no "${from}"`);
    return i % 2 === 0 ? so.replace(from, edits[i + 1]) : so;
  }, text);
}

const SPEC = `type Claim
constant most: Decimal = 500 USD
input relation amount(Thing, Decimal) single fixed
input relation urgent(Thing)
derive large(c) if amount(c) > 9000 USD
rule: never pay(_, c: Claim) when not approved(c) and large(c)
rule: after received(_, c: Claim) must answer(_, c) within 2 days
whenever received(clerk, claim: Claim) do
  stamp(clerk, claim)
  if amount(claim) > most and not urgent(claim) then approve(director, claim) else approve(manager, claim) end
  should phone(clerk, claimant)
  await signed(claimant, claim) within 3 days else remind(clerk, claimant) end
  parallel pay(cashier, claim) and answer(clerk, claim) end
end
procedure closing
  top:
  count(cashier, cash)
  if not correct then resume at top end
  lock(cashier, safe)
end
relation correct
`;

t.test('each kind of change to a specification is found, and named', async (t) => {
  for (const [expected, ...edits] of [
    [['fails holds', 'changed condition'], '500 USD', '900 USD'],
    [['fails holds', 'changed condition'], '> most', '>= most'],
    [['fails holds', 'changed condition'], ' and not urgent(claim)', ''],
    [['fails holds', 'changed step'], '3 days', '4 days'],
    [['fails holds', 'changed step'], 'stamp(clerk', 'stamp(porter'],
    [['fails holds', 'changed step'], 'should phone', 'may phone'],
    [['fails holds', 'removed step'], '  lock(cashier, safe)\n', ''],
    [['fails holds', 'added step'], 'relation correct', 'relation correct\nprocedure other\nring(porter, bell)\nend'],
    [
      ['fails holds', 'changed step', 'changed step'],
      'parallel pay(cashier, claim) and answer(clerk, claim) end',
      'pay(cashier, claim); answer(clerk, claim)',
    ],
    [['fails holds', 'changed step'], 'resume at top', 'stop'],
    [['holds fails', 'changed rule'], '2 days', '2 business_days'],
    [['holds fails', 'changed rule'], 'must answer', 'should answer'],
    [['holds fails', 'changed rule'], '9000 USD', '8000 USD'],
    [['holds fails', 'added rule'], 'type Claim', 'type Claim\nrule: never shred(_, c: Claim)'],
    [['unknown holds', 'added unread'], 'top:', 'unknown "Be brisk."\ntop:'],
    [['unknown holds', 'added unread'], 'lock(cashier, safe)', 'lock(cashier, safe) @ "by 6 pm"'],
  ])
    t.same(summary(await compare(SPEC, edited(SPEC, ...edits))), expected, edits.join(' → '));
});

t.test('another way to write the same is no change', async (t) => {
  const [demon, closing] = [/whenever.*?\nend\n/s, /procedure.*?\nend\n/s].map((part) => part.exec(SPEC)[0]);
  for (const edits of [
    [demon + closing, closing.replace('closing', 'at_night') + demon],
    [demon, demon.replace(/\bclaim\b/g, 'c')],
    ['amount(claim) > most and not urgent(claim)', 'not (urgent(claim) or 500 USD >= amount(claim))'],
    [
      'amount(claim) > most and not urgent(claim) then approve(director, claim) else approve(manager',
      'urgent(claim) or amount(claim) <= most then approve(manager, claim) else approve(director',
    ],
    ['3 days', '72 hours', '2 days', '48 hours'],
    ['pay(cashier, claim) and answer(clerk, claim)', 'answer(clerk, claim) and pay(cashier, claim)'],
    [
      'top:\n  count(cashier, cash)\n  if not correct then resume at top end',
      'repeat count(cashier, cash) until correct',
    ],
    ['lock(cashier, safe)\nend', 'secure(safe)\nend\nprocedure secure(it: Thing) on call\nlock(cashier, it)\nend'],
    ['not approved(c) and large(c)', 'amount(c) > 9000 USD and not approved(c)'],
    ['lock(cashier, safe)', 'lock(cashier, safe) @ "firmly"'],
  ])
    t.same(summary(await compare(SPEC, edited(SPEC, ...edits))), ['holds holds'], edits.at(-1));
});

const MANUAL = `# Claims

When a customer submits a claim, the clerk stamps the claim. The clerk scans the claim.
If the amount exceeds 500 dollars, the director approves the claim. Otherwise, the manager approves the claim.
The cashier pays the claim.

# Closing

The porter waits 10 minutes. The porter must lock the gate. If the yard is dark, the porter turns on the lamp.
The porter gives the key to the guard.

# Rules

The cashier must never pay a rejected claim.
`;

t.test('ten changes to a manual are each told in its sentences', async (t) => {
  for (const [what, from, to] of [
    ['threshold', '500 dollars', '900 dollars'],
    ['deadline', '10 minutes', '30 minutes'],
    [
      'order',
      'the clerk stamps the claim. The clerk scans the claim.',
      'the clerk scans the claim. The clerk stamps the claim.',
    ],
    ['actor', 'the director approves', 'the treasurer approves'],
    ['condition', 'is dark', 'is wet'],
    ['force', 'must lock', 'may lock'],
    ['rule', 'a rejected claim', 'a stamped claim'],
    ['recipient', 'to the guard', 'to the janitor'],
    ['a step removed', ' The clerk scans the claim.', ''],
    ['a step added', 'The cashier pays the claim.', 'The cashier pays the claim. The clerk files the claim.'],
  ]) {
    const now = edited(MANUAL, from, to);
    const { verdicts, changes } = await compare(MANUAL, now, 'a.md');
    t.same(
      verdicts.map(({ verdict }) => verdict),
      what === 'rule' ? ['holds', 'fails'] : ['fails', 'holds'],
      what,
    );
    const isEdited = (change) =>
      (change.old && !now.includes(change.old.sentence)) || (change.new && !MANUAL.includes(change.new.sentence));
    t.ok(changes.length > 0 && changes.every(isEdited), `${what}: only edited sentences are listed`, { changes });
  }
});

t.test('ten rewordings of it are no change', async (t) => {
  const [claims, closing] = MANUAL.split(/(?=^# )/m);
  for (const [from, to] of [
    [claims + closing, closing + claims],
    ['# Closing', '# At the end of the day'],
    ['The clerk scans the claim.', 'The clerk then scans it.'],
    ['The cashier pays the claim.', 'The claim is paid by the cashier.'],
    ['stamps the claim. The clerk scans the claim.', 'stamps the claim and scans it.'],
    ['exceeds 500 dollars', 'is more than $500'],
    ['10 minutes', '600 seconds'],
    ['must lock', 'locks'],
    ['If the yard is dark, the porter turns on the lamp.', 'The porter turns the lamp on if the yard is dark.'],
    ['gives the key to the guard', 'hands the guard the key'],
  ])
    t.same(summary(await compare(MANUAL, edited(MANUAL, from, to), 'a.md')), ['holds holds'], to);
});

t.test('on random procedures, it finds a difference exactly when the machine has other runs', async (t) => {
  const { body } = fc.letrec((tie) => ({
    statement: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(
        ['ring(clerk, bell)'],
        ['ring(clerk, bell)'],
        ['wash(clerk, cup)'],
        ['may wash(clerk, cup)'],
        ['stop'],
      ),
      fc.tuple(fc.constantFrom('wet', 'not wet', 'dark', 'wet and dark'), tie('body'), tie('body')),
      fc.tuple(fc.constantFrom('choose', 'parallel'), tie('body'), tie('body')),
    ),
    body: fc.array(tie('statement'), { minLength: 1, maxLength: 2 }),
  }));
  /** `swaps` turns arms round, which keeps the meaning unless the condition is left as it was. */
  const print = (statements, swaps = []) =>
    statements
      .map(([head, ...arms]) => {
        if (arms.length === 0) return head;
        const swap = swaps.pop() ?? 'none';
        const [first, second] = (swap === 'none' ? arms : arms.toReversed()).map((arm) => print(arm, swaps));
        if (head === 'choose' || head === 'parallel')
          return `${swap === 'careless' ? 'choose' : head}\n${first}\n${head === 'parallel' && swap !== 'careless' ? 'and' : 'or'}\n${second}\nend`;
        return `if ${swap === 'careful' ? `not (${head})` : head} then\n${first}\nelse\n${second}\nend`;
      })
      .join('\n');
  const programOf = (text) => `input relation wet fixed\ninput relation dark fixed\nprocedure main\n${text}\nend\n`;
  const worlds = ['wet', 'not wet'].flatMap((one) =>
    ['dark', 'not dark'].map((other) => `initially ${one} and ${other}`),
  );
  const seen = { holds: 0, fails: 0 };
  const agrees = async (statements, swaps) => {
    const [old, now] = [print(statements), print(statements, [...swaps])].map(programOf);
    fc.pre(old !== now && old.length < 330);
    const isSame = worlds.every(
      (world) =>
        String(runsOf(old + world, { most: 30 }).map((run) => `[${run}]`)) ===
        String(runsOf(now + world, { most: 30 }).map((run) => `[${run}]`)),
    );
    const [{ verdict }] = (await compare(old, now)).verdicts;
    seen[verdict]++;
    return verdict === (isSame ? 'holds' : 'fails');
  };
  const swaps = fc.array(fc.constantFrom('careful', 'careless', 'none'), { minLength: 3, maxLength: 3 });
  await fc.assert(fc.asyncProperty(body, swaps, agrees), { seed: 6, numRuns: Number(process.env.RUNS ?? 25) });
  t.ok(seen.holds > 3 && seen.fails > 3, `both came up: ${JSON.stringify(seen)}`);
});

t.test('actions, boxes and Aslan are compared as whole systems', async (t) => {
  const queue = 'relation n(Int) single\ninitially n(0)\naction join when n < 2 do set n = n + 1 end';
  t.match(
    (await compare(queue, edited(queue, 'n < 2', 'n < 3'))).verdicts[0],
    exactly({
      only: 'new',
      trace: [1, 2, 3].map((n) => ({ action: 'join', state: { n } })),
    }),
  );
  t.same(summary(await compare(queue, edited(queue, 'n < 2', 'n <= 1'))), ['holds holds']);
  t.same(summary(await compare(queue, edited(queue, 'n(0)', 'n(1)'))), ['fails holds', 'changed declaration']);
  const box = '| History | Stimulus | Response |\n|-|-|-|\n| any | Coin | Open |\n| any | Push | Shut |\n';
  t.match(
    (await compare(box, edited(box, 'Shut', 'Beep'), 'a.box')).verdicts[0],
    exactly({ trace: [{ action: 'Push' }] }),
  );
  const lockers = readFileSync('examples/aslan/lockers.asl', 'utf8');
  t.same(summary(await compare(lockers, lockers, 'a.asl', { scope: 1, intRange: [0, 1] })), ['holds holds']);
});

t.test('the command', async (t) => {
  const { run } = workplace(t, { 'old.pspec': SPEC, 'new.pspec': edited(SPEC, '500 USD', '900 USD'), 'a.box': '' });
  t.match(await run('diff', 'old.pspec', 'new.pspec'), {
    code: 1,
    stdout:
      /^changed condition\n {2}- old.pspec:10:6 .*\n {2}\+ new.pspec:10:6 .*Only new.pspec allows.*3\. approve\(manager, claim\) {2}given amount\(Claim\) in USD = 501/s,
  });
  t.match(await run('diff', 'old.pspec', 'a.box'), { code: 2, stderr: /different notations/ });
});

t.test('an amount in a run is given in the smallest unit that the author writes', async (t) => {
  const text = 'If the sack weighs more than 5 kg, the miller splits the sack. The miller ties the sack.';
  const { run } = workplace(t, {
    'old.md': text,
    'new.md': edited(text, '5 kg', '9 kg'),
    'grams.md': edited(text, '5 kg', '5500 g'),
  });
  t.match((await run('diff', 'old.md', 'new.md')).stdout, /given weight\(sack\) in kg = 6$/m);
  t.match((await run('diff', 'old.md', 'grams.md')).stdout, /given weight\(sack\) in g = 5001$/m);
});
