// What the world sets. An input is *deferred* if only steps read it: it then has no value until one does, and to change
// is just to lose that value, so a run splits only on what it tests. Any other is read in every state, by a constraint
// or a trigger. It is chosen at the start, and changes by steps of the environment, one fact at a time.
import type { Binder, Effect, Sort, Term, Transition } from '../machine.js';
import { and, assign, equal, FALSE, not, or, TRUE } from '../terms.js';
import { blankOf, foretell, type Lowering, type Place, placeIn } from './context.js';
import { flag, throughout, variableOf, when } from './facts.js';
import { choose } from './open.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import type { Relation } from './relations.js';
import { type Survey, type Use, WRITES } from './survey.js';

/** Whether a process is between a step and the next, with no wait to part them. */
export const busyName = (process: string): string => `${process}.busy`;

function isReadByStep(survey: Survey, use: Use): boolean {
  const { mode, site } = use;
  if (mode === 'await') return site.owner?.kind === 'await' && survey.isChanging(use);
  if (mode === 'read') return ['prohibition', 'set', 'initially'].includes(site.owner?.kind ?? '');
  return ['test', 'probe', 'require', 'recall', ...WRITES].includes(mode);
}

export const isDeferred = (survey: Survey, relation: Relation): boolean =>
  survey.ofRelation(relation).every((use) => isReadByStep(survey, use));

const inputsIn = (uses: readonly Use[]): Use[] =>
  uses.filter(({ relation, mode }) => relation.input && !WRITES.includes(mode));

const watchedInputs = ({ survey }: Lowering): Use[] =>
  survey.widest(inputsIn(survey.all).filter(({ relation }) => !isDeferred(survey, relation)));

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

/** Effects on each fact that a use can be of, but for those that one of `others` can be of. */
const forEachBut = (place: Place, use: Use, others: readonly Use[], effects: (args: Operand[]) => Effect[]): Effect[] =>
  throughout(place, templateOf(use), (args) => when(not(isAmong(place.lowering, others, args)), effects(args)));

export function chooseInputs(lowering: Lowering): Effect[] {
  const place = placeIn(lowering, 'start.', false);
  return watchedInputs(lowering).flatMap((use) =>
    forEachBut(place, use, lowering.survey.of(use, 'initial'), (args) =>
      choose(place, { relation: use.relation, args }),
    ),
  );
}

/** No input changes while a process that reads it is busy, so a test and the step that it guards see one value. */
function whenUnread(place: Place, use: Use, effects: (args: Operand[]) => Effect[]): Effect[] {
  const { lowering } = place;
  const readers = new Set(inputsIn(lowering.survey.of(use)).map(({ site }) => site.process));
  const isBusy = or([...readers].map((process) => foretell(lowering, busyName(process))));
  return when(not(isBusy), forEachBut(place, use, lowering.survey.of(use, 'add', 'remove'), effects));
}

/** The deferred inputs of a process may have changed: it has waited, was triggered, or goes round a loop. */
export function drift(place: Place): Effect[] {
  const { lowering, site } = place;
  const { survey } = lowering;
  const changing = inputsIn(survey.inProcess(site.process)).filter(
    (use) => survey.isChanging(use) && !survey.isAsked(use) && isDeferred(survey, use.relation),
  );
  return survey.widest(changing).flatMap((use) => {
    const { relation } = use;
    const blank = relation.value ? blankOf(lowering, relation.value) : FALSE;
    return whenUnread(place, use, (args) => [
      assign(variableOf(lowering, relation), termsOf(args), blank),
      assign(flag(lowering, relation, 'present'), termsOf(args), FALSE),
    ]);
  });
}

/** A wait for some inputs ends when the world has changed them. */
export const changeAwaited = (place: Place, uses: readonly Use[]): Effect[] =>
  uses
    .filter((use) => place.lowering.survey.isChanging(use) && !isDeferred(place.lowering.survey, use.relation))
    .flatMap((use) => whenUnread(place, use, (args) => choose(place, { relation: use.relation, args })));

/** The environment's steps. One may keep the value, so fairness forces no change. */
export function changes(lowering: Lowering): Transition[] {
  const { survey } = lowering;
  return watchedInputs(lowering)
    .filter((use) => survey.isChanging(use))
    .map((use) => {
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
