// What every kind of rule is made of: its event, its conditions, and the words that it must not drop.

import type { Atom, Frame, Link, Mention, Wording } from '../../english/frames/frame.js';
import { membersOf, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { participle } from '../../english/participle.js';
import type { Declaration, Expression, Invocation } from '../../language/tree.js';
import { isGeneric } from '../discourse/kinds.js';
import {
  anything,
  applied,
  binary,
  bindFirstMentions,
  junction,
  likeliest,
  literal,
  namesIn,
  not,
  opaque,
  placemarker,
  prefixed,
} from '../expressions.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { type Claim, isAbsent } from '../uses/claims.js';
import { restrictionOf, subordinateCondition } from './conditions.js';
import { mannerFact, mannersOf } from './manners.js';
import { identityTest } from './restrictions.js';
import type { RuleEvent } from './rule-events.js';
import { stateFact } from './states.js';
import { termOf } from './terms.js';
import { triggerOf } from './triggers.js';
import { elapsedIn } from './waits.js';

export type RuleDeclaration = Extract<
  Declaration,
  { kind: 'prohibition' | 'duty' | 'unknown-rule' | 'constraint' | 'property' }
>;

/**
 * The bare event of a rule, without its modal, denial, deadline and count: "no invoice may be paid" gives "an invoice
 * is paid".
 */
export function withoutForce<A extends Atom>(atom: A): A {
  const present = (mention: Mention): Mention =>
    isAbsent(mention)
      ? {
          ...mention,
          determiner: 'indefinite',
          ...(mention.pronoun && { pronoun: mention.pronoun === 'nobody' ? 'anyone' : 'anything' }),
        }
      : mention;
  const roles = atom.roles.map((role) =>
    role.senses.length === 0 && role.filler.kind === 'mention' ? { ...role, filler: present(role.filler) } : role,
  );
  return {
    ...atom,
    modal: undefined,
    roles,
    negated: false,
    deadline: undefined,
    times: undefined,
    marks: atom.marks.filter((mark) => mark !== 'never' && mark !== 'ever' && mark !== 'becoming'),
  };
}

/** "Until 5 days have passed" counts from the step before. */
export function timeCondition({ subordinate }: Link, { atom }: Claim, context: TextContext): Expression | undefined {
  const length = elapsedIn(subordinate);
  const [bound] = length?.bounds ?? [];
  const [since] =
    subordinate.kind === 'link' && subordinate.marker === 'since' ? [triggerOf(subordinate.subordinate, context)] : [];
  const first = context.stepEvents.find((stepEvent) => !matchingSteps(atom, [stepEvent], context).length);
  const from =
    since ??
    (first &&
      applied(
        participle(first.verb),
        first.things.slice(0, 2).map(() => anything(subordinate.span)),
        subordinate.span,
      ));
  return bound && from?.kind === 'apply'
    ? { ...binary('>=', prefixed('elapsed', from), literal(bound, subordinate.span)), span: subordinate.span }
    : undefined;
}

/** That the subject is one of those that are excepted. "Empty containers" are containers anyway, so they must be empty. */
function exemption(subject: Mention | undefined, other: Mention, context: TextContext): Expression {
  const term = termOf(subject, context);
  // "Except for those from abroad" names no thing to compare it with.
  if (other.pronoun || other.senses.includes('substitute')) return opaque(other);
  if (other.noun !== subject?.noun || context.enumerations.valueOf(other)) return identityTest(term, other, context);
  return (
    restrictionOf(other, context) ??
    junction(
      'and',
      other.modifiers.map(({ word, span }) => stateFact(word, term, span, context)),
    ) ??
    opaque(other)
  );
}

const isInState = (condition: Expression): boolean =>
  condition.kind === 'binary' &&
  (condition.operator === 'or'
    ? isInState(condition.left)
    : condition.operator === '=' && condition.right.kind === 'name');

/**
 * The condition under which a link forbids the event: "if it is torn" gives `torn`, and "unless it is signed" gives
 * `not signed`.
 */
export function forbiddenWhen(link: Link, claim: Claim, context: TextContext): Expression | undefined {
  const condition = (): Expression => timeCondition(link, claim, context) ?? subordinateCondition(link, context);
  switch (link.marker) {
    case 'if':
    case 'when':
    case 'whenever':
    case 'while':
    case 'where':
    case 'for':
      return condition();
    case 'after':
      return isInState(condition()) ? prefixed('ever', condition()) : condition();
    case 'unless':
    case 'until':
    case 'before':
    case 'without':
    case 'only-if':
      return not(condition());
    case 'except': {
      const subject = subjectOf(claim.atom);
      const others = link.subordinate.kind === 'nominal' && subject ? membersOf(link.subordinate.filler) : [];
      return not(
        junction(
          'or',
          others.map((other) => exemption(subject, other, context)),
        ) ?? condition(),
      );
    }
    case 'regardless':
    case 'reason':
    case 'since':
    case 'purpose':
    case 'goal':
      return undefined;
    default:
      return opaque(link.subordinate);
  }
}

const besidesRoles = ({ content, duration, delay, remarks, ...atom }: Atom): Wording[] =>
  [
    content,
    duration,
    delay,
    'result' in atom ? atom.result : undefined,
    ...remarks.filter(({ kind }) => kind !== 'example'),
  ].filter((one) => one !== undefined);

/** What an atom says besides its roles, which a rule must not drop. Words that all of its steps have too narrow nothing. */
export function unplacedWords(atom: Atom, context: TextContext): Expression[] {
  const steps = matchingSteps(atom, context.stepEvents, context);
  const has = ({ sentence }: StepEvent, text: string): boolean => sentence.passage.text.includes(text);
  // A step may leave out the one place that the text is about: "must not be admitted backstage … admits the others".
  const isPlace = (text: string): boolean => INTERACTION_WORDS.of(text).includes('place');
  const isShared = ({ text }: Wording): boolean =>
    steps.length > 0 &&
    steps.every((step) => has(step, text) || (isPlace(text) && besidesRoles(step.event).length === 0));
  return besidesRoles(atom)
    .filter((one) => !isShared(one))
    .map((one) =>
      atom.kind === 'event' && mannersOf(atom, context).some((manner) => manner === one)
        ? mannerFact(atom.verb, one)
        : opaque(one),
    );
}

/** Binds each general name where it first stands. One that stands only once, for anyone at all, is `_`. */
export function bindGeneralNames(
  { invocation, types }: RuleEvent,
  others: readonly (Expression | undefined)[],
): Invocation {
  const used = others.flatMap((one) => (one ? namesIn(one) : []));
  const bind = (term: Expression): Expression => {
    const plain = likeliest(term);
    const type = plain.kind === 'name' ? types.get(plain.name) : undefined;
    if (plain.kind !== 'name' || !type) return plain;
    return type === 'Thing' && !used.includes(plain.name)
      ? anything(plain.span)
      : placemarker(plain.name, type, plain.span);
  };
  return {
    ...invocation,
    args: invocation.args.map(bind),
    extras: invocation.extras.map((extra) => ({ ...extra, value: bind(extra.value) })),
  };
}

export const declarationAt = (span: Atom['span']) => ({ comments: [], span }) as const;

export const restrictionsOf = ({ restrictions }: RuleEvent): Expression[] =>
  restrictions.map(({ condition }) => condition);

/** A formula as a constraint. "An order" becomes a placemarker, unless the steps handle that very thing. */
export function constraint(formula: Expression, { atom }: Claim, context: TextContext): RuleDeclaration {
  const stepped = new Set(context.stepEvents.flatMap(({ things }) => things.flat()));
  const general = mentionsIn(atom)
    .filter(isGeneric)
    .flatMap((one) => context.discourse.thingOf(one) ?? [])
    .filter(
      (thing) =>
        !stepped.has(thing) &&
        !context.enumerations.all.some(
          ({ bearer, values }) => bearer === thing || [...values.values()].includes(thing.name),
        ),
    );
  return {
    kind: 'constraint',
    ...declarationAt(atom.span),
    formula: bindFirstMentions(likeliest(formula), new Map(general.map(({ name, type }) => [name, type]))),
  };
}

export function prohibition(
  event: RuleEvent,
  conditions: readonly (Expression | undefined)[],
  { span }: Frame,
): RuleDeclaration {
  const condition = junction('and', conditions);
  return {
    kind: 'prohibition',
    ...declarationAt(span),
    event: bindGeneralNames(event, [condition]),
    ...(condition && { condition: likeliest(condition) }),
  };
}
