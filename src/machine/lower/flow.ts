// The flow graph of a process, as one transition for each step and each way through a branch.

import {
  type Arm,
  crossingOf,
  type Flow,
  type FlowNode,
  flowOf,
  leadsBack,
  type NodeOf,
  type Owner,
  type Way,
  waysFrom,
} from '../../language/flow-graph.js';
import { printExpression } from '../../language/print-expression.js';
import type { Demon, Statement } from '../../language/tree.js';
import { InputError } from '../../source/finding.js';
import type { Effect } from '../machine.js';
import { LimitReached } from '../system.js';
import { and, FALSE, TRUE } from '../terms.js';
import { BETWEEN_ROUNDS, lowerChoice, lowerTest } from './branches.js';
import { examine } from './conditions.js';
import { type Place, within } from './context.js';
import { each, when } from './facts.js';
import { findAll, type Gathered, gatherMatches, takeNextMatch } from './for-all.js';
import { rechooseInputs } from './inputs.js';
import { addLocation, keep, type ThreadPosition } from './moves.js';
import { forgetAnswers } from './open.js';
import type { Match } from './patterns.js';
import { type Point, type Process, point, Thread } from './process.js';
import { inArm } from './statements.js';
import { act, atomically, type Context } from './steps.js';
import { waitFor } from './waits.js';

const MOST_NODES = 100_000;

/** What all the calls in one process share. */
interface Shared {
  nextOrder(): number;
  /** Gives the effects that set a demon on the watch. */
  arm(place: Place, demon: Demon): Effect[];
}

/** The threads of a fork, and where their parent waits for them. */
interface Team {
  readonly threads: readonly Thread[];
  readonly waiting: Effect;
}

/** One flow, written out for one call of it. Its nodes are taken in text order. */
class FlowLowering implements Context {
  private readonly points: readonly Point[];
  /** The place of each node, and the placemarkers that it leaves for those after it. */
  private readonly places = new Map<FlowNode, ThreadPosition>();
  private readonly scopes = new Map<FlowNode, ThreadPosition['scope']>();
  /** The place at the start of each arm of a node. */
  private readonly entrances = new Map<FlowNode, ThreadPosition[]>();
  private readonly teams = new Map<FlowNode, Team>();
  /** The `for all` whose matches were found last. */
  private gathered?: Gathered;

  constructor(
    private readonly shared: Shared,
    private readonly flow: Flow,
  ) {
    this.points = flow.nodes.map(point);
  }

  readonly nextOrder = (): number => this.shared.nextOrder();

  lower(top: ThreadPosition, from: Point, to: Point): void {
    from.arrive = () => (this.points[0] as Point).arrive();
    for (const node of this.flow.nodes) {
      const at = this.points[node.key] as Point;
      const block = node.arms.find(({ opening }) => opening.kind === 'atomic')?.opening;
      const here = block ? (this.places.get(block) as ThreadPosition) : this.placeOf(node, top);
      this.places.set(node, here);
      if (node.kind === 'end') at.arrive = () => to.arrive();
      else
        this.scopes.set(
          node,
          block ? (this.scopes.get(block) ?? here.scope) : (this.visit(node, here, at) ?? here).scope,
        );
    }
  }

  enter(callee: ThreadPosition, procedure: Owner, from: Point, to: Point): void {
    new FlowLowering(this.shared, flowOf(procedure)).lower(callee, from, to);
  }

  jump(statement: Statement): Effect[] {
    const isIt = (one: FlowNode): boolean =>
      (one.kind === 'stop' || one.kind === 'resume') && one.statement.id === statement.id;
    const node = this.flow.nodes.find(isIt) as FlowNode;
    const [way] = waysFrom(this.flow, node);
    if (way) return this.follow(way);
    const { process, own, lowering } = this.places.get(node) as ThreadPosition;
    if (node.kind === 'stop') return process.main.end();
    throw new InputError(
      'a jump cannot leave or enter a `whenever`',
      own ? { text: lowering.text, span: statement.span } : undefined,
    );
  }

  private placeOf(node: FlowNode, top: ThreadPosition): ThreadPosition {
    const arm = node.arms.at(-1);
    const outer = (arm && this.entrances.get(arm.opening)?.[arm.index]) ?? top;
    const scope = (node.scopedBy && this.scopes.get(node.scopedBy)) ?? outer.scope;
    const owner = 'statement' in node ? node.statement : undefined;
    return { ...outer, scope, site: { ...outer.site, order: this.nextOrder(), owner } };
  }

  private follow(way: Way): Effect[] {
    const { from, to } = way;
    const { leaves, enters } = crossingOf(way);
    const teamOf = ({ opening }: Arm): Team => this.teams.get(opening) as Team;
    const here = this.places.get(from) as ThreadPosition;
    if (enters.some(({ opening }) => 'statement' in opening && opening.statement.kind === 'for-all'))
      throw new InputError(
        'a jump cannot lead into a `for all … in parallel`',
        here.own && 'statement' in from ? { text: here.lowering.text, span: from.statement.span } : undefined,
      );
    const arrival = (this.points[to.key] as Point).arrive;
    // The branch that ends last carries on, so that the join is no step.
    const joined = to.kind === 'close' ? this.teams.get(to.opening) : undefined;
    const thread =
      to.kind === 'close' && joined?.threads[from === to.opening ? way.index : (from.arms[to.arms.length]?.index ?? 0)];
    if (joined && thread)
      return [...thread.leave(), ...when(and(joined.threads.map(({ isOver }) => isOver)), arrival())];
    return [
      ...(leadsBack(way) && to.kind !== 'next' ? this.goRound(here, this.places.get(to) as ThreadPosition) : []),
      ...leaves.slice(0, 1).flatMap((arm) => teamOf(arm).threads.flatMap((one) => one.end())),
      ...enters.map((arm) => teamOf(arm).waiting),
      ...arrival(),
    ];
  }

  /** The tests inside a loop are asked afresh each time round, so that the loop can end. */
  private goRound(here: ThreadPosition, top: ThreadPosition): Effect[] {
    const { process } = here;
    const inside = process.uses.filter(({ site }) => site.order >= top.site.order && site.order <= here.site.order);
    const afresh = forgetAnswers(here, inside, ({ args }) => [
      args.map((arg) => (process.isLocal(arg.term) ? arg : undefined)),
    ]);
    return [...afresh, ...rechooseInputs(here)];
  }

  /** Gives the place after the node, if it binds placemarkers for those that follow. */
  private visit(node: FlowNode, here: ThreadPosition, at: Point): ThreadPosition | undefined {
    const ways = waysFrom(this.flow, node);
    const follow = (way: Way): Effect[] => this.follow(way);
    const onward = (index = 0): Point => ({ arrive: () => follow(ways[index] as Way) });
    switch (node.kind) {
      case 'act':
        return act(this, here, node.statement, at, onward());
      case 'atomic': {
        const close = this.flow.nodes.find((one) => one.kind === 'close' && one.opening === node) as FlowNode;
        return atomically(this, here, node.statement, at, this.points[close.key] as Point);
      }
      case 'await':
        return this.wait(node, here, at, onward(0), onward(1));
      case 'test':
        return void this.entrances.set(node, lowerTest(node, here, at, ways, follow));
      case 'choice':
      case 'optional':
        return void this.entrances.set(node, lowerChoice(node, here, at, ways, follow));
      case 'fork':
        return void this.fork(node, here, at, ways);
      case 'gather':
        this.gathered = gatherMatches(node, here, at, onward());
        return undefined;
      case 'next':
        return void this.entrances.set(node, [
          takeNextMatch(node, this.gathered as Gathered, here, at, onward(0), onward(1)),
        ]);
      case 'watch': {
        const effects = this.shared.arm(here, node.statement);
        const name = `watch for ${printExpression(node.statement.pattern)}`;
        return void addLocation(
          here,
          'whenever',
          at,
        )({ name, about: node.statement, effects: () => [...effects, ...onward().arrive()] });
      }
      case 'stop':
      case 'resume': {
        const { statement } = node;
        const name = 'label' in statement ? `resume at ${statement.label}` : 'stop';
        const add = addLocation(here, node.kind, at, ways.some(leadsBack) ? BETWEEN_ROUNDS : undefined);
        return void add({ name, about: statement, effects: () => this.jump(statement) });
      }
      default:
        if (node.kind === 'loop') this.entrances.set(node, [here]);
        at.arrive = onward().arrive;
        return undefined;
    }
  }

  private wait(node: NodeOf<'await'>, here: ThreadPosition, at: Point, then: Point, late: Point): ThreadPosition {
    let after = here;
    const keeping = (bindings: Match['bound']) => {
      const { inner, effects } = keep(here, bindings);
      after = inner;
      return () => [...effects, ...then.arrive()];
    };
    waitFor(here, node.statement, at, keeping, late.arrive);
    this.entrances.set(node, [after, { ...after, ...inArm(after, 1), isFallback: true }]);
    return after;
  }

  private fork(node: NodeOf<'fork'>, here: ThreadPosition, at: Point, ways: readonly Way[]): void {
    const { process, site } = here;
    const pattern = node.statement.kind === 'for-all' ? node.statement.pattern : undefined;
    const {
      matches: [members],
      around,
    } = examine(here, pattern ? [pattern] : []);
    const { binders = [], condition = TRUE, bound: bindings = [] } = members ?? {};
    const waiting = here.thread.goTo(here.thread.location('parallel', { isUrgent: FALSE }));
    const threads = ways.map(() => new Thread(process, process.fresh('branch'), here.thread, binders));
    this.teams.set(node, { threads, waiting });
    const inner = pattern ? within({ ...here, site: { ...site, team: site.team ?? site.order } }, bindings) : here;
    this.entrances.set(
      node,
      threads.map((thread, i) => ({ ...inner, ...inArm(inner, i, true), thread })),
    );

    // A thread with nothing to do ends at once, and must not find the later ones idle.
    const starts = threads.map((thread) => ({ thread, location: thread.location('start') }));
    const marking = starts.flatMap(({ thread, location }) => each(binders, condition, [thread.goTo(location)]));
    const starting = (): Effect[] =>
      starts.flatMap(({ thread, location }, i) =>
        each(binders, pattern ? thread.isAt(location) : TRUE, this.follow(ways[i] as Way)),
      );
    if (!pattern) {
      at.arrive = () => [waiting, ...marking, ...starting()];
      return;
    }
    const close = this.flow.nodes.find((one) => one.kind === 'close' && one.opening === node) as FlowNode;
    const isNobody = and(threads.map(({ isOver }) => isOver));
    findAll(here, at, pattern, () =>
      around([waiting, ...marking, ...when(isNobody, (this.points[close.key] as Point).arrive(), starting())]),
    );
  }
}

export function lowerFlow(process: Process, place: Place, owner: Owner, arm: Shared['arm']): void {
  let order = 0;
  const nextOrder = (): number => {
    if (++order > MOST_NODES)
      throw new LimitReached(`with its calls written out, it has more than ${MOST_NODES} statements`);
    return order;
  };
  const here = { ...place, process, thread: process.main, callers: [], isFallback: false };
  new FlowLowering({ nextOrder, arm }, flowOf(owner)).lower(here, process.entry, { arrive: () => process.main.end() });
}
