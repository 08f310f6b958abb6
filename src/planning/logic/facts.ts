// What one atom says, as a fact. Its denial, its quantifiers and what narrows its phrases are left to `conditions.ts`.

import type { Atom, Comparison, Event, Mention, Remark, Role, RoleFiller, State } from '../../english/frames/frame.js';
import { isAtom, membersOf, mentionAs, roleOf, subjectOf, subjectRole } from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { COMPARATORS } from '../../english/lexicon/quantities.js';
import { participle } from '../../english/participle.js';
import type { Expression } from '../../language/tree.js';
import { index, selection } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { asAnother } from '../discourse/naming.js';
import type { Thing } from '../discourse/things.js';
import { anything, applied, binary, joined, junction, not, opaque, prefixed } from '../expressions.js';
import { assignRoles, isManner } from '../roles.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { lockFact } from '../sharing/sharing.js';
import { means } from '../uses/claims.js';
import { eventFact, isIntended, outsideFact, performedFact, phaseFact, withRoles } from './events.js';
import { isKeptBySteps, possession } from './possessions.js';
import { isScaled, stateFact } from './states.js';
import { comparedWithBounds, hasValue, inWholeNumbers, kindNamedBy, quantityTerm, termOf } from './terms.js';

function amountOf(filler: RoleFiller, span: Span, context: TextContext): Expression | undefined {
  const bearer = filler.kind === 'mention' ? context.discourse.thingOf(filler) : undefined;
  return bearer && quantityTerm({ relation: 'amount', bearer }, span, context);
}

/** "Exceeds the limit *by 5 kg*" bounds a difference. "By 10%" is a share, which no fact can hold. */
function marginFact(
  { limit, span }: Comparison,
  term: Expression,
  margin: RoleFiller,
  context: TextContext,
): Expression | undefined {
  if (limit.kind !== 'relative' || margin.kind !== 'measure' || margin.bounds.some(({ unit }) => unit === 'percent'))
    return undefined;
  const other = amountOf(limit.to, span, context);
  if (!other || (limit.operator !== '>' && limit.operator !== '<')) return undefined;
  const [high, low] = limit.operator === '>' ? [term, other] : [other, term];
  const bounds = margin.bounds.map((one) =>
    one.operator === '=' && !one.stressed ? { ...one, operator: '>=' as const } : one,
  );
  return binary('and', binary('>', high, low), comparedWithBounds(binary('-', high, low), { ...margin, bounds }, span));
}

function comparisonFact(atom: Comparison, context: TextContext): Expression | undefined {
  const { limit, span } = atom;
  const quantity = context.quantities.of(subjectOf(atom), limit.kind === 'measure' ? limit.bounds[0]?.unit : undefined);
  if (!quantity) return undefined;
  const term = quantityTerm(quantity, span, context);
  const margin = roleOf(atom, 'by');
  if (margin) return marginFact(atom, term, margin.filler, context);
  // "More than 2 °C *above the setpoint*" bounds a difference.
  const origin = atom.roles.find(({ name }) => COMPARATORS.of(name).some((one) => one === '>' || one === '<'));
  if (limit.kind === 'measure' && origin) {
    const from = amountOf(origin.filler, span, context);
    const isAbove = COMPARATORS.of(origin.name).includes('>');
    return from && comparedWithBounds(isAbove ? binary('-', term, from) : binary('-', from, term), limit, span);
  }
  if (limit.kind === 'measure')
    return comparedWithBounds(
      term,
      quantity.bearer.plural && context.hasRules ? { ...limit, bounds: inWholeNumbers(limit.bounds) } : limit,
      span,
    );
  const other = amountOf(limit.to, span, context);
  return other && { ...binary(limit.operator, term, other), span };
}

function subjectTerm(atom: State, context: TextContext): Expression {
  const role = subjectRole(atom);
  if (role) return termOf(role.filler, context);
  return atom.senses.includes('impersonal') ? anything(atom.at) : context.discourse.omitted(atom, 'thing').term;
}

const otherRoles = (atom: Atom): Role[] => atom.roles.filter(({ name }) => name !== 'subject');

const stepsOnObject = index(({ things, awaited }: StepEvent): readonly (Thing | undefined)[] =>
  awaited ? [] : (things[1] ?? []),
);

/** Someone is in a place from the step that enters it, or from the start, until the step that leaves it. */
function stayIn(place: Mention, who: Expression, span: Span, context: TextContext): Expression | undefined {
  const thing = context.discourse.thingOf(place);
  const [entered, left] = (['entering', 'leaving'] as const).map((verbs) => {
    const stepEvent = stepsOnObject(context.stepEvents, thing).find(({ event }) =>
      INTERACTION_VERBS.of(event.verb).includes(verbs),
    );
    return stepEvent && applied(participle(stepEvent.verb), [who, termOf(place, context)], span);
  });
  return context.hasRules && left ? junction('and', [entered, not(left)]) : undefined;
}

function placedFact(atom: State, value: Mention, subject: Expression, context: TextContext): Expression {
  const { predicate, span } = atom;
  const listed = context.enumerations.valueOf(value) ?? context.enumerations.valueNamed(`${predicate} ${value.word}`);
  // "Is in Washing mode with its door unlocked" says two things.
  const besides = otherRoles(atom).flatMap(({ senses, filler }) =>
    senses.includes('having') ? membersOf(filler).flatMap(({ restrictions }) => restrictions) : [],
  );
  if (listed)
    return joined(
      'and',
      hasValue(listed, subject, span, context),
      ...besides.map((one) => (isAtom(one) && !one.negated && factOf(one, context)) || opaque(one)),
    );
  // "A different person from the operator"
  const unlike = predicate === '' && value.determiner === 'another' ? mentionAs(atom, 'from', 'to', 'than') : undefined;
  if (unlike) return binary('!=', subject, termOf(unlike, context));
  const words = [
    ...(value.determiner === 'another' ? asAnother(value).qualifiers.slice(0, 1) : []),
    ...value.modifiers.map(({ word }) => word),
    value.proper || value.adjectival ? value.word : value.noun,
    ...value.suffix,
  ].join(' ');
  // "Is of the wrong type" names no thing.
  if ((value.determiner !== 'definite' || (predicate === 'of' && value.senses.includes('kind'))) && !value.pronoun) {
    const roles = [...value.attachments, ...otherRoles(atom)];
    return roles.length === 0
      ? stateFact(`${predicate} ${words}`.trim(), subject, span, context)
      : withRoles(`${predicate} ${words}`, [subject], roles, atom, context);
  }
  // Two names are two things, so whether the adult "is the parent" must be left to the world.
  if (predicate === '' && context.hasRules && !value.pronoun && context.people.doers.length === 0)
    return stateFact(words, subject, span, context);
  if (predicate === '') return binary('=', subject, termOf(value, context));
  const stay = atom.marks.includes('inside') ? stayIn(value, subject, span, context) : undefined;
  if (stay) return stay;
  const isInside = atom.marks.includes('inside') && (!context.hasRules || isKeptBySteps('inside', value, context));
  return withRoles(isInside ? 'inside' : predicate, [subject, termOf(value, context)], otherRoles(atom), atom, context);
}

function describedFact(atom: State, context: TextContext): Expression | undefined {
  const subject = subjectTerm(atom, context);
  const [value] = membersOf(atom.value);
  const mention = subjectOf(atom);
  if (atom.value) return value && placedFact(atom, value, subject, context);
  const roles = otherRoles(atom).filter((role) => !(isManner(role, context.domain) && !role.logical));
  if (atom.predicate === '')
    return (
      mention &&
      (roles.length > 0
        ? withRoles('present', [subject], roles, atom, context)
        : possession(undefined, mention, atom.span, context))
    );
  const isUnfinished = atom.senses.includes('unfinished');
  const phase =
    atom.senses.includes('over') || isUnfinished ? 'over' : atom.senses.includes('ongoing') ? 'ongoing' : undefined;
  const activity = phase && phaseFact(phase, mention, atom.span, context);
  if (activity) return isUnfinished ? not(activity) : activity;
  return roles.length === 0
    ? stateFact(atom.predicate, subject, atom.span, context)
    : withRoles(atom.predicate, [subject], roles, atom, context);
}

/** "Is closed" and "is cancelled" say which state a thing is in, where the text has such a state. */
function stateWordOf(event: Event, context: TextContext): string | undefined {
  const isAdjectival =
    event.passive &&
    event.roles.length === 1 &&
    event.tense !== 'perfect' &&
    !event.marks.includes('ever') &&
    !means(event, 'passing', 'failing');
  const fact = isAdjectival ? eventFact(event, context, false) : undefined;
  const word = fact?.kind === 'apply' ? fact.name.replaceAll('_', ' ') : '';
  return isScaled(word) || context.enumerations.valueNamed(word) ? word : undefined;
}

/** "Is booked *for a night shift*" says more than that a step has booked it, unless the step is for just that. */
function saysMore(event: Event, context: TextContext): boolean {
  // "If it is returned *late*"
  const how = event.remarks.filter(
    ({ kind, text }) => kind === 'manner' && !text.includes(' ') && !isFlowWord(text, 'stressed'),
  );
  const isShared = ({ text }: Remark): boolean =>
    matchingSteps(event, context.stepEvents, context).some((one) => one.event.text.includes(text));
  if (!context.uses.has(event) && !how.every(isShared)) return true;
  const nounsOf = ({ filler }: Role): string =>
    membersOf(filler)
      .map((one) => context.discourse.thingOf(one)?.name)
      .join();
  const said = assignRoles(event, context.domain).rest;
  const told = said.length > 0 ? matchingSteps(event, context.stepEvents, context).flatMap(({ rest }) => rest) : [];
  return said.some(
    (role) => told.some(({ name }) => name === role.name) && !told.some((other) => nounsOf(other) === nounsOf(role)),
  );
}

/** "Holds a *foreign* licence" asks which sort it is, where the text lists the sorts. */
const isOfListedSort = (mention: Mention, context: TextContext): boolean =>
  kindNamedBy(mention, context) !== undefined ||
  mention.modifiers.some(({ word }) => context.enumerations.valueNamed(word));

export const isMeasured = ({ restrictions }: Mention): boolean =>
  restrictions.length > 0 && restrictions.every(({ kind }) => kind === 'comparison');

/**
 * "If you want to move it" and "if it has to be moved" do not ask whether it has been. But "one that does not have to be
 * moved" looks back to the step that moved the others.
 */
const isOnlyIntended = (event: Event, context: TextContext): boolean =>
  isIntended(event) && !context.uses.has(event) && !(event.negated && performedFact(event, context));

/** "The copy is running" is about an activity. "The gate is moving" is not about the step that holds the gate. */
const isUnderWay = (event: Event): boolean =>
  means(event, 'operating', 'happening', 'handling') ||
  event.undergone === 'perform' ||
  (subjectOf(event)?.verb !== undefined && means(event, 'proceeding'));

const repeatedAtoms = selection<Atom>(({ times }) => times);

function happenedFact(event: Event, context: TextContext): Expression {
  const [actor, object] = [mentionAs(event, 'actor'), mentionAs(event, 'object')];
  const { span } = event;
  if (isOnlyIntended(event, context)) return outsideFact(event, context);
  // After "each line is either idle or carrying a call"
  if (event.tense === 'progressive' && actor && context.dichotomies.has(participle(event.verb)))
    return stateFact(participle(event.verb), termOf(actor, context), span, context);
  const performed = performedFact(event, context);
  // "Try to start it. If it starts, …" asks how the try came out.
  const [tried] = performed && context.hasRules ? matchingSteps(event, context.stepEvents, context) : [];
  if (tried?.event.modal === 'try' && !event.times && !roleOf(event, 'object'))
    return stateFact('successful', termOf(actor, context), span, context);
  const isShown = !performed && INTERACTION_VERBS.of(event.verb).includes('presenting');
  if (
    (means(event, 'having', 'lacking') || isShown) &&
    object &&
    !event.passive &&
    !(performed && !means(event, 'stative'))
  ) {
    const listed = context.enumerations.valueOf(object);
    // "Has a pressure of 1 bar" says what the pressure is.
    if (isMeasured(object) || (!listed && isOfListedSort(object, context)))
      return { kind: 'literal', value: true, span };
    const had = listed
      ? hasValue(listed, termOf(actor, context), span, context)
      : possession(actor, object, span, context);
    return means(event, 'lacking') ? not(had) : had;
  }
  const activity = event.passive ? (actor ? undefined : object) : object ? undefined : actor;
  const isOngoing = means(event, 'operating') || event.tense === 'progressive';
  const phase = means(event, 'completing')
    ? 'over'
    : isOngoing && !event.passive && isUnderWay(event)
      ? 'ongoing'
      : means(event, 'beginning')
        ? 'begun'
        : undefined;
  const phased = phase && phaseFact(phase, activity, span, context);
  if (phased) return phased;
  const wasIn =
    event.passive && event.tense === 'gerund' && !performed
      ? context.enumerations.valueNamed(participle(event.verb))
      : undefined;
  if (wasIn) return prefixed('ever', hasValue(wasIn, termOf(object, context), span, context));
  const state = stateWordOf(event, context);
  if (state) return stateFact(state, termOf(roleOf(event, 'object')?.filler, context), span, context);
  // Each round of a loop forgets what the last one recorded, but "if it has not been redeemed" asks about them all.
  const isCounted =
    event.tense === 'perfect' &&
    repeatedAtoms(context.atoms).some(
      (atom) => atom.kind === 'event' && atom.verb === event.verb && context.uses.get(atom)?.kind === 'rule',
    );
  if (
    performed &&
    !event.times &&
    (isCounted || (context.hasRules && INTERACTION_VERBS.of(event.verb).includes('stamping')))
  )
    return prefixed('ever', performed);
  const isRunning = isOngoing && !object && !event.passive && means(event, 'operating');
  if (performed && !isRunning && saysMore(event, context)) return binary('and', performed, outsideFact(event, context));
  return !performed || isRunning
    ? outsideFact(event, context)
    : event.tense === 'progressive' && performed.kind === 'apply'
      ? prefixed('being', performed)
      : performed;
}

/** Undefined where the atom says more than a fact can hold. */
export function factOf(atom: Atom, context: TextContext): Expression | undefined {
  const turn = lockFact(atom, context.sharing, context);
  if (turn) return turn;
  const isLeftOver = atom.remarks.some(({ kind, logical }) => kind === 'stray' || (logical && kind !== 'example'));
  if (atom.content || atom.duration || atom.deadline || atom.delay || isLeftOver) return undefined;
  const fact =
    atom.kind === 'comparison'
      ? comparisonFact(atom, context)
      : atom.kind === 'state'
        ? describedFact(atom, context)
        : happenedFact(atom, context);
  const isPast =
    atom.kind === 'state' &&
    (atom.tense === 'perfect' || atom.tense === 'gerund' || atom.marks.includes('ever')) &&
    fact?.kind === 'binary';
  if (!fact || !atom.times) return isPast ? prefixed('ever', fact) : fact;
  // "Until it has been retried three times" holds from the third time on.
  const bounds = atom.times.bounds.map((bound) =>
    bound.operator === '=' ? { ...bound, operator: '>=' as const } : bound,
  );
  return fact.kind === 'apply' && atom.kind === 'event' && performedFact(atom, context)
    ? comparedWithBounds(prefixed('times', fact), { ...atom.times, bounds }, atom.span)
    : undefined;
}
