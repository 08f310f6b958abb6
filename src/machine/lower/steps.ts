// The statements of a process that do something: plain steps, activities, calls of procedures and `atomic` blocks.
import type { Primitive } from '../../language/flow-graph.js';
import { printDuration } from '../../language/print-expression.js';
import type { Body, Call, Procedure, Statement } from '../../language/tree.js';
import { InputError } from '../../source/finding.js';
import type { Effect, Term } from '../machine.js';
import { FALSE, TRUE } from '../terms.js';
import { atomicEffects, obstacleIn } from './atomic.js';
import { finish, placeOfCallee, records } from './calls.js';
import { type Invocation, type Place, within } from './context.js';
import { addLocation, keep, type ThreadPosition } from './moves.js';
import { type Operand, termsOf } from './operand.js';
import { operands } from './patterns.js';
import { type Point, point, type Slot } from './process.js';
import { effectsOf, type Simple, startOf, stepOf } from './statements.js';
import { waitAndMove, waitFor } from './waits.js';

/** What a step needs of the flow that it stands in. */
export interface Context {
  nextOrder(): number;
  /** Lowers a procedure's body between two points. */
  enter(callee: ThreadPosition, procedure: Procedure, from: Point, to: Point): void;
  /** The effects of a `stop` or a `resume`. */
  jump(statement: Statement): Effect[];
}

/** Keeps a call's arguments for its later steps. */
function pass({ process, thread }: ThreadPosition, invocation: Invocation): { kept: Invocation; effects: Effect[] } {
  const effects: Effect[] = [];
  const hold = (name: string, given: Operand): Operand => {
    if (given.term.kind === 'literal' || (given.term.kind === 'read' && process.isLocal(given.term))) return given;
    const { operand, effect } = thread.keep(name, given);
    effects.push(effect);
    return operand;
  };
  const { meaning, roles, extras } = invocation;
  const kept = {
    ...invocation,
    roles: roles.map((role, i) => role.map((given) => hold(meaning.parameters[i]?.name ?? '', given))),
    extras: extras.map(({ word, value }) => ({ word, value: hold(word, value) })),
  };
  return { kept, effects };
}

/** Writes a procedure's body out at its call. A routine has none. Gives the effects that go on from the call. */
function bodyOf(context: Context, here: ThreadPosition, invocation: Invocation, then: () => Effect[]): () => Effect[] {
  const { meaning } = invocation;
  const { scope } = here.lowering;
  if (meaning.kind !== 'procedure') return then;
  if (here.callers.filter((name) => name === meaning.name).length > scope) {
    const message = `\`${meaning.name}\` calls itself more than ${scope} deep`;
    return () => [{ kind: 'require', condition: FALSE, message, limit: true }];
  }
  const start = point();
  const callee = { ...here, ...placeOfCallee(here, invocation), callers: [...here.callers, meaning.name] };
  const met = finish(here, invocation);
  context.enter(callee, meaning, start, { arrive: () => [...met, ...then()] });
  return () => start.arrive();
}

/** It starts in one step, and has its effects in another. */
function activity(context: Context, here: ThreadPosition, statement: Call, from: Point, to: Point): ThreadPosition {
  const { around, invocation, bound, ...move } = startOf(here, statement, false);
  const { inner, effects } = keep(here, bound);
  const { kept, effects: passing } = pass(here, invocation);
  const running = here.thread.slot('running', 'Bool', FALSE);
  here.lowering.past.runs(records(here, kept), here.thread.indices, running.value);
  const middle = point();
  addLocation(
    here,
    statement.name,
    from,
  )({
    ...move,
    name: `begin ${move.name}`,
    about: statement,
    effects: () => around([...passing, ...effects, running.set(TRUE), ...middle.arrive()]),
  });
  const done = effectsOf(here, statement, kept);
  const then = bodyOf(context, here, kept, () => [running.set(FALSE), ...to.arrive()]);
  const shown = termsOf(kept.roles.flat());
  const parties = move.parties && shown.slice(0, 1);
  waitAndMove(here, statement.takes, middle, {
    name: move.name,
    shown,
    parties,
    about: statement,
    statement,
    effects: () => [...done, ...then()],
  });
  return inner;
}

function plain(context: Context, here: ThreadPosition, statement: Simple, from: Point, to: Point): ThreadPosition {
  const { around, invocation, bound, ...move } = stepOf(here, statement, false);
  const { inner, effects } = keep(here, bound);
  const add = addLocation(here, statement.kind === 'call' ? statement.name : statement.kind, from);
  const passed = invocation?.meaning.kind === 'procedure' ? pass(here, invocation) : undefined;
  const then = passed ? bodyOf(context, here, passed.kept, () => to.arrive()) : () => to.arrive();
  // A `find` that fails ends the run.
  const ending = statement.kind === 'find' ? [here.thread.goTo(here.thread.idle)] : [];
  add({
    ...move,
    about: statement,
    statement,
    effects: () => [...ending, ...around([...effects, ...(passed?.effects ?? []), ...then()])],
  });
  return inner;
}

/** Gives the place after it, with its placemarkers. */
export function act(
  context: Context,
  here: ThreadPosition,
  statement: Primitive,
  from: Point,
  to: Point,
): ThreadPosition {
  if (statement.kind === 'call' && (statement.takes || here.lowering.past.isWatched(statement.name)))
    return activity(context, here, statement, from, to);
  if (statement.kind === 'wait') {
    const name = `end of the wait of ${printDuration(statement.duration)}`;
    waitAndMove(here, statement.duration, from, { name, about: statement, statement, effects: () => to.arrive() });
  } else if (statement.kind === 'unknown' || statement.kind === 'expect') from.arrive = () => to.arrive();
  else return plain(context, here, statement, from, to);
  return here;
}

/** A trace names a block by its first call, with those arguments that are known before the block starts. */
function titleOf(place: Place, body: Body): { name: string; shown?: readonly Term[] } {
  const first = body.find((one) => one.kind === 'call');
  if (!first) return { name: 'in one step' };
  const named = first.args.filter(
    (arg) => arg.kind === 'name' && (place.scope.has(arg.name) || place.lowering.objects.has(arg.name)),
  );
  return { name: first.name, shown: termsOf(named.flatMap((arg) => operands({ ...place, mode: 'read' }, arg))) };
}

/** One step. An `await` at its head is an ordinary wait, which the rest follows at once. */
export function atomically(
  context: Context,
  here: ThreadPosition,
  statement: Statement & { body: Body },
  from: Point,
  to: Point,
): ThreadPosition {
  const { domain, text } = here.lowering;
  const [first, ...rest] = statement.body;
  const head = first?.kind === 'await' && !first.force ? first : undefined;
  const obstacle = obstacleIn(domain, head ? [...(head.otherwise ?? []), ...rest] : statement.body, () => true);
  if (obstacle)
    throw new InputError(
      'this takes more than one step, so it cannot stand in an `atomic`',
      here.own ? { text, span: obstacle.span } : undefined,
      'only an `await` at the head of the block may take time.',
    );
  const slots = new Map<string, { slot: Slot; operand: Operand }>();
  const keepAll = ({ scope }: Place): Effect[] =>
    [...scope].flatMap(([name, role]) => {
      const [given] = role;
      if (!given || role === here.scope.get(name)) return [];
      const slot = slots.get(name)?.slot ?? here.thread.slot(name, given.sort);
      slots.set(name, { slot, operand: { term: slot.value, sort: given.sort } });
      return [slot.set(given.term)];
    });

  function lower(body: Body, bound: ReadonlyMap<string, Operand> = new Map()): () => Effect[] {
    const exits: [Effect[], () => Effect[]][] = [];
    const leave = (place: Place, jump?: Statement): Effect[] => {
      // The way on is not known yet, so a gap is left for it.
      const gap: Effect[] = [];
      exits.push([gap, () => (jump ? context.jump(jump) : to.arrive())]);
      return [...(jump ? [] : keepAll(place)), { kind: 'if', condition: TRUE, body: gap, otherwise: [] }];
    };
    const effects = atomicEffects(here, bound, body, { nextOrder: context.nextOrder, leave });
    return () => {
      for (const [gap, fill] of exits.splice(0)) gap.push(...fill());
      return effects;
    };
  }

  if (head) {
    let late = (): Effect[] => [];
    const waiting = { ...here, site: { ...here.site, owner: head } };
    waitFor(
      waiting,
      head,
      from,
      (bound) => lower(rest, bound),
      () => late(),
    );
    if (head.within) late = lower([...(head.otherwise ?? []), ...rest]);
  } else {
    // Whether a later `await` would block is not known without running the block, so the step may wait.
    const mayBlock = obstacleIn(domain, statement.body, ({ kind }) => kind !== 'await');
    const add = addLocation(here, 'atomic', from, mayBlock && { isUrgent: FALSE, isFree: TRUE });
    add({ ...titleOf(here, statement.body), about: statement, statement, effects: lower(statement.body) });
  }
  return within(
    here,
    [...slots].map(([name, { operand }]) => [name, operand]),
  );
}
