// Which calls a rule speaks of.
import { isKindOf } from '../../language/domain.js';
import { type Invocation as Event, type Expression, type Rule, SOMEONE } from '../../language/tree.js';
import { expressionsOf, mapExpression, mapExpressions, subexpressions } from '../../language/walk.js';
import { tuples } from '../concrete/layout.js';
import type { Term } from '../machine.js';
import { and, equal, FALSE, isLiteral, TRUE } from '../terms.js';
import { type Invocation, type Lowering, type Reading, within } from './context.js';
import { isFree, typeOf } from './formulas.js';
import type { Operand } from './operand.js';
import { operand } from './patterns.js';

/**
 * The rule with its placemarkers typed. A name that is no object is a placemarker if the steps have one of that name, or
 * if it stands twice, as in `never approve(p, c) when submitted(p, c)`. Otherwise it would be no more than `_`, so it is
 * taken for an object.
 */
export function withPlacemarkers<Stated extends Rule>(lowering: Lowering, rule: Stated): Stated {
  const whole: Expression = { kind: 'group', members: expressionsOf(rule), span: rule.span };
  const parts = subexpressions(whole).filter((one) => one.kind === 'name' || one.kind === 'placemarker');
  const typeFor = (name: string): string | undefined => {
    const uses = parts.filter((one) => one.name === name);
    if (uses.some(({ kind }) => kind === 'placemarker')) return typeOf(lowering, whole, name);
    if (!isFree(lowering, name)) return undefined;
    return lowering.placemarkers.get(name) ?? (uses.length > 1 ? typeOf(lowering, whole, name) : undefined);
  };
  const types = new Map(parts.map(({ name }) => [name, typeFor(name)]));
  for (const [name, type] of types) if (!type && isFree(lowering, name)) lowering.objects.named(name);
  const typed = (one: Expression): Expression => {
    const type = one.kind === 'name' && types.get(one.name);
    return type ? { ...one, kind: 'placemarker', type } : one;
  };
  return mapExpressions(rule, (expression) => mapExpression(expression, typed));
}

/** An event about a group is one about each member. */
export function eventsOf(event: Event): Event[] {
  const columns = event.args.map((arg) => (arg.kind === 'group' ? arg.members : [arg]));
  return [...tuples(columns)].map((args) => ({ ...event, args }));
}

/** One way in which a call is an instance of an event. */
export interface Instance {
  readonly condition: Term;
  /** With the event's placemarkers in scope. */
  readonly reading: Reading;
}

/** A step that names no actor may be anyone's, and `engineer`, known only as a thing, is what `engineer: Engineer` means. */
function fit({ condition, reading }: Instance, wanted: Expression, given: Operand, isActor: boolean): Instance {
  const { domain, objects } = reading.lowering;
  const isAnyone = isActor && isLiteral(given.term, SOMEONE);
  if (wanted.kind !== 'placemarker' || reading.scope.has(wanted.name)) {
    const named = operand(reading, wanted);
    const isSame = reading.lowering.survey.mayBeEqual(named, given) ? equal(named.term, given.term) : FALSE;
    return { reading, condition: and([condition, isAnyone ? TRUE : isSame]) };
  }
  const sort = objects.sort(wanted.type);
  const isNamesake = isLiteral(given.term, wanted.name) && isKindOf(domain, sort, given.sort);
  if (isAnyone || isNamesake || isKindOf(domain, given.sort, sort) || (given.sort === 'Int' && sort === 'Decimal'))
    return { condition, reading: within(reading, [[wanted.name, given]]) };
  const mayBe = given.term.kind !== 'literal' && isKindOf(domain, sort, given.sort);
  return {
    condition: mayBe ? and([condition, { kind: 'is', operand: given.term, sort }]) : FALSE,
    reading: within(reading, [[wanted.name, { ...given, sort }]]),
  };
}

/** A call on a group is an instance for each member. */
export function instancesOf(reading: Reading, event: Event, { verb, roles, extras }: Invocation): Instance[] {
  const { relations, objects } = reading.lowering;
  if (!relations.synonyms(event.name).includes(verb)) return [];
  const actors = roles[0]?.length ? roles[0] : [objects.named(SOMEONE)];
  const places = [
    ...event.args.map((wanted, i) => ({ wanted, members: i === 0 ? actors : (roles[i] ?? []), isActor: i === 0 })),
    ...event.extras.map(({ word, value: wanted }) => ({
      wanted,
      members: extras.filter((extra) => extra.word === word).map(({ value }) => value),
      isActor: false,
    })),
  ];
  return places.reduce<Instance[]>(
    (instances, { wanted, members, isActor }) => {
      if (wanted.kind === 'anything' || (wanted.kind === 'name' && wanted.name === SOMEONE))
        return isActor || members.length > 0 || event.args.includes(wanted) ? instances : [];
      const options = wanted.kind === 'group' ? wanted.members : [wanted];
      return instances
        .flatMap((instance) =>
          options.flatMap((option) => members.map((given) => fit(instance, option, given, isActor))),
        )
        .filter(({ condition }) => !isLiteral(condition, false));
    },
    [{ condition: TRUE, reading }],
  );
}
