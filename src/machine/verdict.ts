// What `check`, `symbolic`, `ltl` and `refine` answer. With `--format json` these fields are printed as they are.
import type { Span } from '../source/span.js';
import { type Action, type Observation, type System, showAction, type Violation } from './system.js';
import { TIME_PASSES, timeInWords } from './time.js';

export interface TraceStep {
  /** `name` or `name(arguments)`. */
  readonly action: string;
  /** The state after it. */
  readonly state: Observation;
  readonly span?: Span;
  readonly parties?: readonly string[];
  /** How long after the start it ends, as in `1 hour 20 minutes`. Only a trace in which time passes has it. */
  readonly time?: string;
}

export interface Verdict {
  readonly name: string;
  readonly verdict: 'holds' | 'fails' | 'vacuous' | 'unknown';
  /** How far the verdict reaches: proved, exhaustive within a scope, or sampled so many times. */
  readonly basis: string;
  /** The actions taken, without the initial state. */
  readonly trace?: readonly TraceStep[];
  /** The state that the trace starts from. */
  readonly initial?: Observation;
  /** What the numbers of each variable in its states measure. */
  readonly units?: Readonly<Record<string, string>>;
  /** The steps of the trace from this index on repeat for ever. At its length, the last state does. */
  readonly loop?: number;
  /** For a run: its trace ends where nothing can happen, though the process has not finished. */
  readonly stuck?: true;
  /** What is wrong, and where. */
  readonly reasons?: readonly Violation[];
  /** For a rule: the words that state it. */
  readonly sentence?: string;
  /** For a rule: what it was taken to mean, in plain words. */
  readonly reading?: string;
  /** How an English property was read. */
  readonly formula?: string;
  readonly classification?: 'valid' | 'satisfiable' | 'unsatisfiable';
}

export interface Verdicts {
  readonly format: 1;
  readonly verdicts: readonly Verdict[];
}

/** A run of a system, in its own states. */
export interface Path<State> {
  readonly start: State;
  /** Two outcomes of a step may differ only in what they break, so a step that is there to break something says what. */
  readonly steps: readonly { readonly action: Action; readonly state: State; readonly violation?: Violation }[];
}

const delayOf = ({ name, args }: Action): number => (TIME_PASSES.includes(name) ? Number(args[0]) : 0);

/** The path with each stretch of time as one step. */
export function withTimeJoined<State>({ start, steps }: Path<State>): Path<State> {
  const joined: Path<State>['steps'][number][] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const isMoreTime = last && delayOf(last.action) > 0 && delayOf(step.action) > 0;
    if (isMoreTime)
      joined.splice(-1, 1, {
        ...step,
        action: { ...step.action, args: [delayOf(last.action) + delayOf(step.action)] },
      });
    else joined.push(step);
  }
  return { start, steps: joined };
}

/** A path as the fields of a verdict. */
export function traceOf<State>(
  system: System<State>,
  path: Path<State>,
): { initial: Observation; trace: TraceStep[] } & Pick<Verdict, 'units'> {
  const { units = {} } = system;
  const clock = path.steps.find(({ action }) => delayOf(action) > 0)?.action.name;
  let now = 0;
  const trace = path.steps.map(({ action, state }) => {
    now += delayOf(action);
    return {
      action: showAction(action),
      state: system.observe(state),
      ...(action.span && { span: action.span }),
      ...(action.parties && { parties: action.parties }),
      ...(clock && { time: timeInWords(clock, now) }),
    };
  });
  return { initial: system.observe(path.start), trace, ...(Object.keys(units).length > 0 && { units }) };
}
