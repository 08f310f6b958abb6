// Rewriting a whole program, a statement at a time.
import type { Body, Program, Statement } from '../language/tree.js';
import { mapBodies } from '../language/walk.js';

/** Rewrites every body, the innermost first. */
export function rewriteBodies(program: Program, f: (body: Body) => Body): Program {
  const rewrite = (body: Body): Body => f(body.map((statement) => mapBodies(statement, rewrite)));
  return { declarations: program.declarations.map((declaration) => mapBodies(declaration, rewrite)) };
}

/** Puts any number of statements in the place of each one that stands in a body. */
export const rewriteStatements = (program: Program, f: (statement: Statement) => Body): Program =>
  rewriteBodies(program, (body) => body.flatMap(f));
