// "Our policy is that…", "the law requires that…", "under the contract, …": who lays a rule down is no part of it.

import type { Atom, Frame, Link, Mention, Role, RoleFiller } from '../../english/frames/frame.js';
import {
  isAtom,
  linksOf,
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { groupBy } from '../../source/collections.js';
import { isActivity, isDenied } from '../uses/claims.js';
import { ruleFormOf } from '../uses/rule-forms.js';
import { isLikelyRule } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { wordingFrom } from './rewrite.js';

const isAuthority = (mention: Mention | undefined): boolean =>
  INTERACTION_NOUNS.of(mention?.noun ?? '').includes('authority');

const isBinding = (atom: Atom): boolean =>
  ['must', 'shall', 'need'].includes(atom.modal ?? '') || ruleFormOf({ atom, links: [] }, false) !== undefined;

/** The rule that an atom only reports. */
function reported(atom: Atom): Frame | undefined {
  const classes = atom.kind === 'event' ? INTERACTION_VERBS.of(atom.verb) : [];
  const said = atom.content?.kind === 'that' && !atom.negated ? atom.content.frame : undefined;
  const isPromise =
    classes.includes('promising') && said !== undefined && mainAtoms(said).some((one) => one.deadline ?? isDenied(one));
  const rule =
    isPromise ||
    (classes.includes('prescribing') && !atom.modal && subjectOf(atom)?.determiner === 'definite') ||
    [subjectOf(atom), ...membersOf(atom.kind === 'state' ? atom.value : undefined)].some(isAuthority)
      ? said
      : undefined;
  const isSaid = atom.kind === 'state' || classes.includes('stating');
  if (!rule || !(isSaid || isPromise || classes.includes('prescribing'))) return undefined;
  if (mainAtoms(rule).some(isBinding)) return rule;
  // "…requires that it *be* sent"
  return atom.kind === 'state' || !isSaid
    ? mapMainAtoms(rule, (one) => ({ ...one, modal: 'must', tense: 'present' }))
    : undefined;
}

/** "When replacing a fuse, the power must be off before…" names the job that the text is about, and no condition. */
const namesTheJob = ({ marker, fronted, subordinate, main }: Link): boolean =>
  marker === 'when' &&
  fronted &&
  subordinate.kind === 'event' &&
  subordinate.tense === 'gerund' &&
  !roleOf(subordinate, 'actor') &&
  linksOf(main).some((link) => link.marker === 'before' || link.marker === 'until') &&
  mainAtoms(main).every(({ modal }) => modal);

/** "The policy forbids shipping it" is "it must not be shipped". */
function forbidden(atom: Atom): Frame | undefined {
  const isBan = atom.kind === 'event' && !atom.negated && INTERACTION_VERBS.of(atom.verb).includes('forbidding');
  const banned = isBan && atom.content?.kind === 'gerund' ? atom.content.frame : undefined;
  if (banned?.kind !== 'event' || !roleOf(banned, 'object')) return undefined;
  const roles = banned.roles.filter(({ name }) => name !== 'actor');
  return { ...banned, ...wordingFrom(atom), roles, passive: true, tense: 'present', modal: 'must', negated: true };
}

/** "The firm undertakes to answer it within a week" binds whoever acts for it. */
function promised(atom: Atom): Frame | undefined {
  const isPromise = atom.kind === 'event' && !atom.negated && INTERACTION_VERBS.of(atom.verb).includes('promising');
  const owed = isPromise && atom.content?.kind === 'infinitive' ? atom.content.frame : undefined;
  if (owed?.kind !== 'event' || !owed.deadline || !roleOf(owed, 'object')) return undefined;
  return {
    ...owed,
    roles: owed.roles.filter(({ name }) => name !== 'actor'),
    passive: true,
    tense: 'present',
    modal: 'must',
  };
}

export function withoutAuthority(frame: Frame): Frame {
  if (frame.kind === 'link') return namesTheJob(frame) ? frame.main : frame;
  if (!isAtom(frame)) return frame;
  const isSource = ({ name, filler }: Role): boolean =>
    ['under', 'according to', 'per', 'as per', 'by'].includes(name) && membersOf(filler).some(isAuthority);
  const isRule = frame.modal !== undefined && frame.roles.some(isSource) && isBinding(frame);
  return (
    reported(frame) ??
    forbidden(frame) ??
    promised(frame) ??
    (isRule ? { ...frame, roles: frame.roles.filter((role) => !isSource(role)) } : frame)
  );
}

function asAnyone(filler: RoleFiller): RoleFiller {
  if (filler.kind !== 'mention') return filler;
  const { possessor: _, ...firm } = filler;
  return { ...firm, pronoun: 'anyone', determiner: 'bare', modifiers: [] };
}

/** "The bank must not pay it" binds whoever acts for the bank, if the steps are all theirs. */
export function firmsIn(textFrames: readonly Frame[], isPerson: (noun: string) => boolean): Rewrite {
  const doersIn = (frames: readonly Frame[]): Mention[] =>
    frames.flatMap(mainAtoms).flatMap((atom) => mentionAs(atom, 'actor') ?? []);
  const acting = new Set(
    doersIn(
      textFrames
        .filter((frame) => !mainAtoms(frame).some(isBinding))
        .flatMap(mainAtoms)
        .filter(isActivity),
    ).map(({ noun }) => noun),
  );
  // Whoever owes something in time, and appears nowhere else, is those who do the steps.
  const named = groupBy(
    textFrames.flatMap(mentionsIn).filter(({ pronoun }) => !pronoun),
    ({ noun }) => [noun],
  );
  const owing = doersIn(textFrames.filter((frame) => mainAtoms(frame).some(({ deadline }) => deadline?.from)));
  const isNamedOnce = (one: Mention): boolean => new Set(named.get(one.noun)?.map(({ at }) => at.start)).size === 1;
  const isAbsentee = (one: Mention): boolean => owing.includes(one) && isNamedOnce(one);
  // "The brewery" is no person, and only the rule speaks of it.
  const isOutsider = (one: Mention): boolean =>
    one.determiner === 'definite' && !isPerson(one.noun) && acting.size > 0 && isNamedOnce(one);
  const isFirm = (one: Mention): boolean =>
    (one.possessor?.pronoun === 'we' ||
      (one.determiner === 'definite' && (INTERACTION_NOUNS.of(one.noun).includes('firm') || isAbsentee(one))) ||
      isOutsider(one)) &&
    !acting.has(one.noun);
  const firms = new Set(
    doersIn(textFrames.filter(isLikelyRule))
      .filter(isFirm)
      .map(({ at }) => at.start),
  );
  return {
    frame: (frame) =>
      frame.kind === 'event' &&
      firms.has(mentionAs(frame, 'actor')?.at.start ?? -1) &&
      frame.roles.length > 1 &&
      !frame.marks.includes('sole') &&
      acting.size > 0
        ? {
            ...frame,
            roles: frame.roles.map((role) =>
              role.name === 'actor' ? { ...role, filler: asAnyone(role.filler) } : role,
            ),
          }
        : frame,
  };
}
