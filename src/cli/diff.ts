import { diff } from '../analyses/diff/diff.js';
import { tellingOf } from '../analyses/spec.js';
import { type Allowance, Budget } from '../machine/budget.js';
import { InputError } from '../source/finding.js';
import { showDifferences } from '../views/diff/terminal.js';
import { painter } from '../views/terminal/style.js';
import { hasColour } from './colour.js';
import { STANDARD_INPUT } from './files.js';
import { readSettings, readSpec, withFile } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { exitCodeOfVerdicts, type VerdictOptions } from './verdicts.js';

interface DiffOptions extends SpecOptions, Allowance, Pick<VerdictOptions, 'format'> {
  readonly states?: number;
}

export async function diffCommand(oldPath: string, newPath: string, options: DiffOptions): Promise<number> {
  const old = await withFile(oldPath, () => {
    if (oldPath === STANDARD_INPUT && newPath === oldPath)
      throw new InputError('it can be only one of the two versions');
    return readSpec(oldPath, options);
  });
  const now = await withFile(newPath, () => readSpec(newPath, options));
  const settings = { ...(await readSettings(options)), states: options.states, budget: new Budget(options) };
  const differences = await withFile(newPath, () => diff(old, now, settings));
  process.stdout.write(
    options.format === 'json'
      ? `${JSON.stringify(differences)}\n`
      : showDifferences(differences, { old: tellingOf(old), new: tellingOf(now) }, painter(hasColour(process.stdout))),
  );
  return exitCodeOfVerdicts(differences.verdicts);
}
