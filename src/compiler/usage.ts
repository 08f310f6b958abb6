import type { Declaration, Expression } from '../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../language/walk.js';

/** Every expression in these declarations and their statements, at any depth. */
export const expressionsIn = (declarations: readonly Declaration[]): Expression[] =>
  [...declarations.filter(({ kind }) => kind !== 'whenever'), ...statementsIn({ declarations })]
    .flatMap(expressionsOf)
    .flatMap(subexpressions);
