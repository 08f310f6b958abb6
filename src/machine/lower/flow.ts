// The flow graph of a process, as one transition for each step and each way through a branch.

import {
  type Arm,
  crossingOf,
  type Flow,
  type FlowNode,
  flowOf,
  leadsBack,
  type Owner,
  type Way,
  waysFrom,
} from '../../language/flow-graph.js';
import { printExpression } from '../../language/print-expression.js';
import type { Demon, Expression, Statement } from '../../language/tree.js';
import { InputError } from '../../source/finding.js';
import type { Effect, Term } from '../machine.js';
import { LimitReached } from '../system.js';
import { and, assign, bound, FALSE, not, read, exists as some, TRUE } from '../terms.js';
import { skipAdvice } from './advice.js';
import { type Examination, examine } from './conditions.js';
import { control, type Place, within } from './context.js';
import { each, pick, when } from './facts.js';
import { rechooseInputs } from './inputs.js';
import { addLocation, keep, type Move, type ThreadPosition } from './moves.js';
import { forgetAnswers } from './open.js';
import { type Match, matched, operands } from './patterns.js';
import { type Pause, type Point, type Process, point, Thread } from './process.js';
import { inArm } from './statements.js';
import { act, atomically, type Context } from './steps.js';
import { waitFor } from './waits.js';

const MOST_NODES = 100_000;

/** A loop is about to go round, so inputs may change, though no time passes. */
const BETWEEN_ROUNDS: Pause = { isUrgent: TRUE };

type Of<Kind> = Extract<FlowNode, { kind: Kind }>;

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

const denial = (pattern: Expression): Expression =>
  pattern.kind === 'unary' && pattern.operator === 'not'
    ? { ...pattern.operand, span: pattern.span }
    : { kind: 'unary', operator: 'not', operand: pattern, span: pattern.span };

/** The guard and effects of the way on which match `index` holds and `rivals` do not. */
function guarded(
  { matches, open, around }: Examination,
  index: number,
  rivals: readonly number[],
  effects: () => Effect[],
): Pick<Move, 'guard' | 'effects'> {
  const { binders = [], condition = TRUE } = matches[index] ?? {};
  const where = and([...matches.filter((_, i) => rivals.includes(i)).map((rival) => not(matched(rival))), condition]);
  if (open.length > 0) return { effects: () => around(pick(binders, where, effects())) };
  return {
    guard: some(binders, where),
    effects: () => (binders.length > 0 ? pick(binders, where, effects()) : effects()),
  };
}

/** The step that finds the matches of a `for all`. */
function findAll(here: ThreadPosition, at: Point, pattern: Expression, effects: Move['effects']): void {
  addLocation(here, 'for_all', at)({ name: `for all ${printExpression(pattern)}`, about: pattern, effects });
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
  private gathered?: Match & { readonly todo: string };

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
    const onward = (index = 0): Point => ({ arrive: () => this.follow(ways[index] as Way) });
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
        return void this.test(node, here, at, ways);
      case 'choice':
      case 'optional':
        return void this.choose(node, here, at, ways);
      case 'fork':
        return void this.fork(node, here, at, ways);
      case 'gather':
        return void this.gather(node, here, at, onward());
      case 'next':
        return void this.next(node, here, at, onward(0), onward(1));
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

  private wait(node: Of<'await'>, here: ThreadPosition, at: Point, then: Point, late: Point): ThreadPosition {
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

  private test(node: Of<'test'>, here: ThreadPosition, at: Point, ways: readonly Way[]): void {
    const { statement } = node;
    const patterns = ways.flatMap((way) => (way.kind === 'when' ? [way.condition] : []));
    const isLoop = statement.kind === 'repeat';
    // Where the arms only name outcomes that nothing else speaks of, exactly one of them comes about.
    const mayBeOutcomes =
      !isLoop &&
      patterns.length > 1 &&
      statement.otherwise.length === 0 &&
      patterns.every(({ kind }) => kind === 'apply');
    const examination = examine(here, patterns, isLoop || mayBeOutcomes);
    const areOutcomes = mayBeOutcomes && examination.open.length >= patterns.length;
    const add = addLocation(here, isLoop ? 'until' : statement.kind, at, isLoop ? BETWEEN_ROUNDS : undefined);
    const outer = node.arms.at(-1);
    const isChained = patterns.length > 1 || (outer?.opening.kind === 'test' && outer.index > 0 && !node.scopedBy);
    const indices = [...patterns.keys()];
    const entrances = ways.map((way, i) => {
      const { inner, effects } = keep(
        { ...here, ...inArm(here, i) },
        isLoop ? undefined : examination.matches[i]?.bound,
      );
      const rivals = areOutcomes ? indices.filter((j) => j !== i) : indices.slice(0, i);
      const pattern = patterns[i] ?? (statement.kind === 'case' ? undefined : denial(patterns[0] as Expression));
      const move = guarded(examination, i, rivals, () => [...effects, ...this.follow(way)]);
      if (!areOutcomes || way.kind === 'when')
        add({ name: pattern ? `if ${printExpression(pattern)}` : 'otherwise', about: pattern ?? statement, ...move });
      return { ...inner, isFallback: way.kind === 'otherwise' && isChained ? true : here.isFallback && !isChained };
    });
    this.entrances.set(node, entrances);
  }

  private choose(node: Of<'choice' | 'optional'>, here: ThreadPosition, at: Point, ways: readonly Way[]): void {
    const add = addLocation(here, 'choose', at);
    const actor = node.kind === 'choice' ? node.statement.actor : undefined;
    const shown = actor ? operands({ ...here, mode: 'read' }, actor).map(({ term }) => term) : [];
    for (const way of ways) {
      const first = node.kind === 'choice' ? node.statement.options[way.index]?.[0] : node.statement;
      const words = first?.kind === 'call' ? `to ${first.name}` : first ? `option ${way.index + 1}` : 'nothing';
      const skipped = first?.kind === 'call' ? `to ${first.name}` : 'to do this';
      const isAdvice = node.statement.force === 'should';
      const skip = isAdvice ? `skip the advice ${skipped}` : `choose not ${skipped}`;
      add({
        name: way.kind === 'skip' ? skip : `choose ${node.kind === 'optional' ? skipped : words}`,
        shown,
        parties: shown.length > 0 ? shown.slice(0, 1) : undefined,
        about: first ?? node.statement,
        effects: () => [...(isAdvice && way.kind === 'skip' ? skipAdvice(here.lowering) : []), ...this.follow(way)],
      });
    }
    this.entrances.set(
      node,
      ways.map(({ index }) => ({ ...here, ...inArm(here, index) })),
    );
  }

  private fork(node: Of<'fork'>, here: ThreadPosition, at: Point, ways: readonly Way[]): void {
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

  /** The matches are found first, and then taken in any order. */
  private gather({ statement: { pattern } }: Of<'gather'>, here: ThreadPosition, at: Point, then: Point): void {
    const { matches, around } = examine(here, [pattern]);
    const { binders, condition } = matches[0] as Match;
    const indices = [...here.thread.indices, ...binders];
    const todo = control(
      here.lowering,
      here.process.fresh('todo'),
      indices.map(({ sort }) => sort),
    );
    this.gathered = { ...(matches[0] as Match), todo };
    const marking = each(binders, TRUE, [
      assign(
        todo,
        indices.map(({ name }) => bound(name)),
        condition,
      ),
    ]);
    findAll(here, at, pattern, () => around([...marking, ...then.arrive()]));
  }

  private next(node: Of<'next'>, here: ThreadPosition, at: Point, item: Point, done: Point): void {
    const { binders, bound: bindings, todo } = this.gathered as Match & { todo: string };
    const shown: Term[] = binders.map(({ name }) => bound(name));
    const args = [...here.thread.index, ...shown];
    const { inner, effects } = keep(here, bindings);
    const about = node.statement.pattern;
    const add = addLocation(here, 'next', at);
    add({
      name: 'next',
      about,
      binders,
      shown,
      guard: read(todo, args),
      effects: () => [assign(todo, args, FALSE), ...effects, ...item.arrive()],
    });
    add({ name: 'no more', about, guard: not(some(binders, read(todo, args))), effects: done.arrive });
    this.entrances.set(node, [inner]);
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
