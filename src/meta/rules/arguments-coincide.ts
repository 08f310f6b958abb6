// A reference does not mean another argument of its own verb: a box is not put in itself.
import { subexpressions } from '../../language/walk.js';
import { pairsOf } from '../../source/collections.js';
import { isAnonymous } from '../../store/values.js';
import { referentOf } from '../simulator/referent.js';
import type { Visit } from '../simulator/run.js';
import { placeOf } from './evidence.js';
import { type Rule, restingOn, type Violation } from './rule.js';

function coincidences(visit: Visit): Violation[] {
  const { statement, site, tests = [] } = visit;
  const atoms = tests.flatMap(({ condition }) => subexpressions(condition)).filter((part) => part.kind === 'apply');
  const pairs = [...(statement.kind === 'call' ? [statement] : []), ...atoms].flatMap(({ args }) =>
    args.some(({ kind }) => kind === 'hole') ? pairsOf(args.map((arg) => referentOf(arg, site))) : [],
  );
  return pairs.flatMap(([first, second], i) => {
    const thing = first.values.find((value) => !isAnonymous(value) && second.values.includes(value));
    if (thing === undefined) return [];
    const fault = { kind: 'two-parts', span: placeOf(statement), thing } as const;
    const basis = restingOn(visit, first.basis, second.basis);
    return [{ statement: statement.id, aspect: `${i}`, grade: 'misfit', basis, fault }];
  });
}

export const argumentsCoincide: Rule = {
  code: 'arguments-coincide',
  check: ({ run }) => run.visits.flatMap(coincidences),
};
