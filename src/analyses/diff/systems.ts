// Whether two systems allow the same sequences of actions. It serves for what has state and no flow: actions, Aslan
// and black boxes.
import { KeyedStore } from '../../machine/search/store.js';
import { Walk } from '../../machine/search/walk.js';
import type { Action, System } from '../../machine/system.js';
import { type Path, traceOf } from '../../machine/verdict.js';

export interface Observed {
  readonly system: System;
  /** What an observer sees of a step, or with no action of the start. A step that shows nothing is taken unseen. */
  show(state: unknown, action?: Action): string | undefined;
}

/** A state, with the way by which it was first reached. */
interface Reached {
  readonly state: unknown;
  readonly via?: { readonly from: Reached; readonly action: Action };
}

/** Where a system may be after one sequence of seen steps, by key. */
type StateSet = Map<string, Reached>;

function add(offers: Map<string, StateSet>, system: System, shown: string, reached: Reached): void {
  const belief = offers.get(shown) ?? new Map();
  if (!belief.has(system.key(reached.state))) belief.set(system.key(reached.state), reached);
  offers.set(shown, belief);
}

function startsOf({ system, show }: Observed): Map<string, StateSet> {
  const offers = new Map<string, StateSet>();
  for (const state of system.initial()) add(offers, system, show(state) ?? '', { state });
  return offers;
}

function offersOf({ system, show }: Observed, belief: StateSet): Map<string, StateSet> {
  const [offers, reached] = [new Map<string, StateSet>(), new Map(belief)];
  for (const from of reached.values())
    for (const action of system.enabled(from.state))
      for (const { state } of system.step(from.state, action)) {
        const [next, shown] = [{ state, via: { from, action } }, show(state, action)];
        if (shown !== undefined) add(offers, system, shown, next);
        else if (!reached.has(system.key(state))) reached.set(system.key(state), next);
      }
  return offers;
}

function pathTo(last: Reached): Path<unknown> {
  const steps = [];
  let at = last;
  for (; at.via; at = at.via.from) steps.push({ action: at.via.action, state: at.state });
  return { start: at.state, steps: steps.reverse() };
}

export type Divergence = ReturnType<typeof traceOf> & { readonly side: 0 | 1 };

/** A run with the fewest seen steps that only one of them allows. Throws `LimitReached`. */
export function divergenceOf(sides: readonly [Observed, Observed], most: number): Divergence | undefined {
  const keyOf = (beliefs: readonly StateSet[]): string =>
    JSON.stringify(beliefs.map((belief) => [...belief.keys()].sort()));
  const walk = new Walk(new KeyedStore(keyOf), most);

  function follow(offers: readonly Map<string, StateSet>[]): Divergence | undefined {
    for (const shown of new Set(offers.toReversed().flatMap((all) => [...all.keys()]))) {
      const [old, now] = offers.map((all) => all.get(shown));
      if (old && now) walk.meet([old, now]);
      else {
        const [side, [reached]] = [old ? 0 : 1, [...((old ?? now) as StateSet).values()]] as const;
        return { side, ...traceOf(sides[side].system, pathTo(reached as Reached)) };
      }
    }
    return undefined;
  }

  let parting = follow(sides.map(startsOf));
  for (let index = 0; !parting && index < walk.size; index++)
    parting = follow(sides.map((side, i) => offersOf(side, walk.at(index)[i] as StateSet)));
  return parting;
}
