// Aslan's expressions. The operators may also be spelled as in `.pspec`, so that a requirement on any specification is
// written in this one grammar.
import { LIMITS } from '../source/limits.js';
import { cover } from '../source/span.js';
import { type Cursor, fault } from './tokens.js';
import type { Application, Expression, Operator, Typed } from './tree.js';

type Parser = (cursor: Cursor) => Expression;
type Operators = Readonly<Record<string, Operator>>;

/** A chain is flat on the page and deep as a tree, which every later pass recurses over. */
const LONGEST_CHAIN = LIMITS.nesting * 2;

const COMPARISONS: Operators = { '=': '=', '~=': '!=', '<': '<', '<=': '<=', '>': '>', '>=': '>=' };

const joined = (operator: Operator, left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator,
  left,
  right,
  span: cover(left.span, right.span),
});

const chain =
  (operators: Operators, operand: Parser): Parser =>
  (cursor) => {
    let left = operand(cursor);
    for (let length = 0; cursor.at(...Object.keys(operators)); length++) {
      if (length > LONGEST_CHAIN) cursor.refuse(`this chain has more operators than the limit of ${LONGEST_CHAIN}`);
      left = joined(operators[cursor.next().key] as Operator, left, operand(cursor));
    }
    return left;
  };

const junction =
  (kind: 'and' | 'or', symbol: string, operand: Parser): Parser =>
  (cursor) => {
    const first = operand(cursor);
    const operands = [first];
    while (cursor.accept(symbol, kind.toUpperCase())) operands.push(operand(cursor));
    return operands.length > 1 ? { kind, operands, span: cursor.since(first.span) } : first;
  };

const product = chain({ '*': '*', '/': '/', DIV: 'div', MOD: 'mod' }, primary);
const sum = chain({ '+': '+', '-': '-' }, product);
const conjunction = junction('and', '&', comparison);
const equivalence = chain({ '<->': 'iff', IFF: 'iff' }, junction('or', '|', conjunction));

export function expression(cursor: Cursor): Expression {
  return cursor.nested(() => {
    const left = equivalence(cursor);
    return cursor.accept('->', 'IMPLIES') ? joined('implies', left, expression(cursor)) : left;
  });
}

function comparison(cursor: Cursor): Expression {
  const left = sum(cursor);
  if (cursor.accept('IS'))
    return { kind: 'is', operand: left, type: cursor.name('a type'), span: cursor.since(left.span) };
  if (cursor.accept('BECOMES')) {
    if (left.kind !== 'application') throw fault(cursor.text, left.span, 'only a variable can stand before BECOMES');
    const value = cursor.nested(() => comparison(cursor));
    return { kind: 'becomes', target: left, value, span: cursor.since(left.span) };
  }
  if (!cursor.at(...Object.keys(COMPARISONS))) return left;
  const compared = joined(COMPARISONS[cursor.next().key] as Operator, left, sum(cursor));
  if (cursor.at(...Object.keys(COMPARISONS)))
    cursor.fail('the end of the comparison', 'write a < b < c as a < b & b < c.');
  return compared;
}

function primary(cursor: Cursor): Expression {
  const { kind, key, text, span } = cursor.peek();
  if (kind === 'number' || kind === 'string') {
    const value = kind === 'string' ? text.slice(1, -1) : Number(text);
    if (Number(value) > Number.MAX_SAFE_INTEGER && kind === 'number')
      throw fault(cursor.text, span, `this number is above the limit of ${Number.MAX_SAFE_INTEGER}`);
    return { kind: 'literal', value, span: cursor.next().span };
  }
  if (cursor.accept('TRUE', 'FALSE')) return { kind: 'literal', value: key === 'TRUE', span };
  if (cursor.accept('~', 'NOT'))
    return { kind: 'not', operand: cursor.nested(() => comparison(cursor)), span: cursor.since(span) };
  if (cursor.accept('-'))
    return { kind: 'minus', operand: cursor.nested(() => primary(cursor)), span: cursor.since(span) };
  if (cursor.at('(')) return { ...parenthesised(cursor), span: cursor.since(span) };
  if (cursor.at('IF')) return conditional(cursor);
  if (cursor.accept('NOCHANGE'))
    return { kind: 'nochange', targets: cursor.bracketed(() => application(cursor)), span: cursor.since(span) };
  if (
    cursor.at('FORALL', 'EXISTS') ||
    (cursor.at('COUNT') && [':', ','].includes(cursor.peek(2).key) && cursor.peek(1).kind === 'word')
  ) {
    const kind = cursor.next().key.toLowerCase() as 'forall' | 'exists' | 'count';
    return {
      kind,
      binders: cursor.list(() => typedNames(cursor)).flat(),
      body: parenthesised(cursor),
      span: cursor.since(span),
    };
  }
  if (
    cursor.at('COUNT') &&
    cursor.peek(1).kind === 'word' &&
    cursor.peek(2).key === '(' &&
    cursor.peek(1).span.end === cursor.peek(2).span.start
  ) {
    cursor.next();
    return { kind: 'count', binders: [], body: application(cursor), span: cursor.since(span) };
  }
  return cursor.atName ? application(cursor) : cursor.fail('an expression');
}

export function parenthesised(cursor: Cursor): Expression {
  cursor.expect('(');
  const inner = expression(cursor);
  if (!cursor.accept(')')) cursor.fail('an operator or `)`');
  return inner;
}

function conditional(cursor: Cursor): Expression {
  const { span } = cursor.next();
  const condition = expression(cursor);
  cursor.expect('THEN');
  const body = expression(cursor);
  const otherwise = cursor.accept('ELSE') && expression(cursor);
  cursor.expect('FI', 'each IF is closed with a FI of its own.');
  return { kind: 'if', condition, body, otherwise, span: cursor.since(span) };
}

export function application(cursor: Cursor, what?: string): Application {
  const name = cursor.name(what);
  const primed = cursor.accept("'") !== undefined;
  const args = cursor.bracketed(() => expression(cursor));
  return { kind: 'application', name, primed, args, span: cursor.since(name.span) };
}

/** `a, b: card` */
export function typedNames(cursor: Cursor): Typed[] {
  const names = cursor.list(() => cursor.name());
  cursor.expect(':', 'a name is given its type as in c: card.');
  const type = cursor.name('a type');
  return names.map((name) => ({ name, type }));
}
