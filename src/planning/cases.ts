// Conditionals that follow one another and exclude one another are one decision.
import type { Domain } from '../language/domain.js';
import { printExpression } from '../language/print-expression.js';
import type { Arm, Body, Expression, Statement } from '../language/tree.js';
import { conjuncts, mapBodies } from '../language/walk.js';
import { cover } from '../source/span.js';
import { likeliest, not } from './expressions.js';

type If = Extract<Statement, { kind: 'if' }>;

/** How many statements may stand between two arms. They are taken to go on with the first. */
const REACH = 4;

const ANTONYMS = `positive negative, good bad, high low, large small, big small, new old, right wrong, correct wrong,
  true false, present absent, present missing, complete missing, internal external, domestic international, hot cold,
  wet dry, clean dirty, early late, simple complex, minor major, accepted declined, accepted rejected, approved denied,
  passes fails, succeeds fails, successful failed, accepts rejects, approves rejects, accepts declines`;

const key = (expression: Expression): string => printExpression(likeliest(expression));

/** The pairs of states that cannot hold together: those of everyday words, and those that a listed verb swaps. */
export function opposedStates({ verbs }: Domain): Set<string> {
  const swapped = [...new Set(verbs.values())].flatMap(({ ensures }) => {
    const parts = ensures ? conjuncts(ensures) : [];
    const gained = parts.flatMap((part) => (part.kind === 'apply' && part.args.length === 1 ? [part.name] : []));
    const lost = parts.flatMap((part) =>
      part.kind === 'unary' && part.operand.kind === 'apply' ? [part.operand.name] : [],
    );
    return gained.flatMap((one) => lost.map((other) => `${one} ${other}`));
  });
  return new Set([...ANTONYMS.split(/,\s+/), ...swapped]);
}

/** What a condition sets a value or a bound for. */
function measured(condition: Expression): Expression | undefined {
  if (condition.kind === 'unary') return measured(condition.operand);
  if (condition.kind !== 'binary') return undefined;
  if (condition.operator !== 'and' && condition.operator !== 'or') return condition.left;
  const [left, right] = [measured(condition.left), measured(condition.right)];
  return left && right && key(left) === key(right) ? left : undefined;
}

/** What two conditions are different cases of, if they are. */
function commonSubject(a: Expression, b: Expression, opposed: ReadonlySet<string>): Expression | undefined {
  const [left, right] = [measured(a), measured(b)];
  if (left && right) return key(left) === key(right) ? left : undefined;
  if (a.kind !== 'apply' || b.kind !== 'apply' || a.args.map(key).join() !== b.args.map(key).join()) return undefined;
  const opposes = (one: string, other: string): boolean =>
    opposed.has(`${one} ${other}`) || ['un', 'in', 'im', 'dis', 'non', 'not_'].some((prefix) => other === prefix + one);
  return opposes(a.name, b.name) || opposes(b.name, a.name) ? a.args.at(-1) : undefined;
}

const armOf = ({ comments, condition, body }: If): Arm => ({ comments, condition, body });

function merge(first: Statement, between: Body, second: If, opposed: ReadonlySet<string>): Statement | undefined {
  if ((first.kind !== 'if' && first.kind !== 'case') || first.otherwise.length > 0) return undefined;
  const arms = first.kind === 'if' ? [armOf(first)] : first.arms;
  const last = arms.at(-1);
  if (!last) return undefined;
  const span = cover(first.span, second.span);
  const body = [...last.body, ...between];
  if (first.kind === 'if' && second.otherwise.length === 0 && key(not(first.condition)) === key(second.condition)) {
    const otherwise = second.body.map((one, i) =>
      i === 0 ? { ...one, comments: [...second.comments, ...one.comments] } : one,
    );
    return { ...first, body, otherwise };
  }
  const subject = commonSubject(last.condition, second.condition, opposed);
  if (!subject) return undefined;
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

export function withCases(body: Body, opposed: ReadonlySet<string>): Body {
  const done: Statement[] = [];
  for (const one of body) {
    const from = Math.max(0, done.length - REACH - 1);
    const at = from + done.slice(from).findLastIndex(({ kind }) => kind === 'if' || kind === 'case');
    const first = at >= from ? done[at] : undefined;
    const merged = first && one.kind === 'if' ? merge(first, done.slice(at + 1), one, opposed) : undefined;
    if (merged) done.splice(at, done.length, merged);
    else done.push(one);
  }
  return done.map((one) => mapBodies(one, (inner) => withCases(inner, opposed)));
}
