// Commands as closures.
import { LimitReached } from '../system.js';
import type { Attempt, Run } from './choices.js';
import { locator, reader, test } from './closures.js';
import type { Command } from './commands.js';
import type { Ground } from './ground.js';
import { FRESH } from './inputs.js';
import type { State } from './layout.js';

const SKIP: Run = () => true;

function sequence(all: readonly Run[]): Run {
  const runs = all.filter((run) => run !== SKIP);
  if (runs.length <= 1) return runs[0] ?? SKIP;
  return (now, old, attempt) => {
    for (let i = 0; i < runs.length; i++) if (!(runs[i] as Run)(now, old, attempt)) return false;
    return true;
  };
}

/** `value` is told the cell, unless the place has none and can only hold the blank value. */
function writing(place: Ground, value: (now: State, old: State, attempt: Attempt, cell?: number) => number): Run {
  if (place.kind === 'cell') {
    const { cell } = place;
    return (now, old, attempt) => {
      now[cell] = value(now, old, attempt, cell);
      return true;
    };
  }
  if (place.kind !== 'lookup') return SKIP;
  const locate = locator(place);
  return (now, old, attempt) => {
    const cell = locate(now, old);
    if (cell !== undefined) now[cell] = value(now, old, attempt, cell);
    else if (value(now, old, attempt) !== place.table.blank) place.table.outOfBounds();
    return true;
  };
}

function overCases({ kind, cases: all }: Extract<Command, { cases: unknown }>): Run {
  const cases = all.map(({ where, body }) => ({ applies: test(where), run: compile(body) }));
  return (now, old, attempt) => {
    const met = cases.filter(({ applies }) => applies(now, old));
    if (kind === 'each') return met.every(({ run }) => run(now, old, attempt));
    return met.length > 0 && (met[attempt.choose(met.length)]?.run(now, old, attempt) ?? false);
  };
}

function compileCommand(command: Command): Run {
  switch (command.kind) {
    case 'assign':
      return writing(command.place, reader(command.value));
    case 'free': {
      const { values } = command;
      return writing(command.place, (_now, _old, attempt, cell) =>
        cell !== undefined && attempt.defers?.(cell) ? FRESH : (values[attempt.choose(values.length)] as number),
      );
    }
    case 'if': {
      const [holds, yes, no] = [test(command.condition), compile(command.body), compile(command.otherwise)];
      return (now, old, attempt) => (holds(now, old) ? yes : no)(now, old, attempt);
    }
    case 'solve':
      return command.run;
    case 'check': {
      const holds = test(command.condition);
      return (now, old, attempt) => {
        if (!holds(now, old)) attempt.violations = [...(attempt.violations ?? []), command.violation(now, old)];
        return true;
      };
    }
    case 'limit': {
      const holds = test(command.condition);
      return (now, old) => {
        if (holds(now, old)) return true;
        throw new LimitReached(command.message);
      };
    }
    default:
      return overCases(command);
  }
}

export const compile = (commands: readonly Command[]): Run => sequence(commands.map(compileCommand));
