import { nusmvOf } from '../../exports/nusmv.js';
import { EXIT } from '../exit.js';
import { formulaIn, traceIn } from './common.js';

export function nusmvCommand(traceText: string, formulaText: string | undefined): number {
  const trace = traceIn(traceText);
  process.stdout.write(nusmvOf(trace, formulaText === undefined ? undefined : formulaIn(formulaText, trace)));
  return EXIT.done;
}
