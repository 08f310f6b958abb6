// A path's variables as a reader wants them: `retries(card1) = 3`, and then a line for all other arguments.

import { bindersFor } from '../aslan/check.js';
import type { Term, Variable } from '../machine/machine.js';
import { FALSE, isLiteral, read, TRUE } from '../machine/terms.js';
import { idOf, isClosed, partsOf, same } from './algebra/identity.js';
import { conjuncts, not } from './algebra/logic.js';
import { allEqual, equatedWith } from './algebra/rewriter.js';
import { at, placesOf } from './execution/state.js';
import type { Executor } from './executor.js';
import { factsOf, type Path, type Run, startOf } from './paths.js';
import { readableCondition, readableValue } from './proof/readable.js';

export interface Entry {
  readonly variable: Variable;
  /** The variable at some arguments. Where they are `_p1` and so on, at any that no earlier entry has. */
  readonly place: Term;
  readonly value: Term;
  /** It is the unknown value from the start, or the rest of a relation that started empty. */
  readonly untouched: boolean;
}

/** The arguments that a function's value singles out. */
export function pointsOf(variable: Variable, value: Term): Term[][] {
  const points = partsOf([value]).flatMap((part) =>
    [part, not(part)].flatMap((test) => {
      const args = bindersFor(variable).map((binder) =>
        conjuncts(test)
          .map((one) => equatedWith(binder, one))
          .find((arg) => arg && isClosed(arg)),
      );
      return args.length > 0 && args.every((arg) => arg !== undefined) ? [args] : [];
    }),
  );
  return [...new Map(points.map((args) => [args.map(idOf).join(), args])).values()];
}

export function reduced({ evaluator: { rewriter } }: Executor, { reductions }: Run, term: Term): Term {
  return reductions.length === 0
    ? term
    : rewriter.replace(term, (part) => reductions.find(([from]) => same(from, part))?.[1]);
}

export function entriesOf(executor: Executor, run: Run, path: Path): Entry[] {
  const { evaluator, prover, simplifies } = executor;
  const { rewriter, symbols } = evaluator;
  return [...evaluator.variables.values()]
    .filter(({ role }) => role !== 'control')
    .flatMap((variable) => {
      const entry = (args: readonly Term[], raw: Term): Entry => {
        const known = simplifies ? rewriter.assuming(raw, path.conditions) : raw;
        const simplify =
          symbols.sorts.root(variable.sort) === 'Bool' && known.kind !== 'read' ? readableCondition : readableValue;
        const value = reduced(
          executor,
          run,
          simplifies && isClosed(known) ? simplify(prover, known, factsOf(path)) : known,
        );
        const isNever = (term: Term | undefined): boolean => term !== undefined && isLiteral(term, false);
        const untouched =
          same(value, read(`${variable.name}$0`, args)) ||
          (!args.every(isClosed) && isNever(value) && isNever(startOf(path).get(variable.name)));
        return { variable, place: read(variable.name, args), value, untouched };
      };
      const places = placesOf(variable);
      const goesWithoutSaying = (part: Term): boolean =>
        part.kind === 'is' &&
        places.some(
          (place, i) => same(place, part.operand) && symbols.sorts.within(variable.args[i] as string, part.sort),
        );
      const whole = rewriter.replace(path.state.get(variable.name) as Term, (part) =>
        goesWithoutSaying(part) ? TRUE : undefined,
      );
      const points = pointsOf(variable, whole);
      const tests = points.map((args) => allEqual(places, args));
      const elsewhere = rewriter.replace(whole, (part) =>
        tests.some((test) => same(test, part)) ? FALSE : tests.some((test) => same(not(test), part)) ? TRUE : undefined,
      );
      const entries = [...points.map((args) => entry(args, at(rewriter, whole, args))), entry(places, elsewhere)];
      const presence = variable.presence === undefined ? undefined : path.state.get(variable.presence);
      return entries.filter(
        ({ place }) => !presence || place.kind !== 'read' || !isLiteral(at(rewriter, presence, place.args), false),
      );
    });
}
