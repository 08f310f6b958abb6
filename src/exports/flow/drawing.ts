// One process of a diagram, drawn from a flow graph.
//
// A token in a diagram cannot cancel another, so a fork that a jump leaves is drawn as a process of its own, which
// ends in an escape. A jump into a thread runs that thread alone, so the rest of the thread is drawn a second time.
import { spoken } from '../../compiler/words.js';
import {
  type Arm,
  closeOf,
  crossingOf,
  type Flow,
  type FlowNode,
  threadsOf,
  type Way,
  waysFrom,
} from '../../language/flow-graph.js';
import { memoised } from '../../source/memo.js';
import { type Figures, JUNCTION, timer } from './figures.js';
import type { Edge, Node, Process } from './process.js';

/** A whole flow, or one fork of it. */
export interface Region {
  readonly flow: Flow;
  readonly fork?: FlowNode;
  /** Whether another process calls it, and so must be told of a `stop`. */
  readonly isCalled: boolean;
}

/** A node that another process carries out. */
export interface Delegation {
  readonly figure: Node;
  readonly canStop: boolean;
  /** The jumps that leave it. */
  readonly jumps: readonly Way[];
}

export interface DrawingContext {
  readonly figures: Figures;
  readonly delegations: ReadonlyMap<FlowNode, Delegation>;
  isOpen(way: Way): boolean;
}

/** A node of the flow, with the threads around it that a jump has started alone. */
interface VisitedNode {
  readonly node: FlowNode;
  readonly alone: readonly Arm[];
}

type Exit = Omit<Edge, 'to'>;

const NEVER: Node = { shape: 'trigger', label: 'Never reached', formal: 'false' };
const END: Node = { shape: 'end', label: 'End' };
const STOP = 'Stop';

const escapeOf = ({ to }: Way): string => `Go to ${to.kind === 'label' ? spoken(to.statement.label) : ''}`;

const isJumpedInto = (flow: Flow, fork: FlowNode): boolean =>
  flow.nodes.some((node) =>
    waysFrom(flow, node).some((way) => crossingOf(way).enters.some(({ opening }) => opening === fork)),
  );

export class Drawing {
  /** Each with the key of the flow's node that it stands at. */
  private readonly nodes: (readonly [key: number, Node])[] = [];
  private readonly edges: Edge[] = [];
  private readonly drawn = new Map<string, number>();
  private readonly seen = new Set<FlowNode>();
  private readonly pending: (readonly [VisitedNode, index: number])[] = [];
  private readonly flow: Flow;

  constructor(
    private readonly region: Region,
    private readonly around: DrawingContext,
  ) {
    this.flow = region.flow;
  }

  process(name: string): Process {
    const { flow, fork } = this.region;
    const first = fork ?? (flow.nodes[0] as FlowNode);
    this.thread(fork ? { shape: 'start', label: 'Start' } : this.around.figures.start(flow.owner), first);
    for (const node of flow.nodes) if (this.isUnreached(node)) this.thread(NEVER, node);
    // BPMN wants an end even of a loop that has none.
    if (!this.nodes.some(([, { shape }]) => ['end', 'abort', 'escape'].includes(shape)))
      this.edges.push({ from: this.put(flow.nodes.length, NEVER), to: this.put(flow.nodes.length, END) });
    const order = [...this.nodes.entries()].sort(([, [a]], [, [b]]) => a - b);
    const places = new Map(order.map(([index], place) => [index, place]));
    const edges = this.edges.map((edge) => ({
      ...edge,
      from: places.get(edge.from) ?? 0,
      to: places.get(edge.to) ?? 0,
    }));
    return { name, nodes: order.map(([, [, node]]) => node), edges };
  }

  /** A step of this region that no way has led to. */
  private isUnreached(node: FlowNode): boolean {
    if (this.seen.has(node) || !['act', 'await', 'test', 'choice', 'optional', 'fork', 'gather'].includes(node.kind))
      return false;
    const home = threadsOf(node).findLast(({ opening }) => this.around.delegations.has(opening));
    return home?.opening === this.region.fork;
  }

  private thread(start: Node, node: FlowNode): void {
    // A step that is never reached is drawn on its own, and the join of the fork around it does not wait for it.
    const alone = threadsOf(node).filter((arm) => arm.opening.key > (this.region.fork?.key ?? 0));
    this.reach({ from: this.put(node.key - 0.5, start) }, { node, alone });
    for (let next = this.pending.shift(); next; next = this.pending.shift()) this.leave(...next);
  }

  private put(key: number, node: Node): number {
    return this.nodes.push([key, node]) - 1;
  }

  private finish(exit: Exit, key: number, node: Node): void {
    this.edges.push({ ...exit, to: this.put(key + 0.5, node) });
  }

  private delegationAt(node: FlowNode): Delegation | undefined {
    return node === this.region.fork ? undefined : this.around.delegations.get(node);
  }

  private reach(exit: Exit, place: VisitedNode): void {
    const { node, alone } = place;
    const id = [node.key, ...alone.map(({ opening }) => opening.key)].join();
    let to = this.drawn.get(id);
    if (to === undefined) {
      to = this.put(node.key, this.delegationAt(node)?.figure ?? this.around.figures.node(node));
      this.drawn.set(id, to);
      this.seen.add(node);
      this.pending.push([place, to]);
    }
    this.edges.push({ ...exit, to });
  }

  private leave(place: VisitedNode, from: number): void {
    const { node } = place;
    const delegation = this.delegationAt(node);
    if (node.kind === 'stop') this.stop({ from }, place);
    else if (node.kind === 'close' && node.opening === this.region.fork) this.finish({ from }, node.key, END);
    else if (node.kind === 'resume' && waysFrom(this.flow, node).length === 0)
      this.finish({ from }, node.key, { shape: 'end', label: `No ${spoken(node.statement.label)}` });
    else if (delegation) {
      for (const way of waysFrom(this.flow, closeOf(this.flow, node) ?? node)) this.follow({ from }, way, place);
      if (delegation.canStop) this.stop({ from, label: STOP, isEscape: true }, place);
      for (const way of delegation.jumps) this.follow({ from, label: escapeOf(way), isEscape: true }, way, place);
    } else
      for (const way of waysFrom(this.flow, node).filter(this.around.isOpen))
        this.follow({ from: this.eventOn(way, from), ...this.around.figures.way(way) }, way, place);
  }

  /** Each way out of a wait with a time limit starts with its event. */
  private eventOn({ kind, from: node }: Way, from: number): number {
    if (node.kind !== 'await' || !node.statement.within) return from;
    const { pattern, within, span } = node.statement;
    const event =
      kind === 'timeout'
        ? timer({ least: within, most: within }, 'After', span)
        : this.around.figures.event('wait', pattern, span);
    const to = this.put(node.key + 0.5, event);
    this.edges.push({ from, to });
    return to;
  }

  private stop(exit: Exit, { node, alone }: VisitedNode): void {
    const shape = this.region.isCalled ? 'escape' : threadsOf(node).length > alone.length ? 'abort' : 'end';
    const span = node.kind === 'stop' ? node.statement.span : undefined;
    this.finish(exit, node.key, { shape, label: STOP, span });
  }

  private follow(exit: Exit, way: Way, { node, alone }: VisitedNode): void {
    const { to } = way;
    const { leaves, enters } = crossingOf(way);
    const within = [...alone.filter((arm) => to.arms.includes(arm)), ...enters];
    const joined = to.kind === 'close' && to.opening.kind === 'fork' ? to.opening : undefined;
    if (leaves.some(({ opening }) => opening === this.region.fork))
      this.finish(exit, node.key, { shape: 'escape', label: escapeOf(way) });
    else if (joined && alone.some(({ opening }) => opening === joined)) {
      const from = this.put(to.key, JUNCTION);
      this.edges.push({ ...exit, to: from });
      for (const onward of waysFrom(this.flow, to)) this.follow({ from }, onward, { node: to, alone: within });
    } else if (joined && !this.canJoin(joined)) this.finish(exit, node.key, END);
    else this.reach(exit, { node: to, alone: within });
  }

  /** A join cannot wait for a thread that never arrives, so then the other threads just end. */
  private readonly canJoin = memoised((fork: FlowNode): boolean => {
    const close = closeOf(this.flow, fork) as FlowNode;
    const reached = new Set([fork]);
    const arrivals: Way[] = [];
    // A thread that a jump has started alone passes its join whatever the others would do.
    const isStuck = (node: FlowNode): boolean =>
      node.kind === 'close' &&
      node.opening.kind === 'fork' &&
      !this.around.delegations.has(node.opening) &&
      !this.canJoin(node.opening) &&
      !isJumpedInto(this.flow, node.opening);
    for (const node of reached)
      for (const way of waysFrom(this.flow, node).filter(this.around.isOpen)) {
        if (way.to === close) arrivals.push(way);
        else if (!crossingOf(way).leaves.some(({ opening }) => opening === fork) && !isStuck(way.to))
          reached.add(way.to);
      }
    return arrivals.length === waysFrom(this.flow, fork).length;
  });
}
