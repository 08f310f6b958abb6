// The state of Aslantest's prompt, and what is said each time that it changes.

import type { Line } from '../../analyses/symbolic/workbench.js';
import { Workbench } from '../../analyses/symbolic/workbench.js';
import { counted } from '../../source/counted.js';
import { inert } from '../../source/inert.js';
import type { Run } from '../../symbolic/paths.js';
import type { Describer } from '../../views/symbolic/describe.js';
import { indented, showDeadEnds, showHeading, showStep, showValues } from '../../views/symbolic/terminal.js';
import type { Paint } from '../../views/terminal/style.js';
import type { Subject, SymbolicOptions } from './subject.js';

export class Session extends Workbench<Subject> {
  readonly flags = { simplify: true, verbose: false, autosave: false };

  constructor(
    subject: Subject,
    readonly options: SymbolicOptions,
    readonly paint: Paint,
    readonly say: (lines: readonly string[]) => void,
  ) {
    super(subject, options.script === undefined);
  }

  get describer(): Describer {
    return this.subject.describe(this.now.run);
  }

  /** The run, with the constants of something that was read. */
  declare(constants: Run['constants']): Run {
    this.announce(constants);
    return this.subject.executor.declaring(this.now.run, constants);
  }

  begin(start?: Line): void {
    const { constants, paths } = this.restart(start);
    this.announce(constants);
    if (paths.length === 0) this.say([`${this.paint('warning', 'The start is contradictory')}: no state meets it.`]);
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

  private announce(constants: Run['constants']): void {
    this.say(this.describer.constants(constants).map((constant) => `declaring new constant ${inert(constant)}`));
  }

  private take(): void {
    const { paint, flags, now: before } = this;
    const run = this.advance();
    const { describer } = this;
    const lines = run.paths.flatMap((path, i) => {
      const [first, ...warnings] = showStep(describer, describer.moment(path), paint);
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
