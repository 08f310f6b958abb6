// What the world sets. Every input is chosen at the start. One that only steps read is chosen again when a process that
// reads it has paused. One that a constraint or a trigger *watches* changes by steps of the environment, a fact at a time.
import type { Binder, Effect, Sort, Term, Transition } from '../machine.js';
import { and, assign, equal, not, or, TRUE } from '../terms.js';
import { declareLater, type Lowering, type Place, placeIn } from './context.js';
import { flag, throughout, when } from './facts.js';
import { choose } from './open.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { type Survey, type Use, WRITES } from './survey.js';

/** Whether a process is between a step and the next, with no wait to part them. */
export const busyName = (process: string): string => `${process}.busy`;

const inputsIn = (uses: readonly Use[]): Use[] =>
  uses.filter(({ relation, mode }) => relation.input && !WRITES.includes(mode));

/** Whether it is read between steps too: by a formula, a trigger, a guard or a derivation. */
const watches = ({ mode, site }: Use): boolean =>
  mode === 'watch' || mode === 'guard' || ['whenever', 'duty', 'derive'].includes(site.owner?.kind ?? '');

const isWatched = (survey: Survey, use: Use): boolean =>
  inputsIn(survey.of(use)).some((other) => watches(other) && survey.subsumes(other, use));

const templateOf = ({ args }: Use): (Operand | Sort)[] =>
  args.map((arg) => (arg.term.kind === 'literal' ? arg : arg.sort));

/** Whether some arguments are among those that any of the uses can have. */
function isAmong({ survey }: Lowering, uses: readonly Use[], args: readonly Operand[]): Term {
  const fits = (wide: Operand, i: number): Term => {
    const arg = args[i] as Operand;
    if (survey.covers(wide, arg)) return TRUE;
    return wide.term.kind === 'literal'
      ? equal(arg.term, wide.term)
      : { kind: 'is', operand: arg.term, sort: wide.sort };
  };
  return or(uses.map((use) => and(use.args.map(fits))));
}

/** Gives any value to each fact that a use can be of, but for those that one of `others` can be of. */
const chooseBut = (place: Place, use: Use, others: readonly Use[]): Effect[] =>
  throughout(place, templateOf(use), (args) =>
    when(not(isAmong(place.lowering, others, args)), choose(place, { relation: use.relation, args })),
  );

export function chooseInputs(lowering: Lowering): Effect[] {
  const { survey } = lowering;
  const place = placeIn(lowering, 'start.', false);
  // A trace shows the value of a function only where something can ask for it.
  const shown = (use: Use): Effect[] =>
    throughout(place, templateOf(use), (args) => [
      assign(flag(lowering, use.relation, 'present'), termsOf(args), TRUE),
    ]);
  return survey
    .widest(inputsIn(survey.all))
    .flatMap((use) => [...chooseBut(place, use, survey.of(use, 'initial')), ...(use.relation.value ? shown(use) : [])]);
}

/**
 * The inputs of a process may have changed, since it has waited, was triggered or goes round a loop. `awaited` are those
 * that it waits for. None changes while a process that reads it is busy, so a test and the step that it guards see one value.
 */
export function rechooseInputs(place: Place, awaited: readonly Use[] = []): Effect[] {
  const { lowering, site } = place;
  const { survey } = lowering;
  const unwatched = inputsIn(survey.inProcess(site.process)).filter((use) => !isWatched(survey, use));
  return survey.widest([...awaited, ...unwatched].filter((use) => survey.isChanging(use))).flatMap((use) => {
    const readers = new Set(inputsIn(survey.of(use)).map((reader) => reader.site.process));
    const isBusy = or([...readers].map((process) => declareLater(lowering, busyName(process))));
    return when(not(isBusy), chooseBut(place, use, survey.of(use, 'add', 'remove')));
  });
}

/** The environment's steps. One may keep the value, so fairness forces no change. */
export function changes(lowering: Lowering): Transition[] {
  const { survey } = lowering;
  return survey.widest(inputsIn(survey.all).filter((use) => watches(use) && survey.isChanging(use))).map((use) => {
    const place = placeIn(lowering, 'world.', false);
    const parameters: Binder[] = [];
    const args = templateOf(use).map((part) => {
      if (typeof part !== 'string') return part;
      parameters.push({ name: place.names.fresh('any'), sort: part });
      return operandOf(parameters.at(-1) as Binder);
    });
    return {
      name: `change of ${use.relation.key}`,
      parameters,
      guard: not(isAmong(lowering, survey.of(use, 'add', 'remove'), args)),
      effects: choose(place, { relation: use.relation, args }),
      shown: termsOf(args),
      statements: [],
    };
  });
}
