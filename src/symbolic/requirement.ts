// Whether the paths of a run end in a result, and Kemmerer's three classes of requirement.
import type { Term } from '../machine/machine.js';
import { FALSE } from '../machine/terms.js';
import type { Verdict } from '../machine/verdict.js';
import { and, conjuncts, not } from './algebra/logic.js';
import type { Executor } from './executor.js';
import { ancestryOf, factsOf, type Path, type Run } from './paths.js';
import { project } from './proof/project.js';
import { readableConditions } from './proof/readable.js';
import { type Witness, witnessOf } from './witness.js';

export type Ending = { readonly path: Path } & (
  | { readonly verdict: 'holds' }
  | { readonly verdict: 'unknown'; readonly reason: string }
  /** `where` is the part of the path on which it fails, and is empty if that is all of it. */
  | { readonly verdict: 'fails'; readonly where: readonly Term[]; readonly witness: Witness }
);

export interface Assessment {
  readonly verdict: Verdict;
  readonly endings: readonly Ending[];
}

function endingOf(executor: Executor, run: Run, path: Path, result: Term): Ending {
  const failure = not(executor.valueOn(path, result));
  const answer = witnessOf(executor, path, failure, run.constants);
  if (answer.status === 'unsat') return { path, verdict: 'holds' };
  if (answer.status === 'unknown') return { path, verdict: 'unknown', reason: answer.reason };
  const where = executor.simplifies
    ? readableConditions(executor.prover, conjuncts(failure), factsOf(path))
    : conjuncts(failure);
  return { path, verdict: 'fails', where, witness: answer.example };
}

/** Is there a start that runs the sequence, and none of whose outcomes meets the result? */
function classify(
  executor: Executor,
  endings: readonly Ending[],
  result: Term,
): 'satisfiable' | 'unsatisfiable' | undefined {
  const { prover } = executor;
  const meets = (path: Path): Term => executor.valueOn(path, result);
  const successes = endings.map(({ path }) => {
    const [start] = ancestryOf(path) as [Path];
    const success = and([...path.conditions.slice(start.conditions.length), meets(path)]);
    return {
      start,
      term: prover.entails(factsOf(path), not(meets(path))) ? FALSE : project(prover, path.choices, success),
    };
  });
  let isSettled = true;
  for (const { path } of endings.filter(({ verdict }) => verdict !== 'holds')) {
    const rivals = successes.filter(({ start }) => start === ancestryOf(path)[0]).map(({ term }) => term);
    const denials = rivals.flatMap((term) => (term ? [not(term)] : []));
    const { status } = prover.checkAlternating([...factsOf(path), not(meets(path)), ...denials]);
    if (status === 'sat' && denials.length === rivals.length) return 'unsatisfiable';
    isSettled &&= status === 'unsat';
  }
  return isSettled ? 'satisfiable' : undefined;
}

const BASES = {
  satisfiable: 'satisfiable: from every start some outcome meets it, but not every outcome',
  unsatisfiable: 'unsatisfiable: from some start no outcome meets it',
  undecided: 'not valid; the solver cannot tell whether it is satisfiable',
};

function verdictOf(executor: Executor, run: Run, endings: readonly Ending[], result: Term): Omit<Verdict, 'name'> {
  const leftOut = run.deadEnds.length > 0 ? '; starts that cannot run the sequence are left out' : '';
  const picked = run.setAside.length > 0 ? '; only the paths that were picked count' : '';
  const failing = endings.find((ending) => ending.verdict === 'fails');
  if (failing) {
    const classification = classify(executor, endings, result);
    const basis = BASES[classification ?? 'undecided'];
    const { initial, trace, constants } = failing.witness;
    return {
      verdict: 'fails',
      basis: basis + leftOut + picked,
      ...(classification && { classification }),
      initial: { ...constants, ...initial },
      trace,
    };
  }
  const bound = run.deadEnds.find(({ limit }) => limit !== undefined)?.limit;
  const reason = endings.find((ending) => ending.verdict === 'unknown')?.reason ?? bound;
  if (reason !== undefined) return { verdict: 'unknown', basis: reason };
  if (endings.length === 0)
    return {
      verdict: 'vacuous',
      basis: leftOut ? `no start can run \`${run.deadEnds.at(-1)?.call.name}\`` : 'the start is contradictory',
    };
  return { verdict: 'holds', basis: `valid: proved on every path${leftOut}${picked}`, classification: 'valid' };
}

export function assess(executor: Executor, run: Run, name: string, result: Term): Assessment {
  const endings = run.paths.map((path) => endingOf(executor, run, path, result));
  return { verdict: { name, ...verdictOf(executor, run, endings, result) }, endings };
}
