// The constraints of the domain, and its single-valued relations, hold after every statement.
import type { Domain } from '../../../language/domain.js';
import { printExpression } from '../../../language/print.js';
import { excerpt } from '../../../source/span.js';
import { atomsIn, breachesOf, rivalValues } from '../../../store/constraints.js';
import { union } from '../../basis.js';
import { inquire } from '../../simulator/claim.js';
import type { Visit } from '../../simulator/run.js';
import type { Belief } from '../../simulator/state.js';
import { factWords, listed, placeOf, stepWords, the } from '../../words.js';
import { gravityOnBranch, groundsOf, isHearsay, onAnyBranch, onBranch, testimony, witnessesIn } from '../evidence.js';
import { type Inquest, type Remark, restingOn, type Violation } from '../rule.js';

type Constraint = Domain['constraints'][number];

/** A constraint of the text is quoted and pointed at. One from a domain file is shown as it was written there. */
function citation(
  constraint: Constraint,
  { problem }: Inquest,
): { words: string; related: NonNullable<Remark['related']> } {
  if (!problem.program.declarations.includes(constraint))
    return { words: printExpression(constraint.formula), related: [] };
  const { span } = constraint;
  return {
    words: excerpt(problem.text, span).replace(/\.$/, ''),
    related: [{ span, message: 'the rule is stated here' }],
  };
}

/** The relations whose changes can break a constraint, through any derived ones. */
function watchedBy({ formula }: Constraint, { derivations }: Domain): { names: Set<string>; derived: boolean } {
  const names = new Set(atomsIn(formula).map(({ name }) => name));
  const derived = derivations.some(({ head }) => names.has(head.name));
  for (const name of names)
    for (const { head, condition } of derivations)
      if (head.name === name) for (const atom of atomsIn(condition)) names.add(atom.name);
  return { names, derived };
}

/** "A tray must be sterilised before it is used": a text that says so, and has no such step, has a hole. */
function asksForAStep(constraint: Constraint, { problem, domain }: Inquest): boolean {
  const { formula } = constraint;
  const needed = formula.kind === 'binary' && formula.operator === 'implies' ? formula.right : undefined;
  return (
    needed?.kind === 'apply' && domain.participles.has(needed.name) && problem.program.declarations.includes(constraint)
  );
}

function breachOf(
  constraint: Constraint,
  aspect: string,
  visit: Visit,
  all: readonly Belief[],
  inquest: Inquest,
): Violation[] {
  const { domain, problem } = inquest;
  const { names, derived } = watchedBy(constraint, domain);
  const touched = all.filter(({ fact }) => names.has(fact.relation));
  const changes = touched.filter(({ note }) => note.origin?.time === visit.time);
  if (changes.length === 0) return [];
  const breachesIn = (state: Visit['after'], seeds: readonly (Belief | undefined)[]) =>
    inquire(domain, state, (world) => seeds.flatMap((seed) => breachesOf(world, constraint.formula, seed?.fact)), true);
  // A change does not say which derived facts it alters, so then all breaches are found, less those that were there.
  const old = breachesIn(visit.site.state, derived ? [undefined] : []);
  const known = new Set(old.answer.map((breach) => JSON.stringify([breach.certain, ...breach.bindings])));
  const { answer, evidence, basis, guard } = onAnyBranch(
    visit.after,
    (state) => {
      const found = breachesIn(state, derived ? [undefined] : changes);
      return {
        ...found,
        answer: found.answer.filter((breach) => !known.has(JSON.stringify([breach.certain, ...breach.bindings]))),
      };
    },
    (breaches) => breaches.some(({ certain }) => certain),
  );
  if (answer.length === 0) return [];
  const certain = answer.some((breach) => breach.certain);
  const earlier = witnessesIn(evidence).filter(({ note }) => note.origin.time < visit.time);
  const tell = (): Remark => {
    const { words, related } = citation(constraint, inquest);
    const deed = visit.step ? stepWords(visit.step) : 'this is done';
    const actors = visit.step?.roles.get('actor')?.values ?? [];
    const by = actors.length > 0 ? ` by ${listed(actors.map(the))}` : '';
    return {
      message: certain
        ? `${deed}${by}${onBranch(problem.text, guard)}, against the rule "${words}"`
        : `nothing shows that this keeps the rule "${words}"`,
      span: placeOf(visit.statement),
      label: 'this step breaks the rule',
      related: [...related, ...earlier.slice(0, 1).map((witness) => testimony(domain, witness))],
      hint: 'change the step so that it keeps the rule, or state the exception in the rule.',
    };
  };
  const unproven = asksForAStep(constraint, inquest) ? 'warning' : 'unproven';
  const gravity = !certain
    ? unproven
    : isHearsay(earlier)
      ? 'doubt'
      : guard
        ? gravityOnBranch(visit, earlier)
        : 'error';
  const rests = restingOn(visit, basis, old.basis, union(touched.map(({ note }) => note.basis)));
  return [{ statement: visit.statement.id, aspect, gravity, basis: rests, tell }];
}

function secondValue(visit: Visit, change: Belief, { domain }: Inquest): Violation[] {
  if (!change.truth || change.note.origin?.time !== visit.time) return [];
  const { answer, evidence, basis } = inquire(domain, visit.after, (world) => rivalValues(world, change.fact));
  const other = answer.find(({ differs }) => differs);
  const witness = witnessesIn(evidence).find(({ fact }) => fact.args.at(-1) === other?.value);
  if (!witness) return [];
  const tell = (): Remark => ({
    message: `${factWords(domain, change.fact, true)}, but already ${factWords(domain, witness.fact, true)}, and there can be only one`,
    span: placeOf(visit.statement),
    label: 'this gives it a second one',
    related: [testimony(domain, witness)],
    hint: 'say that the new one replaces the old, or take the old one away first.',
  });
  const [statement, grounds] = [visit.statement.id, groundsOf([witness])];
  return [{ statement, aspect: 'single', gravity: 'error', basis: restingOn(visit, basis), grounds, tell }];
}

export const brokenConstraints = (visit: Visit, inquest: Inquest): Violation[] => [
  ...inquest.domain.constraints.flatMap((one, i) => breachOf(one, `constraint ${i}`, visit, visit.changes, inquest)),
  ...visit.changes.flatMap((change) => secondValue(visit, change, inquest)),
];
