// The sorts that a text tells apart: "general, perishable or hazardous". "Hazardous shipments", "a hazardous one" and "if it
// is hazardous" then all speak of one thing, the shipment, and of one fact about it.

import type { Atom, Event, Frame, Mention, RoleFiller } from '../../english/frames/frame.js';
import {
  fillersOf,
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  mainFrames,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  ownerOf,
  phraseOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { isGeneric } from '../discourse/kinds.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { isOneCase } from './likely-rules.js';
import { hasSeveralLists, wordListsIn } from './word-lists.js';

/** The sorts of one thing. */
export interface Sorting {
  /** A phrase for the thing that is of one sort or another. */
  readonly bearer: Mention;
  /** Each word for a sort, to the narrowest sorts that it covers. Most cover only themselves. */
  readonly sorts: ReadonlyMap<string, readonly string[]>;
  /** The frame that lists them. The thing is then of exactly one. */
  readonly listing?: Frame;
  /** The atoms that give several of them one name: "Solvents and acids are hazardous". */
  readonly groupings: readonly Atom[];
}

/** "A windscreen claim" is the sort "windscreen" of a claim. */
export const sortNamedBy = (mention: Mention, bearer: Pick<Mention, 'noun'>): string =>
  (mention.noun === bearer.noun || mention.senses.includes('substitute')) && mention.modifiers.length > 0
    ? mention.modifiers.map(({ word }) => word).join(' ')
    : phraseOf(mention);

interface Listing {
  readonly frame: Frame;
  readonly host: Mention | undefined;
  readonly members: readonly (Mention | string)[];
}

const isChoice = (filler: RoleFiller | undefined): boolean =>
  filler?.kind === 'coordination' &&
  filler.conjunction === 'or' &&
  filler.members.every((one) => one.kind === 'mention' && one.determiner !== 'definite' && !one.count);

function choiceIn(atom: Atom): RoleFiller | undefined {
  if (atom.kind !== 'event') return atom.kind === 'state' ? atom.value : undefined;
  const classes = INTERACTION_VERBS.of(atom.verb);
  if (roleOf(atom, 'list') && mentionsOf(atom).some(({ senses }) => senses.includes('kind')))
    return roleOf(atom, 'list')?.filler;
  if (means(atom, 'classifying', 'defining') || classes.includes('sorting'))
    return roleOf(atom, 'as', 'list')?.filler ?? atom.result;
  return classes.includes('comprising') ? (roleOf(atom, 'list') ?? roleOf(atom, 'object'))?.filler : undefined;
}

function listingOf(frame: Frame, owner?: Mention): Listing | undefined {
  const atoms = mainAtoms(frame);
  const [first] = atoms;
  if (!first || atoms.some(isDenied) || hasSeveralLists(frame.text)) return undefined;
  const named =
    (first.kind === 'event' &&
      !roleOf(first, 'list') &&
      !isChoice(roleOf(first, 'object')?.filler) &&
      mentionAs(first, 'object')) ||
    subjectOf(first);
  // "The depot runs three types of bus" sorts the buses.
  const sorted = mentionsOf(first).flatMap((one) => (one.senses.includes('kind') && ownerOf(one)) || [])[0];
  const host = sorted ?? (named?.antecedent ? owner : named);
  const words = atoms.flatMap((one) => {
    if (one.kind !== 'state') return [];
    return one.predicate ? (one.value ? [] : [one.predicate]) : membersOf(one.value).slice(0, 1).map(phraseOf);
  });
  if (frame.kind === 'or')
    return words.length === atoms.length && atoms.every((one) => subjectOf(one) === subjectOf(first))
      ? { frame, host, members: words }
      : undefined;
  // "Visitors include clients and contractors."
  const included =
    means(first, 'including') && subjectOf(first)?.plural ? membersOf(roleOf(first, 'object')?.filler) : [];
  if (included.length > 1 && included.every(({ plural, determiner }) => plural && determiner === 'bare'))
    return { frame, host: subjectOf(first), members: included };
  const choice = frame === first ? choiceIn(first) : undefined;
  return isChoice(choice) ? { frame, host, members: membersOf(choice) } : undefined;
}

function listingsIn(textFrames: readonly Frame[]): Listing[] {
  const asserted = (frame: Frame): Frame[] =>
    frame.kind === 'and' ? frame.operands.flatMap(asserted) : frame.kind === 'link' ? asserted(frame.main) : [frame];
  const asked = (frame: Frame): Frame[] =>
    isAtom(frame) && frame.content?.kind === 'whether' ? [frame.content.frame] : [];
  const main = textFrames
    .filter((frame) => !isGeneral(frame) || mainAtoms(frame).every(({ modal }) => !modal))
    .flatMap(asserted);
  return [
    ...[...main, ...main.flatMap(asked)].map((frame) => listingOf(frame)),
    ...main.flatMap(mentionsOf).flatMap((owner) => owner.sequels.map((frame) => listingOf(frame, owner))),
  ]
    .filter((one) => one !== undefined)
    .filter(({ frame }) => isOneCase(textFrames) || !means(frame, 'including'));
}

/** Of the phrases that can stand for a thing, the one that the steps use. */
function plainest(noun: string, mentions: readonly Mention[]): Mention | undefined {
  const alike = mentions.filter((one) => one.noun === noun && !one.pronoun);
  return alike.find((one) => !one.plural && one.modifiers.length === 0) ?? alike[0];
}

/** "Is chilled" and "is part-loaded" are parsed as passives, though they may name sorts. */
export const lastWordOf = (atom: Atom): string =>
  atom.kind === 'event' && atom.passive && !atom.modal && atom.roles.length === 1 && atom.at.end === atom.span.end
    ? (atom.text.toLowerCase().split(' ').at(-1) ?? '')
    : '';

function bearerOf(
  { host, members }: Listing,
  mentions: readonly Mention[],
  tests: readonly Atom[],
): Mention | undefined {
  const phrases = members.filter((one) => typeof one !== 'string').filter((one) => !one.adjectival);
  const words = members.map((one) => (typeof one === 'string' ? one : phraseOf(one)));
  const shared = phrases.find(
    (one) => one.modifiers.length > 0 && (one.noun === host?.noun || phrases.every(({ noun }) => noun === one.noun)),
  );
  const described = mentions.find(
    (one) => !phrases.includes(one) && isGeneric(one) && one.modifiers.some(({ word }) => words.includes(word)),
  );
  const tested = tests
    .filter((one) =>
      (one.kind === 'state' ? [one.predicate, ...membersOf(one.value).map(phraseOf)] : [lastWordOf(one)]).some((word) =>
        words.includes(word),
      ),
    )
    .map(subjectOf);
  const bearer = [shared, described, host, ...tested].find((one) => one && !one.pronoun);
  return bearer && plainest(bearer.noun, mentions);
}

/** "Frozen food and fresh produce are perishable" gives some sorts a common name. */
function groupingsOf(
  sorts: readonly string[],
  bearer: Mention,
  textFrames: readonly Frame[],
): [Atom, string, string[]][] {
  const atoms = textFrames.filter((frame) => linksOf(frame).length === 0 && !isGeneral(frame)).flatMap(mainAtoms);
  return atoms.flatMap((atom) => {
    const covered = membersOf(subjectRole(atom)?.filler).map((one) => sortNamedBy(one, bearer));
    const isNaming = atom.kind === 'state' || means(atom, 'classifying', 'defining');
    if (!isNaming || covered.length === 0 || !covered.every((one) => sorts.includes(one))) return [];
    const [value] = membersOf(choiceIn(atom));
    const name = value ? sortNamedBy(value, bearer) : atom.kind === 'state' ? atom.predicate : '';
    const isPlain = atom.kind !== 'state' || !value || atom.predicate === '';
    return isPlain ? [[atom, name, atom.negated ? [] : covered]] : [];
  });
}

function listed(listing: Listing, bearer: Mention, textFrames: readonly Frame[]): Sorting {
  const words = listing.members.map((one) => (typeof one === 'string' ? one : sortNamedBy(one, bearer)));
  const groupings = groupingsOf(words, bearer, textFrames);
  const groups = groupings.map(
    ([, name]) => [name, groupings.flatMap(([, other, covered]) => (other === name ? covered : []))] as const,
  );
  return {
    bearer,
    sorts: new Map<string, readonly string[]>([
      ...groups.filter(([name, covered]) => name && covered.length > 0),
      ...words.map((word) => [word, [word]] as const),
    ]),
    listing: listing.frame,
    groupings: groupings.map(([atom]) => atom),
  };
}

/** The phrases that a rule excepts, each with the phrase that it is excepted from. */
export function exceptionsIn(frame: Frame): (readonly [excepted: Mention, from: Mention])[] {
  const linked = linksOf(frame).flatMap(({ marker, subordinate, main }) => {
    const [atom] = mainAtoms(main);
    const from = atom && (atom.tense === 'order' ? mentionAs(atom, 'object') : subjectOf(atom));
    return marker === 'except' && subordinate.kind === 'nominal' && from
      ? membersOf(subordinate.filler).map((one) => [one, from] as const)
      : [];
  });
  const attached = mainFrames(frame)
    .flatMap(mentionsOf)
    .flatMap((from) =>
      membersOf(roleOf({ roles: from.attachments }, 'except')?.filler).map((one) => [one, from] as const),
    );
  return [...linked, ...attached].filter(([one, from]) => isGeneric(one) && !one.pronoun && !from.pronoun);
}

/** With no list, a sort is what a rule names and a step asks about, or what a rule sets against another of its noun. */
function unlisted(
  textFrames: readonly Frame[],
  cued: readonly Frame[],
  mentions: readonly Mention[],
  tests: readonly Atom[],
): [string, Mention][] {
  const rules = textFrames.filter(isGeneral);
  const ruled = rules.flatMap(mentionsIn).filter((one) => isGeneric(one) && !one.pronoun);
  const asked = tests.flatMap((test) =>
    (test.kind === 'state' && test.predicate === '' ? membersOf(test.value) : [])
      .filter((value) => isGeneric(value) && ruled.some((one) => phraseOf(one) === phraseOf(value)))
      .map((value) => [value, subjectOf(test)] as const),
  );
  const handled = textFrames
    .filter((frame) => !rules.includes(frame))
    .flatMap(mainAtoms)
    .filter(isActivity)
    .flatMap((atom) => mentionAs(atom, 'object') ?? []);
  const isOfSeveral = (one: Mention): boolean =>
    one.modifiers.length === 1 &&
    isGeneric(one) &&
    (one.plural || one.determiner === 'each' || one.determiner === 'any');
  // In "if so, she uses nitrile gloves", the condition has picked the case, and the phrase picks nothing.
  const decided = new Set(cued.flatMap(mentionsIn));
  const contrasted = handled.filter(
    (one) =>
      isOfSeveral(one) &&
      !decided.has(one) &&
      one.modifiers.every(({ senses }) => senses.length === 0) &&
      ruled.some((other) => other.noun === one.noun) &&
      (one.modifiers[0]?.kind === 'adjective' ||
        ruled.some((other) => other.noun === one.noun && other.modifiers.length === 1)) &&
      mentions.some((other) => !ruled.includes(other) && other.noun === one.noun && phraseOf(other) !== phraseOf(one)),
  );
  // "For any mountain tour, …"
  const cases = textFrames
    .filter((frame) => !rules.includes(frame))
    .flatMap(linksOf)
    .flatMap(({ marker, subordinate }) =>
      marker === 'for' && subordinate.kind === 'nominal' ? membersOf(subordinate.filler) : [],
    )
    .filter((one) => isOfSeveral(one) && ruled.some((other) => phraseOf(other) === phraseOf(one)));
  const pairs = [
    ...rules.flatMap(exceptionsIn),
    ...asked,
    ...(isOneCase(textFrames) ? cases : []).map((one) => [one, one] as const),
    ...contrasted.map((one) => [one, one] as const),
  ];
  return pairs.flatMap(([sort, host]) => {
    const isNarrower =
      sort.modifiers.length > 0 && mentions.some((one) => one.noun === sort.noun && one.modifiers.length === 0);
    const noun = isNarrower
      ? sort.noun
      : host?.pronoun
        ? handled.findLast(({ at, pronoun }) => !pronoun && at.start < sort.at.start)?.noun
        : host?.noun;
    const bearer = noun === undefined ? undefined : plainest(noun, mentions);
    return bearer && phraseOf(sort) !== bearer.noun ? [[sortNamedBy(sort, bearer), bearer]] : [];
  });
}

/** "Toxic or non-toxic, and cloudy or clear" is no one list: nothing is left for a third word. */
export const hasOpposites = (words: readonly string[]): boolean =>
  words.some((one) => words.some((other) => deniedBy(one).includes(other)));

/** `stateNames` are the states that steps move a thing between. They are no sorts, and neither is what a step makes so. */
export function sortingsIn(sentences: readonly Sentence[], stateNames: ReadonlySet<string>): Sorting[] {
  const textFrames = sentences.flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
  const mentions = textFrames.flatMap(mentionsIn);
  const tests = textFrames
    .flatMap(linksOf)
    .flatMap(({ subordinate }) => framesIn(subordinate))
    .filter(isAtom);
  // "Is either imported or local" imports nothing.
  const isDone = (atom: Atom): atom is Event =>
    isActivity(atom) &&
    !(
      atom.passive &&
      atom.marks.includes('either') &&
      atom.roles.length === 1 &&
      subjectOf(atom)?.determiner === 'each'
    );
  const made = new Set(textFrames.flatMap(mainAtoms).flatMap((atom) => (isDone(atom) ? [participle(atom.verb)] : [])));
  const isSort = (word: string): boolean => !stateNames.has(word) && !made.has(word);
  const sortingOf = (listing: Listing): Sorting[] => {
    const bearer = bearerOf(listing, mentions, tests);
    // "The precedence of a message is routine or flash" lists the values of an attribute, and no sorts of precedence.
    if (listing.host && bearer?.noun === listing.host.noun && ownerOf(listing.host)) return [];
    const sorting = bearer && listed(listing, bearer, textFrames);
    const words = [...(sorting?.sorts.keys() ?? [])];
    return sorting && words.every(isSort) && !(words.length > 2 && hasOpposites(words)) ? [sorting] : [];
  };
  const parsed = listingsIn(textFrames).flatMap(sortingOf);
  const isKnown = ({ members }: Listing): boolean =>
    parsed.some(({ sorts }) => members.some((word) => sorts.has(word as string)));
  const sortings = [
    ...parsed,
    ...wordListsIn(sentences, tests)
      .filter((one) => !isKnown(one))
      .flatMap(sortingOf),
  ];
  const cued = sentences.flatMap(({ frames }) =>
    frames.parts.some(({ cues }) => cues.includes('in-that-case')) ? frames.parts.map(({ frame }) => frame) : [],
  );
  // Whatever is named beside a sort is one too: "inspectors and auditors".
  const coordinated = textFrames
    .flatMap(framesIn)
    .flatMap((frame) => [
      ...fillersOf(frame),
      ...mentionsOf(frame).flatMap(({ attachments }) => attachments.map(({ filler }) => filler)),
    ])
    .map(membersOf)
    .filter((all) => all.length > 1 && all.every((one) => isGeneric(one) && !one.pronoun));
  const withSiblings = ([word, bearer]: [string, Mention]): [string, Mention][] =>
    [
      word,
      ...coordinated
        .map((all) => all.map((one) => sortNamedBy(one, bearer)))
        .filter((words) => words.includes(word))
        .flat(),
    ].map((one) => [one, bearer]);
  const others = unlisted(textFrames, cued, mentions, tests)
    .flatMap((one) => (isOneCase(textFrames) ? withSiblings(one) : [one]))
    .filter(([word]) => isSort(word) && !sortings.some(({ sorts }) => sorts.has(word)));
  return [
    ...sortings,
    ...others.map(([word, bearer]) => ({ bearer, sorts: new Map([[word, [word]]]), groupings: [] })),
  ];
}
