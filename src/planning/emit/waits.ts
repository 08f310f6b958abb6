// "If no reply comes within a minute, … As soon as one does, …" does not wait again for a reply that has come.
import type { Declaration } from '../../language/tree.js';
import { mapBodies, statementsIn } from '../../language/walk.js';
import { keyOf, not } from '../expressions.js';
import { conditional } from '../statements.js';

export function withoutRepeatedWaits(declaration: Declaration): Declaration {
  const timed = statementsIn({ declarations: [declaration] })
    .filter((one) => one.kind === 'await')
    .filter(({ within }) => within);
  if (timed.length === 0) return declaration;
  return mapBodies(declaration, (body) =>
    body.flatMap((one) => {
      const isAgain =
        one.kind === 'await' &&
        timed.some(({ span, pattern }) => span.start < one.span.start && keyOf(pattern) === keyOf(one.pattern));
      return isAgain ? conditional(not(one.pattern), [one]) : [one];
    }),
  );
}
