// Each noun phrase of a sentence, with its clause and its place in that clause.
import type { Atom, Frame, Marker, Mention, Role, RoleFiller } from '../../english/frames/frame.js';
import {
  fillersOf,
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { groupBy } from '../../source/collections.js';

/** `inner` is inside another phrase. What a passive acts on is its `subject`. */
export type Place = 'subject' | 'object' | 'indirect' | 'oblique' | 'inner';

/** A clause, as far as it bears on what its phrases mean. */
export interface MentionClause {
  /** A nominal, such as "upon receipt of the form", has none. */
  readonly atom: Atom | undefined;
  readonly subject: RoleFiller | undefined;
  /** Its subject is acted on or described, and does nothing. */
  readonly inert: boolean;
  /** What makes it subordinate. */
  readonly marker: Marker | 'relative' | 'content' | undefined;
  /** The earlier clauses that it is joined to, and that share its subject. */
  readonly siblings: readonly Atom[];
}

/** It only says how, why or which, beside the clause that matters. */
export const isInPassing = ({ marker }: MentionClause): boolean =>
  marker === 'by' || marker === 'purpose' || marker === 'with' || marker === 'reason';

export interface Occurrence {
  readonly mention: Mention;
  readonly place: Place;
  readonly clause: MentionClause;
  /** It is the one who does something. */
  readonly acts: boolean;
  /** It is the "its" or "the clerk's" of another phrase. */
  readonly possessive?: boolean;
  /** That phrase. */
  readonly possessed?: Mention | undefined;
  /** The phrases that it stands inside, after their heads: "the end", for the "its" of "the end of its shift". */
  readonly hosts?: readonly Mention[];
  /** It is one of several that "and" joins. */
  readonly coordinated?: boolean;
  /** The coordination that it is the last member of. */
  readonly closes?: RoleFiller;
}

/** The "it" of "it is checked whether…" stands for nothing. */
export function isDummy(mention: Mention, atom: Atom | undefined): boolean {
  if (mention.pronoun !== 'it' || !atom || subjectRole(atom)?.filler !== mention) return false;
  if (atom.kind !== 'event') return atom.content !== undefined;
  const isSaid = atom.content !== undefined && atom.content.kind !== 'infinitive' && atom.content.kind !== 'gerund';
  return (isSaid && (atom.passive || atom.senses.includes('stative'))) || atom.senses.includes('weather');
}

function within(filler: RoleFiller, occurrence: Omit<Occurrence, 'mention'>): Occurrence[] {
  const inner = { ...occurrence, place: 'inner', acts: false, possessive: false, possessed: undefined } as const;
  const members = membersOf(filler);
  const closes = filler.kind === 'coordination' && filler.conjunction === 'and' ? filler : undefined;
  return members.flatMap((mention) => [
    ...(mention.possessor
      ? within(mention.possessor, {
          ...inner,
          possessive: true,
          possessed: mention,
        })
      : []),
    ...(isDummy(mention, occurrence.clause.atom)
      ? []
      : [
          {
            ...occurrence,
            mention,
            coordinated: closes !== undefined,
            ...(closes && mention === members.at(-1) && { closes }),
          },
        ]),
    ...mention.attachments.flatMap((role) =>
      within(role.filler, { ...inner, hosts: [...(occurrence.hosts ?? []), mention] }),
    ),
  ]);
}

function placeOf(role: Role | undefined, { atom, subject }: MentionClause): Place {
  if (!role || !atom) return atom ? 'inner' : 'oblique';
  if (role.filler === subject) return 'subject';
  return role.name === 'object' ? 'object' : role.name === 'recipient' || role.name === 'to' ? 'indirect' : 'oblique';
}

export function isActing(atom: Atom | undefined): boolean {
  if (atom?.kind !== 'event' || atom.senses.includes('stative') || atom.senses.includes('undergoing')) return false;
  // "A berth holds at most two yachts."
  if (atom.senses.includes('holding') && membersOf(roleOf(atom, 'object')?.filler).some(({ count }) => count))
    return false;
  return roleOf(atom, 'object') !== undefined || atom.content !== undefined;
}

export function clauseOf(frame: Frame, marker: MentionClause['marker'], earlier: readonly Atom[]): MentionClause {
  const atom = isAtom(frame) ? frame : undefined;
  const subject = atom && subjectRole(atom)?.filler;
  const siblings = earlier.filter((one) => subjectRole(one)?.filler === subject);
  return { atom, subject, inert: atom?.kind !== 'event' || atom.passive, marker, siblings };
}

/** Every clause of a frame, with the clauses inside it. */
export function clausesIn(
  frame: Frame,
  marker?: MentionClause['marker'],
  earlier: readonly Atom[] = [],
): (MentionClause & { readonly frame: Frame })[] {
  if (frame.kind === 'link')
    return [...clausesIn(frame.subordinate, frame.marker), ...clausesIn(frame.main, marker, earlier)];
  if ('operands' in frame)
    return frame.operands.flatMap((one, i) =>
      clausesIn(one, marker, [...earlier, ...frame.operands.slice(0, i).flatMap(mainAtoms)]),
    );
  const relatives = mentionsOf(frame).flatMap(({ restrictions, sequels }) => [...restrictions, ...sequels]);
  const inner = isAtom(frame) ? [frame.content?.frame, frame.deadline?.from].filter((one) => one !== undefined) : [];
  const own = { frame, ...clauseOf(frame, marker, earlier) };
  const fresh = relatives.filter((one) => one.span.start >= frame.span.start);
  return [
    own,
    ...fresh.flatMap((one) => clausesIn(one, 'relative')),
    ...inner.flatMap((one) => clausesIn(one, 'content')),
  ];
}

/** The nouns that act in more than one clause. */
export function recurringDoers(frames: readonly Frame[]): Set<string> {
  const actors = frames
    .flatMap(framesIn)
    .filter(isAtom)
    .filter(isActing)
    .flatMap((atom) => mentionAs(atom, 'actor') ?? [])
    .filter(({ pronoun }) => !pronoun);
  return new Set(
    [...groupBy(actors, ({ noun }) => [noun])].flatMap(([noun, all]) => (new Set(all).size > 1 ? noun : [])),
  );
}

export function occurrencesIn(clauses: ReturnType<typeof clausesIn>): Occurrence[] {
  const all = clauses.flatMap((clause) => {
    const { atom, frame } = clause;
    // What a mere description names, as in "each message awaiting delivery", is in the background.
    const describes = clause.marker === 'relative' && (atom?.tense === 'gerund' || atom?.tense === 'participle');
    return fillersOf(frame).flatMap((filler) => {
      const role = atom?.roles.find((one) => one.filler === filler);
      const isBorrowed = clause.marker !== undefined && filler.span.start > frame.span.end;
      const acts = role?.name === 'actor' && isActing(atom);
      return isBorrowed ? [] : within(filler, { place: describes ? 'inner' : placeOf(role, clause), clause, acts });
    });
  });
  // A phrase that two clauses share belongs to the one that it stands in.
  const isHome = ({ mention, clause }: Occurrence): number =>
    Number(!clause.atom || (clause.atom.span.start <= mention.at.start && mention.at.end <= clause.atom.span.end));
  return all.sort((a, b) => a.mention.at.start - b.mention.at.start || isHome(b) - isHome(a));
}
