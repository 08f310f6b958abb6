// "A bottle may be expired, damaged, both or neither" says what can be. It can anyway, so the sentence adds nothing.

import type { Atom } from '../../english/frames/frame.js';
import { mainAtoms, mentionsIn, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { DEALING_WORDS } from '../../english/lexicon/dealings.js';
import { isGeneric } from '../discourse/kinds.js';
import { isDeed } from '../uses/claims.js';
import { stateOf } from './rewrite.js';

/** It says of things in general that they may be one way or another. */
export function leavesOpen({ tree, frames }: Sentence): boolean {
  const words = tree?.words ?? [];
  const isGuarded = frames.parts.some(({ frame }) => frame.kind === 'link' && frame.marker === 'if');
  return (
    !isGuarded &&
    words.some(
      (word, at) =>
        DEALING_WORDS.at(words, at, 'open') && (at === 0 || word.lower !== 'some' || words[at + 1]?.lower === 'may'),
    )
  );
}

const isPossibility = (atom: Atom): boolean =>
  atom.modal === 'may' || atom.modal === 'can'
    ? atom.kind !== 'event' || atom.passive || !roleOf(atom, 'object')
    : !isDeed(atom) || atom.passive;

export function withoutPossibilities(sentence: Sentence): Sentence {
  const { frames, passage } = sentence;
  const atoms = frames.parts.flatMap(({ frame }) => mainAtoms(frame));
  const subject = atoms[0] && subjectOf(atoms[0]);
  if (
    !leavesOpen(sentence) ||
    !subject ||
    !isGeneric(subject) ||
    !atoms.every(isPossibility) ||
    !atoms.some(isDeed) ||
    atoms.flatMap(mentionsIn).some(({ count }) => count)
  )
    return sentence;
  const frame = { ...stateOf(subject, 'possible', { ...passage, logical: false }), modal: 'might' } as const;
  return { ...sentence, frames: { ...frames, parts: [{ cues: [], opening: passage.span, frame }] } };
}
