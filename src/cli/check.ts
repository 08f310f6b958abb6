import { LimitReached } from '../machine/system.js';
import type { Verdict } from '../machine/verdict.js';
import { ModelChecker } from '../temporal/checking/checker.js';
import type { Fairness } from '../temporal/checking/cycles.js';
import { formulaOf, printProperty } from '../temporal/expressions.js';
import { painter } from '../views/terminal/style.js';
import { boundsInWords, caveatOf } from './basis.js';
import { hasColour } from './colour.js';
import { type Allowance, monitor } from './monitor.js';
import { declaredProperties, givenProperty, type Stated, sayBack } from './properties.js';
import { blameSpec, type OpenSpec, openSpec } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { machineSubject, otherSubject, type Subject } from './subject.js';
import { printVerdicts, tellingOf, type VerdictOptions, withFindings } from './verdicts.js';

interface CheckOptions extends SpecOptions, VerdictOptions, Allowance {
  readonly property?: readonly string[];
  readonly fairness: Fairness;
  readonly states?: number;
}

const MOST_STATES = 10_000_000;

function judge<S>(subject: Subject<S>, properties: readonly Stated[], basis: string, options: CheckOptions): Verdict[] {
  const { progress, done } = monitor(options);
  const { states, fairness } = options;
  try {
    const own = subject.verdicts({ states: states ?? MOST_STATES, progress });
    const checker = new ModelChecker(subject.system, { states, progress, basis, fairness });
    const temporal = properties.map(({ name, formula, span, isEnglish }, i) => ({
      ...checker.check({
        name,
        formula: formulaOf(formula),
        instances: subject.instances[i] ?? [],
        show: printProperty,
        span,
      }),
      ...(isEnglish && { formula: printProperty(formulaOf(formula)) }),
    }));
    return [...own, ...temporal];
  } finally {
    done();
  }
}

function verdictsOf(spec: OpenSpec, properties: readonly Stated[], options: CheckOptions): Verdict[] {
  const within = boundsInWords(spec);
  const reach = `exhaustive${within}`;
  try {
    return spec.machine
      ? judge(machineSubject(spec, spec.machine, properties, within), properties, reach, options)
      : judge(otherSubject(spec, properties), properties, reach, options);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const constraints = [...(spec.machine?.invariants ?? []), ...(spec.machine?.constraints ?? [])].flatMap(
      ({ name }) => name ?? [],
    );
    const names = [
      ...constraints,
      'constraints',
      'deadlock-free',
      'steps-reachable',
      ...properties.map(({ name }) => name),
    ];
    return names.map((name) => ({ name, verdict: 'unknown', basis: error.message }));
  }
}

/** In a fair run every outside event comes as often as it may. An endless counterexample reads better with one of each. */
function withShorterStories(
  spec: OpenSpec,
  properties: readonly Stated[],
  options: CheckOptions,
  verdicts: Verdict[],
): Verdict[] {
  const endless = properties.filter(({ name }) => verdicts.some((one) => one.name === name && one.loop !== undefined));
  const hasDemons = spec.source?.program.declarations.some(({ kind }) => kind === 'whenever');
  if (endless.length === 0 || !hasDemons || spec.bounds.scope === 1) return verdicts;
  const smaller = verdictsOf({ ...spec, bounds: { ...spec.bounds, scope: 1 }, verdicts: () => [] }, endless, options);
  const isShorter = (one: Verdict, than: Verdict): boolean =>
    one.name === than.name && (one.trace?.length ?? Number.POSITIVE_INFINITY) < (than.trace?.length ?? 0);
  return verdicts.map((verdict) => smaller.find((one) => isShorter(one, verdict)) ?? verdict);
}

async function checkSpec(path: string, options: CheckOptions): Promise<number> {
  const spec = await openSpec(path, options);
  const properties = declaredProperties(spec);
  for (const text of options.property ?? []) properties.push(await givenProperty(spec, text));
  if (options.format === 'text') process.stdout.write(await sayBack(properties, painter(hasColour(process.stdout))));
  const caveat = caveatOf(spec);
  const verdicts = withShorterStories(spec, properties, options, verdictsOf(spec, properties, options)).map((one) => ({
    ...one,
    basis: one.basis + caveat,
  }));
  return withFindings(spec, await printVerdicts(verdicts, tellingOf(spec), options));
}

export const checkCommand = (path: string, options: CheckOptions): Promise<number> =>
  checkSpec(path, options).catch((error) => Promise.reject(blameSpec(path, error)));
