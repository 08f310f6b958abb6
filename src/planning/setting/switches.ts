// The things that steps turn one way and back: a barrier that is raised and lowered.

import type { Atom, Event } from '../../english/frames/frame.js';
import { mentionAs, subjectOf } from '../../english/frames/walk.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { undoes } from '../../english/lexicon/switches.js';
import { participle } from '../../english/participle.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';

export interface SwitchPosition {
  /** The word for the condition: "raised". */
  readonly word: string;
  readonly holds: boolean;
}

/** One active event for each verb, under the noun of its object. */
const eventsByObject = memoised((atoms: readonly Atom[]) => {
  const nounOf = (one: Event): string | undefined => mentionAs(one, 'object')?.noun;
  const events = atoms.filter((one): one is Event => one.kind === 'event' && !one.passive);
  return groupBy(
    uniqueBy(events, (one) => `${one.verb}/${nounOf(one)}`),
    (one) => [nounOf(one)],
  );
});

/** The condition that an event leaves its thing in, if some other atom of the text takes that thing the other way. */
export function positionAfter(event: Event, atoms: readonly Atom[]): SwitchPosition | undefined {
  const others = eventsByObject(atoms).get((mentionAs(event, 'object') ?? subjectOf(event))?.noun) ?? [];
  const undone = others.find(({ verb }) => undoes(event.verb, verb));
  const verb = undone?.verb ?? (others.some((other) => undoes(other.verb, event.verb)) ? event.verb : undefined);
  return verb === undefined || scaleOf(participle(event.verb)) ? undefined : { word: participle(verb), holds: !undone };
}
