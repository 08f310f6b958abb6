import { Map as PersistentMap } from 'immutable';
import type { Domain } from '../../language/domain.js';
import { type FlowNode, flowOf, type Primitive } from '../../language/flow-graph.js';
import { placemarkersIn } from '../../language/scope.js';
import type { Await, Body, Demon, Expression, Procedure, Program } from '../../language/tree.js';
import { expressionsOf, statementsIn } from '../../language/walk.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import type { Value } from '../../store/values.js';
import { type Basis, UNCONDITIONAL, union } from '../basis.js';
import { bind, identitiesIn, makeHappen, suppose, withInputs } from './access.js';
import { guardOf, join } from './branches.js';
import { claimOf, truthIn } from './claim.js';
import { triggersOf, type Watch, watchFor } from './demons.js';
import { forget } from './effects.js';
import { effectOf } from './primitives.js';
import { Recorder } from './recorder.js';
import { type Interpretation, mentionsIn, referentOf } from './referent.js';
import type { ControlFrame, Point, Run, Visit } from './run.js';
import { EMPTY, type SimulatedState } from './state.js';
import { FlowSimulator, MOST_RUNS, type Processes } from './walk.js';

export interface SimulationInput {
  readonly program: Program;
  readonly domain: Domain;
  /** Whether nothing in the program or the domain ever asks about such facts. */
  readonly isUntested: SimulatedState['isUntested'];
}

const FIRST_FRAME: ControlFrame = { since: 0, branchedAt: 0, loops: [], active: [], basis: UNCONDITIONAL };

class Simulator implements Processes {
  /** Each symbolic object that turned out to be another, with that other. */
  readonly discovered: [Value, Value][] = [];
  private readonly invoked = new Set<Procedure | Demon>();
  private readonly demons = new Map<Demon, Basis>();
  private readonly runs = new Map<object, number>();
  private readonly retrials = new Map<object, number>();
  private readonly watches: Watch[];
  private readonly start: Point;
  /** The demons of the top level, under the relations that they watch. */
  private readonly standing: ReadonlyMap<string, readonly Watch[]>;
  /** The demons that the current entry point has set. */
  private local: Watch[] = [];

  constructor(
    private readonly subject: SimulationInput,
    private readonly recorder: Recorder,
  ) {
    this.start = { state: { ...EMPTY, isUntested: subject.isUntested }, scope: PersistentMap(), frame: FIRST_FRAME };
    const demons = subject.program.declarations.filter((one) => one.kind === 'whenever');
    this.watches = demons.map((demon) => watchFor(demon, recorder.site(this.start, demon.id)));
    this.standing = groupBy(this.watches, ({ atoms }) => atoms.map(({ name }) => name));
    for (const demon of demons) this.demons.set(demon, UNCONDITIONAL);
  }

  /** Entry points come first, and then, each from an empty store, whatever they did not reach. */
  run(): Run {
    const { timeline, endings } = this.recorder;
    const alone = (play: () => SimulatedState): void => {
      this.local = [];
      endings.push(play());
    };
    const procedures = this.subject.program.declarations.filter((one) => one.kind === 'procedure');
    for (const one of procedures) if (!one.onCall) alone(() => this.enter(one, [], this.start));
    for (const one of procedures) if (!this.runs.has(one.body)) alone(() => this.enter(one, [], this.start));
    for (const watch of this.watches) if (!this.runs.has(watch.demon.body)) alone(() => this.raiseFromOutside(watch));
    const visits = timeline.filter(({ frame }) => !frame.retrial);
    return { timeline, visits, endings, invoked: this.invoked, demons: this.demons };
  }

  runsLeft(body: object, { retrial }: ControlFrame): number {
    const counts = retrial ? this.retrials : this.runs;
    const runs = counts.get(body) ?? 0;
    counts.set(body, runs + 1);
    return MOST_RUNS - runs;
  }

  setWatch(demon: Demon, at: Point): void {
    if (at.frame.retrial) return;
    const watch = watchFor(demon, this.recorder.site(at, demon.id));
    this.local = [...this.local.filter((other) => other.demon !== demon), watch];
    if (this.demons.has(demon)) return;
    this.demons.set(demon, UNCONDITIONAL);
    this.watches.push(watch);
  }

  act(statement: Primitive | Await, before: Point): Point {
    const { recorder } = this;
    const done = recorder.cause(statement, before, 'done');
    const { state, scope = before.scope, step } = effectOf(statement, recorder.site(before, statement.id), done);
    const visit = recorder.visit(statement, { ...before, scope }, state, step && { step });
    if (!before.frame.retrial) this.discovered.push(...identitiesIn(visit.site, state, visit.changes));
    const at = { ...before, scope, state: this.raiseDemons(visit) };
    const procedure = statement.kind === 'call' && this.subject.domain.procedures.get(statement.name);
    if (!procedure) return at;
    if (!at.frame.active.includes(procedure)) this.invoked.add(procedure);
    return { ...at, state: this.enter(procedure, statement.args, at, statement.id) };
  }

  /** The state after the demons that a visit raises have run, in the order of the text. */
  private raiseDemons({ changes, after, frame, time }: Visit): SimulatedState {
    const standing = new Set(changes.flatMap(({ fact }) => this.standing.get(fact.relation) ?? []));
    const watching = [...standing, ...this.local].filter(({ demon }) => !frame.active.includes(demon));
    let state = after;
    for (const watch of watching.sort((a, b) => a.demon.span.start - b.demon.span.start)) {
      const { demon } = watch;
      const { matches, basis } = triggersOf(this.subject.domain, after, watch, changes, time);
      if (!frame.retrial) this.demons.set(demon, union([this.demons.get(demon) ?? UNCONDITIONAL, basis]));
      state = { ...state, basis: union([state.basis, basis]) };
      for (const bindings of matches) {
        if (!frame.retrial) this.invoked.add(demon);
        state = this.react(demon, { state, frame, scope: bind(watch.scope, demon.pattern, bindings, basis) });
      }
    }
    return state;
  }

  /** A demon is a process of its own, so a `stop` in it ends no other. One whose guard is unknown is a branch. */
  private react(demon: Demon, at: Point): SimulatedState {
    const site = this.recorder.site(at, demon.id);
    const claim = demon.guard && claimOf(demon.guard, site);
    const { answer, basis } = claim ? truthIn(site.domain, at.state, claim) : { answer: true, basis: UNCONDITIONAL };
    const before = { ...at.state, basis: union([at.state.basis, basis]) };
    if (answer === false) return before;
    const state = this.supposeGuard(demon, { ...at, state: before });
    this.recorder.visit(demon, { ...at, state: before }, state);
    const after = { ...this.invoke(demon, { ...at, state }), live: before.live };
    if (answer || !claim) return after;
    return join(before, [
      { guard: guardOf(claim, true), state: after },
      { guard: guardOf(claim, false), state: before },
    ]);
  }

  private supposeGuard(demon: Demon, at: Point): SimulatedState {
    const { recorder } = this;
    if (!demon.guard) return at.state;
    return suppose(demon.guard, recorder.site(at, demon.id), true, recorder.cause(demon, at, 'tested'));
  }

  private raiseFromOutside({ demon, scope: outer }: Watch): SimulatedState {
    const { recorder } = this;
    const scope = withInputs(recorder.site({ ...this.start, scope: outer }, demon.id), placemarkersIn(demon.pattern));
    const at = { ...this.start, scope, frame: { ...FIRST_FRAME, basis: this.demons.get(demon) ?? UNCONDITIONAL } };
    const guarded = { ...at, state: this.supposeGuard(demon, at) };
    const state = makeHappen(demon.pattern, recorder.site(guarded, demon.id), recorder.cause(demon, at, 'awaited'));
    recorder.visit(demon, at, state);
    return this.invoke(demon, { ...at, state });
  }

  private enter(procedure: Procedure, args: readonly Expression[], at: Point, tag = -1): SimulatedState {
    const site = this.recorder.site(at, tag);
    const inputs = withInputs({ ...site, scope: this.start.scope }, procedure.parameters);
    const scope = procedure.parameters.reduce((so, { name }, i) => {
      const arg = args[i];
      return arg && arg.kind !== 'anything' ? so.set(name, referentOf(arg, site)) : so;
    }, inputs);
    return this.invoke(procedure, { ...at, scope });
  }

  private invoke(owner: Procedure | Demon, at: Point): SimulatedState {
    if (at.frame.active.includes(owner) || this.runsLeft(owner.body, at.frame) <= 0) return this.skip(owner.body, at);
    const flow = flowOf(owner);
    const frame = { ...at.frame, since: this.recorder.now, active: [...at.frame.active, owner] };
    return new FlowSimulator(flow, this.recorder, this).from(flow.nodes[0] as FlowNode, { ...at, frame }).state;
  }

  /** A body that is not simulated leaves the things that it speaks of in an unknown state. */
  private skip(body: Body, at: Point): SimulatedState {
    const [first] = body;
    if (!first) return at.state;
    const site = this.recorder.site(at, first.id);
    const things = statementsIn(body).flatMap((one) => expressionsOf(one).flatMap((part) => mentionsIn(part, site)));
    return uniqueBy(things, ({ rivals }) => rivals.join()).reduce(
      (state, thing) => forget(site.domain, state, thing, this.recorder.cause(first, at, 'missed')),
      at.state,
    );
  }
}

/** When a symbolic object turns out to be another, the simulation starts over with the two as one. */
export function simulate(subject: SimulationInput, interpretation: Interpretation): Run {
  const identities = new Map<Value, Value>();
  for (;;) {
    const simulator = new Simulator(subject, new Recorder({ domain: subject.domain, interpretation, identities }));
    const run = simulator.run();
    const known = identities.size;
    for (const [invented, real] of simulator.discovered)
      if (!identities.has(invented) && !identities.has(real)) identities.set(invented, real);
    if (identities.size === known) return run;
  }
}
