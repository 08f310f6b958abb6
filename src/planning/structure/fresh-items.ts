// The library lets only whoever holds a thing hand it on, so "give the guest a key" would fail in a loop's second
// round. A text that states its own rules takes for granted that there is one each time, so the step is supplied first.

import type { Body, Call, Declaration, Expression, Statement } from '../../language/tree.js';
import { mapBodies, statementsIn } from '../../language/walk.js';
import { applied, likeliest } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody, statement } from '../statements.js';

/** What the library asks before a call: that its doer holds the thing, or that the thing is where it is taken from. */
function needOf({ name, args, at, span }: Call, { domain }: TextContext): Expression | undefined {
  const { requires, parameters = [] } = domain.verbs.get(name) ?? {};
  if (requires?.kind !== 'apply') return undefined;
  const terms = requires.args.flatMap(
    (role) => args[parameters.findIndex((one) => role.kind === 'name' && one.name === role.name)] ?? [],
  );
  return terms.length === requires.args.length && terms.every((one) => likeliest(one).kind === 'name')
    ? applied(requires.name, terms, at, span)
    : undefined;
}

/** In a chart, the states say when a thing can be returned. */
export function withSupplies(declaration: Declaration, context: TextContext): Declaration {
  const isRepeated =
    declaration.kind === 'action' ||
    context.sharing.crowd !== undefined ||
    context.people.doers.length > 0 ||
    statementsIn({ declarations: [declaration] }).some(({ kind }) => kind === 'resume');
  const supplied = (one: Statement): Body => {
    const pattern = one.kind === 'call' ? needOf(one, context) : undefined;
    return pattern ? [statement(one.span, { kind: 'assert', pattern }), one] : [one];
  };
  const inLoops = (body: Body): Body =>
    body.map((one) => mapBodies(one, one.kind === 'repeat' || one.kind === 'for-all' ? throughout : inLoops));
  const throughout = (body: Body): Body => rewriteBody(body, supplied);
  return context.hasRules ? mapBodies(declaration, isRepeated ? throughout : inLoops) : declaration;
}
