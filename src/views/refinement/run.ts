// A failing run, with the two sides' states next to each other.
import type { Datum, Observation } from '../../machine/system.js';
import { isList, isTable, showDatum } from '../../refinement/data.js';
import type { RefinementVerdict } from '../../refinement/verdicts.js';
import { inert } from '../../source/inert.js';
import type { Paint } from '../terminal/style.js';

const COLUMN = 44;
const [FIRST_ROWS, LAST_ROWS] = [6, 14];

interface Row {
  readonly step: string;
  readonly cells: readonly (readonly string[])[];
}

/** An object's fields each by their path, so that a change deep inside shows alone. */
const leaves = (name: string, datum: Datum): [string, Datum][] =>
  isTable(datum) && Object.keys(datum).length > 0
    ? Object.entries(datum).flatMap(([part, value]) => leaves(`${name}.${part}`, value))
    : [[name, datum]];

const isEmpty = (datum: Datum): boolean => datum === null || (isList(datum) && datum.length === 0);

function equations(state: Observation, keep: (datum: Datum) => boolean = () => true): string[] {
  const all = Object.entries(state).flatMap(([name, datum]) => leaves(name, datum));
  return all.filter(([, datum]) => keep(datum)).map(([name, datum]) => `${name} = ${showDatum(datum)}`);
}

/** A small state is shown whole. Of a large one, only what changed. */
function cell(state: Observation | undefined, before: Observation | undefined): string[] {
  if (!state) return [];
  const all = equations(state);
  if (all.join(', ').length <= COLUMN) return [inert(all.join(', '))];
  const earlier = new Set(before && equations(before));
  const shown = before ? all.filter((one) => !earlier.has(one)) : equations(state, (datum) => !isEmpty(datum));
  const lines: string[] = [];
  for (const one of shown.map(inert)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + one.length + 2 <= COLUMN) lines[lines.length - 1] = `${last}, ${one}`;
    else lines.push(...(one.match(new RegExp(`.{1,${COLUMN}}(?: |$)|.{${COLUMN}}`, 'gu')) ?? []));
  }
  return lines.length === 0 && before ? ['(no change)'] : lines;
}

function rowsOf({ initial, initialAbstract, trace = [], expected = [] }: RefinementVerdict): Row[] {
  const steps = [{ action: 'initial', state: initial, abstract: initialAbstract, refused: undefined }, ...trace];
  const rows = steps.map(({ action, state, abstract, refused }, i): Row => {
    const before = steps[i - 1];
    return {
      step: `${String(i).padStart(2)} ${inert(action)}${refused ? ' (refused)' : ''}`,
      cells: abstract ? [cell(state, before?.state), cell(abstract, before?.abstract)] : [['(no state)'], []],
    };
  });
  const wanted = expected.map((state, i) => ({
    step: i === 0 ? '   expected' : '   or',
    cells: [[], cell(state, steps.at(-2)?.abstract)],
  }));
  const skipped = rows.length - FIRST_ROWS - LAST_ROWS;
  if (skipped > 1) rows.splice(FIRST_ROWS, skipped, { step: `   … ${skipped} steps`, cells: [[], []] });
  return [...rows, ...wanted];
}

export function showRun(verdict: RefinementVerdict, paint: Paint): string[] {
  if (!verdict.initial) return [];
  const compares = Object.keys(verdict.initialAbstract ?? {}).length > 0;
  const rows = [{ step: '   step', cells: [['concrete'], ['abstract']] }, ...rowsOf(verdict)];
  const lines = rows.flatMap(({ step, cells }) =>
    Array.from({ length: Math.max(1, ...cells.map(({ length }) => length)) }, (_, i) =>
      [i === 0 ? step : '', ...cells.map((one) => one[i] ?? '')].slice(0, compares ? 3 : 2),
    ),
  );
  const widths = [0, 1].map((i) => Math.max(...lines.map((line) => line[i]?.length ?? 0)));
  return lines.map((line, i) => {
    const text = `  ${line.map((part, j) => part.padEnd(widths[j] ?? 0)).join(' │ ')}`.trimEnd();
    return i === 0 ? paint('dim', text) : text;
  });
}
