import type { NodeOf, Way } from '../../language/flow-graph.js';
import { printExpression } from '../../language/print-expression.js';
import type { Expression } from '../../language/tree.js';
import type { Effect } from '../machine.js';
import { and, not, exists as some, TRUE } from '../terms.js';
import { skipAdvice } from './advice.js';
import { type Examination, examine } from './conditions.js';
import { pick } from './facts.js';
import { addLocation, keep, type Move, type ThreadPosition } from './moves.js';
import { matched, operands } from './patterns.js';
import type { Pause, Point } from './process.js';
import { inArm } from './statements.js';

/** A loop is about to go round, so inputs may change, though no time passes. */
export const BETWEEN_ROUNDS: Pause = { isUrgent: TRUE };

const denial = (pattern: Expression): Expression =>
  pattern.kind === 'unary' && pattern.operator === 'not'
    ? { ...pattern.operand, span: pattern.span }
    : { kind: 'unary', operator: 'not', operand: pattern, span: pattern.span };

/** The guard and effects of the way on which match `index` holds and `rivals` do not. */
function guarded(
  { matches, open, around }: Examination,
  index: number,
  rivals: readonly number[],
  effects: () => Effect[],
): Pick<Move, 'guard' | 'effects'> {
  const { binders = [], condition = TRUE } = matches[index] ?? {};
  const where = and([...matches.filter((_, i) => rivals.includes(i)).map((rival) => not(matched(rival))), condition]);
  if (open.length > 0) return { effects: () => around(pick(binders, where, effects())) };
  return {
    guard: some(binders, where),
    effects: () => (binders.length > 0 ? pick(binders, where, effects()) : effects()),
  };
}

export function lowerTest(
  node: NodeOf<'test'>,
  here: ThreadPosition,
  at: Point,
  ways: readonly Way[],
  follow: (way: Way) => Effect[],
): ThreadPosition[] {
  const { statement } = node;
  const patterns = ways.flatMap((way) => (way.kind === 'when' ? [way.condition] : []));
  const isLoop = statement.kind === 'repeat';
  // Where the arms only name outcomes that nothing else speaks of, exactly one of them comes about.
  const mayBeOutcomes =
    !isLoop &&
    patterns.length > 1 &&
    statement.otherwise.length === 0 &&
    patterns.every(({ kind }) => kind === 'apply');
  const examination = examine(here, patterns, isLoop || mayBeOutcomes);
  const areOutcomes = mayBeOutcomes && examination.open.length >= patterns.length;
  const add = addLocation(here, isLoop ? 'until' : statement.kind, at, isLoop ? BETWEEN_ROUNDS : undefined);
  const outer = node.arms.at(-1);
  const isChained = patterns.length > 1 || (outer?.opening.kind === 'test' && outer.index > 0 && !node.scopedBy);
  const indices = [...patterns.keys()];
  return ways.map((way, i) => {
    const { inner, effects } = keep({ ...here, ...inArm(here, i) }, isLoop ? undefined : examination.matches[i]?.bound);
    const rivals = areOutcomes ? indices.filter((j) => j !== i) : indices.slice(0, i);
    const pattern = patterns[i] ?? (statement.kind === 'case' ? undefined : denial(patterns[0] as Expression));
    const move = guarded(examination, i, rivals, () => [...effects, ...follow(way)]);
    if (!areOutcomes || way.kind === 'when')
      add({ name: pattern ? `if ${printExpression(pattern)}` : 'otherwise', about: pattern ?? statement, ...move });
    return { ...inner, isFallback: way.kind === 'otherwise' && isChained ? true : here.isFallback && !isChained };
  });
}

export function lowerChoice(
  node: NodeOf<'choice' | 'optional'>,
  here: ThreadPosition,
  at: Point,
  ways: readonly Way[],
  follow: (way: Way) => Effect[],
): ThreadPosition[] {
  const add = addLocation(here, 'choose', at);
  const actor = node.kind === 'choice' ? node.statement.actor : undefined;
  const shown = actor ? operands({ ...here, mode: 'read' }, actor).map(({ term }) => term) : [];
  for (const way of ways) {
    const first = node.kind === 'choice' ? node.statement.options[way.index]?.[0] : node.statement;
    const words = first?.kind === 'call' ? `to ${first.name}` : first ? `option ${way.index + 1}` : 'nothing';
    const skipped = first?.kind === 'call' ? `to ${first.name}` : 'to do this';
    const isAdvice = node.statement.force === 'should';
    const skip = isAdvice ? `skip the advice ${skipped}` : `choose not ${skipped}`;
    add({
      name: way.kind === 'skip' ? skip : `choose ${node.kind === 'optional' ? skipped : words}`,
      shown,
      parties: shown.length > 0 ? shown.slice(0, 1) : undefined,
      about: first ?? node.statement,
      effects: () => [...(isAdvice && way.kind === 'skip' ? skipAdvice(here.lowering) : []), ...follow(way)],
    });
  }
  return ways.map(({ index }) => ({ ...here, ...inArm(here, index) }));
}
