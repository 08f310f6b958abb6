// Each choice between hypotheses, with its reasons.
import { printExpression } from '../language/print.js';
import type { Expression } from '../language/tree.js';
import { uniqueBy } from '../source/collections.js';
import type { Decision, UnwordedDecision } from './evaluation.js';
import type { Report } from './faults.js';
import type { Question } from './hypotheses/question.js';
import { filled, pickOf, type Reading } from './search/reading.js';
import type { RivalCheck } from './search/rivals.js';
import type { Penalty } from './search/trial.js';
import type { Interpretation } from './simulator/referent.js';
import { CLOSE, EVEN } from './weights.js';

/** A hypothesis that lost, and stands for something other than the winner does. */
export interface Alternative {
  readonly term: Expression;
  /** It came before the winner, so the search gave it up. */
  readonly earlier: boolean;
  readonly objection?: Penalty;
  /** How far its cost is from the winner's. It is infinite if something speaks against it, or it was not tried. */
  readonly margin: number;
}

export interface Choice {
  readonly question: Question;
  readonly meaning: Expression;
  readonly status: Decision['status'];
  readonly alternatives: readonly Alternative[];
}

function statusOf(
  question: Question,
  reading: Reading,
  alternatives: readonly Alternative[],
  checks: readonly RivalCheck[],
): Choice['status'] {
  if (question.answered) return 'answered';
  if (alternatives.length === 0) return 'only';
  const literals = question.hypotheses.filter(({ literal }) => literal);
  const acceptable = checks.filter(
    ({ hypothesis, objection }) => question.hypotheses[hypothesis]?.literal && !objection,
  );
  if (pickOf(question, reading).literal && acceptable.length === literals.length - 1) return 'any';
  return alternatives.every(({ objection }) => objection) ? 'forced' : 'preferred';
}

export function choiceOf(
  question: Question,
  reading: Reading,
  interpretation: Interpretation,
  checks: readonly RivalCheck[],
): Choice {
  const meaning = filled(question.hole, interpretation);
  const winner = pickOf(question, reading);
  const others = [...question.hypotheses, ...question.untried].map(({ term, cost }, i): Alternative => {
    const check: Pick<RivalCheck, 'excess' | 'objection'> | undefined =
      i < question.hypotheses.length ? checks.find(({ hypothesis }) => hypothesis === i) : { excess: 0 };
    const objection = check?.objection;
    return {
      term: filled(term, interpretation),
      earlier: i < question.hypotheses.indexOf(winner),
      margin: check && !objection ? Math.abs(cost + check.excess - winner.cost) : Number.POSITIVE_INFINITY,
      ...(objection && { objection }),
    };
  });
  const alternatives = uniqueBy(others, ({ term }) => printExpression(term)).filter(
    ({ term }) => printExpression(term) !== printExpression(meaning),
  );
  return { question, meaning, alternatives, status: statusOf(question, reading, alternatives, checks) };
}

function verdictOn({ term, objection }: Alternative): UnwordedDecision['candidates'][number] {
  const thing = printExpression(term);
  if (!objection) return { thing, verdict: 'possible', reason: { kind: 'less-prominent' } };
  return { thing, verdict: 'rejected', reason: { kind: 'objection', fault: objection.fault }, rule: objection.code };
}

export function decisionOf(
  { question, meaning, status, alternatives }: Choice,
  interpretation: Interpretation,
): UnwordedDecision {
  const candidates = [
    ...alternatives.filter(({ earlier }) => earlier).map(verdictOn),
    { thing: printExpression(meaning), verdict: 'chosen', reason: { kind: 'chosen' } } as const,
    ...alternatives.filter(({ earlier }) => !earlier).map(verdictOn),
    ...question.implausible.map(
      ({ term, reason }) =>
        ({ thing: printExpression(filled(term, interpretation)), verdict: 'implausible', reason }) as const,
    ),
  ];
  return {
    kind: question.kind,
    span: question.hole.span,
    status,
    candidates: uniqueBy(candidates, ({ thing }) => thing),
  };
}

/** A pronoun that can mean nothing, or a reference that could as well mean something else. */
export function doubtsAbout({ question: { hole, kind }, status, meaning, alternatives }: Choice): Report[] {
  const { span } = hole;
  if (kind === 'pronoun' && status === 'only' && hole.candidates.length === 0)
    return [{ code: 'dangling-reference', severity: 'warning', fault: { kind: 'dangling', span } }];
  const rivals = alternatives.filter(({ margin }) => margin < CLOSE).map(({ term }) => term);
  if (status !== 'preferred' || kind === 'omitted' || rivals.length === 0) return [];
  const severity = alternatives.some(({ margin }) => margin < EVEN) ? 'warning' : 'note';
  return [{ code: 'ambiguous-reference', severity, fault: { kind: 'ambiguous', span, meaning, rivals } }];
}
