// English has many ways to say one thing. Before a text is read for its logic, each is put in the way that the logic knows.

import type { Frame } from '../../english/frames/frame.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { stateNamesIn } from '../setting/changes.js';
import { isGeneral } from '../uses/rule-forms.js';
import { checksIn } from './checks.js';
import { errandsIn } from './errands.js';
import { withModes } from './modes.js';
import { occasionsIn } from './occasions.js';
import { readingsIn } from './readings.js';
import { confirmationsIn, repliesIn } from './replies.js';
import { mapSentences, type Rewrite, rewriteAll } from './rewrite.js';
import { sortedSentence } from './sorted.js';
import { sortingsIn } from './sorts.js';
import { outcomesIn, timeoutsIn } from './timeouts.js';
import { topicsIn, withRemainders } from './topics.js';
import { votesIn } from './votes.js';
import { plainlyWorded, withStepsInTurn } from './wording.js';

/** The frame of each part of each sentence. */
export const toldIn = (sections: readonly Section[]): Frame[] =>
  sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));

type Stage = (sections: readonly Section[]) => readonly Section[];

function withSorts(sections: readonly Section[]): readonly Section[] {
  const told = toldIn(sections);
  const sortings = sortingsIn(told, stateNamesIn(told));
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

export function paraphrased(sections: readonly Section[], isPerson: (noun: string) => boolean): readonly Section[] {
  const always = [
    withModes,
    by(() => ({ frame: plainlyWorded })),
    each(withRemainders),
    each(withStepsInTurn),
    by(timeoutsIn),
    by(outcomesIn),
    by(repliesIn),
  ];
  // Only a rule needs to know that two phrases can mean one thing.
  const underRules = [
    by(votesIn),
    by(readingsIn),
    by(checksIn),
    by(errandsIn),
    by(confirmationsIn),
    by(occasionsIn),
    by((told) => topicsIn(told, isPerson)),
    withSorts,
  ];
  const stages = toldIn(sections).some(isGeneral) ? [...always, ...underRules] : always;
  return stages.reduce((all, stage) => stage(all), sections);
}
