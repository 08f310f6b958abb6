// Two arms must not claim one value, and two changes from one state must not both be able to fire.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import type { Declaration, Expression, Statement } from '../../language/tree.js';
import { conjuncts, statementsIn } from '../../language/walk.js';
import { groupBy, pairsOf } from '../collections.js';
import { stretchWords } from '../words.js';
import { holdsAt, isNegligible, samplesFor, stretchOf } from './coverage.js';
import type { Remark, Rule } from './rule.js';

const clash = (message: string, first: Expression, second: Expression): Remark => ({
  message: `${message}, so a reader cannot tell which to follow`,
  span: second.span,
  label: 'and so does this',
  related: [{ span: first.span, message: 'this applies' }],
  hint: 'narrow one of the two conditions, or say which comes first.',
});

function overlapsIn(statement: Statement, domain: Domain): Remark[] {
  if (statement.kind !== 'case') return [];
  return pairsOf(statement.arms.map(({ condition }) => condition)).flatMap((pair) =>
    [...samplesFor(pair, domain)].flatMap(([quantity, all]) => {
      const samples = all.filter((one) => !isNegligible(one));
      const shared = samples.filter(({ value }) => pair.every((one) => holdsAt(one, quantity, value, domain)));
      return shared.length > 0 ? clash(`two cases apply to ${stretchWords(stretchOf(shared, samples))}`, ...pair) : [];
    }),
  );
}

interface Change {
  readonly guard: Expression;
  readonly target: string;
  readonly value: string;
}

const changesBy = (action: Declaration): Change[] =>
  action.kind !== 'action'
    ? []
    : action.body.flatMap((one) =>
        one.kind === 'set' && action.guard
          ? { guard: action.guard, target: printExpression(one.target), value: printExpression(one.value) }
          : [],
      );

const isEvent = (condition: Expression, { participles }: Domain): boolean =>
  condition.kind === 'apply' && condition.args.length > 1 && participles.has(condition.name);

/** What a change asks of the world, besides the state that it leaves. */
const occasionOf = ({ guard, target }: Change): Expression[] =>
  conjuncts(guard).filter((one) => one.kind !== 'binary' || printExpression(one.left) !== target);

/**
 * Changes compete when their conditions can hold together. Two different events come one after the other, and two
 * changes that test only the state are the world's free choice.
 */
function compete(pair: readonly [Change, Change], domain: Domain): boolean {
  const guards = pair.map(({ guard }) => guard);
  const [ours = [], theirs = []] = pair.map(occasionOf);
  const [a = [], b = []] = [ours, theirs].map((conditions) => conditions.map(printExpression));
  const contradict = a.some((one) => b.includes(`not ${one}`)) || b.some((one) => a.includes(`not ${one}`));
  const events = [ours, theirs].map((conditions) =>
    conditions
      .filter((one) => isEvent(one, domain))
      .map(printExpression)
      .join(),
  );
  const apart = events.every((event) => event !== '') && events[0] !== events[1];
  const together = [...samplesFor(guards, domain)].every(([quantity, samples]) =>
    samples.some(({ value }) => guards.every((guard) => holdsAt(guard, quantity, value, domain) !== false)),
  );
  return pair[0].value !== pair[1].value && a.length > 0 && b.length > 0 && !contradict && !apart && together;
}

export const overlappingCases: Rule = {
  code: 'overlapping-cases',
  severity: 'warning',
  conclude({ program, domain }) {
    const changes = groupBy(program.declarations.flatMap(changesBy), ({ target }) => [target]);
    const races = [...changes.values()]
      .flatMap(pairsOf)
      .filter((pair) => compete(pair, domain))
      .map(([first, second]) =>
        clash('two different changes can happen at the same moment', first.guard, second.guard),
      );
    return { program, remarks: [...statementsIn(program).flatMap((one) => overlapsIn(one, domain)), ...races] };
  },
};
