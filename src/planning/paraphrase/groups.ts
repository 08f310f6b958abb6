// Phrases that pick from things which the text has named before: "either of those routes", "all three", "the other".

import type { Frame, Mention, Part, Role, RoleFiller } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, membersOf, mentionAs, mentionsIn, roleOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { uniqueBy } from '../../source/collections.js';
import { isActivity } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { withoutDescription, wordingFrom } from './rewrite.js';
import { isNounless } from './votes.js';

const keyOf = ({ modifiers, suffix }: Mention): string => [...modifiers.map(({ word }) => word), ...suffix].join();

/** The single things of a plural's noun. Each takes a place of its own inside the phrase, since a phrase is known by its place. */
export function singlesOf(plural: Mention, mentions: readonly Mention[]): Mention[] {
  const singles = mentions.filter((one) => one.noun === plural.noun && !one.plural && keyOf(one) !== '');
  return uniqueBy(singles, keyOf).map((one, i) => ({
    ...withoutDescription(one),
    span: plural.span,
    at: { start: plural.at.start + i, end: plural.at.end },
  }));
}

/** "She sends it to either of those rooms" is a choice between the two that have been named. */
export function choicesIn(textFrames: readonly Frame[]): Rewrite {
  const mentions = textFrames.flatMap(mentionsIn);
  const steps = new Set(
    rulesAndStory(textFrames)[1]
      .flatMap(mainAtoms)
      .map(({ at }) => at.start),
  );
  const spelledOut = (role: Role): Role => {
    const { filler } = role;
    if (filler.kind !== 'mention' || filler.determiner !== 'any' || !filler.partitive || filler.pronoun) return role;
    const members = singlesOf(
      filler,
      mentions.filter(({ at }) => at.start < filler.span.start),
    );
    return members.length === 2
      ? { ...role, filler: { ...wordingFrom(filler), kind: 'coordination', conjunction: 'or', members } }
      : role;
  };
  return {
    frame: (frame) =>
      isActivity(frame) && steps.has(frame.at.start) ? { ...frame, roles: frame.roles.map(spelledOut) } : frame,
  };
}

const isOneOfThem = ({ partitive, count, pronoun, plural }: Mention): boolean =>
  !pronoun && (partitive === true || plural) && count?.[0]?.value === 1;

const isTheOther = ({ senses, modifiers, determiner, plural }: Mention): boolean =>
  senses.includes('rival') && modifiers.length === 0 && determiner === 'definite' && !plural;

/** In "One of the engineers drafts it. The other checks it", the other is an engineer too. */
export function othersIn(textFrames: readonly Frame[]): Rewrite {
  const doers = textFrames.flatMap(mainAtoms).flatMap((atom) => mentionAs(atom, 'actor') ?? []);
  const places = new Set(doers.filter(isTheOther).map(({ at }) => at.start));
  return {
    mention(mention) {
      const first =
        places.has(mention.at.start) && doers.findLast((one) => isOneOfThem(one) && one.at.start < mention.at.start);
      return first
        ? { ...mention, noun: first.noun, word: first.noun, senses: first.senses, determiner: 'another' }
        : mention;
    },
  };
}

/** "One installs it, and the other warms the cache" tells of two, each of whom may be an arm of what was announced. */
export function withOneAndOther(sentence: Sentence): Sentence {
  const parts = sentence.frames.parts.flatMap((part): Part[] => {
    const [one, other, third] = part.frame.kind === 'and' ? part.frame.operands : [];
    const isBy = (frame: Frame, test: (doer: Mention) => boolean): boolean =>
      mainAtoms(frame).some((atom) => membersOf(roleOf(atom, 'actor')?.filler).some(test));
    return one && other && !third && isBy(one, isOneOfThem) && isBy(other, isTheOther)
      ? [
          { ...part, frame: one },
          { cues: [], opening: other.span, frame: other },
        ]
      : [part];
  });
  return { ...sentence, frames: { ...sentence.frames, parts } };
}

/** "A fitter, a welder and a painter", who are from then on only "all three" or "each of them", are three of one role. */
export function crewsIn(textFrames: readonly Frame[], isPerson: (noun: string) => boolean): Rewrite {
  const mentions = textFrames.flatMap(mentionsIn);
  const isCrew = (filler: RoleFiller): boolean => {
    const members = membersOf(filler);
    const isCounted = (one: Mention): boolean =>
      (isNounless(one) || one.pronoun === 'they') && (one.total ?? one.count?.[0]?.value) === members.length;
    const isNamedOnce = ({ noun, at, plural }: Mention): boolean =>
      !plural && isPerson(noun) && mentions.every((one) => one.noun !== noun || one.at.start === at.start);
    return (
      filler.kind === 'coordination' &&
      filler.conjunction === 'and' &&
      members.every(isNamedOnce) &&
      mentions.some(isCounted)
    );
  };
  const asCrew = (role: Role): Role => {
    const members = membersOf(role.filler);
    if (!members[0] || !isCrew(role.filler)) return role;
    const words = { word: 'members', noun: 'member', senses: [], modifiers: [], suffix: [], plural: true };
    const count = [{ operator: '=', value: members.length } as const];
    return { ...role, filler: { ...withoutDescription(members[0]), ...wordingFrom(role.filler), ...words, count } };
  };
  return { frame: (frame) => (isAtom(frame) ? { ...frame, roles: frame.roles.map(asCrew) } : frame) };
}
