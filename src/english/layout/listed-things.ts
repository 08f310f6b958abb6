// The things of a list, as part of the step that leads into it: "Inspect the bag for: leaks, clots".
import type { Atom, Mention, Remark, Role } from '../frames/frame.js';
import { mainAtoms, mapMainAtoms, membersOf } from '../frames/walk.js';
import { type Item, type Sentence, sentencesIn } from './layout.js';

const MOST_ITEMS = 30;

/** What an item names first. Further sentences only tell more of it. */
function thingsIn({ elements }: Item): Mention[] {
  const [part, more] = sentencesIn(elements)[0]?.frames.parts ?? [];
  return part?.frame.kind === 'nominal' && !more ? membersOf(part.frame.filler) : [];
}

/** An item that is no noun phrase, in a list of them. It is kept as text. */
const asRemark = ({ elements }: Item): Remark[] =>
  sentencesIn(elements)
    .slice(0, 1)
    .map(({ passage: { span, text } }) => ({ kind: 'manner', span, text, logical: false }));

/** The lead-in with a role for its items, if most are things. Its last word names the role, if that is a preposition. */
export function withListedThings(leadIn: Sentence, items: readonly Item[]): Sentence {
  const { parts } = leadIn.frames;
  const last = parts.flatMap(({ frame }) => mainAtoms(frame)).at(-1);
  const things = items.map(thingsIn);
  const isOfThings =
    things.length <= MOST_ITEMS && things.filter(({ length }) => length > 0).length * 2 > things.length;
  const others = items.filter((_, i) => things[i]?.length === 0).flatMap(asRemark);
  if (last?.kind !== 'event' || last.senses.includes('stative') || !leadIn.passage.text.endsWith(':') || !isOfThings)
    return leadIn;
  const word = leadIn.tree?.words.findLast(({ pos }) => pos !== 'PUNCT');
  const stretch = { span: word?.span ?? last.at, text: word?.text ?? '', logical: false };
  const conjunction = leadIn.frames.leadIn === 'alternatives' ? 'or' : 'and';
  const role: Role = {
    ...stretch,
    name: word?.pos === 'ADP' ? word.lower : 'namely',
    senses: [],
    filler: { ...stretch, kind: 'coordination', conjunction, members: things.flat() },
  };
  const completed = (atom: Atom): Atom =>
    atom === last ? { ...atom, roles: [...atom.roles, role], remarks: [...atom.remarks, ...others] } : atom;
  return {
    ...leadIn,
    frames: { ...leadIn.frames, parts: parts.map((part) => ({ ...part, frame: mapMainAtoms(part.frame, completed) })) },
  };
}
