// A text with rules is about what they are about, and its "it" seldom means anything else.

import type { Frame } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs, subjectOf } from '../../english/frames/walk.js';
import type { Ranking } from './candidates.js';
import type { Memory } from './memory.js';
import { isDoer } from './salience.js';

/** The nouns of what the rules govern. */
export const governedNouns = (rules: readonly Frame[]): Set<string> =>
  new Set(
    rules
      .flatMap(mainAtoms)
      .flatMap((atom) => [subjectOf(atom), mentionAs(atom, 'object')])
      .flatMap((one) => one?.noun ?? []),
  );

/** Farther than this behind the most salient thing, even a topic is not meant. */
const REACH = 1.5;

export function withTopicFirst(ranking: Ranking, { topics, things }: Memory): Ranking {
  const [first] = ranking.candidates;
  const topic = ranking.candidates.find(({ antecedent, distance }) => {
    const [thing] = antecedent.things;
    return distance < REACH && thing && topics.has(thing.noun) && !(things.isAgent(thing) && isDoer(antecedent));
  });
  if (!topic) return ranking;
  // Older mentions are dropped, or simulation would pick one of them to keep a step from breaking the rule.
  const isRival = ({ antecedent }: Ranking['candidates'][number]): boolean =>
    antecedent.sentence >= topic.antecedent.sentence || topics.has(antecedent.things[0]?.noun ?? '');
  if (topic === first) return { ...ranking, candidates: ranking.candidates.filter(isRival) };
  const others = ranking.candidates
    .filter((one) => one !== topic)
    .map((one) => ({ ...one, distance: one.distance + 0.5 }));
  return { ...ranking, candidates: [{ ...topic, distance: 0 }, ...others] };
}
