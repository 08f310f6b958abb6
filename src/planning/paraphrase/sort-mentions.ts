// Puts each way to name a sort as one: the thing, and the fact that it is of that sort.

import type { Event, Frame, Mention, Modifier, Role, RoleFiller, State, Wording } from '../../english/frames/frame.js';
import {
  allFrames,
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { isGeneric } from '../discourse/kinds.js';
import { isQuantified } from '../setting/team-size.js';
import { isActivity, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import {
  junctionOf,
  linkOf,
  mapParts,
  rewritten,
  standInFor,
  stateFrame,
  withoutDescription,
  wordingFrom,
} from './rewrite.js';
import { lastWordOf, type Sorting, sortNamedBy } from './sorts.js';

interface SortMatch {
  readonly sorting: Sorting;
  /** It is of one of these. */
  readonly sorts: readonly string[];
  /** What else the phrase says of it: the "fragile" of "fragile liquids". */
  readonly qualities?: readonly Modifier[];
}

function sortedAs(word: (sorting: Sorting) => string, sortings: readonly Sorting[]): SortMatch | undefined {
  const [found] = sortings.flatMap((sorting) => {
    const sorts = sorting.sorts.get(word(sorting));
    return sorts ? [{ sorting, sorts }] : [];
  });
  return found;
}

function withQualities(
  { noun }: Mention,
  qualities: readonly Modifier[],
  sortings: readonly Sorting[],
): SortMatch | undefined {
  const isPlain = qualities.length > 0 && qualities.every(({ kind, senses }) => kind !== 'noun' && senses.length === 0);
  const sorted = isPlain ? sortedAs(({ listing }) => (listing ? noun : ''), sortings) : undefined;
  return sorted && { ...sorted, qualities };
}

function sortOf(mention: Mention, sortings: readonly Sorting[]): SortMatch | undefined {
  if (mention.pronoun || mention.antecedent) return undefined;
  const modifiers = mention.modifiers.filter(({ senses }) => !senses.includes('vacuous'));
  // In "perishable goods", any noun will do: the word is said of nothing else.
  const byGroup = ({ sorts }: Sorting): string =>
    modifiers.find(({ word }) => sorts.get(word)?.includes(word) === false)?.word ?? '';
  // "Strong and mild batches"
  const each = modifiers.length > 1 ? modifiers.map((one) => sortOf({ ...mention, modifiers: [one] }, sortings)) : [];
  const [first] = each;
  if (first?.sorting.listing && each.every((one) => one?.sorting === first.sorting))
    return { ...first, sorts: each.flatMap((one) => one?.sorts ?? []) };
  return (
    sortedAs(({ bearer }) => sortNamedBy({ ...mention, modifiers }, bearer), sortings) ??
    sortedAs(byGroup, sortings) ??
    withQualities(mention, modifiers, sortings)
  );
}

/** The thing itself, in the place of a phrase. */
function asBearer({ pronoun: _, possessor: __, ...mention }: Mention, { bearer }: Sorting): Mention {
  const { noun, senses } = bearer;
  return { ...mention, noun, word: noun, senses, modifiers: [], plural: false, proper: false, adjectival: false };
}

function isOfSort(subject: Mention, { sorts }: SortMatch, words: Wording, negated = false): Frame {
  const states = sorts.map((sort): State => ({ ...stateFrame(subject, sort, words), logical: true, negated }));
  return junctionOf(negated ? 'and' : 'or', states, { ...words, logical: true });
}

/** "Is a ferry or a trawler", "is perishable" */
function testOf(atom: State, sortings: readonly Sorting[]): Frame | undefined {
  const subject = subjectOf(atom);
  // "Is a small alkaline battery" is small, and is alkaline.
  const { value, ...plain } = atom;
  const words = value?.kind === 'mention' && !atom.predicate && !sortOf(value, sortings) ? value.modifiers : [];
  if (words.some(({ word }) => sortedAs(() => word, sortings))) {
    const states = words.map(({ word, span }): State => ({ ...plain, predicate: word, at: span }));
    return junctionOf(
      atom.negated ? 'or' : 'and',
      states.map((one) => testOf(one, sortings) ?? one),
      atom,
    );
  }
  const found = atom.value
    ? membersOf(atom.predicate === '' ? atom.value : undefined).map(
        (value) => plainUnionOf({ ...value, determiner: 'indefinite' }, sortings) ?? { sorts: [], sorting: undefined },
      )
    : [sortedAs(() => atom.predicate, sortings) ?? { sorts: [], sorting: undefined }];
  const { sorting } = found.find((one) => one.sorting) ?? {};
  if (!subject || !sorting || atom.roles.length > 1) return undefined;
  const sorts = found.flatMap((one, i) =>
    one.sorting
      ? one.sorts
      : membersOf(atom.value)
          .slice(i, i + 1)
          .map((value) => sortNamedBy(value, sorting.bearer)),
  );
  const isNeither = atom.value?.kind === 'coordination' && atom.value.conjunction === 'nor';
  const isStandIn =
    subject.pronoun === 'it' ||
    (INTERACTION_NOUNS.of(subject.noun).includes('label') && subject.noun !== sorting.bearer.noun);
  const thing = isStandIn ? asBearer(withoutDescription(subject), sorting) : subject;
  const test = isOfSort(thing, { sorting, sorts }, atom, atom.negated !== isNeither);
  // "An overnight trip *abroad*" is only some of that sort.
  const more = [
    ...atom.remarks,
    ...membersOf(atom.value).flatMap(({ remarks, attachments, restrictions }) => [
      ...remarks,
      // "A member *of the museum*" is just a member.
      ...attachments.filter(({ name, filler }) => name !== 'of' || membersOf(filler).some(isGeneric)),
      ...restrictions,
    ]),
  ];
  const others = more.map(
    (words): Frame => ({ ...stateFrame(thing, words.text.toLowerCase(), words), negated: atom.negated }),
  );
  return junctionOf(atom.negated ? 'or' : 'and', [test, ...others], atom);
}

/** All that some phrases name between them, if each names a sort. */
function unionOf(filler: RoleFiller | undefined, sortings: readonly Sorting[]): SortMatch | undefined {
  const found = membersOf(filler).map((one) => sortOf(one, sortings));
  const [first] = found;
  return first && found.every((one) => one && (found.length === 1 || !one.qualities))
    ? { ...first, sorts: found.flatMap((one) => one?.sorts ?? []) }
    : undefined;
}

/** To except "fragile liquids" is not to except liquids. */
const plainUnionOf = (filler: RoleFiller | undefined, sortings: readonly Sorting[]): SortMatch | undefined =>
  [unionOf(filler, sortings)].find((one) => !one?.qualities);

function narrowed(mention: Mention, sorted: SortMatch, negated: boolean, words: Wording = mention): Mention {
  const thing = negated
    ? mention
    : ({
        ...asBearer(mention, sorted.sorting),
        determiner: isQuantified(mention) ? mention.determiner : 'indefinite',
      } as const);
  const qualities = (sorted.qualities ?? []).map(({ word, span }) =>
    stateFrame(standInFor(thing), word, { span, text: word, logical: false }),
  );
  return {
    ...thing,
    restrictions: [isOfSort(standInFor(thing), sorted, words, negated), ...qualities, ...thing.restrictions],
  };
}

/** "Except for ferries, no vessel may…" is "unless it is a ferry". */
function withExceptions(frame: Frame, sortings: readonly Sorting[]): Frame {
  return rewritten(frame, {
    mention(mention) {
      const role = roleOf({ roles: mention.attachments }, 'except');
      const sorted = plainUnionOf(role?.filler, sortings);
      const attachments = mention.attachments.filter((one) => one !== role);
      return role && sorted ? narrowed({ ...mention, attachments }, sorted, true, role) : mention;
    },
    frame(link) {
      if (link.kind !== 'link' || link.marker !== 'except' || link.subordinate.kind !== 'nominal') return link;
      const sorted = plainUnionOf(link.subordinate.filler, sortings);
      const [first] = membersOf(link.subordinate.filler);
      return sorted && first
        ? linkOf(
            'unless',
            isOfSort(asBearer(withoutDescription(first), sorted.sorting), sorted, link.subordinate),
            link.main,
          )
        : link;
    },
  });
}

/** The list in the one form that gives an enumeration. */
function listingFor(sorting: Sorting, frame: Frame): State {
  const end = { start: frame.span.end, end: frame.span.end };
  const subject = {
    ...asBearer(withoutDescription(sorting.bearer), sorting),
    determiner: 'each',
    span: end,
    at: end,
  } as const;
  const members = [...sorting.sorts]
    .filter(([word, sorts]) => sorts.includes(word))
    .map(([word]): Mention => ({ ...subject, word, noun: word, adjectival: true, senses: [] }));
  return {
    ...stateFrame(subject, '', frame),
    value: { kind: 'coordination', ...wordingFrom(frame), conjunction: 'or', members },
  };
}

/** "Each is either imported or local" and "the store receives acids, oils and salts" say how they come, and tell no step. */
const isSortingStep = (frame: Frame): frame is Event =>
  isActivity(frame) &&
  !means(frame, 'describing', 'having') &&
  !(frame.passive && frame.marks.includes('either')) &&
  roleOf(frame, 'object')?.filler.kind !== 'coordination';

/** What is left of a frame that lists sorts: "Identify the vessel". */
function withoutList(frame: Frame, sorting: Sorting): Frame {
  if (isSortingStep(frame)) {
    const { result: _, ...step } = frame;
    return {
      ...step,
      roles: frame.roles.filter(({ name }) => name !== 'as' && name !== 'list'),
      remarks: frame.remarks.filter(({ kind }) => kind !== 'stray'),
    };
  }
  return listingFor(sorting, frame);
}

const isAt = (frame: Frame, other: Frame | undefined): boolean =>
  frame.kind === other?.kind && frame.span.start === other.span.start && frame.span.end === other.span.end;

function withSorts(frame: Frame, sortings: readonly Sorting[]): Frame {
  const listingOf = (one: Frame): Sorting | undefined =>
    sortings.find(({ listing, groupings }) => [listing, ...groupings].some((other) => isAt(one, other)));
  const lists = new Set(
    framesIn(frame)
      .filter(listingOf)
      .flatMap(mainAtoms)
      .map(({ at }) => at.start),
  );
  const tested = rewritten(withExceptions(frame, sortings), {
    frame(one) {
      const sorting = listingOf(one);
      if (sorting) return withoutList(one, sorting);
      if (!isAtom(one) || lists.has(one.at.start)) return one;
      const subject = subjectRole(one)?.filler;
      const test =
        subject && lastWordOf(one) ? { ...stateFrame(subject, lastWordOf(one), one), negated: one.negated } : one;
      return (test.kind === 'state' && testOf(test, sortings)) || one;
    },
  });
  // Where no list says otherwise, "a manager signs it" brings in someone new.
  const doers = new Set(isGeneral(frame) ? [] : mainAtoms(tested).map((atom) => mentionAs(atom, 'actor')?.at.start));
  const asSorted = (filler: RoleFiller): RoleFiller => {
    const [first] = membersOf(filler);
    const sorted = unionOf(filler, sortings);
    const isNew = first && !sorted?.sorting.listing && (doers.has(first.at.start) || !isGeneric(first));
    return first && sorted && !first.adjectival && !isNew
      ? narrowed({ ...first, ...wordingFrom(filler) }, sorted, false)
      : filler;
  };
  const done = new Map<RoleFiller, RoleFiller>();
  const once = (filler: RoleFiller): RoleFiller =>
    done.get(filler) ?? done.set(filler, asSorted(filler)).get(filler) ?? filler;
  // "Surgical instruments … until *they* are sterile" has become one instrument.
  const plurals = mentionsIn(tested).filter((one) => one.plural && !one.pronoun);
  const isSingled = plurals.length > 0 && plurals.every((one) => sortOf(one, sortings));
  return rewritten(tested, {
    mention(one) {
      if (isSingled && one.pronoun === 'they') return { ...one, pronoun: 'it', plural: false };
      // "A batch with a *leaking* vial"
      const isOfSort = ({ senses, filler }: Role): boolean =>
        senses.includes('having') && membersOf(filler).every(({ modifiers }) => modifiers.length > 0);
      return {
        ...one,
        attachments: one.attachments.map((role) => (isOfSort(role) ? { ...role, filler: once(role.filler) } : role)),
      };
    },
    frame(one) {
      if (one.kind === 'nominal') return { ...one, filler: once(one.filler) };
      return isAtom(one) && !lists.has(one.at.start)
        ? { ...one, roles: one.roles.map((role) => ({ ...role, filler: once(role.filler) })) }
        : one;
    },
  });
}

export function withSortsNormalised(sentence: Sentence, sortings: readonly Sorting[]): Sentence {
  const { frames } = mapParts(sentence, (frame) => withSorts(frame, sortings));
  const own = allFrames(sentence.frames);
  const lists = sortings.flatMap((sorting) =>
    sorting.listing && own.includes(sorting.listing) && isSortingStep(sorting.listing)
      ? [{ cues: [], opening: sorting.listing.span, frame: listingFor(sorting, sorting.listing) }]
      : [],
  );
  // What the grammar could not place in a list has been read with it.
  const isList = sortings.some(({ listing }) => listing && own.includes(listing));
  const parts = frames.parts.filter(({ frame }) => !isList || frame.kind !== 'opaque' || frame.logical);
  return { ...sentence, frames: { ...frames, parts: [...parts, ...lists] } };
}
