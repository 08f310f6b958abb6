// The one walk of a state space. States are numbered as they are met and taken up in that order, which is breadth
// first, so the first way found to a state is a shortest one.
import { countState, OutOfBudget, spend } from '../budget.js';
import { LimitReached } from '../system.js';
import { Rows, type Store } from './store.js';

export const counted = (states: number): string =>
  `${states.toLocaleString('en')} ${states === 1 ? 'state' : 'states'}`;

/** What it costs to look a state up, in the units of `spend`. */
const LOOKUP = 40;

export class Walk<State> {
  private readonly parents = new Rows(1);

  constructor(
    private readonly store: Store<State>,
    /** The most states to keep. */
    private readonly most: number,
  ) {}

  get size(): number {
    return this.store.size;
  }

  /** Gives the state's number, which is the old size if it is new. Throws `LimitReached`. */
  meet(state: State, parent = -1): number {
    spend(LOOKUP);
    const { size } = this.store;
    const index = this.store.add(state);
    if (index < size) return index;
    this.parents.page(index)[this.parents.offset(index)] = parent;
    countState();
    if (index >= this.most) throw new LimitReached(`the limit of ${counted(this.most)} was reached`);
    return index;
  }

  at(index: number): State {
    return this.store.get(index);
  }

  /** The states on the first way found to one, from the start. */
  wayTo(index: number): State[] {
    const way: State[] = [];
    for (let at = index; at >= 0; at = this.parents.page(at)[this.parents.offset(at)] as number) way.push(this.at(at));
    return way.reverse();
  }

  /** Does the work of a search, and tells why it ended early if it did. */
  attempt(search: () => void): LimitReached | undefined {
    try {
      search();
      return undefined;
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      return error instanceof OutOfBudget ? new OutOfBudget(`${error.message} at ${counted(this.size)}`) : error;
    }
  }
}
