// The ways in which a rule is worded. Whether a duty is a rule or a step depends on the rest of the text; see `revisions.ts`.

import type { Atom, Bound, Frame, Mention, Modal } from '../../english/frames/frame.js';
import { membersOf, mentionAs, ownerOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { memoised } from '../../source/memo.js';
import { isGeneric } from '../discourse/kinds.js';
import {
  type Claim,
  claimsIn,
  isAbsent,
  isActivity,
  isDenied,
  isOfSome,
  isStative,
  linked,
  means,
  participantsOf,
} from './claims.js';

export type RuleForm =
  /** "It must never be paid without approval." */
  | 'prohibition'
  /** "Only a vet may sedate it", "It may be shipped only if it is weighed." */
  | 'restriction'
  /** "It may be redeemed only once", "A berth holds at most two yachts." */
  | 'limit'
  /** "Every password must be long." */
  | 'invariant'
  /** "Every accepted order is eventually shipped." */
  | 'response'
  /** "It must be signed before it is sent." */
  | 'precedence'
  /** "Every complaint must be answered within 5 days." */
  | 'duty'
  /** "Nobody may approve their own claim." */
  | 'separation'
  /** "No more than two may be in the bay at once." */
  | 'occupancy';

const BINDING: readonly (Modal | undefined)[] = ['must', 'shall', 'should', 'may', 'can'];
const PERMITTING: readonly (Modal | undefined)[] = ['may', 'can'];
const OBLIGING: readonly (Modal | undefined)[] = ['must', 'shall', 'need'];

/** "You should now have access", "this should not be necessary" and "there should be an alert" say what to expect. */
function isForecast(atom: Atom): boolean {
  const subject = subjectOf(atom);
  const isThere = atom.kind === 'state' && atom.predicate === '' && !atom.value;
  const isVague =
    subject?.pronoun === 'this' || subject?.clause !== undefined || (subject?.pronoun === 'reader' && !isDenied(atom));
  return atom.modal === 'should' && isStative(atom) && (isVague || (isThere && !isDenied(atom)));
}

function isProhibition(claim: Claim, amongRules: boolean): boolean {
  const { atom } = claim;
  if (!isDenied(atom) || atom.modal === 'need' || means(atom, 'needing', 'idle')) return false;
  // "She may have forgotten to sign" is a guess about the past.
  if (atom.modal === 'may' && atom.tense === 'perfect') return false;
  const subject = subjectOf(atom);
  const isGeneral = subject !== undefined && isGeneric(subject);
  const isNever = atom.marks.includes('never') || atom.marks.includes('ever');
  // "It cannot be paid until it is signed."
  const isBarred =
    isActivity(atom) &&
    (atom.passive ||
      (subject !== undefined && isAbsent(subject)) ||
      atom.modal === 'can' ||
      roleOf(atom, 'object') !== undefined) &&
    atom.tense === 'present' &&
    (linked(claim, 'until', 'without', 'before', 'unless').length > 0 ||
      (atom.passive && !atom.modal && linked(claim, 'while').length > 0));
  if (isBarred && (!atom.modal || atom.modal === 'can')) return true;
  // "Some guests never return" tells how things go.
  if (!atom.modal && isOfSome(atom)) return false;
  if (atom.modal === 'can')
    return amongRules || isNever || (isGeneral && (subject.determiner !== 'bare' || atom.marks.includes('at-once')));
  // "It may not be obvious" forbids nothing.
  if (atom.modal === 'may' && isStative(atom) && atom.negated && !isNever)
    return isGeneral && (atom.kind === 'comparison' || subject.determiner !== 'bare');
  if (isForecast(atom)) return false;
  if (BINDING.includes(atom.modal) || atom.tense === 'order') return true;
  const isTimeless = atom.tense === 'present' && (!atom.modal || atom.modal === 'will');
  return (
    (isTimeless && (isNever || amongRules)) ||
    (atom.modal === 'will' &&
      isActivity(atom) &&
      (subject?.pronoun === 'we' || (subject?.proper === true && !atom.passive)))
  );
}

function isRestriction(claim: Claim, amongRules: boolean): boolean {
  const { atom } = claim;
  const isOnly =
    linked(claim, 'only-if').length > 0 ||
    (atom.marks.includes('only') && linked(claim, 'if', 'when', 'after', 'while').length > 0);
  const isByOnly =
    atom.marks.includes('only') &&
    atom.kind === 'event' &&
    atom.passive &&
    roleOf(atom, 'actor') !== undefined &&
    claim.links.length === 0;
  if (atom.marks.includes('sole') || isByOnly) return !isDenied(atom) && isActivity(atom);
  const isNarrowed =
    atom.marks.includes('only') &&
    atom.roles.some(({ senses }) => senses.length > 0) &&
    atom.modal !== 'can' &&
    !atom.times;
  return (isOnly || isNarrowed) && (BINDING.includes(atom.modal) || (amongRules && isOnly));
}

/** "At most three". With `exact`, "only three" too. */
export const isUpper = (bounds: readonly Bound[] | undefined, exact: boolean): boolean =>
  bounds?.length === 1 &&
  (bounds[0]?.operator === '<=' || bounds[0]?.operator === '<' || (exact && bounds[0]?.operator === '='));

function isLimit({ atom, links }: Claim): boolean {
  const isBound = BINDING.includes(atom.modal) || means(atom, 'holding', 'associating');
  // "Two clerks may work on it at once" says what can happen, and "it may hold two at once" how many at most.
  const isAtOnce = (one: Mention): boolean =>
    atom.marks.includes('at-once') && (one !== mentionAs(atom, 'actor') || one.count?.[0]?.value === 1);
  const counts = participantsOf(atom).some(
    (one) => !one.partitive && isUpper(one.count, one.count?.[0]?.stressed === true || isAtOnce(one)),
  );
  const repeats = isUpper(
    atom.times?.bounds,
    PERMITTING.includes(atom.modal) || atom.marks.includes('only') || atom.times?.bounds[0]?.stressed === true,
  );
  return isBound && !isDenied(atom) && !links.some(({ marker }) => marker === 'if') && (repeats || counts);
}

function isResponse({ atom, links }: Claim, amongRules: boolean): boolean {
  if (
    !atom.marks.includes('eventually') ||
    isDenied(atom) ||
    PERMITTING.includes(atom.modal) ||
    atom.modal === 'might' ||
    atom.tense === 'order'
  )
    return false;
  const mentions = [
    ...participantsOf(atom),
    ...links.flatMap(({ subordinate }) => claimsIn(subordinate)).flatMap((one) => participantsOf(one.atom)),
  ];
  const isAboutEach = participantsOf(atom).some(({ determiner }) => determiner === 'each' || determiner === 'all');
  // "The clerk eventually files the form" is a step.
  return amongRules || (mentions.some(isGeneric) && (isAboutEach || !roleOf(atom, 'actor')));
}

/** "The boss of a person must work for the same company." */
function isSameness({ atom }: Claim): boolean {
  const subject = subjectOf(atom);
  const owner = subject && ownerOf(subject);
  const shares = atom.roles.some(({ filler }) =>
    membersOf(filler).some(({ modifiers }) => modifiers.some(({ senses }) => senses.includes('same'))),
  );
  return owner !== undefined && isGeneric(owner) && shares;
}

/** `amongRules`: a heading or a caption says that the sentence is a rule. */
export function ruleFormOf(claim: Claim, amongRules: boolean): RuleForm | undefined {
  const { atom } = claim;
  if (isResponse(claim, amongRules)) return 'response';
  if (isProhibition(claim, amongRules)) return 'prohibition';
  if (isRestriction(claim, amongRules)) return 'restriction';
  if (isLimit(claim)) return 'limit';
  const isRequired = means(atom, 'needing') && linked(claim, 'before').length > 0;
  const isOwed =
    OBLIGING.includes(atom.modal) ||
    isRequired ||
    (atom.modal === 'should' && isStative(atom) && !isForecast(atom)) ||
    // "It may be at most 90 cm high."
    (atom.modal === 'may' &&
      atom.kind === 'comparison' &&
      atom.limit.kind === 'measure' &&
      isUpper(atom.limit.bounds, false)) ||
    (amongRules && !atom.modal && !means(atom, 'having', 'composing'));
  // "Remember to be polite" is said of nothing that a state could hold.
  if (isDenied(atom) || !isOwed || (atom.kind === 'state' && atom.tense === 'order' && !subjectOf(atom)))
    return undefined;
  if (linked(claim, 'before').length > 0) return 'precedence';
  const isKept = means(atom, 'keeping') && atom.kind === 'event' && atom.result !== undefined;
  return (isStative(atom) && !atom.marks.includes('becoming')) || isKept || isSameness(claim) ? 'invariant' : 'duty';
}

/** "Chilled samples must always be packed in ice." */
export const isAlways = ({ modal, marks }: Atom): boolean => modal === 'must' && marks.includes('always');

/** Whether a frame is worded so that its things are any things of their kind. */
export const isGeneral = memoised((frame: Frame): boolean => {
  const claims = claimsIn(frame);
  const isFirm = (claim: Claim): boolean => {
    const form = ruleFormOf(claim, false);
    const subject = subjectOf(claim.atom);
    if (form !== 'duty' && form !== 'precedence') return form !== undefined;
    return (
      subject !== undefined &&
      isGeneric(subject) &&
      (form === 'precedence' || claim.atom.deadline !== undefined || isAlways(claim.atom))
    );
  };
  return claims.length > 0 && claims.every(isFirm);
});
