// A limit, a deadline or an order is often stated with no "must". It is given one where it cannot be a step.

import type { Atom, Event, Frame } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mapMainAtoms, mentionAs, nominalOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { groupBy } from '../../source/collections.js';
import { isGeneric } from '../discourse/kinds.js';
import type { Claim } from '../uses/claims.js';
import { claimsIn, isActivity, isDenied, means, participantsOf } from '../uses/claims.js';
import { isUpper } from '../uses/rule-forms.js';
import type { Rewrite } from './rewrite.js';
import { linkOf, mapParts, withFiller } from './rewrite.js';

/** "Rule: the branch grants at most two extensions" needs no "must". */
export function withCaptionedRule(sentence: Sentence): Sentence {
  const isLimited = (atom: Atom): boolean =>
    [atom.times?.bounds, ...participantsOf(atom).map(({ count }) => count)].some((bounds) => isUpper(bounds, false));
  return sentence.frames.caption === 'rules'
    ? mapParts(sentence, (frame) =>
        mapMainAtoms(frame, (atom) =>
          !atom.modal && (atom.tense === 'present' || atom.tense === 'order') && isLimited(atom)
            ? { ...atom, tense: 'present', modal: 'must' }
            : atom,
        ),
      )
    : sentence;
}

/** "The office sends at most four reminders" is a limit, where another sentence sends one. */
export function limitsIn(textFrames: readonly Frame[]): Rewrite {
  const steps = textFrames.flatMap(mainAtoms).filter(isActivity);
  const isLimit = (frame: Event): boolean => {
    const counted = mentionAs(frame, 'object');
    const isOne = (other: Event): boolean =>
      other.verb === frame.verb &&
      [mentionAs(other, 'object')].some((one) => one?.noun === counted?.noun && !one?.plural);
    return !frame.modal && frame.tense === 'present' && isUpper(counted?.count, false) && steps.some(isOne);
  };
  const places = new Set(
    textFrames
      .filter(isActivity)
      .filter(isLimit)
      .map(({ at }) => at.start),
  );
  return {
    frame: (frame) => (frame.kind === 'event' && places.has(frame.at.start) ? { ...frame, modal: 'must' } : frame),
  };
}

/**
 * "Always earth it before you start the pump" and "a complaint is answered within a day of its receipt" are rules, where
 * other sentences tell those very steps.
 */
export function unmarkedRulesIn(textFrames: readonly Frame[]): Rewrite {
  const steps = groupBy(textFrames.flatMap(mainAtoms).filter(isActivity), ({ verb }) => [verb]);
  const nounsOf = (event: Event): string[] => participantsOf(event).map(({ noun }) => noun);
  const isToldToo = (atom: Atom): boolean =>
    isActivity(atom) &&
    (steps.get(atom.verb) ?? []).some(
      (other) =>
        other.at.start !== atom.at.start &&
        !other.modal &&
        nounsOf(atom).includes(mentionAs(other, 'object')?.noun ?? ''),
    );
  function isStandard({ atom, links }: Claim): boolean {
    const [link, second] = links;
    if (!isActivity(atom) || isDenied(atom) || (atom.modal && atom.modal !== 'will')) return false;
    if (!link)
      return (
        atom.passive && atom.deadline?.from !== undefined && participantsOf(atom).some(isGeneric) && isToldToo(atom)
      );
    return (
      !second &&
      link.marker === 'before' &&
      atom.text.toLowerCase().startsWith('always') &&
      isToldToo(atom) &&
      mainAtoms(link.subordinate).some(isToldToo)
    );
  }
  const places = new Set(
    textFrames
      .flatMap((frame) => claimsIn(frame))
      .filter(isStandard)
      .map(({ atom }) => atom.at.start),
  );
  return {
    frame: (frame) => (frame.kind === 'event' && places.has(frame.at.start) ? { ...frame, modal: 'must' } : frame),
  };
}

/** "It must already be signed when it is sent" and "make sure that it is signed before it is sent" ask for an order of steps. */
export function ordersIn(textFrames: readonly Frame[]): Rewrite {
  const steps = textFrames.flatMap(mainAtoms).filter((one) => isActivity(one) && !one.modal);
  const isTold = (frame: Frame): boolean =>
    frame.kind === 'event' &&
    steps.some((one) => one.kind === 'event' && one.verb === frame.verb && one.at.start !== frame.at.start);
  return {
    frame(frame) {
      if (frame.kind === 'link') {
        const { main, marker } = frame;
        const isEarlier =
          isAtom(main) &&
          main.modal === 'must' &&
          !isDenied(main) &&
          (main.marks.includes('already') || main.tense === 'perfect');
        return isEarlier && (marker === 'when' || marker === 'whenever') ? { ...frame, marker: 'before' } : frame;
      }
      const said =
        frame.kind === 'event' && means(frame, 'ensuring') && frame.content?.kind === 'that'
          ? frame.content.frame
          : undefined;
      const isOrder =
        said?.kind === 'link' && said.marker === 'before' && isTold(said.main) && isTold(said.subordinate);
      return isOrder ? mapMainAtoms(said, (one) => ({ ...one, modal: 'must' })) : frame;
    },
  };
}

/** "Every order must be shipped with a form" forbids shipping one without, where another sentence does the shipping. */
export function accompanimentsIn(textFrames: readonly Frame[]): Rewrite {
  const steps = textFrames
    .flatMap(mainAtoms)
    .filter(isActivity)
    .filter(({ modal }) => !modal);
  const places = new Set(textFrames.filter(isAtom).map(({ at }) => at.start));
  return {
    frame(frame) {
      const isOwed =
        isActivity(frame) &&
        places.has(frame.at.start) &&
        frame.modal === 'must' &&
        frame.passive &&
        !isDenied(frame) &&
        !frame.deadline;
      const [role, subject] = isOwed ? [roleOf(frame, 'with'), subjectOf(frame)] : [];
      const own = isOwed ? steps.filter(({ verb }) => verb === frame.verb) : [];
      if (
        !isOwed ||
        !role ||
        !subject ||
        !isGeneric(subject) ||
        own.length === 0 ||
        own.some((one) => roleOf(one, 'with'))
      )
        return frame;
      const ban = withFiller({ ...frame, negated: true, roles: frame.roles.filter((one) => one !== role) }, subject, {
        ...subject,
        determiner: 'indefinite',
      });
      return linkOf('without', nominalOf(role.filler), ban);
    },
  };
}
