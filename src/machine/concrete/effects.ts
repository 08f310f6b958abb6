// Effects as closures.
import type { Effect } from '../machine.js';
import { LimitReached } from '../system.js';
import { blamer } from './blame.js';
import type { Run } from './choices.js';
import { locator, reader, test } from './closures.js';
import { type Ground, isConstant, junction } from './ground.js';
import type { Environment, Grounder } from './grounder.js';
import { suchThat } from './solve.js';

const SKIP: Run = () => true;

function sequence(all: readonly Run[]): Run {
  const runs = all.filter((run) => run !== SKIP);
  if (runs.length <= 1) return runs[0] ?? SKIP;
  return (now, old, attempt) => {
    for (let i = 0; i < runs.length; i++) if (!(runs[i] as Run)(now, old, attempt)) return false;
    return true;
  };
}

/** The layout has a cell wherever anything but the blank value can be put, so a place without one needs no write. */
function assignment(place: Ground, value: Ground): Run {
  const read = reader(value);
  if (place.kind === 'cell') {
    const { cell } = place;
    return (now, old) => {
      now[cell] = read(now, old);
      return true;
    };
  }
  if (place.kind !== 'lookup') return SKIP;
  const locate = locator(place);
  return (now, old) => {
    const cell = locate(now, old);
    if (cell !== undefined) now[cell] = read(now, old);
    else if (read(now, old) !== place.table.blank) place.table.outOfBounds();
    return true;
  };
}

function overBindings(grounder: Grounder, effect: Extract<Effect, { binders: unknown }>, outer: Environment): Run {
  const cases = [...grounder.bindings(effect.binders, outer, effect.where)].flatMap(({ environment, admitted }) => {
    const where = junction('and', [admitted, grounder.term(effect.where, environment)]);
    if (isConstant(where, 0)) return [];
    const run = compileEffects(grounder, effect.body, environment);
    return run === SKIP && effect.kind === 'each' ? [] : [{ applies: test(where), run }];
  });
  if (effect.kind === 'each' && cases.length === 0) return SKIP;
  return (now, old, attempt) => {
    const met = cases.filter(({ applies }) => applies(now, old));
    if (effect.kind === 'each') return met.every(({ run }) => run(now, old, attempt));
    return met.length > 0 && (met[attempt.choose(met.length)]?.run(now, old, attempt) ?? false);
  };
}

function compileEffect(grounder: Grounder, effect: Effect, environment: Environment): Run {
  switch (effect.kind) {
    case 'assign': {
      const args = effect.args.map((arg) => grounder.term(arg, environment));
      return assignment(grounder.target(effect.name, args), grounder.term(effect.value, environment));
    }
    case 'if': {
      const condition = grounder.term(effect.condition, environment);
      const arm = (effects: readonly Effect[]): Run => compileEffects(grounder, effects, environment);
      if (condition.kind === 'value') return arm(condition.value ? effect.body : effect.otherwise);
      const [holds, yes, no] = [test(condition), arm(effect.body), arm(effect.otherwise)];
      return (now, old, attempt) => (holds(now, old) ? yes : no)(now, old, attempt);
    }
    case 'such-that':
      return suchThat(grounder, effect.changes, grounder.term(effect.predicate, environment));
    case 'require': {
      const condition = grounder.term(effect.condition, environment);
      if (isConstant(condition, 1)) return SKIP;
      const [holds, blame] = [test(condition), blamer(grounder, effect.condition, environment)];
      return (now, old, attempt) => {
        if (holds(now, old)) return true;
        if (effect.limit) throw new LimitReached(effect.message);
        const { clause, span = effect.span } = blame(now, old);
        const message = clause ? `${effect.message}: ${clause}` : effect.message;
        attempt.violations = [
          ...(attempt.violations ?? []),
          { ...(effect.name && { name: effect.name }), message, span },
        ];
        return true;
      };
    }
    default:
      return overBindings(grounder, effect, environment);
  }
}

export const compileEffects = (grounder: Grounder, effects: readonly Effect[], environment: Environment): Run =>
  sequence(effects.map((effect) => compileEffect(grounder, effect, environment)));
