// Generic ways through the syntax tree.
import type { Body, Declaration, Expression, Program, Statement } from './tree.js';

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
    case 'unary':
      return { ...expression, operand: f(expression.operand) };
    case 'binary':
      return { ...expression, left: f(expression.left), right: f(expression.right) };
    default:
      return expression;
  }
}

/** What a mapping function is handed, in order. */
function visited<Part>(map: (f: (part: Part) => Part) => unknown): Part[] {
  const parts: Part[] = [];
  map((part) => {
    parts.push(part);
    return part;
  });
  return parts;
}

/** The expressions directly inside one. A hole has none. */
export const operandsOf = (expression: Expression): Expression[] => visited((f) => mapOperands(expression, f));

/** The expression and all inside it, each before its operands. */
export const subexpressions = (expression: Expression): Expression[] => [
  expression,
  ...operandsOf(expression).flatMap(subexpressions),
];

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
    default:
      return 'body' in node ? { ...node, body: f(node.body) } : node;
  }
}

export const bodiesOf = (node: Statement | Declaration): Body[] => visited((f) => mapBodies(node, f));

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** The fields that hold one expression, in the order in which they are written. */
const EXPRESSION_FIELDS = [
  'head',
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

/**
 * Rewrites the whole expressions of a statement or declaration, but not those of its bodies.
 * What `create` binds must stay a placemarker, and the target of `set` a name or an application.
 */
export function mapExpressions<Node extends Statement | Declaration>(node: Node, f: Rewrite): Node {
  const fields = node as unknown as Readonly<Record<string, Expression | undefined>>;
  const mapped: Node = { ...node };
  for (const key of EXPRESSION_FIELDS) if (fields[key]) Object.assign(mapped, { [key]: f(fields[key]) });
  switch (node.kind) {
    case 'call':
      return {
        ...mapped,
        args: node.args.map((arg) => f(arg)),
        extras: node.extras.map((extra) => ({ ...extra, value: f(extra.value) })),
      };
    case 'case':
      return { ...mapped, arms: node.arms.map((arm) => ({ ...arm, condition: f(arm.condition) })) };
    case 'unknown':
      return { ...mapped, mentions: node.mentions.map((mention) => f(mention)) };
    default:
      return mapped;
  }
}

export const expressionsOf = (node: Statement | Declaration): Expression[] => visited((f) => mapExpressions(node, f));

/** Every statement at any depth, in text order. A program's demons are among them. */
export function statementsIn(whole: Body | Program): Statement[] {
  const body =
    'declarations' in whole
      ? whole.declarations.flatMap((one): Body => (one.kind === 'whenever' ? [one] : bodiesOf(one).flat()))
      : whole;
  return body.flatMap((statement) => [statement, ...bodiesOf(statement).flatMap(statementsIn)]);
}
