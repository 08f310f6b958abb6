// Random runs, with the constraints checked on the way.
import { qualifySummary, rulesNeedingLargerScope, undecidableClaims } from '../machine/claims.js';
import { type Ending, type Sampling, type Simulation, simulate } from '../machine/search/simulate.js';
import type { System } from '../machine/system.js';
import { traceOf, type Verdict, withTimeJoined } from '../machine/verdict.js';
import { counted } from '../source/counted.js';
import { InputError } from '../source/finding.js';
import { boundsInWords, caveatOf } from './basis.js';
import type { OpenSpec } from './spec.js';

const ENDINGS: Readonly<Record<Ending, string>> = {
  finished: 'finished',
  stuck: 'got stuck',
  stopped: 'stopped at the limit of steps',
  failed: 'failed',
  limit: 'met a limit',
};

/** A run that gets stuck is told, but is no failure: whether anything can get stuck is for `check` to say. */
function verdictOf(
  spec: OpenSpec,
  system: System,
  { seed }: Sampling,
  { endings, steps, shown }: Simulation<unknown>,
): Verdict {
  const runs = Object.values(endings).reduce((sum, count) => sum + count);
  const tally = Object.entries(endings).flatMap(([ending, count]) =>
    count === 0 ? [] : [`${runs > 1 ? count : 'it'} ${ENDINGS[ending as Ending]}`],
  );
  const last = shown.path.steps.at(-1)?.state ?? shown.path.start;
  const reasons = shown.ending === 'stuck' ? (system.waiting?.(last) ?? []) : shown.reasons;
  return {
    name: 'constraints',
    verdict: shown.ending === 'failed' ? 'fails' : shown.ending === 'limit' ? 'unknown' : 'holds',
    basis: `sampled ${counted(runs, 'time')} with seed ${seed}${boundsInWords(spec)}, ${counted(steps, 'step')}: ${tally.join(', ')}${caveatOf(spec)}`,
    ...traceOf(system, withTimeJoined(shown.path)),
    ...(reasons.length > 0 && { reasons }),
    ...(shown.ending === 'stuck' && { stuck: true }),
  };
}

export function runSpec(spec: OpenSpec, { seed = 1, samples = 1, steps = 200 }: Partial<Sampling>): Verdict[] {
  if (samples < 1) throw new InputError('--samples must be at least 1');
  const [system, sampling] = [spec.system(), { seed, samples, steps }];
  const simulation = simulate(system, sampling);
  if (!simulation) return [{ name: 'constraints', verdict: 'vacuous', basis: 'no state meets the initial condition' }];
  const verdict = verdictOf(spec, system, sampling, simulation);
  if (!spec.machine) return [verdict];
  const isBroken = ({ name }: Verdict): boolean => verdict.reasons?.some((reason) => reason.name === name) ?? false;
  return [
    qualifySummary(spec.machine, verdict),
    ...[...undecidableClaims(spec.machine), ...rulesNeedingLargerScope(spec.machine, spec.bounds.scope)].filter(
      (one) => !isBroken(one),
    ),
  ];
}
