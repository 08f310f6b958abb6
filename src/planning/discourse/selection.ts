// The words before a noun that say which things are meant, and are no part of a name: "*damaged* crates are returned".

import type { Frame, Modifier } from '../../english/frames/frame.js';
import { framesIn, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { isGeneric } from './kinds.js';
import type { Occurrence } from './occurrences.js';

/** After "an application", the "incomplete" of "incomplete applications are returned" says which of them are. */
function selectingAdjectives(frames: readonly Frame[]): string[] {
  const plain = new Map<string, number>();
  for (const { noun, modifiers, at } of frames.flatMap(mentionsOf))
    if (!plain.has(noun) && modifiers.every(({ kind }) => kind === 'noun')) plain.set(noun, at.start);
  return frames
    .flatMap((one) => (one.kind === 'event' && one.passive ? (subjectOf(one) ?? []) : []))
    .filter(
      ({ plural, determiner, noun, at }) => plural && determiner === 'bare' && (plain.get(noun) ?? at.start) < at.start,
    )
    .flatMap(({ modifiers }) => modifiers.slice(-1))
    .flatMap(({ word, kind, senses }) =>
      kind === 'adjective' && senses.every((one) => one === 'ready' || one === 'over') ? [word] : [],
    );
}

/** The words that the text says of something: "is damaged", "cancels". Before a noun they narrow it, and do not name it. */
export function predicatesIn(sentences: readonly Sentence[]): Set<string> {
  const frames = sentences.flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => framesIn(frame)));
  const words = frames.flatMap((one) =>
    one.kind === 'state' ? [one.predicate] : one.kind === 'event' ? [participle(one.verb.replace(' ', '_'))] : [],
  );
  return new Set([
    ...words,
    ...selectingAdjectives(frames),
    ...words.map((word) => `un${word}`),
    ...words.filter((word) => word.startsWith('non')).flatMap(deniedBy),
  ]);
}

export function selectingWords(
  { mention, place }: Occurrence,
  predicates: ReadonlySet<string>,
  stateNames: ReadonlySet<string>,
  general: boolean,
): Modifier[] {
  if (!isGeneric(mention)) return [];
  const isNamed = mention.senses.includes('state') || mention.senses.includes('event');
  const narrows = general || place === 'subject' || mention.determiner !== 'indefinite';
  return mention.modifiers.filter(
    ({ word, kind, senses, capitalised }) =>
      ((stateNames.has(word) || (capitalised && [...stateNames].some((name) => name.split(' ').includes(word)))) &&
        (capitalised || kind !== 'noun') &&
        !isNamed) ||
      senses.includes('comparative') ||
      (general && kind === 'participle' && !senses.includes('vacuous')) ||
      (narrows && kind !== 'noun' && predicates.has(word)),
  );
}
