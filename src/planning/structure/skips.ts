// "Skip this step if…" may stand after its step, or far from it. It is a jump over that step, and is moved in front of it.
import type { Body, Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { NEXT_ITEM, SKIP } from '../logic/control.js';
import { rewriteBody, statement } from '../statements.js';

const skipIn = (one: Statement): string | undefined =>
  statementsIn([one]).flatMap((inner) =>
    inner.kind === 'resume' && inner.label.startsWith(SKIP) ? [inner.label.slice(SKIP.length)] : [],
  )[0];

const isLabel = ({ kind }: Statement): boolean => kind === 'label';

/** Where the step begins that is to be skipped from `at`: `this`, `next`, or a label. */
function startOf(body: Body, at: number, step: string): number {
  const isNumbered = body.some(isLabel);
  if (step === 'this') return isNumbered ? body.findLastIndex((one, i) => i < at && isLabel(one)) : at - 1;
  if (step === 'next') return isNumbered ? body.findIndex((one, i) => i >= at && isLabel(one)) : at;
  return body.findIndex((one) => one.kind === 'label' && one.label === step);
}

export function withSkips(body: Body): Body {
  const at = body.findIndex(skipIn);
  const skip = body[at];
  const step = skip && skipIn(skip);
  if (!skip || !step) return body;
  const rest = body.toSpliced(at, 1);
  const start = startOf(rest, at, step);
  const first = rest[start];
  const label = !first
    ? step
    : `after_${first.kind === 'label' ? first.label : first.kind === 'call' ? first.name : 'step'}`;
  const jump = rewriteBody([skip], (one) => [
    one.kind === 'resume' && one.label === SKIP + step ? { ...one, label } : one,
  ]);
  if (!first) return withSkips(body.toSpliced(at, 1, ...jump));
  const next = isLabel(first) ? rest.findIndex((one, i) => i > start && isLabel(one)) : start + 1;
  const landed = rest.toSpliced(next < 0 ? rest.length : next, 0, statement(skip.span, { kind: 'label', label }));
  return withSkips(landed.toSpliced(start + Number(isLabel(first)), 0, ...jump));
}

/** Gives "skip to the next one" the end of its loop to jump to. */
export const withNextItems = (body: Body): Body =>
  rewriteBody(body, (one) => {
    const isSkipped =
      one.kind === 'for-all' &&
      statementsIn(one.body).some((inner) => inner.kind === 'resume' && inner.label === NEXT_ITEM);
    return [
      isSkipped ? { ...one, body: [...one.body, statement(one.span, { kind: 'label', label: NEXT_ITEM })] } : one,
    ];
  });
