// Every hole of a program, with its hypotheses.
import type { Domain } from '../../language/domain.js';
import type { Expression, Hole, Program } from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import type { Problem } from '../evaluation.js';
import { description } from './description.js';
import { omitted } from './omitted.js';
import { pronoun } from './pronoun.js';
import type { Hypothesis, Hypothesise, Question } from './question.js';
import { holesIn, likeliestName, NO_SETTING, type Setting } from './setting.js';
import { typed } from './typed.js';

const HYPOTHESISERS: Readonly<Record<Hole['form'], Hypothesise>> = { pronoun, typed, description, omitted };

export const holesOf = (expression: Expression): Hole[] =>
  subexpressions(expression).filter((part) => part.kind === 'hole');

const named = (name: string, { span }: Hole): Hypothesis => ({ term: { kind: 'name', name, span }, cost: 0 });

function questionFor(hole: Hole, setting: Setting, domain: Domain, answer: string | undefined): Question {
  const all = HYPOTHESISERS[hole.form](hole, setting, domain);
  const [first = named(hole.fallback, hole), ...rest] = all;
  const mistyped = hole.candidates
    .filter(({ term }) => !all.some((one) => likeliestName(one.term) === likeliestName(term)))
    .map(({ term }) => ({ term, reason: 'it is not the kind of thing that this verb takes' }));
  const question = { hole, kind: hole.form, implausible: [...hole.implausible, ...mistyped] };
  if (answer === undefined) return { ...question, hypotheses: [first, ...rest], answered: false };
  const overruled = all.filter(({ term }) => likeliestName(term) !== answer);
  const implausible = [
    ...overruled.map(({ term }) => ({ term, reason: 'the author means another' })),
    ...hole.implausible,
  ];
  return { ...question, hypotheses: [named(answer, hole)], implausible, answered: true };
}

/** The holes inside a hole: its candidates, and those in its description. */
const innerHoles = ({ candidates, implausible, description }: Hole): Hole[] =>
  [...candidates, ...implausible, ...(description ? [{ term: description }] : [])].flatMap(({ term }) => holesOf(term));

/** A hole that stands in no statement is not simulated, and keeps only its first hypothesis. */
export function questionsIn(program: Program, { asides, answers }: Problem, domain: Domain): Question[] {
  const questions = new Map<number, Question>();
  // Later mentions know a thing by its fallback name, though it may turn out to belong to another.
  const belonging = new Map<string, Hole>();
  const ask = (hole: Hole, setting: Setting): Question => {
    const candidates = hole.candidates.map((one) => {
      const earlier = one.term.kind === 'name' ? belonging.get(one.term.name) : undefined;
      return earlier ? { ...one, term: earlier } : one;
    });
    const question = questionFor({ ...hole, candidates }, setting, domain, answers.get(hole.id));
    if (candidates.length === 0 && hole.form === 'typed' && question.hypotheses[0].term.kind === 'apply')
      belonging.set(hole.fallback, hole);
    return question;
  };
  for (const declaration of program.declarations) {
    belonging.clear();
    for (const [hole, setting] of holesIn(declaration, domain))
      if (!questions.has(hole.id)) questions.set(hole.id, ask(hole, setting));
  }
  belonging.clear();
  const elsewhere = new Set([
    ...asides,
    ...program.declarations.flatMap(expressionsOf).flatMap(holesOf),
    ...[...questions.values()].flatMap(({ hole }) => innerHoles(hole)),
  ]);
  for (const hole of elsewhere) {
    if (questions.has(hole.id)) continue;
    const question = ask(hole, NO_SETTING);
    const [first, ...rest] = question.hypotheses;
    const passed = rest.map(({ term }) => ({ term, reason: 'it is less prominent, and no step depends on this' }));
    questions.set(hole.id, { ...question, hypotheses: [first], implausible: [...passed, ...question.implausible] });
    for (const inner of innerHoles(hole)) elsewhere.add(inner);
  }
  return [...questions.values()];
}
