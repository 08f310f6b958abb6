// Faults of a text that no rule of its own need forbid: a listed state that cannot be reached, and deadlines that clash.
import { nameOf } from '../../language/print.js';
import { printQuantity } from '../../language/print-expression.js';
import type { Declaration, Duty, Expression, Prohibition } from '../../language/tree.js';
import type { Situation } from '../machine.js';
import { and, equal, exists, literal, TRUE } from '../terms.js';
import type { Lowering } from './context.js';
import { lookAt } from './facts.js';
import { operandOf } from './operand.js';
import { delaysIn } from './past.js';

/** In a program of states and reactions, something must be able to get into each value of a list that steps set. */
export function listedStates(lowering: Lowering, declarations: readonly Declaration[]): Situation[] {
  if (!declarations.some((one) => one.kind === 'final' || (one.kind === 'whenever' && one.reaction))) return [];
  return declarations.flatMap((list) => {
    if (list.kind !== 'enumeration' || lowering.origin(list) !== 'program') return [];
    const uses = lowering.uses.filter(({ relation }) => relation.value === list.name);
    if (!uses.some(({ mode }) => mode === 'add') || uses.some(({ relation }) => relation.input)) return [];
    const written = uses.filter(({ mode }) => mode === 'add' || mode === 'initial');
    return list.values.map((value) => {
      const cases = lowering.survey.widest(written).map(({ relation, args }) => {
        const binders = args.flatMap(({ term, sort }, i) =>
          term.kind === 'literal' ? [] : [{ name: `any.${i}`, sort }],
        );
        const general = args.map((arg, i) =>
          arg.term.kind === 'literal' ? arg : operandOf({ name: `any.${i}`, sort: arg.sort }),
        );
        const { term, defined = TRUE } = lookAt(lowering, { relation, args: general });
        return exists(binders, and([defined, equal(term, literal(value, list.name))]));
      });
      const when = { kind: 'or', operands: cases } as const;
      return {
        name: 'states-reachable',
        when,
        wanted: true,
        message: `nothing ever gets into the state \`${value}\``,
        span: list.span,
      };
    });
  });
}

/** Whether every event that fits `narrow` fits `wide`. Placemarkers are taken to be about the same things. */
const covers = (wide: readonly Expression[], narrow: readonly Expression[]): boolean =>
  wide.every((arg, i) => {
    const other = narrow[i];
    if (arg.kind === 'anything') return true;
    if (arg.kind === 'placemarker')
      return other?.kind === 'name' || (other?.kind === 'placemarker' && other.type === arg.type) || i === 0;
    return arg.kind === 'name' && other?.kind === 'name' && other.name === arg.name;
  });

const DENIALS = new Map(Object.entries({ '>=': '<', '>': '<=', '<': '>=', '<=': '>' }));

/** The comparison of `elapsed` that is enough for a condition to hold, once the event that it counts from has come. */
function earlinessIn(condition: Expression): ReturnType<typeof delaysIn>[number] | undefined {
  if (condition.kind === 'unary' && condition.operator === 'not') {
    const [denied] = delaysIn([condition.operand]);
    return denied && { ...denied, relation: DENIALS.get(denied.relation) ?? '' };
  }
  if (condition.kind !== 'binary' || (condition.operator !== 'and' && condition.operator !== 'or'))
    return delaysIn([condition])[0];
  const { operator, left, right } = condition;
  const delay = earlinessIn(right);
  if (operator === 'or') return delay ?? earlinessIn(left);
  return left.kind === 'apply' && left.name === delay?.fact.name ? delay : undefined;
}

/** A duty whose time is up before a prohibition, counting from the same event, lets it be met. */
export function clashingDeadlines(
  { clock, relations, origin }: Lowering,
  declarations: readonly Declaration[],
): Situation[] {
  const isRead = ({ unread = [] }: Duty | Prohibition): boolean => unread.length === 0;
  const bans = declarations.filter((one): one is Prohibition => one.kind === 'prohibition' && isRead(one));
  const duties = declarations.filter((one): one is Duty => one.kind === 'duty' && isRead(one));
  return duties.flatMap((duty) =>
    bans.flatMap(({ event, condition }) => {
      const { trigger, within } = duty;
      const delay = condition && earlinessIn(condition);
      if (!delay || !within || trigger?.kind !== 'apply' || trigger.name !== delay.fact.name) return [];
      const isSameEvent =
        relations.synonyms(event.name).includes(duty.event.name) &&
        event.extras.length === 0 &&
        covers(event.args, duty.event.args);
      const earliest = clock.ticks(delay.time) + (delay.relation === '<=' ? 1 : 0);
      if (!isSameEvent || !delay.relation.startsWith('<') || earliest <= clock.ticks(within)) return [];
      const message = `from here \`${event.name}\` is due within ${printQuantity(within)}, but forbidden for ${printQuantity(delay.time)}`;
      return [
        {
          name: 'deadlines-agree',
          when: nameOf(duty),
          message,
          ...(origin(duty) === 'program' && { span: duty.span }),
        },
      ];
    }),
  );
}
