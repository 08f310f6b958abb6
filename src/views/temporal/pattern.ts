// A pattern for a reader, and its boundary traces as a test file.

import { holds } from '../../temporal/evaluate.js';
import type { Formula } from '../../temporal/formula.js';
import { type Boundary, boundariesOf } from '../../temporal/patterns/boundaries.js';
import { scopesOf } from '../../temporal/patterns/meaning.js';
import { PATTERNS, type Pattern, SCOPES, slotsOf, wordingOf } from '../../temporal/patterns/pattern.js';
import { printFormula } from '../../temporal/print.js';
import { printTrace } from '../../temporal/trace.js';
import type { Paint } from '../terminal/style.js';
import type { Panel } from './picture.js';
import { showTimeline } from './timeline.js';

function panelOf(pattern: Pattern, { description, trace, expected }: Boundary): Panel {
  const scopes = scopesOf(pattern, trace);
  return {
    trace,
    names: [...new Set(slotsOf(pattern).flatMap((slot) => pattern[slot].names))],
    inScope: (position) => scopes.some(({ from, to }) => from <= position && position < to),
    caption: `${expected ? 'Meets it' : 'Does not'}: ${description}`,
    good: expected,
  };
}

/** A trace that meets it and one that does not, on which the formula and the wording agree. */
export function panelsOf(pattern: Pattern, formula: Formula): Panel[] {
  const agreed = boundariesOf(pattern).filter(({ trace, expected }) => holds(formula, trace) === expected);
  return [true, false]
    .flatMap((value) => agreed.find(({ expected }) => expected === value) ?? [])
    .map((one) => panelOf(pattern, one));
}

export const showPattern = (pattern: Pattern, formula: Formula, paint: Paint): string =>
  [
    paint('bold', printFormula(formula)),
    wordingOf(pattern),
    ...panelsOf(pattern, formula).flatMap((panel) => [
      '',
      paint(panel.good ? 'good' : 'error', panel.caption),
      ...showTimeline(panel, paint),
    ]),
    '',
  ].join('\n');

/** Each expected value comes from the wording. Where the catalogue's formula departs from that, the test says so. */
export function suiteOf(pattern: Pattern, formula: Formula, worded: Formula): string {
  const text = printFormula(formula);
  const tests = boundariesOf(pattern).flatMap(({ description, trace, expected }) => {
    const departs = holds(formula, trace) !== holds(worded, trace);
    const remark = departs ? ` (${expected} as worded: the catalogue's formula departs from its wording here)` : '';
    return ['', `# ${description}${remark}`, `${text} ; ${printTrace(trace)} ; ${expected !== departs}`];
  });
  return [`# ${pattern.kind}, ${pattern.scope}. ${wordingOf(pattern)}`, ...tests, ''].join('\n');
}

export function showCatalogue(paint: Paint): string {
  const rows = (table: Readonly<Record<string, { wording: string }>>): string[] =>
    Object.entries(table).map(([name, { wording }]) => `  ${name.padEnd(22)}${wording}`);
  return [paint('bold', 'Patterns'), ...rows(PATTERNS), '', paint('bold', 'Scopes'), ...rows(SCOPES), ''].join('\n');
}
