// A specification as the library hands it out: each command as a method.
import type { Model } from '../english/syntax/model.js';
import { Budget } from '../machine/budget.js';
import type { Verdicts } from '../machine/verdict.js';
import { InputError } from '../source/finding.js';
import { check } from './check/check.js';
import { exportSpec } from './export.js';
import { runSpec } from './run.js';
import { openAlone, openPair, refusalOf, type Settings, type Written } from './spec.js';
import type { BoundsOptions, LimitOptions, Specification } from './specification.js';

const writtenOf = new WeakMap<Specification, Written>();

function behind(specification: Specification): Written {
  const written = writtenOf.get(specification);
  if (!written) throw new InputError('the other side must be a specification that `open` gave');
  return written;
}

function settingsOf({ set = {}, scope, intRange, facts }: BoundsOptions): Settings {
  if (scope !== undefined && !(Number.isInteger(scope) && scope >= 1 && scope <= 200))
    throw new InputError('`scope` must be a whole number from 1 to 200');
  if (intRange && !(intRange.every(Number.isInteger) && intRange[0] <= intRange[1]))
    throw new InputError('`intRange` must be two whole numbers, the lower first');
  return {
    set: Object.entries(set).map(([name, value]) => [name, String(value)]),
    scope,
    intRange,
    facts: facts === undefined ? undefined : { file: 'facts', text: facts },
  };
}

const budgetOf = ({ timeout = 120, memory = 2000 }: LimitOptions): Budget =>
  new Budget({ timeout, memory: memory + Math.round(process.memoryUsage.rss() / 2 ** 20) });

/** Through JSON, so that the answer is plain data and exactly what the command prints. */
async function answer<Found extends Omit<Verdicts, 'format'>>(
  analysis: () => Promise<Found>,
): Promise<Found & Verdicts> {
  const found = await analysis().catch((error) => Promise.reject(refusalOf(error)));
  return JSON.parse(JSON.stringify({ format: 1, ...found }));
}

export function specificationOf(written: Written, loadModel: () => Model): Specification {
  const model = async () => ({ loadModel });
  const { compilation } = written;
  const specification: Specification = {
    result: compilation?.result,
    pspec: compilation?.specification ?? (written.notation === 'program' ? written.text : undefined),
    check: (options = {}) =>
      answer(async () => {
        const { properties = [], fairness, states } = options;
        const question = { ...settingsOf(options), properties, fairness, states, model, budget: budgetOf(options) };
        return { verdicts: (await check(written, question)).verdicts };
      }),
    run: (options = {}) =>
      answer(async () => ({ verdicts: runSpec(await openAlone(written, settingsOf(options)), options) })),
    prove: (options = {}) =>
      answer(async () => {
        const { proveSubject, solverFor, subjectOf } = await import('./symbolic/subject.js');
        const spec = await openAlone(written, settingsOf(options));
        return { verdicts: proveSubject(subjectOf(spec, await solverFor(options.effort), options.scope)) };
      }),
    refine: (concrete, options = {}) =>
      answer(async () => {
        const { refineSpec } = await import('./refine.js');
        const sides = await openPair(written, behind(concrete), settingsOf(options));
        return refineSpec(...sides, { ...options, action: Object.entries(options.action ?? {}) });
      }),
    diff: (other, options = {}) =>
      answer(async () => {
        const { diff } = await import('./diff/diff.js');
        return diff(written, behind(other), {
          ...settingsOf(options),
          states: options.states,
          budget: budgetOf(options),
        });
      }),
    export: async (format, options = {}) =>
      exportSpec(written, format, settingsOf(options)).catch((error) => Promise.reject(refusalOf(error))),
  };
  writtenOf.set(specification, written);
  return specification;
}
