// Each choice between hypotheses, with its reasons.
import { printExpression } from '../language/print.js';
import type { Expression } from '../language/tree.js';
import { uniqueBy } from './collections.js';
import type { Decision } from './evaluation.js';
import type { Question } from './hypotheses/question.js';
import { filled, pickOf, type Reading } from './search/reading.js';
import type { Hearing } from './search/rivals.js';
import type { Penalty } from './search/trial.js';
import type { Interpretation } from './simulator/referent.js';
import { CLOSE } from './weights.js';

/** A hypothesis that lost, and stands for something other than the winner does. */
export interface Loser {
  readonly term: Expression;
  /** It came before the winner, so the search gave it up. */
  readonly earlier: boolean;
  readonly objection?: Penalty;
  /** Nothing speaks against it, and it is nearly as salient. */
  readonly close: boolean;
}

export interface Choice {
  readonly question: Question;
  readonly meaning: Expression;
  readonly status: Decision['status'];
  readonly losers: readonly Loser[];
}

function statusOf(
  question: Question,
  reading: Reading,
  losers: readonly Loser[],
  hearings: readonly Hearing[],
): Choice['status'] {
  if (question.answered) return 'answered';
  if (losers.length === 0) return 'only';
  const literals = question.hypotheses.filter(({ literal }) => literal);
  const acceptable = hearings.filter(
    ({ hypothesis, objection }) => question.hypotheses[hypothesis]?.literal && !objection,
  );
  if (pickOf(question, reading).literal && acceptable.length === literals.length - 1) return 'any';
  return losers.every(({ objection }) => objection) ? 'forced' : 'preferred';
}

export function choiceOf(
  question: Question,
  reading: Reading,
  interpretation: Interpretation,
  hearings: readonly Hearing[],
): Choice {
  const meaning = filled(question.hole, interpretation);
  const winner = pickOf(question, reading);
  const others = question.hypotheses.map(({ term, cost }, i): Loser => {
    const hearing = hearings.find(({ hypothesis }) => hypothesis === i);
    const objection = hearing?.objection;
    return {
      term: filled(term, interpretation),
      earlier: i < question.hypotheses.indexOf(winner),
      close: hearing !== undefined && !objection && Math.abs(cost + hearing.excess - winner.cost) < CLOSE,
      ...(objection && { objection }),
    };
  });
  const losers = uniqueBy(others, ({ term }) => printExpression(term)).filter(
    ({ term }) => printExpression(term) !== printExpression(meaning),
  );
  return { question, meaning, losers, status: statusOf(question, reading, losers, hearings) };
}

const REASONS: Readonly<Record<Decision['status'], string>> = {
  only: 'nothing else could be meant',
  forced: 'it is the only one that fits the steps',
  preferred: 'it is the most prominent of those that fit the steps',
  any: 'any of the values would do',
  answered: 'the author says so',
};

function verdictOn({ term, objection }: Loser): Decision['candidates'][number] {
  const thing = printExpression(term);
  if (!objection) return { thing, verdict: 'possible', reason: 'it is less prominent here' };
  const { message, span, related } = objection.tell();
  return { thing, verdict: 'rejected', reason: message, rule: objection.code, at: related?.[0]?.span ?? span };
}

export function decisionOf({ question, meaning, status, losers }: Choice, interpretation: Interpretation): Decision {
  const candidates = [
    ...losers.filter(({ earlier }) => earlier).map(verdictOn),
    { thing: printExpression(meaning), verdict: 'chosen', reason: REASONS[status] } as const,
    ...losers.filter(({ earlier }) => !earlier).map(verdictOn),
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
