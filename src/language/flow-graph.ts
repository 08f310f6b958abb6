import { groupBy } from '../source/collections.js';
import { memoised } from '../source/memo.js';
import type { Await, Body, Declaration, Demon, Expression, Program, Statement } from './tree.js';
import { statementsIn } from './walk.js';

type Of<Kind> = Extract<Statement, { kind: Kind }>;

/** What has a flow of its own: a procedure, an action, or a demon at any depth. */
export type Owner = Extract<Declaration, { body: Body }>;

/** The statements that take one step and then go on. */
export type Primitive = Exclude<
  Statement,
  Of<'if' | 'case' | 'choose' | 'parallel' | 'for-all' | 'repeat' | 'atomic' | 'await' | 'whenever' | 'stop'> | Jump
>;
type Jump = Statement & { readonly label: string };

/** What a node does, and the ways that leave it. */
export type Operation =
  /** `then`. `end` is the normal finish, from which a called procedure returns. */
  | { readonly kind: 'start' | 'end' }
  /** `then`. A call of a procedure runs that procedure's flow first. */
  | { readonly kind: 'act'; readonly statement: Primitive }
  /** `then`. It sets a demon on the watch. */
  | { readonly kind: 'watch'; readonly statement: Demon }
  /** `then` once the pattern holds, and `timeout` if the statement has a time limit. */
  | { readonly kind: 'await'; readonly statement: Await }
  /** The first `when` that holds, or else `otherwise`. A `case` without `else` has that way too, and does nothing on it. */
  | { readonly kind: 'test'; readonly statement: Of<'if' | 'case' | 'repeat'> }
  /** Any one `option`. */
  | { readonly kind: 'choice'; readonly statement: Of<'choose'> }
  /** `option` or `skip`. It stands in front of a statement with `may` or `should`. */
  | { readonly kind: 'optional'; readonly statement: Statement }
  /** Every `thread` at once: one for each branch, or with `for all … in parallel` the only one for each match. */
  | { readonly kind: 'fork'; readonly statement: Of<'parallel' | 'for-all'> }
  /** `then`. It finds the matches of a `for all`, for the `next` that follows. */
  | { readonly kind: 'gather'; readonly statement: Of<'for-all'> }
  /** `item` with any match that is left, or `done` when none is. */
  | { readonly kind: 'next'; readonly statement: Of<'for-all'> }
  /** `then`. The top of a `repeat`, to which its test leads back. */
  | { readonly kind: 'loop'; readonly statement: Of<'repeat'> }
  /** `then`. Nothing else runs from here to its `close`. */
  | { readonly kind: 'atomic'; readonly statement: Of<'atomic'> }
  /** `then`. The arms of `opening` meet here. After a `fork` it waits until no thread of that fork is running. */
  | { readonly kind: 'close'; readonly opening: FlowNode }
  /** A `label` has `then` and a `resume` has `jump`, unless its label lies in another flow. */
  | { readonly kind: 'label' | 'resume'; readonly statement: Jump }
  /** No way out. It ends the process, with all its threads and the procedures that called this one. */
  | { readonly kind: 'stop'; readonly statement: Of<'stop'> };

/** One of the bodies of a node. Its `index` is that of the way which enters it. */
export interface Arm {
  readonly opening: FlowNode;
  readonly index: number;
}

export type FlowNode = Operation & {
  /** Its place in `Flow.nodes`. */
  readonly key: number;
  /** The arms that it stands in, the outermost first. */
  readonly arms: readonly Arm[];
  /**
   * It sees the placemarkers that this node saw or bound for those after it. The first node of an arm has none, and
   * sees those of the way into the arm. A `close` names its opening, unless the arm's placemarkers outlast it.
   */
  readonly scopedBy?: FlowNode;
};

export type Passage =
  | { readonly kind: 'then' | 'otherwise' | 'timeout' | 'option' | 'skip' | 'thread' | 'item' | 'done' | 'jump' }
  | { readonly kind: 'when'; readonly condition: Expression };

/** An edge. `index` is its place among the ways that leave `from`. */
export type Way = Passage & { readonly from: FlowNode; readonly to: FlowNode; readonly index: number };

export type NodeOf<Kind> = Extract<FlowNode, { kind: Kind }>;

export interface Flow {
  readonly owner: Owner;
  /** In the order of the text, from `start` to `end`. Only a loop or a jump leads to an earlier node. */
  readonly nodes: readonly FlowNode[];
  /** The ways that leave each node, under its key and in the order of their `index`. */
  readonly ways: readonly (readonly Way[])[];
}

/** A way that has no target yet. */
type Exit = Passage & Pick<Way, 'from' | 'index'>;

/** Where the next node goes. */
interface Cursor extends Pick<FlowNode, 'arms' | 'scopedBy'> {
  readonly exits: readonly Exit[];
}

const THEN: Passage = { kind: 'then' };
const when = (condition: Expression): Passage => ({ kind: 'when', condition });

class Lowering {
  readonly nodes: FlowNode[] = [];
  readonly ways: Way[][] = [];

  constructor(body: Body) {
    const start = this.add({ kind: 'start' }, { arms: [], exits: [] });
    this.add({ kind: 'end' }, this.body(body, this.after(start)));
    const labels = new Map(this.nodes.flatMap((one) => (one.kind === 'label' ? [[one.statement.label, one]] : [])));
    for (const from of this.nodes) {
      const label = from.kind === 'resume' && labels.get(from.statement.label);
      if (label) this.link([{ kind: 'jump', from, index: 0 }], label);
    }
  }

  private link(exits: readonly Exit[], to: FlowNode): void {
    for (const exit of exits) this.ways[exit.from.key]?.push({ to, ...exit });
  }

  private add(operation: Operation, { arms, scopedBy, exits }: Cursor): FlowNode {
    const node = { key: this.nodes.length, arms, scopedBy, ...operation };
    this.nodes.push(node);
    this.ways.push([]);
    this.link(exits, node);
    return node;
  }

  private after(node: FlowNode): Cursor {
    return { arms: node.arms, scopedBy: node, exits: [{ kind: 'then', from: node, index: 0 }] };
  }

  private into(opening: FlowNode, index: number, passage: Passage): Cursor {
    return { arms: [...opening.arms, { opening, index }], exits: [{ from: opening, index, ...passage }] };
  }

  private close(opening: FlowNode, exits: readonly Exit[], scopedBy = opening): Cursor {
    return this.after(this.add({ kind: 'close', opening }, { arms: opening.arms, scopedBy, exits }));
  }

  private split(operation: Operation, at: Cursor, arms: readonly (readonly [Passage, Body])[]): Cursor {
    const opening = this.add(operation, at);
    const exits = arms.flatMap(([passage, body], i) => this.body(body, this.into(opening, i, passage)).exits);
    return this.close(opening, exits);
  }

  private body(body: Body, start: Cursor): Cursor {
    return body.reduce((at, one) => (one.force ? this.optional(one, at) : this.statement(one, at)), start);
  }

  private optional(statement: Statement, at: Cursor): Cursor {
    const from = this.add({ kind: 'optional', statement }, at);
    const taken = this.statement(statement, this.into(from, 0, { kind: 'option' }));
    return this.close(from, [...taken.exits, { kind: 'skip', from, index: 1 }], taken.scopedBy);
  }

  private statement(statement: Statement, at: Cursor): Cursor {
    const each = (kind: 'option' | 'thread', bodies: readonly Body[]) => bodies.map((one) => [{ kind }, one] as const);
    switch (statement.kind) {
      case 'if':
      case 'case':
        return this.split({ kind: 'test', statement }, at, [
          ...(statement.kind === 'if' ? [statement] : statement.arms).map((a) => [when(a.condition), a.body] as const),
          [{ kind: 'otherwise' }, statement.otherwise],
        ]);
      case 'choose':
        return this.split({ kind: 'choice', statement }, at, each('option', statement.options));
      case 'parallel':
        return this.split({ kind: 'fork', statement }, at, each('thread', statement.branches));
      case 'for-all':
        return statement.parallel
          ? this.split({ kind: 'fork', statement }, at, each('thread', [statement.body]))
          : this.forAll(statement, at);
      case 'repeat':
        return this.repeat(statement, at);
      case 'atomic': {
        const opening = this.add({ kind: 'atomic', statement }, at);
        const { exits, scopedBy } = this.body(statement.body, this.into(opening, 0, THEN));
        return this.close(opening, exits, scopedBy);
      }
      case 'await':
        if (!statement.within) return this.after(this.add({ kind: 'await', statement }, at));
        return this.split({ kind: 'await', statement }, at, [
          [THEN, []],
          [{ kind: 'timeout' }, statement.otherwise ?? []],
        ]);
      case 'whenever':
        return this.after(this.add({ kind: 'watch', statement }, at));
      case 'label':
        return this.after(this.add({ kind: 'label', statement }, at));
      case 'resume':
        return { ...this.after(this.add({ kind: 'resume', statement }, at)), exits: [] };
      case 'stop':
        return { ...this.after(this.add({ kind: 'stop', statement }, at)), exits: [] };
      default:
        return this.after(this.add({ kind: 'act', statement }, at));
    }
  }

  private forAll(statement: Of<'for-all'>, at: Cursor): Cursor {
    const next = this.add({ kind: 'next', statement }, this.after(this.add({ kind: 'gather', statement }, at)));
    this.link(this.body(statement.body, this.into(next, 0, { kind: 'item' })).exits, next);
    return this.close(next, [{ kind: 'done', from: next, index: 1 }]);
  }

  private repeat(statement: Of<'repeat'>, at: Cursor): Cursor {
    const top = this.add({ kind: 'loop', statement }, at);
    const from = this.add({ kind: 'test', statement }, this.body(statement.body, this.into(top, 0, THEN)));
    this.link([{ kind: 'otherwise', from, index: 1 }], top);
    return this.close(top, [{ ...when(statement.until), from, index: 0 }]);
  }
}

export const flowOf = memoised((owner: Owner): Flow => {
  const { nodes, ways } = new Lowering(owner.body);
  return { owner, nodes, ways: ways.map((own) => own.toSorted((a, b) => a.index - b.index)) };
});

/** The procedures, actions and demons of a program, each before the demons inside it. */
export const ownersIn = ({ declarations }: Program): Owner[] =>
  declarations.flatMap((one) =>
    'body' in one ? [one, ...statementsIn(one.body).filter((inner) => inner.kind === 'whenever')] : [],
  );

const arrivalsIn = memoised(({ ways }: Flow) => groupBy(ways.flat(), ({ to }) => [to]));

export const waysFrom = (flow: Flow, { key }: FlowNode): readonly Way[] => flow.ways[key] ?? [];

export const waysInto = (flow: Flow, node: FlowNode): readonly Way[] => arrivalsIn(flow).get(node) ?? [];

const closesIn = memoised(
  ({ nodes }: Flow) => new Map(nodes.flatMap((node) => (node.kind === 'close' ? [[node.opening, node]] : []))),
);

/** Where the arms of a node meet, if it has any. */
export const closeOf = (flow: Flow, opening: FlowNode): FlowNode | undefined => closesIn(flow).get(opening);

/** Whether a way starts another round of a loop. */
export const leadsBack = ({ from, to }: Way): boolean => to.key <= from.key;

/** The arms of forks that a node stands in, the outermost first. The last is its thread; with none, it is on the main one. */
export const threadsOf = ({ arms }: FlowNode): Arm[] => arms.filter(({ opening }) => opening.kind === 'fork');

/**
 * A jump out of a thread ends the fork that it leaves, with every other thread of it. A jump into a thread starts
 * that thread alone. Both lists have the outermost first, and are empty for any other way.
 */
export function crossingOf({ kind, from, to }: Way): { readonly leaves: Arm[]; readonly enters: Arm[] } {
  if (kind !== 'jump') return { leaves: [], enters: [] };
  const [here, there] = [threadsOf(from), threadsOf(to)];
  return { leaves: here.filter((arm) => !there.includes(arm)), enters: there.filter((arm) => !here.includes(arm)) };
}
