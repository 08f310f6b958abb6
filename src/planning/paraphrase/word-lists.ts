// A list of sorts is often too loose for the grammar: "exactly one of ordinary, chilled or controlled". It can still be known
// by its words, since the steps go on to ask about them.

import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, membersOf, mentionsIn } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import type { Lexeme } from '../../english/trees/lexeme.js';
import { isGeneric } from '../discourse/kinds.js';
import { means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { isOneCase } from './likely-rules.js';

const isArticle = (word: Lexeme | undefined): boolean => word?.pos === 'DET';

/** The words of "A, B or C", around the "or". Each may have an article before it and one shared noun after it. */
function itemsAround(words: readonly Lexeme[], or: number): string[] {
  const last = or + 1 + Number(isArticle(words[or + 1]));
  const items = [words[last]?.lower ?? ''];
  let at = or - 1 - Number(words[or - 1]?.text === ',');
  for (; at >= 0; at--) {
    if (words[at]?.lemma === words[last + 1]?.lemma) at--;
    items.unshift(words[at]?.lower ?? '');
    at -= 1 + Number(isArticle(words[at - 1]));
    if (words[at]?.text !== ',') break;
  }
  return items.every((item) => /^\p{L}/u.test(item)) ? items : [];
}

/** The lists of which a condition asks about one word, and it or a rule about another. */
export function wordListsIn(
  sentences: readonly Sentence[],
  tests: readonly Atom[],
): { frame: Frame; host: undefined; members: string[] }[] {
  const wordsOf = ({ modifiers, word }: Mention): string[] => [word, ...modifiers.map((one) => one.word)];
  const asked = new Set(
    tests.flatMap((test) =>
      test.kind === 'state'
        ? [test.predicate, ...membersOf(test.value).flatMap(wordsOf)]
        : test.kind === 'event' && test.passive
          ? [participle(test.verb)]
          : [],
    ),
  );
  const describing = (frames: readonly Frame[]): string[] =>
    frames
      .flatMap(mentionsIn)
      .filter(isGeneric)
      .flatMap(({ modifiers }) => modifiers.map(({ word }) => word));
  const textFrames = sentences.flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
  const rules = textFrames.filter(isGeneral);
  // "Except in an emergency" names a sort by a noun, if a step asks whether a thing is one.
  const ruled = new Set([
    ...describing(rules),
    ...rules
      .flatMap(mentionsIn)
      .map(({ word }) => word)
      .filter((word) => isOneCase(textFrames) && asked.has(word)),
  ]);
  return sentences.flatMap(
    ({
      tree,
      frames: {
        parts: [part],
      },
    }) => {
      const words = tree?.words ?? [];
      const colon = words.findIndex(({ text }) => text === ':');
      const kind = words.findIndex(({ lemma }) => NOUNS.of(lemma).includes('kind'));
      // With "and", it must be announced, or have three words.
      const isListed = (at: number): boolean =>
        (colon > 0 && at > colon) ||
        (isOneCase(textFrames) && ((kind > 0 && at > kind) || itemsAround(words, at).length > 2));
      const or = words.findIndex(({ lower }, at) => lower === 'or' || (lower === 'and' && isListed(at)));
      const isStated =
        part &&
        !isGeneral(part.frame) &&
        mainAtoms(part.frame).every(
          ({ modal, tense, at }) => (!modal || at.start > (words[or]?.span.start ?? 0)) && tense !== 'order',
        ) &&
        !hasSeveralLists(part.frame.text) &&
        !linksOf(part.frame).some(({ marker }) => marker === 'if' || marker === 'unless' || marker === 'when');
      const members = or > 0 && isStated ? itemsAround(words, or) : [];
      if (!members.some((word) => ruled.has(word))) return [];
      const used = new Set([...asked, ...describing(textFrames.filter((frame) => frame !== part?.frame))]);
      const isOfEach =
        DETERMINERS.at(words, 0, 'each') !== undefined ||
        kind > 0 ||
        (part ? mainAtoms(part.frame) : []).some((atom) => means(atom, 'classifying'));
      const isSorts = members.filter((word) => used.has(word)).length > (isOfEach && isOneCase(textFrames) ? 0 : 1);
      return part && isSorts ? [{ frame: part.frame, host: undefined, members }] : [];
    },
  );
}

/** "Dry or chilled, loaded or empty" is two choices, and no one list. */
export const hasSeveralLists = (text: string): boolean => / or [^,]+, (?!and )[^,]+ or /.test(text);
