// A specification, opened for symbolic execution.

import { setFlagsFromString } from 'node:v8';
import type { Requirement } from '../../analyses/symbolic/requirement.js';
import { type Subject as Opened, solverFor, subjectOf } from '../../analyses/symbolic/subject.js';
import type { Run } from '../../symbolic/paths.js';
import { Describer } from '../../views/symbolic/describe.js';
import { openSpec } from '../spec.js';
import type { SpecOptions } from '../spec-options.js';
import type { VerdictOptions } from '../verdicts.js';

// A short run calls little of Z3, and that briefly. To validate all of it and optimise it early would take a third of the time.
setFlagsFromString('--wasm-lazy-validation');
setFlagsFromString('--wasm-tiering-budget=50000000');

export interface SymbolicOptions extends SpecOptions, Requirement, VerdictOptions {
  readonly prove?: boolean;
  readonly script?: string;
  readonly effort?: number;
}

export interface Subject extends Opened {
  readonly path: string;
  describe(run: Run): Describer;
}

/** `asked` is all that is known beforehand of what the user will write about it. */
export async function openSubject(path: string, options: SymbolicOptions, asked: string): Promise<Subject> {
  const [spec, solver] = await Promise.all([openSpec(path, options), solverFor(options.effort)]);
  const subject = subjectOf(spec, solver, options.scope, asked);
  const { executor, notation, telling } = subject;
  return { ...subject, path, describe: (run) => new Describer(executor, notation, telling, run) };
}
