// That a thing has another, or that there is one: what a step has supplied, or else what the world has.

import type { Atom, Event, Mention } from '../../english/frames/frame.js';
import { mentionAs, ownerOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import type { Expression } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { index, selection } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { areCompatible } from '../discourse/naming.js';
import { applied, withSpan } from '../expressions.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import { anyOf, assenterOf, isFromAnother, outsideFact, stepFact, stepsObtaining } from './events.js';
import { comparedWithBounds, inWholeNumbers, quantityTerm, termFor, termOf, thingMeantBy } from './terms.js';

const stepsOn = index(({ things }: StepEvent): (string | undefined)[] =>
  things
    .slice(1)
    .flat()
    .map(({ noun }) => noun),
);

/** Whether some step puts a thing in one of the library's relations. If none does, the world decides, and that needs a relation of its own. */
export function isKeptBySteps(
  relation: string,
  mention: Mention,
  { stepEvents, domain, discourse }: TextContext,
): boolean {
  const noun = discourse.thingOf(mention)?.noun;
  const ensures = ({ verb }: StepEvent): boolean =>
    [domain.verbs.get(verb)?.ensures ?? []]
      .flat()
      .flatMap(subexpressions)
      .some((part) => part.kind === 'apply' && part.name === relation);
  return stepsOn(stepEvents, noun).some(ensures);
}

/** "More than 120 passengers" are too many to tell apart, so only their number is kept. */
export const isHeadcount = (mention: Mention, { teams, hasRules }: TextContext): boolean =>
  hasRules && !teams.of(mention) && mention.plural && mention.count?.some(({ operator }) => operator !== '=') === true;

export const atomsOfHaving = selection<Atom>((atom) => means(atom, 'having'));

const existences = selection<Atom>((atom) => atom.kind === 'state' && !atom.predicate && !atom.value);

/** "Attach a declaration" and "fetch a chaperone" supply one. */
const supplyingSteps = selection<StepEvent>(
  ({ event, fillers, awaited }) =>
    !awaited &&
    !means(event, 'asking', 'reading', 'waiting') &&
    !INTERACTION_VERBS.of(event.verb).some((one) => one === 'withholding' || one === 'seeking') &&
    fillers[1]?.kind === 'mention' &&
    roleOf(event, 'object')?.filler === fillers[1] &&
    (fillers[1].determiner === 'indefinite' || (fillers[1].determiner === 'bare' && fillers[1].plural)),
);

const grantings = selection<Atom>(
  (atom) => isActivity(atom) && !isDenied(atom) && means(atom, 'obtaining', 'providing'),
);

/** That a thing has another: "with a dog", "has a licence", "without an escort". */
export function possession(holder: Mention | undefined, held: Mention, span: Span, context: TextContext): Expression {
  const { discourse, quantities } = context;
  const number = isHeadcount(held, context) ? quantities.of(held, undefined) : undefined;
  if (number && held.count)
    return comparedWithBounds(quantityTerm(number, span, context), { bounds: inWholeNumbers(held.count) }, span);
  const term = termOf(held, context);
  const thing = thingMeantBy(held, context);
  if (
    held.determiner === 'definite' &&
    !ownerOf(held) &&
    holder &&
    (!context.hasRules || isKeptBySteps('holds', held, context))
  )
    return applied('holds', [termOf(holder, context), term], span);
  const isIt = (mention: Mention | undefined): boolean => {
    const other = discourse.thingOf(mention);
    return thing !== undefined && other !== undefined && areCompatible(other, thing);
  };
  // The text may say it of several things, as when a request and the record that it asks for "have" an authorisation.
  const tested = atomsOfHaving(context.atoms).find((atom) => isIt(mentionAs(atom, 'object')));
  const isSaidToBeThere = existences(context.atoms).some((atom) => isIt(subjectOf(atom)));
  const owner =
    thingMeantBy(tested && mentionAs(tested, 'actor'), context) ??
    // "Waits for approval" is for the "consultant's approval" of the rule, which the consultant does not have but gives.
    (thing && !held.possessor && !(context.hasRules && held.verb && !holder)
      ? quantities.holderOf(thing)
      : undefined) ??
    (held.possessor || isSaidToBeThere ? undefined : thingMeantBy(holder, context));
  const had =
    owner && owner !== discourse.thingOf(ownerOf(held))
      ? applied(
          'has',
          [
            holder && context.teams.of(holder)
              ? termOf(holder, context)
              : termFor(owner, holder?.span ?? span, context),
            term,
          ],
          span,
        )
      : applied('present', [term], span);
  const givers = [
    ...new Set([
      ...(thing ? stepsObtaining(thing, context) : []),
      ...(context.hasRules && !isSaidToBeThere
        ? supplyingSteps(context.stepEvents).filter(({ event }) => isIt(mentionAs(event, 'object')))
        : []),
    ]),
  ].filter(({ event }) => !isFromAnother(event, assenterOf(held), context));

  // "If the manager gives authorisation" leaves the giving to the world.
  const granted =
    context.hasRules && givers.length === 0
      ? grantings(context.atoms).filter(
          (atom): atom is Event =>
            atom.kind === 'event' &&
            !context.uses.has(atom) &&
            isIt(mentionAs(atom, 'object')) &&
            !isFromAnother(atom, assenterOf(held), context),
        )
      : [];
  return (
    anyOf([
      ...(givers.length + granted.length === 0 || tested ? [had] : []),
      ...granted.map((one) => withSpan(outsideFact(one, context), span)),
      ...givers.map((stepEvent) => stepFact(stepEvent, span, context)),
    ]) ?? had
  );
}
