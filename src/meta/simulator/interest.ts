// The relations that anything in a program can ask about. Most of what the library's verbs say, no text ever tests.
import type { Domain } from '../../language/domain.js';
import type { Expression, Program, Prohibition } from '../../language/tree.js';
import { conjuncts, expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { atomsIn } from '../../store/constraints.js';
import type { SimulatedState } from './state.js';
import { participleOf } from './step.js';

const withDescriptions = (expression: Expression): Expression[] => [
  expression,
  ...subexpressions(expression).flatMap((part) => (part.kind === 'hole' ? (part.description ?? []) : [])),
];

/** Each as `name/arity`. */
function askedAbout(program: Program, domain: Domain, prohibitions: readonly Prohibition[]): string[] {
  const statements = statementsIn(program);
  const patterns = [...statements, ...domain.constraints, ...domain.derivations, ...prohibitions]
    .flatMap(expressionsOf)
    .flatMap(withDescriptions);
  const verbs = new Set([
    ...statements.flatMap((one) => (one.kind === 'call' ? one.name : [])),
    ...patterns.flatMap(atomsIn).flatMap(({ name }) => domain.participles.get(name) ?? []),
  ]);
  const conditions = [...verbs].flatMap((verb) => {
    const { requires, presumes, ensures } = domain.verbs.get(verb) ?? {};
    const affirmed = ensures ? conjuncts(ensures).filter(({ kind }) => kind !== 'unary') : [];
    return [requires ?? [], presumes ?? [], affirmed].flat();
  });
  return [
    ...[...patterns, ...conditions].flatMap(atomsIn).map(({ name, args }) => `${name}/${args.length}`),
    ...[...verbs].map((verb) => `${participleOf(domain, verb)}/1`),
  ];
}

export function untestedIn(
  program: Program,
  domain: Domain,
  prohibitions: readonly Prohibition[],
): SimulatedState['isUntested'] {
  const asked = new Set(askedAbout(program, domain, prohibitions));
  const decide = (name: string, arity: number): boolean =>
    domain.participles.has(name) && !domain.relations.has(name) && !asked.has(`${name}/${arity}`);
  // Asked at every write, so the answers are kept: by name, and then by arity.
  const known = new Map<string, boolean[]>();
  return (name, arity) => {
    const answers = known.get(name) ?? [];
    if (answers[arity] === undefined) {
      answers[arity] = decide(name, arity);
      known.set(name, answers);
    }
    return answers[arity];
  };
}
