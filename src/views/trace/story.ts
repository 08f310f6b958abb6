// A trace as a story: each step with the words that it came from, and what it changed.
import type { Datum, Observation } from '../../machine/system.js';
import type { TraceStep, Verdict } from '../../machine/verdict.js';
import { type Quotation, type QuotedText, quoter } from '../../source/quotation.js';

export interface StoryStep extends TraceStep {
  readonly quotation?: Quotation;
  readonly changes: readonly string[];
}

const isList = (datum: Datum): datum is readonly Datum[] => Array.isArray(datum);

/** Each fact that holds, as `true`, and each value, under the way it is written. */
function entriesOf(name: string, datum: Datum, args: readonly string[] = []): [string, Datum][] {
  const written = (all: readonly Datum[]): string =>
    `${name.replace(/\/\d+$/, '')}${all.length > 0 ? `(${all.join(', ')})` : ''}`;
  if (datum === null) return [];
  if (typeof datum !== 'object') return [[written(args), datum]];
  if (!isList(datum)) return Object.entries(datum).flatMap(([arg, inner]) => entriesOf(name, inner, [...args, arg]));
  const isRelation =
    args.length === 0 &&
    datum.flat().every((one) => typeof one !== 'object') &&
    new Set(datum.map(String)).size === datum.length;
  return isRelation ? datum.map((tuple) => [written([tuple].flat()), true]) : [[written(args), JSON.stringify(datum)]];
}

type Units = Verdict['units'];

const entries = (state: Observation, units: Units = {}): Map<string, Datum> =>
  new Map(
    Object.entries(state).flatMap(([name, datum]) =>
      entriesOf(name, datum).map(([key, value]) => [
        key,
        Object.hasOwn(units, name) ? `${value} ${units[name]}` : value,
      ]),
    ),
  );

export function changesBetween(before: Observation, after: Observation, units?: Units): string[] {
  const [old, now] = [entries(before, units), entries(after, units)];
  const gained = [...now].filter(([key, value]) => value !== false && old.get(key) !== value);
  const lost = [...old].filter(([key, value]) => value !== false && (now.get(key) ?? false) === false);
  return [
    ...gained.map(([key, value]) => (value === true ? key : `${key} = ${value}`)),
    ...lost.map(([key]) => `not ${key}`),
  ];
}

export const factsOf = (state: Observation, units?: Units): string[] => changesBetween({}, state, units);

export function storyOf(
  { trace = [], initial = {}, units }: Pick<Verdict, 'trace' | 'initial' | 'units'>,
  telling: QuotedText,
): StoryStep[] {
  const quote = quoter(telling);
  return trace.map((step, i) => ({
    ...step,
    quotation: quote(step.span),
    changes: [
      ...(step.action.startsWith('time passes') ? [`${step.time} since the start`] : []),
      ...changesBetween(trace[i - 1]?.state ?? initial, step.state, units),
    ],
  }));
}

/** What follows the last step of a trace that never ends. */
export function loopWords({ trace = [], loop }: Verdict): string | undefined {
  if (loop === undefined) return undefined;
  if (loop >= trace.length) return 'Nothing more happens.';
  return loop === trace.length - 1
    ? `Step ${trace.length} repeats for ever.`
    : `Steps ${loop + 1} to ${trace.length} repeat for ever.`;
}
