// English has many ways to say one thing. Before a text is read for its logic, each is put in the way that the logic knows.

import type { Frame } from '../../english/frames/frame.js';
import type { Section, Sentence } from '../../english/layout/layout.js';
import { sentencesIn } from '../../english/layout/layout.js';
import { stateNamesIn } from '../setting/changes.js';
import { allowancesIn, withLateTest } from './allowances.js';
import { firmsIn, withoutAuthority } from './authorities.js';
import { checksIn, discoveriesIn, testsIn } from './checks.js';
import { contentsIn } from './contents.js';
import { deadlinesIn } from './deadlines.js';
import { delegationsIn, toldInPassingIn } from './delegations.js';
import { choicesIn, crewsIn, othersIn, withOneAndOther } from './groups.js';
import { phasesIn, withLengthInBrackets, withLengths } from './lengths.js';
import { accompanimentsIn, limitsIn, ordersIn, standardsIn, withCaptionedRule } from './limits.js';
import { membersIn, programsIn } from './members.js';
import { receiversIn, withMessages } from './messages.js';
import { withModes } from './modes.js';
import { boundDoersIn, objectsIn, portionsIn, spellingsIn, subjectsIn } from './objects.js';
import { occasionsIn } from './occasions.js';
import { optionsIn } from './options.js';
import { complementsIn, withoutOutcomes, withoutPossibilities } from './possibilities.js';
import { answersIn, shortAnswersIn, withHalfAnswers } from './questions.js';
import { readingsIn } from './readings.js';
import { withOtherCases, withRemainders } from './remainders.js';
import { awaitedThingsIn, confirmationsIn, repliesIn } from './replies.js';
import { resultsIn, talliesIn } from './results.js';
import { mapParts, mapSentences, type Rewrite, rewriteAll, toldIn } from './rewrite.js';
import { isRuling } from './ruling.js';
import { sortedSentence } from './sorted.js';
import { sortingsIn } from './sorts.js';
import { withThresholds } from './thresholds.js';
import { outcomesIn, timeoutsIn } from './timeouts.js';
import { topicsIn } from './topics.js';
import { attemptsIn, conveyancesIn, nominalsIn, ruledNominalsIn, toolsIn, undergoersIn, withOrder } from './voices.js';
import { votesIn } from './votes.js';

import { plainlyWorded, withStepsInTurn } from './wording.js';

type Stage = (sections: readonly Section[]) => readonly Section[];

function withSorts(sections: readonly Section[]): readonly Section[] {
  const told = toldIn(sections);
  const sortings = sortingsIn(
    sections.flatMap(({ elements }) => sentencesIn(elements)),
    stateNamesIn(told),
  );
  return sortings.length > 0 ? mapSentences(sections, (one) => sortedSentence(one, sortings)) : sections;
}

const by =
  (rewriteFor: (told: readonly Frame[]) => Rewrite): Stage =>
  (sections) =>
    rewriteAll(sections, rewriteFor(toldIn(sections)));

const each =
  (change: (sentence: Sentence) => Sentence): Stage =>
  (sections) =>
    mapSentences(sections, change);

const eachFrame = (frame: (one: Frame) => Frame): Stage => by(() => ({ frame }));

const through = (sections: readonly Section[], stages: readonly Stage[]): readonly Section[] =>
  stages.reduce((all, stage) => stage(all), sections);

/** These come first, since they show which sentences are rules. */
const OF_RULES: readonly Stage[] = [
  each(withCaptionedRule),
  eachFrame(withoutAuthority),
  by(toolsIn),
  eachFrame(withOrder),
  by(ruledNominalsIn),
  by(deadlinesIn),
  by(limitsIn),
  by(standardsIn),
  by(ordersIn),
  by(accompanimentsIn),
];

const OF_STEPS: readonly Stage[] = [
  withModes,
  eachFrame((one) => plainlyWorded(withLengths(one))),
  by(optionsIn),
  each(withRemainders),
  each(withStepsInTurn),
  by(answersIn),
  withHalfAnswers,
];

const OF_WAITS: readonly Stage[] = [
  by(allowancesIn),
  eachFrame(withLateTest),
  by(awaitedThingsIn),
  by(timeoutsIn),
  by(outcomesIn),
  by(repliesIn),
];

/** Only a rule needs to know that two phrases can mean one thing, or one fact. */
const OF_THINGS: readonly Stage[] = [
  each(withoutPossibilities),
  each((sentence) => mapParts(sentence, withoutOutcomes)),
  by(complementsIn),
  by(programsIn),
  by(spellingsIn),
  by(shortAnswersIn),
  by(choicesIn),
  by(undergoersIn),
  by(portionsIn),
  by(attemptsIn),
  by(conveyancesIn),
  by(objectsIn),
  by(nominalsIn),
  by(subjectsIn),
  by(boundDoersIn),
  by(talliesIn),
  by(votesIn),
  each(withOneAndOther),
  by(othersIn),
  by(membersIn),
  by(readingsIn),
  withThresholds,
];

const OF_FACTS: readonly Stage[] = [
  by(checksIn),
  by(delegationsIn),
  by(toldInPassingIn),
  by(discoveriesIn),
  by(testsIn),
  by(resultsIn),
  by(confirmationsIn),
  by(occasionsIn),
];

export function paraphrased(said: readonly Section[], isPerson: (noun: string) => boolean): readonly Section[] {
  const sections = through(said, OF_RULES);
  const told = toldIn(sections);
  const [isRuled, receivers] = [told.some(isRuling), receiversIn(told)];
  const ofMessages: Stage[] = [(all) => withMessages(all, receivers), by(votesIn)];
  const ofSorts = [by(contentsIn), by((frames) => topicsIn(frames, isPerson)), withSorts, each(withOtherCases)];
  return through(sections, [
    ...(isRuled
      ? [by(phasesIn), each(withLengthInBrackets), by(firmsIn), by((frames) => crewsIn(frames, isPerson))]
      : []),
    ...OF_STEPS,
    ...OF_WAITS,
    ...(receivers.size > 0 ? ofMessages : []),
    ...(isRuled ? [...OF_THINGS, ...OF_FACTS, ...ofSorts] : []),
  ]);
}
