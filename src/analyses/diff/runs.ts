// Whether two nets allow the same runs when they get the same answers to their questions. This is equivalence of
// guarded strings (Kozen's Kleene algebra with tests), decided by a subset construction on both at once.
import { spend } from '../../machine/budget.js';
import { KeyedStore } from '../../machine/search/store.js';
import { Walk } from '../../machine/search/walk.js';
import type { Value } from '../../machine/system.js';
import type { Edge, Net, Piece, Range } from './net.js';
import { answersFor, asksIn, evaluate, type Question } from './tests.js';

/** The places at which the threads of a run stand, in order. */
type Marking = readonly number[];

type Answers = ReadonlyMap<string, Value>;

/** A step, or with none the end of the run, and where a net may be after it. */
interface Offer {
  readonly step?: Piece;
  readonly markings: Map<string, Marking>;
  movesOn: boolean;
}

export interface Taken {
  /** In each version. The one that does not allow it has none, and neither has one for the end of the run. */
  readonly steps: readonly [Piece | undefined, Piece | undefined];
  readonly answers: Answers;
}

export interface Difference {
  /** The version that allows the run: 0 for the first net. */
  readonly side: 0 | 1;
  readonly run: readonly Taken[];
}

/** Where each net may be after one sequence of steps, and the answers that still stand. */
interface Pair {
  readonly sides: readonly (readonly Marking[])[];
  readonly answers: Answers;
  readonly after?: Taken;
}

const END = '';

/** A question that is asked on a new round of a loop is asked afresh, so its answer is kept under another name. */
const AGAIN = ', asked again';

const isIn = ([from, to]: Range, place: number): boolean => from <= place && place < to;

function moved(marking: Marking, from: number, { to, clears = [] }: Edge): Marking {
  const kept = marking.filter((place) => place !== from && !clears.some((range) => isIn(range, place)));
  return [...new Set([...kept, ...to])].sort((a, b) => a - b);
}

/** The steps that can come next, by their keys, or else the name of an answer that is needed to tell. */
function offersOf(net: Net, markings: readonly Marking[], answers: Answers): Map<string, Offer> | string {
  const offers = new Map<string, Offer>();
  const reached = new Map(markings.map((marking) => [`${marking} false`, { marking, wentRound: false }]));
  function offer(step: Piece | undefined, marking: Marking, movesOn: boolean): void {
    const found = offers.get(step?.key ?? END) ?? { step, markings: new Map(), movesOn };
    found.markings.set(String(marking), marking);
    found.movesOn ||= movesOn;
    offers.set(step?.key ?? END, found);
  }
  for (const { marking, wentRound } of reached.values()) {
    spend(20 * marking.length);
    const nameOf = ({ text, lifetime }: Question): string => (wentRound && lifetime !== 'run' ? text + AGAIN : text);
    if (marking.length === 0) offer(undefined, marking, false);
    for (const place of marking)
      for (const edge of net[place]?.edges ?? []) {
        const { joins, test, step, waits = false, isBackwards = false } = edge;
        if (joins && marking.some((other) => isIn(joins, other))) continue;
        const isMet = !test || evaluate(test, (question) => answers.get(nameOf(question)));
        if (typeof isMet !== 'boolean') return nameOf(isMet);
        if (!isMet) continue;
        const next = { marking: moved(marking, place, edge), wentRound: wentRound || isBackwards };
        if (step) offer(step, next.marking, waits || next.wentRound);
        else reached.set(`${next.marking} ${next.wentRound}`, next);
      }
  }
  return offers;
}

/** Says whether an answer still stands after a step. One that no later test asks for is dropped too. */
function survivorsIn(nets: readonly Net[]): (name: string, sides: Pair['sides'], movesOn: boolean) => boolean {
  const asks = nets.flatMap((net, side) =>
    net.flatMap(({ edges }, place) =>
      edges.flatMap(({ test }) => (test ? asksIn(test) : [])).map(({ question }) => ({ question, side, place })),
    ),
  );
  return (name, sides, movesOn) => {
    const own = asks.filter(({ question }) => question.text === name);
    const stands = own.every(({ question: { lifetime } }) => lifetime === 'run' || (lifetime === 'input' && !movesOn));
    return (
      stands && own.some(({ side, place }) => sides[side]?.some(([first = Number.POSITIVE_INFINITY]) => first <= place))
    );
  };
}

/** A shortest run that only one of two nets allows. Throws `LimitReached`. */
export function differenceOf(nets: readonly [Net, Net], most: number): Difference | undefined {
  const options = answersFor(nets.flat().flatMap(({ edges }) => edges.flatMap(({ test }) => test ?? [])));
  const stands = survivorsIn(nets);
  const keyOf = ({ sides, answers }: Pair): string => JSON.stringify([sides, [...answers].sort()]);
  const walk = new Walk(new KeyedStore(keyOf), most);

  function* casesOf(sides: Pair['sides'], answers: Answers): Generator<[Answers, Map<string, Offer>[]]> {
    const offers = nets.map((net, i) => offersOf(net, sides[i] ?? [], answers));
    const needed = offers.find((one) => typeof one === 'string');
    if (needed === undefined) return yield [answers, offers as Map<string, Offer>[]];
    for (const value of options.get(needed.replace(AGAIN, '')) ?? [])
      yield* casesOf(sides, new Map(answers).set(needed, value));
  }

  walk.meet({ sides: nets.map((net) => [net.length > 0 ? [0] : []]), answers: new Map() });
  for (let index = 0; index < walk.size; index++) {
    const pair = walk.at(index);
    const differences: Difference[] = [];
    for (const [answers, offers] of casesOf(pair.sides, pair.answers))
      for (const key of new Set(offers.toReversed().flatMap((all) => [...all.keys()]))) {
        const [old, now] = offers.map((all) => all.get(key));
        const after: Taken = { steps: [old?.step, now?.step], answers };
        if (!old || !now) {
          const difference: Difference = {
            side: old ? 0 : 1,
            run: [...walk.wayTo(index).flatMap((one) => one.after ?? []), after],
          };
          // A step tells more than an end does.
          if (key !== END) return difference;
          differences.push(difference);
        } else if (key !== END) {
          const sides = [old, now].map(({ markings }) => [...markings].sort().map(([, marking]) => marking));
          const kept = [...answers].filter(([name]) => stands(name, sides, old.movesOn || now.movesOn));
          walk.meet({ sides, answers: new Map(kept), after }, index);
        }
      }
    if (differences[0]) return differences[0];
  }
  return undefined;
}
