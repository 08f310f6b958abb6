// The listed values of a text: its named states and modes, lists such as "routine, urgent or flash", and the columns of
// a decision table.
import type { Atom, Frame, Mention, RoleFiller } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionsOf,
  ownerOf,
  phraseOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { areOpposites } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import type { Domain } from '../../language/domain.js';
import { safeName, typeName } from '../../language/names.js';
import { commonest } from '../../source/collections.js';
import type { Discourse } from '../discourse/discourse.js';
import { isGeneric } from '../discourse/kinds.js';
import type { Thing } from '../discourse/things.js';
import { hasOpposites } from '../paraphrase/sorts.js';
import { means } from '../uses/claims.js';
import { changeIn, isStateNoun, type StateChange, stateWordsOf } from './changes.js';

export interface Enumeration {
  readonly type: string;
  /** The single-valued relation that gives a thing's value. */
  readonly relation: string;
  /** What has such a value. */
  readonly bearer: Thing | undefined;
  /** Each value's words, to its name. */
  readonly values: ReadonlyMap<string, string>;
  /** The steps take the thing from one to another. Otherwise the world decides. */
  readonly changing: boolean;
}

export interface ListedValue {
  readonly enumeration: Enumeration;
  readonly name: string;
}

export interface Enumerations {
  readonly all: readonly Enumeration[];
  valueNamed(words: string): ListedValue | undefined;
  /** The value that a whole noun phrase names: "Winter mode", "a duty engineer". */
  valueOf(mention: Mention): ListedValue | undefined;
  /** The change of state that an atom makes, if its words do name states. */
  changeIn(atom: Atom): StateChange | undefined;
  /** Whether an atom does nothing but list values. */
  isListing(atom: Atom): boolean;
}

interface Listing {
  readonly attribute: string;
  readonly bearer: Thing | undefined;
  readonly words: readonly string[];
  readonly changing?: boolean;
  readonly suffix?: string;
  readonly atoms?: readonly Atom[];
}

/** Each name of a state belongs to the thing that is most often said to go into it. */
function statesIn(frames: readonly Frame[], names: ReadonlySet<string>, discourse: Discourse): Listing[] {
  const atoms = frames.filter(isAtom);
  const bearerOf = (filler: RoleFiller | undefined): Thing[] =>
    [discourse.thingOf(membersOf(filler).at(-1)) ?? []].flat();
  const changes = atoms
    .flatMap((atom) => changeIn(atom) ?? [])
    .filter(({ to }) => to.every((words) => names.has(words)));
  const tests = atoms.flatMap((atom) =>
    atom.kind === 'state'
      ? [{ bearer: subjectRole(atom)?.filler, to: membersOf(atom.value).map(stateWordsOf), from: [] }]
      : [],
  );
  const said = (uses: readonly Pick<StateChange, 'bearer' | 'to' | 'from'>[], words?: string): Thing[] =>
    uses.flatMap(({ bearer, to, from }) =>
      words === undefined || [...to, ...from].includes(words) ? bearerOf(bearer) : [],
    );
  const main = commonest(said(changes));
  const nouns = frames.flatMap(mentionsOf).filter(isStateNoun);
  const groups = new Map<string, { bearer: Thing | undefined; words: string[] }>();
  for (const words of names) {
    const own = commonest(said(changes, words));
    const isOwn =
      own &&
      own.noun !== main?.noun &&
      said(changes).filter((one) => one.noun === own.noun).length > 1 &&
      !said(changes, words).includes(main as Thing);
    const bearer = isOwn ? own : (main ?? commonest(said(tests, words)));
    const group = groups.get(bearer?.noun ?? '') ?? { bearer, words: [] };
    groups.set(bearer?.noun ?? '', { ...group, words: [...group.words, words] });
  }
  return [...groups.values()].map(({ bearer, words }) => {
    const noun = nouns.find((one) => one.senses.includes('state') && words.includes(stateWordsOf(one)));
    const changing = changes.some(({ to }) => to.some((one) => words.includes(one)));
    return {
      attribute: noun?.noun ?? 'state',
      bearer,
      words: changing ? words : [...words, 'other'],
      changing,
      ...(noun?.senses.includes('mode') && { suffix: noun.noun }),
    };
  });
}

/** "Is routine, urgent or flash" is several states of one subject. */
function alternativesIn(frame: Frame): { atoms: Atom[]; words: string[] } | undefined {
  const atoms = frame.kind === 'or' ? frame.operands.filter(isAtom) : isAtom(frame) ? [frame] : [];
  const words = atoms.flatMap((atom) => {
    if (atom.kind === 'event') return atom.passive && atom !== atoms[0] ? [participle(atom.verb)] : [];
    if (
      atom.kind !== 'state' ||
      subjectOf(atom) !== subjectOf(atoms[0] as Atom) ||
      atom.negated ||
      atom.marks.includes('becoming')
    )
      return [];
    const isChoice = atom.value?.kind !== 'coordination' || atom.value.conjunction === 'or';
    return atom.value ? (isChoice ? membersOf(atom.value).map(phraseOf) : []) : [atom.predicate];
  });
  return words.length >= Math.max(2, atoms.length) && atoms[0]?.kind === 'state' ? { atoms, words } : undefined;
}

function listingOf(frame: Frame, discourse: Discourse): Listing | undefined {
  const said = alternativesIn(frame);
  const [atom] = said?.atoms ?? (isAtom(frame) ? [frame] : []);
  const subject = atom && subjectOf(atom);
  if (!atom || atom.negated) return undefined;
  const list = roleOf(atom, 'list', ...(means(atom, 'classifying', 'arriving') ? ['as'] : []));
  const isChoice = list?.filler.kind === 'coordination' && (list.filler.conjunction === 'or' || list.name === 'list');
  const kind = mentionsOf(atom).find(({ senses, count, plural }) => senses.includes('kind') || (count && plural));
  // "Three clerks: Ann, Bo and Cy" names people, and no values.
  if (membersOf(list?.filler).some(isStateNoun)) return undefined;
  const arePeople =
    kind?.senses.includes('anyone') ||
    (membersOf(list?.filler).every(({ proper }) => proper) && kind?.senses.length === 0);
  if (list && isChoice && !arePeople && (list.name === 'as' || kind)) {
    const isStep = means(atom, 'classifying');
    const bearer = discourse.thingOf(
      isStep ? membersOf(roleOf(atom, 'object')?.filler)[0] : subject === kind ? undefined : subject,
    );
    return {
      attribute: kind?.noun ?? (isStep && atom.kind === 'event' ? `${atom.verb} class` : 'kind'),
      bearer,
      words: membersOf(list.filler).map(phraseOf),
      atoms: isStep ? [] : [atom],
    };
  }
  if (!said || !subject || (subject.pronoun && !subject.antecedent)) return undefined;
  const owner = ownerOf(subject);
  const isAttribute = owner !== undefined || (!isGeneric(subject) && !subject.antecedent);
  return { attribute: isAttribute ? subject.noun : 'kind', bearer: discourse.thingOf(owner ?? subject), ...said };
}

/** "It has three modes" says no more than their names do. */
const countsStates = (atom: Atom): boolean =>
  means(atom, 'having') &&
  membersOf(roleOf(atom, 'object')?.filler).some(({ senses, count }) => senses.includes('state') && count);

/** A decision table lists the values of its columns. */
function columnsIn(frames: readonly Frame[], discourse: Discourse): Listing[] {
  const cells = frames.flatMap((one) => (one.kind === 'state' && one.marks.includes('listed') ? [one] : []));
  const titles = new Set(cells.map((cell) => discourse.thingOf(subjectOf(cell))));
  return [...titles].map((bearer) => ({
    attribute: bearer?.noun ?? 'kind',
    bearer,
    words: [
      ...new Set(
        cells.filter((cell) => discourse.thingOf(subjectOf(cell)) === bearer).map(({ predicate }) => predicate),
      ),
    ],
  }));
}

function declared(domain: Domain): Enumeration[] {
  return [...domain.relations.values()].flatMap(({ name, types, single }) => {
    const type = types.at(-1) ?? '';
    const values = single && types.length === 2 ? domain.enumerations.get(type) : undefined;
    return values
      ? [
          {
            type,
            relation: name,
            bearer: undefined,
            values: new Map(values.map((one) => [one.replaceAll('_', ' '), one])),
            changing: false,
          },
        ]
      : [];
  });
}

function withListing(
  all: readonly Enumeration[],
  { attribute, bearer, words, changing = false, suffix }: Listing,
  domain: Domain,
): readonly Enumeration[] {
  if (all.some(({ values }) => words.every((one) => values.has(one)))) return all;
  const free = (wanted: readonly string[], isTaken: (name: string) => boolean): string =>
    wanted.find((name) => !isTaken(name)) ?? `${wanted[0]}_${all.length + 1}`;
  const names = [attribute, `${bearer?.noun ?? words[0]} ${attribute}`];
  const relation = free(
    names.map(safeName),
    (name) => domain.relations.has(name) || all.some((one) => one.relation === name),
  );
  const type = free(
    [relation, `${relation} value`].map(typeName),
    (name) => domain.types.hasNode(name) || all.some((one) => one.type === name) || name === bearer?.type,
  );
  const isTaken = (name: string): boolean =>
    domain.objects.has(name) || all.some(({ values }) => [...values.values()].includes(name));
  const values = words.map(
    (one) => [one, free([`${one} ${suffix ?? ''}`, `${relation} ${one}`].map(safeName), isTaken)] as const,
  );
  return [...all, { type, relation, bearer, values: new Map(values), changing }];
}

/** `told` holds the frame of each part of each sentence. */
export function enumerationsIn(
  textFrames: readonly Frame[],
  stateNames: ReadonlySet<string>,
  discourse: Discourse,
  domain: Domain,
): Enumerations {
  const frames = textFrames.flatMap(framesIn);
  const unconditional = (frame: Frame): Frame[] =>
    frame.kind === 'and' ? frame.operands.flatMap(unconditional) : frame.kind === 'link' ? [] : [frame];
  const asserted = [
    ...textFrames.flatMap(unconditional),
    ...textFrames
      .flatMap(mainAtoms)
      .flatMap(mentionsOf)
      .flatMap(({ sequels }) => sequels),
  ];
  // "Three builds: desktop, console and mobile" are things, if the text goes on to speak of each build.
  const several = new Set(
    frames
      .flatMap(mentionsOf)
      .flatMap(({ determiner, noun }) => (determiner === 'each' || determiner === 'all' ? [noun] : [])),
  );
  const listings = asserted
    .flatMap((frame) => listingOf(frame, discourse) ?? [])
    .filter(({ attribute }) => !several.has(attribute));
  // "Intact or damaged" is one state and its absence.
  const isEither = ({ words: [one = '', other = '', ...more] }: Listing): boolean =>
    more.length === 0 ? areOpposites(one, other) : hasOpposites([one, other, ...more]);
  const all = [
    ...statesIn(frames, stateNames, discourse),
    ...listings.filter((one) => !isEither(one)),
    ...columnsIn(frames, discourse),
  ].reduce<readonly Enumeration[]>((known, listing) => withListing(known, listing, domain), declared(domain));
  const byWords = new Map(
    all.flatMap((enumeration) =>
      [...enumeration.values].map(([words, name]) => [words, { enumeration, name }] as const),
    ),
  );
  // "A fault" is no name for Fault mode.
  const isNamesake = (mention: Mention): boolean =>
    mention.determiner === 'indefinite' &&
    !/\p{Lu}\p{L}/u.test(mention.text.slice(1)) &&
    byWords.get(phraseOf(mention))?.enumeration.changing === true;
  const listing = new Set(listings.flatMap(({ atoms = [] }) => atoms));
  return {
    all,
    valueNamed: (words) => byWords.get(words),
    valueOf: (mention) =>
      mention.pronoun || isNamesake(mention)
        ? undefined
        : (byWords.get(phraseOf(mention)) ??
          (mention.proper || isStateNoun(mention) ? byWords.get(stateWordsOf(mention)) : undefined)),
    changeIn(atom) {
      const change = changeIn(atom);
      return change && change.to.length > 0 && change.to.every((words) => byWords.get(words)?.enumeration.changing)
        ? change
        : undefined;
    },
    isListing: (atom) =>
      listing.has(atom) || membersOf(roleOf(atom, 'list')?.filler).some(isStateNoun) || countsStates(atom),
  };
}
