// A noun that stands for a condition: "without *the controller's approval*", "in case of *fire*".

import type { Atom, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, mentionsOf, ownerOf, subjectOf } from '../../english/frames/walk.js';
import type { Expression } from '../../language/tree.js';
import { groupBy } from '../../source/collections.js';
import { index, memoised } from '../../source/memo.js';
import { withSpan } from '../expressions.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { atomsSaying, eventsWith } from '../setting/text-index.js';
import { isDenied, means } from '../uses/claims.js';
import { eventNamed, performedFact, phaseFact } from './events.js';
import { factOf, isMeasured } from './facts.js';
import { possession } from './possessions.js';
import { stateFact } from './states.js';
import { termOf } from './terms.js';

const atomsOfGetting = index((atom: Atom) =>
  means(atom, 'having', 'obtaining', 'giving') ? [mentionAs(atom, 'object')?.noun] : [],
);

const statesOfNoun = index((atom: Atom) =>
  atom.kind === 'event' || subjectOf(atom)?.antecedent ? [] : [subjectOf(atom)?.noun],
);

/** "Without a signed form" asks only for the signing, where the steps deal with that and never with having the form. */
function isAskedByState(mention: Mention, context: TextContext): boolean {
  const words = (context.discourse.meaningOf(mention).states ?? []).map(({ word }) => word);
  const placeOf = (atom: Atom): string | false =>
    atom.kind === 'state' && `${atom.predicate} ${membersOf(atom.value)[0]?.noun}`;
  const places = [
    ...mention.restrictions.flatMap(mainAtoms).map(placeOf),
    ...mention.attachments.map(({ name, filler }) => `${name} ${membersOf(filler)[0]?.noun}`),
  ];
  const isAsked =
    words.some((word) => atomsSaying(context.atoms, word).some(({ kind }) => kind === 'event')) ||
    statesOfNoun(context.atoms, mention.noun).some((atom) => places.includes(placeOf(atom)));
  return isAsked && atomsOfGetting(context.atoms, mention.noun).length === 0;
}

const mentionsOfSteps = memoised((stepEvents: readonly StepEvent[]) =>
  groupBy(
    stepEvents.flatMap(({ event }) => mentionsOf(event)),
    ({ noun }) => [noun],
  ),
);

/** A step asks for "a signed form" too, and nothing signs it or asks whether it is signed. */
export function isMerelyCalledSo(mention: Mention, { discourse, atoms, stepEvents }: TextContext): boolean {
  const words = (discourse.meaningOf(mention).states ?? []).map(({ word }) => word);
  const isName = (word: string): boolean =>
    atomsSaying(atoms, word).length === 0 &&
    (mentionsOfSteps(stepEvents).get(mention.noun) ?? []).some(({ modifiers }) =>
      modifiers.some((one) => one.word === word),
    );
  return words.length > 0 && mention.restrictions.length === 0 && words.every(isName);
}

/** "After *three* failures" is not after the first. */
function countSuffixOf(mention: Mention, context: TextContext): string {
  const [bound] = context.teams.of(mention) || mention.determiner === 'definite' ? [] : (mention.count ?? []);
  return bound?.operator === '=' && bound.value > 1 ? ` ${bound.value}` : '';
}

/** What a noun asks about, apart from what narrows it: that a step was taken, that an activity is over, or that a thing is there. */
export function nounFact(
  filler: Mention,
  context: TextContext,
  holder?: Mention,
  phase?: 'ongoing' | 'over',
): Expression | undefined {
  const { span } = filler;
  // "The approval of the manager" is hers, where "the approval of the claim" is not the claim's.
  const owner = mentionAs({ roles: filler.attachments }, 'of');
  const asOwn = owner && eventNamed({ ...filler, possessor: owner, attachments: [] }, holder);
  const events = [eventNamed(filler, holder), eventNamed(filler), asOwn].flatMap((event) =>
    event && context.stepEvents.some(({ verb }) => verb === event.verb) ? [event] : [],
  );
  // "The panel's approval" is what a step asks by "if the panel approves".
  const isOwners = (one: Atom): boolean =>
    ownerOf(filler) !== undefined && mentionAs(one, 'actor')?.noun === ownerOf(filler)?.noun;
  const asked = eventsWith(context.atoms, filler.verb ?? filler.noun).find(
    (one) => (one.verb !== filler.noun || isOwners(one)) && !context.uses.has(one) && !isDenied(one),
  );
  const told = asked && factOf(asked, context);
  const performed =
    events.map((event) => performedFact(event, context)).find(Boolean) ?? (told && withSpan(told, span));
  const outside =
    phase && !performed
      ? stateFact(
          `${phase === 'over' ? 'finished' : 'running'}${countSuffixOf(filler, context)}`,
          termOf(filler, context),
          span,
          context,
        )
      : undefined;
  const activity =
    phase && (performed && phase === 'over' ? undefined : (phaseFact(phase, filler, span, context) ?? outside));

  return (
    activity ??
    performed ??
    (isMeasured(filler) || isAskedByState(filler, context) ? undefined : possession(holder, filler, span, context))
  );
}
