// What Aslantest's prompt keeps from one command to the next.
import type { Verdict } from '../../machine/verdict.js';
import { counted } from '../../source/counted.js';
import { InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import type { Call, Run } from '../../symbolic/paths.js';
import { Reader } from '../../symbolic/reader.js';
import type { Describer } from '../../views/symbolic/describe.js';
import { indented, showDeadEnds, showHeading, showMoment, showValues } from '../../views/symbolic/terminal.js';
import type { Paint } from '../../views/terminal/style.js';
import { blame } from '../failure.js';
import type { Line } from './input.js';
import type { Subject, SymbolicOptions } from './subject.js';

/** All that `save` keeps. */
export interface Snapshot {
  readonly run: Run;
  /** Without one, the run starts from the initial states. */
  readonly start?: Line;
  /** The rest of a sequence that is paused. */
  readonly pending: readonly Call[];
}

export class Session {
  readonly flags = { simplify: true, verbose: false, autosave: false };
  readonly saved = new Map<string, Snapshot>();
  readonly verdicts: Verdict[] = [];
  /** It is read when it is checked, since it may name constants that the sequence is yet to bring in. */
  result: Line | undefined;
  /** A person is better served by the state they had than by one with no path. A script goes on to its verdict, `vacuous`. */
  readonly isForgiving: boolean;
  private snapshots: Snapshot[] = [];

  constructor(
    public subject: Subject,
    readonly options: SymbolicOptions,
    readonly paint: Paint,
    readonly say: (lines: readonly string[]) => void,
  ) {
    this.isForgiving = options.script === undefined;
    this.load(subject);
  }

  get now(): Snapshot {
    return this.snapshots.at(-1) as Snapshot;
  }

  get describer(): Describer {
    return this.subject.describe(this.now.run);
  }

  /** States saved under another specification would mean nothing under this one. */
  load(subject: Subject): void {
    subject.executor.simplifies = this.flags.simplify;
    this.snapshots = [{ run: subject.executor.initial(), pending: [] }];
    this.subject = subject;
    this.saved.clear();
  }

  moveTo(snapshot: Snapshot): void {
    this.snapshots.push({ ...snapshot, run: this.subject.executor.declaring(snapshot.run) });
  }

  undo(): void {
    if (this.snapshots.length === 1) throw new InputError('there is nothing to undo');
    this.snapshots.pop();
    this.subject.executor.declaring(this.now.run);
  }

  /** Does something whole, as one step for `undo`, or not at all. */
  async atomically(action: () => Promise<void> | void): Promise<void> {
    const [snapshots, { length }] = [this.snapshots, this.snapshots];
    try {
      await action();
      if (snapshots === this.snapshots && snapshots.length > length)
        snapshots.splice(length, snapshots.length - length - 1);
    } catch (error) {
      if (snapshots === this.snapshots) snapshots.splice(length);
      this.subject.executor.declaring(this.now.run);
      throw error;
    }
  }

  /** Reads the user's text, and gives back the constants that were new in it. A start knows none of the earlier ones. */
  read<Result>(line: Line, how: (reader: Reader) => Result, afresh = false) {
    const { machine, notation, executor } = this.subject;
    const symbols = executor.evaluator.symbols.all.filter(({ name }) => name.includes('$'));
    const reader = new Reader(machine, notation, afresh ? [] : [...symbols, ...this.now.run.constants]);
    try {
      return { value: how(reader), constants: reader.declared };
    } catch (error) {
      throw blame(line.file, error);
    }
  }

  /** The run, with the constants of something that was read. */
  declare(constants: Run['constants']): Run {
    this.announce(constants);
    return this.subject.executor.declaring(this.now.run, constants);
  }

  begin(start?: Line): void {
    const { executor } = this.subject;
    const read = start && this.read(start, (reader) => reader.start(start), true);
    const run = read ? executor.start(read.value, read.constants) : executor.initial();
    if (run.paths.length === 0 && this.isForgiving)
      throw new InputError('the start is contradictory: no state meets it');
    this.announce(run.constants);
    this.moveTo({ run, start, pending: [] });
    if (run.paths.length === 0)
      this.say([`${this.paint('warning', 'The start is contradictory')}: no state meets it.`]);
  }

  /** Takes the next transition of the sequence, or all that are left. */
  proceed(pauses: boolean): void {
    do this.take();
    while (!pauses && this.now.pending.length > 0);
    const [next] = this.now.pending;
    if (next) this.say([`Paused before ${inert(next.name)}; type go.`]);
  }

  save(name: string): void {
    this.saved.set(name, this.now);
    this.say([`Saved as ${inert(name)}.`]);
  }

  unusedName(prefix: string): string {
    let number = 1;
    while (this.saved.has(`${prefix}${number}`)) number++;
    return `${prefix}${number}`;
  }

  private announce(constants: Run['constants']): void {
    this.say(this.describer.constants(constants).map((constant) => `declaring new constant ${inert(constant)}`));
  }

  private take(): void {
    const { paint, flags, now: before } = this;
    const [call, ...pending] = before.pending as [Call, ...Call[]];
    const run = this.subject.executor.step(before.run, call);
    if (run.paths.length === 0 && this.isForgiving)
      throw new InputError(
        `\`${call.name}\` cannot run here on any path`,
        undefined,
        `\`display ${call.name}\` shows its conditions, and \`vars\` the state.`,
      );
    this.moveTo({ ...before, run, pending });
    const { describer } = this;
    const lines = run.paths.flatMap((path, i) => {
      const [first, ...warnings] = showMoment(describer, describer.moment(path), paint);
      return [
        `${run.paths.length > 1 ? `[${i + 1}] ` : ''}${first}`,
        ...warnings,
        ...(flags.verbose ? indented(showValues(describer, path, paint), 4) : []),
      ];
    });
    const isNews = run.paths.length > Math.max(1, before.run.paths.length);
    this.say([
      ...lines,
      ...showDeadEnds(describer, paint, before.run.deadEnds.length),
      ...(isNews ? [paint('dim', `Following ${counted(run.paths.length, 'path')}; \`pick N\` keeps one.`)] : []),
    ]);
    if (flags.autosave) this.save(this.unusedName('auto'));
  }

  /** Something about each path, under its heading if there are several. */
  forEachPath(show: (path: Run['paths'][number]) => readonly string[]): void {
    const { describer, paint } = this;
    const { paths } = describer.run;
    if (paths.length === 0) this.say(['There is no path.']);
    for (const path of paths)
      this.say([...(paths.length > 1 ? [showHeading(describer, path, paint)] : []), ...indented(show(path))]);
  }
}
