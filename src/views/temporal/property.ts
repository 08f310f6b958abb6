import { printExpression } from '../../language/print-expression.js';
import type { Expression } from '../../language/tree.js';
import { mapExpression, subexpressions } from '../../language/walk.js';
import { formulaOf } from '../../temporal/expressions.js';
import { mapAtoms } from '../../temporal/formula.js';
import { inert, type Paint } from '../terminal/style.js';
import { readingOf, showReading } from './reading.js';

/** A property that was read from English, said back with a trace that meets it and one that does not. */
export function showProperty(property: Expression, paint: Paint): string {
  const each = subexpressions(property).flatMap((part) => (part.kind === 'placemarker' ? [`each ${part.name}`] : []));
  const bare = mapExpression(property, (part) => (part.kind === 'placemarker' ? { ...part, kind: 'name' } : part));
  const reading = readingOf(mapAtoms(formulaOf(bare), printExpression));
  const words = each.length > 0 ? `For ${each.join(' and ')}: ${reading.words}` : reading.words;
  return `${paint('bold', inert(printExpression(property)))}\n${showReading({ ...reading, words }, paint)}`;
}
