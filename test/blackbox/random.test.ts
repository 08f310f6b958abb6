import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { provesNever } from '../../src/blackbox/analysis/invariant.js';
import { contradictory } from '../../src/blackbox/analysis/linear.js';
import { Logic } from '../../src/blackbox/analysis/logic.js';
import { verify } from '../../src/blackbox/analysis/verify.js';
import { Budget } from '../../src/blackbox/budget.js';
import { casesOf } from '../../src/blackbox/cases.js';
import { Model } from '../../src/blackbox/model.js';
import { readBox } from '../../src/blackbox/read.js';
import { stateBoxOf } from '../../src/blackbox/state-box.js';
import { comparison, counters, historiesOf, matches, pattern, print, printTable, table } from './oracle.js';

const LONGEST = 4;
const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 60);
const boxOf = (rows) => readBox(printTable(rows));

t.test('a pattern matches what the paper says that it does', async (t) => {
  const pairs = '| any | A | X |\n| any | A | Y |\n| any | B | X |\n| any | C | Y |';
  const outcomes = new Set();
  const property = fc.property(pattern, fc.array(fc.nat(3), { maxLength: 7, size: 'max' }), (p, picks) => {
    const model = new Model(readBox(`let p = ${print(p)}\n${pairs}`));
    const history = picks.map((pick) => model.alphabet[pick]);
    const rest = history.reduce(
      (term, pair) => model.terms.after(term, pair),
      model.termOf(model.box.macros[0].pattern),
    );
    outcomes.add(rest.matches);
    assert.equal(rest.matches, matches(p, history), print(p));
  });
  fc.assert(property, { seed, numRuns: 15 * numRuns });
  t.equal(outcomes.size, 2);
});

t.test('verdicts and shortest histories agree with brute force', async (t) => {
  const seen = {};
  const property = fc.property(table, (rows) => {
    const histories = historiesOf(rows, LONGEST);
    const agree = (quantifier) => (question) => {
      const { answer } = question;
      const asked = question.rows.map(({ line }) => rows[line - 1]);
      const shortest = histories.find(({ matching }) => quantifier(asked, (row) => matching.includes(row)))?.history;
      const about = `rows ${question.rows.map(({ line }) => line)} of\n${printTable(rows)}`;
      seen[answer.by ?? answer.kind] = (seen[answer.by ?? answer.kind] ?? 0) + 1;
      if (answer.kind !== 'found') return assert.equal(shortest, undefined, about);
      const history = answer.history.map(({ line }) => rows[line - 1]);
      assert.equal(shortest?.length, history.length <= LONGEST ? history.length : undefined, about);
      const produced = (row, i) => row.response !== 'Impossible' && matches(row.history, history.slice(0, i));
      assert.ok(history.every(produced) && quantifier(asked, (row) => matches(row.history, history)), about);
    };
    const { gaps, overlaps, witnesses } = verify(boxOf(rows));
    gaps.forEach(agree((asked, matched) => !asked.some(matched)));
    [...overlaps, ...witnesses].forEach(agree((asked, matched) => asked.every(matched)));
  });
  fc.assert(property, { seed, numRuns });
  t.comment(JSON.stringify(seen));
  for (const way of ['found', 'logic', 'automata']) t.ok(seen[way], `some are answered by ${way}`);
});

t.test('what an invariant rules out never happens', async (t) => {
  let proved = 0;
  const property = fc.property(counters, fc.array(comparison, { minLength: 4, maxLength: 4 }), (rows, goals) => {
    const model = new Model(readBox(goals.map((p, i) => `let p${i} = ${print(p)}\n`).join('') + printTable(rows)));
    const [logic, letters] = [new Logic(model), model.alphabet];
    const guards = new Map(letters.map((letter) => [letter, model.guardOf(letter.rows)]));
    const histories = historiesOf(rows, LONGEST + 1);
    for (const [i, p] of goals.entries()) {
      const goal = model.termOf(model.box.macros[i].pattern);
      if (!logic.allows(goal) || !provesNever(model, logic, { goal, letters, guards })) continue;
      proved++;
      assert.ok(!histories.some(({ history }) => matches(p, history)), `${print(p)} in\n${printTable(rows)}`);
    }
  });
  fc.assert(property, { seed, numRuns });
  t.ok(proved > 10, `${proved} proofs`);
});

/** Without comparisons, so that every question has an exact answer. */
const finite = table.filter((rows) => !/[<=>]/.test(printTable(rows)));

t.test('the suggested rows close every gap and overlap nothing', async (t) => {
  let added = 0;
  const property = fc.property(finite, (rows) => {
    const box = boxOf(rows);
    const before = casesOf(box, verify(box));
    const mended = readBox(printTable(rows) + before.gaps.map(({ add }) => add).join('\n'));
    const after = casesOf(mended, verify(mended));
    added += before.gaps.length;
    assert.deepEqual([after.gaps, after.overlaps.length], [[], before.overlaps.length]);
  });
  fc.assert(property, { seed, numRuns });
  t.ok(added > 10);
});

t.test('the state machine has the histories of the box, and no two states alike', async (t) => {
  let largest = 0;
  const property = fc.property(finite, (rows) => {
    const states = stateBoxOf(boxOf(rows));
    const label = (pair) => pair.stimulus + pair.response;
    const next = (state, pair) => states[state].transitions.find(({ by }) => label(by) === pair)?.to;
    const pairsAt = (state) => states[state].transitions.map(({ by }) => label(by)).sort();
    for (const { history, matching } of historiesOf(rows, LONGEST)) {
      const possible = new Set(matching.filter(({ response }) => response !== 'Impossible').map(label));
      assert.deepEqual(pairsAt(history.map(label).reduce(next, 0)), [...possible].sort());
    }
    const differ = (a, b, tried = new Set()) =>
      !tried.has(`${a} ${b}`) &&
      tried.add(`${a} ${b}`) &&
      (`${pairsAt(a)}` !== `${pairsAt(b)}` || pairsAt(a).some((pair) => differ(next(a, pair), next(b, pair), tried)));
    for (const a of states.keys()) for (let b = 0; b < a; b++) assert.ok(differ(a, b));
    largest = Math.max(largest, states.length);
  });
  fc.assert(property, { seed, numRuns });
  t.ok(largest > 4);
});

t.test('inequalities that are called contradictory have no solution', async (t) => {
  const small = fc.integer({ min: -3, max: 3 });
  const points = Array.from({ length: 512 }, (_, i) => [i & 7, (i >> 3) & 7, i >> 6]);
  let refuted = 0;
  const property = fc.property(fc.array(fc.tuple(small, small, small, small), { maxLength: 5 }), (rows) => {
    const inequalities = rows.map(([bound, ...weights]) => ({
      weights: new Map([...weights.entries()].filter(([, weight]) => weight)),
      bound,
    }));
    if (!contradictory(inequalities, new Budget())) return true;
    refuted++;
    return !points.some(([x, y, z]) => rows.every(([bound, a, b, c]) => a * x + b * y + c * z >= bound));
  });
  fc.assert(property, { seed, numRuns: 10 * numRuns });
  t.ok(refuted > 50);
});
