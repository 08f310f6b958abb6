// The body of an action or of an `atomic`, as the effects of one transition.
import type { Domain } from '../../language/domain.js';
import type { Body, Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Effect } from '../machine.js';
import { assign, bound, equal, literal, read, TRUE } from '../terms.js';
import { finish, placeOfCallee } from './calls.js';
import { examine } from './conditions.js';
import { blankOf, control, type Place, within } from './context.js';
import { each, pick, when } from './facts.js';
import type { Operand } from './operand.js';
import { matched } from './patterns.js';
import { inArm, type Simple, stepOf } from './statements.js';

const isJump = ({ kind }: Statement): boolean => kind === 'stop' || kind === 'resume';

const takesSeveralSteps = (statement: Statement): boolean =>
  ['repeat', 'parallel', 'whenever', 'wait'].includes(statement.kind) ||
  ['parallel', 'takes', 'within'].some((field) => field in statement);

/** The first statement that keeps a body from being one step. `isAllowed` says whether a wait or a jump may stand in it. */
export function obstacleIn(
  domain: Domain,
  body: Body,
  isAllowed: (statement: Statement) => boolean,
  callers: readonly string[] = [],
): Statement | undefined {
  return statementsIn(body).find((statement) => {
    if (takesSeveralSteps(statement)) return true;
    if (statement.kind === 'for-all') return statementsIn(statement.body).some(isJump);
    const procedure = statement.kind === 'call' ? domain.procedures.get(statement.name) : undefined;
    if (!procedure) return (statement.kind === 'await' || isJump(statement)) && !isAllowed(statement);
    const inCallee = (one: Statement): boolean => !isJump(one) && isAllowed(one);
    return (
      callers.includes(procedure.name) || obstacleIn(domain, procedure.body, inCallee, [...callers, procedure.name])
    );
  });
}

/** What a body that is part of a process needs of that process. */
export interface Surroundings {
  nextOrder(): number;
  /** The effects of getting to the end of the body, or to a `stop` or `resume` in it. */
  leave(place: Place, jump?: Statement): Effect[];
}

function alone(): Surroundings {
  let order = 0;
  return { nextOrder: () => ++order, leave: () => [] };
}

type Continuation = (place: Place) => Effect[];

const NOTHING: Continuation = () => [];

export function atomicEffects(
  start: Place,
  inputs: ReadonlyMap<string, Operand>,
  whole: Body,
  around = alone(),
): Effect[] {
  const { lowering } = start;
  const forgotten: Effect[] = [];

  /** Keeps the value that an operand has now, since the effects that follow may change what it reads. */
  function hold(name: string, operand: Operand, effects: Effect[]): Operand {
    if (operand.term.kind === 'literal' || operand.term.kind === 'bound') return operand;
    const variable = control(lowering, `held.${start.site.process}.${start.names.fresh(name)}`, [], operand.sort);
    effects.push(assign(variable, [], operand.term));
    forgotten.push(assign(variable, [], blankOf(lowering, operand.sort)));
    return { term: read(variable), sort: operand.sort };
  }

  function holding(place: Place, bindings: ReadonlyMap<string, Operand>, body: Body, then: Continuation): Effect[] {
    const effects: Effect[] = [];
    const held = [...bindings].map(([name, operand]) => [name, hold(name, operand, effects)] as const);
    return [...effects, ...block(within(place, held), body, then)];
  }

  function oneOf(place: Place, options: readonly Body[], then: Continuation): Effect[] {
    const name = place.names.fresh(`${place.site.process}.option`);
    const labels = options.map((_, i) => `${name}.${i + 1}`);
    const sort = lowering.objects.enumeration(`${name}s`, labels);
    const arms = options.flatMap((body, i) =>
      when(equal(bound(name), literal(labels[i] as string, sort)), block(inArm(place, i), body, then)),
    );
    return pick([{ name, sort }], TRUE, arms);
  }

  /** Nothing if the statement has no bodies. */
  function compound(place: Place, statement: Statement, then: Continuation): Effect[] | undefined {
    if (statement.force) return oneOf(place, [[{ ...statement, force: undefined }], []], then);
    switch (statement.kind) {
      case 'if':
      case 'case': {
        const arms = statement.kind === 'if' ? [statement] : statement.arms;
        const { matches, around } = examine(
          place,
          arms.map(({ condition }) => condition),
        );
        const bodies = [...arms.map(({ body }) => body), statement.otherwise].map((body, i) =>
          holding(inArm(place, i), matches[i]?.bound ?? new Map(), body, then),
        );
        const choose = (otherwise: Effect[], one: (typeof matches)[number], i: number): Effect[] =>
          when(
            matched(one),
            pick(one.binders, one.binders.length > 0 ? one.condition : TRUE, bodies[i] ?? []),
            otherwise,
          );
        return around(matches.reduceRight(choose, bodies.at(-1) ?? []));
      }
      case 'choose':
        return oneOf(place, statement.options, then);
      case 'for-all': {
        const { matches, around } = examine(place, [statement.pattern]);
        return around(
          matches.flatMap((one) =>
            each(one.binders, one.condition, holding(place, one.bound, statement.body, NOTHING)),
          ),
        );
      }
      case 'label':
      case 'expect':
      case 'unknown':
        return [];
      default:
        return undefined;
    }
  }

  function block(outer: Place, body: Body, then: Continuation): Effect[] {
    const effects: Effect[] = [];
    for (const [i, statement] of body.entries()) {
      const place = { ...outer, site: { ...outer.site, order: around.nextOrder(), owner: statement } };
      const rest = (): Body => body.slice(i + 1);
      if (!statement.force && isJump(statement)) return [...effects, ...around.leave(place, statement)];
      if (!statement.force && statement.kind === 'atomic')
        return [...effects, ...block(outer, [...statement.body, ...rest()], then)];
      // An arm may jump away, so what follows is written out in each of them.
      if (statementsIn([statement]).some(isJump))
        return [...effects, ...(compound(place, statement, () => block(outer, rest(), then)) ?? [])];
      const whole = compound(place, statement, NOTHING);
      if (whole) {
        effects.push(...whole);
        continue;
      }
      const step = stepOf(place, statement as Simple, true);
      const { binders = [], guard = TRUE, invocation } = step;
      const inside: Effect[] = [];
      if (invocation?.meaning.kind === 'procedure') {
        const roles = invocation.roles.map((role) => role.map((operand) => hold('argument', operand, inside)));
        const held = { ...invocation, roles };
        inside.push(...block(placeOfCallee(place, held), invocation.meaning.body, NOTHING), ...finish(place, held));
      }
      if (step.bound.size > 0)
        return [
          ...effects,
          ...pick(binders, guard, step.around([...inside, ...holding(outer, step.bound, rest(), then)])),
        ];
      effects.push(...pick(binders, guard, step.around(inside)));
    }
    return [...effects, ...then(outer)];
  }

  return [...holding(start, inputs, whole, (place) => around.leave(place)), ...forgotten];
}
