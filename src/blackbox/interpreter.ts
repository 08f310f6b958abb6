// Follows one history through a box, a row at a time.
import type { Box, Row } from './box.js';
import type { Budget } from './budget.js';
import { Model } from './model.js';
import type { Term } from './term.js';

/** All that matters of a history: the derivative of each row and each macro, and the last response. */
export interface BoxState {
  readonly rows: readonly Term[];
  readonly macros: readonly Term[];
  readonly response: string | null;
}

export class Interpreter {
  readonly start: BoxState;
  private readonly model: Model;

  constructor(
    readonly box: Box,
    budget?: Budget,
  ) {
    this.model = new Model(box, budget);
    this.start = {
      rows: box.rows.map(({ history }) => this.model.termOf(history)),
      macros: box.macros.map(({ pattern }) => this.model.termOf(pattern)),
      response: null,
    };
  }

  /** The rows whose pattern matches, for one stimulus or for all. */
  matching(state: BoxState, stimulus?: string): Row[] {
    return this.box.rows.filter((row, i) => state.rows[i]?.matches && (!stimulus || row.stimulus.name === stimulus));
  }

  after(state: BoxState, row: Row): BoxState {
    const letter = this.model.letterOf(row);
    const derive = (term: Term): Term => this.model.terms.after(term, letter);
    return { rows: state.rows.map(derive), macros: state.macros.map(derive), response: letter.response };
  }

  /** The names of the macros that hold. */
  holding(state: BoxState): string[] {
    return this.box.macros.filter((_, i) => state.macros[i]?.matches).map(({ name }) => name);
  }
}
