// "A bottle may be expired, damaged, both or neither" says what can be. It can anyway, so the sentence adds nothing.

import type { Atom, Frame, Mention, State, Wording } from '../../english/frames/frame.js';
import {
  assertedAtoms,
  fillersOf,
  isAtom,
  mainAtoms,
  membersOf,
  mentionsIn,
  roleOf,
  subjectOf,
  subjectRole,
  testedAtoms,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { areOpposites } from '../../english/lexicon/opposites.js';
import { isGeneric } from '../discourse/kinds.js';
import { isQuantified } from '../setting/team-size.js';
import { isActivity, means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { stateFrame, withoutDescription } from './rewrite.js';
import { lastWordOf } from './sorts.js';
import { hasSeveralLists } from './word-lists.js';

/** It says of things in general that they may be one way or another. */
export function leavesOpen({ tree, frames }: Sentence): boolean {
  const words = tree?.words ?? [];
  const isGuarded = frames.parts.some(({ frame }) => frame.kind === 'link' && frame.marker === 'if');
  return (
    !isGuarded &&
    words.some(
      (word, at) =>
        INTERACTION_WORDS.at(words, at, 'open') &&
        (at === 0 || word.lower !== 'some' || words[at + 1]?.lower === 'may'),
    )
  );
}

const isPossibility = (atom: Atom): boolean =>
  atom.modal === 'may' || atom.modal === 'can'
    ? atom.kind !== 'event' || atom.passive || !roleOf(atom, 'object')
    : !isActivity(atom) || atom.passive || atom.tense === 'perfect';

/** "Each load is either imported or domestic" has a participle, and no step. */
const isEitherWay = (atoms: readonly Atom[]): boolean =>
  atoms.some(({ kind, text }) => kind === 'state' || !/e[dn]$/.test(text)) &&
  atoms.some(({ marks }) => marks.includes('either')) &&
  atoms.every((atom) => !atom.modal && !roleOf(atom, 'actor'));

/** A frame that says only "it might be so", to put in the place of one that should be read as commentary. */
export const possibly = (subject: Mention, words: Wording): State => ({
  ...stateFrame(withoutDescription(subject), 'possible', words),
  modal: 'might',
});

export function withoutPossibilities(sentence: Sentence): Sentence {
  const { frames, passage } = sentence;
  const atoms = assertedAtoms(frames);
  const subject = atoms[0] && subjectOf(atoms[0]);
  const isAnyOf =
    atoms[0]?.modal === 'may' &&
    (sentence.tree?.words ?? []).some((_, at, words) => INTERACTION_WORDS.at(words, at, 'any-of'));
  const isManyWays = hasSeveralLists(passage.text) && !frames.parts.some(({ frame }) => frame.kind === 'link');
  if (
    !(leavesOpen(sentence) || isEitherWay(atoms) || isManyWays) ||
    !subject ||
    !isGeneric(subject) ||
    !(atoms.every(isPossibility) || isAnyOf) ||
    !(isManyWays || isAnyOf || atoms.some(isActivity)) ||
    atoms.flatMap(mentionsIn).some(({ count }) => count)
  )
    return sentence;
  const frame = possibly(subject, { ...passage, logical: false });
  return { ...sentence, frames: { ...frames, parts: [{ cues: [], opening: passage.span, frame }] } };
}

/** "Each rope either passes or fails" is left to the world, too. */
export function withoutOutcomes(frame: Frame): Frame {
  if (frame.kind === 'and') return { ...frame, operands: frame.operands.map(withoutOutcomes) };
  const atoms = frame.kind === 'or' ? frame.operands.filter(isAtom) : [];
  const subject = atoms[0] && subjectOf(atoms[0]);
  const isEither =
    atoms.some((one) => means(one, 'passing')) && atoms.some((one) => means(one, 'failing')) && atoms.length === 2;
  return subject && isEither ? possibly(subject, frame) : frame;
}

/** "She finds each exit either clear or blocked": of several things, "blocked" is then "not clear". */
export function complementsIn(textFrames: readonly Frame[]): Rewrite {
  const tests = testedAtoms(textFrames);
  const asked = new Set(
    tests.flatMap((one) =>
      one.kind === 'state' && !one.value && [subjectOf(one)].some((who) => who && isQuantified(who))
        ? [one.predicate]
        : [],
    ),
  );
  const pairs = textFrames
    .flatMap(mainAtoms)
    .flatMap(fillersOf)
    .flatMap((filler) => {
      const [one, other, third] =
        filler.kind === 'coordination' && filler.conjunction === 'or' ? membersOf(filler).map(({ word }) => word) : [];
      return one && other && !third && asked.has(one) && !areOpposites(one, other) ? [[other, one] as const] : [];
    });
  const opposites = new Map(pairs);
  const places = new Set(tests.map(({ at }) => at.start));
  return {
    frame(frame) {
      const word =
        isAtom(frame) && places.has(frame.at.start)
          ? frame.kind === 'state'
            ? frame.predicate
            : lastWordOf(frame)
          : '';
      const [opposite, subject] = [opposites.get(word), isAtom(frame) && subjectRole(frame)];
      return opposite && subject && isAtom(frame)
        ? { ...stateFrame(subject.filler, opposite, frame), negated: !frame.negated }
        : frame;
    },
  };
}
