// New values that make a predicate true: a branch for each of its cases, in which its equations are solved.
import type { Effect, Term, Variable } from '../../machine/machine.js';
import { LimitReached } from '../../machine/system.js';
import { isLiteral, read } from '../../machine/terms.js';
import { mentions } from '../algebra/identity.js';
import { and, conjuncts, not, or } from '../algebra/logic.js';
import { bindingsOf } from '../algebra/rewriter.js';
import { addCondition, type Branch, type EffectContext, freshChoices, valueIn } from './branch.js';
import { solveEquations } from './equations.js';
import { placesOf } from './state.js';

const MOST_CASES = 256;

/** The cases of a part that speaks of the new values. A test of old values makes cases that exclude one another. */
function casesOf(term: Term, open: readonly string[]): Term[] | undefined {
  if (!mentions(term, open)) return undefined;
  if (term.kind === 'if') return [and([term.condition, term.body]), and([not(term.condition), term.otherwise])];
  if (term.kind !== 'or') return undefined;
  const test = or(term.operands.filter((operand) => !mentions(operand, open)));
  const arms = term.operands.filter((operand) => mentions(operand, open)).map((arm) => and([not(test), arm]));
  return [...arms, test];
}

export function suchThat(
  before: Branch,
  around: EffectContext,
  { changes, predicate }: Extract<Effect, { kind: 'such-that' }>,
): Branch[] {
  const { rewriter, symbols, variables } = around.evaluator;
  const changing = changes.map((name) => variables.get(name) as Variable);
  const [chosen, open] = freshChoices(before, around, changing);
  const state = new Map([
    ...before.state,
    ...changing.map((one, i) => [one.name, read(open[i] as string, placesOf(one))] as const),
  ]);
  const unknowns = open.map((name) => symbols.get(name) as Variable);

  const branches: Branch[] = [];
  function split(branch: Branch, claim: Term): void {
    if (isLiteral(claim, false)) return;
    const parts = conjuncts(claim);
    for (const part of parts) {
      const rest = parts.filter((other) => other !== part);
      if (part.kind === 'exists' && mentions(part, open)) {
        const [next, names] = freshChoices(
          branch,
          around,
          part.binders.map((binder) => ({ ...binder, args: [], role: 'state' })),
        );
        split(
          next,
          and([
            rewriter.rewrite(
              part.body,
              bindingsOf(
                part.binders,
                names.map((name) => read(name)),
              ),
            ),
            ...rest,
          ]),
        );
        return;
      }
      const cases = casesOf(part, open);
      if (!cases) continue;
      for (const one of cases) {
        const tests = conjuncts(one).filter((test) => !mentions(test, open));
        split(branch, and([one, rewriter.assuming(and(rest), tests)]));
      }
      return;
    }
    if (branches.length === MOST_CASES) throw new LimitReached(`one step has more than ${MOST_CASES} cases`);
    const solved = solveEquations(rewriter, { state, conditions: parts }, unknowns, true);
    branches.push(addCondition({ ...branch, state: solved.state }, and(solved.conditions)));
  }
  split(chosen, valueIn({ ...chosen, state }, around, predicate));
  return branches;
}
