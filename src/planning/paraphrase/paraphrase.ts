// English has many ways to say one thing. Before a text is read for its logic, each is put in the way that the logic knows.

import type { Frame } from '../../english/frames/frame.js';
import type { Section, Sentence } from '../../english/layout/layout.js';
import { sentencesIn } from '../../english/layout/layout.js';
import { stateNamesIn } from '../setting/changes.js';
import { attemptsIn } from './attempts.js';
import { firmsIn, withoutAuthority } from './authorities.js';
import { checksIn, discoveriesIn, needsIn, spellsIn, testsIn } from './checks.js';
import { contentsIn } from './contents.js';
import { conversesIn } from './converses.js';
import { deadlinesIn } from './deadlines.js';
import { delegationsIn, toldInPassingIn } from './delegations.js';
import { laterDoersIn } from './doers.js';
import { driversIn } from './drivers.js';
import { choicesIn, crewsIn, othersIn, withOneAndOther } from './groups.js';
import { phasesIn, withLengthInBrackets, withLengths } from './lengths.js';
import { isLikelyRule } from './likely-rules.js';
import { accompanimentsIn, limitsIn, ordersIn, unmarkedRulesIn, withCaptionedRule } from './limits.js';
import { membersIn, programsIn } from './members.js';
import { receiversIn, withMessages } from './messages.js';
import { pairsIn, withModes } from './modes.js';
import { nominalsIn, ruledNominalsIn, withOrder } from './nominalisations.js';
import { occasionsIn } from './occasions.js';
import { optionsIn } from './options.js';
import { complementsIn, withoutOutcomes, withoutPossibilities } from './possibilities.js';
import { answersIn, shortAnswersIn, withHalfAnswers } from './questions.js';
import { withEitherCase, withOtherCases, withRemainders } from './remainders.js';
import { awaitedThingsIn, confirmationsIn, repliesIn } from './replies.js';
import { resultsIn, talliesIn } from './results.js';
import { framesOfText, mapParts, mapSentences, type Rewrite, rewriteAll } from './rewrite.js';
import {
  activitiesIn,
  describedPartsIn,
  echoedNamesIn,
  entriesIn,
  fullerNamesIn,
  fullerTestsIn,
  happeningsIn,
  loadsIn,
  withEarlyPronoun,
  withoutBelonging,
  withStateAsCondition,
} from './rule-phrases.js';
import {
  boundDoersIn,
  objectsIn,
  portionsIn,
  spellingsIn,
  statusesIn,
  subjectsIn,
  testedDoersIn,
  wholesIn,
  withMarkedThing,
} from './same-things.js';
import { withSortsNormalised } from './sort-mentions.js';
import { sortingsIn } from './sorts.js';
import { withThresholds } from './thresholds.js';
import { tiersIn } from './tiers.js';
import { allowancesIn, withLateTest } from './time-allowed.js';
import { outcomesIn, timeoutsIn } from './timeouts.js';
import { topicsIn } from './topics.js';
import { readingsIn } from './values-read.js';
import { conveyancesIn, intransitiveRulesIn, toolsIn } from './voices.js';
import { votesIn } from './votes.js';
import { plainlyWorded, withSequelOfHost, withStepsInTurn } from './wording.js';

type Stage = (sections: readonly Section[]) => readonly Section[];

function withSorts(sections: readonly Section[]): readonly Section[] {
  const textFrames = framesOfText(sections);
  const sortings = sortingsIn(
    sections.flatMap(({ elements }) => sentencesIn(elements)),
    stateNamesIn(textFrames),
  );
  return sortings.length > 0 ? mapSentences(sections, (one) => withSortsNormalised(one, sortings)) : sections;
}

const rewriting =
  (rewriteFor: (textFrames: readonly Frame[]) => Rewrite): Stage =>
  (sections) =>
    rewriteAll(sections, rewriteFor(framesOfText(sections)));

const eachSentence =
  (change: (sentence: Sentence) => Sentence): Stage =>
  (sections) =>
    mapSentences(sections, change);

const eachFrame = (frame: (one: Frame) => Frame): Stage => rewriting(() => ({ frame }));

/** A rewrite may put one frame in two sentences. Planning tells frames apart by identity, so each place gets its own. */
const unshared = rewriting(() => ({ frame: (one) => ({ ...one }), mention: (one) => ({ ...one }) }));

const through = (sections: readonly Section[], stages: readonly Stage[]): readonly Section[] =>
  stages.reduce((all, stage) => stage(all), sections);

/** These come first, since they show which sentences are rules. */
const OF_RULES: readonly Stage[] = [
  eachSentence(withCaptionedRule),
  eachFrame(withoutAuthority),
  rewriting(toolsIn),
  eachFrame(withOrder),
  rewriting(ruledNominalsIn),
  rewriting(deadlinesIn),
  rewriting(limitsIn),
  rewriting(unmarkedRulesIn),
  rewriting(ordersIn),
  rewriting(accompanimentsIn),
];

const OF_STEPS: readonly Stage[] = [
  withModes,
  eachFrame((one) => plainlyWorded(withLengths(one))),
  rewriting(() => ({ mention: withSequelOfHost })),
  rewriting(optionsIn),
  rewriting(tiersIn),
  rewriting(laterDoersIn),
  eachSentence(withRemainders),
  eachSentence(withStepsInTurn),
  rewriting(answersIn),
  withHalfAnswers,
];

const OF_WAITS: readonly Stage[] = [
  rewriting(allowancesIn),
  eachFrame(withLateTest),
  rewriting(awaitedThingsIn),
  rewriting(timeoutsIn),
  rewriting(outcomesIn),
  rewriting(repliesIn),
];

/** Only a rule needs to know that two phrases can mean one thing, or one fact. */
const OF_THINGS: readonly Stage[] = [
  eachSentence(withoutPossibilities),
  eachSentence((sentence) => mapParts(sentence, withoutOutcomes)),
  rewriting(complementsIn),
  eachFrame(withEarlyPronoun),
  eachFrame(withStateAsCondition),
  eachFrame(withoutBelonging),
  rewriting(fullerTestsIn),
  rewriting(fullerNamesIn),
  rewriting(echoedNamesIn),
  rewriting(statusesIn),
  rewriting(describedPartsIn),
  rewriting(activitiesIn),
  rewriting(happeningsIn),
  rewriting(entriesIn),
  rewriting(loadsIn),
  rewriting(programsIn),
  rewriting(spellingsIn),
  rewriting(shortAnswersIn),
  rewriting(choicesIn),
  rewriting(intransitiveRulesIn),
  rewriting(pairsIn),
  rewriting(conversesIn),
  rewriting(portionsIn),
  rewriting(wholesIn),
  rewriting(attemptsIn),
  rewriting(conveyancesIn),
  eachFrame(withMarkedThing),
  rewriting(objectsIn),
  rewriting(nominalsIn),
  rewriting(subjectsIn),
  rewriting(boundDoersIn),
  rewriting(testedDoersIn),
  rewriting(talliesIn),
  rewriting(votesIn),
  eachSentence(withOneAndOther),
  rewriting(othersIn),
  rewriting(membersIn),
  rewriting(readingsIn),
  withThresholds,
];

const OF_FACTS: readonly Stage[] = [
  rewriting(checksIn),
  rewriting(needsIn),
  rewriting(delegationsIn),
  rewriting(toldInPassingIn),
  rewriting(discoveriesIn),
  rewriting(spellsIn),
  rewriting(testsIn),
  rewriting(resultsIn),
  rewriting(confirmationsIn),
  rewriting(occasionsIn),
];

export function paraphrased(said: readonly Section[], isPerson: (noun: string) => boolean): readonly Section[] {
  const sections = through(said, OF_RULES);
  const textFrames = framesOfText(sections);
  const [isRuled, receivers] = [textFrames.some(isLikelyRule), receiversIn(textFrames)];
  const ofMessages: Stage[] = [(all) => withMessages(all, receivers), rewriting(votesIn)];
  const ofTopics = [rewriting(contentsIn), rewriting((frames) => topicsIn(frames, isPerson))];
  return through(sections, [
    ...(isRuled
      ? [
          rewriting(phasesIn),
          rewriting(driversIn),
          eachSentence(withLengthInBrackets),
          rewriting((frames) => firmsIn(frames, isPerson)),
          rewriting((frames) => crewsIn(frames, isPerson)),
        ]
      : []),
    ...OF_STEPS,
    ...OF_WAITS,
    ...(receivers.size > 0 ? ofMessages : []),
    ...(isRuled ? [...OF_THINGS, ...OF_FACTS, ...ofTopics] : []),
    unshared,
    ...(isRuled ? [withSorts] : []),
    eachSentence(withOtherCases),
    ...(isRuled ? [withEitherCase] : []),
  ]);
}
