import { type CheckOptions, checkSpec, propertiesOf } from '../analyses/check/check.js';
import type { Stated } from '../analyses/check/properties.js';
import { tellingOf } from '../analyses/spec.js';
import { loadModel } from '../assets/model.js';
import { printExpression } from '../language/print-expression.js';
import { inert } from '../source/inert.js';
import { formulaOf } from '../temporal/expressions.js';
import { mapAtoms } from '../temporal/formula.js';
import { type Paint, painter } from '../views/terminal/style.js';
import { hasColour } from './colour.js';
import { type Allowance, monitor } from './monitor.js';
import { openSpec, withFile } from './spec.js';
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

export const checkCommand = (path: string, options: Options): Promise<number> =>
  withFile(path, async () => {
    const spec = await openSpec(path, options);
    const properties = await propertiesOf(spec, options.property ?? [], loadModel);
    if (options.format === 'text') process.stdout.write(await sayBack(properties, painter(hasColour(process.stdout))));
    const { progress, done } = monitor(options);
    const verdicts = checkSpec(spec, properties, { ...options, progress });
    done();
    return withFindings(spec, await printVerdicts(verdicts, tellingOf(spec), options));
  });
