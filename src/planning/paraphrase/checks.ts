import type { Atom, ContentClause, Event, Frame } from '../../english/frames/frame.js';
import { framesIn, isAtom, linksOf, mainAtoms, mentionAs, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { contains } from '../../source/span.js';
import { means } from '../uses/claims.js';
import { junctionOf, type Rewrite, stateFrame } from './rewrite.js';

const isAboutCheck = (atom: Atom): boolean =>
  (means(atom, 'passing', 'failing') ||
    (atom.kind === 'state' && scaleOf(atom.predicate)?.words.includes('passed') === true)) &&
  mentionsOf(atom).some(({ noun }) => INTERACTION_NOUNS.of(noun).includes('check'));

const hasPassed = (atom: Atom): boolean =>
  (atom.kind === 'state' ? scaleOf(atom.predicate)?.holds === true : means(atom, 'passing')) !== atom.negated;

function denied(frame: Frame): Frame | undefined {
  if (isAtom(frame)) return { ...frame, negated: !frame.negated };
  const operands = 'operands' in frame ? frame.operands.flatMap((one) => denied(one) ?? []) : [];
  return 'operands' in frame && operands.length === frame.operands.length
    ? junctionOf(frame.kind === 'and' ? 'or' : 'and', operands, frame)
    : undefined;
}

const isYesOrNo = (content: ContentClause | undefined): content is ContentClause =>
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
      const [answer] = INTERACTION_WORDS.of(frame.subordinate.text.toLowerCase()).filter(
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

/** "If it fails" and "has passed the brake test" are about one test, where the text has no other. */
export function testsIn(told: readonly Frame[]): Rewrite {
  const outcomes = told
    .flatMap(framesIn)
    .filter(
      (one): one is Event =>
        one.kind === 'event' &&
        !one.passive &&
        means(one, 'passing', 'failing') &&
        one.roles.every(({ name }) => name === 'actor' || name === 'object'),
    );
  const tests = new Set(outcomes.map((one) => mentionAs(one, 'object')?.noun));
  const places = new Set(tests.size === 2 && tests.has(undefined) ? outcomes.map(({ at }) => at.start) : []);
  return {
    frame: (frame) =>
      frame.kind === 'event' && places.has(frame.at.start)
        ? { ...frame, roles: frame.roles.filter(({ name }) => name !== 'object') }
        : frame,
  };
}

/** "If she finds damage" and "if there is no damage" ask one thing. */
export function discoveriesIn(told: readonly Frame[]): Rewrite {
  const tests = told.flatMap(linksOf).flatMap(({ subordinate }) => mainAtoms(subordinate));
  const existing = new Set(
    tests.flatMap((one) => (one.kind === 'state' && !one.predicate && !one.value && subjectOf(one)?.noun) || []),
  );
  const places = new Set(tests.map(({ at }) => at.start));
  return {
    frame(frame) {
      const found =
        frame.kind === 'event' &&
        means(frame, 'finding') &&
        places.has(frame.at.start) &&
        !frame.result &&
        !frame.content
          ? mentionAs(frame, 'object')
          : undefined;
      return found && isAtom(frame) && existing.has(found.noun)
        ? { ...stateFrame(found, '', frame), negated: frame.negated }
        : frame;
    },
  };
}
