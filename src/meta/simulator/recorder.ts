// The clock of a simulation, and the visits so far.
import type { Statement } from '../../language/tree.js';
import { expressionsOf } from '../../language/walk.js';
import { mentionsIn, type Site } from './referent.js';
import type { Point, Visit } from './run.js';
import { type Cause, changesSince, type Origin, type SimulatedState } from './state.js';

export class Recorder {
  readonly timeline: Visit[] = [];
  readonly endings: SimulatedState[] = [];

  constructor(private readonly reading: Pick<Site, 'domain' | 'interpretation' | 'identities'>) {}

  get now(): number {
    return this.timeline.length;
  }

  site({ scope, state }: Omit<Point, 'frame'>, tag: number): Site {
    const { domain, interpretation, identities } = this.reading;
    return { domain, interpretation, identities, scope, state, tag };
  }

  /** The cause of what the next visit writes. */
  cause(statement: Statement, { frame }: Point, how: Origin['how']): Cause {
    return { origin: { statement, time: this.now, how }, basis: frame.basis };
  }

  visit(statement: Statement, at: Point, after = at.state, details: Partial<Visit> = {}): Visit {
    const site = this.site(at, statement.id);
    const mentions = expressionsOf(statement).flatMap((expression) => mentionsIn(expression, site));
    const changes = changesSince(at.state, after);
    const moment = { time: this.now, entry: this.endings.length, frame: at.frame };
    const visit = { statement, ...moment, site, after, changes, mentions, ...details };
    this.timeline.push(visit);
    return visit;
  }
}
