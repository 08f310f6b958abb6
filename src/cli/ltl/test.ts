import { decodeText } from '../../documents/decode.js';
import { counted } from '../../source/counted.js';
import { Lines } from '../../source/position.js';
import { printFormula } from '../../temporal/print.js';
import { parseSuite } from '../../temporal/suite.js';
import { evaluationOf, showEvaluation } from '../../views/temporal/evaluation.js';
import { placeOf } from '../../views/terminal/findings.js';
import { EXIT } from '../exit.js';
import { labelOf, readBytes } from '../files.js';
import { type Options, paint, printJson, reading, verdictOn } from './common.js';

export async function testCommand(path: string, { format }: Options): Promise<number> {
  const [file, bytes] = [labelOf(path), await readBytes(path)];
  const text = reading(file, () => decodeText(bytes));
  const tests = reading(file, () => parseSuite(text)).map((test) => ({
    ...test,
    ...evaluationOf(test.formula, test.trace),
  }));
  const wrong = tests.filter(({ value, expected }) => value !== expected);
  if (format === 'json') printJson(tests.map((one) => verdictOn(`line ${one.line}`, one.value === one.expected, one)));
  else {
    const lines = new Lines(text);
    for (const one of wrong) {
      const message = `\`${printFormula(one.formula)}\` is ${one.value} on this trace, but the test says ${one.expected}`;
      const heading = `${paint('bold', placeOf(file, lines, one.span))} ${paint('error', 'fails')}: ${message}`;
      process.stdout.write([heading, ...showEvaluation(one, paint), '\n'].join('\n'));
    }
    process.stdout.write(`${tests.length - wrong.length} of ${counted(tests.length, 'test')} passed.\n`);
  }
  return wrong.length > 0 ? EXIT.faulty : EXIT.done;
}
