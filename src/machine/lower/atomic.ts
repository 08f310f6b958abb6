// The body of an action, as the effects of one transition.
import type { Domain } from '../../language/domain.js';
import type { Body, Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Effect } from '../machine.js';
import { assign, bound, equal, literal, read, TRUE } from '../terms.js';
import { placeOfCallee } from './calls.js';
import { examine } from './conditions.js';
import { control, type Place, within } from './context.js';
import { each, pick, when } from './facts.js';
import type { Operand } from './operand.js';
import { matched } from './patterns.js';
import { armsOf, inArm, stepOf } from './statements.js';

const NEED_A_PROCESS: readonly Statement['kind'][] = ['await', 'repeat', 'resume', 'parallel', 'stop', 'whenever'];

/** Whether a body can run to its end without waiting, looping or calling itself. */
export const isAtomic = (domain: Domain, body: Body, callers: readonly string[] = []): boolean =>
  statementsIn(body).every((statement) => {
    const procedure = statement.kind === 'call' ? domain.procedures.get(statement.name) : undefined;
    if (!procedure) return !NEED_A_PROCESS.includes(statement.kind);
    return !callers.includes(procedure.name) && isAtomic(domain, procedure.body, [...callers, procedure.name]);
  });

export function atomicEffects(start: Place, inputs: ReadonlyMap<string, Operand>, whole: Body): Effect[] {
  const { lowering } = start;
  let order = 0;

  /** Keeps the value that an operand has now, since the effects that follow may change what it reads. */
  function hold(name: string, operand: Operand, effects: Effect[]): Operand {
    if (operand.term.kind === 'literal' || operand.term.kind === 'bound') return operand;
    const variable = control(lowering, `${start.site.process}.${start.names.fresh(name)}`, [], operand.sort);
    effects.push(assign(variable, [], operand.term));
    return { term: read(variable), sort: operand.sort };
  }

  function holding(place: Place, bindings: ReadonlyMap<string, Operand>, body: Body): Effect[] {
    const effects: Effect[] = [];
    const held = [...bindings].map(([name, operand]) => [name, hold(name, operand, effects)] as const);
    return [...effects, ...block(within(place, held), body)];
  }

  function compound(place: Place, statement: Statement): Effect[] | undefined {
    switch (statement.kind) {
      case 'if':
      case 'case': {
        const { patterns, bodies } = armsOf(statement);
        const { matches, around } = examine(place, patterns);
        const arms = bodies.map((body, i) => holding(inArm(place, i), matches[i]?.bound ?? new Map(), body));
        const choose = (otherwise: Effect[], one: (typeof matches)[number], i: number): Effect[] =>
          when(
            matched(one),
            pick(one.binders, one.binders.length > 0 ? one.condition : TRUE, arms[i] ?? []),
            otherwise,
          );
        return around(matches.reduceRight(choose, arms.at(-1) ?? []));
      }
      case 'choose': {
        const name = place.names.fresh(`${place.site.process}.option`);
        const options = statement.options.map((_, i) => `${name}.${i + 1}`);
        const sort = lowering.objects.enumeration(`${name}s`, options);
        const arms = statement.options.flatMap((body, i) =>
          when(equal(bound(name), literal(options[i] as string, sort)), block(inArm(place, i), body)),
        );
        return pick([{ name, sort }], TRUE, arms);
      }
      case 'for-all': {
        const { matches, around } = examine(place, [statement.pattern]);
        return around(
          matches.flatMap((one) => each(one.binders, one.condition, holding(place, one.bound, statement.body))),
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

  function block(outer: Place, body: Body): Effect[] {
    const effects: Effect[] = [];
    for (const [i, statement] of body.entries()) {
      const place = { ...outer, site: { ...outer.site, order: ++order } };
      const whole = compound(place, statement);
      if (whole) {
        effects.push(...whole);
        continue;
      }
      const {
        binders = [],
        guard = TRUE,
        bound,
        invocation,
        around,
      } = stepOf(place, statement as Parameters<typeof stepOf>[1], true);
      const inside: Effect[] = [];
      if (invocation?.meaning.kind === 'procedure') {
        const roles = invocation.roles.map((role) => role.map((operand) => hold('argument', operand, inside)));
        inside.push(...block(placeOfCallee(place, { ...invocation, roles }), invocation.meaning.body));
      }
      if (bound.size > 0)
        return [...effects, ...pick(binders, guard, around([...inside, ...holding(outer, bound, body.slice(i + 1))]))];
      effects.push(...around(inside));
    }
    return effects;
  }

  return holding(start, inputs, whole);
}
