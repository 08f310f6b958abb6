import t from 'tap';
import { fromPspec } from '../../src/analyses/spec.js';
import { isStatable, ruleWords, vocabularyOf } from '../../src/analyses/wording/rules.js';
import { loadLibrary } from '../../src/assets/library.js';
import { open } from '../../src/index.js';
import { showSummary } from '../../src/views/trace/terminal.js';

const WORLD = `type Invoice, Complaint, Key
type Reviewer, Driver is Person
type Stage = draft | final_copy
constant most_keys: Int = 2
input relation amount(Thing, Decimal) single fixed
input relation strong(Thing)
relation stage(Thing, Stage) single
procedure main
  sign(controller, lease); wipe(clerk, disk); send(clerk, reminder, tenant); release(pilot, balloon)
  assert strong(wind)
end
`;

function said(rule) {
  const written = fromPspec('', WORLD + rule, [loadLibrary()]);
  return ruleWords(written.program.declarations.findLast(isStatable), vocabularyOf(written));
}

for (const [rule, words] of [
  ['rule: never wipe(_, disk)', 'Nobody may ever wipe the disk.'],
  ['rule: never send(clerk, _, tenant)', 'The clerk must never send anything to the tenant.'],
  [
    'rule: never pay(_, i: Invoice) when amount(i) > 5000 USD and not approved(controller, i)',
    'Nobody may pay an invoice when the amount of that invoice is more than 5,000 USD and the controller has not approved that invoice.',
  ],
  [
    'rule: never approve(r: Reviewer, i: Invoice) when submitted(r, i)',
    'No reviewer may approve an invoice when that reviewer has submitted that invoice.',
  ],
  [
    'rule: never wipe(_, disk) when not copied(_, disk) and (strong(wind) or not copied(lease))',
    'Nobody may wipe the disk when nobody has copied the disk and (the wind is strong or the lease has not been copied).',
  ],
  [
    'rule: never sign(_, lease) when not approved(r: Reviewer, lease)',
    'Nobody may sign the lease unless a reviewer has approved the lease.',
  ],
  [
    'rule: never sign(_, lease) when not every r: Reviewer (approved(r, lease))',
    'Nobody may sign the lease unless every reviewer has approved the lease.',
  ],
  [
    'rule: never sign(_, lease) when not some r: Reviewer (approved(r, lease))',
    'Nobody may sign the lease unless some reviewer has approved the lease.',
  ],
  [
    'rule: never send(_, reminder) when times sent(_, reminder) >= 2',
    'Nobody may send the reminder when the reminder has been sent at least twice.',
  ],
  [
    'rule: never sign(_, lease) when edited(lease) since approved(lease)',
    'Nobody may sign the lease when the lease has been edited, and since then the lease has not been approved.',
  ],
  ['rule: never wipe(_, disk) when being copied(disk)', 'Nobody may wipe the disk when the disk is being copied.'],
  [
    'rule: never wipe(_, disk) when not ever (stage(lease) = final_copy)',
    'Nobody may wipe the disk unless it has at some time been so that the stage of the lease is final copy.',
  ],
  [
    'rule: never pay(_, i: Invoice) when elapsed received(clerk, i) < 2 business_days',
    'Nobody may pay an invoice when the time since that invoice was last received by the clerk is less than 2 business days.',
  ],
  [
    'rule: never release(_, balloon) when unknown "the sky is kind" @ unread "as a rule"',
    'Nobody may release the balloon when "the sky is kind" is so. The words "as a rule" were not understood.',
  ],
  [
    'rule: after received(_, c: Complaint) must answer(clerk, c) within 5 days',
    'Each time that a complaint has been received, the clerk must answer that complaint within 5 days.',
  ],
  [
    'rule: after arrived(tenant) should sign(_, lease)',
    'Each time that the tenant has arrived, someone should sign the lease sooner or later.',
  ],
  [
    'rule: must sign(controller, lease) within 1 week',
    'The controller must sign the lease within 1 week of the start.',
  ],
  [
    'constraint: d: Driver implies count holds(d, k: Key) <= most_keys',
    'For every driver, it must always be the case that the number of cases in which (that driver has a key) is at most the most keys.',
  ],
  [
    'constraint: not (holds(a: Driver, k: Key) and holds(b: Driver, k) and a != b)',
    'For every driver a, every key and every driver b, it must never be the case that a has that key and b has that key and a is not b.',
  ],
  [
    'property: always (signed(lease) implies eventually wiped(disk))',
    'It must always be the case that if the lease has been signed, then (sooner or later, the disk has been wiped).',
  ],
  [
    'rule: never sign(_, lease) when not count (r: Reviewer and approved(r, lease)) >= 2',
    'Nobody may sign the lease unless the number of reviewers that have approved the lease is at least 2.',
  ],
  [
    'rule: never approve(p: Thing, lease) when some q: Thing (signed(q, lease) and q = p)',
    'Nobody may approve the lease when that same person has signed the lease.',
  ],
  [
    'rule: never sign(_, lease) when strong(wind) and not some r: Reviewer (approved(r, lease))',
    'Nobody may sign the lease when the wind is strong and no reviewer has approved the lease.',
  ],
  [
    'constraint: not (strong(wind) and released(balloon))',
    'It must never be the case that the wind is strong and the balloon has been released.',
  ],
  ['rule: unknown "Be fair."', 'This rule was not understood.'],
])
  t.equal(said(rule), words, rule);

t.test('a verdict on a rule has its sentence and its reading, and the others have neither', async (t) => {
  const rule = 'The clerk must never approve a claim that she prepared.';
  const text = `${rule.replace('never ', 'never\r\n')}\r\n\r\nThe clerk prepares the claim. The manager approves it.`;
  const { verdicts } = await (await open(text)).check();
  const [own, ...others] = verdicts;
  t.match(own, { sentence: rule, reading: /approve/ });
  t.same(
    others.filter(({ sentence, reading }) => sentence ?? reading),
    [],
  );
  t.ok(showSummary(verdicts, (_, words) => words).includes(`         read as: ${own.reading}`));
});
