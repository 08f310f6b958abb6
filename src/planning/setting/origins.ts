// What a deadline counts from: "within an hour of *the report*".

import type { Event, Frame } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import { isDeed, means } from '../uses/claims.js';
import { earlierInSection } from './deed-index.js';
import { canMatch, type Deed, deedsNamedBy, performers, type Reading } from './deeds.js';

/** "Receiving it" and "its arrival" are one event. */
const isArrival = (verb: string | undefined): boolean => verb === 'receive' || verb === 'arrive';

/** The latest of some deeds that the words can mean. */
export function originAmong(from: Frame, deeds: readonly Deed[], reading: Reading): Deed | undefined {
  const [event] = mainAtoms(from).filter(isDeed);
  // "After the assessment ends" counts from the assessing.
  const noun =
    from.kind === 'nominal'
      ? membersOf(from.filler)[0]
      : event && means(event, 'completing')
        ? subjectOf(event)
        : undefined;
  const verb = noun ? (noun.verb ?? noun.noun) : event?.verb;
  const things = mentionsOf(from).flatMap((one) => (one === noun ? [] : (reading.discourse.thingOf(one) ?? [])));
  const isAlike = (deed: Deed): boolean =>
    (deed.event.verb === verb || (isArrival(verb) && isArrival(deed.event.verb))) &&
    canMatch(things, deed.things.flat(), reading);
  const told = [
    event ? performers(event, deeds, reading) : [],
    deeds.filter(isAlike),
    deedsNamedBy(noun, deeds, reading),
  ];
  return told.find(({ length }) => length > 0)?.at(-1);
}

const takesTime = ({ event, duration }: Deed): boolean =>
  (duration ?? event.deadline ?? event.delay) !== undefined || means(event, 'waiting');

/** The origin of a step's deadline, where time may have passed since. Otherwise the step has all of its time before it. */
export function distantOrigin(event: Event, deeds: readonly Deed[], reading: Reading): Deed | undefined {
  if (!event.deadline?.from) return undefined;
  const earlier = earlierInSection(event, deeds);
  const origin = originAmong(event.deadline.from, earlier, reading);
  return origin && earlier.slice(earlier.indexOf(origin) + 1).some(takesTime) ? origin : undefined;
}
