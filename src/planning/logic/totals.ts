// "Add 2 kg of flour. Add 500 g of fat. The bowl must never hold more than 3 kg": a bound on what the steps add up to.

import type { Atom, Event, Measure, Mention } from '../../english/frames/frame.js';
import { fillersOf, membersOf, mentionsOf, roleOf, subjectOf, withInner } from '../../english/frames/walk.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import type { Application, Body, Declaration, Statement } from '../../language/tree.js';
import { measure } from '../../language/units.js';
import { applied, binary, literal, not } from '../expressions.js';
import { framesOfText } from '../paraphrase/rewrite.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { oneOf, rewriteBody, statement } from '../statements.js';
import { claimsIn, isDenied, means } from '../uses/claims.js';
import { termFor } from './terms.js';

const dimensionOf = ({ bounds: [bound] }: Measure): string | undefined =>
  bound?.unit === undefined ? undefined : measure({ value: 1, unit: bound.unit }).dimension;

/** The phrase that has a size, in "400 g of salt" and in "a portion of 400 g of salt". */
const sizedIn = (atom: Atom): Mention | undefined =>
  membersOf(roleOf(atom, 'object')?.filler)
    .flatMap(withInner)
    .find(({ size }) => size);

function limitIn(rule: Atom): Measure | undefined {
  if (rule.kind === 'comparison') return rule.limit.kind === 'measure' ? rule.limit : undefined;
  return means(rule, 'holding')
    ? (fillersOf(rule).find((one) => one.kind === 'measure') ?? rule.duration ?? sizedIn(rule)?.size)
    : undefined;
}

/** The steps that add to what a rule bounds. If it names one of the things that are added, the others do not count. */
function additionsTo(rule: Atom, limit: Measure, { stepEvents }: TextContext): StepEvent[] {
  const all = stepEvents.filter(({ event, awaited }) => {
    const size = sizedIn(event)?.size;
    return !awaited && size && isFilling(event) && dimensionOf(size) === dimensionOf(limit);
  });
  const named = all.filter(({ event }) => mentionsOf(rule).some(({ noun }) => noun === sizedIn(event)?.noun));
  return named.length > 0 ? named : all;
}

/** "Mix the dough" adds nothing, where "mix in the nuts" does. */
function isFilling(event: Event): boolean {
  const [verb = '', particle] = event.verb.split(' ');
  const isBrought =
    particle !== undefined || event.roles.length > 1 || sizedIn(event) !== undefined || means(event, 'adding');
  return INTERACTION_VERBS.of(verb).includes('filling') && isBrought;
}

/** The sum is known only if it starts from nothing, nothing is taken out on the way, and each addition has a size. */
function isKnownSum(rule: Atom, additions: readonly StepEvent[], { atoms, stepEvents }: TextContext): boolean {
  const isEmpty = atoms.some(
    (atom) =>
      !isDenied(atom) &&
      wordsOf(atom.text).some(
        ({ lower }) => INTERACTION_WORDS.of(lower).includes('empty') && !(atom.kind === 'event' && atom.verb === lower),
      ),
  );
  const last = additions.at(-1)?.event.at.start ?? 0;
  const stuffs = mentionsOf(rule).filter(({ noun }) => additions.some(({ event }) => sizedIn(event)?.noun === noun));
  const isOfIt = (event: Event): boolean =>
    stuffs.length === 0 || mentionsOf(event).some(({ noun }) => stuffs.some((one) => one.noun === noun));
  const isUncounted = ({ event }: StepEvent): boolean =>
    (isFilling(event) && isOfIt(event) && !additions.some((one) => one.event === event)) ||
    (INTERACTION_VERBS.of(event.verb.split(' ')[0] ?? '').includes('draining') && event.at.start < last);
  return additions.length > 1 && isEmpty && !stepEvents.some(isUncounted);
}

/** Only the ends of a range are tried, since a sum is largest at one of them. Of "at least 2 kg" there is no largest. */
function raised(total: Application, { bounds, span }: Measure, call: Statement): Body | undefined {
  const sets = bounds.map((bound) => [
    statement(call.span, { kind: 'set', target: total, value: binary('+', total, literal(bound, span)) }),
  ]);
  return bounds.some(({ operator }) => operator === '=' || operator === '<=') ? oneOf(sets, call.span) : undefined;
}

function withTotal(declarations: readonly Declaration[], rule: Atom, context: TextContext): readonly Declaration[] {
  const limit = limitIn(rule);
  const [bound, second] = limit?.bounds ?? [];
  const bearer = context.discourse.thingOf(subjectOf(rule));
  if (!limit || !bound || second || !bearer || !bound.operator.startsWith(isDenied(rule) ? '>' : '<'))
    return declarations;
  const additions = additionsTo(rule, limit, context);
  if (!isKnownSum(rule, additions, context)) return declarations;
  const total = applied('total', [termFor(bearer, rule.span, context)], rule.span);
  const test = binary(bound.operator, total, literal(bound, limit.span));
  const place = { comments: [], span: rule.span };
  const zero = literal({ ...bound, value: 0 }, limit.span);
  const counted = (body: Body): Body =>
    rewriteBody(body, (one) => {
      const addition = additions.find(({ event }) => one.kind === 'call' && event.at.start === one.at.start);
      const size = addition && sizedIn(addition.event)?.size;
      return [one, ...((size && raised(total, size, one)) ?? [])];
    });
  return declarations.flatMap((one): Declaration[] => {
    if (one.kind === 'procedure') return [{ ...one, body: counted(one.body) }];
    if ((one.kind !== 'constraint' && one.kind !== 'prohibition') || one.span.start !== rule.span.start) return [one];
    return [
      { kind: 'initially', ...place, pattern: { ...total, args: [...total.args, zero] } },
      { kind: 'constraint', ...place, formula: isDenied(rule) ? not(test) : test },
    ];
  });
}

export function withTotals(declarations: readonly Declaration[], context: TextContext): readonly Declaration[] {
  const claims = context.stepEvents[0]
    ? framesOfText([context.stepEvents[0].section]).flatMap((frame) => claimsIn(frame))
    : [];
  return claims
    .filter(({ atom, links }) => context.uses.get(atom)?.kind === 'rule' && links.length === 0)
    .reduce((all, { atom }) => withTotal(all, atom, context), declarations);
}
