// Two arms must not claim one value, and two opposite changes must not be able to fire together.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import type { Declaration, Expression, Statement } from '../../language/tree.js';
import { conjuncts, mapExpression, statementsIn } from '../../language/walk.js';
import { groupBy, pairsOf, uniqueBy } from '../../source/collections.js';
import { isEvent } from '../../store/constraints.js';
import { holdsAt, isNegligible, samplesFor, stretchOf, type ValueRange } from './coverage.js';
import type { Remark, Rule } from './rule.js';

/** For each quantity that the conditions test, the values at which all of them hold, or with `surely` off, may hold. */
function sharedValues(
  conditions: readonly Expression[],
  domain: Domain,
  surely: boolean,
): [string, ValueRange | undefined][] {
  return [...samplesFor(conditions, domain)].map(([quantity, all]) => {
    const samples = all.filter((one) => !isNegligible(one));
    const shared = samples.filter(({ value }) =>
      conditions.every((one) => holdsAt(one, quantity, value, domain) ?? !surely),
    );
    return [quantity, shared.length > 0 ? stretchOf(shared, samples) : undefined];
  });
}

function overlapsIn(statement: Statement, domain: Domain): Remark[] {
  if (statement.kind !== 'case') return [];
  return pairsOf(statement.arms.map(({ condition }) => condition)).flatMap(([first, second]) =>
    sharedValues([first, second], domain, true).flatMap(([, values]): Remark[] =>
      values ? [{ kind: 'overlap', span: second.span, other: first.span, values, statement: statement.id }] : [],
    ),
  );
}

/** An action or a reaction gives something a value, or makes a fact true or false. */
interface Change {
  readonly target: string;
  readonly value: string;
  /** An action's guard, or a reaction's trigger and guard. */
  readonly conditions: readonly [Expression, ...Expression[]];
  readonly reaction?: number;
}

function effectsOf(statement: Statement, domain: Domain): Pick<Change, 'target' | 'value'>[] {
  if (statement.force) return [];
  if (statement.kind === 'set')
    return [{ target: printExpression(statement.target), value: printExpression(statement.value) }];
  if (statement.kind !== 'call') return [];
  const routine = domain.verbs.get(statement.name);
  if (!routine?.ensures) return [];
  const given = new Map(statement.args.map((arg, i) => [routine.parameters[i]?.name, arg]));
  return conjuncts(routine.ensures).flatMap((one) => {
    const fact = one.kind === 'unary' ? one.operand : one;
    if (fact.kind !== 'apply' || fact.args.some((arg) => arg.kind !== 'name' || !given.has(arg.name))) return [];
    const ground = mapExpression(fact, (part) => (part.kind === 'name' && given.get(part.name)) || part);
    return { target: printExpression(ground), value: `${one === fact}` };
  });
}

function changesBy(owner: Declaration, domain: Domain): Change[] {
  if (owner.kind === 'action' && owner.guard) {
    const conditions = [owner.guard] as const;
    return owner.body
      .flatMap((one) => (one.kind === 'set' ? effectsOf(one, domain) : []))
      .map((one) => ({ ...one, conditions }));
  }
  if (owner.kind !== 'whenever' || !owner.reaction) return [];
  const conditions = [owner.pattern, ...(owner.guard ? [owner.guard] : [])] as const;
  // Of "open it, then close it", only the last counts.
  const effects = uniqueBy(owner.body.flatMap((one) => effectsOf(one, domain)).reverse(), ({ target }) => target);
  return effects.map((one) => ({ ...one, conditions, reaction: owner.id }));
}

/** What a change asks of the world, besides the state that it leaves. */
const occasionOf = ({ conditions, target }: Change): Expression[] =>
  conditions.flatMap(conjuncts).filter((one) => one.kind !== 'binary' || printExpression(one.left) !== target);

/**
 * Two different events come one after the other, and two actions that test only the state are the world's free choice.
 * "When the level is low" and "when the level is high" are not known to exclude each other, so two reactions meet only
 * on one trigger, or on thresholds of one quantity.
 */
function canMeet(pair: readonly [Change, Change], domain: Domain): boolean {
  const occasions = pair.map(occasionOf);
  const [a = [], b = []] = occasions.map((conditions) => conditions.map(printExpression));
  if (a.length === 0 || b.length === 0) return false;
  if (a.some((one) => b.includes(`not ${one}`)) || b.some((one) => a.includes(`not ${one}`))) return false;
  if (pair.some(({ reaction }) => reaction !== undefined)) {
    const [ours = [], theirs = []] = pair.map(({ conditions: [trigger] }) => [...samplesFor([trigger], domain).keys()]);
    const [first, second] = pair.map(({ conditions: [trigger] }) => printExpression(trigger));
    return first === second || ours.some((quantity) => theirs.includes(quantity));
  }
  const [ours, theirs] = occasions.map((conditions) =>
    conditions
      .flatMap((one) =>
        one.kind === 'apply' && isEvent(domain, one.name, one.args.length) ? printExpression(one) : [],
      )
      .join(),
  );
  return ours === '' || theirs === '' || ours === theirs;
}

function conflictOf(pair: [Change, Change], domain: Domain): Remark[] {
  const [first, second] = pair;
  if (first.value === second.value || !canMeet(pair, domain)) return [];
  const shared = sharedValues([...first.conditions, ...second.conditions], domain, false);
  if (shared.some(([, values]) => !values)) return [];
  const witness = shared.flatMap(([, values]) => (values && 'witness' in values ? [values] : []))[0];
  const [span, other] = [second.conditions[0].span, first.conditions[0].span];
  return [{ kind: 'conflict', span, other, values: witness, statement: second.reaction }];
}

export const overlappingCases: Rule = {
  code: 'overlapping-cases',
  severity: 'warning',
  review({ program, domain }) {
    const changes = groupBy(
      program.declarations.flatMap((one) => changesBy(one, domain)),
      ({ target }) => [target],
    );
    const conflicts = [...changes.values()].flatMap(pairsOf).flatMap((pair) => conflictOf(pair, domain));
    const overlaps = statementsIn(program).flatMap((one) => overlapsIn(one, domain));
    return { program, remarks: [...overlaps, ...uniqueBy(conflicts, ({ span }) => span)] };
  },
};
