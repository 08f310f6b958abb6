import type { Body, Declaration, Expression, Invocation, Program, Rule, Statement } from './tree.js';

type Rewrite = (expression: Expression) => Expression;

function mapOperands(expression: Expression, f: Rewrite): Expression {
  switch (expression.kind) {
    case 'apply':
      return { ...expression, args: expression.args.map((arg) => f(arg)) };
    case 'group':
      return { ...expression, members: expression.members.map((member) => f(member)) };
    case 'is':
      return { ...expression, subject: f(expression.subject) };
    case 'count':
      return { ...expression, pattern: f(expression.pattern) };
    case 'every':
    case 'some':
      return { ...expression, body: f(expression.body) };
    case 'unary':
      return { ...expression, operand: f(expression.operand) };
    case 'binary':
      return { ...expression, left: f(expression.left), right: f(expression.right) };
    default:
      return expression;
  }
}

const NONE: readonly Expression[] = [];

/** The expressions directly inside one. A hole has none. */
export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'apply':
      return expression.args;
    case 'group':
      return expression.members;
    case 'is':
      return [expression.subject];
    case 'count':
      return [expression.pattern];
    case 'every':
    case 'some':
      return [expression.binder, expression.body];
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    default:
      return NONE;
  }
}

/** The expression and all inside it, each before its operands. */
export function subexpressions(expression: Expression): Expression[] {
  const all: Expression[] = [];
  const add = (one: Expression): void => {
    all.push(one);
    for (const operand of operandsOf(one)) add(operand);
  };
  add(expression);
  return all;
}

/** Rewrites from the leaves up: `f` gets each node with its operands already rewritten. */
export const mapExpression = (expression: Expression, f: Rewrite): Expression =>
  f(mapOperands(expression, (operand) => mapExpression(operand, f)));

export const conjuncts = (expression: Expression): Expression[] =>
  expression.kind === 'binary' && expression.operator === 'and'
    ? [...conjuncts(expression.left), ...conjuncts(expression.right)]
    : [expression];

/** Rewrites the bodies directly inside a statement or declaration, in text order. */
export function mapBodies<Node extends Statement | Declaration>(node: Node, f: (body: Body) => Body): Node {
  switch (node.kind) {
    case 'if':
      return { ...node, body: f(node.body), otherwise: f(node.otherwise) };
    case 'case':
      return { ...node, arms: node.arms.map((arm) => ({ ...arm, body: f(arm.body) })), otherwise: f(node.otherwise) };
    case 'choose':
      return { ...node, options: node.options.map((option) => f(option)) };
    case 'parallel':
      return { ...node, branches: node.branches.map((branch) => f(branch)) };
    case 'await':
      return node.otherwise ? { ...node, otherwise: f(node.otherwise) } : node;
    default:
      return 'body' in node ? { ...node, body: f(node.body) } : node;
  }
}

export function bodiesOf(node: Statement | Declaration): readonly Body[] {
  switch (node.kind) {
    case 'if':
      return [node.body, node.otherwise];
    case 'case':
      return [...node.arms.map(({ body }) => body), node.otherwise];
    case 'choose':
      return node.options;
    case 'parallel':
      return node.branches;
    case 'await':
      return node.otherwise ? [node.otherwise] : [];
    default:
      return 'body' in node ? [node.body] : [];
  }
}

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** The fields that hold one expression, in the order in which they are written. */
const EXPRESSION_FIELDS: readonly string[] = [
  'head',
  'trigger',
  'condition',
  'subject',
  'actor',
  'pattern',
  'until',
  'object',
  'target',
  'value',
  'formula',
  'guard',
  'requires',
  'presumes',
  'ensures',
  'suggests',
] satisfies KeysOf<Statement | Declaration>[];

const PLACE_OF_FIELD = new Map(EXPRESSION_FIELDS.map((key, place) => [key, place]));

/** It goes by the fields that a node has, since asking for one that it lacks is slow. */
function expressionFieldsOf(node: Statement | Declaration): string[] {
  const fields = Object.keys(node).filter((key) => PLACE_OF_FIELD.has(key) && Reflect.get(node, key));
  return fields.length > 1
    ? fields.sort((a, b) => (PLACE_OF_FIELD.get(a) ?? 0) - (PLACE_OF_FIELD.get(b) ?? 0))
    : fields;
}

export const isRule = (declaration: Declaration): declaration is Rule =>
  declaration.kind === 'prohibition' || declaration.kind === 'duty' || declaration.kind === 'unknown-rule';

/** The arguments of a call or of a rule's event, with those that have no role. */
export const participantsOf = ({ args, extras }: Invocation): Expression[] => [
  ...args,
  ...extras.map(({ value }) => value),
];

const mapParticipants = (node: Invocation, f: Rewrite): Invocation => ({
  ...node,
  args: node.args.map((arg) => f(arg)),
  extras: node.extras.map((extra) => ({ ...extra, value: f(extra.value) })),
});

/**
 * Rewrites the whole expressions of a statement or declaration, but not those of its bodies.
 * What `create` binds must stay a placemarker, and the target of `set` a name or an application.
 */
export function mapExpressions<Node extends Statement | Declaration>(node: Node, f: Rewrite): Node {
  const mapped: Node = { ...node };
  for (const key of expressionFieldsOf(node)) Reflect.set(mapped, key, f(Reflect.get(node, key) as Expression));
  switch (node.kind) {
    case 'call':
      return { ...mapped, ...mapParticipants(node, f) };
    case 'prohibition':
    case 'duty':
      return { ...mapped, event: mapParticipants(node.event, f) };
    case 'case':
      return { ...mapped, arms: node.arms.map((arm) => ({ ...arm, condition: f(arm.condition) })) };
    case 'unknown':
      return { ...mapped, mentions: node.mentions.map((mention) => f(mention)) };
    default:
      return mapped;
  }
}

export function expressionsOf(node: Statement | Declaration): Expression[] {
  if (node.kind === 'call') return participantsOf(node);
  if (node.kind === 'unknown') return [...node.mentions];
  const own = expressionFieldsOf(node).map((key): Expression => Reflect.get(node, key));
  if (node.kind === 'prohibition') return [...participantsOf(node.event), ...own];
  if (node.kind === 'duty') return [...own, ...participantsOf(node.event)];
  return node.kind === 'case' ? [...own, ...node.arms.map(({ condition }) => condition)] : own;
}

/** Every statement at any depth, in text order. A program's demons are among them. */
export function statementsIn(whole: Body | Program): Statement[] {
  const all: Statement[] = [];
  const add = (node: Statement | Declaration): void => {
    if ('id' in node) all.push(node);
    for (const body of bodiesOf(node)) for (const statement of body) add(statement);
  };
  for (const node of 'declarations' in whole ? whole.declarations : whole) add(node);
  return all;
}

/** Rewrites the whole expressions of a declaration, and of every statement in it. */
export const rewriteExpressions = <Node extends Statement | Declaration>(
  node: Node,
  f: (expression: Expression) => Expression,
): Node => mapBodies(mapExpressions(node, f), (body) => body.map((statement) => rewriteExpressions(statement, f)));
