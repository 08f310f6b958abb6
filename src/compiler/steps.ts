// The steps of a finished program: its calls, the events that it waits for, and its changes of state.

import { type Domain, isKindOf } from '../language/domain.js';
import { printExpression } from '../language/print.js';
import type { Expression, Invocation, Parameter, Program, Statement } from '../language/tree.js';
import { statementsIn } from '../language/walk.js';
import { groupBy, uniqueBy } from '../source/collections.js';
import { contains, type Span, sameSpan } from '../source/span.js';
import { distinct, guardsIn } from './guards.js';
import { followersIn } from './next.js';
import type { Result, Step } from './result.js';

type StepSource = Pick<Step, 'action' | 'verb' | 'args'>;

function argumentsInRole(role: string, term: Expression, verb: Span, within: Span = term.span): Step['args'] {
  if (term.kind === 'anything' || (term.kind === 'literal' && role !== 'amount')) return [];
  // The members of "both" stand elsewhere in the text.
  const span = contains(within, term.span) ? term.span : within;
  if (term.kind === 'group') return term.members.flatMap((member) => argumentsInRole(role, member, verb, span));
  return [
    {
      role,
      thing: term.kind === 'placemarker' ? term.name : printExpression(term),
      span: sameSpan(span, verb) ? null : span,
    },
  ];
}

/** Whoever receives is the recipient, and what one is informed of is the object where there is no other. */
function rolesOf(verb: string, parameters: readonly Parameter[]): string[] {
  const roles = parameters.map(({ name }, i) => (i === 0 && /^(receive|get)$/.test(verb) ? 'recipient' : name));
  return roles.includes('object') ? roles : roles.map((role) => (role === 'topic' ? 'object' : role));
}

const stepEvent = (action: string, verb: Span, args: readonly Expression[], roles: readonly string[]): StepSource => ({
  action,
  verb,
  args: args.flatMap((arg, i) => argumentsInRole(roles[i] ?? 'other', arg, verb)),
});

/** A participle with one argument is a state, unless its verb has no other role. */
function eventsIn(pattern: Expression, domain: Domain): StepSource[] {
  if (pattern.kind === 'unary') return [];
  if (pattern.kind === 'binary') return [pattern.left, pattern.right].flatMap((side) => eventsIn(side, domain));
  const verb = pattern.kind === 'apply' ? domain.participles.get(pattern.name) : undefined;
  const parameters = domain.verbs.get(verb ?? '')?.parameters ?? [];
  if (pattern.kind !== 'apply' || verb === undefined || pattern.args.length < Math.min(2, parameters.length)) return [];
  return [stepEvent(verb, pattern.at, pattern.args, rolesOf(verb, parameters))];
}

const isAgent = (term: Expression, domain: Domain): boolean =>
  term.kind === 'group'
    ? term.members.every((member) => isAgent(member, domain))
    : term.kind === 'name' && isKindOf(domain, domain.objects.get(term.name) ?? '', 'Agent');

export function stepSourceOf({ name, at, args, extras }: Invocation, domain: Domain): StepSource {
  const routine = domain.verbs.get(name);
  const own = stepEvent(name, at, args, routine ? rolesOf(name, routine.parameters) : ['actor', 'object']);
  const others = extras.flatMap(({ word, value }) =>
    argumentsInRole(word === 'to' && isAgent(value, domain) ? 'recipient' : word, value, at),
  );
  return { ...own, args: [...own.args, ...others] };
}

function stepSourcesOf(statement: Statement, domain: Domain): StepSource[] {
  if (statement.kind === 'await' || statement.kind === 'whenever') return eventsIn(statement.pattern, domain);
  if (statement.kind === 'set' && statement.target.kind === 'apply')
    return [
      stepEvent(
        'change',
        statement.target.at,
        [...statement.target.args.slice(0, 1), statement.value],
        ['actor', 'object'],
      ),
    ];
  return statement.kind === 'call' ? [stepSourceOf(statement, domain)] : [];
}

/** What a run may leave out: whatever is only permitted or advised, or stands inside what is. */
function forcesIn(program: Program): Map<number, Step['force']> {
  const optional = statementsIn(program).flatMap((one) => (one.force ? [{ one, force: one.force }] : []));
  // A choice that can be left unmade permits the first step of each option.
  const offered = statementsIn(program)
    .flatMap((one) => (one.kind === 'choose' && one.options.some(({ length }) => length === 0) ? one.options : []))
    .flatMap((option) =>
      option
        .slice(0, 1)
        .filter(({ annotations }) => !annotations.includes('sometimes'))
        .map((one) => ({ one, force: 'may' as const })),
    );
  return new Map(
    [...offered, ...optional].flatMap(({ one, force }) => statementsIn([one]).map(({ id }) => [id, force])),
  );
}

/** A verb is one step, however many statements it gave: "sends it to the clerk or the manager". */
export function stepsOf(program: Program, domain: Domain, sentences: Result['sentences'], text: string): Step[] {
  const stepEvents = statementsIn(program)
    .flatMap((statement) => stepSourcesOf(statement, domain).map((one) => ({ statement, ...one })))
    .sort((a, b) => a.verb.start - b.verb.start);
  const byVerb = [...groupBy(stepEvents, ({ verb }) => [verb.start]).values()];
  const ids = new Map(byVerb.flatMap((same, i) => same.map((one) => [one, `s${i + 1}`])));
  const byStatement = groupBy(stepEvents, ({ statement }) => [statement.id]);
  const followers = followersIn(program, domain, ({ id }) => byStatement.has(id));
  const [guards, forces] = [guardsIn(program, sentences, text), forcesIn(program)];
  return byVerb.flatMap((same, i) => {
    const calls = same.filter(({ statement }) => statement.kind === 'call');
    const told = calls.length > 0 ? calls : same;
    const after = same.flatMap(({ statement }) => followers.get(statement.id) ?? []);
    const next = after.flatMap((one) => byStatement.get(one) ?? []).flatMap((one) => ids.get(one) ?? []);
    const id = `s${i + 1}`;
    return told.slice(0, 1).map(({ action, verb, statement }) => ({
      id,
      action,
      verb,
      args: uniqueBy(
        told.flatMap(({ args }) => args),
        ({ role, thing }) => `${role} ${thing}`,
      ),
      force: forces.get(statement.id) ?? 'must',
      guards: distinct(told.flatMap((one) => guards.get(one.statement.id) ?? [])).filter(
        (span) => !contains(span, verb),
      ),
      next: [...new Set(next)].filter((other) => other !== id || same.length === 1),
    }));
  });
}
