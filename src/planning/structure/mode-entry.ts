// "On entering Fire mode, …" and "whenever it leaves it, …" are no reactions of their own. Their steps join each change
// of mode.
import type { Body, Declaration, Expression, Statement } from '../../language/tree.js';
import { keyOf, not } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, rewriteBody, statement } from '../statements.js';

interface Hook {
  /** `mode(charger) = charging` */
  readonly test: Extract<Expression, { kind: 'binary' }>;
  readonly isExit: boolean;
  readonly body: Body;
}

function hookOf(one: Declaration, { atoms, enumerations }: TextContext): Hook | undefined {
  if (one.kind !== 'whenever' || !one.reaction || one.guard) return undefined;
  const test = one.pattern.kind === 'unary' ? one.pattern.operand : one.pattern;
  const isMode =
    test.kind === 'binary' &&
    enumerations.all.some(
      ({ relation, changing }) => changing && test.left.kind === 'apply' && test.left.name === relation,
    );
  const isChange =
    isMode && atoms.some(({ span, marks }) => span.start === one.span.start && marks.includes('becoming'));
  return isMode && isChange && test.operator === '='
    ? { test, isExit: test !== one.pattern, body: one.body }
    : undefined;
}

/** The change and its steps are one, so that no rule is judged between them. */
function withHooks(set: Extract<Statement, { kind: 'set' }>, hooks: readonly Hook[]): Body {
  const own = hooks.filter(({ test }) => keyOf(test.left) === keyOf(set.target));
  const isTarget = ({ test }: Hook): boolean => keyOf(test.right) === keyOf(set.value);
  const before = own
    .filter((hook) => hook.isExit && !isTarget(hook))
    .flatMap(({ test, body }) => conditional(test, body));
  const entries = own.filter((hook) => !hook.isExit && isTarget(hook));
  const entering = statement(set.span, { kind: 'atomic', body: [set, ...entries.flatMap(({ body }) => body)] });
  return [...before, ...(entries[0] ? conditional(not(entries[0].test), [entering]) : [set])];
}

export function withEntrySteps(declarations: readonly Declaration[], context: TextContext): Declaration[] {
  const hooks = declarations.flatMap((one) => hookOf(one, context) ?? []);
  return declarations.flatMap((one) => {
    if (hookOf(one, context)) return [];
    const isMover = hooks.length > 0 && (one.kind === 'whenever' || one.kind === 'action' || one.kind === 'procedure');
    return isMover
      ? [{ ...one, body: rewriteBody(one.body, (step) => (step.kind === 'set' ? withHooks(step, hooks) : [step])) }]
      : [one];
  });
}
