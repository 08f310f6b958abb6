// The statements that are done in one go, whether as a step of a process or as a part of an action.
import type { Primitive } from '../../language/flow-graph.js';
import { printExpression } from '../../language/print-expression.js';
import type { Await, Call, Expression, Statement } from '../../language/tree.js';
import type { Binder, Effect, Term } from '../machine.js';
import { and, bound, FALSE, exists as some } from '../terms.js';
import { begin, partiesOf, perform } from './calls.js';
import { applyChange, type Binding, changesOf, create, destroy, establish, needValues } from './changes.js';
import { awaiting, evaluate, type Wait } from './conditions.js';
import { type Invocation, type Place, spanAt, within } from './context.js';
import { exists, pick, when } from './facts.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { operands } from './patterns.js';

export interface LoweredStatement extends Binding {
  readonly name: string;
  readonly shown: readonly Term[];
  readonly parties?: readonly Term[];
  /** The step is taken once for each value of these that meets the guard. */
  readonly binders?: readonly Binder[];
  readonly guard?: Term;
  /** For a call. That of a procedure is followed by its body. */
  readonly invocation?: Invocation;
}

export type Simple = Exclude<Primitive, { kind: 'wait' | 'unknown' }> | Await;

const plain = (name: string, shown: readonly Term[], effects: readonly Effect[]): LoweredStatement => ({
  name,
  shown,
  bound: new Map(),
  around: (rest) => [...effects, ...rest],
});

/** A precondition is told at the statement that broke it. */
const located = (place: Place, statement: Statement, effects: readonly Effect[]): Effect[] =>
  effects.map((effect) =>
    effect.kind === 'require' && !effect.name ? { ...effect, ...spanAt(place, statement) } : effect,
  );

/**
 * The start of a call, without its effects. A placemarker among the arguments is a new object if the verb makes one
 * there, and otherwise any that exists.
 */
export function startOf(
  outer: Place,
  statement: Call,
  atomic: boolean,
): LoweredStatement & { readonly invocation: Invocation } {
  const { domain, objects } = outer.lowering;
  const meaning = domain.procedures.get(statement.name) ?? domain.verbs.get(statement.name);
  if (!meaning) throw new Error(`there is no verb \`${statement.name}\``);
  const written = [...statement.args, ...statement.extras.map(({ value }) => value)];
  const placemarkers = written.flatMap((arg, i) =>
    (arg.kind === 'group' ? arg.members : [arg]).flatMap((one) =>
      one.kind === 'placemarker' ? [{ one, role: meaning.parameters[i]?.name ?? '' }] : [],
    ),
  );
  const isMade = ({ role }: { role: string }): boolean => meaning.kind === 'routine' && meaning.creates.includes(role);
  const made = placemarkers.filter(isMade).map(({ one }) => create(outer, one, atomic));
  const taken = placemarkers
    .filter((one) => !isMade(one))
    .map(
      ({ one }) => [one.name, { name: outer.names.fresh(one.name), sort: objects.sort(one.type, 'brought') }] as const,
    );
  const binders = taken.map(([, binder]) => binder);
  const bound = new Map([
    ...taken.map(([name, binder]) => [name, operandOf(binder)] as const),
    ...made.flatMap((one) => [...one.bound]),
  ]);
  const place = within(outer, bound);
  const read = (arg: Expression | undefined): readonly Operand[] =>
    arg ? operands({ ...place, mode: 'read' }, arg) : [];
  const roles = meaning.parameters.map((_, i) => read(statement.args[i]));
  const invocation = {
    verb: statement.name,
    meaning,
    roles,
    extras: statement.extras.flatMap(({ word, value }) => read(value).map((member) => ({ word, value: member }))),
  };
  const effects = located(place, statement, [...needValues(roles.flat()), ...begin(place, invocation)]);
  const unborn = new Set(made.flatMap((one) => [...one.bound.values()]));
  return {
    name: statement.name,
    shown: termsOf(roles.flat().filter((one) => !unborn.has(one))),
    parties: made.length > 0 ? partiesOf(invocation)?.slice(0, 1) : partiesOf(invocation),
    binders,
    guard: and(binders.map((binder) => exists(place, operandOf(binder)))),
    bound,
    invocation,
    around: (rest) => made.reduceRight((inner, one) => one.around(inner), [...effects, ...rest]),
  };
}

export const effectsOf = (place: Place, statement: Call, invocation: Invocation): Effect[] =>
  located(place, statement, perform(place, invocation, 'add'));

function call(place: Place, statement: Call, atomic: boolean): LoweredStatement {
  const start = startOf(place, statement, atomic);
  const effects = effectsOf(place, statement, start.invocation);
  return { ...start, around: (rest) => start.around([...effects, ...rest]) };
}

export function waitOf(place: Place, { pattern }: Await): LoweredStatement & Wait {
  const waiting = awaiting(place, pattern);
  const shown = waiting.binders.map(({ name }) => bound(name));
  return { ...waiting, ...(waiting.event ?? { name: `await ${printExpression(pattern)}`, shown }) };
}

/** With no match `find` does not wait. It fails, and nothing after it can run. */
function find(place: Place, statement: Statement & { pattern: Expression }): LoweredStatement {
  const waiting = awaiting(place, statement.pattern);
  const found = some(waiting.binders, waiting.guard);
  const message = `\`find\` has no match: \`${printExpression(statement.pattern)}\` is false`;
  const missing = located(place, statement, [{ kind: 'require', condition: FALSE, message }]);
  return {
    name: `find ${printExpression(statement.pattern)}`,
    shown: [],
    bound: waiting.bound,
    around: (rest) => when(found, pick(waiting.binders, waiting.guard, waiting.around(rest)), missing),
  };
}

export function stepOf(place: Place, statement: Simple, atomic: boolean): LoweredStatement {
  switch (statement.kind) {
    case 'call':
      return call(place, statement, atomic);
    case 'create':
      return { ...create(place, statement.object, atomic), name: `create ${statement.object.name}`, shown: [] };
    case 'destroy': {
      const objects = operands({ ...place, mode: 'read' }, statement.object);
      return plain(
        'destroy',
        termsOf(objects),
        objects.flatMap((object) => destroy(place, object)),
      );
    }
    case 'set': {
      const { target, value, span } = statement;
      const { changes } = changesOf(place, { kind: 'binary', operator: '=', left: target, right: value, span });
      const effects = changes.flatMap((change) => applyChange(place, change, 'add'));
      return plain(`set ${printExpression(target)}`, [], located(place, statement, effects));
    }
    case 'assert':
    case 'delete': {
      const effects = establish(place, statement.pattern, statement.kind === 'assert', 'add');
      return plain(`${statement.kind} ${printExpression(statement.pattern)}`, [], located(place, statement, effects));
    }
    case 'let': {
      const { operand, around } = evaluate(place, statement.value);
      const known = located(place, statement, needValues([operand]));
      return {
        name: `note ${statement.name}`,
        shown: [],
        bound: new Map([[statement.name, operand]]),
        around: (rest) => around([...known, ...rest]),
      };
    }
    case 'await':
      return waitOf(place, statement);
    default:
      return find(place, statement);
  }
}

/** The place inside one arm of the statement at `place`. */
export const inArm = (place: Place, arm: number, parallel = false): Place => ({
  ...place,
  site: { ...place.site, arms: [...place.site.arms, { order: place.site.order, arm, parallel }] },
});
