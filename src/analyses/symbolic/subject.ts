// A specification, opened for symbolic execution.

import type { Notation } from '../../aslan/print.js';
import { domainOf } from '../../language/domain.js';
import { parseExpression } from '../../language/parse.js';
import { type Expression, THING } from '../../language/tree.js';
import type { Machine } from '../../machine/machine.js';
import type { Verdict } from '../../machine/verdict.js';
import { openSolver, type Solver } from '../../solver/solver.js';
import { Sorts } from '../../solver/sorts.js';
import { FileError } from '../../source/finding.js';
import type { QuotedText } from '../../source/quotation.js';
import { Executor } from '../../symbolic/executor.js';
import { closedSorts } from '../../symbolic/proof/prover.js';
import { prove } from '../../symbolic/prove.js';
import { caveatOf } from '../basis.js';
import { type OpenSpec, tellingOf } from '../spec.js';
import { hasHiddenState, withReachableStates } from './reachable.js';

export interface Subject {
  readonly spec: OpenSpec;
  readonly machine: Machine;
  readonly notation: Notation;
  readonly telling: QuotedText;
  readonly solver: Solver;
  readonly executor: Executor;
  /** The verdict, with the bounds and gaps of the specification in its basis. */
  qualified<Judged extends Verdict>(verdict: Judged): Judged;
}

/** A program's machine keeps only the relations that something reads, so it is told which the user's text applies. */
function relationsAppliedIn(text: string, { source }: OpenSpec): Expression[] {
  if (!source) return [];
  const { relations, participles, verbs } = domainOf([...source.background, source.program]);
  const patterns = [...text.matchAll(/([\p{L}\p{N}_]+)'?\(([^()]+)\)/gu)].flatMap(([, name = '', args = '']) => {
    const arity = args.split(',').length;
    const declared = relations.get(name);
    const places = declared?.single ? declared.types.length : arity;
    const fits =
      declared?.types.length === places || arity <= (verbs.get(participles.get(name) ?? '')?.parameters.length ?? 0);
    return fits ? [`${name}(${Array(places).fill('_').join(', ')})`] : [];
  });
  return [...new Set(patterns)].map(parseExpression);
}

/** A program's machine may have only so many runs at once, outside events, objects to create, and objects beside the named ones. */
function isBounded({ sorts: declarations, variables, transitions }: Machine): boolean {
  const sorts = new Sorts(declarations);
  return (
    declarations.some((sort) => sort.kind === 'objects' && sort.members.some((member) => /[._]\d+$/.test(member))) ||
    variables.some(({ name }) => name.endsWith('.raised')) ||
    transitions.some(({ parameters }) => parameters.some(({ sort }) => sorts.within(sort, THING) && sorts.values(sort)))
  );
}

/** `effort` is the solver's limit for one question. */
export const solverFor = (effort?: number): Promise<Solver> =>
  openSolver(effort === undefined ? undefined : Math.min(Math.max(1, effort), 2 ** 31));

/** `asked` is all that is known beforehand of what the user will write about it. Without `scope`, open sorts stay open. */
export function subjectOf(spec: OpenSpec, solver: Solver, scope?: number, asked = ''): Subject {
  const relations = relationsAppliedIn(asked, spec);
  const lowered = (relations.length > 0 && spec.lowerWith?.(relations).machine) || spec.machine;
  if (!lowered)
    throw new FileError(spec.file, {
      message: 'it has no state variables to run symbolically',
      hint: 'use `plainspec check` on it.',
    });
  const machine = scope === undefined ? lowered : { ...lowered, sorts: closedSorts(lowered, scope) };
  const [notation, telling] = [spec.source ? 'pspec' : 'aslan', tellingOf(spec)] as const;
  const executor = new Executor(machine, solver);
  const scoped = scope !== undefined || (spec.source && isBounded(machine));
  const reach = scoped ? `; within scope ${spec.bounds.scope}` : '';
  return {
    spec,
    machine,
    notation,
    telling,
    solver,
    executor,
    qualified: (verdict) => ({
      ...verdict,
      basis:
        verdict.basis +
        (verdict.verdict === 'fails' || verdict.basis.includes(' within scope ') ? '' : reach) +
        caveatOf(spec),
    }),
  };
}

/** Proves the invariant and the constraint by induction. */
export function proveSubject({ spec, machine, solver, qualified }: Subject): Verdict[] {
  const proofs = prove(machine, solver);
  return (hasHiddenState(spec) ? withReachableStates(spec, proofs) : proofs).map(qualified);
}
