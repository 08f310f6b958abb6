// The paths of a run, for a terminal.

import { inert } from '../../source/inert.js';
import { ancestryOf, type Path } from '../../symbolic/paths.js';
import type { Ending } from '../../symbolic/requirement.js';
import type { Paint } from '../terminal/style.js';
import { VERDICT_TONES } from '../tones.js';
import { listed } from '../trace/terminal.js';
import type { Describer, Example, Row, StepDescription } from './describe.js';

export const indented = (lines: readonly string[], by = 2): string[] => lines.map((line) => ' '.repeat(by) + line);

const provided = (describer: Describer, word: string, conditions: readonly string[]): string =>
  conditions.length > 0 ? ` ${word} ${inert(describer.all(conditions))}` : '';

export function showStep(
  describer: Describer,
  { title, part, lines, conditions, warnings }: StepDescription,
  paint: Paint,
): string[] {
  const source = [part, lines && `line ${lines[0]}`].filter(Boolean).join(', ');
  return [
    `${paint('bold', inert(title))}${source && paint('dim', ` (${source})`)}${provided(describer, 'if', conditions)}`,
    ...warnings.map((warning) => `  ${paint('warning', 'warning')}: ${inert(warning)}`),
  ];
}

export const showSteps = (describer: Describer, path: Path, paint: Paint): string[] =>
  ancestryOf(path)
    .slice(1)
    .flatMap((step) => showStep(describer, describer.moment(step), paint));

export const showRows = (rows: readonly Row[], paint: Paint): string[] =>
  rows.map(
    ({ place, value, elsewhere }) =>
      `${inert(place)} = ${inert(value)}${elsewhere ? paint('dim', '  for other arguments') : ''}`,
  );

/** The values of which something is known. */
export const showValues = (describer: Describer, path: Path, paint: Paint): string[] =>
  showRows(
    describer.rows(path).filter(({ untouched }) => !untouched),
    paint,
  );

const showExample = ({ constants, start, steps }: Example, paint: Paint): string[] => [
  `${paint('dim', 'for example:')} ${listed(constants)}`.trimEnd(),
  `  ${paint('dim', 'at the start:')} ${listed(start) || 'nothing holds'}`,
  ...steps.map(
    ({ action, changes }, i) =>
      `  ${i + 1}. ${inert(action)}${changes.length > 0 ? paint('dim', `  → ${listed(changes)}`) : ''}`,
  ),
];

export const showHeading = (describer: Describer, path: Path, paint: Paint, verdict = ''): string =>
  `${paint('bold', `Path ${describer.run.paths.indexOf(path) + 1}`)}${verdict}${provided(describer, 'when', describer.condition(path))}`;

/** Without an ending, the path is shown and not judged. */
export function showPath(describer: Describer, path: Path, paint: Paint, ending?: Ending): string[] {
  const { verdict, detail, example } = ending
    ? describer.outcome(ending)
    : ({} as Partial<ReturnType<Describer['outcome']>>);
  const values = showValues(describer, path, paint);
  return [
    showHeading(
      describer,
      path,
      paint,
      verdict && ` ${paint(VERDICT_TONES[verdict], verdict === 'unknown' ? 'is unknown' : verdict)}`,
    ),
    ...indented([
      ...showSteps(describer, path, paint),
      ...(values.length > 0 ? [paint('dim', 'values:'), ...indented(values)] : []),
      ...(detail ? [verdict === 'fails' ? `it fails ${inert(detail)}` : inert(detail)] : []),
      ...(example ? showExample(example, paint) : []),
    ]),
  ];
}

export const showDeadEnds = (describer: Describer, paint: Paint, from = 0): string[] =>
  describer.run.deadEnds.slice(from).map((end) => {
    const { title, warnings } = describer.deadEnd(end);
    const when = provided(describer, 'when', describer.condition(end.parent, end.added));
    return `${paint('warning', 'Left out')}: ${inert([title + when, ...warnings].join(': '))}`;
  });

export function showRun(describer: Describer, paint: Paint, endings: readonly Ending[] = []): string[] {
  const { paths, constants, deadEnds } = describer.run;
  const starts = new Set(
    [...paths, ...deadEnds.map(({ parent }) => parent)].map((path) => ancestryOf(path)[0] as Path),
  );
  const conditions = starts.size === 1 ? [...starts].flatMap(({ conditions }) => describer.conditions(conditions)) : [];
  const opening = [
    ...(constants.length > 0 ? [`${paint('dim', 'New constants:')} ${listed(describer.constants(constants))}`] : []),
    ...(conditions.length > 0 ? [`${paint('dim', 'At the start:')} ${inert(describer.all(conditions))}`] : []),
  ];
  const blocks = paths.map((path) =>
    showPath(
      describer,
      path,
      paint,
      endings.find((ending) => ending.path === path),
    ),
  );
  return [opening, ...blocks, showDeadEnds(describer, paint)].flatMap((block) =>
    block.length > 0 ? [...block, ''] : [],
  );
}
