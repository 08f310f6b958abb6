// Rules that limit attempts without naming the step that is tried.

import type { Atom, Event, Part } from '../../english/frames/frame.js';
import { membersOf, mentionsOf, roleOf } from '../../english/frames/walk.js';
import type { Application, Declaration } from '../../language/tree.js';
import { mapExpression, statementsIn } from '../../language/walk.js';
import { contains } from '../../source/span.js';
import { anything, namesIn } from '../expressions.js';
import { ruleOf } from '../logic/rules.js';
import { attemptAt, isAttemptNoun, isWordOf, originalOf, says, stepCountedBy } from '../setting/attempts.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';
import { isAtOnce } from '../sharing/crowd.js';
import { claimsIn, isDenied, means } from '../uses/claims.js';
import { timesDone } from './tallies.js';

/** "We phone a debtor at most three times" is a rule, where later steps do the phoning. */
export const isLimitOnOthers = (atom: Atom, context: TextContext): boolean =>
  atom.times?.bounds[0]?.operator.startsWith('<') === true &&
  !originalOf(atom as Event, context) &&
  matchingSteps({ ...atom, roles: [] }, context.stepEvents, context).some(
    ({ event, awaited }) => !awaited && event.at.start > atom.span.end,
  );

/** "No more than three attempts may be made" sets a limit to the step that is tried. */
export function limitsOnAttempts({ frame }: Part, context: TextContext): Declaration[] | undefined {
  const [claim, second] = claimsIn(frame);
  const use = claim && context.uses.get(claim.atom);
  const isLimited = claim?.atom.kind === 'event' && isWordOf(claim.atom.verb, 'limiting') && claim.links.length === 0;
  if (claim && !second && use?.kind !== 'rule' && claim.links.length === 0 && isLimitOnOthers(claim.atom, context))
    return [ruleOf('limit', claim, context)];
  const form = use?.kind === 'rule' ? use.form : isLimited ? 'limit' : undefined;
  if (!claim || second || context.sharing.serial || (form !== 'limit' && form !== 'prohibition')) return undefined;
  const { atom } = claim;
  const isUndone =
    matchingSteps(atom, context.stepEvents, context).length === 0 &&
    !means(atom, 'holding') &&
    !isAtOnce(atom) &&
    !atom.marks.includes('inside');
  const noun = mentionsOf(atom).find(
    (one) => one.count && one.plural && (isAttemptNoun(one) || (isUndone && stepCountedBy(one, context))),
  );
  const isVerb = atom.kind === 'event' && isWordOf(atom.verb, 'attempt', 'retry') && atom.times;
  const [bound] = noun?.count ?? (isVerb ? isVerb.bounds : []);
  const stepEvent =
    noun && !isAttemptNoun(noun)
      ? stepCountedBy(noun, context)
      : bound && attemptAt({ ...atom, at: { start: Number.POSITIVE_INFINITY, end: 0 } }, context);
  const isRetry =
    isWordOf(noun?.noun ?? (atom.kind === 'event' ? atom.verb : ''), 'retry') ||
    (noun !== undefined && says(noun, 'further'));
  const isOwn =
    atom.kind === 'event' &&
    !noun &&
    context.stepEvents.some(({ event }) => event.verb === atom.verb && stepEvent?.event.verb === atom.verb);
  if (!stepEvent || !bound || isOwn || (noun && (says(noun, 'failed') || isWordOf(noun.noun, 'failure'))))
    return undefined;
  const limit = timesDone({ stepEvent, bound: { ...bound, value: bound.value + Number(isRetry) } }, atom);
  return [
    ruleOf(
      form,
      { ...claim, atom: { ...limit, tense: 'present', modal: atom.modal, negated: isDenied(atom) } },
      context,
    ),
  ];
}

/** "No more than two reminders" counts the first reminder and the last together, though they are two things. */
export function withKindsCounted(declarations: readonly Declaration[], { uses }: TextContext): Declaration[] {
  const calls = statementsIn({ declarations }).filter((one) => one.kind === 'call');
  const counted = [...uses].flatMap(([atom, { kind }]) =>
    kind === 'rule' && !atom.times ? membersOf(roleOf(atom, 'object')?.filler).filter(({ count }) => count) : [],
  );
  return declarations.map((rule) => {
    const noun = counted.find(({ span }) => contains(rule.span, span))?.noun;
    if (rule.kind !== 'prohibition' || !rule.condition || !noun) return rule;
    const objects = calls.flatMap(({ name, args }) =>
      name === rule.event.name ? args.slice(1, 2).flatMap(namesIn) : [],
    );
    const isOfKind = new Set(objects).size > 1 && objects.every((name) => name.split('_').includes(noun));
    const anyObject = <Event extends Pick<Application, 'args'>>(event: Event): Event => ({
      ...event,
      args: event.args.map((arg, i) => (i === 1 ? anything(arg.span) : arg)),
    });
    const condition = mapExpression(rule.condition, (part) =>
      part.kind === 'unary' && part.operator === 'times' && part.operand.kind === 'apply'
        ? { ...part, operand: anyObject(part.operand) }
        : part,
    );
    return isOfKind ? { ...rule, condition } : rule;
  });
}
