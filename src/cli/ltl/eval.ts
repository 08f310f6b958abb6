import { printFormula } from '../../temporal/print.js';
import { evaluationOf, showEvaluation } from '../../views/temporal/evaluation.js';
import { EXIT } from '../exit.js';
import { formulaIn, type Options, paint, printJson, traceIn, verdictOn } from './common.js';

export async function evalCommand(
  formulaText: string,
  traceText: string,
  options: Options & { readonly to?: 'svg' },
): Promise<number> {
  const trace = traceIn(traceText);
  const formula = formulaIn(formulaText, trace);
  const evaluation = evaluationOf(formula, trace);
  const { value, reason } = evaluation;
  if (options.to === 'svg') {
    const { drawTimelines } = await import('../../views/temporal/picture.js');
    const caption = reason ? `fails: ${reason}` : 'holds';
    process.stdout.write(drawTimelines(printFormula(formula), [{ ...evaluation, caption, good: value }]));
  } else if (options.format === 'json') printJson([verdictOn('formula', value, evaluation)]);
  else {
    const heading = `${value ? paint('good', 'holds') : paint('error', 'fails')}: ${printFormula(formula)}`;
    process.stdout.write([heading, ...showEvaluation(evaluation, paint), ''].join('\n'));
  }
  return value ? EXIT.done : EXIT.faulty;
}
