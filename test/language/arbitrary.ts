// Random syntax trees, without spans or ids. Their names are the keywords that are not reserved, on purpose.
import fc from 'fast-check';

const name = fc.constantFrom(
  ...`form clerk step_3 größe 申請 _x case type action procedure part object open set count end do stop create repeat
  choose parallel nothing unknown about again by all for at of on call words single requires repeatable iffy order e5
  android notice island endless resume delete initially rule input final may should wait let atomic ever times
  elapsed being every some takes within only fixed never after must since unread`.split(/\s+/),
);
const type = fc.constantFrom('Form', 'Person', 'Größe', 'Int', '申請');
const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
const list = (item, minLength = 0, maxLength = 3) => fc.array(item, { minLength, maxLength });
const comments = list(text.map((line) => line.replace(/[\r\n]/g, '')));

/** A key that ends in `?` may be absent. */
function node(kind, fields = {}) {
  const entries = Object.entries({ kind: fc.constant(kind), ...fields });
  const model = Object.fromEntries(entries.map(([key, value]) => [key.replace('?', ''), value]));
  const requiredKeys = entries.map(([key]) => key).filter((key) => !key.endsWith('?'));
  return fc.record(model, { requiredKeys, noNullPrototype: true });
}
const record = (fields) => fc.record(fields, { noNullPrototype: true });

const number = fc.oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true })).map((n) => n + 0);
const placemarker = node('placemarker', { name, type });

const unit = fc.constantFrom('USD', 'days', 'kg');
const time = record({ value: fc.nat(), unit });
const duration = fc.record({ least: time, most: time }, { requiredKeys: [], noNullPrototype: true });
const yes = fc.constant(true);
const unread = list(text, 1, 2);

function expressions(unary, ...others) {
  const binary = [...'and or implies iff until unless = != < <= > >= + - * /'.split(' '), ...others];
  return fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      node('name', { name }),
      placemarker,
      node('anything'),
      node('literal', { value: fc.oneof(number, text, fc.boolean()) }),
      node('literal', { value: number, unit }),
      node('opaque', { text }),
      fc.oneof(...['every', 'some'].map((kind) => node(kind, { binder: placemarker, body: tie('any') }))),
      node('apply', { name, args: list(tie('any')) }),
      node('group', { members: list(tie('any')) }),
      node('is', { subject: tie('any'), type }),
      node('count', { pattern: tie('any') }),
      { weight: 2, arbitrary: node('unary', { operator: fc.constantFrom(...unary), operand: tie('any') }) },
      {
        weight: 4,
        arbitrary: node('binary', { operator: fc.constantFrom(...binary), left: tie('any'), right: tie('any') }),
      },
    ),
  })).any;
}

export const formula = expressions(
  ['not', '-', 'always', 'eventually', 'next', 'ever', 'being', 'times', 'elapsed'],
  'since',
);
const term = expressions(['not', '-', 'times']);
const application = node('apply', { name, args: list(term) });
const unforced = (kind, fields) =>
  node(kind, { comments, annotations: list(text, 0, 2), 'unread?': unread, ...fields });
const step = (kind, fields = {}) => unforced(kind, { 'force?': fc.constantFrom('may', 'should'), ...fields });
const invocation = {
  name,
  args: list(term),
  extras: list(record({ word: fc.constantFrom('in', 'out_of', 'for', 'until', 'next', 'and'), value: term })),
};

const { body, demon } = fc.letrec((tie) => ({
  body: list(tie('statement'), 0, 2),
  demon: unforced('whenever', { pattern: term, body: tie('body') }),
  if: step('if', { condition: term, body: tie('body'), otherwise: tie('body') }),
  statement: fc.oneof(
    { maxDepth: 3 },
    step('call', { ...invocation, again: fc.boolean(), 'takes?': duration }),
    step('atomic', { body: tie('body') }),
    step('await', { pattern: term, within: time, 'otherwise?': tie('body') }),
    step('wait', { duration }),
    step('let', { name, value: term }),
    { weight: 3, arbitrary: tie('if') },
    tie('demon'),
    step('case', {
      subject: term,
      arms: list(record({ comments, condition: term, body: tie('body') })),
      otherwise: tie('body'),
    }),
    step('choose', { 'actor?': term, options: list(tie('body')) }),
    step('parallel', { branches: list(tie('body')) }),
    step('for-all', { pattern: term, 'parallel?': yes, body: tie('body') }),
    step('repeat', { body: tie('body'), until: term }),
    fc.oneof(...['find', 'await', 'expect', 'assert', 'delete'].map((kind) => step(kind, { pattern: term }))),
    step('create', { object: placemarker }),
    step('destroy', { object: term }),
    step('set', { target: fc.oneof(node('name', { name }), application), value: term }),
    unforced('label', { label: name }),
    step('resume', { label: name }),
    step('stop'),
    step('unknown', { text, mentions: list(term) }),
  ),
}));

const words = list(fc.oneof(name, text, fc.constantFrom('hand over', 'e-mail', 'and')), 0, 30);
const parameters = list(record({ name, type, optional: fc.boolean() }));
const declared = (kind, fields) => node(kind, { comments, ...fields });

const declaration = fc.oneof(
  declared('type', { names: list(type, 1, 30), 'parent?': type, 'whole?': type, words }),
  declared('enumeration', { name: type, values: list(name, 1, 30) }),
  declared('object', { names: list(name, 1, 30), type, 'only?': yes }),
  declared('constant', { name, type, 'value?': term }),
  declared('relation', { name, types: list(type), single: fc.boolean() }),
  declared('relation', { name, types: list(type), single: fc.boolean(), input: fc.constantFrom('changing', 'fixed') }),
  declared('prohibition', { 'name?': name, event: record(invocation), 'condition?': term, 'unread?': unread }),
  declared('duty', {
    'name?': name,
    force: fc.constantFrom('must', 'should'),
    'trigger?': term,
    event: record(invocation),
    'within?': time,
  }),
  declared('unknown-rule', { 'name?': name, text }),
  declared('final', { pattern: term }),
  unforced('whenever', { pattern: term, reaction: yes, 'guard?': term, body }),
  declared('derive', { head: application, condition: term }),
  declared('constraint', { 'name?': name, formula: term }),
  declared('property', { 'name?': name, formula }),
  declared('initially', { pattern: term }),
  declared('routine', {
    ...{ name, parameters, words, creates: list(name), destroys: list(name), repeatable: fc.boolean() },
    ...{ 'requires?': term, 'presumes?': term, 'ensures?': term, 'suggests?': term },
  }),
  { weight: 4, arbitrary: declared('procedure', { name, parameters, onCall: fc.boolean(), body }) },
  declared('action', { name, parameters, 'guard?': term, body }),
  demon,
);

export const program = record({ declarations: list(declaration) });

/** A tree without its places. */
export const bare = (tree) =>
  JSON.parse(JSON.stringify(tree, (key, value) => (['span', 'at', 'id'].includes(key) ? undefined : value)));
