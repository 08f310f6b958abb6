// Completes a state machine: where it starts, where it may end, and the states that nothing leads to.
import type { Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import type { Finding } from '../../source/finding.js';
import { applied, binary, junction, likeliest, named } from '../expressions.js';
import type { Enumeration } from '../setting/enumerations.js';

const isOf = (
  term: Expression | undefined,
  { relation }: Enumeration,
): term is Extract<Expression, { kind: 'apply' }> => term?.kind === 'apply' && term.name === relation;

/** The tests `state(order) = paid` in the guard of an action or a reaction. */
const sourcesOf = (one: Declaration, enumeration: Enumeration) =>
  expressionsOf(one)
    .flatMap(subexpressions)
    .flatMap((part) =>
      part.kind === 'binary' && isOf(part.left, enumeration) && part.right.kind === 'name'
        ? [{ holder: likeliest(part.left), value: part.right }]
        : [],
    );

const asksOfPast = (one: Declaration): boolean =>
  expressionsOf(one)
    .flatMap(subexpressions)
    .some((part) => part.kind === 'unary' && (part.operator === 'ever' || part.operator === 'times'));

export function machineOf(
  enumeration: Enumeration,
  declarations: readonly Declaration[],
): { declarations: Declaration[]; findings: Finding[] } {
  const moves = declarations.filter((one) => one.kind === 'action' || (one.kind === 'whenever' && one.reaction));
  const changes = moves.filter((one) =>
    statementsIn({ declarations: [one] }).some((inner) => inner.kind === 'set' && isOf(inner.target, enumeration)),
  );
  const sources = changes.flatMap((one) => sourcesOf(one, enumeration));
  const [first] = sources;
  if (first?.holder.kind !== 'apply') return { declarations: [], findings: [] };
  const { holder } = first;
  const stated = declarations
    .flatMap((one) => (one.kind === 'initially' ? subexpressions(one.pattern) : []))
    .find((part) => isOf(part, enumeration));
  const start = isOf(stated, enumeration) ? stated.args.at(-1) : first.value;
  const targets = statementsIn({ declarations }).flatMap((one) =>
    one.kind === 'set' && isOf(one.target, enumeration) ? [one.value] : [],
  );
  const entered = new Set([start, ...targets].flatMap((one) => (one?.kind === 'name' ? [one.name] : [])));
  const span = changes[0]?.span ?? holder.span;
  // A move that tests the past may be disabled for ever, so it does not keep its source from being final.
  const ways = changes.filter((one) => !asksOfPast(one)).flatMap((one) => sourcesOf(one, enumeration));
  const ends = [...enumeration.values.values()].filter((name) => !ways.some(({ value }) => value.name === name));
  const final = junction(
    'or',
    ends.map((name) => binary('=', holder, named(name, span))),
  );
  const initially: Declaration = {
    kind: 'initially',
    pattern: applied(holder.name, [...holder.args, first.value], span),
    comments: ['Taken to be the first state that the text names.'],
    span,
  };
  const unreached = new Map(
    sources
      .filter(({ value }) => !entered.has(value.name))
      .reverse()
      .map(({ value }) => [value.name, value.span]),
  );
  return {
    declarations: [
      ...(stated ? [] : [initially]),
      ...(final && changes.some(({ kind }) => kind === 'action')
        ? [{ kind: 'final', pattern: final, comments: [], span } as const]
        : []),
    ],
    findings: [...unreached].map(([name, at]) => ({
      code: 'dangling-reference',
      severity: 'warning',
      message: `the ${enumeration.bearer?.words ?? 'machine'} leaves the state "${name.replaceAll('_', ' ')}", but nothing takes it there, so this change never happens`,
      span: at,
      hint: 'add the change that leads to this state, or use the name that the state has elsewhere.',
    })),
  };
}
