// A test that takes time to decide: "if it is not returned within 10 days", "if it has been idle for an hour".

import type { Amount, Atom, Frame } from '../../english/frames/frame.js';
import { mainAtoms, mapMainAtoms } from '../../english/frames/walk.js';
import type { Body, Expression, Statement } from '../../language/tree.js';
import { not } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { statement } from '../statements.js';
import { isDenied, means } from '../uses/claims.js';
import { quantityOf } from './calls.js';
import { subordinateCondition } from './conditions.js';
import { elapsedIn } from './waits.js';

/** How long a state must have lasted. */
function leastTime(atom: Atom): Amount | undefined {
  const [bound, second] = (atom.duration ?? (atom.kind === 'state' ? atom.delay : undefined))?.bounds ?? [];
  const isState = atom.kind !== 'event' || atom.passive || atom.tense === 'progressive';
  return isState && !second && !bound?.operator.startsWith('<') ? bound : undefined;
}

/** "Hears nothing *for* two minutes" is "within". But "does not run for an hour" may mean either. */
function limitOf(atom: Atom): Amount | undefined {
  const isSilence =
    atom.kind === 'event' &&
    !atom.passive &&
    isDenied(atom) &&
    !means(atom, 'lasting', 'operating', 'keeping', 'waiting', 'stative');
  return atom.deadline?.limit ?? (isSilence ? atom.duration?.bounds[0] : leastTime(atom));
}

/** The first clause with a limit, if they all share it. Two limits would need two clocks. */
function timedIn(test: Frame): Atom | undefined {
  const [timed, ...more] = test.kind === 'link' ? [] : mainAtoms(test).filter(limitOf);
  const isShared = ({ deadline }: Atom): boolean =>
    deadline !== undefined && deadline.span.start === timed?.deadline?.span.start;
  return timed === test || (timed?.deadline && more.every(isShared)) ? timed : undefined;
}

export const hasTimeLimit = (test: Frame): boolean => timedIn(test) !== undefined;

function untimed(atom: Atom): Atom {
  const { delay: _, ...undelayed } = atom;
  return atom.deadline ? { ...atom, deadline: undefined } : { ...undelayed, duration: undefined, tense: 'present' };
}

export function withoutTimeLimit(test: Frame): Frame {
  const timed = timedIn(test);

  return timed ? mapMainAtoms(test, (atom) => (atom === timed || atom.deadline ? untimed(atom) : atom)) : test;
}

/** What can happen to decide a condition: of "she refuses or does not answer", a refusal or an answer. */
function decisive(condition: Expression): Expression {
  if (condition.kind === 'unary' && condition.operator === 'not') return condition.operand;
  return condition.kind === 'binary' && (condition.operator === 'or' || condition.operator === 'and')
    ? { ...condition, left: decisive(condition.left), right: decisive(condition.right) }
    : condition;
}

/** `condition` is the test without its limit. A state has lasted if a wait for its end runs out. */
export function waitBeforeTest(test: Frame, condition: Expression): Body {
  const timed = timedIn(test);
  const limit = timed && limitOf(timed);
  if (!limit) return [];
  const pattern = timed.deadline && !(timed === test && isDenied(timed)) ? decisive(condition) : not(condition);
  return [statement(test.span, { kind: 'await', pattern, within: quantityOf(limit) })];
}

/** "If a week passes without payment" waits that long for the payment. */
export function waitForMissing(
  test: Frame,
  context: TextContext,
): { wait: Statement; missing: Expression } | undefined {
  const [limit] = (test.kind === 'link' && test.marker === 'without' && elapsedIn(test.main)?.bounds) || [];
  if (test.kind !== 'link' || !limit) return undefined;
  const pattern = subordinateCondition(test, context);
  return { wait: statement(test.span, { kind: 'await', pattern, within: quantityOf(limit) }), missing: not(pattern) };
}
