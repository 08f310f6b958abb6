// An English sentence as a property of a specification.
import { readText } from '../../documents/text.js';
import type { Model } from '../../english/syntax/model.js';
import type { Declaration, Expression, Program } from '../../language/tree.js';
import { mapExpression, subexpressions } from '../../language/walk.js';
import { anything, bindFirstMentions, junction, named } from '../../planning/expressions.js';
import { plan } from '../../planning/plan.js';
import { InputError } from '../../source/finding.js';
import { expressionOf } from '../expressions.js';
import { always, and, atom, type Formula, implies, not, substitute, TRUE } from '../formula.js';
import type { Claim } from './claim.js';
import { Grounding, type Vocabulary } from './grounding.js';
import { readClaims, unreadable } from './read.js';

/**
 * Reads it as `ltl from-english` does, which knows the most words of time, but only simple claims such as "the order is
 * paid".
 */
function byTimeWords(text: string, vocabulary: Vocabulary, model: Model): Expression | InputError {
  const grounding = new Grounding(text, vocabulary);
  function ground(claim: Claim): Formula<Expression> {
    const pattern = grounding.patternOf(claim);
    const words = `${claim.subject} ${claim.predicate}`.trim();
    if (!pattern)
      throw unreadable(
        text,
        `nothing in the specification matches "${words}"`,
        'use its own nouns and verbs, or write a formula.',
      );
    return pattern.kind === 'literal' ? TRUE : atom(pattern);
  }
  try {
    const formula = fitToRecordedEvents(substitute(readClaims(text, model), ground), grounding);
    return bindFirstMentions(expressionOf(formula), grounding.placemarkers);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Fits a rule about events to a specification, in which an event leaves a fact that outlasts it. */
function fitToRecordedEvents(formula: Formula<Expression>, grounding: Grounding): Formula<Expression> {
  if (formula.kind !== 'always' || formula.operand.kind !== 'implies') return formula;
  const { left, right } = formula.operand;
  // "Every order is eventually shipped" asks it once of each order.
  if (left === TRUE) return right;
  // "Never shipped afterwards" is about an order that is not shipped yet.
  const barred = right.kind === 'always' ? not(right.operand) : undefined;
  return barred?.kind === 'atom' && grounding.isRecorded(barred.atom)
    ? always(implies(and(left, not(barred)), right))
    : formula;
}

/** What a demon waits for, if that brings a thing of this type. */
function arrivalOf(name: string, type: string, declarations: readonly Declaration[]): Expression | undefined {
  const isIt = (part: Expression): boolean => part.kind === 'placemarker' && part.type === type;
  const ours = (arg: Expression): Expression => (isIt(arg) ? named(name, arg.span) : anything(arg.span));
  const patterns = declarations.flatMap((one) => (one.kind === 'whenever' ? [one.pattern] : []));
  return junction(
    'or',
    patterns.map((one) =>
      one.kind === 'apply' && one.args.some(isIt) ? { ...one, args: one.args.map(ours) } : undefined,
    ),
  );
}

/** What is owed to every order is owed only to those that arrive, if a demon waits for them. */
function onArrival(formula: Expression, programs: readonly Program[]): Expression {
  if (formula.kind !== 'unary' || formula.operator !== 'eventually') return formula;
  const declarations = programs.flatMap((program) => program.declarations);
  const [arrival] = subexpressions(formula).flatMap((part) =>
    part.kind === 'placemarker' ? (arrivalOf(part.name, part.type, declarations) ?? []) : [],
  );
  return arrival ? expressionOf(always(implies(atom(arrival), atom(formula)))) : formula;
}

/** The planner knows who does what to what, and reads the sentence as it would in a document's own list of properties. */
function byPlanner(text: string, { programs }: Vocabulary, model: Model): Expression | undefined {
  const { program, sentences } = plan(readText(`Properties\n==========\n\n${text}\n`), model, programs);
  const rules = (kind: 'property' | 'constraint'): Formula<Expression>[] =>
    program.declarations.flatMap((one) => (one.kind === kind ? [atom(one.formula)] : []));
  const formulas = rules('property').length > 0 ? rules('property') : rules('constraint').map(always);
  const isWhole = sentences.every(({ use }) => use === 'declaration');
  const isKnown = program.declarations.every(({ kind }) => kind !== 'relation' && kind !== 'routine');
  return formulas.length > 0 && isWhole && isKnown ? expressionOf(and(...formulas)) : undefined;
}

/** Throws an `InputError` if it cannot be read, or speaks of what the specification lacks. Its spans are all of `text`. */
export function englishProperty(text: string, vocabulary: Vocabulary, model: () => Model): Expression {
  const timed = byTimeWords(text, vocabulary, model());
  const formula =
    timed instanceof InputError && vocabulary.programs.length > 0
      ? (byPlanner(text, vocabulary, model()) ?? timed)
      : timed;
  if (formula instanceof InputError) throw formula;
  const span = { start: 0, end: text.length };
  return mapExpression(onArrival(formula, vocabulary.programs), (part) => ({
    ...part,
    span,
    ...(part.kind === 'apply' && { at: span }),
  }));
}
