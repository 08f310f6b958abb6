import { loadModel } from '../../assets/model.js';
import { readEnglish } from '../../temporal/english/read.js';
import { printFormula } from '../../temporal/print.js';
import { printTrace } from '../../temporal/trace.js';
import { readingOf, showReading } from '../../views/temporal/reading.js';
import { EXIT } from '../exit.js';
import { type Options, paint, printJson, reading } from './common.js';

export function englishCommand(text: string, { format }: Options): number {
  const said = readingOf(reading('sentence', () => readEnglish(text, loadModel())));
  const formula = printFormula(said.formula);
  const [meets, breaks] = [said.meets, said.breaks].map((trace) => trace && printTrace(trace));
  if (format === 'json') printJson([], { ...said, formula, meets, breaks });
  else process.stdout.write(`${paint('bold', formula)}\n${showReading(said, paint)}`);
  return EXIT.done;
}
