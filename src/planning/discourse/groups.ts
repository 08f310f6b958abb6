// Two things that no "and" joins, and that a later "they" can still mean together.
import type { Mention } from '../../english/frames/frame.js';
import { membersOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Memory } from './memory.js';
import type { Occurrence } from './occurrences.js';

function isAgent({ at }: Mention, { meanings, things }: Memory): boolean {
  const [thing] = meanings.get(at.start)?.things ?? [];
  return thing !== undefined && things.isAgent(thing);
}

/** "Compare the label with the form. If they differ, …" */
export function pairedWith({ mention, clause: { atom } }: Occurrence, memory: Memory): Mention[] {
  if (!atom || roleOf(atom, 'with', 'against', 'along with', 'together with')?.filler !== mention) return [];
  if (atom.kind === 'event' && atom.passive && subjectOf(atom)?.plural) return [];
  const objects = membersOf(roleOf(atom, 'object')?.filler);
  // "Discusses the plan with the owner" pairs no plan with an owner.
  const areAlike = objects.every((one) => isAgent(one, memory) === isAgent(mention, memory));
  return objects.length > 0 && areAlike ? [...objects, mention] : [];
}

/** "The ranger takes it to the warden. They read it together." */
export function partnersOf({ mention, place, clause: { atom } }: Occurrence, memory: Memory): Mention[] {
  const pair =
    atom && place !== 'subject' && place !== 'inner' ? [...membersOf(roleOf(atom, 'actor')?.filler), mention] : [];
  const isSomeone = (one: Mention): boolean =>
    !one.plural && one.pronoun !== 'reader' && one.pronoun !== 'we' && isAgent(one, memory);
  const things = new Set(pair.map(({ at }) => memory.meanings.get(at.start)?.things[0]));
  return pair.length === 2 && things.size === 2 && pair.every(isSomeone) ? pair : [];
}
