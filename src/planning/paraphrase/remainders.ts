// The other case of a choice may stand in the same sentence, with no "otherwise" before it.

import type { Frame, Mention, Part } from '../../english/frames/frame.js';
import { membersOf, mentionAs } from '../../english/frames/walk.js';
import type { Section, Sentence } from '../../english/layout/layout.js';
import { sentencesIn } from '../../english/layout/layout.js';
import { CUES } from '../../english/lexicon/connectives.js';
import { participantsOf } from '../uses/claims.js';
import { junctionOf, mapSentences, withFiller, withoutDescription, wordingFrom } from './rewrite.js';

const isRest = ({ determiner, pronoun, modifiers }: Mention): boolean =>
  (determiner === 'all' || pronoun !== undefined) && modifiers.some(({ senses }) => senses.includes('other'));

function split(part: Part, operands: readonly Frame[], rest: Frame): Part[] {
  return [
    { ...part, frame: junctionOf('and', operands.slice(0, -1), part.frame) },
    { cues: ['otherwise'], opening: rest.span, frame: rest },
  ];
}

const operandsOf = ({ frame }: Part): readonly Frame[] => (frame.kind === 'and' ? frame.operands : []);

/** "She shelves the torn ones, and sends all other books back." */
function byRest(part: Part): Part[] {
  const [picked, last] = operandsOf(part).slice(-2);
  if (picked?.kind !== 'event' || picked.passive || last?.kind !== 'event') return [part];
  const some = participantsOf(picked).find(({ restrictions }) => restrictions.length > 0);
  const rest = participantsOf(last).find((one) => isRest(one) && one !== mentionAs(last, 'actor'));
  if (!some || !rest) return [part];
  return split(
    part,
    operandsOf(part),
    rest.pronoun ? withFiller(last, rest, { ...withoutDescription(some), ...wordingFrom(rest), at: rest.at }) : last,
  );
}

/** "It is refused if it is torn, and accepted otherwise." The grammar leaves that last word as a part with nothing in it. */
function byLastWord(parts: readonly Part[]): Part[] | undefined {
  const [told, word] = parts.slice(-2);
  const [picked, last] = told ? operandsOf(told).slice(-2) : [];
  const isTrailing =
    word?.frame.kind === 'blank' &&
    word.cues.includes('otherwise') &&
    picked?.kind === 'link' &&
    picked.marker === 'if';
  return isTrailing && told && last ? [...parts.slice(0, -2), ...split(told, operandsOf(told), last)] : undefined;
}

export function withOtherCases(sentence: Sentence): Sentence {
  const { frames } = sentence;
  return {
    ...sentence,
    frames: { ...frames, parts: (frames.closed && byLastWord(frames.parts)) || frames.parts.flatMap(byRest) },
  };
}

/** "For any other job, …" is "Otherwise, …". */
export function withRemainders(sentence: Sentence): Sentence {
  const parts = sentence.frames.parts.map((part): Part => {
    const { frame } = part;
    const [rest] =
      frame.kind === 'link' && frame.marker === 'for' && frame.subordinate.kind === 'nominal'
        ? membersOf(frame.subordinate.filler)
        : [];
    const isRest =
      rest?.modifiers.length === 1 &&
      rest.modifiers.some(({ senses }) => senses.includes('other') || senses.includes('comparative')) &&
      rest.restrictions.length === 0;
    return isRest && frame.kind === 'link' ? { ...part, cues: [...part.cues, 'otherwise'], frame: frame.main } : part;
  });
  return { ...sentence, frames: { ...sentence.frames, parts } };
}

const opensWithIf = (sentence: Sentence | undefined): boolean => {
  const [only, second] = sentence?.frames.parts ?? [];
  return only?.frame.kind === 'link' && only.frame.marker === 'if' && only.cues.length === 0 && !second;
};

/** "If A, … If B, … In either case, …" says that there is no third case, so B is whatever is not A. */
export function withEitherCase(sections: readonly Section[]): Section[] {
  const sentences = sections.flatMap(({ elements }) => sentencesIn(elements));
  const isSecondCase = (i: number): boolean =>
    [i - 1, i].every((at) => opensWithIf(sentences[at])) &&
    !opensWithIf(sentences[i - 2]) &&
    CUES.at(sentences[i + 1]?.tree?.words ?? [], 0, 'regardless') !== undefined;
  return mapSentences(sections, (sentence) => {
    const [part] = sentence.frames.parts;
    return part?.frame.kind === 'link' && isSecondCase(sentences.indexOf(sentence))
      ? {
          ...sentence,
          frames: { ...sentence.frames, parts: [{ ...part, cues: ['otherwise'], frame: part.frame.main }] },
        }
      : sentence;
  });
}
