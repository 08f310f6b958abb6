// Conditionals that follow one another and exclude one another are one decision.

import { areOpposites, CONTRARIES } from '../../english/lexicon/opposites.js';
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print-expression.js';
import type { Application, Arm, Body, Expression, Statement } from '../../language/tree.js';
import { conjuncts, mapBodies } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { cover } from '../../source/span.js';
import { likeliest, not } from '../expressions.js';

type If = Extract<Statement, { kind: 'if' }>;

/** How many statements may stand between two arms. They are taken to go on with the first. */
const REACH = 6;

/** "A problem is found" and "no problems are found" are about one thing. */
const key = (expression: Expression): string => printExpression(likeliest(expression)).replace(/s(?=[,)]|$)/g, '');

/** The pairs of states that cannot hold together: those of everyday words, and those that a listed verb swaps. */
const opposedStates = memoised((verbs: Domain['verbs']): Set<string> => {
  const swapped = [...new Set(verbs.values())].flatMap(({ ensures }) => {
    const parts = ensures ? conjuncts(ensures) : [];
    const gained = parts.flatMap((part) => (part.kind === 'apply' && part.args.length === 1 ? [part.name] : []));
    const lost = parts.flatMap((part) =>
      part.kind === 'unary' && part.operand.kind === 'apply' ? [part.operand.name] : [],
    );
    return gained.flatMap((one) => lost.map((other) => `${one} ${other}`));
  });
  return new Set([...CONTRARIES.map((pair) => pair.join(' ')), ...swapped]);
});

/** What a condition sets a value or a bound for. */
function measured(condition: Expression): Expression | undefined {
  if (condition.kind === 'unary') return measured(condition.operand);
  if (condition.kind !== 'binary' || condition.operator === 'since') return undefined;
  if (condition.operator !== 'and' && condition.operator !== 'or') return condition.left;
  const [left, right] = [measured(condition.left), measured(condition.right)];
  return left && right && key(left) === key(right) ? left : undefined;
}

function areContraries(a: string, b: string, domain: Domain): boolean {
  const opposes = (one: string, other: string): boolean =>
    opposedStates(domain.verbs).has(`${one} ${other}`) || areOpposites(one, other);
  const [left, right] = [a.split('_'), b.split('_')];
  const [one = a, ...more] = left.filter((word) => !right.includes(word));
  const [other = b] = right.filter((word) => !left.includes(word));
  return more.length === 0 && (opposes(one, other) || opposes(other, one));
}

function excludes(a: Expression, b: Expression, domain: Domain): boolean {
  if (key(not(a)) === key(b)) return true;
  // "If it is available in stock… If it is not available…"
  if (b.kind === 'unary' && a.kind === 'apply' && b.operand.kind === 'apply')
    return a.name.startsWith(`${b.operand.name}_`);
  if (a.kind !== 'apply' || b.kind !== 'apply') return false;
  const differing = a.args.filter((arg, i) => !b.args[i] || key(arg) !== key(b.args[i]));
  // "If she reports a fault… If she reports a delay…": one event, told apart by what takes part in it.
  const [event = '', otherEvent] = [a, b].map(({ name }) => name.split('_')[0]);
  if (a.name === b.name && (a.args.length < 2 || differing.length === 0)) return false;
  if (a.name === b.name && domain.participles.has(a.name)) return true;
  if (event === otherEvent && domain.participles.has(event) && a.args.length > 2 && differing.length > 0) return true;
  // "If it is rejected… If it is returned…": what was done to it is one outcome or another.
  const isOutcome = ({ name }: Application): boolean =>
    domain.participles.has(name) || domain.participles.has(name.split('_to_')[0] ?? '');
  const [own, other] = [a, b].map(({ args }) => args.find(({ kind }) => kind !== 'anything'));
  if (isOutcome(a) && isOutcome(b)) return own !== undefined && other !== undefined && key(own) === key(other);
  return differing.length === 0 && areContraries(a.name, b.name, domain);
}

/** What two conditions are different cases of, if they are. */
function commonSubject(a: Expression, b: Expression, domain: Domain): Expression | undefined {
  const [left, right] = [measured(a), measured(b)];
  if (left && right) return key(left) === key(right) && key(a) !== key(b) ? left : undefined;
  const pairs = conjuncts(a).flatMap((one) => conjuncts(b).map((other) => [one, other] as const));
  const [atom] = pairs.find(([one, other]) => excludes(one, other, domain)) ?? [];
  const fact = atom?.kind === 'unary' ? atom.operand : atom;
  return fact?.kind === 'apply' ? (fact.args.find(({ kind }) => kind !== 'anything') ?? fact) : undefined;
}

const armOf = ({ condition, body }: If): Arm => ({ comments: [], condition, body });

function merge(first: Statement, between: Body, second: If, domain: Domain): Statement | undefined {
  if ((first.kind !== 'if' && first.kind !== 'case') || first.otherwise.length > 0) return undefined;
  const arms = first.kind === 'if' ? [armOf(first)] : first.arms;
  const last = arms.at(-1);
  if (!last) return undefined;
  const span = cover(first.span, second.span);
  const body = [...last.body, ...between];
  if (first.kind === 'if' && second.otherwise.length === 0 && key(not(first.condition)) === key(second.condition)) {
    return { ...first, body, otherwise: second.body, otherwiseAt: second.condition.span };
  }
  const subject = commonSubject(last.condition, second.condition, domain);
  if (!subject || first.unread || second.unread) return undefined;
  const { id, annotations } = first;
  return {
    kind: 'case',
    id,
    span,
    annotations,
    comments: [],
    subject,
    arms: [...arms.with(-1, { ...last, body }), armOf(second)],
    otherwise: second.otherwise,
  };
}

/** "If she accepts, … If she has not accepted after an hour, …": both tests come after the one wait. */
function withTimeOutsFirst(body: Body): Body {
  const at = body.findIndex((one, i) => {
    const test = body[i - 1];
    return (
      one.kind === 'await' &&
      one.within &&
      test?.kind === 'if' &&
      key(test.condition) === key(one.pattern) &&
      body[i - 2]?.kind !== 'await'
    );
  });
  return at < 0 ? body : body.toSpliced(at - 1, 2, ...body.slice(at - 1, at + 1).toReversed());
}

export function withCases(body: Body, domain: Domain): Body {
  const done: Statement[] = [];
  for (const one of withTimeOutsFirst(body)) {
    const from = Math.max(0, done.length - REACH - 1);
    const at = from + done.slice(from).findLastIndex(({ kind }) => kind === 'if' || kind === 'case');
    const first = at >= from ? done[at] : undefined;
    const merged = first && one.kind === 'if' ? merge(first, done.slice(at + 1), one, domain) : undefined;
    if (merged) done.splice(at, done.length, merged);
    else done.push(one);
  }
  return done.map((one) => mapBodies(one, (inner) => withCases(inner, domain)));
}

/** One decision in place of two conditionals, if they are cases of it. */
export const asOneDecision = (first: Statement, second: Statement, domain: Domain): Statement | undefined =>
  second.kind === 'if' ? merge(first, [], second, domain) : undefined;
