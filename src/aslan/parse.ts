// Reads a specification, a predicate or a sequence of transitions, or throws an `InputError`.
import type { Span } from '../source/span.js';
import { application, expression, parenthesised, typedNames } from './parse-expression.js';
import { Cursor, fault, SECTIONS } from './tokens.js';
import type {
  Application,
  Case,
  Expression,
  Specification,
  TransitionDeclaration,
  TypeDeclaration,
  VariableDeclaration,
} from './tree.js';

const HEADING = /^[ \t]*SPECIFICATION[ \t]+[\p{L}\p{N}_]+\s*(?:$|LEVEL|\/\*|TYPE|CONSTANT|VARIABLE)/imu;
const CODE = new RegExp(String.raw`/\*|^\s*(?:${SECTIONS.join('|')})\b`, 'm');

/** Prose above the heading is a title. */
function startOf(text: string): number {
  const heading = Math.max(0, text.search(HEADING));
  return CODE.test(text.slice(0, heading)) ? 0 : heading;
}

function typeDeclaration(cursor: Cursor): TypeDeclaration {
  const name = cursor.name('the name of a type');
  if (!cursor.accept('IS')) return { kind: 'unspecified', name };
  if (cursor.at('(')) return { kind: 'enumeration', name, members: cursor.bracketed(() => cursor.name()) };
  if (!cursor.accept('TYPEDEF'))
    return { kind: 'alias', name, type: cursor.name('TYPEDEF, a type or a list of values') };
  const variable = cursor.name();
  cursor.expect(':');
  const binder = { name: variable, type: cursor.name('a type') };
  return { kind: 'typedef', name, binder, predicate: parenthesised(cursor) };
}

/** `a, f(card): INTEGER` */
function variableDeclarations(cursor: Cursor, role: VariableDeclaration['role']): VariableDeclaration[] {
  const heads = cursor.list(() => ({ name: cursor.name(), args: cursor.bracketed(() => cursor.name('a type')) }));
  cursor.expect(':', 'a name is given its type as in active: BOOLEAN.');
  const type = cursor.name('a type');
  return heads.map((head) => ({ ...head, type, role }));
}

function transition(cursor: Cursor): TransitionDeclaration {
  const name = cursor.name('the name of the transition');
  const parameters = cursor.bracketed(() => typedNames(cursor)).flat();
  const part = (keyword: string): Expression | undefined =>
    cursor.accept(keyword) &&
    (atSection(cursor) || /^EX(IT|CEPT)$/.test(cursor.peek().text) ? undefined : expression(cursor));
  const pair = (keyword: string): Case => {
    const { span } = cursor.at(keyword, 'EXIT') ? cursor.peek() : name;
    return { entry: part(keyword), exit: part('EXIT'), span: cursor.since(span) };
  };
  const cases = [pair('ENTRY')];
  while (cursor.at('EXCEPT')) cases.push(pair('EXCEPT'));
  return { name, parameters, cases };
}

/** In capitals, so it is no name: the section before it is empty. */
const atSection = (cursor: Cursor): boolean => cursor.done || [...SECTIONS, 'END'].includes(cursor.peek().text);

/** Declarations with commas between them. A comma after the last does no harm. */
function declarations<Item>(cursor: Cursor, item: () => Item): Item[] {
  const items: Item[] = [];
  while (!atSection(cursor)) {
    items.push(item());
    if (cursor.accept(',')) continue;
    if (cursor.done || cursor.at(...SECTIONS, 'END')) break;
    cursor.fail('`,` or a new section', 'declarations are separated by commas.');
  }
  return items;
}

export function parseSpecification(text: string): Specification {
  const cursor = new Cursor(text, { start: startOf(text), end: text.length });
  cursor.expect('SPECIFICATION', 'an Aslan file begins with SPECIFICATION and its name.');
  const headings = [cursor.name('the name of the specification')];
  if (cursor.accept('LEVEL')) headings.push(cursor.name('the name of the level'));

  const types: TypeDeclaration[] = [];
  const variables: VariableDeclaration[] = [];
  const transitions: TransitionDeclaration[] = [];
  const predicates: Record<string, Expression[]> = { AXIOM: [], INITIAL: [], INVARIANT: [], CONSTRAINT: [] };
  while (!cursor.done && !cursor.at('END', 'LEVEL')) {
    const { key } =
      cursor.accept(...SECTIONS) ??
      cursor.fail('an operator, a section or END', `the sections are ${SECTIONS.join(', ')}.`);
    if (key === 'TRANSITION') transitions.push(transition(cursor));
    else if (key === 'TYPE') types.push(...declarations(cursor, () => typeDeclaration(cursor)));
    else if (key === 'CONSTANT' || key === 'VARIABLE')
      variables.push(
        ...declarations(cursor, () => variableDeclarations(cursor, key === 'CONSTANT' ? 'constant' : 'state')).flat(),
      );
    else if (!atSection(cursor)) predicates[key]?.push(expression(cursor));
  }
  // A file that stops short of its END may have been cut off, and a proof of half a specification would mislead.
  do {
    if (cursor.at('LEVEL'))
      throw fault(
        text,
        cursor.peek().span,
        'this is a second level',
        'put each level in a file of its own, and compare them with `plainspec refine`.',
      );
    cursor.expect('END', `a specification closes with END ${headings[0]?.text}.`);
    const name = cursor.atName ? cursor.next() : undefined;
    if (name && !headings.some(({ key }) => key === name.key))
      throw fault(text, name.span, `\`${name.text}\` is the name of neither the specification nor its level`);
  } while (!cursor.done);
  const {
    AXIOM: axioms = [],
    INITIAL: initial = [],
    INVARIANT: invariants = [],
    CONSTRAINT: constraints = [],
  } = predicates;
  return { types, variables, axioms, initial, invariants, constraints, transitions };
}

export function parsePredicate(text: string, within?: Span): Expression {
  const cursor = new Cursor(text, within);
  const predicate = expression(cursor);
  return cursor.done ? predicate : cursor.fail('an operator');
}

/** `a reduces to b`, or a plain predicate. */
export function parseAssertion(text: string, within?: Span): [Expression, reducesTo?: Expression] {
  const cursor = new Cursor(text, within);
  const left = expression(cursor);
  const right = cursor.accept('REDUCES') && cursor.expect('TO') && expression(cursor);
  return cursor.done ? [left, right] : cursor.fail('an operator');
}

/** Transitions with their arguments, one a line or with `;` between them. */
export function parseSequence(text: string, within?: Span): Application[] {
  const cursor = new Cursor(text, within);
  const calls: Application[] = [];
  while (!cursor.done) if (!cursor.accept(';', ',')) calls.push(application(cursor, 'the name of a transition'));
  return calls;
}
