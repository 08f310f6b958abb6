// "Under 5 kg, she posts it. Above that, she sends a van." The opening phrase is a test of the quantity that a rule compares.

import type { Comparison, Frame, Measure, Operator, Part, Wording } from '../../english/frames/frame.js';
import { framesIn, mainAtoms, mapMainAtoms, subjectOf } from '../../english/frames/walk.js';
import type { Section } from '../../english/layout/layout.js';
import { sentencesIn } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { COMPARATORS, OPEN_ENDS } from '../../english/lexicon/quantities.js';
import { measure } from '../../language/units.js';
import { isGeneral } from '../uses/rule-forms.js';
import { framesOfText, linkOf, mapSentences, wordingFrom } from './rewrite.js';

const dimensionOf = ({ bounds: [bound] }: Measure): string => measure({ value: 1, unit: bound?.unit ?? '' }).dimension;

const isOpening = ({ span }: Wording, frame: Frame): boolean =>
  mainAtoms(frame).every((atom) => span.end <= (subjectOf(atom)?.span.start ?? atom.at.start));

const operatorOf = (preposition: string): Operator | undefined =>
  COMPARATORS.of(preposition)[0] as Operator | undefined;

const without = (frame: Frame, words: Wording): Frame =>
  mapMainAtoms(frame, (atom) => ({
    ...atom,
    roles: atom.roles.filter(({ span }) => span.start !== words.span.start),
    remarks: atom.remarks.filter((one) => one.kind !== 'stray' || !isOpening(one, frame)),
  }));

function asTest(part: Part, compared: readonly Comparison[]): Part | undefined {
  const role = mainAtoms(part.frame)[0]?.roles.find(
    (one) => one.filler.kind === 'measure' && isOpening(one, part.frame),
  );
  if (role?.filler.kind !== 'measure') return undefined;
  const { filler } = role;
  const bounds = filler.bounds.map((one) => ({
    ...one,
    operator: one.operator === '=' ? (operatorOf(role.name) ?? '=') : one.operator,
  }));
  const like = compared.find(({ limit }) => limit.kind === 'measure' && dimensionOf(limit) === dimensionOf(filler));
  if (!like || bounds.some(({ operator, unit }) => operator === '=' || !unit)) return undefined;
  const test = {
    ...like,
    ...wordingFrom(role),
    at: role.span,
    limit: { ...filler, bounds },
    modal: undefined,
    negated: false,
    marks: [],
  };
  return { ...part, frame: linkOf('if', test, without(part.frame, role)) };
}

/** "Above that", "at that rate or higher" */
function asOtherwise(part: Part): Part | undefined {
  const [atom] = mainAtoms(part.frame);
  const opening = [...(atom?.roles ?? []), ...(atom?.remarks ?? [])].filter((one) => isOpening(one, part.frame));
  const words = wordsOf(opening.map(({ text }) => text).join(' '));
  const has = (test: (at: number) => unknown): boolean => words.some((_, at) => test(at));
  const isRest =
    has((at) => DETERMINERS.at(words, at, 'pointing')) &&
    has((at) => COMPARATORS.at(words, at) ?? OPEN_ENDS.at(words, at));
  return isRest && opening[0] ? { ...part, cues: ['otherwise'], frame: without(part.frame, opening[0]) } : undefined;
}

export function withThresholds(sections: readonly Section[]): readonly Section[] {
  const compared = framesOfText(sections)
    .filter(isGeneral)
    .flatMap(framesIn)
    .filter((one) => one.kind === 'comparison');
  const parts = sections.flatMap(({ elements }) => sentencesIn(elements)).flatMap(({ frames }) => frames.parts);
  const tests = parts.map((part) => (isGeneral(part.frame) ? undefined : asTest(part, compared)));
  const read = new Map(parts.map((part, i) => [part, tests[i] ?? (tests[i - 1] && asOtherwise(part)) ?? part]));
  return mapSentences(sections, (one) => ({
    ...one,
    frames: { ...one.frames, parts: one.frames.parts.map((part) => read.get(part) ?? part) },
  }));
}
