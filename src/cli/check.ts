import { type CheckOptions, check } from '../analyses/check/check.js';
import type { Stated } from '../analyses/check/properties.js';
import { undecided } from '../analyses/check/undecided.js';
import { tellingOf, type Written } from '../analyses/spec.js';
import { printExpression } from '../language/print-expression.js';
import { type Allowance, Budget, OutOfBudget } from '../machine/budget.js';
import { inert } from '../source/inert.js';
import { Lines } from '../source/position.js';
import { formulaOf } from '../temporal/expressions.js';
import { mapAtoms } from '../temporal/formula.js';
import { showFinding } from '../views/terminal/findings.js';
import { type Paint, painter } from '../views/terminal/style.js';
import { hasColour } from './colour.js';
import { labelOf } from './files.js';
import { monitor } from './monitor.js';
import { readSettings, readSpec, withFile } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { printVerdicts, type VerdictOptions, withFindings } from './verdicts.js';

interface Options extends SpecOptions, VerdictOptions, CheckOptions, Allowance {
  readonly property?: readonly string[];
}

/** Each English property in unambiguous words, with a trace that meets it and one that does not. */
async function sayBack(properties: readonly Stated[], paint: Paint): Promise<string> {
  const english = properties.filter(({ isEnglish }) => isEnglish);
  if (english.length === 0) return '';
  const { readingOf, showReading } = await import('../views/temporal/reading.js');
  const reading = ({ name, formula }: Stated): string =>
    `${paint('bold', `"${inert(name)}"`)} is read as\n  ${inert(printExpression(formula))}\n${showReading(readingOf(mapAtoms(formulaOf(formula), printExpression)), paint)}\n`;
  return english.map(reading).join('');
}

/** Cases that leave a gap or overlap break no rule, so every verdict could hold with no word of them. */
function showCaseFaults({ file, compilation }: Written, paint: Paint): string {
  const { text = '', findings = [] } = compilation?.result ?? {};
  const lines = new Lines(text);
  return findings
    .filter(({ code }) => code === 'missing-case' || code === 'overlapping-cases')
    .map((finding) => `${showFinding(file, lines, finding, paint)}\n`)
    .join('');
}

async function checkFile(path: string, options: Options): Promise<number> {
  const { report, done } = monitor();
  // The clock started with the process, so that the limit is the time that the user waits.
  const budget = new Budget(options, report, 0);
  const texts = options.property ?? [];
  let written: Written;
  try {
    written = await readSpec(path, options, budget);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const verdicts = undecided(undefined, texts, `${error.message} while the text was being read`);
    return printVerdicts(verdicts, { file: labelOf(path), text: '' }, options);
  }
  const question = { ...(await readSettings(options)), fairness: options.fairness, states: options.states };
  const { properties, verdicts } = await check(written, {
    ...question,
    properties: texts,
    model: () => import('../assets/model.js'),
    budget,
  }).finally(done);
  const paint = painter(hasColour(process.stdout));
  if (options.format === 'text')
    process.stdout.write(showCaseFaults(written, paint) + (await sayBack(properties, paint)));
  return withFindings(written, await printVerdicts(verdicts, tellingOf(written), options));
}

export const checkCommand = (path: string, options: Options): Promise<number> =>
  withFile(path, () => checkFile(path, options));
