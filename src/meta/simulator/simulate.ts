// Meta-evaluation proper: one typical execution of a program, on symbolic data, under one reading of its holes.
import { Map as PersistentMap } from 'immutable';
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import type { Arm, Body, Call, Demon, Expression, Procedure, Program, Statement } from '../../language/tree.js';
import { expressionsOf, mapExpression, statementsIn } from '../../language/walk.js';
import type { Value } from '../../store/values.js';
import { type Basis, UNCONDITIONAL, union } from '../basis.js';
import { groupBy, uniqueBy } from '../collections.js';
import {
  accessFunctions,
  bind,
  happen,
  identitiesIn,
  knownMatches,
  placemarkersIn,
  suppose,
  withInputs,
  withSymbols,
} from './access.js';
import { type Branch, interleave, join, recall } from './branches.js';
import { basisOf, type Claim, claimOf } from './claim.js';
import { raisings, type Watch, watchFor } from './demons.js';
import { create, destroy, forget, retract } from './effects.js';
import { interestOf } from './interest.js';
import { type Interpretation, mentionsIn, referentOf, type Scope, type Site } from './referent.js';
import type { Frame, Run, Visit } from './run.js';
import { type Cause, changesSince, EMPTY, type Guard, type Origin, type State } from './state.js';
import { participleOf, perform, stepOf } from './step.js';

type Of<Kind> = Extract<Statement, { kind: Kind }>;

/** A point of execution. */
interface Point {
  readonly state: State;
  readonly scope: Scope;
  readonly frame: Frame;
}

/** A body that has made sense this often is not simulated again, so that nested calls and demons cannot explode. */
const MOST_RUNS = 6;

const START: Point = {
  state: EMPTY,
  scope: PersistentMap(),
  frame: { since: 0, branchedAt: 0, loops: [], active: [], basis: UNCONDITIONAL },
};

/** Two conditions have one key when they test the same things, whatever the words for them. */
function guardOf({ pattern, roles }: Claim, holds: boolean): Guard {
  const negated = pattern.kind === 'unary' && pattern.operator === 'not';
  const ground = mapExpression(negated ? pattern.operand : pattern, (part) =>
    part.kind === 'name' ? { ...part, name: roles.get(part.name)?.values.join() ?? part.name } : part,
  );
  const keyed = (truth: boolean): string => `${truth} ${printExpression(ground)}`;
  return { key: keyed(holds !== negated), opposite: keyed(holds === negated), span: pattern.span, holds };
}

class Simulator implements Run {
  readonly visits: Visit[] = [];
  readonly endings: State[] = [];
  readonly invoked = new Set<Procedure | Demon>();
  readonly demons = new Map<Demon, Basis>();
  readonly discovered: [Value, Value][] = [];
  private readonly runs = new Map<Body, number>();
  private readonly watches: Watch[];
  private readonly start: Point;
  /** The demons of the top level, under the relations that they watch. */
  private readonly standing: ReadonlyMap<string, readonly Watch[]>;
  /** The demons that the current scene has set. */
  private local: Watch[] = [];

  constructor(
    private readonly program: Program,
    private readonly domain: Domain,
    private readonly interpretation: Interpretation,
    private readonly identities: ReadonlyMap<Value, Value>,
  ) {
    const interest = interestOf(program, domain);
    const isIdle = (name: string, arity: number): boolean =>
      domain.participles.has(name) && !domain.relations.has(name) && !interest.has(`${name}/${arity}`);
    this.start = { ...START, state: { ...EMPTY, isIdle } };
    const demons = program.declarations.filter((one) => one.kind === 'whenever');
    this.watches = demons.map((demon) => watchFor(demon, this.site(START, demon.id)));
    this.standing = groupBy(this.watches, ({ atoms }) => atoms.map(({ name }) => name));
    for (const demon of demons) this.demons.set(demon, UNCONDITIONAL);
  }

  /** Entry points come first, and then, each from an empty store, whatever they did not reach. */
  run(): this {
    const procedures = this.program.declarations.filter((one) => one.kind === 'procedure');
    for (const procedure of procedures) if (!procedure.onCall) this.scene(() => this.enter(procedure, [], this.start));
    for (const procedure of procedures)
      if (!this.runs.has(procedure.body)) this.scene(() => this.enter(procedure, [], this.start));
    for (const watch of this.watches) if (!this.runs.has(watch.demon.body)) this.scene(() => this.fromOutside(watch));
    return this;
  }

  private get now(): number {
    return this.visits.length;
  }

  private scene(play: () => State): void {
    this.local = [];
    this.endings.push(play());
  }

  private site({ scope, state }: Point, tag: number): Site {
    return { domain: this.domain, interpretation: this.interpretation, identities: this.identities, scope, state, tag };
  }

  private cause(statement: Statement, { frame }: Point, how: Origin['how'], time = this.now): Cause {
    return { origin: { statement, time, how }, basis: frame.basis };
  }

  private visit(statement: Statement, at: Point, after = at.state, details: Partial<Visit> = {}): Visit {
    const site = this.site(at, statement.id);
    const mentions = expressionsOf(statement).flatMap((expression) => mentionsIn(expression, site));
    const changes = changesSince(at.state, after);
    const moment = { time: this.now, scene: this.endings.length, frame: at.frame };
    const visit = { statement, ...moment, site, after, changes, mentions, ...details };
    this.visits.push(visit);
    return visit;
  }

  /** A statement changes the state, and the demons that it raises run. */
  private act(statement: Statement, at: Point, after: State, details?: Partial<Visit>): Point {
    const { time, site, changes } = this.visit(statement, at, after, details);
    this.discovered.push(...identitiesIn(site, after, changes));
    const standing = new Set(changes.flatMap(({ fact }) => this.standing.get(fact.relation) ?? []));
    const watching = [...standing, ...this.local].filter(({ demon }) => !at.frame.active.includes(demon));
    let state = after;
    for (const watch of watching.sort((a, b) => a.demon.span.start - b.demon.span.start)) {
      const { demon } = watch;
      const { matches, basis } = raisings(this.domain, after, watch, changes, time);
      this.demons.set(demon, union([this.demons.get(demon) ?? UNCONDITIONAL, basis]));
      state = { ...state, basis: union([state.basis, basis]) };
      for (const bindings of matches) {
        this.invoked.add(demon);
        const scope = bind(watch.scope, demon.pattern, bindings, basis);
        const raised = { ...at, state, scope };
        this.visit(demon, raised);
        state = this.invoke(demon, raised);
      }
    }
    return { ...at, state };
  }

  private fromOutside({ demon, scope: outer }: Watch): State {
    const scope = withInputs(this.site({ ...START, scope: outer }, demon.id), placemarkersIn(demon.pattern));
    const frame = { ...START.frame, basis: this.demons.get(demon) ?? UNCONDITIONAL };
    const at = { ...this.start, scope, frame };
    const state = happen(demon.pattern, this.site(at, demon.id), this.cause(demon, at, 'awaited'));
    this.visit(demon, at, state);
    return this.invoke(demon, { ...at, state });
  }

  private enter(procedure: Procedure, args: readonly Expression[], at: Point, tag = -1): State {
    const site = this.site(at, tag);
    const inputs = withInputs({ ...site, scope: START.scope }, procedure.parameters);
    const scope = procedure.parameters.reduce((so, { name }, i) => {
      const arg = args[i];
      return arg && arg.kind !== 'anything' ? so.set(name, referentOf(arg, site)) : so;
    }, inputs);
    return this.invoke(procedure, { ...at, scope });
  }

  private invoke(owner: Procedure | Demon, at: Point): State {
    const runs = this.runs.get(owner.body) ?? 0;
    if (runs >= MOST_RUNS || at.frame.active.includes(owner)) return this.skip(owner.body, at);
    this.runs.set(owner.body, runs + 1);
    const frame = { ...at.frame, since: this.now, active: [...at.frame.active, owner] };
    return { ...this.sequence(owner.body, { ...at, frame }), live: true };
  }

  /** A body that is not simulated leaves the things that it speaks of in an unknown state. */
  private skip(body: Body, at: Point): State {
    const [first] = body;
    if (!first) return at.state;
    const site = this.site(at, first.id);
    const things = statementsIn(body).flatMap((one) => expressionsOf(one).flatMap((part) => mentionsIn(part, site)));
    return uniqueBy(things, ({ rivals }) => rivals.join()).reduce(
      (state, thing) => forget(this.domain, state, thing, this.cause(first, at, 'missed')),
      at.state,
    );
  }

  private sequence(body: Body, start: Point): State {
    let at = start;
    for (const statement of body) {
      // A label can be reached from elsewhere, and so must be whatever follows a `stop`.
      if (statement.kind === 'label' || !at.state.live)
        at = { ...at, state: { ...at.state, live: true }, frame: { ...at.frame, since: this.now } };
      at = this.statement(statement, at);
    }
    return at.state;
  }

  private statement(statement: Statement, at: Point): Point {
    const { domain } = this;
    const site = this.site(at, statement.id);
    const done = this.cause(statement, at, 'done');
    switch (statement.kind) {
      case 'call':
        return this.call(statement, at);
      case 'if':
        return this.conditional(statement, [statement], statement.otherwise, at);
      case 'case':
        return this.conditional(statement, statement.arms, statement.otherwise, at);
      case 'choose':
        return this.choose(statement, at);
      case 'parallel': {
        this.visit(statement, at);
        const arms = statement.branches.map((arm) => this.sequence(arm, at));
        return { ...at, state: interleave(at.state, arms) };
      }
      case 'atomic':
        this.visit(statement, at);
        return { ...at, state: this.sequence(statement.body, at) };
      case 'wait':
      case 'let':
        this.visit(statement, at);
        return at;
      case 'for-all':
        return this.forAll(statement, at);
      case 'repeat':
        return this.repeat(statement, at);
      case 'find': {
        const {
          scopes: [known],
          basis,
        } = knownMatches(statement.pattern, site);
        const state = { ...at.state, basis: union([at.state.basis, basis]) };
        const bound = { ...at, state, scope: known ?? withSymbols(site, placemarkersIn(statement.pattern)) };
        const assumed = this.cause(statement, at, 'assumed');
        return this.act(statement, bound, suppose(statement.pattern, { ...site, ...bound }, true, assumed));
      }
      case 'await': {
        const bound = { ...at, scope: withInputs(site, placemarkersIn(statement.pattern)) };
        const awaited = this.cause(statement, at, 'awaited');
        return this.act(statement, bound, happen(statement.pattern, { ...site, ...bound }, awaited));
      }
      case 'assert':
      case 'delete':
        return this.act(statement, at, suppose(statement.pattern, site, statement.kind === 'assert', done));
      case 'create': {
        const scope = withInputs(site, [statement.object]);
        const made = create(at.state, referentOf(statement.object, { ...site, scope }), done);
        return this.act(statement, { ...at, scope }, made);
      }
      case 'destroy':
        return this.act(statement, at, destroy(domain, at.state, referentOf(statement.object, site), done));
      case 'set':
        return this.set(statement, at);
      case 'unknown': {
        const things = statement.mentions.flatMap((mention) => mentionsIn(mention, site));
        const missed = this.cause(statement, at, 'missed');
        const state = things.reduce((so, thing) => forget(domain, so, thing, missed), at.state);
        return { ...at, state: this.visit(statement, at, state).after };
      }
      case 'whenever':
        this.setWatch(statement, at);
        return at;
      case 'stop':
      case 'resume':
        return { ...at, state: this.visit(statement, at, { ...at.state, live: false }).after };
      case 'label':
      case 'expect':
        this.visit(statement, at);
        return at;
    }
  }

  private setWatch(demon: Demon, at: Point): void {
    const watch = watchFor(demon, this.site(at, demon.id));
    this.local = [...this.local.filter((other) => other.demon !== demon), watch];
    if (this.demons.has(demon)) return;
    this.demons.set(demon, UNCONDITIONAL);
    this.watches.push(watch);
  }

  private call(call: Call, at: Point): Point {
    const done = this.cause(call, at, 'done');
    const state = accessFunctions(call.args, this.site(at, call.id), this.cause(call, at, 'assumed'));
    const site = this.site({ ...at, state }, call.id);
    const procedure = this.domain.procedures.get(call.name);
    const routine = this.domain.verbs.get(call.name);
    if (procedure) {
      if (!at.frame.active.includes(procedure)) this.invoked.add(procedure);
      return { ...at, state: this.enter(procedure, call.args, this.act(call, at, state), call.id) };
    }
    if (!routine) return this.act(call, at, state);
    const given = call.args.map((arg) => (arg.kind === 'anything' ? undefined : referentOf(arg, site)));
    const step = stepOf(routine, participleOf(this.domain, call.name), given, call.id);
    return this.act(call, at, perform(this.domain, state, step, done), { step });
  }

  private set(statement: Of<'set'>, at: Point): Point {
    const { target, value, span } = statement;
    const site = this.site(at, statement.id);
    const done = this.cause(statement, at, 'done');
    const args = target.kind === 'apply' ? target.args : [];
    const cleared = retract(at.state, target.name, [...args.map((arg) => referentOf(arg, site)), undefined], done);
    const fact: Expression = { kind: 'apply', name: target.name, at: span, args: [...args, value], span };
    return this.act(statement, at, suppose(fact, { ...site, state: cleared }, true, done));
  }

  /** Each arm is simulated with its condition supposed true, and what is left with all of them supposed false. */
  private conditional(statement: Statement, arms: readonly Omit<Arm, 'comments'>[], otherwise: Body, at: Point): Point {
    const site = this.site(at, statement.id);
    const tests = arms.map(({ condition, body }) => ({ condition, body, claim: claimOf(condition, site) }));
    const tested = this.cause(statement, at, 'tested');
    this.visit(statement, at, at.state, { tests });
    const basis = union([at.frame.basis, ...tests.map(({ claim }) => basisOf(claim))]);
    const inside = (body: Body, scope: Scope, state: State): State =>
      this.sequence(body, { state, scope, frame: { ...at.frame, basis, branchedAt: this.now } });

    const branches = tests.map(({ condition, body, claim }): Branch => {
      const guard = guardOf(claim, true);
      const scope = withSymbols(site, placemarkersIn(condition));
      const state = suppose(condition, { ...site, scope, state: recall(at.state, guard, basis) }, true, tested);
      return { guard, state: inside(body, scope, state) };
    });
    const failed = tests.map(({ claim }) => guardOf(claim, false));
    const rest = tests.reduce(
      (state, { condition }) => suppose(condition, { ...site, state }, false, tested),
      failed.reduce((state, guard) => recall(state, guard, basis), at.state),
    );
    const guard = { key: failed.map(({ key }) => key).join(), span: failed[0]?.span ?? statement.span, holds: false };
    return { ...at, state: join(at.state, [...branches, { guard, state: inside(otherwise, at.scope, rest) }]) };
  }

  private choose(statement: Of<'choose'>, at: Point): Point {
    const { time } = this.visit(statement, at);
    const branches = statement.options.map((option, i) => ({
      guard: { key: `${time}.${i}`, span: option[0]?.span ?? statement.span, holds: true },
      state: this.sequence(option, { ...at, frame: { ...at.frame, branchedAt: this.now } }),
    }));
    return { ...at, state: join(at.state, branches) };
  }

  /** The body runs for each known match, or once for a new symbolic one. */
  private forAll(loop: Of<'for-all'>, at: Point): Point {
    const site = this.site(at, loop.id);
    const markers = placemarkersIn(loop.pattern);
    const known = knownMatches(loop.pattern, site);
    const scopes = known.scopes.length > 0 ? known.scopes : [withSymbols(site, markers)];
    let state = { ...at.state, basis: union([at.state.basis, known.basis]) };
    const rerun = this.runs.has(loop.body);
    this.runs.set(loop.body, 1);
    for (const scope of scopes.slice(0, rerun ? 1 : MOST_RUNS)) {
      const after = suppose(loop.pattern, { ...site, scope, state }, true, this.cause(loop, at, 'assumed'));
      const items = markers.flatMap(({ name }) => scope.get(name)?.values ?? []);
      const { time } = this.visit(loop, { ...at, scope, state }, after, { items });
      const frame = { ...at.frame, since: this.now, loops: [...at.frame.loops, time] };
      state = { ...this.sequence(loop.body, { state: after, scope, frame }), live: true };
    }
    return { ...at, state };
  }

  private repeat(loop: Of<'repeat'>, at: Point): Point {
    this.visit(loop, at);
    const state = this.sequence(loop.body, { ...at, frame: { ...at.frame, since: this.now } });
    const ended = suppose(loop.until, this.site({ ...at, state }, loop.id), true, this.cause(loop, at, 'tested'));
    return { ...at, state: { ...ended, live: true } };
  }
}

/** When a symbolic object turns out to be another, the simulation starts over with the two as one. */
export function simulate(program: Program, domain: Domain, interpretation: Interpretation): Run {
  const identities = new Map<Value, Value>();
  for (;;) {
    const run = new Simulator(program, domain, interpretation, identities).run();
    const known = identities.size;
    for (const [invented, real] of run.discovered)
      if (!identities.has(invented) && !identities.has(real)) identities.set(invented, real);
    if (identities.size === known) return run;
  }
}
