// Every hole of a program, with its hypotheses.
import type { Domain } from '../../language/domain.js';
import type { Expression, Hole, Program } from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import type { Problem } from '../evaluation.js';
import { Chains } from './chains.js';
import { description } from './description.js';
import { omitted } from './omitted.js';
import { pronoun } from './pronoun.js';
import type { Hypothesis, Proposer, Question } from './question.js';
import { type HoleContext, holesIn, likeliestName, NO_SETTING } from './setting.js';
import { typed } from './typed.js';

const PROPOSERS: Readonly<Record<Hole['form'], Proposer>> = { pronoun, typed, description, omitted };

export const holesOf = (expression: Expression): Hole[] =>
  subexpressions(expression).filter((part) => part.kind === 'hole');

const named = (name: string, { span }: Hole): Hypothesis => ({ term: { kind: 'name', name, span }, cost: 0 });

function questionFor(hole: Hole, setting: HoleContext, domain: Domain, answer: string | undefined): Question {
  const all = PROPOSERS[hole.form](hole, setting, domain);
  const [first = named(hole.fallback, hole), ...rest] = all;
  const given = hole.implausible.map(({ term, reason }) => ({ term, reason: { kind: 'given', reason } as const }));
  const mistyped = hole.candidates
    .filter(({ term }) => !all.some((one) => likeliestName(one.term) === likeliestName(term)))
    .map(({ term }) => ({ term, reason: { kind: 'mistyped' } as const }));
  const question = { hole, kind: hole.form, untried: [], implausible: [...given, ...mistyped] };
  if (answer === undefined) return { hypotheses: [first, ...rest], answered: false, ...question };
  const overruled = all.filter(({ term }) => likeliestName(term) !== answer);
  const implausible = [...overruled.map(({ term }) => ({ term, reason: { kind: 'overruled' } as const })), ...given];
  return { ...question, hypotheses: [named(answer, hole)], implausible, answered: true };
}

/** The holes inside a hole: its candidates, and those in its description. */
const innerHoles = ({ candidates, implausible, description }: Hole): Hole[] =>
  [...candidates, ...implausible, ...(description ? [{ term: description }] : [])].flatMap(({ term }) => holesOf(term));

/** A hole in a rule or a definition takes its first hypothesis, so that no reading can bend a rule to fit the steps. */
const pinned = ({ hypotheses: [first, ...untried], ...question }: Question): Question => ({
  ...question,
  hypotheses: [first],
  untried,
});

/** A hole in a passage that gave no statement keeps only its first hypothesis. The others are listed as not tried. */
function setAside({ hypotheses: [first, ...rest], ...question }: Question): Question {
  const passed = rest.map(({ term }) => ({ term, reason: { kind: 'aside' } as const }));
  return { ...question, hypotheses: [first], implausible: [...passed, ...question.implausible] };
}

export function questionsIn(program: Program, { asides, answers }: Problem, domain: Domain): Question[] {
  const placed = program.declarations.flatMap((declaration, section) =>
    holesIn(declaration, domain).map(([hole, setting]) => ({ hole, setting, section })),
  );
  const places = new Map(placed.toReversed().map((place) => [place.hole.id, place]));
  const declared = program.declarations.flatMap(expressionsOf).flatMap(holesOf);
  const inDeclarations = new Set(declared.map(({ id }) => id));
  const holes = new Set([...placed.map(({ hole }) => hole), ...asides, ...declared]);
  for (const hole of holes) for (const inner of innerHoles(hole)) holes.add(inner);

  const chains = new Chains();
  // "The lid" may turn out to be `lid(jar)`. A later "it" lists it as `lid`, and must then mean what that hole does.
  const belonging = new Map<string, Hole>();
  return uniqueBy([...holes], ({ id }) => id)
    .sort((a, b) => a.id - b.id)
    .map((hole) => {
      const { setting, section } = places.get(hole.id) ?? {};
      const candidates = hole.candidates.map(({ term, distance }) => {
        const earlier = term.kind === 'name' ? belonging.get(`${section} ${term.name}`) : undefined;
        return { term: earlier ?? chains.shortened(term), distance };
      });
      const open = questionFor({ ...hole, candidates }, setting ?? NO_SETTING, domain, answers.get(hole.id));
      const keepsRivals = inDeclarations.has(hole.id) || hole.form === 'pronoun';
      const question = setting ? open : keepsRivals ? pinned(open) : setAside(open);
      if (candidates.length === 0 && hole.form === 'typed' && question.hypotheses[0].term.kind === 'apply')
        belonging.set(`${section} ${hole.fallback}`, hole);
      chains.add(question);
      return question;
    });
}
