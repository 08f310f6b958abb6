// Starting a run of a process. Each run has its own inputs, though a text calls them by the same names every time.
import { isKindOf } from '../../language/domain.js';
import type { Owner } from '../../language/flow-graph.js';
import type { Demon } from '../../language/tree.js';
import type { Effect, Term } from '../machine.js';
import { and, assign, binary, FALSE } from '../terms.js';
import { type Lowering, type Place, within } from './context.js';
import { ABSENT, flag, variableOf } from './facts.js';
import { lowerFlow } from './flow.js';
import { rechooseInputs } from './inputs.js';
import { answerEarly, forgetAnswers, watchedTests } from './open.js';
import { type Operand, termsOf } from './operand.js';
import { Process } from './process.js';
import type { Use } from './survey.js';

/** What a process gives away or destroys. */
const usedUp = (lowering: Lowering, uses: readonly Use[]): Use[] =>
  uses.filter((use) =>
    use.relation === ABSENT
      ? use.mode === 'add'
      : use.mode === 'remove' && !use.relation.declared && lowering.survey.of(use, 'require').length > 0,
  );

const isThing = ({ domain }: Lowering, { term, sort }: Operand): boolean =>
  term.kind !== 'literal' && !isKindOf(domain, sort, 'Agent');

/** Runs overlap unless they would share a named thing that each uses up, or could not be told apart. */
export function widthOf(lowering: Lowering, process: string, hasPlacemarkers: boolean): number {
  const uses = lowering.survey.inProcess(process);
  const sharesInput = usedUp(lowering, uses).some(({ args }) => !args.some((arg) => isThing(lowering, arg)));
  const keepsState = uses.some(({ mode, relation }) => relation.declared && (mode === 'add' || mode === 'remove'));
  return !sharesInput && (hasPlacemarkers || keepsState) ? lowering.scope : 1;
}

export class Runs {
  readonly process: Process;
  private readonly inputs: { readonly name: string; readonly operand: Operand }[];
  private readonly place: Place;

  /** `inputs` are the placemarkers and parameters that a run starts with. */
  constructor(place: Place, inputs: ReadonlyMap<string, Operand>, width: number) {
    this.process = new Process(place.lowering, place.site.process, width);
    this.inputs = [...inputs].map(([name, given]) => ({ name, operand: this.process.main.keep(name, given).operand }));
    this.place = within(
      place,
      this.inputs.map(({ name, operand }) => [name, operand]),
    );
  }

  lower(owner: Owner, arm: (place: Place, demon: Demon) => Effect[]): void {
    lowerFlow(this.process, this.place, owner, arm);
  }

  /** Starts a run, for which there must be room. `again`: it may not be the first. */
  start(values: ReadonlyMap<string, Operand>, again = true): Effect[] {
    const { process, place } = this;
    const { lowering } = place;
    const known = this.inputs.map(({ operand }) => operand);
    const isKnown = ({ args }: Use): boolean => args.every(({ term }) => process.isLocal(term, known));
    const { uses } = process;
    const restored = usedUp(lowering, uses)
      .filter(isKnown)
      .map(({ relation, args }) =>
        assign(
          relation === ABSENT ? variableOf(lowering, ABSENT) : flag(lowering, relation, 'denied'),
          termsOf(args),
          FALSE,
        ),
      );
    const forgotten = process.width === 1 ? forgetAnswers(place, uses.filter(isKnown), ({ args }) => [args]) : [];
    return process.start([
      ...this.inputs.flatMap(({ name, operand: { term } }) =>
        term.kind === 'read' ? [assign(term.name, term.args, (values.get(name) as Operand).term)] : [],
      ),
      ...(again ? [...restored, ...forgotten, ...rechooseInputs(place)] : []),
      ...watchedTests(place, uses.filter(isKnown)).flatMap((use) => answerEarly(place, use)),
    ]);
  }

  /** Whether no run under way is using up one of these same things. */
  isApart(values: ReadonlyMap<string, Operand>): Term {
    const { lowering } = this.place;
    const spent = usedUp(lowering, this.process.uses).flatMap(({ args }) =>
      args.filter((arg) => isThing(lowering, arg)),
    );
    const own = this.inputs.filter(({ operand }) => spent.some(({ term }) => this.process.isLocal(term, [operand])));
    if (own.length === 0 || this.process.width === 1) return and([]);
    return this.process.ofEveryRun(
      and(own.map(({ name, operand }) => binary('!=', operand.term, (values.get(name) as Operand).term))),
    );
  }
}
