// The type check of the statements of one declaration.
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import { printQuantity } from '../print-expression.js';
import { bind, scopedStatements } from '../scope.js';
import { type Declaration, type Expression, type Invocation, type Quantity, type Statement, THING } from '../tree.js';
import { isTime } from '../units.js';
import { conjuncts, expressionsOf } from '../walk.js';
import { repeats } from './duplicates.js';
import { type Context, checkFunction, checkPattern, checkTerm, functionOf } from './expressions.js';
import { argumentCounts, didYouMean, problem } from './problem.js';
import { ANY } from './types.js';

export const checkTimes = (span: Span, times: readonly (Quantity | undefined)[]): Finding[] =>
  times.flatMap((time) => {
    if (!time || (isTime(time.unit) && time.value >= 0)) return [];
    const hint = 'write a number of seconds, minutes, hours, days, business_days, weeks, months or years.';
    return [problem('type-mismatch', span, `\`${printQuantity(time)}\` is no length of time`, hint)];
  });

/** A rule's event is `open`: it may leave any role off the end. */
export function checkInvocation(context: Context, call: Invocation & { readonly span: Span }, open = false): Finding[] {
  const { procedures, verbs } = context.domain;
  const { name, args } = call;
  const parameters = (procedures.get(name) ?? verbs.get(name))?.parameters;
  if (!parameters) {
    const hint =
      didYouMean(name, [...procedures.keys(), ...verbs.keys()]) ??
      `declare it with \`routine ${name}(actor: Agent, object: Thing)\`.`;
    return [problem('unknown-verb', call.at, `there is no routine or procedure \`${name}\``, hint)];
  }
  const roles = `write \`${name}(${parameters.map((role) => role.name).join(', ')})\`.`;
  if (args.length > parameters.length) {
    const message = `\`${name}\` takes at most ${argumentCounts([parameters.length])}, but has ${args.length} here`;
    return [problem('wrong-arity', call.span, message, roles)];
  }
  const given = parameters.flatMap((role, i) => {
    const arg = args[i];
    if (arg) return arg.kind === 'anything' ? [] : checkTerm(context, arg, role.type);
    return role.optional || open
      ? []
      : [problem('wrong-arity', call.span, `\`${name}\` needs its ${role.name}`, roles)];
  });
  return [...given, ...call.extras.flatMap(({ value }) => checkTerm(context, value, ANY))];
}

/** A pattern that is made true or false. What is only derived changes with the facts that it rests on. */
export function checkChange(context: Context, pattern: Expression): Finding[] {
  const { relations, derivations } = context.domain;
  const derived = conjuncts(pattern)
    .map((conjunct) => (conjunct.kind === 'unary' ? conjunct.operand : conjunct))
    .filter((fact) => fact.kind === 'apply' || fact.kind === 'name')
    .filter(({ name }) => !relations.has(name) && !context.domain.participles.has(name))
    .filter(({ name }) => derivations.some(({ head }) => head.name === name));
  const hint = 'change the facts that it is derived from.';
  return [
    ...checkPattern(context, pattern),
    ...derived.map(({ name, span }) => problem('derived-changed', span, `\`${name}\` is derived, not stored`, hint)),
  ];
}

function checkStatement(context: Context, statement: Statement): Finding[] {
  switch (statement.kind) {
    case 'call':
      return [
        ...checkInvocation(context, statement),
        ...checkTimes(statement.span, Object.values(statement.takes ?? {})),
      ];
    case 'wait':
      return checkTimes(statement.span, Object.values(statement.duration));
    case 'await':
      return [...checkPattern(context, statement.pattern), ...checkTimes(statement.span, [statement.within])];
    case 'let': {
      const asValue = checkTerm(context, statement.value, ANY);
      return checkPattern(context, statement.value).length === 0 ? [] : asValue;
    }
    case 'case':
      return [
        ...checkTerm(context, statement.subject, ANY),
        ...statement.arms.flatMap(({ condition }) =>
          checkPattern({ ...context, scope: bind(context.scope, [condition]) }, condition),
        ),
      ];
    case 'set': {
      const { target, value } = statement;
      const type = functionOf(context, target)?.at(-1) ?? ANY;
      return [...checkFunction(context, target), ...checkTerm(context, value, type)];
    }
    case 'assert':
    case 'delete':
      return checkChange(context, statement.pattern);
    case 'choose':
    case 'create':
    case 'destroy':
      return expressionsOf(statement).flatMap((term) => checkTerm(context, term, THING));
    case 'unknown':
      return statement.mentions.flatMap((term) => checkTerm(context, term, ANY));
    default:
      return expressionsOf(statement).flatMap((pattern) => checkPattern(context, pattern));
  }
}

function checkLabels(statements: readonly Statement[]): Finding[] {
  const named = (kind: 'label' | 'resume') =>
    statements.flatMap((one) => ('label' in one && one.kind === kind ? [{ name: one.label, span: one.span }] : []));
  const labels = named('label').map(({ name }) => name);
  const lost = named('resume').filter(({ name }) => !labels.includes(name));
  return [
    ...repeats('label', named('label')),
    ...lost.map(({ name, span }) => {
      const hint = didYouMean(name, labels) ?? `write \`${name}:\` above the step to resume at.`;
      return problem('unknown-label', span, `there is no label \`${name}\` in this procedure`, hint);
    }),
  ];
}

export function checkStatements(context: Context, declaration: Declaration): Finding[] {
  const scoped = scopedStatements(declaration);
  return [
    ...scoped.flatMap(({ statement, scope }) => checkStatement({ ...context, scope }, statement)),
    ...checkLabels(scoped.map(({ statement }) => statement)),
  ];
}
