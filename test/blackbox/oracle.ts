// Random boxes, and an interpreter that follows the paper's words by brute force. It shares no code with the product.
import fc from 'fast-check';

const STIMULI = ['A', 'B', 'C'];
const RESPONSES = ['X', 'Y'];

const leaf = fc.constantFrom(
  ...['any', 'any', 'none', 'stim'].map((op) => ({ op })),
  ...STIMULI.map((name) => ({ op: 'stimulus', name })),
  ...RESPONSES.map((name) => ({ op: 'response', name })),
);

function patterns(depth) {
  if (depth === 0) return leaf;
  const inner = patterns(depth - 1);
  const operand = fc.oneof({ weight: 3, arbitrary: leaf }, inner);
  const side = fc.array(fc.tuple(fc.constantFrom(1, 1, -1), fc.oneof(operand, operand, fc.nat(3))), {
    minLength: 1,
    maxLength: 2,
  });
  return fc.oneof(
    leaf,
    fc.record({ op: fc.constantFrom('not', 'includes'), a: inner }),
    fc.record({ op: fc.constantFrom(':', ':', 'and', 'or'), a: inner, b: inner }),
    inner.map((b) => ({ op: ':', a: { op: 'any' }, b })),
    fc.record({ op: fc.constantFrom('<', '<=', '=', '>=', '>'), left: side, right: side }),
  );
}

export const pattern = patterns(3);

const response = fc.constantFrom(...RESPONSES, ...RESPONSES, 'Impossible');

/** Rows that are complete and disjoint by construction, or that are only so by luck. */
const rowsOf = (stimulus) =>
  fc.tuple(patterns(2), patterns(2), fc.nat(4), fc.array(response, { minLength: 3, maxLength: 3 })).map((chosen) => {
    const [a, b, shape, responses] = chosen;
    const not = (one) => ({ op: 'not', a: one });
    const shapes = [[a, not(a)], [a, not(a)], [a, b], [a], [a, { op: 'and', a: not(a), b }, not(b)]];
    return shapes[shape].map((history, i) => ({ history, stimulus, response: responses[i] }));
  });

export const table = fc
  .tuple(...STIMULI.map(rowsOf))
  .map((rows) => rows.flat())
  .filter((rows) => RESPONSES.every((name) => rows.some((row) => row.response === name)));

const counted = fc.constantFrom(
  ...['X', 'Y', 'Z'].map((name) => ({ op: 'response', name })),
  { op: 'stimulus', name: 'B' },
  { op: ':', a: { op: 'stimulus', name: 'A' }, b: { op: 'stim' } },
);
export const comparison = fc
  .tuple(fc.constantFrom('<', '<=', '=', '>=', '>'), counted, counted, fc.integer({ min: -2, max: 2 }))
  .map(([op, a, b, k]) => ({
    op,
    left: [[1, a]],
    right: [
      [1, b],
      [Math.sign(k), Math.abs(k)],
    ],
  }));

/** One count grows freely, and the others only as comparisons allow. */
export const counters = fc.tuple(comparison, comparison).map(([first, second]) => [
  { history: { op: 'any' }, stimulus: 'A', response: 'X' },
  { history: first, stimulus: 'B', response: 'Y' },
  { history: second, stimulus: 'C', response: 'Z' },
]);

const LEVELS = { or: 0, and: 1, not: 2, ':': 3, '<': 4, '<=': 4, '=': 4, '>=': 4, '>': 4 };

/** With no parentheses but those that the order of the operators calls for. */
export function print(p, least = 0) {
  const level = LEVELS[p.op] ?? 5;
  if (level < least) return `(${print(p)})`;
  const sum = (terms) =>
    terms
      .map(([sign, one], i) => (sign < 0 ? '- ' : i ? '+ ' : '') + (one.op ? `count ${print(one, 5)}` : one))
      .join(' ');
  if (p.left) return `${sum(p.left)} ${p.op} ${sum(p.right)}`;
  if (p.b) return `${print(p.a, level)} ${p.op} ${print(p.b, level)}`;
  if (p.a) return `${p.op} ${print(p.a, level)}`;
  return p.op === 'response' ? `response ${p.name}` : (p.name ?? p.op);
}

export const printTable = (rows) =>
  rows.map((row) => `| ${print(row.history)} | ${row.stimulus} | ${row.response} |\n`).join('');

/** The most sub-histories that match, are not empty and do not overlap. */
function count(p, history) {
  const most = [0];
  for (let end = 1; end <= history.length; end++) {
    most[end] = most[end - 1];
    for (let start = 0; start < end; start++)
      if (most[start] + 1 > most[end] && matches(p, history.slice(start, end))) most[end] = most[start] + 1;
  }
  return most[history.length];
}

export function matches(p, history) {
  const sum = (terms) => terms.reduce((all, [sign, one]) => all + sign * (one.op ? count(one, history) : one), 0);
  if (p.left) return p.op.includes('<=>'[Math.sign(sum(p.left) - sum(p.right)) + 1]);
  switch (p.op) {
    case 'any':
      return true;
    case 'none':
      return history.length === 0;
    case 'stim':
      return history.length === 1;
    case 'not':
      return !matches(p.a, history);
    case 'and':
      return matches(p.a, history) && matches(p.b, history);
    case 'or':
      return matches(p.a, history) || matches(p.b, history);
    case 'includes':
      return count(p.a, history) >= 1;
    case ':':
      return [...history, null].some((_, i) => matches(p.a, history.slice(0, i)) && matches(p.b, history.slice(i)));
    default:
      return history.length === 1 && history[0][p.op] === p.name;
  }
}

/** Every history of up to so many rows that a table can produce, shortest first, with the rows that match it. */
export function historiesOf(rows, longest) {
  const all = [{ history: [] }];
  for (const one of all) {
    one.matching = rows.filter((row) => matches(row.history, one.history));
    const pairs = new Map(one.matching.map((row) => [row.stimulus + row.response, row]));
    for (const row of one.history.length < longest ? pairs.values() : [])
      if (row.response !== 'Impossible') all.push({ history: [...one.history, row] });
  }
  return all;
}
