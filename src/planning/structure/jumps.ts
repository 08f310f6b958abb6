// Labels, jumps and stops, put in order once a whole procedure has been read.

import { isFlowWord } from '../../english/lexicon/flow.js';
import { safeName } from '../../language/names.js';
import type { Body, Call, Statement } from '../../language/tree.js';
import { mapBodies, statementsIn } from '../../language/walk.js';
import { bySpan, contains, type Span, sameSpan } from '../../source/span.js';
import { keyOf, not } from '../expressions.js';
import { START_LABEL } from '../logic/control.js';
import { conditional, rewriteBody, statement } from '../statements.js';

/** The annotation of a jump that has nowhere to go. `emit/findings.ts` reports it. */
export const NO_SUCH = 'there is no ';

const objectOf = ({ args }: Call): string => (args[1] && args[1].kind !== 'anything' ? keyOf(args[1]) : '');

const labelAt = ({ at }: Call): string => `@${at.start}`;

/** The earlier check that a call with "again" repeats. */
function original(one: Statement | undefined, earlier: Body, isCheck: (verb: string) => boolean): Call | undefined {
  if (one?.kind !== 'call' || !one.again || !isCheck(one.name)) return undefined;
  const calls = earlier.filter((other) => other.kind === 'call');
  return calls.findLast(
    (call) =>
      call.name === one.name &&
      (objectOf(call) === objectOf(one) || calls.filter(({ name }) => name === one.name).length === 1),
  );
}

/** "…and the form is checked again": a branch that ends by repeating the check before it is a loop. */
export function withRework(body: Body, isCheck: (verb: string) => boolean): Body {
  const done: Statement[] = [];
  const looped = (branch: Body): Body => {
    const [last, first] = [branch.at(-1), original(branch.at(-1), done, isCheck)];
    return last && first && branch.length > 1
      ? branch.with(-1, statement(last.span, { kind: 'resume', label: labelAt(first) }))
      : branch;
  };
  for (const one of body) {
    const at = done.findLastIndex(({ kind }) => kind !== 'await');
    const decision = done[at];
    // The repeat may have a sentence of its own, straight after the branch that calls for it.
    if (decision?.kind === 'if' && decision.otherwise.length > 0 && original(one, done, isCheck)) {
      const [, ...waits] = done.splice(at);
      done.push({ ...decision, otherwise: looped([...decision.otherwise, ...waits, one]) });
    } else done.push(one.kind === 'if' || one.kind === 'case' ? mapBodies(one, looped) : one);
  }
  return done;
}

/** "If it is returned, she revises it and resubmits it" has it checked again. */
export function withResubmissions(body: Body, isCheck: (verb: string) => boolean): Body {
  return body.map((one, i) => {
    const looped = (way: Body): Body => {
      const last = way.at(-1);
      const isResent =
        last?.kind === 'call' &&
        (isFlowWord(last.name, 'resubmitting') || (last.again && isFlowWord(last.name, 'submitting')));
      const check = isResent
        ? body
            .slice(0, i)
            .findLast(
              (other): other is Call =>
                other.kind === 'call' && isCheck(other.name) && objectOf(other) === objectOf(last),
            )
        : undefined;
      return last && check ? [...way, statement(last.span, { kind: 'resume', label: labelAt(check) })] : way;
    };
    return one.kind === 'if' || one.kind === 'case' || one.kind === 'choose' ? mapBodies(one, looped) : one;
  });
}

/** Where numbering restarts, a jump means the step of its outermost own list, or else of the last list before it. */
function withOwnSteps(body: Body): Body {
  const all = statementsIn(body);
  const labels = all.flatMap((one) => (one.kind === 'label' ? [one] : []));
  const nameOf = (step: { label: string; span: Span }): string => {
    const index = labels.filter(({ label }) => label === step.label).findIndex(({ span }) => sameSpan(span, step.span));
    return index > 0 ? `${step.label}_list_${index + 1}` : step.label;
  };
  return rewriteBody(body, (one) => {
    if (one.kind === 'label') return [{ ...one, label: nameOf(one) }];
    if (one.kind !== 'resume') return [one];
    const steps = labels.filter(({ label }) => label === one.label).sort(bySpan);
    const step =
      steps.find(({ span }) => contains(span, one.span)) ?? steps.findLast(({ span }) => span.start < one.span.start);
    return [step ? { ...one, label: nameOf(step) } : one];
  });
}

/** "The review is repeated until it passes" goes back unless it has. */
const withoutLoopsOfJumps = (body: Body): Body =>
  rewriteBody(body, (one) =>
    one.kind === 'repeat' && one.body.every(({ kind }) => kind === 'resume')
      ? conditional(not(one.until), one.body)
      : [one],
  );

/** A jump can neither leave nor enter a `whenever`, nor enter a loop whose rounds run side by side. */
function reachIn(body: Body): (jump: Statement, label: string) => boolean {
  const all = statementsIn(body);
  const closed = all.filter((one) => one.kind === 'whenever' || (one.kind === 'for-all' && one.parallel));
  return (jump, label) =>
    closed.every((region) => {
      const inner = statementsIn([region]);
      const hasJump = inner.some((one) => one.kind === 'resume' && sameSpan(one.span, jump.span));
      const hasLabel = inner.some((one) => one.kind === 'label' && one.label === label);
      return hasJump === hasLabel || (hasJump && region.kind === 'for-all');
    });
}

/** Gives each step that is jumped to a label, drops the other labels, and marks each jump that has no step. */
export function withLabels(told: Body): Body {
  const body = withOwnSteps(withoutLoopsOfJumps(told));
  const wanted = new Set(statementsIn(body).flatMap((one) => (one.kind === 'resume' ? [one.label] : [])));
  const names = new Map<string, string>();
  const place = (label: string, name: string, { span }: Statement): Body => {
    if (!wanted.has(label) || names.has(label)) return [];
    names.set(label, [...names.values()].includes(name) ? `${name}_${names.size + 1}` : name);
    return [statement(span, { kind: 'label', label: names.get(label) ?? name })];
  };
  const outset = body.slice(0, 1).flatMap((first) => place(START_LABEL, START_LABEL, first));
  const labelled = rewriteBody(body, (one) => {
    if (one.kind === 'label') return place(one.label, one.label, one);
    return one.kind === 'call'
      ? [...place(labelAt(one), safeName(`${one.name} ${objectOf(one) || 'step'}`), one), one]
      : [one];
  });
  const canReach = reachIn([...outset, ...labelled]);
  return rewriteBody([...outset, ...labelled], (one) => {
    if (one.kind !== 'resume') return [one];
    const label = names.get(one.label);
    if (label && canReach(one, label)) return [{ ...one, label }];
    // A number that no step has is the writer's slip. A step that was meant by its words, and not found, is the reader's.
    const step = one.label.startsWith('@') ? undefined : one.label.replaceAll('_', ' ');
    const annotations = step && !label ? [NO_SUCH + step] : [];
    return [
      statement(one.span, { kind: 'unknown', text: `go to ${step ?? 'an earlier step'}`, mentions: [], annotations }),
    ];
  });
}

/** "The process is stopped and the guest is told": the steps of one sentence are all done before its end. */
export function withStopLast(body: Body): Body {
  const inner = body.map((one) => mapBodies(one, withStopLast));
  return [...inner.filter(({ kind }) => kind !== 'stop'), ...inner.filter(({ kind }) => kind === 'stop')];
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

/** "She asks again and returns to step 5. After the third failure, it ends": a case after a jump could never be reached, so it is tested first. */
export function withExitsFirst(body: Body): Body {
  const at = body.findIndex(({ kind, force }) => kind === 'resume' && !force);
  const later = at < 0 ? [] : body.slice(at + 1);
  const isCase = (one: Statement): boolean => one.kind === 'if';
  return later.length > 0 && later.every(isCase) ? [...body.slice(0, at), ...later, ...body.slice(at, at + 1)] : body;
}

/** "When three are missed, it starts over. It then…": a wait that always ended in a jump would cut off all that follows. */
export function withJumpingWaitsAsTests(body: Body): Body {
  const at = body.findIndex(
    (one, i) => one.kind === 'resume' && !one.force && body[i + 1] !== undefined && body[i + 1]?.kind !== 'label',
  );
  const from = body.slice(0, Math.max(at, 0)).findLastIndex(({ kind }) => kind !== 'call');
  const wait = body[from];
  if (wait?.kind !== 'await' || wait.within) return body;
  return [
    ...body.slice(0, from),
    ...conditional(wait.pattern, body.slice(from + 1, at + 1)),
    ...withJumpingWaitsAsTests(body.slice(at + 1)),
  ];
}
