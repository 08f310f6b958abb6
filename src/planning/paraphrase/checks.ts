// A condition that refers to an earlier check. After "checks that it is valid", "if the check fails" is "if it is not
// valid".

import type { Atom, ContentClause, Event, Frame } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  subjectOf,
  testedAtoms,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { isDenied, isOutcome, means } from '../uses/claims.js';
import { rulesAndStory } from './likely-rules.js';
import { junctionOf, type Rewrite, stateFrame } from './rewrite.js';
import { lastWordOf } from './sorts.js';

const isAboutCheck = (atom: Atom): boolean =>
  (means(atom, 'passing', 'failing') ||
    (atom.kind === 'state' && scaleOf(atom.predicate)?.words.includes('passed') === true)) &&
  mentionsOf(atom).some(
    ({ noun, suffix }) => INTERACTION_NOUNS.of(noun).includes('check') || (noun === 'step' && suffix.length > 0),
  );

/** "If she cannot confirm this" */
const isAboutConfirming = (atom: Atom): boolean =>
  means(atom, 'asking', 'ensuring') &&
  atom.modal === 'can' &&
  !atom.content &&
  mentionAs(atom, 'object')?.pronoun === 'this';

const hasPassed = (atom: Atom): boolean =>
  (atom.kind === 'state' ? scaleOf(atom.predicate)?.holds === true : !means(atom, 'failing')) !== atom.negated;

function denied(frame: Frame): Frame | undefined {
  if (isAtom(frame)) return { ...frame, negated: !frame.negated };
  const operands = 'operands' in frame ? frame.operands.flatMap((one) => denied(one) ?? []) : [];
  return 'operands' in frame && operands.length === frame.operands.length
    ? junctionOf(frame.kind === 'and' ? 'or' : 'and', operands, frame)
    : undefined;
}

export const isYesOrNo = (content: ContentClause | undefined): content is ContentClause =>
  content?.kind === 'that' || (content?.kind === 'whether' && content.frame.kind !== 'or');

export function checksIn(textFrames: readonly Frame[]): Rewrite {
  const checks = textFrames
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'asking', 'ensuring') && isYesOrNo(atom.content) ? [atom.content.frame] : []));
  const tests = new Set(
    testedAtoms(textFrames)
      // "If the check fails, … If it succeeds, …"
      .filter(
        (atom, i, all) =>
          isAboutCheck(atom) ||
          isAboutConfirming(atom) ||
          (isOutcome(atom) && subjectOf(atom)?.pronoun === 'it' && all.slice(0, i).slice(-1).some(isAboutCheck)),
      )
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

/** "If it fails" and "has passed the brake test" are about one test, where the text has no other. */
export function testsIn(textFrames: readonly Frame[]): Rewrite {
  const outcomes = textFrames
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
export function discoveriesIn(textFrames: readonly Frame[]): Rewrite {
  const tests = testedAtoms(textFrames);
  const existing = new Set(
    tests.flatMap((one) => (one.kind === 'state' && !one.predicate && !one.value && subjectOf(one)?.noun) || []),
  );
  const said = new Set(
    tests.map((one) => `${one.kind === 'state' ? one.predicate : lastWordOf(one)} ${subjectOf(one)?.noun}`),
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
      // "If she finds a cracked tile" asks whether a tile is cracked.
      const [word, second] = found?.modifiers ?? [];
      if (found && word && !second && isAtom(frame) && said.has(`${word.word} ${found.noun}`))
        return { ...stateFrame({ ...found, modifiers: [] }, word.word, frame), negated: frame.negated };
      return found && isAtom(frame) && existing.has(found.noun)
        ? { ...stateFrame(found, '', frame), negated: frame.negated }
        : frame;
    },
  };
}

/** "If no approval was needed" is the other case of the test that called for one. */
export function needsIn(textFrames: readonly Frame[]): Rewrite {
  const links = rulesAndStory(textFrames)[1]
    .flatMap(linksOf)
    .filter(({ marker }) => marker === 'if');
  const tests = new Set(links.flatMap(({ subordinate }) => mainAtoms(subordinate)).map(({ at }) => at.start));
  return {
    frame(frame) {
      const isOfNeed =
        frame.kind === 'event' &&
        tests.has(frame.at.start) &&
        means(frame, 'needing') &&
        frame.passive &&
        frame.roles.length === 1;
      const call = links.findLast(
        ({ span, subordinate }) => span.end < frame.span.start && subordinate.kind === 'comparison',
      )?.subordinate;
      return isOfNeed && call?.kind === 'comparison'
        ? { ...call, span: frame.span, negated: call.negated !== isDenied(frame) }
        : frame;
    },
  };
}

/** "If there is a freeze" asks whether one is going on, where another sentence says "during a freeze". */
export function spellsIn(textFrames: readonly Frame[]): Rewrite {
  const links = textFrames.flatMap(linksOf);
  const spells = new Set(
    links
      .flatMap(({ marker, subordinate }) =>
        marker === 'while' && subordinate.kind === 'nominal' ? membersOf(subordinate.filler) : [],
      )
      .map(({ noun }) => noun),
  );
  const tests = new Set(testedAtoms(textFrames).map(({ at }) => at.start));
  return {
    frame: (frame) =>
      frame.kind === 'state' &&
      tests.has(frame.at.start) &&
      !frame.predicate &&
      !frame.value &&
      spells.has(subjectOf(frame)?.noun ?? '')
        ? { ...frame, predicate: 'running' }
        : frame,
  };
}
