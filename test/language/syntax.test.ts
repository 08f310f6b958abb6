import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import t from 'tap';
import { safeName, typeName } from '../../src/language/names.js';
import { parseExpression, parseProgram } from '../../src/language/parse.js';
import { printExpression, printLines, printProgram } from '../../src/language/print.js';
import {
  conjuncts,
  expressionsOf,
  mapBodies,
  mapExpression,
  mapExpressions,
  statementsIn,
  subexpressions,
} from '../../src/language/walk.js';
import { InputError } from '../../src/source/finding.js';
import { bare, formula, program } from './arbitrary.js';

const holds = (t, arbitrary, predicate, numRuns = 500) =>
  t.doesNotThrow(() => fc.assert(fc.property(arbitrary, predicate), { seed: 7, numRuns, includeErrorInReport: true }));

const steps = (text) => statementsIn(parseProgram(`procedure p\n${text}\nend`));

function refusal(text) {
  try {
    parseProgram(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${text.slice(0, error.place.span.start).split('\n').length}: ${error.message}`;
  }
}

t.test('printing then parsing gives the same tree', async (t) => {
  holds(t, formula, (tree) => deepStrictEqual(bare(parseExpression(printExpression(tree))), tree));
  holds(t, program, (tree) => deepStrictEqual(bare(parseProgram(printProgram(tree))), tree));
});

t.test('a file saved on Windows reads the same', async (t) => {
  const windows = (tree) => `\ufeff${printProgram(tree).replaceAll('\n', '\r\n')}`;
  holds(t, program, (tree) => deepStrictEqual(bare(parseProgram(windows(tree))), tree), 100);
});

t.test('operators group as documented', async (t) => {
  for (const [flat, grouped] of [
    ['a or b and not c = d + e * -f', 'a or (b and (not (c = (d + (e * (-f))))))'],
    ['a implies b implies c iff d', '(a implies (b implies c)) iff d'],
    ['always a until b and c', '((always a) until b) and c'],
    ['a - b - c', '(a - b) - c'],
    ['count p(_) < 3', '(count (p(_))) < 3'],
    ['a and\n b\n or c', '(a and b) or c'],
  ])
    t.strictSame(bare(parseExpression(flat)), bare(parseExpression(grouped)), flat);
});

t.test('a keyword with a parenthesis directly after it is a call', async (t) => {
  const verbs = 'create delete stop set find choose count repeat await end resume case for destroy'.split(' ');
  t.same(
    steps(verbs.map((verb) => `${verb}(clerk, case)`).join('\n')).map(({ kind, name }) => `${kind} ${name}`),
    verbs.map((verb) => `call ${verb}`),
  );
});

t.test('short forms read as the long ones', async (t) => {
  t.strictSame(
    bare(steps('if a then f; g(x) else h end # aside\nagain: parallel f() and g() end')),
    bare(steps('if a then\nf()\ng(x)\nelse\nh()\nend\nagain:\nparallel\nf()\nand\ng()\nend')),
  );
});

t.test('nodes keep their places, and statements have distinct ids', async (t) => {
  const text = 'procedure p\n  # Why.\n  if a then\n    send(x, y) @ "soon"\n  else if b then stop end\nend\n';
  const tree = parseProgram(text);
  const all = statementsIn(tree);
  const source = ({ start, end }) => text.slice(start, end);
  t.same([all[1].span, all[1].at, all[1].args[1].span].map(source), ['send(x, y) @ "soon"', 'send', 'y']);
  t.equal(new Set(all.map(({ id }) => id)).size, 4);
  t.same(
    printLines(tree).flatMap((line) => (line.statement === undefined ? [] : [[line.text.trim(), line.statement]])),
    ['if a then', 'send(x, y) @ "soon"', 'else if b then', 'stop'].map((line, i) => [line, all[i].id]),
  );
});

t.test('long lists wrap', async (t) => {
  const names = Array.from({ length: 80 }, (_, i) => `name_${i}`);
  const lines = printLines(parseProgram(`object ${names.join(', ')}: Thing\ntype T = ${names.join(' | ')}`));
  t.ok(lines.every(({ text }) => text.length <= 110));
});

t.test('a syntax error names its line and its cause', async (t) => {
  for (const [text, message] of [
    ['type A\nrelaton r(A)', /^2: expected .*a declaration .* but found `relaton`$/],
    ['procedure p\n  f(x)\nprocedure q\nend', /^3: expected a step or `end`, but found `procedure`$/],
    ['procedure p\n  if a\n    f(x)\n  end\nend', /^3: expected `then`, but found `f`$/],
    ['procedure p\n  f(x\nend', /^3: expected `\)`, but found `end`$/],
    ['procedure p\n  repeat\n    f(x)', /^3: expected .*`until`, but the text ends$/],
    ['object next: Thing', /^1: expected a name, but found `next`$/],
    ['constraint: a == b', /^1: expected a name or a value, but found `=`$/],
    ['procedure p\n  unknown "open\nend', /^2: this text has no closing quote/],
    ['constant c: Int = 1e999', /^1: this number is too large/],
  ])
    t.match(refusal(text), message);
});

t.test('deep nesting is refused, and a mistake deep inside is found without backtracking', async (t) => {
  for (const opener of ['(', 'f(', '[', 'not ', '- ', 'count ('])
    t.match(refusal(`constraint: ${opener.repeat(50_000)}`), /limit of 200/, opener);
  t.match(refusal(`constraint: a${' and a'.repeat(50_000)}`), /limit of 1000/);
  for (const opener of ['repeat\n', 'choose\n', 'parallel\nf()\nand\n', 'if a then\nelse if b then\n']) {
    t.match(refusal(`procedure p\n${opener.repeat(5_000)}`), /limit of 200/, opener);
    t.match(refusal(`procedure p\n${opener.repeat(90)}f(${'g(('.repeat(45)}!`), /found `!`/, opener);
  }
  t.equal(refusal(`constraint: ${'('.repeat(199)}a${')'.repeat(199)}`), undefined);
});

t.test('any words give a name that parses as one', async (t) => {
  t.same(['Purchase Order', "Clerk's e-mail", '2nd copy', 'R&D', 'next', 'Größe', '?'].map(safeName), [
    ...['purchase_order', 'clerks_e_mail', 'n_2nd_copy', 'r_and_d', 'next_', 'größe', 'unnamed'],
  ]);
  t.same(['purchase order', 'credit_note', '3D scan'].map(typeName), ['PurchaseOrder', 'CreditNote', 'N3dScan']);
  holds(t, fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (words) => {
    const [name, type] = [safeName(words), typeName(words)];
    deepStrictEqual(bare(parseExpression(`${name}: ${type}`)), { kind: 'placemarker', name, type });
  });
});

t.test('walks reach everything, in text order', async (t) => {
  const pattern = parseExpression('p(a, [b]) and (not q(c) and d = 1)');
  const shout = (tree) => mapExpression(tree, (e) => (e.kind === 'name' ? { ...e, name: e.name.toUpperCase() } : e));
  t.same(conjuncts(pattern).map(printExpression), ['p(a, [b])', 'not q(c)', 'd = 1']);
  t.same(
    subexpressions(pattern).flatMap((e) => e.name ?? []),
    [...'pabqcd'],
  );
  t.equal(printExpression(shout(pattern)), 'p(A, [B]) and (not q(C) and D = 1)');

  const all = steps('case a\nwhen b then f(c, in d)\nelse set e = g\nend\nunknown "" about h');
  const written = (statements) => statements.flatMap(expressionsOf).map(printExpression).join('');
  t.equal(written(all), 'abcdegh');
  t.equal(written(all.map((statement) => mapExpressions(statement, shout))), 'ABCDEGH');
  t.equal(written(statementsIn([mapBodies(all[0], () => [])])), 'ab');
});

t.test('the words of the newer statements are still free as verbs', async (t) => {
  const verbs = ['atomic', 'may', 'should', 'wait', 'let', 'rule', 'final', 'on'];
  t.same(
    steps(verbs.join('\n')).map(({ kind, name }) => [kind, name]),
    verbs.map((name) => ['call', name]),
  );
});
