import {
  closeOf,
  type Flow,
  type FlowNode,
  leadsBack,
  type Primitive,
  type Way,
  waysFrom,
  waysInto,
} from '../../language/flow-graph.js';
import { placemarkersIn } from '../../language/scope.js';
import type { Await, Demon, Statement } from '../../language/tree.js';
import { union } from '../basis.js';
import { knownMatches, suppose, withInputs, withSymbols } from './access.js';
import { type Branch, guardOf, interleave, join, recall } from './branches.js';
import { basisOf, claimOf } from './claim.js';
import { letTimePass } from './effects.js';
import type { Recorder } from './recorder.js';
import type { Scope } from './referent.js';
import type { ControlFrame, Point, Retrial } from './run.js';
import type { Guard, SimulatedState } from './state.js';

type Node<Kind> = Extract<FlowNode, { kind: Kind }>;
type ForAll = Extract<Statement, { kind: 'for-all' }>;

/** What a walk leaves to the simulator: whatever may run another flow. */
export interface Processes {
  /** Carries out a statement, with the procedure that it calls and the demons that it raises. */
  act(statement: Primitive | Await, at: Point): Point;
  setWatch(demon: Demon, at: Point): void;
  /** Counts a run of a body, and says how many more are allowed. */
  runsLeft(body: object, frame: ControlFrame): number;
}

/** A jump to a label that the walk has not yet reached. */
interface Arrival extends Branch {
  /** The state where its way parted from the one that runs on to the label. */
  readonly fork: SimulatedState;
}

export class FlowSimulator {
  /** Where and when each node was last entered. */
  private readonly entered = new Map<FlowNode, { readonly at: Point; readonly time: number }>();
  private readonly arrivals = new Map<FlowNode, Arrival[]>();
  private guard: Guard | undefined;

  constructor(
    private readonly flow: Flow,
    private readonly recorder: Recorder,
    private readonly processes: Processes,
  ) {}

  /** From a node to the end of its arm, or as far as `last`. What no way leads to is walked too, in a state that is not live. */
  from(first: FlowNode, start: Point, last = Infinity): Point {
    let at = start;
    let node: FlowNode | undefined = first;
    while (node?.arms === first.arms && node.key <= last) {
      this.entered.set(node, { at, time: this.recorder.now });
      at = this.pass(node, at);
      const exit: FlowNode = closeOf(this.flow, node) ?? node;
      const [way] = waysFrom(this.flow, exit);
      node = way?.kind === 'then' ? way.to : this.flow.nodes[exit.key + 1];
    }
    return at;
  }

  private arm({ from, to }: Way, at: Point): Point {
    return to.arms.at(-1)?.opening === from ? this.from(to, at) : at;
  }

  private branch(way: Way, guard: Guard, at: Point): Branch & Pick<Point, 'scope'> {
    const outer = this.guard;
    this.guard = guard;
    const { state, scope } = this.arm(way, { ...at, frame: { ...at.frame, branchedAt: this.recorder.now } });
    this.guard = outer;
    return { guard, state, scope };
  }

  /** From here on, what was known may have been changed by another round or another thread. */
  private anew(at: Point): Point {
    return { ...at, frame: { ...at.frame, since: this.recorder.now } };
  }

  private pass(node: FlowNode, at: Point): Point {
    const ways = waysFrom(this.flow, node);
    const [first] = ways as [Way];
    switch (node.kind) {
      case 'act':
        return this.processes.act(node.statement, node.statement.kind === 'wait' ? this.anew(at) : at);
      case 'await':
        return ways.length > 1 ? this.waitOrTimeOut(node, ways, at) : this.processes.act(node.statement, at);
      case 'watch':
        this.processes.setWatch(node.statement, at);
        return at;
      case 'test':
        return node.statement.kind === 'repeat' ? this.until(node.statement, ways, at) : this.test(node, ways, at);
      case 'choice':
      case 'optional':
        return this.choose(node, ways, at);
      case 'fork':
        return node.statement.kind === 'for-all' ? this.forAll(node.statement, first, at) : this.fork(node, ways, at);
      case 'next':
        return this.forAll(node.statement, first, at);
      case 'loop':
        this.recorder.visit(node.statement, at);
        return { ...at, state: this.arm(first, this.anew(at)).state };
      case 'atomic':
        this.recorder.visit(node.statement, at);
        return this.arm(first, at);
      case 'label':
        return this.label(node, at);
      case 'resume':
      case 'stop': {
        const { after } = this.recorder.visit(node.statement, at, { ...at.state, live: false });
        for (const way of ways) this.jump(way, at);
        return { ...at, state: after };
      }
      default:
        return at;
    }
  }

  /** Each arm is simulated with its condition supposed true, and `otherwise` with all of them supposed false. */
  private test({ statement }: Node<'test'>, ways: readonly Way[], at: Point): Point {
    const site = this.recorder.site(at, statement.id);
    const tests = ways.flatMap((way) =>
      way.kind === 'when' ? { way, condition: way.condition, claim: claimOf(way.condition, site) } : [],
    );
    const tested = this.recorder.cause(statement, at, 'tested');
    this.recorder.visit(statement, at, at.state, { tests });
    const basis = union([at.frame.basis, ...tests.map(({ claim }) => basisOf(claim))]);
    const frame = { ...at.frame, basis };

    const branches = tests.map(({ way, condition, claim }) => {
      const guard = guardOf(claim, true);
      const scope = withSymbols(site, placemarkersIn(condition));
      const state = suppose(condition, { ...site, scope, state: recall(at.state, guard, basis) }, true, tested);
      return this.branch(way, guard, { state, scope, frame });
    });
    const failed = tests.map(({ claim }) => guardOf(claim, false));
    const state = tests.reduce(
      (so, { condition }) => suppose(condition, { ...site, state: so }, false, tested),
      failed.reduce((so, guard) => recall(so, guard, basis), at.state),
    );
    const guard = { key: failed.map(({ key }) => key).join(), span: failed[0]?.span ?? statement.span, holds: false };
    const otherwise = this.branch(ways.at(-1) as Way, guard, { ...at, state, frame });
    return { ...at, state: join(at.state, [...branches, otherwise]) };
  }

  private choose({ kind, statement }: Node<'choice' | 'optional'>, ways: readonly Way[], at: Point): Point {
    const time = kind === 'choice' ? this.recorder.visit(statement, at).time : this.recorder.now;
    const branches = ways.map((way) => {
      const { span } = (kind === 'choice' && statement.options[way.index]?.[0]) || statement;
      return this.branch(way, { key: `${kind} ${time}.${way.index}`, span, holds: way.kind !== 'skip' }, at);
    });
    const scope = (kind === 'optional' && branches[0]?.scope) || at.scope;
    return { ...at, scope, state: join(at.state, branches) };
  }

  private waitOrTimeOut({ statement }: Node<'await'>, [, timeout]: readonly Way[], at: Point): Point {
    const { recorder } = this;
    const [key, { span }] = [`await ${recorder.now}`, statement.pattern];
    const site = recorder.site(at, statement.id);
    const waited = letTimePass(site.domain, at.state, recorder.cause(statement, at, 'done'));
    const arrived = { guard: { key, span, holds: true }, state: this.processes.act(statement, at).state };
    const scope = withInputs(site, placemarkersIn(statement.pattern));
    const late = this.branch(
      timeout as Way,
      { key: `${key} late`, span, holds: false },
      { ...at, scope, state: waited },
    );
    return { ...at, scope, state: join(at.state, [arrived, late]) };
  }

  /** The arms start from one state. Then each is tried again after the others have gone as far as they can without waiting. */
  private fork({ statement }: Node<'fork'>, ways: readonly Way[], at: Point): Point {
    const { recorder } = this;
    const { time: since } = recorder.visit(statement, at);
    const arms = ways.map((way) => {
      const start = recorder.now;
      const { state } = this.arm(way, at);
      const wait = recorder.timeline.slice(start).find((one) => one.statement.kind === 'await' && !one.frame.retrial);
      return { way, state, headStart: { ...(wait?.site.state ?? state), live: true } };
    });
    for (const { way } of at.frame.retrial || arms.length < 2 ? [] : arms) {
      const others = arms.filter((other) => other.way !== way).map(({ headStart }) => headStart);
      this.retry(way.from, { kind: 'race', since }, { ...at, state: interleave(at.state, others) }, (walk, again) =>
        walk.arm(way, again),
      );
    }
    return {
      ...at,
      state: interleave(
        at.state,
        arms.map(({ state }) => state),
      ),
    };
  }

  /** The body runs for each known match, or for a new symbolic one. A lone item is followed by a second. */
  private forAll(loop: ForAll, body: Way, at: Point): Point {
    const { recorder } = this;
    const [site, since] = [recorder.site(at, loop.id), recorder.now];
    const markers = placemarkersIn(loop.pattern);
    const round = (walk: FlowSimulator, scope: Scope, { state, frame }: Point): SimulatedState => {
      const assumed = recorder.cause(loop, at, 'assumed');
      const after = suppose(loop.pattern, { ...site, scope, state }, true, assumed);
      const items = markers.flatMap(({ name }) => scope.get(name)?.values ?? []);
      const { time } = recorder.visit(loop, { scope, state, frame }, after, { items });
      const inside = this.anew({ state: after, scope, frame: { ...frame, loops: [...frame.loops, time] } });
      return walk.arm(body, inside).state;
    };
    const known = knownMatches(loop.pattern, site);
    const scopes = known.scopes.length > 0 ? known.scopes : [withSymbols(site, markers)];
    const most = this.processes.runsLeft(loop, at.frame) < MOST_RUNS ? 1 : MOST_RUNS;
    let state = { ...at.state, basis: union([at.state.basis, known.basis]) };
    // There may be no match, so a body that always stops does not end the walk.
    for (const scope of scopes.slice(0, most))
      state = round(this, scope, { ...at, state: { ...state, live: at.state.live } });
    if (known.scopes.length === 0)
      this.retry(body.from, { kind: 'round', since }, { ...at, state }, (walk, again) =>
        round(walk, withSymbols({ ...site, tag: -loop.id - 2 }, markers), again),
      );
    return { ...at, state: { ...state, live: at.state.live } };
  }

  private until(loop: Extract<Statement, { kind: 'repeat' }>, [, back]: readonly Way[], at: Point): Point {
    const [site, tested] = [this.recorder.site(at, loop.id), this.recorder.cause(loop, at, 'tested')];
    const state = suppose(loop.until, site, true, tested);
    this.jump(back as Way, { ...at, state: suppose(loop.until, site, false, tested) });
    return { ...at, state };
  }

  /** A way back starts a second round. A way forward waits at its label. */
  private jump(way: Way, at: Point): void {
    const { from, to } = way;
    const head = this.entered.get(to);
    if (leadsBack(way)) {
      if (!head || !('statement' in from)) return;
      const { domain } = this.recorder.site(at, from.statement.id);
      const state = letTimePass(domain, at.state, this.recorder.cause(from.statement, at, 'done'));
      const start = { state, scope: head.at.scope, frame: { ...head.at.frame, basis: at.frame.basis } };
      this.retry(to, { kind: 'round', since: head.time }, start, (walk, again) => walk.from(to, again, from.key));
    } else if (at.state.live && from.kind === 'resume') {
      const parting = from.arms.find((arm) => !to.arms.includes(arm))?.opening;
      const fork = (parting && this.entered.get(parting)?.at.state) ?? at.state;
      const guard = this.guard ?? { key: `jump ${this.recorder.now}`, span: from.statement.span, holds: true };
      const state = { ...at.state, basis: union([at.state.basis, at.frame.basis]) };
      this.arrivals.set(to, [...(this.arrivals.get(to) ?? []), { guard, state, fork }]);
    }
  }

  private label(node: Node<'label' | 'resume'>, before: Point): Point {
    const [first, ...others] = this.arrivals.get(node) ?? [];
    this.arrivals.delete(node);
    let at = waysInto(this.flow, node).some(leadsBack) ? this.anew(before) : before;
    if (first) {
      const { key, opposite = `past ${key}`, span, holds } = first.guard;
      const straight = { guard: { key: opposite, span, holds: !holds }, state: at.state };
      const forks = [first, ...others].map(({ fork }) => fork);
      const earliest = forks.reduce((a, b) => (b.journal.size < a.journal.size ? b : a));
      at = { ...at, state: join(earliest, [straight, first, ...others]) };
    }
    this.recorder.visit(node.statement, at);
    return at;
  }

  private retry(node: FlowNode, retrial: Retrial, at: Point, go: (walk: FlowSimulator, at: Point) => unknown): void {
    const frame = { ...at.frame, retrial };
    if (at.frame.retrial || !at.state.live || this.processes.runsLeft(node, frame) <= 0) return;
    go(new FlowSimulator(this.flow, this.recorder, this.processes), { ...at, frame });
  }
}

/** A body that has made sense this often is not simulated again, so that nested calls and demons cannot explode. */
export const MOST_RUNS = 6;
