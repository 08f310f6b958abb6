// `complete`, `disjoint` and `rows-reachable`.
import type { Violation } from '../machine/system.js';
import type { TraceStep, Verdict } from '../machine/verdict.js';
import type { Method } from './analysis/decide.js';
import { type Question, verify } from './analysis/verify.js';
import { type Move, play } from './animation.js';
import type { Box } from './box.js';
import { type Case, casesOf } from './cases.js';
import { Interpreter } from './interpreter.js';
import { observe } from './system.js';

export interface BoxVerdict extends Verdict {
  /** Every gap, overlap or row, where `trace` is only the shortest fault. */
  readonly cases: readonly Case[];
}

const METHODS: readonly Method[] = ['logic', 'automata', 'an invariant'];

function proof(questions: readonly Question[]): string {
  const used = METHODS.filter((by) => questions.some(({ answer }) => answer.kind === 'never' && answer.by === by));
  return used.length > 0 ? `proved by ${new Intl.ListFormat('en-GB').format(used)}` : 'proved';
}

function bound(questions: readonly Question[]): string {
  const lengths = questions.flatMap(({ answer }) => (answer.kind === 'unknown' ? answer.length : []));
  return `the limit of the search was reached: no history of up to ${Math.min(...lengths)} stimuli settles it`;
}

/** A witness gets no span, or every row of the table would be quoted. */
const reasonOf = ({ kind, message, span, add }: Case): Violation => ({
  message: add ? `${message}; add this row, with the response that is due: ${add}` : message,
  ...(kind !== 'witness' && { span }),
});

/** The last step is the fault, so it shows every response that it could have, or that it has none. */
function traceOf(box: Box, moves: readonly Move[]): Pick<Verdict, 'initial' | 'trace'> {
  const interpreter = new Interpreter(box);
  const trace = play(interpreter, moves).map(({ stimulus, matched, followed, state }, i): TraceStep => {
    const rows = followed && i < moves.length - 1 ? [followed] : matched;
    const response = rows.map((row) => row.response.name).join(' or ') || '(no row)';
    return { action: stimulus, state: observe(box, { ...state, response }), ...(followed && { span: followed.span }) };
  });
  return { initial: observe(box, interpreter.start), trace };
}

function verdictOf(box: Box, name: string, questions: readonly Question[], cases: readonly Case[]): BoxVerdict {
  const doubts = cases.filter(({ kind }) => kind === 'unknown');
  const faults = cases
    .filter(({ kind }) => kind !== 'unknown' && kind !== 'witness')
    .sort((a, b) => (a.moves?.length ?? 0) - (b.moves?.length ?? 0));
  const witnesses = cases.filter(({ kind }) => kind === 'witness');
  const reasons = [...faults, ...doubts, ...witnesses].map(reasonOf);
  const told = { ...(reasons.length > 0 && { reasons }), cases };
  const moves = faults[0]?.moves;
  if (moves) return { name, verdict: 'fails', basis: 'shown by a shortest history', ...traceOf(box, moves), ...told };
  if (faults.length > 0) return { name, verdict: 'fails', basis: proof(questions), ...told };
  if (doubts.length > 0) return { name, verdict: 'unknown', basis: bound(questions), ...told };
  const basis = witnesses.length > 0 ? 'proved by a witness for each row' : proof(questions);
  return { name, verdict: 'holds', basis, ...told };
}

export function verdictsOf(box: Box): BoxVerdict[] {
  const questions = verify(box);
  const cases = casesOf(box, questions);
  return [
    verdictOf(box, 'complete', questions.gaps, cases.gaps),
    verdictOf(box, 'disjoint', questions.overlaps, cases.overlaps),
    verdictOf(box, 'rows-reachable', questions.witnesses, cases.witnesses),
  ];
}
