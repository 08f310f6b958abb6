// Concrete values that take a path, as the states of a trace.
import { tuples } from '../machine/concrete/layout.js';
import type { Term, Variable } from '../machine/machine.js';
import { type Datum, type Observation, showAction, type Value } from '../machine/system.js';
import { literal, read } from '../machine/terms.js';
import type { TraceStep } from '../machine/verdict.js';
import type { Answer, Model } from '../solver/solver.js';
import { at, placesOf, type SymbolicState } from './execution/state.js';
import type { Executor } from './executor.js';
import { ancestryOf, factsOf, type Path, startOf, stepsOf } from './paths.js';
import { pointsOf } from './values.js';

export interface Witness {
  /** The values of the user's own constants. */
  readonly constants: Readonly<Record<string, Value>>;
  readonly initial: Observation;
  readonly trace: readonly TraceStep[];
}

/** A function of numbers is shown at those that any of the states singles out, and at those that the model does. */
function observer(
  { evaluator, machine }: Executor,
  model: Model,
  states: readonly SymbolicState[],
): (state: SymbolicState) => Observation {
  const { rewriter, symbols } = evaluator;
  const domainOf = (variable: Variable): (readonly Value[])[] => {
    const points = states.flatMap((state) => pointsOf(variable, state.get(variable.name) ?? read(variable.name)));
    const columns = variable.args.map((sort, i) => [
      ...new Set([...points.map((args) => model.value(args[i] as Term)), ...model.members(sort)]),
    ]);
    return [...tuples(columns)];
  };
  const shown = machine.variables
    .filter(({ role }) => role !== 'control')
    .map((variable) => ({ variable, domain: domainOf(variable) }));
  const datum = (state: SymbolicState, variable: Variable, domain: readonly (readonly Value[])[]): Datum => {
    const { name, args, sort, presence } = variable;
    const valueAt = (of: string, tuple: readonly Value[]): Value =>
      model.value(
        at(
          rewriter,
          state.get(of) ?? read(of, placesOf(variable)),
          tuple.map((value, i) => literal(value, symbols.sorts.root(args[i] as string))),
        ),
      );
    if (sort === 'Bool' && args.length > 0 && presence === undefined)
      return domain
        .filter((tuple) => valueAt(name, tuple))
        .map((tuple) => (args.length === 1 ? (tuple[0] as Value) : tuple));
    const defined = domain.filter((tuple) => presence === undefined || valueAt(presence, tuple));
    const table = (rows: typeof domain, column: number): Datum => {
      if (column === args.length) return rows[0] ? valueAt(name, rows[0]) : null;
      const keys = [...new Set(rows.map((row) => row[column]))];
      return Object.fromEntries(
        keys.map((key) => [
          key,
          table(
            rows.filter((row) => row[column] === key),
            column + 1,
          ),
        ]),
      );
    };
    return table(defined, 0);
  };
  return (state) =>
    Object.fromEntries(shown.map(({ variable, domain }) => [variable.name, datum(state, variable, domain)]));
}

/** Values that take the path and make a claim true at its end. */
export function witnessOf(
  executor: Executor,
  path: Path,
  claim: Term,
  constants: readonly Variable[] = [],
): Answer<Witness> {
  const [states, steps] = [ancestryOf(path).map(({ state }) => state), stepsOf(path)];
  const fixed = [...executor.machine.variables.filter(({ role }) => role === 'constant'), ...constants];
  const shown = [
    ...states.flatMap((state) => [...state.values()]),
    ...steps.flatMap(({ event }) => event.args),
    ...fixed.map((constant) => read(constant.name, placesOf(constant))),
  ];
  return executor.prover.example([...factsOf(path), claim], shown, (model) => {
    const values = Object.fromEntries(constants.map(({ name }) => [name, model.value(read(name))]));
    const actions = steps.map(({ event }) =>
      showAction({ name: event.transition.name, args: event.args.map((arg) => model.value(arg)) }),
    );
    const observe = observer(executor, model, states);
    return {
      constants: values,
      initial: observe(startOf(path)),
      trace: steps.map(({ event: { transition }, state }, i) => ({
        action: actions[i] as string,
        state: observe(state),
        ...(transition.span && { span: transition.span }),
      })),
    };
  });
}
