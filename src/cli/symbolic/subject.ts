// A specification, opened for symbolic execution.
import { setFlagsFromString } from 'node:v8';
import { caveatOf } from '../../analyses/basis.js';
import { type OpenSpec, tellingOf } from '../../analyses/spec.js';
import type { Notation } from '../../aslan/print.js';
import { domainOf } from '../../language/domain.js';
import { parseExpression } from '../../language/parse.js';
import { type Expression, THING } from '../../language/tree.js';
import type { Machine } from '../../machine/machine.js';
import type { Verdict } from '../../machine/verdict.js';
import { openSolver, type Solver } from '../../solver/solver.js';
import { Sorts } from '../../solver/sorts.js';
import { FileError } from '../../source/finding.js';
import type { Telling } from '../../source/quotation.js';
import { Executor } from '../../symbolic/executor.js';
import type { Run } from '../../symbolic/paths.js';
import { closedSorts } from '../../symbolic/proof/prover.js';
import { Describer } from '../../views/symbolic/describe.js';
import { openSpec } from '../spec.js';
import type { SpecOptions } from '../spec-options.js';
import type { VerdictOptions } from '../verdicts.js';

// A short run calls little of Z3, and that briefly. To validate all of it and optimise it early would take a third of the time.
setFlagsFromString('--wasm-lazy-validation');
setFlagsFromString('--wasm-tiering-budget=50000000');

export interface SymbolicOptions extends SpecOptions, VerdictOptions {
  readonly start?: string;
  readonly initial?: boolean;
  readonly sequence?: string;
  readonly result?: string;
  readonly prove?: boolean;
  readonly script?: string;
  readonly effort?: number;
}

export interface Subject {
  readonly path: string;
  readonly machine: Machine;
  readonly notation: Notation;
  readonly telling: Telling;
  readonly solver: Solver;
  readonly executor: Executor;
  describe(run: Run): Describer;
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

/** `asked` is all that is known beforehand of what the user will write about it. */
export async function openSubject(path: string, options: SymbolicOptions, asked: string): Promise<Subject> {
  const [spec, solver] = await Promise.all([
    openSpec(path, options),
    openSolver(options.effort === undefined ? undefined : Math.min(Math.max(1, options.effort), 2 ** 31)),
  ]);
  const relations = relationsAppliedIn(asked, spec);
  const lowered = (relations.length > 0 && spec.lowerWith?.(relations).machine) || spec.machine;
  if (!lowered)
    throw new FileError(spec.file, {
      message: 'it has no state variables to run symbolically',
      hint: 'use `plainspec check` on it.',
    });
  const machine = options.scope === undefined ? lowered : { ...lowered, sorts: closedSorts(lowered, options.scope) };
  const [notation, telling] = [spec.source ? 'pspec' : 'aslan', tellingOf(spec)] as const;
  const executor = new Executor(machine, solver);
  const scoped = options.scope !== undefined || (spec.source && isBounded(machine));
  const reach = scoped ? `; within scope ${spec.bounds.scope}` : '';
  return {
    path,
    machine,
    notation,
    telling,
    solver,
    executor,
    describe: (run) => new Describer(executor, notation, telling, run),
    qualified: (verdict) => ({
      ...verdict,
      basis: verdict.basis + (verdict.verdict === 'fails' ? '' : reach) + caveatOf(spec),
    }),
  };
}
