// Rewriting a whole program, a statement or an expression at a time.
import type { Body, Declaration, Expression, Program, Statement } from '../language/tree.js';
import { mapBodies, mapExpressions } from '../language/walk.js';

/** Rewrites every body, the innermost first. */
export function rewriteBodies(program: Program, f: (body: Body) => Body): Program {
  const rewrite = (body: Body): Body => f(body.map((statement) => mapBodies(statement, rewrite)));
  return { declarations: program.declarations.map((declaration) => mapBodies(declaration, rewrite)) };
}

/** Puts any number of statements in the place of each one that stands in a body. */
export const rewriteStatements = (program: Program, f: (statement: Statement) => Body): Program =>
  rewriteBodies(program, (body) => body.flatMap(f));

/** Rewrites the whole expressions of a declaration, and of every statement in it. */
export const rewriteExpressions = <Node extends Statement | Declaration>(
  node: Node,
  f: (expression: Expression) => Expression,
): Node => mapBodies(mapExpressions(node, f), (body) => body.map((statement) => rewriteExpressions(statement, f)));
