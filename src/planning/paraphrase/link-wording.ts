// Rewrites of a pair of linked clauses that need nothing from the rest of the text. `wording.ts` has those of one clause.

import type { Frame, Junction, Link, Mention } from '../../english/frames/frame.js';
import { isAtom, membersOf, mentionAs, mentionsIn, roleFor, roleOf, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { cover } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { isLockNoun } from '../sharing/locks.js';
import { isAbsent, isActivity, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { junctionOf, linkOf, rewritten, standInFor, stateFrame } from './rewrite.js';

/** "She picks one of them, excluding the author" narrows the choice, and is no condition on making it. */
function choiceWithout({ marker, main, subordinate }: Link): Frame | undefined {
  const isChoice = main.kind === 'event' && INTERACTION_VERBS.of(main.verb).includes('appointing');
  return marker === 'except' &&
    isChoice &&
    subordinate.kind === 'nominal' &&
    membersOf(subordinate.filler).every((one) => !isGeneric(one))
    ? { ...main, roles: [...main.roles, roleFor('except', subordinate.filler)] }
    : undefined;
}

/** In "No animal may join without *completing* quarantine", the "no" is not said of the completing. */
function withoutBorrowedDenial(link: Link): Link {
  const isBorrowed = (one: Mention): boolean =>
    isAbsent(one) && !one.pronoun && one.at.end <= link.subordinate.span.start;
  if (!mentionsIn(link.subordinate).some(isBorrowed)) return link;
  return {
    ...link,
    subordinate: rewritten(link.subordinate, { mention: (one) => (isBorrowed(one) ? standInFor(one) : one) }),
  };
}

/** "She waits until she acquires the lock" is to take it, waiting if need be. */
function waitAsTaking({ marker, main, subordinate }: Link): Frame | undefined {
  const isTaking =
    marker === 'until' &&
    main.kind === 'event' &&
    means(main, 'waiting') &&
    !main.duration &&
    subordinate.kind === 'event' &&
    means(subordinate, 'acquiring') &&
    mentionAs(subordinate, 'actor')?.pronoun !== undefined &&
    [mentionAs(subordinate, 'object')].some((one) => one && isLockNoun(one));
  if (!isTaking) return undefined;
  const roles = [...main.roles, ...subordinate.roles.filter(({ name }) => name !== 'actor')];
  return linkOf('with', main, { ...subordinate, roles, tense: main.tense, modal: undefined });
}

/** "If it is marked as settled" asks whether it is settled. */
function testedMark(link: Link): Frame | undefined {
  const { marker, subordinate: test } = link;
  if (
    !['if', 'unless', 'while', 'only-if', 'until'].includes(marker) ||
    test.kind !== 'event' ||
    !test.passive ||
    !means(test, 'classifying')
  )
    return undefined;
  const [object, [mark, second]] = [roleOf(test, 'object'), membersOf(roleOf(test, 'as')?.filler ?? test.result)];
  return object && mark?.adjectival && !second && !roleOf(test, 'actor')
    ? {
        ...link,
        subordinate: {
          ...stateFrame(object.filler, mark.word, test),
          negated: test.negated,
          tense: test.tense === 'past' ? 'past' : 'present',
        },
      }
    : undefined;
}

/** "An approved plan is sent on, while a rejected plan is filed" tells two cases, and no two things at once. */
function contrastAsCases(link: Link): Frame | undefined {
  const { marker, fronted, main, subordinate } = link;
  const [one, other] = [main, subordinate].map((frame) =>
    isActivity(frame) && frame.tense === 'present' ? subjectOf(frame) : undefined,
  );
  const areTwoSorts =
    one &&
    other &&
    one.noun === other.noun &&
    [one, other].every((mention) => isGeneric(mention) && mention.modifiers.length > 0);
  return marker === 'while' && !fronted && areTwoSorts ? junctionOf('and', [main, subordinate], link) : undefined;
}

/** "After confirming that it is dry, she paints it" paints it only if it is. */
function confirmationAsCondition({ marker, subordinate: check, main, ...link }: Link): Frame | undefined {
  const isCheck =
    marker === 'after' && check.kind === 'event' && check.tense === 'gerund' && means(check, 'asking', 'ensuring');
  if (!isCheck || check.content?.kind !== 'that' || isGeneral(main)) return undefined;
  return { ...link, marker, subordinate: check, main: linkOf('if', check.content.frame, main) };
}

export function plainlyLinked(frame: Link): Frame {
  return (
    confirmationAsCondition(frame) ??
    contrastAsCases(frame) ??
    testedMark(frame) ??
    choiceWithout(frame) ??
    waitAsTaking(frame) ??
    withoutBorrowedDenial(frame)
  );
}

/** In "adds it by opening the menu and then clicking Add", both gerunds are the means. */
export function withAllMeans(frame: Junction): Frame {
  const [first, ...rest] = frame.operands;
  const isMeans =
    first?.kind === 'link' && first.marker === 'by' && rest.every((one) => isAtom(one) && one.tense === 'gerund');
  if (!isMeans) return frame;
  const all = [first.subordinate, ...rest];
  const span = cover(first.subordinate.span, ...rest.map((one) => one.span));
  const text = all.map((one) => one.text).join(' and ');
  return { ...first, subordinate: junctionOf('and', all, { span, text, logical: all.some((one) => one.logical) }) };
}
