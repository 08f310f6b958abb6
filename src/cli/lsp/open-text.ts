// Keeps the findings of one open text up to date: at once from the sentences near an edit, and from the whole text
// when the typing pauses.
import { setTimeout as pause } from 'node:timers/promises';
import { formalNotationOf } from '../../analyses/notation.js';
import type { Annotations } from '../../editor/annotations.js';
import { findingsAfter, isLong, near, type Version } from '../../editor/nearby.js';
import type { Finding } from '../../source/finding.js';
import { type Compilable, compilableOf, type Job } from './reader.js';

export interface Surroundings {
  /** Reads a whole text, on another thread. */
  annotate(job: Job): Promise<Annotations>;
  publish(text: string, findings: readonly Finding[]): void;
}

/** Milliseconds without an edit, after which a text is read whole. A long one has its findings meanwhile. */
const PAUSES = { short: 50, long: 500 };

export class OpenText {
  /** What the findings on show are about, if the text is long. The next edit is measured against it. */
  private shown: Version | undefined;
  /** It is the last job that `update` was given, and none once the text is closed. */
  private job: Job | undefined;
  private reading: Promise<Annotations | undefined> = Promise.resolve(undefined);
  private lastWhole: Promise<unknown> = Promise.resolve();

  constructor(private readonly surroundings: Surroundings) {}

  update(job: Job): void {
    this.job = job;
    this.reading = this.read(job);
  }

  close(): void {
    this.job = undefined;
  }

  /** Those of the text as it is now. Nothing, if it changes again before it has been read. */
  async annotations(): Promise<Annotations | undefined> {
    const { job, reading } = this;
    const annotations = await reading;
    // A save starts the reading afresh, and leaves the text as it was.
    return this.job && this.job !== job && this.job.text === job?.text ? this.annotations() : annotations;
  }

  private async read(job: Job): Promise<Annotations | undefined> {
    // Edits that came while this thread was busy go first, and overtake this one.
    await pause(0);
    if (this.job !== job) return undefined;
    const isFirst = !this.shown;
    const opened = await this.openIfLong(job);
    if (this.job !== job) return undefined;
    const isShown = opened !== undefined && this.showNearby(opened);
    await Promise.all([pause(isShown ? PAUSES.long : PAUSES.short), this.lastWhole]);
    if (this.job !== job) return undefined;
    const whole = this.surroundings.annotate(job);
    this.lastWhole = whole;
    // The first edit should not have to wait until this thread's code has warmed up.
    if (opened && isFirst) attempt(() => opened.compilePart(near({ start: 0, end: 0 }, opened.document)));
    const annotations = await whole;
    if (this.job !== job) return undefined;
    this.shown = opened && { document: opened.document, findings: annotations.findings };
    this.surroundings.publish(annotations.text, annotations.findings);
    return annotations;
  }

  private async openIfLong(job: Job): Promise<Compilable | undefined> {
    const opened = formalNotationOf(job.path) ? undefined : await compilableOf(job).catch(() => undefined);
    return opened && isLong(opened.document) ? opened : undefined;
  }

  private showNearby({ document, compilePart }: Compilable): boolean {
    const { shown } = this;
    if (!shown || shown.document.text === document.text) return false;
    const findings = attempt(() => findingsAfter(shown, document, (part) => compilePart(part).result.findings));
    if (!findings) return false;
    this.shown = { document, findings };
    this.surroundings.publish(document.text, findings);
    return true;
  }
}

/** A part may fail where the whole does not, as when a `spec` uses a type from elsewhere. The whole tells of real trouble. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
