import { readFileSync } from 'node:fs';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { check, namedObjects } from '../../src/language/check.js';
import { parseProgram } from '../../src/language/parse.js';

const background = [
  loadLibrary(),
  parseProgram(`
    type Member is Person
    type Book
    type Priority = low | urgent
    type Risk = low | high
    object ann: Member
    relation borrowed(Member, Book)
    relation priority(Book, Priority) single
    relation waiting(Int) single
    relation busy
    derive reader(m) if borrowed(m, _)`),
];

const findings = (text) => check(parseProgram(text), background);
const located = (text) => findings(text).map(({ code, span }) => `${code}: ${text.slice(span.start, span.end)}`);
const steps = (text) => `procedure p\n${text}\nend`;

t.test('well-typed programs have no findings', async (t) => {
  for (const text of [
    steps('send(bindery, [form, receipt]); send(someone, form, _, by courier, copies 3)'),
    steps('find x: Thing; assert borrowed(x, x)'),
    steps('if sent(form) and sent(ann, form) and sent(_, form, billing) and logged_in(ann) then stop end'),
    steps('if busy and waiting < 2.5 and priority(book) = low and low = priority(book) then set waiting = -1 end'),
    steps('find ann: Book; assert borrowed(member, ann)'),
    steps('if borrowed(_, b: Book) then stop else assert borrowed(b, book) end; assert borrowed(b, book)'),
    steps('back:\nfor all m: Member do if reader(m) then resume at back end end'),
    'relation sent(Int, Int, Int, Int)\nconstraint: sent(1, 2, 3, 4) or sent(x)',
    'procedure audit_books(who: Member) on call\nstop\nend\nconstraint: audited_books(ann)',
    'relation busy(Int)\ninitially busy(1)',
    'derive above(a, c) if inside(a, c) or inside(a, b) and above(b, c) and not reader(a)',
    'constraint: n < 3 and waiting(n)',
  ])
    t.same(located(text), [], text);
});

t.test('each mistake gets one error, on its own words', async (t) => {
  for (const [text, expected] of [
    [steps('find b: Bok'), 'unknown-type: b: Bok'],
    ['type Page part of Tome', 'unknown-type: type Page part of Tome'],
    [steps('await borowed(ann, book)'), 'unknown-relation: borowed'],
    [steps('frobnicate(ann)'), 'unknown-verb: frobnicate'],
    [steps('resume at top'), 'unknown-label: resume at top'],
    [steps('top:\ntop:'), 'duplicate-name: top:'],
    [steps('hand(ann, book)'), 'wrong-arity: hand(ann, book)'],
    [steps('lock(ann, door, key)'), 'wrong-arity: lock(ann, door, key)'],
    [steps('assert holds(ann)'), 'wrong-arity: holds(ann)'],
    [steps('find b: Book; assert borrowed(b, b)'), 'type-mismatch: b'],
    [steps('lend(ann, b: Book, bob); await reader(b) and borrowed([bob, b], b)'), 'type-mismatch: b'],
    [steps('repeat create b: Book until borrowed(b, _)'), 'type-mismatch: b'],
    [steps('lock(ann, 3)'), 'type-mismatch: 3'],
    [steps('set waiting = waiting / 2'), 'type-mismatch: waiting / 2'],
    [steps('set priority(book) = high'), 'type-mismatch: high'],
    [steps('await waiting < "3"'), 'type-mismatch: "3"'],
    [steps('await waiting'), 'type-mismatch: waiting'],
    [steps('create n: Int'), 'type-mismatch: n: Int'],
    [steps('set borrowed(ann) = book'), 'not-a-function: borrowed(ann)'],
    [steps('assert reader(ann)'), 'derived-changed: reader(ann)'],
    ['constraint: borrowed(m, b) and borrowed(b, _)', 'type-mismatch: b'],
    ['constant c: Int = 0.5', 'type-mismatch: 0.5'],
    ['constraint: always busy', 'temporal-outside-property: always busy'],
    ['type A is A', 'type-cycle: type A is A'],
    ['type Agent is Member', 'type-cycle: type Agent is Member'],
    ['type A\ntype B, A', 'duplicate-name: type B, A'],
    ['routine a\n words b c\nroutine b_c', 'duplicate-name: routine b_c'],
    ['routine zap(actor: Agent)\n ensures locked(door)', 'unknown-name: door'],
    ['routine zap creates it', 'unknown-name: routine zap creates it'],
    ['derive d(x, y) if reader(x)', 'unknown-name: y'],
    ['derive a(x) if reader(x) and not b(x)\nderive b(x) if a(x)', 'unstratified: b(x)'],
    ['derive a(x) if reader(x) and count a(_) < 2', 'unstratified: a(_)'],
  ])
    t.same(located(text), [expected], text);
});

t.test('a misspelt name gets a hint', async (t) => {
  const text = steps('aprove(ann, b: book)\nfind m: Membr\nawait borowed(m, b) and priority(b) = urgnt');
  t.same(
    findings(text).map(({ hint }) => hint),
    ['approve', 'Member', 'borrowed', 'urgent'].map((name) => `did you mean \`${name}\`?`),
  );
});

t.test('named objects are those declared, and those that statements use unbound', async (t) => {
  const program = parseProgram(`
    relation waiting(Int) single
    object ann: Thing
    initially holds(ann, key)
    constraint: holds(p, q)
    procedure p(given: Thing)
      if f(inner: Thing) then g(inner, given, waiting) else g(door) end
    end`);
  t.same([...namedObjects([program])].sort(), ['ann', 'door', 'key', 'someone']);
});

t.test('every example in the docs is well typed', async (t) => {
  for (const page of ['language', 'domains']) {
    const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
    const examples = [...text.matchAll(/```pspec\r?\n(.*?)```/gs)].map(([, example]) => parseProgram(example));
    t.ok(examples.length >= 3);
    t.same(
      examples.flatMap((example) => check(example, [loadLibrary()])),
      [],
      page,
    );
  }
});
