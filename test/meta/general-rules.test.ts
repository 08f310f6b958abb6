import t from 'tap';
import { explain } from '../../src/compiler/explain.js';
import { exactly } from '../exactly.js';
import { evaluated, findings, meanings, problemOf, steps, without } from './partial.js';

const KILN = 'object potter, glazier: Person\ntype Firer is Person\nobject stoker: Firer';

/** A rule, a text in which it alone makes the second candidate win, and that candidate. */
const STEERING = [
  ['constraint-violated', 'smash(ann, vase); wrap(ann, it(vase, bowl))', 'bowl'],
  ['constraint-violated', 'smash(ann, it(vase, bowl)); wrap(ann, vase)', 'bowl'],
  ['constraint-violated', 'hand(ann, vase, bob); hand(it(ann, bob), vase, cy)', 'bob'],
  ['constraint-violated', 'put(ann, bowl, kiln); take_out(ann, it(vase, bowl), kiln)', 'bowl'],
  ['constraint-violated', 'weigh(ann, jar); shake(ann); weigh(ann, it(tin, jar)) again', 'jar'],
  ['constraint-violated', 'purge(ann, log); send(ann, it(log, diary))', 'diary'],
  ['condition-determined', 'cap(ann, jar); if capped(it(jar, tin)) then shake(ann) end', 'tin'],
  ['loop-ignores-item', 'read(ann, list); for all pot: Thing do weigh(ann, it(list, pot)) end', 'pot'],
  ['redundant-action', 'seal(ann, jar); seal(ann, it(jar, tin))', 'tin'],
  ['result-unused', 'draft(ann, plan); file(bob, it(map, plan))', 'plan'],
  ['expectation-unmet', 'seal(ann, it(jar, tin)); expect sealed(tin)', 'tin'],
  ['description-unmatched', 'seal(ann, tin); weigh(ann, the_one(sealed(self), jar, tin))', 'tin'],
  ['arguments-coincide', 'compare(ann, it(jar, tin), jar)', 'tin'],
  ['state-restored', 'unfold(ann, easel); weigh(ann, jar); fold(ann, it(jar, easel))', 'easel'],
  ['never-invoked', 'seal(ann, it(jar, tin))', 'tin', 'whenever sealed(tin) do ring(bob) end'],
];
for (const [code, body, winner, declarations] of STEERING) {
  const text = steps(body, declarations);
  t.same(meanings(text), [winner], `${code} settles ${body}`);
  t.notSame(meanings(text, without(code)), [winner], 'and no other rule does');
}

/** Steps, what is found in them, and any declarations. */
const DEFECTS = [
  ['smash(ann, vase); wrap(ann, vase)', 'error constraint-violated: wrap'],
  ['smash(ann, [vase, bowl]); wrap(ann, [jug, bowl])', 'error constraint-violated: wrap'],
  ['if cracked(vase) then smash(ann, vase) end; wrap(ann, vase)', 'warning constraint-violated: wrap'],
  ['hand(ann, vase, bob); hand(ann, vase, cy)', 'error constraint-violated: hand'],
  ['hand(ann, deed, bob); sign(ann, deed)', 'warning constraint-violated: sign'],
  ['send(ann, deed, bob); sign(ann, deed)', 'note constraint-violated: sign'],
  ['light(potter, kiln)', 'error constraint-violated: light', `${KILN}\nconstraint: lit(x, _) implies x is Firer`],
  [
    'draft(ann, plan); approve(ann, plan)',
    'error constraint-violated: approve',
    'constraint: not (drafted(x, y) and approved(x, y))',
  ],
  [
    'put(ann, vase, kiln); put(ann, bowl, kiln)',
    'error constraint-violated: put',
    'constraint: inside(_, y) implies count inside(_, y) <= 1',
  ],
  ['write(ann, note); send(ann, note)', 'error constraint-violated: send', 'constraint: sent(_, x) implies signed(x)'],
  [
    'lock(ann, shed); flag(ann, shed)',
    'error constraint-violated: flag',
    'derive stuck(x) if locked(x)\nconstraint: not (stuck(x) and flagged(x))',
  ],
  [
    'assert maker(vase, ann); assert maker(vase, bob)',
    'error constraint-violated: assert maker(vase, bob)',
    'relation maker(Thing, Thing) single',
  ],
  ['cap(ann, jar); if uncapped(jar) then shake(ann) end', 'warning condition-determined: uncapped(jar)'],
  ['shake(ann)', 'warning never-invoked: procedure spare on call spare() end', 'procedure spare on call\nspare()\nend'],
  [
    'read(ann, list); for all pot: Thing do weigh(ann, list) end',
    'warning loop-ignores-item: for all pot: Thing do weigh(ann, list) end',
  ],
  ['unlatch(ann, shed); unlatch(bob, shed)', 'warning redundant-action: unlatch'],
  ['inform(ann, bob, leak); inform(ann, bob, leak)', 'warning redundant-action: inform'],
  ['draft(ann, plan); sweep(ann, shed)', 'warning result-unused: draft'],
  ['draft(ann, plan); sweep(it(ann, ann, plan), shed)', 'warning result-unused: draft'],
  ['start(ann, fan); if not running(fan) then call(ann, bob) end', 'note condition-determined: not running(fan)'],
  [
    'if cracked(vase) then smash(ann, vase) end; if whole(vase) then wrap(ann, vase) end',
    'note constraint-violated: wrap',
  ],
  ['shake(ann); discard(ann, froth); shake(ann); discard(ann, froth)', 'note constraint-violated: discard'],
  ['weigh(ann, tin); discard(ann, tin); discard(bob, tin)', 'error constraint-violated: discard'],
  ['weigh(ann, tin); expect cleaned(tin)', 'warning expectation-unmet: cleaned(tin)'],
  ['weigh(ann, tin); expect sealed(tin)', 'warning expectation-unmet: sealed(tin)'],
];
for (const [body, finding, declarations] of DEFECTS) t.same(findings(steps(body, declarations)), [finding], body);

const SOUND = [
  'smash(ann, vase); inform(ann, bob, vase)',
  'delete(ann, photo); restore(ann, photo); send(ann, photo)',
  'if cracked(vase) then smash(ann, vase); stop end; wrap(ann, vase)',
  'if cracked(vase) then smash(ann, vase) end; if not cracked(vase) then wrap(ann, vase) end',
  'smash(ann, vase); unknown "It is glued." about vase; wrap(ann, vase)',
  'parallel\nhand(ann, vase, bob)\nand\nsign(ann, vase)\nend',
  'choose\ncap(ann, jar)\nor\nnothing\nend\nif capped(jar) then shake(ann) end',
  'cap(ann, jar); repeat\nif capped(jar) then uncap(ann, jar) end\nuntil empty(jar)',
  'sign(ann, deed); sign(bob, deed); approve(ann, deed); approve(bob, deed)',
  'approve(ann, deed); amend(bob, deed); approve(ann, deed)',
  'weigh(ann, jar); weigh(ann, jar); inform(ann, bob); inform(ann, bob)',
  'put(ann, vase, kiln); put(ann, vase, shed); put(ann, vase, kiln)',
  'for all pot: Thing do record(ann, weight) end',
  'sweep(ann, shed); expect protected(keys); expect not blocked(shed)',
  'sweep(ann, shed); draft(ann, plan)',
  'draft(ann, sketches); sweep(ann, shed)',
  'draft(ann, plan); compare(ann, map, against plan)',
  'seal(ann, tin); expect sealed(tin); unseal(ann, tin)',
  'await sealed(bob, tin); expect sealed(tin)',
];
for (const body of SOUND) t.same(findings(steps(body)), [], `nothing is wrong with ${body}`);

t.test('a violation on one branch names the condition and both places', async (t) => {
  const text = steps('if cracked(vase) then smash(ann, vase) end; wrap(ann, vase)');
  t.match(
    evaluated(text).findings,
    exactly([
      {
        message: 'the vase is wrapped after it was smashed, in the case where "cracked(vase)" applies',
        related: [{ span: { start: text.indexOf('smash') }, message: 'the vase is smashed here' }],
        hint: /^put this step before/,
      },
    ]),
  );
});

t.test('a violation that rests on a doubtful step is a note', async (t) => {
  const problem = problemOf(steps('smash(ann, vase); wrap(ann, vase)'));
  const doubtful = new Set([problem.program.declarations[0].body[0].id]);
  t.match(explain({ ...problem, doubtful }).findings, exactly([{ code: 'constraint-violated', severity: 'note' }]));
});

t.test('a mention outside any step is a use', async (t) => {
  const problem = problemOf(steps('draft(ann, plan); sweep(ann, shed)'));
  const [aside] = problemOf(steps('sweep(ann, shed); sweep(ann, it(plan))')).program.declarations[0].body[1].args.slice(
    1,
  );
  t.same(explain({ ...problem, asides: [aside] }).findings, []);
});
