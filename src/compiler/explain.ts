// Meta-evaluation, with its faults and reasons put into words. That is done here and not in views/, because the JSON
// result carries the messages and every view starts from that result.
import { evaluate, type Options } from '../meta/evaluate.js';
import type { Decision, Evaluation, Moment, Problem, Reason } from '../meta/evaluation.js';
import { type Finding, warningAsError } from '../source/finding.js';
import { type Context, messageOf } from './messages.js';

export interface Explained extends Pick<Evaluation, 'program' | 'meanings'> {
  readonly decisions: readonly Decision[];
  readonly findings: readonly Finding[];
  readonly replay: readonly Moment[];
}

const WHY_CHOSEN: Readonly<Record<Decision['status'], string>> = {
  only: 'nothing else could be meant',
  forced: 'it is the only one that fits the steps',
  preferred: 'it is the most prominent of those that fit the steps',
  any: 'any of the values would do',
  answered: 'the author says so',
};

const WHY_NOT = {
  'less-prominent': 'it is less prominent here',
  mistyped: 'it is not the kind of thing that this verb takes',
  overruled: 'the author means another',
  aside: 'it is less prominent, and no step depends on this',
};

function inWords(
  reason: Reason,
  status: Decision['status'],
  context: Context,
): Pick<Decision['candidates'][number], 'reason' | 'at'> {
  if (reason.kind === 'given') return { reason: reason.reason };
  if (reason.kind !== 'objection')
    return { reason: reason.kind === 'chosen' ? WHY_CHOSEN[status] : WHY_NOT[reason.kind] };
  const { message, related } = messageOf(reason.fault, context);
  return { reason: message, at: related?.[0]?.span ?? reason.fault.span };
}

export function explain(problem: Problem & Pick<Context, 'text'>, options: Options = {}): Explained {
  const { program, domain, meanings, decisions, reports, replay } = evaluate(problem, options);
  const context = { text: problem.text, domain };
  const findings = reports.map(({ code, severity, fault }): Finding => {
    const { message, ...rest } = messageOf(fault, context);
    return { code, severity, message, span: fault.span, ...rest };
  });
  return {
    program,
    meanings,
    decisions: decisions.map((decision) => ({
      ...decision,
      candidates: decision.candidates.map((one) => ({ ...one, ...inWords(one.reason, decision.status, context) })),
    })),
    findings: options.strict ? findings.map(warningAsError) : findings,
    replay: replay.map((moment) => ({
      ...moment,
      backtracks: moment.backtracks.map((one) => ({ ...one, reason: messageOf(one.reason, context).message })),
    })),
  };
}
