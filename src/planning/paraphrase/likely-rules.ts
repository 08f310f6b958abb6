// Which frames of a text are its rules, as far as that shows before its steps are known.

import type { Frame } from '../../english/frames/frame.js';
import { roleOf } from '../../english/frames/walk.js';
import { memoised } from '../../source/memo.js';
import { exceptedFrom, hasQuality } from '../people/separation-wording.js';
import type { Claim } from '../uses/claims.js';
import { claimsIn, participantsOf } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';

/** A duty with a deadline or an order is a rule only if another sentence does it. That is likely enough to prepare for. */
export const isLikelyRule = memoised((frame: Frame): boolean => {
  const isOwed = ({ atom, links }: Claim): boolean =>
    (['must', 'shall', 'need'].includes(atom.modal ?? '') && atom.deadline?.from !== undefined) ||
    (atom.modal === 'must' &&
      atom.kind === 'event' &&
      (atom.passive || !roleOf(atom, 'actor') || !roleOf(atom, 'object')) &&
      links.some(({ marker }) => marker === 'before'));
  // "…must be approved by someone other than its author"
  const isApart = ({ atom }: Claim): boolean =>
    (atom.modal === 'must' || atom.modal === 'shall') &&
    participantsOf(atom).some((one) => hasQuality(one, 'different') || exceptedFrom(one).length > 0);
  return isGeneral(frame) || claimsIn(frame).some(isApart) || claimsIn(frame).some(isOwed);
});

/** The frames that are likely rules, and all the others, which are called the story. */
export const rulesAndStory = (textFrames: readonly Frame[]): [rules: Frame[], story: Frame[]] => [
  textFrames.filter(isLikelyRule),
  textFrames.filter((frame) => !isLikelyRule(frame)),
];

/** A text of more sentences than this is a manual of many topics, where a word seldom keeps to one case. */
const LONGEST_CASE = 30;

/** Whether a text is short enough to follow one case, such as one order, so that a noun means one thing throughout. */
export const isOneCase = (told: readonly unknown[]): boolean => told.length <= LONGEST_CASE;
