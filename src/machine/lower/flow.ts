// The body of a process, as one transition for each step and each way through a branch.

import { printExpression } from '../../language/print-expression.js';
import type { Body, Demon, Expression, Statement } from '../../language/tree.js';
import { InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import type { Binder, Effect, Term } from '../machine.js';
import { LimitReached } from '../system.js';
import { and, assign, bound, FALSE, not, read, exists as some, TRUE } from '../terms.js';
import { type Invocation, placeOfCallee } from './calls.js';
import { type Examination, examine } from './conditions.js';
import { control, type Place, spanAt, within } from './context.js';
import { each, pick, when } from './facts.js';
import { unsettle } from './open.js';
import type { Operand } from './operand.js';
import { matched, operands } from './patterns.js';
import { type Point, type Process, point, Thread } from './process.js';
import { armsOf, inArm, type Simple, stepOf } from './statements.js';

const MOST_STATEMENTS = 100_000;

/** A place in one thread, and in one call of a procedure. */
interface Here extends Place {
  readonly thread: Thread;
  readonly labels: Map<string, { readonly thread: Thread; readonly point: Point; readonly order: number }>;
  readonly callers: readonly string[];
}

interface Move {
  readonly name: string;
  readonly about: { readonly span: Span };
  readonly effects: () => Effect[];
  readonly shown?: readonly Term[];
  readonly parties?: readonly Term[];
  readonly binders?: readonly Binder[];
  readonly guard?: Term;
  /** The statement that it carries out. A move that only steers has none. */
  readonly statement?: Statement;
}

type Of<Kind> = Extract<Statement, { kind: Kind }>;

export class Flow {
  private order = 0;

  /** `arm` gives the effects that set a demon in the body on the watch. */
  constructor(
    private readonly process: Process,
    private readonly arm: (place: Place, demon: Demon) => Effect[],
  ) {}

  lower(place: Place, body: Body): void {
    const { main, entry } = this.process;
    this.block({ ...place, thread: main, labels: new Map(), callers: [] }, body, entry, {
      arrive: () => this.process.end(),
    });
  }

  /** Gives the place after the body, with its placemarkers. */
  private block(outer: Here, body: Body, from: Point, to: Point): Here {
    let [here, at] = [outer, from];
    for (const statement of body) {
      if (++this.order > MOST_STATEMENTS)
        throw new LimitReached(`with its calls written out, it has more than ${MOST_STATEMENTS} statements`);
      const next = point();
      here = this.statement({ ...here, site: { ...here.site, order: this.order } }, statement, at, next) ?? here;
      at = next;
    }
    at.arrive = () => to.arrive();
    return here;
  }

  /** Makes a point a place where the thread stands, and gives the way to add moves from it. */
  private stand(here: Here, label: string, at: Point): (move: Move) => void {
    const { thread } = here;
    const location = thread.location(label);
    at.arrive = () => [thread.goTo(location)];
    return ({ name, about, effects, shown = [], parties, binders = [], guard = TRUE, statement }) =>
      this.process.add(() => ({
        name,
        parameters: [...this.process.indices, ...binders],
        guard: and([thread.isAt(location), guard]),
        effects: effects(),
        shown,
        parties,
        pending: statement?.kind === 'await' ? some(this.process.indices, thread.isAt(location)) : undefined,
        statements: statement && here.own ? [statement.id] : [],
        ...spanAt(here, about),
      }));
  }

  /** Puts placemarkers into variables, for the steps that follow. */
  private keep(here: Here, bindings: ReadonlyMap<string, Operand> = new Map()): { inner: Here; effects: Effect[] } {
    const kept = [...bindings].map(([name, operand]) => ({ name, ...this.process.keep(name, operand) }));
    return {
      inner: within(
        here,
        kept.map(({ name, operand }) => [name, operand]),
      ),
      effects: kept.map(({ effect }) => effect),
    };
  }

  private statement(here: Here, statement: Statement, from: Point, to: Point): Here | undefined {
    const step = (name: string, effects: () => Effect[]): undefined =>
      void this.stand(here, statement.kind, from)({ name, about: statement, effects });
    switch (statement.kind) {
      case 'if':
      case 'case':
        return void this.branch(here, statement, from, to);
      case 'choose':
        return void this.choose(here, statement, from, to);
      case 'parallel':
        return void this.fork(here, statement, from, to);
      case 'for-all':
        return void this.forAll(here, statement, from, to);
      case 'repeat':
        return void this.repeat(here, statement, from, to);
      case 'stop':
        return step('stop', () => this.process.end());
      case 'whenever': {
        const effects = this.arm(here, statement);
        return step(`watch for ${printExpression(statement.pattern)}`, () => [...effects, ...to.arrive()]);
      }
      case 'resume':
        return step(`resume at ${statement.label}`, () => {
          const label = here.labels.get(statement.label);
          if (!label) throw new Error(`there is no label \`${statement.label}\``);
          return [
            ...this.goRound(here, label.order, here.site.order),
            ...here.thread.leaveFor(label.thread),
            ...label.point.arrive(),
          ];
        });
      case 'label':
      case 'expect':
      case 'unknown':
        if (statement.kind === 'label')
          here.labels.set(statement.label, { thread: here.thread, point: to, order: this.order });
        from.arrive = () => to.arrive();
        return undefined;
      case 'atomic':
      case 'wait':
      case 'let':
        throw new InputError(`\`${statement.kind}\` cannot be run`);
      default:
        return this.simple(here, statement, from, to);
    }
  }

  private simple(here: Here, statement: Simple, from: Point, to: Point): Here {
    const { around, invocation, bound, ...move } = stepOf(here, statement, false);
    const { inner, effects } = this.keep(here, bound);
    const next = invocation ? point() : to;
    const stand = this.stand(here, statement.kind === 'call' ? statement.name : statement.kind, from);
    if (invocation) effects.push(...this.enter(here, invocation, next, to));
    // A `find` that fails ends the run.
    const ending = statement.kind === 'find' ? [here.thread.goTo(here.thread.idle)] : [];
    stand({
      ...move,
      about: statement,
      statement,
      effects: () => [...ending, ...around([...effects, ...next.arrive()])],
    });
    return inner;
  }

  /** Writes a procedure's body out at its call, and gives the effects that pass its arguments. */
  private enter(here: Here, invocation: Invocation, from: Point, to: Point): Effect[] {
    const { meaning } = invocation;
    const depth = here.callers.filter((name) => name === meaning.name).length;
    if (meaning.kind !== 'procedure' || depth > here.lowering.scope) {
      const message = `\`${meaning.name}\` calls itself more than ${here.lowering.scope} deep`;
      return [{ kind: 'require', condition: FALSE, message, limit: true }];
    }
    const effects: Effect[] = [];
    const pass = (name: string, given: Operand): Operand => {
      if (given.term.kind === 'literal' || (given.term.kind === 'read' && this.process.isLocal(given.term)))
        return given;
      const { operand, effect } = this.process.keep(name, given);
      effects.push(effect);
      return operand;
    };
    const roles = invocation.roles.map((role, i) =>
      role.map((given) => pass(meaning.parameters[i]?.name ?? '', given)),
    );
    const callee = {
      ...here,
      ...placeOfCallee(here, { ...invocation, roles }),
      labels: new Map(),
      callers: [...here.callers, meaning.name],
    };
    this.block(callee, meaning.body, from, to);
    return effects;
  }

  /** The guard and effects of the way on which match `index` holds and `rivals` do not. */
  private way(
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

  private branch(here: Here, statement: Of<'if' | 'case'>, from: Point, to: Point): void {
    const { patterns, bodies } = armsOf(statement);
    // Where the arms only name outcomes that nothing else speaks of, exactly one of them comes about.
    const mayBeOutcomes =
      patterns.length > 1 && statement.otherwise.length === 0 && patterns.every(({ kind }) => kind === 'apply');
    const examination = examine(here, patterns, mayBeOutcomes);
    const areOutcomes = mayBeOutcomes && examination.open.length >= patterns.length;
    const stand = this.stand(here, statement.kind, from);
    const indices = [...patterns.keys()];
    for (const [i, body] of bodies.slice(0, areOutcomes ? -1 : undefined).entries()) {
      const { inner, effects } = this.keep({ ...here, ...inArm(here, i) }, examination.matches[i]?.bound);
      const start = point();
      const rivals = areOutcomes ? indices.filter((j) => j !== i) : indices.slice(0, i);
      const pattern = patterns[i] ?? (statement.kind === 'if' ? denial(statement.condition) : undefined);
      const way = this.way(examination, i, rivals, () => [...effects, ...start.arrive()]);
      stand({ name: pattern ? `if ${printExpression(pattern)}` : 'otherwise', about: pattern ?? statement, ...way });
      this.block(inner, body, start, to);
    }
  }

  private choose(here: Here, statement: Of<'choose'>, from: Point, to: Point): void {
    const stand = this.stand(here, 'choose', from);
    const shown = statement.actor ? operands({ ...here, mode: 'read' }, statement.actor).map(({ term }) => term) : [];
    for (const [i, option] of statement.options.entries()) {
      const [first] = option;
      const start = point();
      const name = `choose ${first?.kind === 'call' ? `to ${first.name}` : first ? `option ${i + 1}` : 'nothing'}`;
      stand({
        name,
        shown,
        parties: shown.length > 0 ? shown.slice(0, 1) : undefined,
        about: first ?? statement,
        effects: () => start.arrive(),
      });
      this.block({ ...here, ...inArm(here, i) }, option, start, to);
    }
  }

  /** The branch that ends last carries on, so that neither the fork nor the join is a step. */
  private fork(here: Here, statement: Of<'parallel'>, from: Point, to: Point): void {
    const location = here.thread.location('parallel');
    const branches = statement.branches.map((body) => ({
      body,
      start: point(),
      thread: new Thread(this.process, this.process.fresh('branch'), { thread: here.thread, location }),
    }));
    const join = (): Effect[] => when(and(branches.map(({ thread }) => thread.isAt(thread.idle))), to.arrive());
    const starting = branches.map(({ thread }) => thread.location('start'));
    from.arrive = () => [
      here.thread.goTo(location),
      // An empty branch ends at once, and must not find the later ones idle.
      ...branches.slice(1).map(({ thread }, i) => thread.goTo(starting[i + 1] as string)),
      ...branches.flatMap(({ start }) => start.arrive()),
    ];
    for (const [i, { body, start, thread }] of branches.entries())
      this.block({ ...here, ...inArm(here, i, true), thread }, body, start, {
        arrive: () => [thread.goTo(thread.idle), ...join()],
      });
  }

  /** The matches are found first, and then taken in any order. */
  private forAll(here: Here, statement: Of<'for-all'>, from: Point, to: Point): void {
    const { process } = this;
    const { matches, around } = examine(here, [statement.pattern]);
    const [{ binders = [], condition = TRUE, bound: bindings = undefined } = {}] = matches;
    const name = control(
      here.lowering,
      process.fresh('todo'),
      [...process.indices, ...binders].map(({ sort }) => sort),
    );
    const items = binders.map((binder) => bound(binder.name));
    const mark = (value: Term): Effect => assign(name, [...process.run, ...items], value);
    const isLeft = read(name, [...process.run, ...items]);
    const [loop, start] = [point(), point()];
    const words = printExpression(statement.pattern);
    const about = statement.pattern;
    this.stand(
      here,
      'for_all',
      from,
    )({
      name: `for all ${words}`,
      about,
      effects: () => around([...each(binders, TRUE, [mark(condition)]), ...loop.arrive()]),
    });
    const { inner, effects } = this.keep(here, bindings);
    const stand = this.stand(here, 'next', loop);
    stand({
      name: 'next',
      about,
      binders,
      shown: items,
      guard: isLeft,
      effects: () => [mark(FALSE), ...effects, ...start.arrive()],
    });
    stand({ name: 'no more', about, guard: not(some(binders, isLeft)), effects: () => to.arrive() });
    this.block(inner, statement.body, start, loop);
  }

  private repeat(here: Here, { body, until }: Of<'repeat'>, from: Point, to: Point): void {
    const test = point();
    const inner = this.block(here, body, from, test);
    const last = { ...inner, site: { ...here.site, order: ++this.order } };
    const examination = examine(last, [until], true);
    const stand = this.stand(last, 'until', test);
    const again = (): Effect[] => [...this.goRound(last, here.site.order, last.site.order), ...from.arrive()];
    stand({ name: `if ${printExpression(until)}`, about: until, ...this.way(examination, 0, [], () => to.arrive()) });
    stand({ name: `if ${printExpression(denial(until))}`, about: until, ...this.way(examination, 1, [0], again) });
  }

  /** The tests inside a loop are asked afresh each time round, so that the loop can end. */
  private goRound(here: Here, first: number, last: number): Effect[] {
    const inside = this.process.uses.filter(({ site }) => site.order >= first && site.order <= last);
    return unsettle(here, inside, ({ args }) => [
      args.map((arg) => (this.process.isLocal(arg.term) ? arg : undefined)),
    ]);
  }
}

const denial = (pattern: Expression): Expression =>
  pattern.kind === 'unary' && pattern.operator === 'not'
    ? { ...pattern.operand, span: pattern.span }
    : { kind: 'unary', operator: 'not', operand: pattern, span: pattern.span };
