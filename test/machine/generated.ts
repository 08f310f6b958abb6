// Seeded random programs. Each comes with the answers of a brute force that shares no code with the machine:
// `broken` has the names of the rules that some run breaks.
import { seeded } from '../../src/machine/search/random.js';

const chooser = (seed) => {
  const below = seeded(seed, 0);
  return { below, one: (all) => all[below(all.length)] };
};

const COMPARE = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

/** Two weights, tested against limits in grams and kilograms. The brute force tries every 125 g. */
export function thresholds(seed) {
  const { below, one } = chooser(seed);
  function condition(depth) {
    if (depth > 0 && below(2)) {
      const [word, left, right] = [one(['and', 'or']), condition(depth - 1), condition(depth - 1)];
      const holds = (w) => (word === 'and' ? left.holds(w) && right.holds(w) : left.holds(w) || right.holds(w));
      return { text: `(${left.text} ${word} ${right.text})`, holds };
    }
    const [thing, sign, grams] = [one(['bag', 'box']), one(Object.keys(COMPARE)), 1000 * (1 + below(3))];
    const limit = below(2) ? `${grams} g` : `${grams / 1000} kg`;
    if (below(6) === 0) return { text: `weight(bag) ${sign} weight(box)`, holds: (w) => COMPARE[sign](w.bag, w.box) };
    if (below(6) === 0)
      return { text: `2 * weight(${thing}) ${sign} ${limit}`, holds: (w) => COMPARE[sign](2 * w[thing], grams) };
    return { text: `weight(${thing}) ${sign} ${limit}`, holds: (w) => COMPARE[sign](w[thing], grams) };
  }
  const [outer, inner, first, second] = [condition(1), condition(0), condition(1), condition(1)];
  const grid = Array.from({ length: 33 }, (_, i) => 125 * i);
  const weights = grid.flatMap((bag) => grid.map((box) => ({ bag, box })));
  const breaks = {
    first: (w) => outer.holds(w) && inner.holds(w) && first.holds(w),
    second: (w) => !outer.holds(w) && second.holds(w),
  };
  return {
    text: `
      object bag, box: Thing
      input relation weight(Thing, Decimal) single fixed
      rule first: never ring(_, bell) when ${first.text}
      rule second: never open(_, gate) when ${second.text}
      procedure main
        if ${outer.text} then
          if ${inner.text} then ring(clerk, bell) end
        else
          open(clerk, gate)
        end
      end`,
    rules: Object.keys(breaks),
    broken: Object.keys(breaks).filter((name) => weights.some(breaks[name])),
  };
}

/** Two threads of delays, time-outs and messages. The brute force has a wall clock, and looks every 75 seconds. */
export function timed(seed) {
  const { below, one } = chooser(seed);
  const minutes = () => 5 * (1 + below(3));
  function delay() {
    const [least, more] = [minutes(), minutes()];
    return one([
      { text: `wait ${least} minutes`, least, most: least },
      { text: `wait up to ${least * 60} seconds`, least: 0, most: least },
      { text: `clean(clerk, desk) takes ${least} minutes to ${least + more} minutes`, least, most: least + more },
      { text: `await arrived(post) within ${least} minutes`, least: 0, most: least },
    ]);
  }
  const some = () => Array.from({ length: below(3) }, delay);
  const patience = minutes();
  const message = {
    text: `await signed(form) within ${patience} minutes`,
    needs: 'sign',
    least: patience,
    most: patience,
  };
  const threads = [
    [...some(), { text: 'sign(clerk, form)', does: 'sign' }],
    [...some(), ...(below(2) ? [message] : []), ...some().slice(1), { text: 'pay(clerk, bill)', does: 'pay' }],
  ];
  const [deadline, gap, soon] = [5 * (1 + below(9)), minutes(), minutes()];
  const sign = one(['<', '<=', '>', '>=', '=']);

  const broken = new Set();
  const seen = new Set();
  function visit(state) {
    const { now, at, since, done } = state;
    if (seen.size === seen.add(JSON.stringify(state)).size) return;
    if (done.pay === undefined && now > deadline) broken.add('deadline');
    if (
      done.sign !== undefined &&
      !done.paidSince &&
      (now - done.sign > soon || at.every((i, t) => i === threads[t].length))
    )
      broken.add('reply');
    let mayWait = at.some((i, t) => i < threads[t].length);
    for (const [t, thread] of threads.entries()) {
      const step = thread[at[t]];
      if (!step) continue;
      const isTold = done[step.needs] !== undefined;
      if (step.does || isTold || now - since[t] === step.most) mayWait = false;
      if (!step.does && !isTold && now - since[t] < step.least) continue;
      if (step.does === 'pay' && done.sign === undefined) broken.add('order');
      if (step.does === 'pay' && COMPARE[sign](now - (done.sign ?? now), gap)) broken.add('gap');
      const after = step.does ? { ...done, [step.does]: now, paidSince: step.does === 'pay' } : done;
      visit({ now, at: at.with(t, at[t] + 1), since: since.with(t, now), done: after });
    }
    if (mayWait) visit({ ...state, now: now + 1.25 });
  }
  visit({ now: 0, at: [0, 0], since: [0, 0], done: {} });
  const rules = {
    deadline: `must pay(_, bill) within ${deadline} minutes`,
    reply: `after signed(form) must pay(_, bill) within ${soon} minutes`,
    order: 'never pay(_, bill) when not signed(form)',
    // Without this rule the clock has whole ticks.
    ...(below(2) && { gap: `never pay(_, bill) when elapsed signed(form) ${sign} ${gap} minutes` }),
  };
  return {
    text: `
      ${Object.entries(rules)
        .map(([name, rule]) => `rule ${name}: ${rule}`)
        .join('\n')}
      procedure main
        parallel
          ${threads.map((thread) => thread.map(({ text }) => text).join('\n')).join('\nand\n')}
        end
      end`,
    rules: Object.keys(rules),
    broken: Object.keys(rules).filter((name) => broken.has(name)),
  };
}

/** A controller with modes, buttons and a sensor. The brute force runs each event's reactions to the end. */
export function reactive(seed) {
  const { one } = chooser(seed);
  const MODES = ['eco', 'day', 'boost'];
  const EVENTS = { 'pressed(_, red)': 'red', 'pressed(_, green)': 'green', 'damp(air)': 'damp' };
  const order = () =>
    one([
      ...MODES.map((mode) => ({ text: `set mode = ${mode}`, change: { mode } })),
      ...['fan', 'lamp'].flatMap((device) => [
        { text: `turn_on(unit, ${device})`, change: { [device]: true } },
        { text: `turn_off(unit, ${device})`, change: { [device]: false } },
      ]),
    ]);
  const reactions = [{ fan: true }, { lamp: true }, undefined, undefined].map((change) => ({
    trigger: one(Object.keys(EVENTS)),
    mode: one(MODES),
    orders: [order(), ...(change ? [{ text: `turn_on(unit, ${Object.keys(change)[0]})`, change }] : []), order()],
  }));

  const broken = new Set();
  const states = new Set([JSON.stringify({ mode: 'eco', fan: false, lamp: false })]);
  for (const key of states)
    for (const event of Object.keys(EVENTS)) {
      let state = JSON.parse(key);
      for (const { orders } of reactions.filter(({ trigger, mode }) => trigger === event && mode === state.mode))
        for (const { change } of orders) {
          if (change.lamp && state.mode === 'boost') broken.add('glare');
          state = { ...state, ...change };
          if (state.fan && state.lamp) broken.add('apart');
        }
      states.add(JSON.stringify(state));
    }
  const written = ({ trigger, mode, orders }) =>
    `on ${trigger} while mode = ${mode} do ${orders.map(({ text }) => text).join('; ')} end`;
  return {
    text: `
      type Mode = ${MODES.join(' | ')}
      relation mode(Mode) single
      input relation damp(Thing)
      initially mode(eco)
      constraint apart: not (on(fan) and on(lamp))
      rule glare: never turn_on(_, lamp) when mode = boost
      ${reactions.map(written).join('\n')}`,
    rules: ['apart', 'glare'],
    broken: ['apart', 'glare'].filter((name) => broken.has(name)),
  };
}
