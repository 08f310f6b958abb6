// A crowd is several people or programs who each follow all of the steps at once: "Two clerks work at the same time."
// This finds one, and the sentences that only describe it.
import type { Atom, Frame, Link, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { safeName, typeName } from '../../language/names.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { sizeIn, type Team } from '../setting/team-size.js';
import { isActivity, means, participantsOf } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';

export interface Crowd extends Team {
  readonly noun: string;
}

export const isAtOnce = ({ marks, content }: Atom): boolean =>
  marks.includes('together') ||
  marks.includes('at-once') ||
  (content !== undefined && mainAtoms(content.frame).some(isAtOnce));

const isSeveral = (one: Mention | undefined): one is Mention => one?.plural === true && !one.pronoun && !one.partitive;

/** ", waiting if another has it" */
export const isWaitingClause = ({ marker, subordinate }: Link): boolean =>
  marker === 'with' &&
  mainAtoms(subordinate).length > 0 &&
  mainAtoms(subordinate).every((atom) => means(atom, 'waiting'));

/** "Only one clerk can hold the lock" says how the world is. No step could break it. */
export function isExclusive(atom: Atom): boolean {
  const bound = mentionAs(atom, 'actor')?.count?.[0];
  return (
    means(atom, 'having', 'acquiring') &&
    bound !== undefined &&
    bound.value === 1 &&
    atom.modal !== 'must' &&
    atom.modal !== 'shall'
  );
}

/** "At most one clerk may be in the vault" is of several clerks, if the steps are those of "a clerk". */
function limitedIn(rules: readonly Frame[], story: readonly Frame[]): Mention | undefined {
  const doers = story
    .flatMap(framesIn)
    .flatMap((frame) => (isActivity(frame) && mentionAs(frame, 'actor')) || [])
    .filter((one) => isGeneric(one) && !one.plural && !one.pronoun && one.modifiers.length === 0);
  return rules
    .flatMap(mainAtoms)
    .filter((atom) => atom.marks.includes('inside') || isAtOnce(atom))
    .map(subjectOf)
    .find((one) => one?.count && doers.some(({ noun }) => noun === one.noun));
}

/** A crowd follows all of the steps. In a text of more sentences than this, it would take over steps that are not its own. */
const MOST_SENTENCES = 40;
/** More "shall" sentences than this are a system's requirements, and no one series of steps. */
const MOST_REQUIREMENTS = 10;

export function crowdIn(textFrames: readonly Frame[]): Crowd | undefined {
  const rules = textFrames.filter((frame) => isGeneral(frame) && !mainAtoms(frame).some(isExclusive));
  const required = textFrames.filter((frame) => mainAtoms(frame).some(({ modal }) => modal === 'shall'));
  const story =
    rules.length > 0 && textFrames.length <= MOST_SENTENCES && required.length <= MOST_REQUIREMENTS
      ? textFrames.filter((frame) => !rules.includes(frame))
      : [];
  const isOfAll = ({ determiner, count, partitive }: Mention): boolean =>
    ['each', 'all', 'any', 'not-all'].includes(determiner) || partitive === true || count?.[0]?.operator === '>=';
  // "Once every teacher has reported" waits for them, and has no race among them.
  const awaited = new Set(
    textFrames
      .flatMap(linksOf)
      .flatMap(({ subordinate }) => mentionsIn(subordinate).filter(({ at }) => contains(subordinate.span, at)))
      .filter((one) => isOfAll(one) && !one.modifiers.some(({ senses }) => senses.includes('other')))
      .map(({ noun }) => noun),
  );
  const isContended =
    textFrames
      .flatMap(mainAtoms)
      .some(
        (atom) =>
          isExclusive(atom) || (isAtOnce(atom) && participantsOf(atom).some(({ count }) => count) && isGeneral(atom)),
      ) || story.flatMap(linksOf).some(isWaitingClause);
  const [named] = story.flatMap((frame) => {
    const atoms = framesIn(frame).filter(isAtom);
    const isJoint = isContended || atoms.some((atom) => isAtOnce(atom) || means(atom, 'sharing'));
    const hasRival = (one: Mention): boolean =>
      story
        .flatMap(mentionsIn)
        .some((other) => other.noun === one.noun && other.modifiers.some(({ senses }) => senses.includes('other')));
    // "The insurer runs several workers at once"
    return atoms
      .flatMap((atom) => [
        subjectOf(atom),
        means(atom, 'operating', 'having') && isAtOnce(atom) ? mentionAs(atom, 'object') : undefined,
      ])
      .filter(isSeveral)
      .filter(
        (one) =>
          (isJoint || (sizeIn(one) && hasRival(one))) &&
          !awaited.has(one.noun) &&
          !one.senses.some((sense) => sense === 'task' || sense === 'step'),
      );
  });
  const several = named ?? limitedIn(rules, story);
  const acts = (atom: Atom): boolean =>
    atom.tense === 'order' ||
    membersOf(roleOf(atom, 'actor')?.filler).some((one) => one.noun === several?.noun && !one.plural);
  const isSingledOut = textFrames
    .flatMap(mentionsIn)
    .some((one) => (one.noun === several?.noun && !one.plural) || one.senses.includes('rival'));
  if (!several || !(isSingledOut || sizeIn(several)) || !story.flatMap(framesIn).filter(isAtom).some(acts))
    return undefined;
  const size = named && sizeIn(named);
  return { noun: several.noun, name: safeName(several.noun), type: typeName(several.noun), ...(size && { size }) };
}

/** "The check and the entry are *one indivisible step*", "…*two separate steps*". */
export function atomicityIn(atom: Atom): 'one' | 'several' | undefined {
  const said =
    atom.kind === 'state'
      ? membersOf(atom.value)[0]
      : mentionAs(
          atom,
          'as',
          'in',
          ...(means(atom, 'composing') || (atom.kind === 'event' && atom.verb === 'form') ? ['object'] : []),
        );
  const isAboutSteps =
    atom.kind === 'state' ||
    (atom.kind === 'event' &&
      (means(atom, 'light', 'composing') || INTERACTION_VERBS.of(atom.verb).includes('occurring')));
  if (!isAboutSteps) return undefined;
  const words = [
    atom.kind === 'state' ? atom.predicate : '',
    ...(said?.modifiers.map(({ word }) => word) ?? []),
    ...atom.remarks.map(({ text }) => text),
  ].flatMap((word) => INTERACTION_WORDS.of(word));
  const isUnit = said !== undefined && INTERACTION_NOUNS.of(said.noun).includes('unit');
  const isOne = atom.marks.includes('atomically') || words.includes('indivisible') || (isUnit && !said.plural);
  const isApart = words.includes('separate') || (isUnit && said.plural);
  return isOne === isApart ? undefined : isOne !== atom.negated ? 'one' : 'several';
}

/** Whether an atom only sets the scene for a crowd: who they are, what they share, and how their steps go together. */
export function describesCrowd(atom: Atom, { noun }: Crowd): boolean {
  const subject = subjectOf(atom);
  const isThem = (one: Mention | undefined): boolean => one?.noun === noun && one.plural && !one.partitive;
  const isAboutThem =
    isThem(subject) ||
    (isAtOnce(atom) && isThem(mentionAs(atom, 'object'))) ||
    (atom.modal === 'may' && roleOf(atom, 'actor')?.filler.kind === 'measure');
  const points =
    (atom.marks.includes('ahead') && (!subject || subject.noun === noun)) ||
    (isActivity(atom) &&
      mentionAs(atom, 'object')?.senses.some((sense) => ['step', 'ahead', 'process'].includes(sense)) === true &&
      means(atom, 'calling'));
  const isThere =
    atom.kind === 'state'
      ? !atom.predicate && !atom.value
      : subject?.count !== undefined && atom.kind === 'event' && atom.passive && atom.verb === 'leave';
  // "Two passes hang on a hook."
  const isStock =
    subject?.plural === true &&
    sizeIn(subject) !== undefined &&
    !atom.modal &&
    atom.roles.length > 1 &&
    atom.roles.every(
      ({ filler, senses, name }) => filler === subject || senses.includes('place') || name === 'outside',
    );
  const isWaiting = means(atom, 'waiting') && subject?.senses.includes('rival') === true;
  return (
    isStock || isWaiting || isAboutThem || points || isThere || isExclusive(atom) || atomicityIn(atom) !== undefined
  );
}

/** "A midwife who needs the scanner" is any of them, when her turn comes. */
export const isAnyWhoNeeds = ({ restrictions }: Mention): boolean =>
  restrictions.length > 0 &&
  restrictions
    .flatMap(mainAtoms)
    .every((atom) => means(atom, 'needing') || atom.modal === 'want' || atom.modal === 'need');
