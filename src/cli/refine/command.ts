import { InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { showRefinement } from '../../views/refinement/report.js';
import { painter } from '../../views/terminal/style.js';
import { hasColour } from '../colour.js';
import { blame } from '../failure.js';
import { STANDARD_INPUT } from '../files.js';
import { exitCodeOfVerdicts } from '../verdicts.js';
import { check } from './check.js';
import { emitTest } from './emit-test.js';
import type { RefineOptions } from './options.js';
import { repair, showRepair } from './repair.js';

export async function refineCommand(abstract: string, concrete: string, options: RefineOptions): Promise<number> {
  const { emitTest: testFile, repairWith: command } = options;
  if ((testFile ?? command) !== undefined && [abstract, concrete].includes(STANDARD_INPUT))
    throw blame('stdin', new InputError('it can be read only once, so --emit-test and --repair-with need files'));
  const first = await check(abstract, concrete, options);
  if (testFile !== undefined) {
    emitTest(testFile, [abstract, concrete], first.refinement, options);
    process.stderr.write(`Wrote ${inert(testFile)}.\n`);
  }
  const fails = first.refinement.verdicts.some(({ verdict }) => verdict === 'fails');
  const repaired =
    command !== undefined && fails ? await repair([abstract, concrete], first, command, options) : undefined;
  const last = repaired?.last ?? first;
  process.stdout.write(
    options.format === 'json'
      ? `${JSON.stringify({ ...last.refinement, repair: repaired?.outcome })}\n`
      : showRefinement(last.refinement, last, painter(hasColour(process.stdout))) +
          (repaired ? showRepair(repaired.outcome, concrete) : ''),
  );
  return exitCodeOfVerdicts(last.refinement.verdicts);
}
