// What a program's uses of a named object say of its type.
import { participle } from '../../english/participle.js';
import type { Domain } from '../../language/domain.js';
import { scopedStatements } from '../../language/scope.js';
import type { Application, Call, Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';

type Wanted = [name: string, type: string];

const applicationsIn = (expressions: readonly Expression[]): Application[] =>
  expressions.flatMap(subexpressions).filter((one) => one.kind === 'apply');

const paired = (args: readonly Expression[], types: readonly (string | undefined)[] = []): Wanted[] =>
  args.flatMap((arg, i) =>
    (arg.kind === 'group' ? arg.members : [arg]).flatMap((one): Wanted[] =>
      one.kind === 'name' && types[i] ? [[one.name, types[i]]] : [],
    ),
  );

/** Each bare name that stands where the user's own declarations want a type, with that type. */
export function wantedTypes(domain: Domain, declarations: readonly Declaration[]): Wanted[] {
  const declared = new Set(declarations.flatMap((one) => ('name' in one && one.name ? [one.name] : [])));
  const scoped = declarations.flatMap(scopedStatements);
  const triggers = applicationsIn(
    scoped.flatMap(({ statement }) => (statement.kind === 'whenever' ? [statement.pattern] : [])),
  );

  /** An undeclared object in a fact that a demon watches for is of the type that the demon expects there. */
  const byTriggers = (relation: string, argsFor: (arity: number) => readonly Expression[]): Wanted[] =>
    triggers
      .filter(({ name }) => name === relation)
      .flatMap(({ args }) =>
        paired(
          argsFor(args.length),
          args.map((arg) => (arg.kind === 'placemarker' ? arg.type : undefined)),
        ),
      )
      .filter(([name]) => !domain.objects.has(name));

  const inPatterns = (expressions: readonly Expression[]): Wanted[] =>
    applicationsIn(expressions).flatMap(({ name, args }) => [
      ...(declared.has(name) ? paired(args, domain.relations.get(name)?.types) : []),
      ...byTriggers(name, (arity) => (arity === args.length ? args : [])),
    ]);

  function inCall({ name, args }: Call): Wanted[] {
    const { parameters = [] } = (declared.has(name) && (domain.procedures.get(name) ?? domain.verbs.get(name))) || {};
    const recorded = byTriggers(participle(name), (arity) => (arity === 1 && args.length > 1 ? args.slice(1) : args));
    return [
      ...paired(
        args,
        parameters.map(({ type }) => type),
      ),
      ...recorded,
    ];
  }

  return [
    ...declarations.flatMap((one) => (one.kind === 'initially' ? inPatterns([one.pattern]) : [])),
    ...scoped.flatMap(({ statement, scope }) =>
      [...inPatterns(expressionsOf(statement)), ...(statement.kind === 'call' ? inCall(statement) : [])].filter(
        ([name]) => !scope.has(name),
      ),
    ),
  ];
}
