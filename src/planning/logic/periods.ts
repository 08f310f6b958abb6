// Steps that the clock or the calendar paces: "every five seconds", "ten days before the event".

import type { Link } from '../../english/frames/frame.js';
import { mainAtoms } from '../../english/frames/walk.js';
import { safeName } from '../../language/names.js';
import type { Body } from '../../language/tree.js';
import { applied, binary, literal, not } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, rewriteBody, statement, withoutNote } from '../statements.js';
import { durationOf } from './calls.js';
import { conditionOf, subordinateCondition } from './conditions.js';
import { hasDeadlineRule, isInRules } from './rule-words.js';
import { termOf } from './terms.js';

/** The steps of a loop, and the pause of its "every five seconds". */
export function roundOf({ main }: Link, body: Body): Body {
  const period = mainAtoms(main).at(-1)?.period;
  return period
    ? [
        ...body.map((one) => withoutNote(one, period.text)),
        statement(period.span, { kind: 'wait', duration: durationOf(period) }),
      ]
    : body;
}

/** "While it prints, it reports every five seconds." */
export function whileRepeated(link: Link, body: Body, context: TextContext): Body {
  return mainAtoms(link.main).at(-1)?.period && body.length > 0 && !hasDeadlineRule(context.uses)
    ? [
        statement(link.span, {
          kind: 'repeat',
          body: roundOf(link, body),
          until: not(subordinateCondition(link, context)),
        }),
      ]
    : body;
}

/** "Ten days before the event, she rings" waits until that little time is left. "At least ten days before" does not. */
export function leadSteps(link: Link, body: Body, context: TextContext): Body | undefined {
  const atoms = mainAtoms(link.main);
  const lead = atoms.find((atom) => atom.lead)?.lead;
  const [bound, second] = lead?.bounds ?? [];
  // A wait of no known length could break a rule's deadline, or hide that its order is not kept.
  const isRuled =
    hasDeadlineRule(context.uses) || atoms.some((atom) => atom.kind === 'event' && isInRules(atom.verb, context));
  if (!lead || bound?.operator !== '=' || second || isRuled || body.length === 0) return undefined;
  const { subordinate } = link;
  const fact =
    subordinate.kind === 'nominal'
      ? applied('', [termOf(subordinate.filler, context)], subordinate.span)
      : conditionOf(subordinate, context);
  const [thing, other] = fact.kind === 'apply' ? fact.args.filter(({ kind }) => kind !== 'anything') : [];
  if (fact.kind !== 'apply' || !thing || other) return undefined;
  const left = applied(safeName(`time until ${fact.name}`), [thing], fact.at, fact.span);
  const steps = rewriteBody(body, (one) => [withoutNote(one, lead.text)]);
  // As with "every Monday", the calendar is no condition of the step, so the wait claims none of its words.
  const span = { start: subordinate.span.start, end: subordinate.span.start };
  return [awaiting({ ...binary('<=', left, literal(bound, lead.span)), span }), ...steps];
}
