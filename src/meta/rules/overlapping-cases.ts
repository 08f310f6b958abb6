// Two arms must not claim one value, and two changes from one state must not both be able to fire.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import type { Declaration, Expression, Statement } from '../../language/tree.js';
import { conjuncts, statementsIn } from '../../language/walk.js';
import { groupBy, pairsOf } from '../collections.js';
import { holdsAt, samplesFor, stretchWords } from './coverage.js';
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
    [...samplesFor(pair, domain)].flatMap(([quantity, samples]) => {
      const shared = samples.filter(({ value }) => pair.every((one) => holdsAt(one, quantity, value, domain)));
      return shared.length > 0 ? clash(`two cases apply to ${stretchWords(shared, samples)}`, ...pair) : [];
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

/** Changes compete when the same occasion sets off both. Two that test only the state are the world's free choice. */
function compete([first, second]: readonly [Change, Change], domain: Domain): boolean {
  const guards = [first.guard, second.guard];
  const [own = [], others = []] = guards.map((guard) =>
    conjuncts(guard)
      .filter((one) => samplesFor([one], domain).size === 0)
      .map(printExpression),
  );
  const [ours, theirs] = guards.map((guard) =>
    [...samplesFor([guard], domain).keys()].filter((one) => one !== first.target),
  );
  const [a, b] = [
    [...own, ...(ours ?? [])],
    [...others, ...(theirs ?? [])],
  ];
  const sameOccasion =
    a.length > 0 && b.length > 0 && (a.every((one) => b.includes(one)) || b.every((one) => a.includes(one)));
  const together = [...samplesFor(guards, domain)].every(([quantity, samples]) =>
    samples.some(({ value }) => guards.every((guard) => holdsAt(guard, quantity, value, domain) !== false)),
  );
  return first.value !== second.value && sameOccasion && together;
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
