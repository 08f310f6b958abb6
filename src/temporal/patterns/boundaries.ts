// Test traces at the boundaries of a pattern: each arrangement of its propositions, at each edge of its scope.
import { printTrace, type Trace } from '../trace.js';
import { type Composite, isPlain } from './composite.js';
import { meets } from './meaning.js';
import { PATTERNS, type Pattern, SCOPES, type Slot } from './pattern.js';

export interface Boundary {
  /** What it tries, in terms of the slots. */
  readonly description: string;
  readonly trace: Trace;
  /** By the pattern's direct predicate, and not by any formula. */
  readonly expected: boolean;
}

type Stretch = readonly (readonly string[])[];
type Named<T> = readonly [description: string, value: T];

const blank = (length: number): Stretch => Array.from({ length }, () => []);

/** Lays stretches over each other, each from its own position. */
function overlay(...layers: readonly (readonly [at: number, stretch: Stretch])[]): Stretch {
  const length = Math.max(0, ...layers.map(([at, stretch]) => at + stretch.length));
  return blank(length).map((_, i) => [...new Set(layers.flatMap(([at, stretch]) => stretch[i - at] ?? []))]);
}

const spaced = (stretches: readonly Stretch[]): Stretch => stretches.flatMap((one) => [[], ...one]).slice(1);

/** One occurrence, from its beginning to its end. */
function sampleOf({ class: kind, event, names }: Composite): Stretch {
  const apart = names.map((name) => [name]);
  const states = {
    'at-least-one': apart.slice(-1),
    parallel: [names],
    consecutive: apart,
    eventual: spaced(apart.map((state) => [state])),
  }[kind];
  return event ? [[], ...states] : states;
}

/** The same propositions in other arrangements, some of which are no occurrence. */
const variantsOf = (composite: Composite): Named<Stretch>[] =>
  isPlain(composite)
    ? []
    : [
        ['all at once', [composite.names]],
        ['in reverse', composite.names.toReversed().map((name) => [name])],
        ['with gaps', sampleOf({ ...composite, class: 'eventual' })],
        ['without its last proposition', sampleOf({ ...composite, names: composite.names.slice(0, -1) })],
      ];

function arrangementsOf(pattern: Pattern): Named<Stretch>[] {
  const { kind, bound, P, Q, S, Z } = pattern;
  if (kind === 'universality') return [['a gap in P', blank(1)]];
  if (kind === 'bounded-existence')
    return [bound, bound + 1].map((n) => [`${n} of P`, spaced(blank(n).map(() => [P.names, P.names]))]);
  const { slots } = PATTERNS[kind];
  const sample = (slot: Slot): Stretch => sampleOf(pattern[slot]);
  const inOrder = (order: readonly Slot[]): Named<Stretch> => [order.join(' then '), spaced(order.map(sample))];
  const touching = (slot: Slot, i: number): Named<Stretch> => {
    const earlier = spaced(slots.slice(0, i + 1).map(sample));
    const later = spaced(slots.slice(i + 1).map(sample));
    return [`${slot} begins as ${slots[i]} ends`, overlay([0, earlier], [earlier.length - 1, later])];
  };
  const varied = (slot: Slot): Named<Stretch>[] =>
    variantsOf(pattern[slot]).map(([how, variant]) => [
      `${slot} ${how}`,
      spaced(slots.map((one) => (one === slot ? variant : sample(one)))),
    ]);
  const obstructed: Named<Stretch> = ['Z between Q and S', spaced([P, Q, Z, S].map(sampleOf))];
  return [
    inOrder(slots.filter((slot) => slot !== 'Z')),
    inOrder(slots.toReversed()),
    ...(slots.length > 1 ? slots.map((_, i) => inOrder(slots.toSpliced(i, 1))) : []),
    ...slots.slice(1).map(touching),
    ...slots.flatMap(varied),
    ...(slots.includes('Z') ? [obstructed] : []),
  ];
}

/** The scope's own propositions, with room for a stretch of some length, and the places to try it. */
function settingsOf(pattern: Pattern, length: number): Named<{ frame: Stretch; at: number }>[] {
  const [hasL, hasR] = (['L', 'R'] as const).map((slot) => SCOPES[pattern.scope].slots.includes(slot));
  const [L, R] = [hasL ? sampleOf(pattern.L) : [], hasR ? sampleOf(pattern.R) : []];
  const lead = hasL ? blank(length + 1) : [];
  const room = blank(length + 2);
  const frame = [...lead, ...L, ...room, ...R];
  const opens = hasL ? lead.length + L.length - 1 : 0;
  const closes = frame.length - R.length;
  const middle = closes - length - 1;
  const settings: (Named<{ frame: Stretch; at: number }> | false | undefined)[] = [
    ['inside the scope', { frame, at: middle }],
    [hasL ? 'beginning as L ends' : 'at the very start', { frame, at: opens }],
    hasL && ['beginning just before L ends', { frame, at: opens - 1 }],
    hasL && ['before L', { frame, at: 0 }],
    hasL && ['with no L', { frame: [...room, ...R], at: 1 }],
    hasR && ['ending just before R begins', { frame, at: closes - length }],
    hasR && ['ending as R begins', { frame, at: closes - length + 1 }],
    hasR && ['after R', { frame, at: frame.length }],
    hasR && ['with no R', { frame: frame.slice(0, closes), at: middle }],
    hasL && ['after a second L', { frame: [...frame, ...frame], at: frame.length + middle }],
  ];
  return settings.filter((one) => one !== false && one !== undefined);
}

function traceOf({ kind, P }: Pattern, frame: Stretch, at: number, stretch: Stretch): Trace {
  const laid = [...overlay([0, frame], [at, stretch]), []];
  const isGap = (i: number): boolean => at <= i && i < at + stretch.length;
  const states = kind === 'universality' ? laid.map((names, i) => (isGap(i) ? names : [...names, ...P.names])) : laid;
  return { states, loop: states.length - 1 };
}

/** The usual case comes first. No two have the same trace. */
export function boundariesOf(pattern: Pattern): Boundary[] {
  const placed = arrangementsOf(pattern).flatMap(([what, stretch]) =>
    settingsOf(pattern, stretch.length).map(
      ([where, { frame, at }]): Named<Trace> => [`${what}, ${where}`, traceOf(pattern, frame, at, stretch)],
    ),
  );
  const empty = settingsOf(pattern, 0).map(
    ([, { frame }]): Named<Trace> => [
      `${pattern.kind === 'universality' ? 'no gap in' : 'no'} P`,
      traceOf(pattern, frame, 0, []),
    ],
  );
  const distinct = new Map<string, Boundary>();
  for (const [description, trace] of [...placed.slice(0, 1), ...empty.slice(0, 1), ...placed, ...empty])
    if (!distinct.has(printTrace(trace)))
      distinct.set(printTrace(trace), { description, trace, expected: meets(pattern, trace) });
  return [...distinct.values()];
}
