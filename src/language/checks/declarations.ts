// The type check of one declaration, but for its statements.
import type { Finding } from '../../source/finding.js';
import { type Domain, isKindOf, VALUE_TYPES } from '../domain.js';
import { bind, parameterScope } from '../scope.js';
import type { Application, Declaration, Expression, Parameter, Routine, TypeDeclaration } from '../tree.js';
import { THING } from '../tree.js';
import { expressionsOf, subexpressions } from '../walk.js';
import { repeats } from './duplicates.js';
import { type Context, checkPattern, checkTerm, functionOf } from './expressions.js';
import { didYouMean, problem } from './problem.js';
import { checkChange, checkInvocation, checkTimes } from './statements.js';
import { checkStrata } from './strata.js';
import { ANY, checkTypeName, isValueType } from './types.js';

function checkType(domain: Domain, { names, parent = THING, whole = THING, span }: TypeDeclaration): Finding[] {
  const values = [...names.filter((name) => VALUE_TYPES.includes(name)), parent, whole].filter((type) =>
    isValueType(domain, type),
  );
  const circular = names.filter((name) => name !== THING && isKindOf(domain, parent, name));
  return [
    ...[parent, whole].flatMap((type) => checkTypeName(domain, type, span)),
    ...values.map((type) => problem('type-mismatch', span, `\`${type}\` is a type of values, not of objects`)),
    ...circular.map((name) =>
      problem('type-cycle', span, `\`${name}\` is a kind of itself`, 'remove one `is` from the circle.'),
    ),
  ];
}

const checkParameters = (domain: Domain, parameters: readonly Parameter[]): Finding[] => [
  ...repeats('parameter', parameters),
  ...parameters.flatMap(({ type, span }) => checkTypeName(domain, type, span)),
];

function checkRoutine(context: Context, routine: Routine): Finding[] {
  const roles = routine.parameters.map(({ name }) => name);
  const strays = [...routine.creates, ...routine.destroys].filter((name) => !roles.includes(name));
  const closed = { ...context, closed: true };
  return [
    ...[routine.requires, routine.presumes].flatMap((pattern) => (pattern ? checkPattern(closed, pattern) : [])),
    ...[routine.ensures, routine.suggests].flatMap((pattern) => (pattern ? checkChange(closed, pattern) : [])),
    ...strays.map((name) =>
      problem('unknown-name', routine.span, `\`${name}\` is not a parameter of this routine`, didYouMean(name, roles)),
    ),
  ];
}

/** Binds a rule's free names, each to the type of the first argument place that it stands in. */
function withFreeNames(context: Context, named: ReadonlySet<string>, formulas: readonly Expression[]): Context {
  const parts = formulas.flatMap(subexpressions);
  const free = new Map<string, string>();
  for (const part of parts) {
    if (part.kind !== 'name' || named.has(part.name) || functionOf(context, part)) continue;
    if (!context.scope.has(part.name)) free.set(part.name, ANY);
  }
  for (const use of parts.filter((part) => part.kind === 'apply')) {
    const stored = context.signatures.get(use.name)?.find(({ length }) => length === use.args.length);
    const signature = functionOf(context, use) ?? stored;
    for (const [i, arg] of use.args.entries())
      if (arg.kind === 'name' && free.get(arg.name) === ANY) free.set(arg.name, signature?.[i] ?? ANY);
  }
  return { ...context, scope: new Map([...context.scope, ...free]) };
}

function checkDerivation(context: Context, head: Application, condition: Expression): Finding[] {
  const matched = new Set(subexpressions(condition).flatMap((part) => ('name' in part ? [part.name] : [])));
  const loose = head.args
    .filter((arg) => arg.kind === 'name')
    .filter(({ name }) => context.scope.has(name) && !matched.has(name));
  return [
    ...checkPattern(context, head),
    ...checkPattern(context, condition),
    ...checkStrata(context.domain, head, condition),
    ...loose.map(({ name, span }) =>
      problem('unknown-name', span, `nothing after \`if\` says what \`${name}\` is`, didYouMean(name, matched)),
    ),
  ];
}

function checkOwnParts(context: Context, named: ReadonlySet<string>, declaration: Declaration): Finding[] {
  const { domain } = context;
  const { span } = declaration;
  switch (declaration.kind) {
    case 'type':
      return checkType(domain, declaration);
    case 'enumeration':
      return repeats(
        'value',
        declaration.values.map((name) => ({ name, span })),
      );
    case 'object':
      return checkTypeName(domain, declaration.type, span);
    case 'constant': {
      const { type, value } = declaration;
      return [...checkTypeName(domain, type, span), ...(value ? checkTerm(context, value, type) : [])];
    }
    case 'relation':
      return declaration.types.flatMap((type) => checkTypeName(domain, type, span));
    case 'derive': {
      const { head, condition } = declaration;
      return checkDerivation(withFreeNames(context, named, [head, condition]), head, condition);
    }
    case 'constraint':
    case 'property': {
      const { kind, formula } = declaration;
      return checkPattern({ ...withFreeNames(context, named, [formula]), temporal: kind === 'property' }, formula);
    }
    case 'prohibition':
    case 'duty': {
      const open = withFreeNames(context, named, expressionsOf(declaration));
      const pattern = declaration.kind === 'duty' ? declaration.trigger : declaration.condition;
      return [
        ...checkInvocation(open, { ...declaration.event, span }, true),
        ...(pattern ? checkPattern(open, pattern) : []),
        ...checkTimes(span, declaration.kind === 'duty' ? [declaration.within] : []),
      ];
    }
    case 'final':
      return checkPattern(withFreeNames(context, named, [declaration.pattern]), declaration.pattern);
    case 'initially':
      return checkChange(context, declaration.pattern);
    case 'routine':
      return checkRoutine(context, declaration);
    case 'action':
      return declaration.guard ? checkPattern(context, declaration.guard) : [];
    default:
      return [];
  }
}

/** `named` holds the names that are no placemarkers in a rule. */
export function checkDeclaration(context: Context, named: ReadonlySet<string>, declaration: Declaration): Finding[] {
  const scope = bind(parameterScope(declaration), expressionsOf(declaration));
  return [
    ...('parameters' in declaration ? checkParameters(context.domain, declaration.parameters) : []),
    ...checkOwnParts({ ...context, scope }, named, declaration),
  ];
}
