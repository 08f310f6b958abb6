// "She checks that it has not expired. If it fails this check, …" asks whether what was checked is so.

import type { Atom, Content, Frame } from '../../english/frames/frame.js';
import { isAtom, linksOf, mainAtoms, mentionsOf } from '../../english/frames/walk.js';
import { DEALING_NOUNS, DEALING_WORDS } from '../../english/lexicon/dealings.js';
import { scaleOf } from '../../english/lexicon/senses.js';
import { contains } from '../../source/span.js';
import { means } from '../uses/claims.js';
import { junctionOf, type Rewrite } from './rewrite.js';

const isAboutCheck = (atom: Atom): boolean =>
  (means(atom, 'passing', 'failing') ||
    (atom.kind === 'state' && scaleOf(atom.predicate)?.words.includes('passed') === true)) &&
  mentionsOf(atom).some(({ noun }) => DEALING_NOUNS.of(noun).includes('check'));

const hasPassed = (atom: Atom): boolean =>
  (atom.kind === 'state' ? scaleOf(atom.predicate)?.holds === true : means(atom, 'passing')) !== atom.negated;

function denied(frame: Frame): Frame | undefined {
  if (isAtom(frame)) return { ...frame, negated: !frame.negated };
  const operands = 'operands' in frame ? frame.operands.flatMap((one) => denied(one) ?? []) : [];
  return 'operands' in frame && operands.length === frame.operands.length
    ? junctionOf(frame.kind === 'and' ? 'or' : 'and', operands, frame)
    : undefined;
}

const isYesOrNo = (content: Content | undefined): content is Content =>
  content?.kind === 'that' || (content?.kind === 'whether' && content.frame.kind !== 'or');

export function checksIn(told: readonly Frame[]): Rewrite {
  const checks = told
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'asking', 'ensuring') && isYesOrNo(atom.content) ? [atom.content.frame] : []));
  const tests = new Set(
    told
      .flatMap(linksOf)
      .flatMap(({ subordinate }) => mainAtoms(subordinate))
      .filter(isAboutCheck)
      .map(({ at }) => at.start),
  );
  return {
    frame(frame) {
      if (!isAtom(frame) || !tests.has(frame.at.start)) return frame;
      const earlier = checks.filter(({ span }) => span.end < frame.span.start);
      // "If either check fails" is about them all.
      const isOfAll = mentionsOf(frame).some(({ plural, determiner }) => plural || determiner === 'any');
      const checked = junctionOf('and', isOfAll ? earlier : earlier.slice(-1), frame);
      return (earlier.length > 0 && (hasPassed(frame) ? checked : denied(checked))) || frame;
    },
  };
}

/** "She checks whether it is late. She refuses it *if so*, and grants it *if not*." */
export function answersIn(told: readonly Frame[]): Rewrite {
  const questions = told
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'asking') && isYesOrNo(atom.content) ? [atom.content.frame] : []));
  return {
    frame(frame) {
      if (frame.kind !== 'link' || frame.marker !== 'if' || frame.subordinate.kind !== 'opaque') return frame;
      const [answer] = DEALING_WORDS.of(frame.subordinate.text.toLowerCase()).filter(
        (one) => one === 'so' || one === 'not',
      );
      const question = questions.findLast(({ span }) => span.end <= frame.subordinate.span.start);
      const near = told.filter(({ span }) => span.start <= frame.span.start).slice(-2);
      return answer && question && near.some(({ span }) => contains(span, question.span))
        ? {
            ...frame,
            marker: answer === 'so' ? 'if' : 'unless',
            subordinate: { ...question, span: frame.subordinate.span },
          }
        : frame;
    },
  };
}
