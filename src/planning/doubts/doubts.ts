// A rule is only as good as its ties to the steps. Where the text may say more about a rule than the program holds, those
// words are marked on the rule as unread, and it gets no verdict.

import type { Atom, Wording } from '../../english/frames/frame.js';
import { allFrames, isAtom, mainAtoms, membersOf, mentionsOf } from '../../english/frames/walk.js';
import { type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import type { Call, Declaration } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { sentenceIndex } from '../../source/sentences.js';
import { contains, type Span } from '../../source/span.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';
import { withUnread } from '../statements.js';
import { participantsOf } from '../uses/claims.js';
import { type Checked, hasVerbOfRule, isChecked, isCounting } from './checked.js';
import { bearsOn, lossesIn } from './coverage.js';
import {
  garbledCommentary,
  lostAtomicSteps,
  lostLocks,
  lostStateNames,
  missedWords,
  namesEarlierSteps,
  passagesWithRuleWords,
  requirementsInTurn,
  saysRepeatedOrParallel,
  stepsOnUnknownCounters,
  unknownSums,
  unreadTurnsIn,
  untriggeredSteps,
} from './gaps.js';
import { looseFacts } from './loose-facts.js';
import { lostClauses, opaqueIn } from './lost-clauses.js';
import { droppedWords, nearMisses, summariseSteps } from './near-misses.js';

/** One is enough to withhold a verdict, and a long list helps nobody. */
const MOST_DOUBTS = 2;

function firstTexts(doubts: Iterable<{ readonly text: string }>): string[] {
  const texts: string[] = [];
  for (const { text } of doubts) if (text && texts.push(text) === MOST_DOUBTS) break;
  return texts;
}

/** A bare "if so" or "if not" counts as a fault of the grammar's, though the clause before it has made it whole. */
const isMended = ({ tree, frames }: Sentence): boolean =>
  (tree?.words ?? []).some(
    (word, at, words) => word.lower === 'if' && INTERACTION_WORDS.at(words, at + 1, 'so', 'not'),
  ) && allFrames(frames).every(({ kind, text }) => kind !== 'opaque' || INTERACTION_WORDS.of(text).includes('not'));

export function withDoubts(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  context: TextContext,
): Declaration[] {
  if (!declarations.some(isChecked)) return [...declarations];
  const summary = summariseSteps(declarations);
  const passages = sentences.map(({ passage }) => passage);
  const frames = sentences.flatMap((one) => allFrames(one.frames));
  const having = (...kinds: string[]): Atom[] =>
    [...context.uses].flatMap(([atom, { kind }]) => (kinds.includes(kind) ? [atom] : []));
  const [commentary, told, ruled] = [having('commentary'), having('step', 'commentary'), having('rule')];
  const options = new Set(frames.flatMap((one) => (one.kind === 'or' ? mainAtoms(one) : [])));
  // "…, except that the manager signs it instead" is a step of its own, and no condition.
  const exceptions = frames
    .flatMap((one) => (one.kind === 'link' && one.marker === 'except' ? mainAtoms(one.subordinate) : []))
    .filter((atom) => matchingSteps(atom, context.stepEvents, context).length > 0);
  const statements = statementsIn({ declarations });
  const loops = statements.filter(({ kind }) => kind === 'repeat' || kind === 'resume');
  const isModelled = (atom: Atom): boolean =>
    loops.some(({ span }) => contains(span, atom.at)) ||
    (summary.isConcurrent && atom.marks.includes('together') && !namesEarlierSteps(atom, sentences));
  const unmodelled = told.filter((atom) => saysRepeatedOrParallel(atom) && !isModelled(atom));
  const isGarbled = ({ span }: Call): boolean =>
    [sentences[sentenceIndex(passages, span)]].some((one) => one && one.frames.signals.faults >= 2 && !isMended(one));
  const wordsAt = (span: Span): string =>
    (frames.findLast((one) => isAtom(one) && contains(one.span, span)) ?? passages[sentenceIndex(passages, span)])
      ?.text ?? '';

  // These depend on the text alone, and are found once for all of its rules.
  const [turns, counters] = [unreadTurnsIn(declarations, context), stepsOnUnknownCounters(declarations)];
  const states = lostStateNames(declarations, sentences, context);
  const [locks, unread] = [
    [...lostLocks(context), ...lostAtomicSteps(context)],
    statements.flatMap(({ unread = [] }) => unread.map((text) => ({ text }))),
  ];
  // An unread "before it is signed" moves its step, and the program has it where the sentence stands.
  const untimed = unread.filter(({ text }) => MARKERS.at(wordsOf(text), 0, 'before', 'after', 'until'));
  const garbled = garbledCommentary(sentences, context);
  // "Sends it *to bottling*" and "*between checking and assigning*" may tell of a rule's step, or of when it comes.
  const placings = having('step')
    .flatMap(({ roles }) => roles)
    .filter(
      ({ senses, filler }) =>
        senses.length > 0 &&
        membersOf(filler).some(({ word, determiner }) => determiner === 'bare' && word.endsWith('ing')),
    );
  const reactive = declarations.some((one) => one.kind === 'whenever' && one.reaction) ? declarations : [];
  // "…, which makes it revoked" may be the very change that a rule on states is about.
  const sequels = frames.flatMap(mentionsOf).flatMap((one) => one.sequels);
  const notes = sequels.filter(({ text }) =>
    statements.some(({ annotations }) => annotations.some((note) => note.includes(text))),
  );
  const tried = opaqueIn(declarations);
  const inTurn = requirementsInTurn(declarations, context);
  const losses = lossesIn(declarations, sentences, context);
  const sections = new Map(
    [...groupBy(context.stepEvents, ({ section }) => [section])].map(([section, stepEvents]) => [
      stepEvents,
      lostClauses(tried, sentencesIn(section.elements), context),
    ]),
  );
  const lostBeside = (rule: Checked): Wording[] =>
    [...sections].flatMap(([stepEvents, lost]) =>
      !('event' in rule) || stepEvents.some(({ verb }) => verb === rule.event.name) ? lost : [],
    );

  /** The gravest first. Most searches go through the whole text, so each is made only if more doubts are wanted. */
  function* doubtsAbout(rule: Checked): Generator<{ readonly text: string }> {
    const counts = isCounting(rule);
    const places = [
      ...nearMisses(rule, summary, isGarbled, context),
      ...(counts || rule.kind === 'constraint' ? turns : []),
      ...(counts ? counters : []),
      ...looseFacts(rule, statements, context),
      ...untriggeredSteps(rule, reactive),
    ];
    for (const place of places.slice(0, MOST_DOUBTS)) yield { text: wordsAt(place) };
    yield* passagesWithRuleWords(rule, [...garbled, ...untimed, ...(rule.kind === 'constraint' ? notes : [])]);
    yield* droppedWords(rule, ruled.filter(({ span }) => contains(span, rule.span)).flatMap(participantsOf), context);
    yield* exceptions;
    yield* locks;
    if (rule.kind === 'constraint') yield* inTurn;
    for (const loss of losses) if (bearsOn(loss, rule, statements)) yield loss;
    yield* lostBeside(rule);
    yield* [...unread, ...placings].filter(({ text }) => hasVerbOfRule(rule, text));
    yield* missedWords(rule, commentary, options);
    yield* unknownSums(rule, declarations, told);
    if (rule.kind !== 'duty') yield* states;
    yield* unmodelled.filter((atom) => counts || atom.marks.includes('together'));
  }
  return declarations.map((one) => (isChecked(one) ? withUnread(one, firstTexts(doubtsAbout(one))) : one));
}
