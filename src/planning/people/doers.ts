// Who does which step, where several people could: "an accountant", then "another accountant", then "that accountant".
// These phrases name two doers, each of whom is picked from the pool of accountants.

import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  ownerOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { ADJECTIVES } from '../../english/lexicon/senses.js';
import { safeName } from '../../language/names.js';
import { isActivity, isDenied } from '../uses/claims.js';
import { exceptedFrom, hasQuality, identifyingStep, type SeparatedStep } from './separation-wording.js';

export interface Doer {
  readonly name: string;
  /** The phrase that brings it in. */
  readonly mention: Mention;
  /** The noun of those whom it is picked from. With none, it can be anybody. */
  readonly pool?: string | undefined;
  /** It is whoever has done this. */
  readonly did?: SeparatedStep | undefined;
  /** It differs from these doers and these people, and from whoever has done these steps. */
  readonly apart: readonly (Doer | Mention | SeparatedStep)[];
}

export interface DoerContext {
  /** The verbs of the steps. */
  readonly verbs: ReadonlySet<string>;
  /** The nouns of which there are several people. */
  readonly pools: ReadonlySet<string>;
  /** The noun that a pronoun stands for. */
  nounOf(mention: Mention): string | undefined;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

export const isAnybody = ({ noun, pronoun }: Mention): boolean =>
  pronoun === 'anyone' || (!pronoun && INTERACTION_NOUNS.of(noun).includes('anybody'));

const isFresh = (one: Mention): boolean =>
  one.determiner === 'another' ||
  one.modifiers.some(({ word, senses }) => senses.includes('other') || INTERACTION_WORDS.of(word).includes('fresh'));

/** "A nurse", "any nurse", "one of the nurses": it does not say which. */
export const isOpen = (one: Mention): boolean =>
  one.pronoun === 'anyone' ||
  (!one.pronoun &&
    (one.partitive
      ? one.determiner !== 'all' && one.determiner !== 'each'
      : !one.plural && (['indefinite', 'any'].includes(one.determiner) || isFresh(one))));

const isAppointing = (atom: Atom): boolean =>
  atom.kind === 'event' && INTERACTION_VERBS.of(atom.verb).includes('appointing');

/** The phrase that says whom a doer is picked from: "picks a reviewer from *the developers*", "the reviewer is *any developer*". */
export function sourceOf(mention: Mention, atom: Atom): Mention | undefined {
  if (atom.kind === 'state')
    return subjectOf(atom) === mention && !atom.predicate && !isDenied(atom)
      ? membersOf(atom.value).find(isOpen)
      : undefined;
  if (!isAppointing(atom)) return undefined;
  if (mentionAs(atom, 'as') === mention) return mentionAs(atom, 'object');
  const roles = mentionAs(atom, 'object') === mention ? [...atom.roles, ...mention.attachments] : [];
  const source = mention.partitive ? undefined : mentionAs({ roles }, 'from', 'among', 'out of');
  // "From the list of judges"
  return [source, source && ownerOf(source)].find((one) => one?.plural);
}

/** Whom the words around a phrase rule out: "other than the author", "who is not its reviewer", "who did not prepare it". */
function ruledOut(mention: Mention, atom: Atom): (Mention | SeparatedStep)[] {
  const later = mentionsOf(atom).filter(({ at }) => at.start >= mention.at.start);
  const said = later.flatMap(({ restrictions, sequels }) => [...restrictions, ...sequels]).flatMap(mainAtoms);
  const isNot = (one: Atom): boolean =>
    isDenied(one) || (one.kind === 'state' && one.value?.kind === 'coordination' && one.value.conjunction === 'nor');
  return [
    ...later.flatMap(exceptedFrom),
    ...membersOf(roleOf(atom, 'except')?.filler),
    ...said
      .filter(isNot)
      .flatMap((one): (Mention | SeparatedStep)[] =>
        isActivity(one) ? [{ verb: one.verb }] : one.kind === 'state' && !one.predicate ? membersOf(one.value) : [],
      ),
  ];
}

const titleOf = ({ modifiers, noun }: Mention): string =>
  [
    ...modifiers
      .filter(({ kind, senses }) => kind !== 'participle' && !senses.includes('vacuous'))
      .map(({ word }) => word),
    noun,
  ].join(' ');

/** "A junior officer" is not "a senior officer", though either may be "an officer". */
const areOfTwoRanks = (one: Mention, other: Mention): boolean =>
  [one, other].every((mention) => titleOf(mention) !== mention.noun && !isFresh(mention)) &&
  titleOf(one) !== titleOf(other);

/** The earlier doer that a phrase points back to. */
function earlierDoer(
  mention: Mention,
  doers: readonly Doer[],
  noun: string | undefined,
  isReflexive: boolean,
): Doer | undefined {
  if (mention.determiner === 'pointing' && INTERACTION_NOUNS.of(mention.noun).includes('fellow')) return doers.at(-1);
  // "The same or a different technician" leaves its noun out.
  if (ADJECTIVES.of(mention.word).includes('same')) return doers[0];
  const isFellow = INTERACTION_NOUNS.of(noun ?? '').includes('fellow') && mention.pronoun !== undefined;
  const alike = doers.filter((doer) => isFellow || doer.mention.noun === noun || doer.pool === noun);
  // "She does it herself", and not the one who was just brought in.
  if (mention.pronoun && isReflexive) return alike[0];
  const place = mention.modifiers.map(({ word }) => ORDINALS.indexOf(word)).find((at) => at >= 0);
  if (place !== undefined) return alike[place];
  if (hasQuality(mention, 'same')) return alike[0];
  if (mention.modifiers.some(({ word }) => INTERACTION_WORDS.of(word).includes('picked'))) return alike.at(-1);
  if (isFresh(mention)) return alike.findLast((doer) => isFresh(doer.mention));
  const isPlain = mention.pronoun !== undefined || titleOf(mention) === mention.noun;
  return isPlain ? alike.at(-1) : alike.findLast((doer) => titleOf(doer.mention) === titleOf(mention));
}

function nameFor(mention: Mention, noun: string, doers: readonly Doer[], { pools }: DoerContext): string {
  const count = doers.filter(({ pool }) => pool === noun).length;
  const title = mention.pronoun ? 'someone' : titleOf(mention);
  const isOwn = title !== 'someone' && !pools.has(title) && !isFresh(mention);
  const wanted = safeName(isOwn ? title : `${ORDINALS[count] ?? 'next'} ${noun}`);
  return doers.some(({ name }) => name === wanted) ? `${wanted}_${doers.length + 1}` : wanted;
}

/** The doer that a phrase brings in, or the one that it means. `isTested`: it stands in a condition. */
function doerFor(
  mention: Mention,
  atom: Atom,
  isTested: boolean,
  doers: readonly Doer[],
  context: DoerContext,
): Doer | undefined {
  const source = sourceOf(mention, atom);
  const noun = context.nounOf(source ?? mention) ?? 'person';
  const pool = context.pools.has(noun) ? noun : undefined;
  const isNew =
    source !== undefined ||
    (isOpen(mention) &&
      mention.determiner !== 'definite' &&
      mention.determiner !== 'no' &&
      (!isTested || isFresh(mention)));
  const did = isNew ? undefined : identifyingStep(mention, context.verbs);
  const isDescribed = mention.restrictions.length + mention.modifiers.length > 0 && did !== undefined;
  const known =
    isNew || isDescribed || (isOpen(mention) && !isFresh(mention))
      ? undefined
      : earlierDoer(mention, doers, noun, /sel(f|ves)\b/.test(atom.text));
  const isTitled = pool !== undefined && mention.determiner === 'definite' && !mention.plural;
  const isPlayed = isNew
    ? pool !== undefined || isAnybody(mention)
    : isDescribed || isTitled || (did !== undefined && doers.length > 0);
  if (known || !isPlayed) return known;
  const rivals = doers.filter((other) =>
    isFresh(mention) || (source && isFresh(source))
      ? other.pool === pool || !pool
      : !did && other.pool === pool && areOfTwoRanks(mention, other.mention),
  );
  return {
    name: nameFor(mention, noun, doers, context),
    mention,
    pool,
    did,
    // "Another supervisor", after "an employee" who may be one
    apart: [...(rivals.length === 0 && isFresh(mention) ? doers : rivals), ...ruledOut(mention, atom)],
  };
}

/** The phrases of an atom that can mean a person who takes part. */
function personMentionsIn(atom: Atom): Mention[] {
  const roles = atom.roles.filter(({ name }) =>
    ['actor', 'subject', 'object', 'recipient', 'to', 'as', 'by'].includes(name),
  );
  return [
    ...roles.flatMap(({ filler }) => membersOf(filler)),
    ...(atom.kind === 'state' ? membersOf(atom.value).filter((one) => !isOpen(one)) : []),
  ];
}

/** By the place of each phrase. `told` holds the frames that are no rules, and `isStep` tells their steps. */
export function doersIn(
  textFrames: readonly Frame[],
  isStep: (atom: Atom) => boolean,
  context: DoerContext,
): Map<number, Doer> {
  const byPlace = new Map<number, Doer>();
  for (const frame of textFrames) {
    const main = mainAtoms(frame);
    const relatives = new Set(mentionsIn(frame).flatMap(({ restrictions }) => restrictions.flatMap(framesIn)));
    const fillers = framesIn(frame)
      .filter(isAtom)
      .filter((atom) => !relatives.has(atom))
      .flatMap((atom) => personMentionsIn(atom).map((mention) => ({ mention, atom })))
      .filter(({ mention, atom }) => isStep(atom) || !main.includes(atom) || sourceOf(mention, atom))
      .sort((a, b) => a.mention.at.start - b.mention.at.start);
    for (const { mention, atom } of fillers) {
      const isSource = personMentionsIn(atom).some((other) => sourceOf(other, atom) === mention);
      if (byPlace.has(mention.at.start) || isSource) continue;
      const doer = mention.antecedent
        ? byPlace.get(mention.antecedent.start)
        : doerFor(mention, atom, !main.includes(atom) && !isStep(atom), [...new Set(byPlace.values())], context);
      if (doer) byPlace.set(mention.at.start, doer);
    }
  }
  return byPlace;
}
