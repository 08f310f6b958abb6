// The propositions that noun phrases stand for, named by their own words.
import type { Mention, RoleFiller } from '../../english/frames/frame.js';
import { isAtom, membersOf } from '../../english/frames/walk.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { DETERMINERS, GRAMMAR, MODAL_ADJECTIVES, MODALS } from '../../english/lexicon/function-words.js';
import { PROPOSITIONS } from '../../english/lexicon/temporal.js';
import type { ClassOf } from '../../english/lexicon/word-classes.js';
import { and, not, or } from '../formula.js';
import { isLetter } from '../trace.js';
import { claim, type Meaning } from './claim.js';
import type { FramedSentence, Range } from './framed.js';
import { adverbialsIn, unread } from './reading.js';
import type { Word } from './word.js';

export const isIn = (name: ClassOf<typeof PROPOSITIONS>, phrase: string): boolean =>
  PROPOSITIONS.of(phrase).includes(name);

export const isInside = (at: number, { start, end }: Range): boolean => start <= at && at < end;

/** The words that can be part of a proposition's name: no article or helping verb. A word of logic there was not read. */
export function nameIn({ words }: FramedSentence, range: Range, except: readonly Range[] = []): string[] {
  const name: string[] = [];
  for (let at = range.start; at < range.end; at++) {
    const { shown, adverbial, isLetter } = words[at] as Word;
    if (!shown || adverbial || except.some((one) => isInside(at, one))) continue;
    const helper = isLetter
      ? undefined
      : (MODALS.at(words, at, 'must', 'shall', 'will', 'need', 'should', 'may', 'can', 'would') ??
        MODAL_ADJECTIVES.at(words, at, 'need', 'will') ??
        GRAMMAR.at(words, at, 'be', 'do', 'get', 'there') ??
        PROPOSITIONS.at(words, at, 'holds', 'lasting', 'becoming') ??
        DETERMINERS.at(words, at, 'definite', 'indefinite', 'each', 'all', 'any', 'no'));
    const isHelping = GRAMMAR.at(words, at, 'have') && (GRAMMAR.at(words, at + 1, 'to') ?? name.length === 0);
    if (isHelping) at += Number(GRAMMAR.at(words, at + 1, 'to') !== undefined);
    else if (helper) at = helper.end - 1;
    else if (shown.split(' ').some((one) => isIn('stray', one) || MARKERS.of(one).length > 0)) unread();
    else name.push(shown);
  }
  return name;
}

/** A mention with what hangs on it, but for its relative clauses. */
export function extentOf(sentence: FramedSentence, filler: RoleFiller): Range {
  const parts =
    filler.kind === 'coordination'
      ? filler.members
      : filler.kind === 'mention'
        ? filler.attachments.map((role) => role.filler)
        : [];
  const own = sentence.rangeOf(filler.span);
  return { start: own.start, end: Math.max(own.end, ...parts.map((part) => extentOf(sentence, part).end)) };
}

export function wholeOf(sentence: FramedSentence, filler: RoleFiller): Range {
  const { start, end } = extentOf(sentence, filler);
  const clauses = membersOf(filler).flatMap(({ restrictions }) =>
    restrictions.map(({ span }) => sentence.rangeOf(span).end),
  );
  const opens = GRAMMAR.at(sentence.words, start - 1, 'either', 'neither') ? 1 : 0;
  return { start: start - opens, end: Math.max(end, ...clauses) };
}

const GENERAL = ['each', 'all', 'any', 'indefinite', 'no'];

/** "Every accepted order" and "every order that is accepted" are about an order that is accepted. */
export function nounOf(sentence: FramedSentence, mention: Mention): { noun: string; states: string[] } {
  const participles = GENERAL.includes(mention.determiner)
    ? mention.modifiers.filter(({ kind }) => kind === 'participle')
    : [];
  const ranges = participles.map(({ span }) => sentence.rangeOf(span));
  const extent = extentOf(sentence, mention);
  const opener = GRAMMAR.at(sentence.words, extent.start, 'either', 'neither');
  const name = nameIn(sentence, { ...extent, start: opener?.end ?? extent.start }, ranges);
  const clauses = mention.restrictions.map((frame) => {
    const range = sentence.rangeOf(frame.span);
    if (!isAtom(frame) || adverbialsIn(sentence, range).length > 0) unread();
    return nameIn(sentence, { ...range, start: sentence.rangeOf(frame.at).start }).join(' ');
  });
  // "The input a" is just `a`.
  const isSignal = name.length === 2 && isIn('signal', name[0]?.replace(/s$/, '') ?? '');
  const noun = (isSignal ? name.slice(1) : name).join(' ') || unread();
  return { noun, states: [...participles.map(({ word }) => word), ...clauses] };
}

export function predication(noun: string, said: string): Meaning {
  if (said === '' || isIn('affirming', said) || (isLetter(noun) && isIn('high', said))) return claim(noun);
  return isIn('denying', said) || (isLetter(noun) && isIn('low', said)) ? not(claim(noun)) : claim(noun, said);
}

/** That a thing is there, in the states that narrow it. */
export function presence(sentence: FramedSentence, mention: Mention): Meaning {
  const { noun, states } = nounOf(sentence, mention);
  return states.length > 0 ? and(...states.map((state) => claim(noun, state))) : claim(noun);
}

/** "a", "a and b", "neither a nor b", "exactly one of a, b and c": each member is read alone. */
export function coordinated(sentence: FramedSentence, filler: RoleFiller, read: (member: Mention) => Meaning): Meaning {
  const list = filler.kind === 'mention' && filler.pronoun === 'they' ? (sentence.topic ?? filler) : filler;
  const members = membersOf(list).map(read);
  const choice = sentence.words[sentence.rangeOf(filler.span).start - 1]?.choice;
  const conjunction = list.kind === 'coordination' ? list.conjunction : 'and';
  if (members.length === 0 || (choice && members.length < 2)) unread();
  const atMostOne = and(...members.flatMap((a, i) => members.slice(i + 1).map((b) => not(and(a, b)))));
  if (choice === 'at-most-one') return atMostOne;
  if (choice === 'one') return and(or(...members), atMostOne);
  if (choice === 'none' || conjunction === 'nor') return and(...members.map(not));
  return choice === 'some' || conjunction === 'or' ? or(...members) : and(...members);
}

export const proposition = (sentence: FramedSentence, filler: RoleFiller): Meaning =>
  coordinated(sentence, filler, (member) => presence(sentence, member));
