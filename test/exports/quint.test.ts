// Quint runs each export, and every trace that it makes must be one that the machine can make too.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { quintOfSpec } from '../../src/analyses/quint.js';
import { openSpec } from '../../src/cli/spec.js';

const quint = (cwd, ...args) => spawnSync('quint', args, { cwd, encoding: 'utf8', env: { PATH: process.env.PATH } });
const skip = quint('.', '--version').error && 'no Quint';

const FILES = {
  'claims.pspec': `
    type Claim
    relation amount(Claim, Decimal) single
    relation complete(Claim)
    relation total(Decimal) single
    initially total(0)
    property settled: always (approved(c) implies eventually paid(c))
    property in_order: not paid(c) unless approved(c)
    whenever received(clerk, claim: Claim) do
      repeat
        check(clerk, claim)
      until complete(claim)
      if amount(claim) > 10 then reject(clerk, claim); stop end
      parallel
        approve(clerk, claim); set total = total + amount(claim) / 4
      and
        for all attached(_, bill: Document, claim) do archive(clerk, bill) end
      end
    end
    whenever approved(claim: Claim) do pay(finance, claim) end`,
  'map.pspec': `
    type Town
    relation road(Town, Town)
    relation größe(Int) single
    relation motto(String) single
    initially größe(0) and motto("a \\"quoted\\" \\\\ word")
    derive linked(a, b) if road(a, b) or (road(a, c) and linked(c, b))
    constraint no_ring: not linked(a, a)
    action init(a: Town, b: Town) when a != b and not linked(b, a) do
      assert road(a, b); set größe = count road(_, _) - 3
    end
    action filter do
      for all road(a: Town, b: Town) do
        choose
          delete road(a, b)
        or
          nothing
        end
      end
    end`,
  'purse.asl': `SPECIFICATION purse LEVEL top
    TYPE owner, coins IS TYPEDEF n: INTEGER (n >= 0)
    CONSTANT most: coins
    VARIABLE saved(owner): coins, spare: coins
    INITIAL spare = most + 100 & FORALL o: owner (saved(o) = 0)
    INVARIANT spare > 90
    AXIOM most > 1 & most < 4
    TRANSITION save(o: owner, n: coins) ENTRY n <= most & spare > 50 EXIT saved(o) BECOMES (saved'(o) + n) & spare = spare' - n
    END top END purse`,
};

/** Both sides' values as sorted text. */
function spelled(value, scale) {
  if (typeof value === 'number') return String(value * scale);
  if (typeof value !== 'object') return String(value);
  if ('#bigint' in value) return value['#bigint'];
  const members = value['#set'] ?? value['#map'] ?? (Array.isArray(value) ? value : Object.entries(value));
  const parts = (member) => member['#tup'] ?? [member].flat();
  return members
    .map((member) =>
      parts(member)
        .map((part) => spelled(part, scale))
        .join(' '),
    )
    .sort()
    .join();
}

async function replayed(t, name, compared, scale = 1) {
  const folder = t.testdir(FILES);
  const spec = await openSpec(join(folder, name), {});
  const model = quintOfSpec(spec);
  writeFileSync(join(folder, 'model.qnt'), model);
  const flags = [
    '--backend=typescript',
    '--seed=6',
    '--max-samples=6',
    '--n-traces=6',
    '--max-steps=25',
    '--out-itf=trace{seq}.json',
  ];
  const { status, stderr } = quint(folder, 'run', ...flags, 'model.qnt');
  t.equal(status, 0, `Quint type-checks and runs it ${stderr}`);
  const system = spec.system();
  let steps = 0;
  for (const file of readdirSync(folder).filter((one) => one.startsWith('trace'))) {
    let candidates = [...system.initial()];
    for (const { state } of JSON.parse(readFileSync(join(folder, file), 'utf8')).states) {
      const fits = (ours) =>
        Object.entries(compared).every(
          ([variable, field]) => spelled(system.observe(ours)[variable], scale) === spelled(state[field], 1),
        );
      const fitting = [...new Map(candidates.filter(fits).map((one) => [system.key(one), one])).values()];
      if (fitting.length === 0) t.fail(`the machine cannot follow ${file}`, { state });
      candidates = fitting.flatMap((one) =>
        system.enabled(one).flatMap((action) => system.step(one, action).map((outcome) => outcome.state)),
      );
      steps++;
    }
  }
  t.ok(steps > 60, `${steps} steps were followed`);
  return {
    model,
    breaks: (invariant) =>
      quint(folder, 'run', ...flags.slice(0, 3), `--invariant=${invariant}`, 'model.qnt').stdout.includes(
        '[violation]',
      ),
  };
}

const same = (...names) => Object.fromEntries(names.map((name) => [name, name]));

t.test('processes, demons, open facts and decimals', { skip }, async (t) => {
  const { model } = await replayed(
    t,
    'claims.pspec',
    same('amount', 'complete', 'total', 'checked', 'rejected', 'approved', 'archived', 'paid'),
    1000,
  );
  t.match(model, /temporal settled = .*always\(.*eventually\(/);
  t.match(model, /Left out, as Quint has no `unless`/);
});

t.test('recursion, choices in a loop, and names that Quint would refuse', { skip }, async (t) => {
  await replayed(t, 'map.pspec', { road: 'road', größe: 'gro_e' });
});

t.test('Aslan, whose invariant Quint finds broken', { skip }, async (t) => {
  const { breaks } = await replayed(t, 'purse.asl', same('most', 'saved', 'spare'));
  t.ok(breaks('invariant'));
  t.notOk(breaks('constraint_2'), 'a number outside the integer range still has its type');
});
