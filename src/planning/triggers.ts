// "When", "once" and "after": what a step waits for.
import { argumentsOf, type Clause, chainOf, lower, phrasesIn } from '../english/clauses/clause.js';
import type { Expression } from '../language/tree.js';
import { conditionOf } from './conditions.js';
import { type Context, isProcess } from './context.js';
import { binding, joined, likeliest } from './expressions.js';
import { eventOf, stateOf } from './facts.js';
import { cast, verbOf } from './roles.js';
import { isStative } from './verbs.js';

/** These report that something is over, and are no deed of their own. */
const COMPLETION = /^(complete|finish|end|do|conclude|pass|elapse|expire|reach|meet|succeed|fail|resolve)$/;
const READINESS =
  /^(ready|complete|done|over|finished|empty|full|available|present|up|back|clear|dry|cool|stable|due)$/;

const CONDITIONAL = /^(if|unless|where|provided|assuming)$/;
export const EARLIER = /^(when|whenever|once|after|upon|on|following)$/;

export const isEvent = (clause: Clause, context: Context): boolean =>
  !isStative(clause) &&
  clause.form !== 'fragment' &&
  !clause.negated &&
  !clause.modal &&
  !isProcess(clause.subject, context);

/** Whether a "when" marks a moment that will come, rather than a case that may arise. */
const isMoment = (clause: Clause, context: Context): boolean =>
  clause.marker !== 'when' || isEvent(clause, context) || (READINESS.test(lower(clause.head)) && !clause.negated);

/** "If both teams have finished, …" waits for them, and is no choice. */
const marksCompletion = (clause: Clause): boolean =>
  clause.marker === 'if' &&
  chainOf(clause).some(({ verb, perfect, negated }) => /^(finish|complete)$/.test(verb) && perfect && !negated);

export const isCondition = (clause: Clause, context: Context): boolean =>
  (CONDITIONAL.test(clause.marker) && !marksCompletion(clause)) ||
  (clause.marker === 'when' && !isMoment(clause, context)) ||
  (clause.marker === 'while' && isStative(clause));

export const isTrigger = (clause: Clause, context: Context): boolean =>
  (EARLIER.test(clause.marker) || marksCompletion(clause)) &&
  !isCondition(clause, context) &&
  (clause.form !== 'gerund' || clause.passive);

/** Whether the text has already had this step, so that the clause only looks back to it. */
export function isRecap(clause: Clause, context: Context): boolean {
  const { verb } = verbOf(clause, context);
  const [doer, patient] = cast(clause, context).players;
  const actor = doer && context.discourse.thingOf(doer)?.name;
  const term = patient && likeliest(context.terms.of(patient));
  return context.deeds
    .slice(-12)
    .some(
      (deed) =>
        deed.verb === verb &&
        (actor === undefined || deed.actor === undefined || deed.actor === actor) &&
        (term?.kind !== 'name' ||
          deed.object === undefined ||
          deed.object === term.name ||
          deed.noun === patient?.head.lemma),
    );
}

function triggerOf(clause: Clause, context: Context): Expression {
  const alone = { ...clause, conjuncts: [] };
  const intransitive = !clause.passive && !clause.object;
  const { verb } = verbOf(clause, context);
  const subject = clause.subject && context.discourse.thingOf(clause.subject);
  const inert =
    intransitive && !(subject && context.discourse.things.isAgent(subject)) && !/^(arrive|come|come_in)$/.test(verb);
  const denied = clause.subject?.determiner === 'no';
  if (!isEvent(clause, context) || inert || denied || (COMPLETION.test(verb) && (clause.passive || intransitive)))
    return conditionOf(alone, context);
  if (isRecap(clause, context)) return stateOf(clause, context);
  const event = eventOf(clause, context);
  const patient = cast(clause, context).players[1];
  const object = patient && context.discourse.thingOf(patient);
  context.deeds.push({ id: -1, verb, ...(object && { object: object.name, noun: object.noun }) });
  return event;
}

/** What a clause waits for: one pattern for each thing that must happen, or one for all its alternatives. */
export function triggersOf(clause: Clause, context: Context): Expression[] {
  // "When finished" only says that this step comes next.
  if (!clause.subject && /^(finished|done)$/.test(lower(clause.head))) return [];
  const chain = chainOf(clause);
  if (chain.every((one) => !isEvent(one, context))) return [conditionOf(clause, context)];
  const [first, ...rest] = chain.map((one) => triggerOf(one, context));
  if (!first) return [];
  return chain.some(({ link }) => link === 'or') ? [joined('or', first, ...rest)] : [first, ...rest];
}

/** A demon's pattern, in which "a customer" is any customer. */
export function generalised(pattern: Expression, clause: Clause, context: Context): Expression {
  const indefinite = chainOf(clause)
    .flatMap(argumentsOf)
    .flatMap(phrasesIn)
    .filter(
      (phrase) =>
        /^(indefinite|each)$/.test(phrase.determiner) && phrase.conjuncts.length === 0 && phrase.head.label !== 'conj',
    )
    .flatMap((phrase) => context.discourse.thingOf(phrase) ?? []);
  const alternatives = pattern.kind === 'binary' && pattern.operator === 'or';
  return alternatives ? pattern : binding(pattern, new Map(indefinite.map(({ name, type }) => [name, type])));
}
