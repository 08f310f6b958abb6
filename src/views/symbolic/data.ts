// What the script of the page of paths is given.
import type { Verdict } from '../../machine/verdict.js';
import { Lines } from '../../source/position.js';
import { ancestryOf, type Path } from '../../symbolic/paths.js';
import type { Assessment } from '../../symbolic/requirement.js';
import type { Describer, PathOutcome, Row, StepDescription } from './describe.js';

export interface TreeNode extends StepDescription {
  readonly id: number;
  readonly children: readonly TreeNode[];
  /** Why nothing follows it, other than that the sequence is over. */
  readonly stop?: 'left out' | 'not picked';
  readonly predicate: readonly string[];
  readonly rows: readonly (Row & { readonly changed: boolean })[];
  readonly outcome?: PathOutcome;
}

export interface PathsData {
  readonly title: string;
  readonly source: readonly string[];
  readonly constants: readonly string[];
  readonly result?: string;
  readonly verdict?: Pick<Verdict, 'verdict' | 'basis'>;
  readonly roots: readonly TreeNode[];
}

export function dataOf(describer: Describer, judged?: Assessment & { readonly result: string }): PathsData {
  const { run, telling } = describer;
  const all = [
    ...new Set([...run.paths, ...run.setAside, ...run.deadEnds.map(({ parent }) => parent)].flatMap(ancestryOf)),
  ];
  let count = 0;
  const nodeOf = (path: Path, before?: readonly Row[]): TreeNode => {
    const [id, rows, predicate] = [count++, describer.rows(path), describer.predicate(path)];
    const ending = judged?.endings.find((one) => one.path === path);
    const isNew = ({ place, value, untouched }: Row): boolean =>
      !untouched && before?.every((row) => row.place !== place || row.value !== value) === true;
    const ends = run.deadEnds.filter(({ parent }) => parent === path).map((end) => describer.deadEnd(end));
    return {
      ...describer.moment(path),
      id,
      predicate,
      rows: rows.map((row) => ({ ...row, changed: isNew(row) })),
      ...(ending && { outcome: describer.outcome(ending) }),
      ...(run.setAside.includes(path) && { stop: 'not picked' }),
      children: [
        ...all.filter(({ parent }) => parent === path).map((child) => nodeOf(child, rows)),
        ...ends.map(
          (end): TreeNode => ({
            ...end,
            id: count++,
            stop: 'left out',
            predicate: [...predicate, ...end.conditions],
            rows: [],
            children: [],
          }),
        ),
      ],
    };
  };
  const lines = new Lines(telling.text);
  const lineAt = (number: number): string => telling.text.slice(lines.spanOf(number).start, lines.spanOf(number).end);
  return {
    title: telling.file,
    source: Array.from({ length: lines.count }, (_, i) => lineAt(i + 1)),
    constants: describer.constants(run.constants),
    ...(judged && { result: judged.result, verdict: { verdict: judged.verdict.verdict, basis: judged.verdict.basis } }),
    roots: all.filter(({ parent }) => !parent).map((start) => nodeOf(start)),
  };
}
