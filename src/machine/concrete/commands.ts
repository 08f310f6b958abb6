// Effects without binders or names: what is left when the bounds are known.
import { memoised } from '../../source/memo.js';
import type { Constraint, Effect, Term } from '../machine.js';
import type { Violation } from '../system.js';
import { blamer } from './blame.js';
import { cellsOf, type Ground, isConstant, junction } from './ground.js';
import type { Environment, Grounder } from './grounder.js';
import { freeChoiceIn } from './inputs.js';
import type { State } from './layout.js';
import { type Solving, suchThat } from './solve.js';

/** A precondition, an invariant or a two-state constraint. */
export interface Check {
  readonly kind: 'check';
  readonly name?: string;
  readonly condition: Ground;
  /** To be called only where the condition is false. */
  violation(now: State, old: State): Violation;
}

export interface Case {
  readonly where: Ground;
  readonly body: readonly Command[];
}

export type Command =
  | Check
  | (Solving & { readonly kind: 'solve' })
  | { readonly kind: 'assign'; readonly place: Ground; readonly value: Ground }
  /** Gives a place any of the values. The choice may wait until the place is read. */
  | { readonly kind: 'free'; readonly place: Ground; readonly values: readonly number[] }
  | {
      readonly kind: 'if';
      readonly condition: Ground;
      readonly body: readonly Command[];
      readonly otherwise: readonly Command[];
    }
  | { readonly kind: 'each' | 'pick'; readonly cases: readonly Case[] }
  /** A bound of the lowering, which is reached where the condition is false. */
  | { readonly kind: 'limit'; readonly condition: Ground; readonly message: string };

/** The cells that a place may be. */
export function targetsOf(place: Ground): number[] {
  if (place.kind !== 'lookup') return cellsOf(place);
  return cellsOf({ ...place, args: place.args.map((arg) => (arg.kind === 'value' ? arg : { kind: 'sum', args: [] })) });
}

/** The commands and all inside them. */
export const subcommands = (commands: readonly Command[]): Command[] =>
  commands.flatMap((one) => {
    if (one.kind === 'if') return [one, ...subcommands(one.body), ...subcommands(one.otherwise)];
    return 'cases' in one ? [one, ...one.cases.flatMap(({ body }) => subcommands(body))] : [one];
  });

/** Whether a command may leave its step without an outcome. */
export const mayBlock = (command: Command): boolean =>
  command.kind === 'solve' || (command.kind === 'pick' && !command.cases.some(({ where }) => isConstant(where, 1)));

/** `tell` is given the smallest clause that failed, which may be empty. */
function checkOf(
  grounder: Grounder,
  { name, predicate, span: whole }: Constraint,
  environment: Environment,
  tell: (clause: string) => string,
): Check {
  const blame = blamer(grounder, predicate, environment);
  return {
    kind: 'check',
    name,
    condition: grounder.term(predicate, environment),
    violation(now, old) {
      const { clause, span = whole } = blame(now, old);
      return { ...(name !== undefined && { name }), message: tell(clause), span };
    },
  };
}

export const groundConstraint = (grounder: Grounder, constraint: Constraint): Check =>
  checkOf(grounder, constraint, new Map(), (clause) => constraint.message ?? (clause || 'it is false'));

/** An effect inside a loop is grounded once for each binding. */
const choiceIn = memoised(freeChoiceIn);

function overBindings(
  grounder: Grounder,
  effect: Extract<Effect, { binders: unknown }>,
  outer: Environment,
): Command[] {
  const ground = (term: Term): Ground => grounder.term(term, outer);
  const bindings = [...grounder.bindings(effect.binders, outer, effect.where)]
    .map((one) => ({ where: junction('and', [one.admitted, grounder.term(effect.where, one.environment)]), ...one }))
    .filter(({ where }) => !isConstant(where, 0));
  const free = choiceIn(effect);
  if (free && bindings.length > 1 && bindings.every(({ where }) => isConstant(where, 1))) {
    const place = grounder.place(free.name, free.args.map(ground), false);
    const values = bindings.flatMap((one) => one.values);
    if (grounder.layout.inputs.admit(targetsOf(place), values))
      return [{ kind: 'free', place, values }, ...groundEffects(grounder, free.rest, outer)];
  }
  const cases = bindings
    .map(({ where, environment }) => ({ where, body: groundEffects(grounder, effect.body, environment) }))
    .filter(({ body }) => effect.kind === 'pick' || body.length > 0);
  const [only] = cases;
  if (cases.length === 1 && only && isConstant(only.where, 1)) return [...only.body];
  return effect.kind === 'each' && !only ? [] : [{ kind: effect.kind, cases }];
}

function groundEffect(grounder: Grounder, effect: Effect, environment: Environment): Command[] {
  const ground = (term: Term): Ground => grounder.term(term, environment);
  switch (effect.kind) {
    case 'assign': {
      const place = grounder.place(effect.name, effect.args.map(ground), false);
      // The layout has a cell wherever anything but the blank value can be put, so a place without one needs no write.
      return place.kind === 'value' ? [] : [{ kind: 'assign', place, value: ground(effect.value) }];
    }
    case 'if': {
      const condition = ground(effect.condition);
      const arm = (effects: readonly Effect[]): Command[] => groundEffects(grounder, effects, environment);
      if (condition.kind === 'value') return arm(condition.value ? effect.body : effect.otherwise);
      const [body, otherwise] = [arm(effect.body), arm(effect.otherwise)];
      return body.length + otherwise.length > 0 ? [{ kind: 'if', condition, body, otherwise }] : [];
    }
    case 'such-that':
      return [{ kind: 'solve', ...suchThat(grounder, effect.changes, ground(effect.predicate)) }];
    case 'require': {
      const { message } = effect;
      const tell = (clause: string): string => (clause ? `${message}: ${clause}` : message);
      const check = checkOf(grounder, { ...effect, predicate: effect.condition }, environment, tell);
      if (isConstant(check.condition, 1)) return [];
      return [effect.limit ? { kind: 'limit', condition: check.condition, message } : check];
    }
    default:
      return overBindings(grounder, effect, environment);
  }
}

export const groundEffects = (grounder: Grounder, effects: readonly Effect[], environment: Environment): Command[] =>
  effects.flatMap((effect) => groundEffect(grounder, effect, environment));

/** Whether some commands may have any number of outcomes but one. */
export const chooses = memoised((commands: readonly Command[]): boolean =>
  subcommands(commands).some(({ kind }) => kind === 'pick' || kind === 'free' || kind === 'solve'),
);
