// What a step changes besides its own call: a named state, a counter, a mark such as "taken", a switch.

import { isCharted } from '../../english/charts/frames.js';
import type { Atom, Event, Link, Mention } from '../../english/frames/frame.js';
import {
  exactAmountOf,
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { turnsOn } from '../../english/lexicon/switches.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Body, Expression } from '../../language/tree.js';
import { SOMEONE } from '../../language/tree.js';
import { uniqueBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { contains } from '../../source/span.js';
import type { Thing } from '../discourse/things.js';
import { binary, junction, keyOf, literal, named, not, relationOf, withSpan } from '../expressions.js';
import type { StateChange } from '../setting/changes.js';
import type { ListedValue } from '../setting/enumerations.js';
import { positionAfter } from '../setting/switches.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, oneOf, statement } from '../statements.js';
import { isAbsent, means, participantsOf } from '../uses/claims.js';
import { callOf } from './calls.js';
import { subordinateCondition } from './conditions.js';
import { mannerFactsOf } from './manners.js';
import { stateFact } from './states.js';
import { hasValue, quantityTerm, termFor, termOf, valueHolder } from './terms.js';

const ruleAtomsIn = memoised((uses: TextContext['uses']) =>
  [...uses].flatMap(([one, { kind }]) => (kind === 'rule' ? framesIn(one).filter(isAtom) : [])),
);

/** To become Released is to be released, where a rule speaks of that and the sentence has no verb of its own for it. */
function namedSteps({ enumeration: { bearer, values }, name }: ListedValue, atom: Atom, context: TextContext): Body {
  const isNamed = (one: Atom): one is Event =>
    one.kind === 'event' && values.get(participle(one.verb).replaceAll('_', ' ')) === name;
  const rule = isCharted(atom) && ruleAtomsIn(context.uses).find(isNamed);
  if (!rule || !bearer) return [];
  if (context.stepEvents.some(({ event, sentence }) => contains(sentence.passage.span, atom.at) && isNamed(event)))
    return [];
  const args = [named(SOMEONE, atom.at), termFor(bearer, atom.at, context)];
  return [
    statement(atom.span, { kind: 'call', name: safeName(rule.verb), at: atom.at, args, extras: [], again: false }),
  ];
}

const withoutState = ({ result: _, ...event }: Event): Event => ({
  ...event,
  roles: event.roles.filter(({ name }) => name === 'actor' || name === 'object'),
});

/** "Goes from Idle to Running" changes nothing unless it is idle. */
export function changeSteps(atom: Atom, { bearer, to, from, target }: StateChange, context: TextContext): Body {
  const subject = termOf(bearer ?? subjectRole(atom)?.filler, context, atom.at);
  const values = (words: readonly string[]) => words.flatMap((one) => context.enumerations.valueNamed(one) ?? []);
  const sets = values(to).map((value) => [
    ...namedSteps(value, atom, context),
    statement(atom.span, {
      kind: 'set',
      target: valueHolder(value, subject, atom.at, context),
      value: named(value.name, target?.span ?? atom.at),
    }),
  ]);
  // "The clerk marks it as Paid" is her step too, where "the pump enters Idle mode" is nothing but the change.
  const isDone =
    atom.kind === 'event' &&
    !isCharted(atom) &&
    roleOf(atom, 'actor') &&
    bearer &&
    bearer === roleOf(atom, 'object')?.filler;
  const step = isDone ? [callOf(withoutState(atom), context)] : [];
  const origin = roleOf(atom, 'from')?.span ?? atom.at;
  return conditional(
    junction(
      'or',
      values(from).map((value) => hasValue(value, subject, origin, context)),
    ),
    [...step, ...oneOf(sets, atom.span)],
  );
}

/** The quantity that a phrase names, if anything tests it. An account stands for its balance. */
function testedTerm(mention: Mention | undefined, unit: string | undefined, event: Event, context: TextContext) {
  const quantity = context.quantities.of(mention, unit);
  return quantity && context.quantities.isTested(quantity) ? quantityTerm(quantity, event.at, context) : undefined;
}

/** "Sets the counter to zero", "adds one to it", "increases it by 5", "deducts $80 from the account". */
function arithmetic(event: Event, context: TextContext): Body {
  const sign = means(event, 'adding') ? '+' : means(event, 'subtracting') ? '-' : undefined;
  const object = roleOf(event, 'object')?.filler;
  const given = exactAmountOf(object) ?? exactAmountOf(roleOf(event, sign ? 'by' : 'to')?.filler);
  const amount =
    given ??
    (sign
      ? means(event, 'stepping')
        ? { value: 1 }
        : undefined
      : means(event, 'clearing')
        ? { value: 0 }
        : undefined);
  const changed = exactAmountOf(object) ? mentionAs(event, 'to', 'from', 'into') : membersOf(object)[0];
  const target =
    amount && (sign || means(event, 'setting', 'clearing'))
      ? testedTerm(changed, 'unit' in amount ? amount.unit : undefined, event, context)
      : undefined;
  if (!target || !amount) return [];
  const number = literal(amount, event.at);
  return [statement(event.span, { kind: 'set', target, value: sign ? binary(sign, target, number) : number })];
}

/** "Issues a refund of $50" says how much the refund is. */
function givenAmounts(event: Event, context: TextContext): Body {
  return participantsOf(event).flatMap((mention) =>
    mention.restrictions.flatMap((frame) => {
      const amount =
        frame.kind === 'comparison' && frame.limit.kind === 'measure' && !context.scoped?.has(mention)
          ? exactAmountOf(frame.limit)
          : undefined;
      const target = amount && testedTerm(mention, amount.unit, event, context);
      return target ? [statement(event.span, { kind: 'set', target, value: literal(amount, frame.span) })] : [];
    }),
  );
}

/** Makes a condition true, if it is a plain fact or its absence. */
export function makeTrue(fact: Expression): Body {
  if (fact.kind === 'apply') return [statement(fact.span, { kind: 'assert', pattern: fact })];
  return fact.kind === 'unary' && fact.operand.kind === 'apply'
    ? [statement(fact.span, { kind: 'delete', pattern: fact.operand })]
    : [];
}

/** The word for the state that a step leaves its object in: "marks it as *taken*", "turns it *green*". */
function markOf(atom: Atom): string | undefined {
  if (atom.kind !== 'event' || !means(atom, 'classifying', 'changing', 'becoming') || !roleOf(atom, 'object'))
    return undefined;
  const [state] = membersOf(roleOf(atom, 'as', 'to')?.filler ?? atom.result);
  return state && (state.adjectival || state.proper || INTERACTION_WORDS.of(state.word).includes('colour'))
    ? state.word
    : undefined;
}

/** "Marks the seat as taken" makes it so, where the text goes on to ask whether it is, and "sets it to green" does anyway. It then has no other such mark. */
function markEffects(event: Event, context: TextContext): Body {
  const word = markOf(event);
  if (!word) return [];
  const factOf = (one: string): Expression =>
    stateFact(one, termOf(roleOf(event, 'object')?.filler, context), event.at, context);
  const asked = context.atoms.flatMap((atom) =>
    atom.kind === 'state' && atom.predicate && !atom.value ? [relationOf(factOf(atom.predicate))] : [],
  );
  const thingOf = (atom: Atom): Thing | undefined => context.discourse.thingOf(mentionAs(atom, 'object'));
  const others = context.stepEvents
    .filter((stepEvent) => stepEvent.event.verb === event.verb && thingOf(stepEvent.event) === thingOf(event))
    .flatMap((stepEvent) => markOf(stepEvent.event) ?? [])
    .map(factOf)
    .filter((fact) => fact.kind === 'apply' && fact.name !== relationOf(factOf(word)));
  return [...uniqueBy(others, keyOf).map(not), factOf(word)]
    .filter((fact) => asked.includes(relationOf(fact)) || (means(event, 'setting') && fact.kind === 'apply'))
    .flatMap(makeTrue);
}

/** "Lowers the barrier" leaves it not raised, where the text asks whether it is. */
function switchEffects(event: Event, context: TextContext): Body {
  const driven = means(event, 'operating') && context.hasRules ? roleOf(event, 'object')?.filler : undefined;
  const isAsked = (atom: Atom): boolean =>
    atom.kind === 'state' &&
    scaleOf(atom.predicate)?.words.includes('running') === true &&
    subjectOf(atom)?.noun === mentionAs(event, 'object')?.noun;
  // "Runs the belt" leaves it running.
  if (driven && context.atoms.some(isAsked))
    return makeTrue(stateFact('running', termOf(driven, context), event.at, context));
  const position = roleOf(event, 'object') && positionAfter(event, context.atoms);
  const isOn = turnsOn(event.verb);
  if (isOn !== undefined && roleOf(event, 'object') && context.hasRules && context.atoms.some(isAsked)) {
    const on = stateFact('on', termOf(roleOf(event, 'object')?.filler, context), event.at, context);
    return makeTrue(isOn ? on : not(on));
  }
  if (!position || !context.atoms.some((atom) => atom.kind === 'state' && atom.predicate === position.word)) return [];
  const fact = stateFact(position.word, termOf(roleOf(event, 'object')?.filler, context), event.at, context);
  return position.holds ? [] : makeTrue(not(fact));
}

/** "Enters *with an escort*" has one, where a rule forbids entering without. */
function accompaniments(event: Event, context: TextContext): Body {
  const filler = context.hasRules ? roleOf(event, 'with')?.filler : undefined;
  const isWanted = ({ marker, main, subordinate }: Link): boolean =>
    (marker === 'without' || marker === 'only-if') &&
    subordinate.kind === 'nominal' &&
    membersOf(subordinate.filler)[0]?.noun === membersOf(filler)[0]?.noun &&
    mainAtoms(main).some(
      (one) => one.kind === 'event' && one.verb === event.verb && context.uses.get(one)?.kind === 'rule',
    );
  const wanted = filler && !membersOf(filler).some(isAbsent) ? context.links.find(isWanted) : undefined;
  return wanted ? makeTrue(withSpan(subordinateCondition({ ...wanted, main: event }, context), event.span)) : [];
}

/** What a call does to the text's own quantities and states, before and after the call itself. */
export const effectsOf = (event: Event, context: TextContext): { before: Body; after: Body } => ({
  before: [
    ...givenAmounts(event, context),
    ...accompaniments(event, context),
    ...mannerFactsOf(event, context).flatMap(makeTrue),
  ],
  after: [...arithmetic(event, context), ...markEffects(event, context), ...switchEffects(event, context)],
});
