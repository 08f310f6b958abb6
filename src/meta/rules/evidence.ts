// What rules ask of the beliefs behind an answer.
import type { Domain } from '../../language/domain.js';
import { excerpt } from '../../source/span.js';
import { type Basis, union } from '../basis.js';
import { uniqueBy } from '../collections.js';
import { recall } from '../simulator/branches.js';
import type { Inquiry } from '../simulator/claim.js';
import type { Visit } from '../simulator/run.js';
import type { Belief, Guard, Origin, State } from '../simulator/state.js';
import type { Gravity } from '../weights.js';
import { factWords, placeOf } from '../words.js';
import type { Remark } from './rule.js';

export type Witness = Belief & { readonly truth: boolean; readonly note: { readonly origin: Origin } };

/** The beliefs that are known one way or the other, the latest first. */
export const witnessesIn = (evidence: readonly Belief[]): Witness[] =>
  [...new Set(evidence)]
    .filter((belief): belief is Witness => belief.truth !== undefined && belief.note.origin !== undefined)
    .sort((a, b) => b.note.origin.time - a.note.origin.time);

/** Whether an answer rests on what only usually follows from a step. */
export const isHearsay = (witnesses: readonly Witness[]): boolean =>
  witnesses.some(({ note }) => note.origin.how === 'suggested');

export const groundsOf = (witnesses: readonly Witness[]): number[] =>
  witnesses.map(({ note }) => note.origin.statement.id);

export const testimony = (domain: Domain, { fact, truth, note }: Witness): NonNullable<Remark['related']>[number] => ({
  span: placeOf(note.origin.statement),
  message: `from here on, ${factWords(domain, fact, truth)}`,
});

export interface Judgement<Answer> extends Inquiry<Answer> {
  /** The branch on which the answer is a bad one, when it is not so on all. */
  readonly guard?: Guard;
}

/** Asks of a state and, if the answer is not bad there, of each branch on which the evidence differs. */
export function onAnyBranch<Answer>(
  state: State,
  ask: (state: State) => Inquiry<Answer>,
  isBad: (answer: Answer) => boolean,
): Judgement<Answer> {
  const overall = ask(state);
  if (isBad(overall.answer)) return overall;
  const guards = overall.evidence.flatMap(({ note }) => note.cases.map(({ guard }) => guard));
  const bases: Basis[] = [overall.basis];
  for (const guard of uniqueBy(guards, ({ key }) => key)) {
    const inquiry = ask(recall(state, guard, []));
    bases.push(inquiry.basis);
    if (isBad(inquiry.answer)) return { ...inquiry, basis: union(bases), guard };
  }
  return { ...overall, basis: union(bases) };
}

/** Of a fault on one earlier branch. A step under a later condition may be on no path with it: "if approved… if rejected". */
export const gravityOnBranch = ({ frame }: Visit, witnesses: readonly Witness[]): Gravity =>
  witnesses.some(({ note }) => note.origin.time < frame.branchedAt) ? 'doubt' : 'warning';

/** The words that name a branch, to end a message with. */
export const onBranch = (text: string, guard: Guard | undefined): string =>
  guard ? `, in the case where "${excerpt(text, guard.span)}" ${guard.holds ? 'applies' : 'does not apply'}` : '';
