// The steps of a finished program: its calls, the events that it waits for, and its changes of state.

import { type Domain, isKindOf } from '../language/domain.js';
import { printExpression } from '../language/print.js';
import type { Expression, Parameter, Program, Statement } from '../language/tree.js';
import { statementsIn, subexpressions } from '../language/walk.js';
import { groupBy } from '../meta/collections.js';
import { contains, type Span, sameSpan } from '../source/span.js';
import { followersIn } from './next.js';
import type { Step } from './result.js';

type Deed = Omit<Step, 'id' | 'next'>;

function playing(role: string, term: Expression, verb: Span, within: Span = term.span): Step['args'] {
  if (term.kind === 'anything') return [];
  // The members of "both" stand elsewhere in the text.
  const span = contains(within, term.span) ? term.span : within;
  if (term.kind === 'group') return term.members.flatMap((member) => playing(role, member, verb, span));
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

const deed = (action: string, verb: Span, args: readonly Expression[], roles: readonly string[]): Deed => ({
  action,
  verb,
  args: args.flatMap((arg, i) => playing(roles[i] ?? 'other', arg, verb)),
});

/** A participle with one argument is a state, unless its verb has no other role. */
function eventsIn(pattern: Expression, domain: Domain): Deed[] {
  if (pattern.kind === 'unary') return [];
  if (pattern.kind === 'binary') return [pattern.left, pattern.right].flatMap((side) => eventsIn(side, domain));
  const verb = pattern.kind === 'apply' ? domain.participles.get(pattern.name) : undefined;
  const parameters = domain.verbs.get(verb ?? '')?.parameters ?? [];
  if (pattern.kind !== 'apply' || verb === undefined || pattern.args.length < Math.min(2, parameters.length)) return [];
  return [deed(verb, pattern.at, pattern.args, rolesOf(verb, parameters))];
}

const isAgent = (term: Expression, domain: Domain): boolean =>
  term.kind === 'group'
    ? term.members.every((member) => isAgent(member, domain))
    : term.kind === 'name' && isKindOf(domain, domain.objects.get(term.name) ?? '', 'Agent');

function deedsOf(statement: Statement, domain: Domain): Deed[] {
  if (statement.kind === 'await' || statement.kind === 'whenever') return eventsIn(statement.pattern, domain);
  if (statement.kind === 'set' && statement.target.kind === 'apply')
    return [deed('change', statement.target.at, subexpressions(statement.target).slice(1), ['actor'])];
  if (statement.kind !== 'call') return [];
  const routine = domain.verbs.get(statement.name);
  const roles = routine ? rolesOf(statement.name, routine.parameters) : ['actor', 'object'];
  const own = deed(statement.name, statement.at, statement.args, roles);
  return [
    {
      ...own,
      args: [
        ...own.args,
        ...statement.extras.flatMap(({ word, value }) =>
          playing(word === 'to' && isAgent(value, domain) ? 'recipient' : word, value, statement.at),
        ),
      ],
    },
  ];
}

export function stepsOf(program: Program, domain: Domain): Step[] {
  const numbered = statementsIn(program)
    .flatMap((statement) => deedsOf(statement, domain).map((one) => ({ statement: statement.id, ...one })))
    .sort((a, b) => a.verb.start - b.verb.start)
    .map((one, i) => ({ id: `s${i + 1}`, ...one }));
  const byStatement = groupBy(numbered, ({ statement }) => [statement]);
  const followers = followersIn(program, domain, ({ id }) => byStatement.has(id));
  return numbered.map(({ statement, ...step }) => ({
    ...step,
    next: (followers.get(statement) ?? []).flatMap((one) => byStatement.get(one) ?? []).map(({ id }) => id),
  }));
}
