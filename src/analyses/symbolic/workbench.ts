// What Aslantest's prompt keeps from one command to the next: the run so far, the way back, and the saved states.
import type { Verdict } from '../../machine/verdict.js';
import { blaming, InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import type { Call, Run } from '../../symbolic/paths.js';
import { PredicateReader } from '../../symbolic/reader.js';
import type { Subject } from './subject.js';

/** Something that the user wrote, at the prompt or in a script. */
export interface Line {
  readonly file: string;
  readonly text: string;
  readonly span: Span;
  /** What stands at the span, with its comments blanked. */
  readonly words: string;
}

/** All that `save` keeps. */
export interface Snapshot {
  readonly run: Run;
  /** Without one, the run starts from the initial states. */
  readonly start?: Line;
  /** The rest of a sequence that is paused. */
  readonly pending: readonly Call[];
}

export class Workbench<Opened extends Subject> {
  readonly saved = new Map<string, Snapshot>();
  readonly verdicts: Verdict[] = [];
  /** It is read when it is checked, since it may name constants that the sequence is yet to bring in. */
  result: Line | undefined;
  private snapshots: Snapshot[] = [];

  constructor(
    public subject: Opened,
    /** A person is better served by the state they had than by one with no path. A script goes on to its verdict, `vacuous`. */
    readonly isForgiving: boolean,
  ) {
    this.load(subject);
  }

  get now(): Snapshot {
    return this.snapshots.at(-1) as Snapshot;
  }

  /** States saved under another specification would mean nothing under this one. */
  load(subject: Opened): void {
    subject.executor.simplifies = this.subject.executor.simplifies;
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
  read<Result>(line: Line, how: (reader: PredicateReader) => Result, afresh = false) {
    const { machine, notation, executor } = this.subject;
    const symbols = executor.evaluator.symbols.all.filter(({ name }) => name.includes('$'));
    const reader = new PredicateReader(machine, notation, afresh ? [] : [...symbols, ...this.now.run.constants]);
    return { value: blaming(line.file, () => how(reader)), constants: reader.declared };
  }

  /** Begins a new run, from the states that meet a predicate or else from the initial ones. */
  restart(start?: Line): Run {
    const { executor } = this.subject;
    const read = start && this.read(start, (reader) => reader.start(start), true);
    const run = read ? executor.start(read.value, read.constants) : executor.initial();
    if (run.paths.length === 0 && this.isForgiving)
      throw new InputError('the start is contradictory: no state meets it');
    this.moveTo({ run, start, pending: [] });
    return run;
  }

  /** Takes the first of the pending transitions. */
  advance(): Run {
    const before = this.now;
    const [call, ...pending] = before.pending as [Call, ...Call[]];
    const run = this.subject.executor.step(before.run, call);
    if (run.paths.length === 0 && this.isForgiving)
      throw new InputError(
        `\`${call.name}\` cannot run here on any path`,
        undefined,
        `\`display ${call.name}\` shows its conditions, and \`vars\` the state.`,
      );
    this.moveTo({ ...before, run, pending });
    return run;
  }

  unusedName(prefix: string): string {
    let number = 1;
    while (this.saved.has(`${prefix}${number}`)) number++;
    return `${prefix}${number}`;
  }
}
