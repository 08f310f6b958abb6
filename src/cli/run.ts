import { runSpec } from '../analyses/run.js';
import { type OpenSpec, tellingOf } from '../analyses/spec.js';
import type { Sampling } from '../machine/search/simulate.js';
import type { Verdict } from '../machine/verdict.js';
import { InputError } from '../source/finding.js';
import type { QuotedText } from '../source/quotation.js';
import type { Paint } from '../views/terminal/style.js';
import { showReasons, showSummary, showTrace } from '../views/trace/terminal.js';
import { STANDARD_INPUT } from './files.js';
import { notationOf } from './notation.js';
import { openSpec, withFile } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { printVerdicts, type VerdictOptions, withFindings } from './verdicts.js';

interface RunOptions extends SpecOptions, VerdictOptions, Sampling {
  readonly interactive?: boolean;
}

const showRun = (verdicts: readonly Verdict[], telling: QuotedText, paint: Paint): string =>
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
  if (options.interactive && path === STANDARD_INPUT)
    throw new InputError('--interactive reads its commands from here, so the specification must be a file');
  const spec = await openSpec(path, options);
  if (options.interactive && notationOf(path) === 'box') return stepThroughBox(spec, options);
  if (options.interactive) return (await import('./stepper.js')).stepThrough(spec.system(), tellingOf(spec), options);
  return withFindings(spec, await printVerdicts(runSpec(spec, options), tellingOf(spec), options, showRun));
}

export const runCommand = (path: string, options: RunOptions): Promise<number> =>
  withFile(path, () => run(path, options));
