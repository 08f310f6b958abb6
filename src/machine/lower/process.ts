// The control state of a process: where each of its threads is, and what its placemarkers hold, for each run at a time.
import type { Binder, Effect, Sort, Term, Transition } from '../machine.js';
import {
  and,
  assign,
  bound,
  equal,
  exists,
  FALSE,
  forall,
  literal,
  not,
  number,
  or,
  read,
  subterms,
  TRUE,
} from '../terms.js';
import { blankOf, control, type Lowering, Names } from './context.js';
import { each } from './facts.js';
import type { Operand } from './operand.js';
import type { Use } from './survey.js';

/** A way of getting somewhere in a process. It is filled in by the statement that starts there. */
export interface Point {
  arrive: () => Effect[];
}

export const point = (): Point => ({ arrive: () => [] });

/** What goes on at a location where the world may move on. At any other, the thread is *busy*. */
export interface Pause {
  /** It can go on at once, so no time may pass. */
  readonly isUrgent: Term;
  /** It may go on at any moment. */
  readonly isFree?: Term;
  /** It waits for an input, so to wait for ever is no deadlock. */
  readonly isExcused?: boolean;
}

/** A variable with a value for each thread. */
export interface Slot {
  readonly value: Term;
  set(value: Term): Effect;
}

/** The main line of a process, a branch of a `parallel`, or with `members` one thread for each of their values. */
export class Thread {
  /** The parameters that say which one of its kind a step belongs to. */
  readonly indices: readonly Binder[];
  readonly index: readonly Term[];
  /** The one of several whose steps these are. */
  readonly who: readonly Term[] | undefined;
  private readonly children: Thread[] = [];
  private readonly locations: string[] = [];
  private readonly pauses = new Map<string, Pause>();
  private readonly timers = new Map<string, Slot>();
  /** What is undone when it ends. */
  private readonly resets: Effect[] = [];
  private readonly variable: string;
  private readonly sort: string;
  private readonly names = new Names();

  constructor(
    private readonly process: Process,
    private readonly name: string,
    parent?: Thread,
    private readonly members: readonly Binder[] = [],
  ) {
    this.indices = [...(parent ?? process).indices, ...members];
    this.index = this.indices.map((index) => bound(index.name));
    this.who = members[0] ? [bound(members[0].name)] : parent?.who;
    this.location('idle');
    this.sort = process.lowering.objects.enumeration(`${name}.Location`, this.locations);
    this.variable = this.declare(`${name}.at`, this.sort);
    parent?.children.push(this);
  }

  location(label: string, pause?: Pause): string {
    const location = `${this.name}.${this.names.fresh(label)}`;
    this.locations.push(location);
    if (pause) this.pauses.set(location, pause);
    return location;
  }

  isAt(location: string, index: readonly Term[] = this.index): Term {
    return equal(read(this.variable, index), literal(location, this.sort));
  }

  goTo(location: string): Effect {
    return assign(this.variable, this.index, literal(location, this.sort));
  }

  get idle(): string {
    return this.locations[0] as string;
  }

  /** Whether it has ended, for all its members. */
  get isOver(): Term {
    return forall(this.members, this.isAt(this.idle));
  }

  /** Ends it for one member. */
  leave(): Effect[] {
    return [this.goTo(this.idle), ...this.resets];
  }

  /** Ends it for all its members, with every thread that it waits for. */
  end(): Effect[] {
    return each(this.members, TRUE, [...this.leave(), ...this.children.flatMap((child) => child.end())]);
  }

  /** A variable that goes blank when it ends, so that states which differ only in what it was about are one. */
  slot(label: string, sort: Sort, blank: Term = blankOf(this.process.lowering, sort)): Slot {
    // The survey takes a name that begins with the process's for one that the whole run shares.
    const isShared = this.indices.length === this.process.indices.length;
    const name = this.declare(`${isShared ? '' : 'each.'}${this.process.fresh(label)}`, sort);
    this.resets.push(assign(name, this.index, blank));
    return { value: read(name, this.index), set: (value) => assign(name, this.index, value) };
  }

  /** A variable for a placemarker, and the effect that gives it its value. */
  keep(label: string, { term, sort }: Operand): { operand: Operand; effect: Effect } {
    const { value, set } = this.slot(label, sort);
    return { operand: { term: value, sort }, effect: set(term) };
  }

  /** It waits for one thing at a time, so all its statements share these. */
  timer(label: 'soonest' | 'latest'): Slot {
    const timer = this.timers.get(label) ?? this.slot(label, 'Int', number(0));
    this.timers.set(label, timer);
    if (timer.value.kind === 'read')
      this.process.lowering.clock.timer(
        timer.value.name,
        this.indices.map(({ sort }) => sort),
      );
    return timer;
  }

  /** Whether it or a thread under it is at a pause of which `ask` is true, or is busy where `busy` counts. */
  some(ask: (pause: Pause) => Term | undefined, busy = false): Term {
    const isBusy = and([this.idle, ...this.pauses.keys()].map((location) => not(this.isAt(location))));
    const paused = [...this.pauses].map(([location, pause]) => and([this.isAt(location), ask(pause) ?? FALSE]));
    return or([
      exists(this.indices, or([busy ? isBusy : FALSE, ...paused])),
      ...this.children.map((child) => child.some(ask, busy)),
    ]);
  }

  private declare(name: string, sort: Sort): string {
    return control(
      this.process.lowering,
      name,
      this.indices.map((index) => index.sort),
      sort,
    );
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
    for (const taken of ['at', 'run', 'idle', 'due', 'armed', 'raised', 'seen', 'busy']) this.names.fresh(taken);
    this.main = new Thread(this, name);
  }

  /** A name for one more part of its control state. */
  fresh(label: string): string {
    return `${this.name}.${this.names.fresh(label)}`;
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

  get isBusy(): Term {
    return this.main.some(() => FALSE, true);
  }

  get isUrgent(): Term {
    return this.main.some(({ isUrgent }) => isUrgent, true);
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
