// The words before a noun that say which things are meant, and are no part of a name: "*damaged* crates are returned".

import type { Frame, Mention, Modifier } from '../../english/frames/frame.js';
import { allFrames, isAtom, isDescribed, membersOf, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { isGeneric } from './kinds.js';
import type { MentionMeaning } from './memory.js';
import { type Memory, meaningOfThing } from './memory.js';
import type { Occurrence } from './occurrences.js';

/** After "an application", the "incomplete" of "incomplete applications are returned" says which of them are. */
function selectingAdjectives(frames: readonly Frame[]): string[] {
  const plain = new Map<string, number>();
  for (const { noun, modifiers, at } of frames.flatMap(mentionsOf))
    if (!plain.has(noun) && modifiers.every(({ kind }) => kind === 'noun')) plain.set(noun, at.start);
  return frames
    .flatMap((one) => (one.kind === 'event' && one.passive ? (subjectOf(one) ?? []) : []))
    .filter(
      ({ plural, determiner, noun, senses, at }) =>
        plural && determiner === 'bare' && (senses.includes('substitute') || (plain.get(noun) ?? at.start) < at.start),
    )
    .flatMap(({ modifiers }) => modifiers.slice(-1))
    .flatMap(({ word, kind, senses }) =>
      kind === 'adjective' && senses.every((one) => one === 'ready' || one === 'over') ? [word] : [],
    );
}

/** The "late" of "a late loaf is a loaf that is stale". */
function definedWords(frame: Frame): string[] {
  if (!isAtom(frame) || (frame.kind === 'event' && !frame.senses.includes('defining'))) return [];
  const [said] = membersOf(frame.kind === 'state' ? frame.value : roleOf(frame, 'as')?.filler);
  const subject = subjectOf(frame);
  const isDefined = subject?.modifiers.length === 1 && said?.noun === subject.noun && said.restrictions.length > 0;
  return isDefined ? subject.modifiers.map(({ word }) => word) : [];
}

/** The words that the text says of something: "is damaged", "cancels". Before a noun they narrow it, and do not name it. */
export function predicatesIn(sentences: readonly Sentence[]): Set<string> {
  const frames = sentences.flatMap(({ frames }) => allFrames(frames));
  const words = frames.flatMap((one) =>
    one.kind === 'state' ? [one.predicate] : one.kind === 'event' ? [participle(one.verb.replace(' ', '_'))] : [],
  );
  return new Set([
    ...words,
    ...selectingAdjectives(frames),
    ...frames.flatMap(definedWords),
    ...sentences.flatMap(eitherPairsIn).flat(),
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

/** "The rest", "all others". */
export const isRest = (mention: Mention | undefined): boolean =>
  mention !== undefined &&
  !isDescribed(mention) &&
  mention.modifiers.length === 0 &&
  (INTERACTION_NOUNS.of(mention.noun).includes('rest') || (mention.plural && mention.senses.includes('rival')));

/** After "damaged crates are returned", "the rest" is the same crate in the other case. */
export function restMeaning({ mention, place }: Occurrence, memory: Memory): MentionMeaning | undefined {
  const before =
    place === 'subject' && isRest(mention) ? memory.recent(12).findLast((one) => one.place === 'subject') : undefined;
  const { states, things: [thing] = [] } = memory.meanings.get(before?.at ?? -1) ?? {};
  const isNext = before !== undefined && before.sentence >= memory.now.sentence - 1;
  return isNext && states && thing ? { ...meaningOfThing(thing, mention.span), known: true } : undefined;
}

/** After "checks each crate", the "crates" of "damaged crates are returned" is that crate. */
export function withoutSelection(mention: Mention, states: readonly Modifier[], memory: Memory): Mention {
  const namesakes = [...memory.namesakes(mention.noun).keys()];
  const isOne = mention.plural && !mention.count && namesakes.length > 0 && namesakes.every(({ plural }) => !plural);
  const modifiers = mention.modifiers.filter((one) => !states.includes(one));
  return { ...mention, modifiers, ...(isOne && { word: mention.noun, plural: false }) };
}

/** The two words of each "either A or B" that has no third. They are looked for as written, since they may be in a proviso. */
export function eitherPairsIn({ passage }: Sentence): [string, string][] {
  const words = /either/i.test(passage.text) ? wordsOf(passage.text) : [];
  const isOr = (at: number): boolean => GRAMMAR.at(words, at, 'or') !== undefined;
  return words.flatMap(({ lower }, at): [string, string][] => {
    const [one, other] = [words[at + 1], words[at + 3]];
    const isPair = lower === 'either' && isOr(at + 2) && !isOr(at + 4) && !isOr(at + 5);
    return isPair && one && other ? [[one.lower, other.lower]] : [];
  });
}
