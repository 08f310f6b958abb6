// Negation must be stratified: a derived relation has no meaning if it rests on its own absence.
import type { Finding } from '../../source/finding.js';
import type { Domain } from '../domain.js';
import type { Application, Expression, Name } from '../tree.js';
import { operandsOf, subexpressions } from '../walk.js';
import { problem } from './problem.js';

const usesIn = (pattern: Expression): (Name | Application)[] =>
  subexpressions(pattern).filter((one) => one.kind === 'apply' || one.kind === 'name');

/** The uses for which a new fact can make the pattern false. */
function negatedUses(pattern: Expression): (Name | Application)[] {
  if (pattern.kind === 'count' || pattern.kind === 'unary') return usesIn(pattern);
  if (pattern.kind === 'binary' && pattern.operator === 'iff') return usesIn(pattern);
  if (pattern.kind === 'binary' && pattern.operator === 'implies')
    return [...usesIn(pattern.left), ...negatedUses(pattern.right)];
  return operandsOf(pattern).flatMap(negatedUses);
}

const keyOf = (use: Name | Application): string => `${use.name}/${use.kind === 'apply' ? use.args.length : 0}`;

function restsOn({ derivations }: Domain, use: Name | Application): Set<string> {
  const reached = new Set([keyOf(use)]);
  for (const key of reached)
    for (const { head, condition } of derivations)
      if (keyOf(head) === key) for (const next of usesIn(condition)) reached.add(keyOf(next));
  return reached;
}

export const checkStrata = (domain: Domain, head: Application, condition: Expression): Finding[] =>
  negatedUses(condition)
    .filter((use) => restsOn(domain, use).has(keyOf(head)))
    .map(({ name, span }) =>
      problem(
        'unstratified',
        span,
        `\`${head.name}\` depends on its own absence, through \`${name}\``,
        'negate or count only relations that do not depend on the one being derived.',
      ),
    );
