// Model checking: whether every fair run of a system meets a property. A run that stops stays in its last state.
import type { Proposition } from '../../machine/spec.js';
import type { Reduction, System, Violation } from '../../machine/system.js';
import { type Path, traceOf, type Verdict } from '../../machine/verdict.js';
import type { Span } from '../../source/span.js';
import { breachOf } from '../breach.js';
import { evaluator } from '../evaluate.js';
import { atomsOf, type Formula, mapAtoms, not } from '../formula.js';
import { triggersOf } from '../triggers.js';
import type { Fairness } from './cycles.js';
import { findRun, positionsOf, type Run } from './runs.js';
import { Space } from './space.js';

/** One choice of objects for a property's placemarkers. */
export interface Instance<State, Atom> {
  /** Such as `order = order1`. */
  readonly label?: string;
  meaning(atom: Atom): Proposition<State>;
}

export interface Property<State, Atom> {
  readonly name: string;
  readonly formula: Formula<Atom>;
  /** It must hold of each. A formula without placemarkers has one. */
  readonly instances: readonly Instance<State, Atom>[];
  /** A part of the formula, for a message: `printFormula`, or `printProperty`. */
  show(part: Formula<Atom>): string;
  readonly span?: Span;
}

export interface Options<State> {
  /** The most states to keep. */
  readonly states?: number;
  /** How far a search that ends reaches, such as `exhaustive within scope 2`. */
  readonly basis?: string;
  readonly fairness?: Fairness;
  /** It must keep the properties that are checked, and the fairness. */
  readonly reduce?: Reduction<State>;
  /** Tells a path of the system as the user knows it. */
  readonly tell?: (path: Path<State>) => ReturnType<typeof traceOf>;
}

const MOST_STATES = 2_000_000;

/** An instance that asks for the meaning of each atom once. */
function withCachedAtoms<State, Atom>(instance: Instance<State, Atom>, formula: Formula<Atom>): Instance<State, Atom> {
  const meanings = new Map(atomsOf(formula).map((atom) => [atom, instance.meaning(atom)]));
  return { ...instance, meaning: (atom) => meanings.get(atom) as Proposition<State> };
}

function explain<State, Atom>(
  { formula, show }: Property<State, Atom>,
  { label, meaning }: Instance<State, Atom>,
  run: Run<State>,
): string {
  const positions = positionsOf(run);
  const values = evaluator(positions, ({ state, action }, atom: Atom) => meaning(atom)(state, action));
  const breach = breachOf(formula, positions, values);
  const when = (position: number): string =>
    position === 0 ? 'at the start' : position > run.steps.length ? 'after the last step' : `after step ${position}`;
  const cause = breach.causes.at(-1);
  const fault = breach.forever
    ? `\`${show(breach.formula)}\` is false ${when(breach.position)}, and for ever from then on`
    : `\`${show(breach.formula)}\` is false ${when(breach.position)}`;
  const story = cause ? `\`${show(cause.formula)}\` is true ${when(cause.position)}, but ${fault}` : fault;
  return label ? `with ${label}, ${story}` : story;
}

/** Checks any number of properties of one system, whose states it explores once. */
export class ModelChecker<State> {
  private readonly space: Space<State>;
  private readonly fairness: Fairness;
  private readonly basis: string;
  private readonly tell: NonNullable<Options<State>['tell']>;

  constructor(system: System<State>, options: Options<State> = {}) {
    const { states = MOST_STATES, fairness = 'weak', basis = 'exhaustive' } = options;
    this.space = new Space(system, states, options.reduce);
    this.tell = options.tell ?? ((path) => traceOf(system, path));
    this.fairness = fairness;
    this.basis = `${basis}, with ${fairness === 'none' ? 'no' : fairness} fairness`;
  }

  check<Atom>(property: Property<State, Atom>): Verdict {
    const { name, formula, span, show } = property;
    const instances = property.instances.map((instance) => withCachedAtoms(instance, formula));
    const { basis } = this;
    const because = (message: string): Violation[] => [{ name, message, ...(span && { span }) }];
    const searches = instances.map((instance) => ({ instance, ...this.refute(formula, instance) }));
    const [failure] = searches
      .flatMap(({ instance, run }) => (run ? [{ instance, run }] : []))
      .sort((a, b) => a.run.steps.length - b.run.steps.length);
    if (failure) {
      const { start, steps, loop } = failure.run;
      // What an input is in the last state of a loop may show only on the next time round.
      const twice = [...steps, ...steps.slice(loop ?? steps.length)];
      const told = this.tell({
        start: start.state,
        steps: twice.map(({ action, to }) => ({ action, state: to.state })),
      });
      const reasons = because(explain(property, failure.instance, failure.run));
      const trace = { ...told, trace: told.trace.slice(0, steps.length) };
      return { name, verdict: 'fails', basis, ...trace, ...(loop !== undefined && { loop }), reasons };
    }
    const limit = searches.find(({ limit }) => limit)?.limit;
    if (limit) return { name, verdict: 'unknown', basis: limit.message };
    if (instances.length === 0)
      return { name, verdict: 'vacuous', basis, reasons: because('there is nothing of the kind that it speaks of') };
    const unused = triggersOf(formula).find(({ idle }) => instances.every((instance) => this.proves(idle, instance)));
    if (!unused) return { name, verdict: 'holds', basis };
    const reasons = because(`its trigger \`${show(unused.condition)}\` never occurs`);
    return { name, verdict: 'vacuous', basis, reasons };
  }

  private refute<Atom>(formula: Formula<Atom>, { meaning }: Instance<State, Atom>): ReturnType<typeof findRun<State>> {
    return findRun(this.space, not(mapAtoms(formula, meaning)), this.fairness);
  }

  private proves<Atom>(formula: Formula<Atom>, instance: Instance<State, Atom>): boolean {
    const { run, limit } = this.refute(formula, instance);
    return !run && !limit;
  }
}
