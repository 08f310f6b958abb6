// The things that steps turn one way and back: a barrier that is raised and lowered.
import type { Atom, Event } from '../../english/frames/frame.js';
import { mentionAs, subjectOf } from '../../english/frames/walk.js';
import { scaleOf } from '../../english/lexicon/senses.js';
import { undoes } from '../../english/lexicon/switches.js';
import { participle } from '../../english/participle.js';

export interface Position {
  /** The word for the condition: "raised". */
  readonly word: string;
  readonly holds: boolean;
}

/** The condition that an event leaves its thing in, if some other atom of the text takes that thing the other way. */
export function positionAfter(event: Event, atoms: readonly Atom[]): Position | undefined {
  const nounOf = (one: Event): string | undefined => (mentionAs(one, 'object') ?? subjectOf(one))?.noun;
  const others = atoms.filter(
    (one): one is Event => one.kind === 'event' && !one.passive && mentionAs(one, 'object')?.noun === nounOf(event),
  );
  const undone = others.find(({ verb }) => undoes(event.verb, verb));
  const verb = undone?.verb ?? (others.some((other) => undoes(other.verb, event.verb)) ? event.verb : undefined);
  return verb === undefined || scaleOf(participle(event.verb)) ? undefined : { word: participle(verb), holds: !undone };
}
