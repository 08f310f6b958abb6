// A last pass over the steps, which gives a deferred input its value just before anything reads it. See inputs.ts.
import type { Binder, Effect, Machine, Term, Transition } from '../machine.js';
import { and, assign, bound, not, operandsOf, read, rewriteEffects, subterms, TRUE, termsOf } from '../terms.js';
import type { Lowering } from './context.js';
import { each, flag, pick, sortOfAnswers, when } from './facts.js';
import { isDeferred } from './inputs.js';
import type { Relation } from './relations.js';

type Steps = Pick<Machine, 'initial' | 'transitions'>;

export function withDeferral(lowering: Lowering, { initial, transitions }: Steps): Steps {
  const { survey, variables } = lowering;
  const inputs = new Map(lowering.uses.flatMap(({ relation }) => (relation.input ? [[relation.key, relation]] : [])));
  if (inputs.size === 0) return { initial, transitions };
  const deferred = new Map([...inputs].filter(([, relation]) => isDeferred(survey, relation)));
  const present = (relation: Relation): string => flag(lowering, relation, 'present');
  for (const [name, relation] of inputs) {
    const variable = variables.get(name);
    if (variable && relation.value) variables.set(name, { ...variable, presence: present(relation) });
  }

  /** `binders` are those of the quantifiers around the term. */
  function askFor(term: Term, binders: readonly Binder[]): Effect[] {
    const inner = operandsOf(term).flatMap((one) =>
      askFor(one, 'binders' in term ? [...binders, ...term.binders] : binders),
    );
    const relation = term.kind === 'read' && deferred.get(term.name);
    if (!relation) return inner;
    const { args } = term;
    const used = binders.filter(({ name }) => subterms(term).some((one) => one.kind === 'bound' && one.name === name));
    const answer = { name: 'input.answer', sort: sortOfAnswers(lowering, relation) };
    const chosen = pick([answer], TRUE, [
      assign(term.name, args, bound(answer.name)),
      assign(present(relation), args, TRUE),
    ]);
    return [...inner, ...each(used, TRUE, when(not(read(present(relation), args)), chosen))];
  }

  function complete(effect: Effect): Effect[] {
    const asks = termsOf(effect).flatMap((term) => askFor(term, 'binders' in effect ? effect.binders : []));
    const written = effect.kind === 'assign' && inputs.get(effect.name);
    const isNoted = written && (written.value !== undefined || deferred.has(written.key));
    return [
      ...new Map(asks.map((ask) => [JSON.stringify(ask), ask])).values(),
      effect,
      ...(isNoted ? [assign(present(written), effect.args, TRUE)] : []),
    ];
  }

  /** A guard cannot ask, so its parts that would have to are tested among the effects. */
  function step(transition: Transition): Transition {
    const { guard, effects } = transition;
    const parts = guard.kind === 'and' ? guard.operands : [guard];
    const late = parts.filter((part) => askFor(part, []).length > 0);
    return {
      ...transition,
      guard: late.length > 0 ? and(parts.filter((part) => !late.includes(part))) : guard,
      effects: rewriteEffects(pick([], and(late), effects), complete),
    };
  }

  return { initial: rewriteEffects(initial, complete), transitions: transitions.map(step) };
}
