// The cone of influence of a question: the cells that its answer can depend on, and the moves that can change them.
import { memoised } from '../../source/memo.js';
import { spend } from '../budget.js';
import { type Check, type Command, mayBlock, targetsOf } from '../concrete/commands.js';
import { cellsOf, constant, type Ground, junction } from '../concrete/ground.js';
import type { Model } from '../concrete/model.js';

/** What a search must be able to tell. */
export interface Focus {
  /** Whether these are ever broken. */
  readonly checks?: ReadonlySet<Check>;
  /** When these moves can be taken. */
  readonly moves?: Iterable<number>;
  /** What these hold in each state. */
  readonly cells?: readonly number[];
}

export interface Cone {
  readonly moves: ReadonlySet<number>;
  readonly cells: ReadonlySet<number>;
}

/** Whatever can tell whether and how a command is carried out, as a chain that commands share with those around them. */
interface Needs {
  readonly cells: readonly number[];
  readonly outer?: Needs;
}

/** A reason to keep a move, and the cells that it then needs. The initial commands are no move. */
interface Use {
  readonly move?: number;
  readonly needs: Needs;
}

interface Dependencies {
  readonly writers: ReadonlyMap<number, readonly Use[]>;
  readonly checkers: ReadonlyMap<Check, readonly Use[]>;
  /** What decides whether each move can be taken. Under `undefined`, whether a state is initial. */
  readonly conditions: ReadonlyMap<number | undefined, readonly Use[]>;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

const argumentsOf = (place: Ground): readonly Ground[] => (place.kind === 'lookup' ? place.args : []);

const dependenciesOf = memoised(({ moves, constants, initial, invariants }: Model): Dependencies => {
  const [writers, checkers] = [new Map<number, Use[]>(), new Map<Check, Use[]>()];
  const conditions = new Map<number | undefined, Use[]>();

  function visit(commands: readonly Command[], move?: number, outer?: Needs): void {
    const use = (...grounds: Ground[]): Use => ({ move, needs: { cells: grounds.flatMap(cellsOf), outer } });
    for (const command of commands) {
      spend(20);
      if (command.kind === 'assign' || command.kind === 'free') {
        const writing = use(...argumentsOf(command.place), command.kind === 'assign' ? command.value : constant(0));
        for (const cell of targetsOf(command.place)) addTo(writers, cell, writing);
      } else if (command.kind === 'solve') {
        const solving = { move, needs: { cells: command.reads, outer } };
        for (const cell of command.writes) addTo(writers, cell, solving);
        addTo(conditions, move, solving);
      } else if (command.kind === 'check') addTo(checkers, command, use(command.condition));
      else if (command.kind === 'limit') addTo(conditions, move, use(command.condition));
      else if (command.kind === 'if')
        visit([...command.body, ...command.otherwise], move, use(command.condition).needs);
      else {
        // Which case is picked depends on them all.
        const all = { move, needs: { cells: command.cases.flatMap(({ where }) => cellsOf(where)), outer } };
        if (mayBlock(command)) addTo(conditions, move, all);
        for (const { where, body } of command.cases)
          visit(body, move, (command.kind === 'pick' ? all : use(where)).needs);
      }
    }
  }

  visit([...constants, ...initial, ...invariants]);
  for (const [move, { guard, commands }] of moves.entries()) {
    addTo(conditions, move, { move, needs: { cells: cellsOf(guard) } });
    visit(commands, move);
  }
  return { writers, checkers, conditions };
});

export function coneOf(model: Model, focus: Focus): Cone {
  const { writers, checkers, conditions } = dependenciesOf(model);
  const [moves, cells, met] = [new Set(focus.moves), new Set(focus.cells), new Set<Needs>()];
  const take = (uses: readonly Use[] = []): void => {
    spend(uses.length);
    for (const { move, needs } of uses) {
      for (let link: Needs | undefined = needs; link && !met.has(link); link = link.outer) {
        met.add(link);
        for (const cell of link.cells) cells.add(cell);
      }
      if (move === undefined || moves.has(move)) continue;
      moves.add(move);
      take(conditions.get(move));
    }
  };
  for (const move of [undefined, ...moves]) take(conditions.get(move));
  for (const check of focus.checks ?? []) take(checkers.get(check));
  for (const cell of cells) take(writers.get(cell));
  return { moves, cells };
}

/** The commands less all that cannot change these cells, break these checks, or leave a step without an outcome. */
export function sliceOf(
  commands: readonly Command[],
  cells: ReadonlySet<number>,
  checks?: ReadonlySet<Check>,
): Command[] {
  const within = (inner: readonly Command[]): Command[] => sliceOf(inner, cells, checks);
  return commands.flatMap((command): Command[] => {
    spend(10);
    switch (command.kind) {
      case 'assign':
      case 'free':
        return targetsOf(command.place).some((cell) => cells.has(cell)) ? [command] : [];
      case 'check':
        return checks?.has(command) ? [command] : [];
      case 'if': {
        const [body, otherwise] = [within(command.body), within(command.otherwise)];
        return body.length + otherwise.length > 0 ? [{ ...command, body, otherwise }] : [];
      }
      case 'each':
      case 'pick': {
        const cases = command.cases.map(({ where, body }) => ({ where, body: within(body) }));
        const busy = cases.filter(({ body }) => body.length > 0);
        if (busy.length === 0 && !mayBlock(command)) return [];
        // The cases that now do nothing are one.
        const idle = junction(
          'or',
          cases.filter(({ body }) => body.length === 0).map(({ where }) => where),
        );
        return [{ ...command, cases: command.kind === 'pick' ? [...busy, { where: idle, body: [] }] : busy }];
      }
      default:
        return [command];
    }
  });
}
