// A step asks a question, and the conditions after it answer in few words: "if so", "if it matches", "if there is one".

import type { Atom, Frame, Part } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  roleFor,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Section } from '../../english/layout/layout.js';
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { NUMBERS } from '../../english/lexicon/quantities.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { contains } from '../../source/span.js';
import { means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { isYesOrNo } from './checks.js';
import type { Rewrite } from './rewrite.js';
import { framesOfText, junctionOf, mapSentences, stateFrame, withFiller, wordingFrom } from './rewrite.js';

const questionsIn = (textFrames: readonly Frame[]): Frame[] =>
  textFrames
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'asking') && isYesOrNo(atom.content) ? [atom.content.frame] : []));

/** "She checks whether it is late. She refuses it *if so*, and grants it *if not*." */
export function answersIn(textFrames: readonly Frame[]): Rewrite {
  const questions = questionsIn(textFrames);
  return {
    frame(frame) {
      if (frame.kind !== 'link' || frame.marker !== 'if' || frame.subordinate.kind !== 'opaque') return frame;
      const [answer] = INTERACTION_WORDS.of(frame.subordinate.text.toLowerCase()).filter(
        (one) => one === 'so' || one === 'not',
      );
      if (!answer) return frame;
      const question = questions.findLast(({ span }) => span.end <= frame.subordinate.span.start);
      const near = textFrames.filter(({ span }) => span.start <= frame.span.start).slice(-2);
      return question && near.some(({ span }) => contains(span, question.span))
        ? {
            ...frame,
            marker: answer === 'so' ? 'if' : 'unless',
            subordinate: { ...question, span: frame.subordinate.span },
          }
        : frame;
    },
  };
}

/** "If it has, or if the day is dry, …" is one condition, of which the question is half. */
export function withHalfAnswers(sections: readonly Section[]): readonly Section[] {
  const questions = questionsIn(framesOfText(sections));
  const whole = (part: Part): Part => {
    const { cues, frame, opening } = part;
    const isHalf = cues.includes('in-that-case') && cues.includes('alternatively');
    const question = isHalf ? questions.findLast(({ span }) => span.end <= frame.span.start) : undefined;
    if (!question || frame.kind !== 'link' || frame.marker !== 'if') return part;
    const subordinate = junctionOf('or', [{ ...question, span: opening }, frame.subordinate], frame.subordinate);
    return { ...part, cues: [], frame: { ...frame, subordinate } };
  };
  return mapSentences(sections, (one) => ({ ...one, frames: { ...one.frames, parts: one.frames.parts.map(whole) } }));
}

const headOf = (atom: Atom): string =>
  atom.kind === 'event' ? atom.verb : atom.kind === 'state' && !atom.value ? atom.predicate : '';

/** "If it matches", after "check whether the code matches the label". */
function shortened(test: Atom, question: Frame | undefined): Frame | undefined {
  const isBare =
    test.roles.length === 1 &&
    (subjectOf(test)?.pronoun === 'it' || NUMBERS.of(subjectRole(test)?.filler.text ?? '')[0] === '1') &&
    !subjectOf(test)?.antecedent;
  return isBare && question && isAtom(question) && headOf(test) !== '' && headOf(test) === headOf(question)
    ? { ...question, span: test.span, negated: test.negated }
    : undefined;
}

/** "Who has both", after "asks whether he has a pass and whether he has a badge". */
function withAskedThings(test: Atom, question: Frame | undefined): Frame | undefined {
  const object = means(test, 'having') ? mentionAs(test, 'object') : undefined;
  const word = object && DETERMINERS.of(object.text.toLowerCase()).find((one) => one === 'both' || one === 'any');
  const members = (question ? mainAtoms(question) : []).flatMap((one) =>
    means(one, 'having') ? membersOf(roleOf(one, 'object')?.filler) : [],
  );
  return object && word && members.length === 2
    ? withFiller(test, object, {
        ...wordingFrom(object),
        kind: 'coordination',
        conjunction: word === 'both' ? 'and' : 'or',
        members,
      })
    : undefined;
}

/** "If the answer is yes" */
function asAnswer(test: Atom, question: Frame | undefined): Frame | undefined {
  const isReply = test.kind === 'state' && INTERACTION_NOUNS.of(subjectOf(test)?.noun ?? '').includes('reply');
  const [said] = isReply
    ? INTERACTION_WORDS.of(test.text.toLowerCase().split(' ').at(-1) ?? '').filter(
        (one) => one === 'yes' || one === 'no',
      )
    : [];
  return said && question && isAtom(question)
    ? { ...question, span: test.span, negated: question.negated !== (said === 'no') }
    : undefined;
}

/** "If there is one" and "those who have one", after "looks for a permit". */
function withSought(test: Atom, steps: readonly Atom[]): Frame | undefined {
  const isThere = test.kind === 'state' && !test.predicate && !test.value;
  const one = isThere ? subjectRole(test)?.filler : means(test, 'having') ? roleOf(test, 'object')?.filler : undefined;
  const last = one && NUMBERS.of(one.text)[0] === '1' && steps.findLast(({ span }) => span.end <= test.span.start);
  const sought = last && mentionAs(last, 'for');
  return one && sought ? withFiller(test, one, sought) : undefined;
}

/** "If it finds any", after "checks the account for debts", asks whether the account has them. */
function withFound(test: Atom, steps: readonly Atom[]): Frame | undefined {
  const found = means(test, 'finding') ? roleOf(test, 'object')?.filler.text.toLowerCase() : undefined;
  const isElided = found !== undefined && (NUMBERS.of(found)[0] === '1' || DETERMINERS.of(found).includes('any'));
  const last = isElided ? steps.findLast(({ span }) => span.end <= test.span.start) : undefined;
  const [holder, sought] = last ? [mentionAs(last, 'object'), mentionAs(last, 'for')] : [];
  if (test.kind !== 'event' || !sought) return undefined;
  return holder
    ? { ...test, verb: 'have', senses: VERBS.of('have'), roles: [roleFor('actor', holder), roleFor('object', sought)] }
    : { ...stateFrame(sought, '', test), negated: test.negated };
}

export function shortAnswersIn(textFrames: readonly Frame[]): Rewrite {
  const [questions, steps] = [questionsIn(textFrames), textFrames.flatMap(mainAtoms)];
  const asserted = new Set(
    [...steps, ...questions.flatMap(mainAtoms), ...textFrames.filter(isGeneral).flatMap(framesIn).filter(isAtom)].map(
      ({ at }) => at.start,
    ),
  );
  return {
    frame(frame) {
      if (!isAtom(frame) || asserted.has(frame.at.start)) return frame;
      const question = questions.findLast(({ span }) => span.end <= frame.span.start);
      return (
        asAnswer(frame, question) ??
        shortened(frame, question) ??
        withAskedThings(frame, question) ??
        withSought(frame, steps) ??
        withFound(frame, steps) ??
        frame
      );
    },
  };
}
