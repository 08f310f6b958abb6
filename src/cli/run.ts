import { type Ending, type Sampling, type Simulation, simulate } from '../machine/search/simulate.js';
import type { System } from '../machine/system.js';
import { traceOf, type Verdict } from '../machine/verdict.js';
import { InputError } from '../source/finding.js';
import type { Telling } from '../source/quotation.js';
import { counted, type Paint } from '../views/terminal/style.js';
import { showReasons, showSummary, showTrace } from '../views/trace/terminal.js';
import { boundsInWords, caveatOf } from './basis.js';
import { STANDARD_INPUT } from './files.js';
import { notationOf } from './notation.js';
import { blameSpec, type OpenSpec, openSpec } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { printVerdicts, tellingOf, type VerdictOptions, withFindings } from './verdicts.js';

interface RunOptions extends SpecOptions, VerdictOptions, Sampling {
  readonly interactive?: boolean;
}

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
    ...traceOf(system, shown.path),
    ...(reasons.length > 0 && { reasons }),
  };
}

const showRun = (verdicts: readonly Verdict[], telling: Telling, paint: Paint): string =>
  [
    ...verdicts.flatMap((one) => [
      ...showTrace(one, telling, paint),
      ...showReasons(one.reasons ?? [], telling, paint),
      '',
    ]),
    ...showSummary(verdicts, paint),
    '',
  ].join('\n');

async function stepThroughBox({ text }: OpenSpec, { page }: RunOptions): Promise<number> {
  if (page !== undefined)
    throw new InputError(
      '--page cannot save the animation of a box',
      undefined,
      '`plainspec animate` writes its page.',
    );
  const [{ readBox }, { animateInTerminal }] = await Promise.all([
    import('../blackbox/read.js'),
    import('./animate.js'),
  ]);
  return animateInTerminal(readBox(text));
}

async function run(path: string, options: RunOptions): Promise<number> {
  if (options.samples === 0) throw new InputError('--samples must be at least 1');
  if (options.interactive && path === STANDARD_INPUT)
    throw new InputError('--interactive reads its commands from here, so the specification must be a file');
  const spec = await openSpec(path, options);
  if (options.interactive && notationOf(path) === 'box') return stepThroughBox(spec, options);
  const system = spec.system();
  if (options.interactive) return (await import('./stepper.js')).stepThrough(system, tellingOf(spec), options);
  const simulation = simulate(system, options);
  const verdict: Verdict = simulation
    ? verdictOf(spec, system, options, simulation)
    : { name: 'constraints', verdict: 'vacuous', basis: 'no state meets the initial condition' };
  return withFindings(spec, await printVerdicts([verdict], tellingOf(spec), options, showRun));
}

export const runCommand = (path: string, options: RunOptions): Promise<number> =>
  run(path, options).catch((error) => Promise.reject(blameSpec(path, error)));
