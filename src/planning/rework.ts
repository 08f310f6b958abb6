// "…and the form is checked again": a branch that ends by repeating the check before it is a loop.
import { safeName } from '../language/names.js';
import { printExpression } from '../language/print-expression.js';
import type { Body, Call, Statement } from '../language/tree.js';
import { mapBodies } from '../language/walk.js';
import { type Context, statement } from './context.js';
import { likeliest } from './expressions.js';

const objectOf = ({ args: [, object] }: Call): string => (object ? printExpression(likeliest(object)) : '');

function original(one: Statement | undefined, earlier: Body, { vocabulary }: Context): Call | undefined {
  if (one?.kind !== 'call' || !one.again || !vocabulary.domain.verbs.get(one.name)?.repeatable) return undefined;
  return earlier.findLast(
    (other): other is Call => other.kind === 'call' && other.name === one.name && objectOf(other) === objectOf(one),
  );
}

function looped(branch: Body, earlier: Body, context: Context): Body {
  const last = branch.at(-1);
  const first = original(last, earlier, context);
  if (!last || !first || branch.length < 2) return branch;
  const label = context.targets.get(first.id) ?? safeName(`${first.name} ${objectOf(first)}`);
  context.targets.set(first.id, label);
  return branch.with(-1, { ...statement(context, last.span, { kind: 'resume', label }), comments: last.comments });
}

export function withRework(body: Body, context: Context): Body {
  const done: Statement[] = [];
  for (const one of body) {
    const at = done.findLastIndex(({ kind }) => kind !== 'await');
    const decision = done[at];
    // The repeat may have a sentence of its own, straight after the branch that calls for it.
    if (decision?.kind === 'if' && decision.otherwise.length > 0 && original(one, done, context)) {
      const [, ...waits] = done.splice(at);
      done.push({ ...decision, otherwise: looped([...decision.otherwise, ...waits, one], done, context) });
    } else
      done.push(
        one.kind === 'if' || one.kind === 'case' ? mapBodies(one, (branch) => looped(branch, done, context)) : one,
      );
  }
  return done;
}
