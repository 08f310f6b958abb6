// The control state of a process: where each of its threads is, and what its placemarkers hold, for each run at a time.
import type { Binder, Effect, Term, Transition } from '../machine.js';
import { and, assign, bound, equal, forall, literal, not, or, read, subterms } from '../terms.js';
import { blankOf, control, type Lowering, Names } from './context.js';
import { each } from './facts.js';
import type { Operand } from './operand.js';
import type { Use } from './survey.js';

/** A way of getting somewhere in a process. It is filled in by the statement that starts there. */
export interface Point {
  arrive: () => Effect[];
}

export const point = (): Point => ({ arrive: () => [] });

/** The main line of a process, or a branch of a `parallel`. */
export class Thread {
  readonly children: Thread[] = [];
  private readonly locations: string[];
  private readonly variable: string;
  private readonly sort: string;
  private readonly names = new Names();

  constructor(
    private readonly process: Process,
    private readonly name: string,
    /** The thread that waits for this one, and where. */
    readonly parent?: { readonly thread: Thread; readonly location: string },
  ) {
    this.locations = [];
    this.location('idle');
    this.sort = process.lowering.objects.enumeration(`${name}.Location`, this.locations);
    this.variable = control(
      process.lowering,
      `${name}.at`,
      process.indices.map(({ sort }) => sort),
      this.sort,
    );
    parent?.thread.children.push(this);
  }

  location(label: string): string {
    this.locations.push(`${this.name}.${this.names.fresh(label)}`);
    return this.locations.at(-1) as string;
  }

  isAt(location: string, run: readonly Term[] = this.process.run): Term {
    return equal(read(this.variable, run), literal(location, this.sort));
  }

  goTo(location: string): Effect {
    return assign(this.variable, this.process.run, literal(location, this.sort));
  }

  get idle(): string {
    return this.locations[0] as string;
  }

  /** Ends it, and every thread that it waits for. */
  end(): Effect[] {
    return [this.goTo(this.idle), ...this.children.flatMap((child) => child.end())];
  }

  /** What makes way for a jump from here into another thread. */
  leaveFor(target: Thread): Effect[] {
    const line = (thread: Thread): Thread[] => [thread, ...(thread.parent ? line(thread.parent.thread) : [])];
    const shared = line(this).find((thread) => line(target).includes(thread));
    if (target === this || !shared) return [];
    const entered = line(target).slice(0, line(target).indexOf(shared));
    return [...shared.end(), ...entered.flatMap(({ parent }) => (parent ? [parent.thread.goTo(parent.location)] : []))];
  }
}

export class Process {
  /** The parameter that says which run a step belongs to, where there can be several at once. */
  readonly indices: readonly Binder[];
  readonly run: readonly Term[];
  readonly main: Thread;
  readonly entry = point();
  private readonly runs: readonly (readonly Term[])[];
  private readonly names = new Names();
  private readonly locals: Binder[] = [];
  private readonly pending: (() => Transition)[] = [];

  constructor(
    readonly lowering: Lowering,
    readonly name: string,
    readonly width: number,
  ) {
    const members = Array.from({ length: width }, (_, i) => `${name}.${i + 1}`);
    const sort = width > 1 ? lowering.objects.enumeration(`${name}.Run`, members) : undefined;
    this.indices = sort ? [{ name: `${name}.run`, sort }] : [];
    this.run = this.indices.map((index) => bound(index.name));
    this.runs = sort ? members.map((member) => [literal(member, sort)]) : [[]];
    for (const taken of ['at', 'run', 'idle', 'due', 'armed', 'raised']) this.names.fresh(taken);
    this.main = new Thread(this, name);
  }

  /** A name for one more part of its control state. */
  fresh(label: string): string {
    return `${this.name}.${this.names.fresh(label)}`;
  }

  /** A variable for a placemarker, and the effect that gives it its value. */
  keep(label: string, { term, sort }: Operand): { operand: Operand; effect: Effect } {
    const name = control(
      this.lowering,
      this.fresh(label),
      this.indices.map((index) => index.sort),
      sort,
    );
    this.locals.push({ name, sort });
    return { operand: { term: read(name, this.run), sort }, effect: assign(name, this.run, term) };
  }

  /** What the survey found in it. That pass did not yet know whether its placemarkers are kept for each run. */
  get uses(): Use[] {
    const current = (arg: Operand): Operand =>
      arg.term.kind === 'read' && arg.term.name.startsWith(`${this.name}.`)
        ? { ...arg, term: read(arg.term.name, this.run) }
        : arg;
    return this.lowering.survey.inProcess(this.name).map((use) => ({ ...use, args: use.args.map(current) }));
  }

  /** Whether a term reads nothing but its own placemarkers, or just those among `known`. */
  isLocal(term: Term, known?: readonly Operand[]): boolean {
    const isKnown = (name: string): boolean =>
      known?.some((one) => one.term.kind === 'read' && one.term.name === name) ?? name.startsWith(`${this.name}.`);
    return subterms(term).every(
      (one) =>
        one.kind === 'literal' ||
        (one.kind === 'bound' && one.name === `${this.name}.run`) ||
        (one.kind === 'read' && isKnown(one.name)),
    );
  }

  /** Ends a run. Its placemarkers go blank, so that states which differ only in what it was about are one. */
  end(): Effect[] {
    return [
      ...this.main.end(),
      ...this.locals.map(({ name, sort }) => assign(name, this.run, blankOf(this.lowering, sort))),
    ];
  }

  /** Its transitions are built last, when every point is filled in. */
  add(build: () => Transition): void {
    this.pending.push(build);
  }

  transitions(): Transition[] {
    return this.pending.map((build) => build());
  }

  get resting(): Term {
    return and(this.runs.map((run) => this.main.isAt(this.main.idle, run)));
  }

  get hasRoom(): Term {
    return or(this.runs.map((run) => this.main.isAt(this.main.idle, run)));
  }

  /** Whether something is true of every run that is under way. */
  ofEveryRun(term: Term): Term {
    return forall(this.indices, or([this.main.isAt(this.main.idle), term]));
  }

  /** Starts the first run that is free, which there must be. */
  start(effects: readonly Effect[]): Effect[] {
    const isFirst = this.runs.map((run, i) =>
      and([
        ...run.map((term, j) => equal(this.run[j] as Term, term)),
        this.main.isAt(this.main.idle, run),
        ...this.runs.slice(0, i).map((earlier) => not(this.main.isAt(this.main.idle, earlier))),
      ]),
    );
    const body = [...effects, ...this.entry.arrive()];
    return this.width > 1 ? each(this.indices, or(isFirst), body) : body;
  }
}
