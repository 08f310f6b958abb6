// Labels, jumps and stops, put in order once a whole procedure has been read.
import type { Body, Statement } from '../language/tree.js';
import { mapBodies, statementsIn } from '../language/walk.js';
import { excerpt } from '../source/span.js';
import { type Context, statement } from './context.js';

const rewrite = (body: Body, change: (one: Statement) => Body): Body =>
  body.flatMap((one) => change(mapBodies(one, (inner) => rewrite(inner, change))));

function dangling(jump: Extract<Statement, { label: string }>, context: Context): Statement {
  const step = jump.label.replaceAll('_', ' ');
  context.findings.push({
    code: 'dangling-reference',
    severity: 'warning',
    message: `there is no ${step} in this procedure, so a reader cannot tell where to go on`,
    span: jump.span,
    hint: 'give the number of a step that exists, or add the step.',
  });
  const { id, span, comments, annotations } = jump;
  return { kind: 'unknown', id, span, comments, annotations, text: excerpt(context.text, span), mentions: [] };
}

/** Keeps each label that is jumped to, once, and reports each jump that has no label. */
export function withLabels(body: Body, context: Context): Body {
  const marked = rewrite(body, (one) => {
    const label = context.targets.get(one.id);
    return label === undefined ? [one] : [statement(context, one.span, { kind: 'label', label }), one];
  });
  const all = statementsIn(marked);
  const wanted = new Set(all.flatMap((one) => (one.kind === 'resume' ? [one.label] : [])));
  const firsts = new Map(
    all.toReversed().flatMap((one) => (one.kind === 'label' ? [[one.label, one.id] as const] : [])),
  );
  return rewrite(marked, (one) => {
    if (one.kind === 'label') return wanted.has(one.label) && firsts.get(one.label) === one.id ? [one] : [];
    return one.kind === 'resume' && !firsts.has(one.label) ? [dangling(one, context)] : [one];
  });
}

/**
 * A "the process ends" that stands on its own adds nothing at the end of a procedure. Before further steps, it can
 * only be the end of the branch before it.
 */
export function withStops(body: Body): Body {
  const kept: Statement[] = [];
  body.forEach((one, i) => {
    const before = kept.at(-1);
    if (one.kind !== 'stop' || body[i + 1]?.kind === 'label') kept.push(one);
    else if (before?.kind === 'if' && i < body.length - 1) {
      const branch = before.otherwise.length > 0 ? 'otherwise' : 'body';
      kept.splice(-1, 1, { ...before, [branch]: [...before[branch], one] });
    }
  });
  return kept;
}
