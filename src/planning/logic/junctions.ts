// Clauses that "and" or "or" joins: in a row, side by side, under one test, or as a choice.

import type { Atom, Junction } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, subjectOf } from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import type { Body, Statement } from '../../language/tree.js';
import { isGeneric } from '../discourse/kinds.js';
import { isRest } from '../discourse/selection.js';
import { junction } from '../expressions.js';
import { inParallel, oneOf, statement, withForce } from '../statements.js';
import { isDenied, isOutcome } from '../uses/claims.js';
import { isInRules } from './rule-words.js';
import type { StepScope } from './scope.js';

export function forceOf({ modal, marks }: Atom): 'may' | 'should' | undefined {
  if (modal === 'should') return 'should';
  return modal === 'may' || modal === 'can' || modal === 'might' || marks.includes('optionally') ? 'may' : undefined;
}

/**
 * Steps after "and" stay under the test that the first clause's subject gave: "torn forms are returned, and the clerk
 * rings the sender". But "…and the other forms are filed" is its `else`.
 */
function underSelection({ operands }: Junction, bodies: readonly Body[], context: StepScope): Body {
  const [[test, more] = [], ...later] = bodies;
  const [first, ...rest] = operands;
  const subjects = rest.flatMap(mainAtoms).map(subjectOf);
  const steps = later.flat();
  if (
    test?.kind !== 'if' ||
    more ||
    !first ||
    !isAtom(first) ||
    first.deadline ||
    steps.some(({ kind }) => kind === 'if')
  )
    return bodies.flat();
  if (
    subjects.some(
      (one) =>
        isRest(one) ||
        one?.senses.includes('rival') ||
        one?.modifiers.some(({ senses }) => senses.includes('other') || senses.includes('comparative')),
    )
  )
    return [{ ...test, otherwise: steps }];
  const isParticular = subjects.every(
    (one) =>
      one &&
      (!isGeneric(one) ||
        (context.hasRules &&
          one.determiner === 'indefinite' &&
          one.noun !== subjectOf(first)?.noun &&
          !isInRules(one.noun, context))),
  );
  const isRuled = steps.some((one) => one.kind === 'call' && isInRules(one.name, context));
  return isParticular && !isRuled ? [{ ...test, body: [...test.body, ...steps] }] : bodies.flat();
}

/** In "each reads it independently and signs it", it is the readers who are independent, and not the two steps. */
const isAlongsideOthers = (atom: Atom, at: number): boolean =>
  atom.marks.includes('together') &&
  !(at === 0 && [subjectOf(atom)].some((one) => one?.determiner === 'each' || one?.pronoun === 'they'));

/** "Answer it within five minutes, or it escalates": the second way opens when the time is up. */
function withLapse(bodies: readonly Body[], [first, second]: readonly Atom[]): readonly Body[] {
  const [[owed] = [], sequel = []] = bodies;
  const limit = owed?.kind === 'call' && first?.deadline ? owed.takes?.most : undefined;
  if (
    !limit ||
    !first?.deadline ||
    !second ||
    second.deadline ||
    subjectOf(first) === subjectOf(second) ||
    bodies.length > 2
  )
    return bodies;
  return bodies.with(1, [statement(second.span, { kind: 'wait', duration: { least: limit, most: limit } }), ...sequel]);
}

/** `bodies` holds the statements of each operand. */
export function joinedSteps(frame: Junction, bodies: readonly Body[], context: StepScope): Body {
  const atoms = mainAtoms(frame);
  if (frame.kind === 'and')
    return atoms.some(isAlongsideOthers) && new Set(atoms.map(subjectOf)).size + atoms.length > 2
      ? inParallel(bodies, frame.span)
      : underSelection(frame, bodies, context);
  // "May accept or reject it" leaves the choice open, and not whether to make one.
  if (frame.operands.every((one) => one.kind === 'link' && one.marker === 'if')) return bodies.flat();
  const aims = bodies.flat().flatMap((one) => (one.kind === 'expect' ? [one.pattern] : []));
  const either = aims.length === bodies.flat().length ? junction('or', aims) : undefined;
  if (either) return [statement(frame.span, { kind: 'expect', pattern: either })];
  const isChoice = bodies.filter((body) => body.length > 0).length > 1;
  // "Stores it or fails" may not store it.
  if (!isChoice && atoms.some((atom) => isOutcome(atom) || isDenied(atom))) return withForce(bodies.flat(), 'may');
  const plain = (one: Statement): Statement => (({ force: _, ...rest }) => rest as Statement)(one);
  const choice = oneOf(isChoice ? withLapse(bodies, atoms).map((body) => body.map(plain)) : bodies, frame.span);
  // Advice stays advice, and what the reader is offered can be left.
  const force = atoms[0] && forceOf(atoms[0]);
  const isKept = force === 'should' || atoms.every((atom) => subjectOf(atom)?.pronoun === 'reader');
  if (isChoice && force && isKept) return withForce(choice, force);
  // "May add a note or change the code" may do neither, where "may accept or reject it" is a decision.
  const isOffer = atoms.every(
    (atom) =>
      atom.kind === 'event' &&
      atom.modal === 'may' &&
      !atom.marks.includes('either') &&
      !isFlowWord(atom.verb, 'accepting') &&
      !isFlowWord(atom.verb, 'refusing') &&
      !isInRules(atom.verb, context),
  );
  return choice.map((one) => (isOffer && one.kind === 'choose' ? { ...one, options: [...one.options, []] } : one));
}
